import { Details } from '../details.js';
import { figuresIn, type Format, type Identity, type Tally } from '../tally.js';

const RUNNING = /^running (\d+) tests?$/;
const TARGET = /^ +(?:Running (?:unittests )?(\S+)|Doc-tests )/;
const LISTED = /^test (\S.*?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ok$|FAILED$|ignored)/;
export const DOCTEST = 'doctest';

/** A doctest is named after its line, which moves with every edit above it. */
function identify(title: string, file: string | undefined, tally: Tally): Identity {
  const [, path, item = ''] = /^(\S+) - (.*)\(line \d+\)/.exec(title) ?? [];
  return path ? { file: tally.file(path), name: `${DOCTEST} ${item}`.trimEnd() } : { file, name: title };
}

export const cargo: Format = {
  runner: 'cargo',
  marker: new RegExp(`${RUNNING.source}|^error: could not compile \``),
  reader(tally) {
    let file: string | undefined;
    /** The test binary that is running, and what it has printed besides results. */
    let binary: { total: string; printed: Details; listsFailures?: boolean } | undefined;
    let details: Details | undefined;
    let compilerError: string | undefined;

    /** A test that exits or crashes takes the binary's other tests with it, and cargo accepts exit code 0. */
    function abandon(): void {
      if (!binary) return;
      const entry = tally.failure({ file, name: file ?? 'A test binary', kind: 'suite' });
      entry.details.add(`The test binary started ${binary.total} tests and ended without a result.`);
      for (const line of binary.printed.lines) entry.details.add(line);
      binary = details = undefined;
    }

    function readTests(text: string, running: NonNullable<typeof binary>): void {
      const [, title, word] = details ? [] : (LISTED.exec(text) ?? []);
      const described = /^---- (.*) stdout ----$/.exec(text)?.[1];
      if (text.startsWith('test result: ')) {
        const figure = figuresIn(text);
        tally.count({ passed: figure('passed'), failed: figure('failed'), skipped: figure('ignored') });
        binary = details = undefined;
      } else if (title)
        tally.add(identify(title, file, tally), word === 'ok' ? 'passed' : word === 'FAILED' ? 'failed' : 'skipped');
      else if (text === 'failures:' || text === 'successes:')
        [details, running.listsFailures] = [undefined, text === 'failures:'];
      else if (described && running.listsFailures) details = tally.failure(identify(described, file, tally)).details;
      else if (details) details.add(text);
      else if (running.listsFailures && /^ {4}\S/.test(text)) tally.failure(identify(text.trim(), file, tally));
      else running.printed.add(text);
    }

    /** An error is the compiler's own, and not one of cargo's closing remarks, if a position follows it. */
    function readCompiler(text: string): void {
      const path = /^ *--> ([^\s:]+):\d/.exec(text)?.[1];
      if (compilerError && path) {
        details = tally.details();
        tally.add({ file: tally.file(path), name: 'does not compile', kind: 'suite' }, 'failed').details = details;
        details.add(compilerError);
      } else if (/^(?:error|warning|For more information|Some errors| +[A-Z][a-z]+ing )/.test(text))
        details = undefined;
      compilerError = /^error(?:\[E\d+\])?: /.test(text) ? text : undefined;
      details?.add(text);
    }

    return {
      line(text) {
        const target = TARGET.exec(text);
        const total = RUNNING.exec(text)?.[1];
        if (target || total) abandon();
        if (target) file = target[1]?.endsWith('.rs') ? tally.file(target[1]) : undefined;
        else if (total) [binary, details] = [{ total, printed: new Details() }, undefined];
        else if (binary) readTests(text, binary);
        else readCompiler(text);
      },
      end: abandon,
    };
  },
};
