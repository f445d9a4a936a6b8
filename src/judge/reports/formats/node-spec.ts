import type { TestCounts } from '../../../engine/records.js';
import { detach, Details } from '../details.js';
import { MAX_FAILURES, type Entry, type Format, type Identity, type Tally } from '../tally.js';

const RESULT = /^((?: {2})*)([▶✔✖﹣⚠]) (.*?)(?: \((\d[\d.e-]*)ms\))?( # .*)?$/;
const TIMED = /^((?: {2})*)([▶✔✖﹣⚠]) (.*) \((\d[\d.e-]*)ms\)( # .*)?$/;
const FIGURES: Record<string, keyof TestCounts> = {
  pass: 'passed',
  fail: 'failed',
  cancelled: 'failed',
  skipped: 'skipped',
  todo: 'skipped',
};

/**
 * Node reports a file as one test when it fails to load, and as one passing test when it exits before its tests ran.
 * Real tests get no file, because Node prints one only for a failure.
 */
export function nodeIdentity(titles: string[], tally: Tally): Identity {
  const name = titles.join(' > ');
  const isFile =
    titles.length === 1 && /\.[cm]?[jt]sx?$/.test(name) && /^\/|^\S*(?:\/|test|spec)\S*$/.test(name.slice(0, 300));
  return isFile ? { name: tally.file(name), file: tally.file(name), kind: 'suite' } : { name };
}

/** Reads a line of Node's summary, less the files that it counted as tests. */
export function countNodeSummary(text: string, files: Entry[], tally: Tally): void {
  const [, label = '', count] = /^[ℹ#] (pass|fail|cancelled|skipped|todo) (\d+)$/.exec(text) ?? [];
  const outcome = FIGURES[label];
  if (!outcome) return;
  tally.count({ [outcome]: Number(count) });
  for (const file of files.splice(0)) tally.correct({ [file.outcome]: -1 });
}

export function nodeHome(location: string, tally: Tally): Entry['home'] {
  const position = /:(\d+):\d+$/.exec(location);
  return position ? { file: tally.file(location.slice(0, position.index)), line: Number(position[1]) } : undefined;
}

export const nodeSpec: Format = {
  runner: 'node:test',
  marker: /^ℹ tests \d+$/,
  reader(tally) {
    const open: string[] = [];
    const files: Entry[] = [];
    /** The list of failures repeats each one's line, duration included, without its suites. */
    const failed = new Map<string, () => Entry>();
    let printed = new Details();
    let recap: { location?: string; details?: Details } | undefined;

    function readRecap(text: string, state: NonNullable<typeof recap>): void {
      if (text.startsWith(' ')) state.details?.add(text);
      else if (text.startsWith('test at ')) recap = { location: text.slice('test at '.length) };
      else if (!state.details && (state.location || failed.has(text))) {
        const entry = failed.get(text)?.();
        state.details = tally.details();
        if (entry)
          Object.assign(entry, {
            home: nodeHome(state.location ?? '', tally),
            details: entry.details ?? state.details,
          });
      } else recap = undefined;
    }

    function expectInRecap(text: string, entry: () => Entry): void {
      if (failed.size < MAX_FAILURES) failed.set(detach(text.trimStart()), entry);
    }

    function readResult(text: string): void {
      const [, indent = '', mark, title = '', duration, directive] = TIMED.exec(text) ?? RESULT.exec(text) ?? [];
      const depth = indent.length / 2;
      // Linters and bundlers print the same marks, but no duration.
      if (!mark || depth > open.length || (!duration && !directive && /[✔⚠]/.test(mark))) return printed.add(text);
      const titles = [...open.slice(0, depth), title];
      const closes = open[depth] === title;
      open.length = depth;
      if (mark === '▶' && !duration) open.push(text.slice(indent.length + 2));
      else if (closes || (mark === '✖' && !duration && !directive)) {
        // A suite, or a test that never started, has failed only if the list of failures says so.
        const test: Identity = { name: detach(titles.join(' > ')), ...(closes && { kind: 'suite' }) };
        if (mark !== '✔') expectInRecap(text, () => tally.add(test, 'failed'));
      } else {
        const outcome = directive || mark === '﹣' ? 'skipped' : mark === '✖' ? 'failed' : 'passed';
        const entry = tally.add(nodeIdentity(titles, tally), outcome);
        if (entry.kind) files.push(entry);
        if (entry.kind && !printed.isEmpty) entry.details = printed;
        if (outcome === 'failed') expectInRecap(text, () => entry);
      }
      printed = new Details();
    }

    return {
      line(text) {
        if (recap) readRecap(text, recap);
        if (recap) return;
        if (text === '✖ failing tests:') recap = {};
        else if (text.startsWith('ℹ ')) countNodeSummary(text, files, tally);
        else readResult(text);
      },
    };
  },
};
