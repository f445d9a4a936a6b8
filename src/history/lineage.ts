import type { RecordedCandidate, RecordedRun } from './recorded-run.js';
import { STORED } from './stored-files.js';

export interface Link {
  candidate: RecordedCandidate;
  /** The name that its patch is stored under. */
  patch: string;
  /** Absent for a change that was taken over from an earlier run. */
  step?: string;
}

/** The changes that lead from the run's start to the last tree that it kept, in order. Lanes of a race branch off. */
export function lineage(run: RecordedRun): Link[] {
  const chains = new Map<string, Link[]>([[run.start.start.tree, []]]);
  let last: Link[] = [];
  const add = (link: Link): Link[] | undefined => {
    const { tree, parent, refusal } = link.candidate;
    const before = chains.get(parent.tree);
    if (before && !refusal && !chains.has(tree)) chains.set(tree, [...before, link]);
    return refusal ? undefined : chains.get(tree);
  };
  if (run.replayed) last = add({ candidate: run.replayed.candidate, patch: STORED.replayedDiff }) ?? last;
  for (const { candidate, number, step, verdict } of run.iterations) {
    const chain = candidate && add({ candidate, patch: STORED.diff(number), step });
    if (chain && verdict?.outcome !== 'rolled_back' && verdict?.outcome !== 'rejected') last = chain;
  }
  return last;
}

/** The step that the run was in when that chain's last change was made or judged. */
export function stepOf(run: RecordedRun, chain: Link[]): string | undefined {
  return chain.at(-1)?.step ?? run.iterations[0]?.step ?? run.gates.at(-1)?.step;
}
