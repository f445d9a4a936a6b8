import type { Details } from '../details.js';
import { frameOf } from '../frames.js';
import { figuresIn, MAX_NAMED, type Entry, type Format, type Identity, type Tally } from '../tally.js';

const SUMMARY =
  /^(?:=+ )?(?:no tests ran|(?:\d+ (?:subtests )?[a-z]+, )*\d+ (?:subtests )?(?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?|rerun)) in \d[\d.]*s(?: \([\d:]+\))?(?: =+)?$/;
const OUTCOME = '(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)';
const LISTED = new RegExp(String.raw`^([^\s:]+::.*?) (?:<- \S+ )?${OUTCOME}(?: |$)`);
const LISTED_BY_WORKER = new RegExp(String.raw`^\[gw\d+\] (?:\[ *\d+%\] )?${OUTCOME} (\S.*)$`);
const OUTCOMES: Record<string, Entry['outcome']> = {
  PASSED: 'passed',
  XPASS: 'passed',
  SKIPPED: 'skipped',
  XFAIL: 'skipped',
};

/** Splits at `separator`, but not within the parameters in brackets. */
function titlesOf(id: string, separator: string): string[] {
  const bracket = id.includes('[') ? id.indexOf('[') : id.length;
  const titles = id.slice(0, bracket).split(separator);
  return [...titles.slice(0, -1), `${titles.at(-1)}${id.slice(bracket)}`];
}

function identify(nodeId: string, tally: Tally): Identity {
  const [path = '', ...titles] = titlesOf(nodeId, '::');
  const file = tally.file(path);
  return titles.length > 0 ? { file, name: titles.join(' > ') } : { file, name: file, kind: 'suite' };
}

/** A line of the short summary is `ID - reason`, and the ID's parameters may hold that dash too. */
function splitReason(text: string): [nodeId: string, reason: string] {
  const dash = `${text} - `.indexOf(' - ');
  const end = text.slice(0, dash).includes('[') ? `${text} - `.indexOf('] - ') + 1 || dash : dash;
  return [text.slice(0, end), text.slice(end + 3)];
}

export const pytest: Format = {
  runner: 'pytest',
  marker: SUMMARY,
  reader(tally) {
    let section = '';
    /** A test of a pytest plugin prints a whole session of its own among its output. */
    let nested = 0;
    let details: Details | undefined;
    let last: { nodeId: string; entry: Entry } | undefined;
    /** Tracebacks are headed by a test's name alone; the short summary then gives its file. */
    const tracebacks = new Map<string, Details[]>();
    const failedNames = new Set<string>();
    const teardowns: string[] = [];
    /** What pytest counts besides tests: files that fail to load, failed teardowns and failed subtests. */
    let overcount = { passed: 0, failed: 0 };

    function list(nodeId: string, word: string): void {
      // A test whose teardown fails is listed twice.
      if (last && last.nodeId === nodeId && word === 'ERROR') tally.fail(last.entry);
      else last = { nodeId, entry: tally.add(identify(nodeId, tally), OUTCOMES[word] ?? 'failed') };
    }

    function startTraceback(heading: string): void {
      const [, stage, subject = ''] = /^(?:ERROR (collecting|at setup of|at teardown of) )?(.*)$/.exec(heading) ?? [];
      const name =
        stage === 'collecting'
          ? tally.file(subject)
          : titlesOf(subject.replace(/^([\w.]+) [([].*/, '$1'), '.').join(' > ');
      if (stage === 'collecting') overcount.failed++;
      if (stage === 'at teardown of') teardowns.push(name);
      else failedNames.add(name);
      details = tally.details();
      if (tracebacks.size < MAX_NAMED)
        tracebacks
          .set(name, tracebacks.get(name) ?? [])
          .get(name)
          ?.push(details);
    }

    function describe(test: Identity, reason: string): void {
      const entry = tally.failure(test);
      const traceback = tracebacks.get(test.name)?.pop();
      if (entry.details.lines.length > 0) return;
      if (traceback) entry.details = traceback;
      else entry.details.add(reason);
    }

    function finish(summary: string): void {
      // With -rN, or -r and other letters, the short summary leaves failures out.
      for (const [name, left] of tracebacks)
        for (const traceback of left) {
          const path = traceback.lines.map((line) => frameOf(line)?.place?.file).find(Boolean);
          const file = name.endsWith('.py') ? name : path && tally.file(path);
          tally.failure({ file, name, kind: file === name ? 'suite' : undefined }).details = traceback;
        }
      for (const name of teardowns.splice(0)) overcount[failedNames.has(name) ? 'failed' : 'passed']++;
      const figure = figuresIn(summary);
      tally.count({
        passed: figure('passed', 'xpassed') - overcount.passed,
        failed: figure('failed', 'error', 'errors') - overcount.failed,
        skipped: figure('skipped', 'xfailed'),
      });
      tracebacks.clear();
      failedNames.clear();
      [section, details, overcount] = ['', undefined, { passed: 0, failed: 0 }];
    }

    return {
      line(text) {
        const heading = /^=+ (.*) =+$/.exec(text)?.[1];
        if (heading === 'test session starts' && details) nested++;
        if (nested > 0) {
          if (SUMMARY.test(text)) nested--;
        } else if (SUMMARY.test(text)) finish(text);
        else if (
          heading &&
          /^(?:FAILURES|ERRORS|X?PASSES|XFAILURES|short test summary info|warnings summary|tests coverage|slowest .*)$/.test(
            heading,
          )
        ) {
          [section, details] = [heading, undefined];
          // Tracebacks are taken from the end of each queue.
          if (heading === 'short test summary info') for (const queue of tracebacks.values()) queue.reverse();
        } else if (section === 'FAILURES' || section === 'ERRORS') {
          const title = /^_+ (?!_ )(.*) _+$/.exec(text)?.[1];
          if (title) startTraceback(title);
          else if (/^-+ (?:generated xml file|coverage): /.test(text)) details = undefined;
          else details?.add(text);
        } else if (section === 'short test summary info') {
          const [, subtest, rest] = /^(?:FAILED|ERROR|(SUBFAILED)[([].*?[)\]]) (?![([])(.*)$/.exec(text) ?? [];
          if (rest === undefined) return;
          const [nodeId, reason] = splitReason(rest);
          if (subtest) overcount.failed++;
          describe(identify(nodeId, tally), reason);
        } else if (section === '') {
          const [, nodeId, word = ''] = LISTED.exec(text) ?? [];
          const [, workerWord = '', workerId] = LISTED_BY_WORKER.exec(text.trimEnd()) ?? [];
          if (nodeId) list(nodeId, word);
          else if (workerId) list(workerId, workerWord);
        }
      },
    };
  },
};
