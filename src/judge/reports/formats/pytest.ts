import { detach, type Details } from '../details.js';
import { frameOf } from '../frames.js';
import { figuresIn, MAX_FAILURES, MAX_NAMED, type Entry, type Format, type Tally } from '../tally.js';
import { fromHeading, fromNodeId, splitReason, type Heading } from './pytest-ids.js';

const SUMMARY =
  /^(?:=+ )?(?:no tests ran|(?:\d+ (?:subtests )?[a-z]+, )*\d+ (?:subtests )?(?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?|rerun)) in \d[\d.]*s(?: \([\d:]+\))?(?: =+)?$/;
const SECTION =
  /^=+ (FAILURES|ERRORS|X?PASSES|XFAILURES|RERUNS|short test summary info|warnings summary|tests coverage|slowest [\w ]+) =+$/;
const OUTCOME = '(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)';
const LISTED = new RegExp(String.raw`^([^\s:]+\.\w+::.*?) (?:<- \S+ )?${OUTCOME}(?: |$)`);
const LISTED_BY_WORKER = new RegExp(String.raw`^\[gw\d+\] (?:\[ *\d+%\] )?${OUTCOME} (\S.*)$`);
/** With -s or live logs, a test's output comes between its name and its outcome. */
const STARTED = /^([^\s:]+\.py::[^\s[]+(?:\[.*?\])?)(?: |$)/;
const ENDED = new RegExp(String.raw`(?:^${OUTCOME} |(?<!SUB)${OUTCOME}$)`);
const OUTCOMES: Record<string, Entry['outcome']> = {
  PASSED: 'passed',
  XPASS: 'passed',
  SKIPPED: 'skipped',
  XFAIL: 'skipped',
};

/** All that was printed about the failed tests of one name. */
interface Tracebacks {
  /** One for each test, and how many of them the short summary has claimed. */
  details: Details[];
  claimed: number;
  stages: Heading['stage'][];
}

/** One run of pytest. Tracebacks are headed by a test's name alone, and the short summary then gives its file. */
class Session {
  private readonly tally: Tally;
  private readonly listed = new Map<string, Entry>();
  private readonly tracebacks = new Map<string, Tracebacks>();
  private section = '';
  private running?: string;
  details?: Details;

  constructor(tally: Tally) {
    this.tally = tally;
  }

  line(text: string): void {
    const section = SECTION.exec(text)?.[1];
    if (section) [this.section, this.details] = [section, undefined];
    else if (this.section === '') this.readProgress(text);
    else if (this.section === 'FAILURES' || this.section === 'ERRORS') this.readTraceback(text);
    else if (this.section === 'short test summary info') this.readShortSummary(text);
  }

  finish(summary: string): void {
    const figure = figuresIn(summary);
    const counts = {
      passed: figure('passed', 'xpassed'),
      failed: figure('failed', 'error', 'errors'),
      skipped: figure('skipped', 'xfailed'),
    };
    for (const [name, { details, claimed, stages }] of this.tracebacks) {
      // pytest counts a file that does not load, a failed subtest and a failed teardown besides the test itself.
      counts.failed -= stages.filter((stage) => stage !== 'test').length;
      if (!stages.includes('test') && !stages.includes('collecting')) this.tally.correct({ passed: -1, failed: 1 });
      // With -rN, or -r and other letters, the short summary leaves failures out.
      for (const traceback of details.slice(claimed)) {
        const path = traceback.lines.map((line) => frameOf(line)?.place?.file).find(Boolean);
        const test = stages.includes('collecting')
          ? fromNodeId(name, this.tally)
          : { file: path && this.tally.file(path), name };
        this.tally.failure(test).details = traceback;
      }
    }
    this.tally.count(counts);
  }

  private readProgress(text: string): void {
    const [, workerWord, workerId] = LISTED_BY_WORKER.exec(text.trimEnd()) ?? [];
    const [, listedId, listedWord] = LISTED.exec(text) ?? [];
    this.running = listedId ?? workerId ?? STARTED.exec(text)?.[1] ?? this.running;
    const word = listedWord ?? workerWord ?? ENDED.exec(text)?.slice(1).find(Boolean);
    if (!word || !this.running) return;
    const earlier = this.listed.get(this.running);
    // A test whose teardown fails is listed twice.
    if (earlier && word === 'ERROR') this.tally.fail(earlier);
    else {
      const entry = this.tally.add(fromNodeId(this.running, this.tally), OUTCOMES[word] ?? 'failed');
      if (this.listed.size < MAX_NAMED) this.listed.set(detach(this.running), entry);
    }
    this.running = undefined;
  }

  private readTraceback(text: string): void {
    const title = /^_+ (?!_ )(.*) _+$/.exec(text)?.[1];
    if (/^-+ (?:generated xml file|coverage): /.test(text)) this.details = undefined;
    if (!title) return this.details?.add(text);
    const { name, stage, label } = fromHeading(title, this.tally);
    const same = this.tracebacks.get(name) ?? { details: [], claimed: 0, stages: [] };
    if (this.tracebacks.size < MAX_FAILURES) this.tracebacks.set(detach(name), same);
    const isAnotherTest = stage === 'test' && same.stages.at(-1) === 'test';
    if (isAnotherTest || same.details.length === 0) same.details.push(this.tally.details());
    same.stages.push(stage);
    this.details = same.details.at(-1);
    if (label) this.details?.add(`E       ${label}`);
  }

  private readShortSummary(text: string): void {
    const rest = /^(?:FAILED|ERROR|SUBFAILED[([].*?[)\]]) (?![([])(.*)$/.exec(text)?.[1];
    if (rest === undefined) return;
    const [nodeId, reason] = splitReason(rest);
    const listed = this.listed.get(nodeId);
    if (listed) this.tally.fail(listed);
    const entry = this.tally.failure(fromNodeId(nodeId, this.tally));
    if (!entry.details.isEmpty) return;
    const same = this.tracebacks.get(entry.name);
    entry.details = same?.details[same.claimed++] ?? entry.details;
    if (entry.details.isEmpty) entry.details.add(reason);
    if (!same && entry.kind) this.tally.correct({ failed: -1 });
  }
}

export const pytest: Format = {
  runner: 'pytest',
  marker: SUMMARY,
  reader(tally) {
    let session = new Session(tally);
    /** A test of a pytest plugin prints a whole session of its own among its output. */
    let nested = 0;
    return {
      line(text) {
        if (session.details && /^=+ test session starts =+$/.test(text)) nested++;
        if (!SUMMARY.test(text)) {
          if (nested === 0) session.line(text);
        } else if (nested > 0) nested--;
        else {
          session.finish(text);
          session = new Session(tally);
        }
      },
    };
  },
};
