import type { Snapshot } from '../engine/records.js';
import { Inspector } from '../judge/inspector.js';
import type { Workflow } from '../workflow/model.js';
import { inPlaceOrigin, type InPlaceOrigin } from '../workspace/in-place/in-place.js';
import { findRoots } from '../workspace/in-place/roots.js';
import type { Origin, OriginRequest } from '../workspace/site.js';
import { lockFolders } from './tree-lock.js';

async function objections(
  workflow: Workflow,
  origin: Pick<Origin, 'store' | 'start' | 'subdirectory'>,
  changed: Snapshot,
): Promise<string[]> {
  const { findings, originals } = await new Inspector(workflow, origin).review(changed);
  const named = [...findings.filter(({ severity }) => severity !== 'note'), ...originals].map(({ path }) => path);
  if (named.every((path) => path !== undefined)) return named;
  // The guard found more than it lists.
  return (await origin.store.changes(origin.start.tree, changed.tree)).map(({ path }) => path);
}

/** The user's own files as a run's origin, locked until `release`. */
export async function claimInPlace(request: OriginRequest): Promise<InPlaceOrigin & { release(): void }> {
  const { workflow, runId, userEnv } = request;
  const roots = await findRoots(workflow, userEnv);
  const release = await lockFolders(runId, roots.outermost, workflow.budget.timeoutMs);
  try {
    const origin = await inPlaceOrigin({ ...request, roots, objections: (...asked) => objections(workflow, ...asked) });
    return { ...origin, release };
  } catch (error) {
    release();
    throw error;
  }
}
