import type { Ending } from '../engine/endings.js';
import type { FileChange } from '../engine/records.js';
import type { History } from './database.js';
import { lineage, type Link, stepOf } from './lineage.js';
import type { RecordedFinal, RecordedRun } from './recorded-run.js';
import { closeRun } from './rows.js';
import { readRun } from './runs.js';
import { STORED, StoredFiles } from './stored-files.js';

/** Undefined when a file is changed and later deleted: given both in one patch, `git apply` keeps the file. */
function combinedChanges(chain: Link[]): FileChange[] | undefined {
  const byPath = new Map<string, FileChange>();
  for (const change of chain.flatMap((link) => link.candidate.changes)) {
    const first = byPath.get(change.path);
    if (first && change.status === 'deleted') return undefined;
    byPath.set(
      change.path,
      first
        ? {
            ...change,
            status: first.status === 'added' ? 'added' : 'modified',
            oldMode: first.oldMode,
            insertions: first.insertions + change.insertions,
            deletions: first.deletions + change.deletions,
          }
        : change,
    );
  }
  return [...byPath.values()];
}

/** With no repository at hand, the final patch can only be the iterations' patches, one after the other. */
function storeFinal(history: History, run: RecordedRun): RecordedFinal | undefined {
  const chain = lineage(run);
  const [last, step, changes] = [chain.at(-1), stepOf(run, chain), combinedChanges(chain)];
  if (!last || step === undefined || !changes) return undefined;
  const files = new StoredFiles(history, run.runId);
  function* joined(): Generator<Buffer> {
    for (const link of chain) yield* files.read(link.patch);
  }
  files.write(STORED.finalDiff, joined());
  return { commit: last.candidate.commit, tree: last.candidate.tree, step, changes, lfsObjects: [] };
}

/** Gives an ending to a run whose process died. A run that has one keeps it, and then this returns false. */
export function closeDeadRun(history: History, runId: string, ending: Ending): boolean {
  return history.write(() => {
    const run = readRun(history, runId);
    if (run.result) return false;
    const { totalUsd, costUnknown, totalIterations, durationMs } = run;
    const final = storeFinal(history, run);
    const last = final && run.iterations.findLast(({ candidate }) => candidate?.tree === final.tree);
    closeRun(history, {
      ...ending,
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
    return true;
  });
}
