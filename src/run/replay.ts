import type { Resumption } from '../engine/loop.js';
import { findReplay } from '../history/replay.js';
import { sha256 } from '../sha256.js';
import type { Workflow } from '../workflow/model.js';
import { Candidates } from '../workspace/candidate.js';
import type { Origin } from '../workspace/site.js';
import type { Session } from './session.js';

/** Budgets are left out, so that a run may go on under a larger one, and so is where the files happen to lie. */
export function replayKeyOf(workflow: Workflow, inputs: Record<string, string>, origin: Origin): string {
  const { steps, guard, setup, services } = workflow;
  const task = { steps: steps.map((step) => ({ ...step, maxIterations: 0 })), guard, setup, services, inputs };
  return sha256(JSON.stringify([origin.start.tree, origin.subdirectory, task]));
}

/** An earlier run's work on this same task. It earns no trust: the loop guards and gates it like any candidate. */
export async function earlierWork({
  history,
  start: { replayKey },
  bench,
  context,
}: Session): Promise<Resumption | undefined> {
  const { store, start } = bench.origin;
  const replay = findReplay(history, replayKey, bench.processes.scratch('replay'));
  const step = context.workflow.steps.find(({ id }) => id === replay?.step);
  if (!replay || !step) return undefined;
  const applied = await store.applyPatches(start, replay.patchFiles);
  if (!applied || applied.tree !== replay.tree) return undefined;
  const candidate = await new Candidates(store, start.tree).make(applied.tree, start, 0);
  if (candidate.refusal) return undefined;
  context.emit({ type: 'replayed', fromRunId: replay.runId, candidate });
  return { snapshot: candidate, step, progress: replay.progress };
}
