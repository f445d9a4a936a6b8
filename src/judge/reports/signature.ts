import { failedTests } from '../../engine/derived.js';
import type { TestCase, TestRun } from '../../engine/records.js';
import { sha256 } from '../../sha256.js';
import { detach } from './details.js';
import { evidenceIn } from './error-lines.js';
import { causeOf } from './message.js';
import { normaliseMessage } from './normalise.js';
import { Paths } from './paths.js';
import { plainLines } from './streams.js';
import { testId } from './tally.js';

/** Every line of a log this short counts. */
const SHORT_LOG_LINES = 100;
const MAX_LINES = 10_000;
const MAX_LINE_LENGTH = 500;

export interface FailedRun {
  logFile: string;
  results?: TestRun;
  /** The gate's absolute working directory. */
  directory: string;
}

/** A long log's error lines, with the indented lines and diffs beneath them; failing those, its last lines. */
function tellingLines({ logFile, directory }: FailedRun): string[] {
  const paths = new Paths(directory);
  const errors: string[] = [];
  let recent: string[] = [];
  let [total, errorTotal, underError] = [0, 0, false];
  for (const whole of plainLines(logFile)) {
    if (whole.trim() === '') continue;
    const line = whole.slice(0, MAX_LINE_LENGTH);
    total++;
    if (recent.push(line) > 2 * MAX_LINES) recent = recent.slice(MAX_LINES);
    underError = evidenceIn(line) !== undefined || (underError && /^[\s+<>@-]/.test(line));
    if (underError && errorTotal++ < MAX_LINES) errors.push(detach(line));
  }
  const lines = total <= SHORT_LOG_LINES || errorTotal === 0 ? recent.slice(-MAX_LINES) : errors;
  return [`${errorTotal} error lines`, ...lines.map((line) => normaliseMessage(paths.within(line)))];
}

/** A test that fails at a later assertion has got further. Lines move in files that an agent edits, Rust's among them. */
export function factsOf(test: TestCase): string {
  const { place, kind, message = '' } = test;
  const isInTestFile = place && !kind && /test|spec/i.test(place.file) && !place.file.endsWith('.rs');
  // The members of a set come in any order.
  const cause = normaliseMessage(causeOf(message)).split('\n').toSorted();
  return [testId(test), isInTestFile ? place.line : '', ...cause].join('\n');
}

/** Equal for two runs in which the same things failed for the same reasons, in whatever order. */
export function failureSignature(run: FailedRun): string {
  const failures = failedTests(run.results);
  const facts = failures.map(factsOf);
  const isExplained = failures.some(({ message }) => message !== undefined);
  const sorted = [...facts, ...(isExplained ? [] : tellingLines(run))].toSorted();
  return sha256([run.results?.counts.failed ?? 0, ...sorted].join('\0')).slice(0, 32);
}
