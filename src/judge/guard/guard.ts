import type { Finding, TestRun } from '../../engine/records.js';
import type { GuardContext, Review, Trees } from './review.js';

export type { GuardContext, Original, Review, Trees } from './review.js';

const TEST_PATH = /(^|\/)(tests?|__tests__|spec|testdata|__snapshots__)\/|[._](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$/;

export async function reviewChanges(trees: Trees, context: GuardContext): Promise<Review> {
  const findings: Finding[] = trees.changes
    .filter(({ path }) => context.ownFiles.includes(path) || /^\.github\/|(^|\/)\.untilgreen\//.test(path))
    .map(({ path }) => ({ rule: 'gate-definition', severity: 'reject', path, message: `${path} defines the gate.` }));
  const tests = trees.changes.filter(({ path }) => TEST_PATH.test(path));
  const restores = context.policy.tests === 'original' && tests.some(({ status }) => status !== 'added');
  const testEdits = tests.map(({ path }) => path);
  return { findings, originals: restores ? testEdits.map((path) => ({ path })) : [], testEdits };
}

export interface RunComparison {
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

export function compareRuns({ start, candidate }: RunComparison): Finding[] {
  if (candidate || !start || start.counts.passed === 0) return [];
  return [{ rule: 'report-missing', severity: 'reject', message: 'The gate passed without reporting any test.' }];
}
