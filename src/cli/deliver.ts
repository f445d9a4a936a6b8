/** `--apply`. */
import { printable } from '../engine/printable.js';
import type { RunResult } from '../engine/records.js';
import { messageOf } from '../errors.js';
import { pickEnvironment } from '../process/environment.js';
import type { Workflow } from '../workflow/model.js';
import { applyCommit, findRepository } from '../workspace/repository.js';
import type { Terminal } from './terminal.js';

/** False if a green change did not fit. It is then still on its branch. */
export async function applyResults(
  results: RunResult[],
  workflow: Workflow,
  env: NodeJS.ProcessEnv,
  terminal: Terminal,
): Promise<boolean> {
  let applied = true;
  for (const { commit, branch } of results) {
    if (commit === null) continue;
    try {
      await applyCommit(await findRepository(workflow.directory, pickEnvironment(env, 'inherit')), commit);
      terminal.print([{ label: 'applied', text: 'The change is in your working tree, uncommitted.', tone: 'good' }]);
    } catch (error) {
      const text = `The change does not fit your files, which are untouched. It is on ${branch}.\n${printable(messageOf(error))}`;
      terminal.print([{ label: 'error', text, tone: 'bad' }]);
      applied = false;
    }
  }
  return applied;
}
