import type { Details } from '../details.js';
import { indentOf } from '../message.js';
import { figuresIn, MAX_NAMED, type Entry, type Format } from '../tally.js';

const SUMMARY = /^\d+ examples?, \d+ failures?(?:, |$)/;
const RERUN = /^rspec '?(\.?[^\s:[]+)(?::(\d+)|\[[\d:,]+\]'?) # (.*)$/;
const OUTSIDE = /^An error occurred (?:while loading (\S+)\.(?: |$)|in an? .* hook)/;

/** RSpec joins a method's description to its class without a space. */
function fullDescription(titles: string[]): string {
  return titles.reduce((above, title) =>
    /^[A-Z][\w:]*$/.test(above) && /^(?:#|\.|::)/.test(title) ? above + title : `${above} ${title}`,
  );
}

export const rspec: Format = {
  runner: 'rspec',
  marker: SUMMARY,
  reader(tally) {
    let section: 'progress' | 'Pending' | 'Failures' | 'done' = 'progress';
    let details: Details | undefined;
    /** The documentation format marks no passing example: it is a line with nothing nested beneath it. */
    const open: string[] = [];
    const passed: string[] = [];
    let failures: Entry[] = [];

    function readTree(text: string, { afterBlank }: { afterBlank: boolean }): void {
      if (/^[.F*]+$/.test(text)) passed.length = open.length = 0;
      const depth = indentOf(text) / 2;
      // A blank line sets an outermost group apart from what an example prints.
      if (!Number.isInteger(depth) || (depth === 0 && !afterBlank)) return;
      const isExample = open.length > 1 && depth < open.length;
      if (isExample && !/ \((?:FAILED - \d|PENDING: )/.test(open.at(-1) ?? '') && passed.length < MAX_NAMED)
        passed.push(fullDescription(open));
      if (depth <= open.length && depth < 50) open.splice(depth, Infinity, text.trim());
    }

    function finish(summary: string): void {
      const figure = figuresIn(summary);
      const [failed, skipped] = [figure('failure', 'failures'), figure('pending')];
      const total = figure('example', 'examples') - failed - skipped;
      tally.count({ passed: total, failed, skipped });
      // What the examples print can break up the tree.
      if (passed.length === total) for (const name of passed) tally.add({ name }, 'passed');
      passed.length = open.length = 0;
      failures.reverse();
      section = 'progress';
    }

    return {
      line(text, context) {
        if (section === 'progress') readTree(text, context);
        const name = /^ {2}\d+\) (.*)$/.exec(text)?.[1];
        const outside = OUTSIDE.exec(text);
        const [, path, line] = RERUN.exec(text) ?? [];
        if (SUMMARY.test(text)) finish(text);
        else if (text.startsWith('Pending: (Failures listed here')) [section, details] = ['Pending', undefined];
        else if (text === 'Failures:') [section, failures] = ['Failures', []];
        else if (text.startsWith('Finished in ')) [section, details] = ['done', undefined];
        else if (name && section === 'Pending') tally.add({ name }, 'skipped');
        else if (name && section === 'Failures') {
          details = tally.details();
          const entry = Object.assign(tally.add({ name: name.trimEnd() }, 'failed'), { details });
          if (failures.length < MAX_NAMED) failures.push(entry);
        } else if (outside) {
          const file = outside[1] && tally.file(outside[1]);
          details = tally.failure({ file, name: file ?? text, kind: 'suite' }).details;
        } else if (path)
          Object.assign(failures.pop() ?? {}, { home: { file: tally.file(path), line: Number(line ?? 1) } });
        else if (!/^ {10,20}rspec /.test(text)) details?.add(text);
      },
    };
  },
};
