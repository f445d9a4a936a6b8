import { groupBy } from '../group-by.js';
import type { Note, RecordedGate, RecordedIteration, RecordedRun } from './recorded-run.js';

/** Runs of one command on one tree for one purpose. A flaky proof makes hundreds, and is shown as one. */
export interface GateSeries {
  runs: RecordedGate[];
  failed: number;
  /** The one worth reading: the last failure, or else the last run. */
  shown: RecordedGate;
}

export type Moment = { position: number } & (
  | Note
  | { type: 'gates'; series: GateSeries }
  | ({ type: 'replayed' } & NonNullable<RecordedRun['replayed']>)
  | { type: 'iteration'; iteration: RecordedIteration }
);

export function inSeries(gates: RecordedGate[]): GateSeries[] {
  const byKind = groupBy(gates, ({ step, purpose, command, tree }) => JSON.stringify([step, purpose, command, tree]));
  return [...byKind.values()].map((runs) => {
    const failures = runs.filter(({ passed }) => !passed);
    return { runs, failed: failures.length, shown: (failures.at(-1) ?? runs.at(-1)) as RecordedGate };
  });
}

export function timeline(run: RecordedRun): Moment[] {
  const moments: Moment[] = [
    ...run.notes,
    ...inSeries(run.gates).map((series): Moment => ({ type: 'gates', series, position: series.shown.position })),
    ...(run.replayed ? [{ type: 'replayed' as const, ...run.replayed }] : []),
    ...run.iterations.map((iteration): Moment => ({ type: 'iteration', iteration, position: iteration.position })),
  ];
  return moments.toSorted((a, b) => a.position - b.position);
}
