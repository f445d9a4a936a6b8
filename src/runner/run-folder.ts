/** The folder that holds one run's checkouts and logs. */
import { accessSync, constants, existsSync, lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryTop, upFrom } from '../paths.js';
import { usualRunsFolder } from '../process/user-folders.js';
import { removeFolder, removeIfEmpty } from '../workspace/remove.js';

function canCreate(folder: string): boolean {
  try {
    accessSync(`${upFrom(folder).find(existsSync)}/.`, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Where the runs' own folders go. */
export function runsFolder(env: NodeJS.ProcessEnv): string {
  if (env.RUNNER_TEMP) return join(env.RUNNER_TEMP, 'untilgreen-runs');
  const usual = usualRunsFolder(env);
  // Some CI systems make the checkout the home, and a container's user may have no home to write to.
  if (repositoryTop(usual) === undefined && canCreate(usual)) return usual;
  const spare = join(env.TMPDIR || '/tmp', `untilgreen-runs-${process.getuid?.()}`);
  const owner = lstatSync(spare, { throwIfNoEntry: false })?.uid;
  return owner === undefined || owner === process.getuid?.() ? spare : usual;
}

export const runFolder = (env: NodeJS.ProcessEnv, runId: string): string => join(runsFolder(env), runId);

/** The path is resolved, because tools print resolved paths. */
export function makeRunFolder(env: NodeJS.ProcessEnv, runId: string): string {
  const folder = runFolder(env, runId);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return realpathSync(folder);
}

/** The last run takes the folder of all runs with it, so that none stays in the user's home. */
export async function removeRunFolder(env: NodeJS.ProcessEnv, folder: string): Promise<void> {
  await removeFolder(folder);
  removeIfEmpty(runsFolder(env));
}
