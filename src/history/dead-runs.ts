import type { Ending } from '../engine/endings.js';
import type { FinalChange, Patch } from '../engine/records.js';
import type { History } from './database.js';
import { lineage, stepOf } from './lineage.js';
import type { RecordedRun } from './recorded-run.js';
import { finishRun } from './rows.js';
import { readRun } from './runs.js';

/** The patch between two of a dead run's trees; undefined once they are gone. */
export type Differ = (from: string, to: string) => Promise<Patch | undefined>;

const KILLED: Ending = {
  status: 'canceled',
  reason: 'The process was killed before the run ended.',
  remedy: 'Run it again.',
};

async function finalOf(run: RecordedRun, diff: Differ | undefined): Promise<FinalChange | undefined> {
  const chain = lineage(run);
  const [last, step] = [chain.at(-1)?.candidate, stepOf(run, chain)];
  if (!last || step === undefined) return undefined;
  const patch = await diff?.(run.start.start.tree, last.tree);
  return patch && { commit: last.commit, tree: last.tree, step, patch, lfsObjects: [] };
}

/** Gives an ending to a run whose process died. A run that has one keeps it. */
export async function closeDeadRun(history: History, runId: string, diff?: Differ): Promise<void> {
  const run = readRun(history, runId);
  if (run.result) return;
  const { totalUsd, costUnknown, totalIterations, durationMs } = run;
  const final = await finalOf(run, diff);
  const last = final && run.iterations.findLast(({ candidate }) => candidate?.tree === final.tree);
  history.write(() => {
    // Another cleaner may have been quicker.
    if (readRun(history, runId).result) return;
    finishRun(history, {
      ...KILLED,
      runId: run.runId,
      totalUsd,
      costUnknown,
      totalIterations,
      durationMs,
      verified: false,
      commit: null,
      branch: null,
      final,
      verdict: last?.verdict ?? undefined,
      explanation: last?.call?.claim,
    });
  });
}
