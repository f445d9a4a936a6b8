import { codeOf } from '../errors.js';
import { thisProcess, type Owner } from '../process/owner.js';
import { ownFolder } from '../process/user-folders.js';
import { RecordFolder } from './record-folder.js';
import { replaceFile } from './replace-file.js';

export interface LiveRun {
  runId: string;
  runDirectory: string;
  historyFile: string;
  /** `workspace.keep`: the checkouts stay. */
  keep: boolean;
  owner: Owner;
}

/** Every run of this user that has not tidied up after itself. Not in the runner's temp, which each job empties. */
export function liveRuns(env: NodeJS.ProcessEnv): RecordFolder<LiveRun> {
  return new RecordFolder(ownFolder('state', env, 'live'));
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
    replaceFile(ownFolder('state', env, '.gitignore'), '*\n');
  } catch (error) {
    // A container's user may have no home to write to. The watchdog still ends such a run's processes.
    if (codeOf(error) === undefined) throw error;
  }
  return { owner, unregister };
}
