/** What the agent is told about a failed gate. */
import { failedTests } from '../../engine/derived.js';
import { clip, firstBytes } from '../../engine/printable.js';
import type { TestCase } from '../../engine/records.js';
import { groupBy } from '../../group-by.js';
import { withoutParents } from './formats/go.js';
import { logDigest } from './log-digest.js';
import { abridge, causeOf, narrow } from './message.js';
import { normaliseMessage, shapeOf } from './normalise.js';
import { Paths } from './paths.js';
import { after, fits, share, takeWhileFits, type Room } from './room.js';
import type { FailedRun } from './signature.js';
import { testId } from './tally.js';

export interface DigestOptions extends FailedRun {
  maxBytes?: number;
  maxLines?: number;
}

interface Layout {
  /** Failures share one message when theirs are the same, or merely alike. */
  grouping: 'same' | 'alike';
  names: number;
  lines: number;
  width: number;
}

/** From the fullest to the tightest; the first that fits is used. */
const LAYOUTS: Layout[] = [
  { grouping: 'same', names: Infinity, lines: 60, width: 500 },
  { grouping: 'same', names: Infinity, lines: 16, width: 300 },
  { grouping: 'same', names: 20, lines: 8, width: 200 },
  { grouping: 'same', names: 10, lines: 4, width: 200 },
  { grouping: 'alike', names: Infinity, lines: 12, width: 200 },
  { grouping: 'alike', names: 20, lines: 12, width: 200 },
  { grouping: 'alike', names: 5, lines: 8, width: 200 },
  { grouping: 'alike', names: 2, lines: 4, width: 160 },
];

function heading(test: TestCase): string {
  const place = test.place ? ` (${test.place.file}:${test.place.line})` : '';
  return `${test.kind ? 'ERROR' : 'FAILED'} ${clip(test.place?.file === test.file ? test.name : testId(test), 300)}${place}`;
}

function group(failures: TestCase[], keyOf: (cause: string) => string): TestCase[][] {
  return [...groupBy(failures, ({ message = '' }) => keyOf(causeOf(message))).values()];
}

function block(tests: TestCase[], { grouping, names, lines, width }: Layout): string[] {
  const message = narrow(abridge(tests[0]?.message?.split('\n') ?? [], lines), width).map((line) => `  ${line}`);
  const [first = '', ...others] = tests.slice(0, names).map(heading);
  const unnamed = tests.length > names ? [`  … and ${tests.length - names} more`] : [];
  const likeness = grouping === 'same' ? 'the same way' : 'a similar way';
  const rest =
    tests.length > 1 ? [`  ${tests.length - 1} more failed in ${likeness}:`, ...others.map((line) => `  ${line}`)] : [];
  return ['', first, ...message, ...rest, ...unnamed];
}

function listFailures(failures: TestCase[], room: Room): string[] {
  const groups = {
    same: group(failures, normaliseMessage),
    alike: group(failures, (cause) => shapeOf(normaliseMessage(cause.split('\n', 1)[0] ?? ''))),
  };
  const note = (count: number): string[] =>
    count > 0 ? ['', `[${count} of ${failures.length} failures were left out]`] : [];
  let lines: string[] = [];
  for (const layout of LAYOUTS) {
    const all = groups[layout.grouping];
    const isComplete = all.every((tests) => tests.length <= layout.names);
    let shown = takeWhileFits(room, all, (tests) => block(tests, layout));
    if (!isComplete || shown.length < all.length)
      shown = takeWhileFits(after(room, note(failures.length)), all, (tests) => block(tests, layout));
    const named = shown.reduce((sum, tests) => sum + Math.min(tests.length, layout.names), 0);
    lines = [...shown.flatMap((tests) => block(tests, layout)), ...note(failures.length - named)];
    if (shown.length === all.length) return lines;
    // With room for only a few lines, the first failure comes before any accounting.
    if (shown.length === 0) lines = block(all[0] ?? [], layout).slice(1);
  }
  return lines;
}

/** Each failing test's name, message and place; with no such test, the lines of the log that look like errors. */
export function digest({ logFile, results, directory, maxBytes = 8192, maxLines = Infinity }: DigestOptions): string {
  const room = { bytes: maxBytes, lines: maxLines };
  const paths = new Paths(directory);
  const failures = withoutParents(failedTests(results)).toSorted((a, b) => Number(!a.kind) - Number(!b.kind));
  const lines: string[] = [];
  if (failures.length > 0) {
    const isExplained = failures.every(({ message }) => message !== undefined);
    lines.push(...listFailures(failures, isExplained ? room : share(room, 0.6)));
    const bridge = ['', 'From the output:'];
    const left = after(room, [...lines, ...bridge]);
    if (!isExplained && fits(left, [''])) lines.push(...bridge, ...logDigest(logFile, paths, left));
  } else lines.push(...logDigest(logFile, paths, room));
  return firstBytes(lines.slice(0, maxLines).join('\n').trimEnd(), maxBytes);
}
