import { accessSync, constants, existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryTop, upFrom } from '../paths.js';
import { thisProcess, type Owner } from '../process/owner.js';
import { RecordFolder } from './record-folder.js';
import { replaceFile } from './replace-file.js';
import { userFolder } from './user-folders.js';

export interface LiveRun {
  runId: string;
  runDirectory: string;
  historyFile: string;
  /** `workspace.keep`: the checkouts stay. */
  keep: boolean;
  owner: Owner;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(`${folder}/.`, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Where the runs' own folders go. */
export function defaultStateDirectory(env: NodeJS.ProcessEnv): string {
  if (env.RUNNER_TEMP) return join(env.RUNNER_TEMP, 'untilgreen-runs');
  const usual = join(userFolder('state', env), 'runs');
  const parents = upFrom(usual)
    .filter((folder) => existsSync(folder))
    .toReversed();
  // Some CI systems make the checkout the home, and a container's user may have no home to write to.
  if (!repositoryTop(usual) && isWritable(parents.at(-1) ?? '/')) return usual;
  const spare = join(env.TMPDIR || '/tmp', `untilgreen-runs-${process.getuid?.()}`);
  const owner = lstatSync(spare, { throwIfNoEntry: false })?.uid;
  return owner === undefined || owner === process.getuid?.() ? spare : usual;
}

/** Every run of this user that has not tidied up after itself. Not in the runner's temp, which each job empties. */
export function liveRuns(env: NodeJS.ProcessEnv): RecordFolder<LiveRun> {
  return new RecordFolder(join(userFolder('state', env), 'live'));
}

export function registerRun({ env, ...run }: Omit<LiveRun, 'owner'> & { env: NodeJS.ProcessEnv }): {
  owner: Owner;
  unregister(): void;
} {
  const owner = thisProcess();
  const runs = liveRuns(env);
  let unregister = (): void => {};
  try {
    runs.write(run.runId, { ...run, owner });
    unregister = () => void runs.remove(run.runId);
    // The home may be a repository.
    replaceFile(join(userFolder('state', env), '.gitignore'), '*\n');
  } catch {
    // A container's user may have no home to write to. The watchdog still ends such a run's processes.
  }
  return { owner, unregister };
}
