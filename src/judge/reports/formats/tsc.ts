import type { Details } from '../details.js';
import { LABEL } from '../streams.js';
import type { Format } from '../tally.js';

/** A label such as `[build] ` is no part of the path. */
const ERROR = new RegExp(
  String.raw`^(?!${LABEL.source})(?:([^\s:][^:]*?)(?:\((\d+),\d+\):|:(\d+):\d+ -) )?error (TS\d+): (.*)$`,
);

export const tsc: Format = {
  runner: 'tsc',
  marker: ERROR,
  reader(tally) {
    let details: Details | undefined;
    return {
      line(text) {
        const [, path, plainLine, prettyLine, code, message = ''] = ERROR.exec(text) ?? [];
        if (code) {
          const file = path && tally.file(path);
          const entry = tally.add({ file, name: code, kind: 'suite' }, 'failed');
          entry.home = file ? { file, line: Number(plainLine ?? prettyLine) } : undefined;
          entry.details = details = tally.details();
          details.add(message);
        } else if (text.startsWith('  ')) details?.add(text);
        else details = undefined;
      },
    };
  },
};
