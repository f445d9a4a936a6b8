import { failedTests } from '../../../engine/derived.js';
import type { TestCase, TestRun } from '../../../engine/records.js';
import type { GuardContext, Review } from '../review.js';

export interface RunComparison {
  /** Usually red. It may have failed to compile, or stopped at its first failure. */
  start: TestRun | undefined;
  /** The results of a run that passed. */
  candidate: TestRun | undefined;
  originalsRestored: boolean;
  review: Review;
  context: GuardContext;
  /** The starting run passed. */
  startPassed?: boolean;
  /** The exit code of the candidate's run. */
  exitCode?: number | null;
}

export const ran = ({ outcome }: TestCase): boolean => outcome !== 'skipped';
export const isGo = ({ runner }: TestCase): boolean => runner === 'go';
export const countRun = ({ counts }: TestRun): number => counts.passed + counts.failed;
export const label = ({ name, file }: TestCase): string =>
  file && file !== name ? `"${name}" in ${file}` : `"${name}"`;

/** Where only counts show that something is wrong, the tests that were failing are the likely ones. */
export function suspects(start: TestRun | undefined): string {
  const names = failedTests(start).slice(0, 3).map(label);
  return names.length > 0 ? ` Look first at what was failing: ${names.join(', ')}.` : '';
}
