import type { History } from '../history/database.js';
import { pruneRuns } from '../history/runs.js';
import { repositoryTop } from '../paths.js';
import { pickEnvironment } from '../process/environment.js';
import { Git } from '../workspace/git.js';
import type { RunOptions } from './options.js';

/** Deletes older runs from the history, and the refs that keep their iterations. Branches stay. */
export async function pruneOldRuns(history: History, keepMs: number, { workflow, env }: RunOptions): Promise<void> {
  const runIds = new Set(pruneRuns(history, new Date(Date.now() - keepMs)));
  if (runIds.size === 0 || repositoryTop(workflow.directory) === undefined) return;
  const git = new Git(workflow.directory, pickEnvironment(env, 'inherit'));
  const refs = await git.text(['for-each-ref', '--format=%(refname)', 'refs/untilgreen/']);
  const old = refs.split('\n').filter((ref) => runIds.has(ref.split('/')[2] ?? ''));
  // Without --no-deref, a symbolic ref would take its branch along.
  await git.text(['update-ref', '--no-deref', '--stdin'], { input: old.map((ref) => `delete ${ref}\n`).join('') });
}
