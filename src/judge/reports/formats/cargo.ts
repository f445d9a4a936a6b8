import { Details } from '../details.js';
import { figuresIn, type Entry, type Format, type Identity, type Tally } from '../tally.js';

const TARGET = /^ +(?:Running (?:unittests )?(\S+\.rs) \(|Doc-tests \S+$)/;
const RESULT = /^test result: \w+\. \d+ passed; /;
const STARTED = /^test (\S.*?)(?: - should panic| - compile(?: fail)?)? \.\.\. /;
const MAX_NESTING = 100;
export const DOCTEST = 'doctest';

/** A doctest is named after its line, which moves with every edit above it. Its panics count lines from its own start. */
function identify(title: string, file: string | undefined, tally: Tally): Identity & Pick<Entry, 'home'> {
  const [, path, item = '', line] = /^(\S+) - (.*)\(line (\d+)\)/.exec(title) ?? [];
  if (!path) return { file, name: title };
  const home = { file: tally.file(path), line: Number(line) };
  return { file: home.file, name: `${DOCTEST} ${item}`.trimEnd(), home };
}

function outcomeOf(text: string): Entry['outcome'] | undefined {
  if (/^ignored(?:,|$)/.test(text)) return 'skipped';
  return text === 'ok' ? 'passed' : text === 'FAILED' ? 'failed' : undefined;
}

/** The output of one test binary. */
class Binary {
  private readonly tally: Tally;
  private readonly file: string | undefined;
  private readonly printed = new Details();
  private section?: string;
  private details?: Details;
  /** With --nocapture, what a test prints comes between its name and its outcome. */
  private running?: string;

  constructor(tally: Tally, file: string | undefined) {
    this.tally = tally;
    this.file = file;
  }

  line(text: string): void {
    const test = (title: string): Identity => identify(title, this.file, this.tally);
    if (text === 'failures:' || text === 'successes:') [this.section, this.details] = [text, undefined];
    else if (this.section === 'failures:') {
      const title = /^---- (.*) stdout ----$/.exec(text)?.[1];
      if (title) this.details = this.tally.failure(test(title)).details;
      else if (this.details) this.details.add(text);
      else if (/^ {4}\S/.test(text)) this.tally.failure(test(text.trim()));
    } else if (this.section === undefined) {
      const [start = '', title = this.running] = STARTED.exec(text) ?? [];
      const outcome = outcomeOf(text.slice(start.length));
      if (title && outcome) this.tally.add(test(title), outcome);
      else this.printed.add(text);
      this.running = outcome ? undefined : title;
    }
  }

  /** A test that exits or crashes takes the binary's other tests with it, and cargo accepts exit code 0. */
  abandon(): void {
    const { details } = this.tally.failure({ file: this.file, name: this.file ?? 'A test binary', kind: 'suite' });
    for (const line of ['The test binary ended before it reported a result.', ...this.printed.lines]) details.add(line);
  }
}

export const cargo: Format = {
  runner: 'cargo',
  marker: new RegExp(`${TARGET.source}|${RESULT.source}|^error: could not compile \``),
  reader(tally) {
    let file: string | undefined;
    /** More than one when a test runs its own binary again. */
    const unfinished: Binary[] = [];
    let details: Details | undefined;
    let compilerError: string | undefined;

    function abandonAll(): void {
      for (const binary of unfinished.splice(0)) binary.abandon();
    }

    /** An error is the compiler's own, and not one of cargo's closing remarks, if a position follows it. */
    function readCompiler(text: string): void {
      const path = /^ *--> ([^\s:]+):\d/.exec(text)?.[1];
      if (compilerError && path) {
        details = tally.details();
        tally.add({ file: tally.file(path), name: 'does not compile', kind: 'suite' }, 'failed').details = details;
        details.add(compilerError);
      } else if (!/^[\d ]+[|+~-]|^ +(?:= |--> |::: )|^(?:note|help): |^\.\.\./.test(text)) details = undefined;
      compilerError = /^error(?:\[E\d+\])?: /.test(text) ? text : undefined;
      details?.add(text);
    }

    return {
      line(text) {
        const target = TARGET.exec(text);
        if (target) {
          abandonAll();
          file = target[1] && tally.file(target[1]);
        } else if (/^running \d+ tests?$/.test(text)) {
          if (unfinished.length < MAX_NESTING) unfinished.push(new Binary(tally, file));
        } else if (RESULT.test(text)) {
          const figure = figuresIn(text);
          tally.count({ passed: figure('passed'), failed: figure('failed'), skipped: figure('ignored') });
          unfinished.pop();
        } else if (unfinished.length > 0) unfinished.at(-1)?.line(text);
        else readCompiler(text);
      },
      end: abandonAll,
    };
  },
};
