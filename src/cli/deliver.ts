/** How a run's change reaches the user: `--apply`, or advice. */
import { printable } from '../engine/printable.js';
import type { RunResult } from '../engine/records.js';
import { messageOf } from '../errors.js';
import { pickEnvironment } from '../process/environment.js';
import type { Workflow } from '../workflow/model.js';
import { applyCommit } from '../workspace/apply.js';
import { findRepository } from '../workspace/repository.js';
import { GITLINK } from '../workspace/tree-entries.js';
import type { Terminal } from './terminal.js';

/** The result with the advice that fits this command line. */
export function advised(result: RunResult, { apply, publish }: { apply?: boolean; publish?: boolean }): RunResult {
  const { status, branch, final, remedy, runId } = result;
  if (branch !== null && (apply || publish)) return { ...result, remedy: `The change is on the branch ${branch}.` };
  if (!final || status === 'succeeded' || status === 'failed:needs_review') return result;
  const work = `See the work so far: untilgreen history ${runId} --diff final`;
  return { ...result, remedy: remedy ? `${remedy}\n${work}` : work };
}

/** False if a green change did not fit. It is then still on its branch. */
export async function applyResults(
  results: RunResult[],
  workflow: Workflow,
  env: NodeJS.ProcessEnv,
  terminal: Terminal,
): Promise<boolean> {
  let applied = true;
  for (const { commit, branch, final } of results) {
    if (commit === null) {
      if (final && workflow.workspace.mode === 'isolated')
        terminal.print([{ label: 'note', text: 'Only a green change is applied, so your files are untouched.' }]);
      continue;
    }
    try {
      await applyCommit(await findRepository(workflow.directory, pickEnvironment(env, 'inherit')), commit);
      terminal.print([
        { label: 'applied', text: 'It is also in your working tree. Review it, then commit it.', tone: 'good' },
        ...(final?.patch.changes ?? [])
          .filter(({ newMode }) => newMode === GITLINK)
          .map(({ path }) => ({
            label: 'note',
            text: printable(`Submodule ${path} was not moved. The branch has its new commit.`),
          })),
      ]);
    } catch (error) {
      const text = `The change does not fit your files, which are untouched. Commit them, then merge it in: git cherry-pick ${branch}\n${printable(messageOf(error))}`;
      terminal.print([{ label: 'error', text, tone: 'bad' }]);
      applied = false;
    }
  }
  return applied;
}
