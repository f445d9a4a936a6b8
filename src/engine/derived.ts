/** What follows from the records, worked out in one way for all who show or judge them. */
import type { FileChange, TestCase, TestRun } from './records.js';

export function isGreen({ status, verified }: { status: string; verified: boolean }): boolean {
  return status === 'succeeded' && verified;
}

export function failedTests(results: TestRun | undefined): TestCase[] {
  return results?.tests.filter(({ outcome }) => outcome === 'failed') ?? [];
}

export function changedLines(changes: FileChange[]): Pick<FileChange, 'insertions' | 'deletions'> {
  const sum = (key: 'insertions' | 'deletions'): number => changes.reduce((total, change) => total + change[key], 0);
  return { insertions: sum('insertions'), deletions: sum('deletions') };
}

/** A search for flaky tests that ended well and had nothing to change. */
export function repairedNothing({
  result,
  final,
}: {
  result: { status: string; flaky?: unknown };
  final: unknown;
}): boolean {
  return result.status === 'succeeded' && result.flaky !== undefined && !final;
}
