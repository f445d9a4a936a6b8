import type { History } from './database.js';

/** How one test fared in one run's repeated gates. */
export interface TestCount {
  workflow: string;
  testId: string;
  name: string;
  file?: string;
  runId: string;
  /** ISO 8601, in UTC. */
  date: string;
  failed: number;
  runs: number;
}

/** A second count for the same workflow, test and run replaces the first. The run need not be in this history. */
export function recordTestCounts(history: History, counts: TestCount[]): void {
  const insert = history.sql(
    'INSERT OR REPLACE INTO test_counts VALUES (@workflow, @testId, @runId, @name, @file, @date, @failed, @runs)',
  );
  history.write(() => {
    for (const count of counts) insert.run({ ...count, file: count.file ?? null });
  });
}

/** Oldest first. */
export function readTestCounts(history: History, workflow: string, { since }: { since?: Date } = {}): TestCount[] {
  return history
    .sql<Omit<TestCount, 'file'> & { file: string | null }>(
      `SELECT workflow, test_id AS testId, name, file, run_id AS runId, date, failed, runs
       FROM test_counts WHERE workflow = ? AND date >= ? ORDER BY date, run_id, test_id`,
    )
    .all(workflow, since?.toISOString() ?? '')
    .map(({ file, ...count }) => (file === null ? count : { ...count, file }));
}
