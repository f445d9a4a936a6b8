import { codeOf } from '../errors.js';
import { fateOf, thisProcess, type Owner } from '../process/owner.js';
import { ownFolder } from '../process/user-folders.js';
import { RecordFolder } from './record-folder.js';
import { replaceFile } from './replace-file.js';
import { runFolder } from './run-folder.js';

export interface LiveRun {
  runId: string;
  runDirectory: string;
  /** Empty for a gate that runs outside any run. */
  historyFile: string;
  /** `workspace.keep`: the checkouts stay. */
  keep: boolean;
  owner: Owner;
}

/** Every run of this user that has not tidied up after itself. Not in the runner's temp, which each job empties. */
function liveRuns(env: NodeJS.ProcessEnv): RecordFolder<LiveRun> {
  return new RecordFolder(ownFolder('state', env, 'live'));
}

/** Call it before the run's folder is made, so that a kill leaves nothing that is on no list. */
export function registerRun({ env, ...run }: Omit<LiveRun, 'owner' | 'runDirectory'> & { env: NodeJS.ProcessEnv }): {
  owner: Owner;
  unregister(): void;
} {
  const owner = thisProcess();
  const runs = liveRuns(env);
  let unregister = (): void => {};
  try {
    runs.write(run.runId, { ...run, runDirectory: runFolder(env, run.runId), owner });
    unregister = () => runs.remove(run.runId);
    // The home may be a repository.
    replaceFile(ownFolder('state', env, '.gitignore'), '*\n');
  } catch (error) {
    // A container's user may have no home to write to. The watchdog still ends such a run's processes.
    if (codeOf(error) === undefined) throw error;
  }
  return { owner, unregister };
}

export interface DeadRun extends LiveRun {
  /**
   * Keeps other cleaners away for as long as this process lives. Returns what takes the run off the list, or
   * undefined if another cleaner came first.
   */
  adopt(this: void): (() => void) | undefined;
}

/** A cleaner stands in the record's name, because a rename has one winner and needs no room on the disk. */
const adoptedName = (runId: string, { pid, startedAt }: Owner): string =>
  [runId, pid, encodeURIComponent(startedAt)].join('@');

function ownerOf(name: string, { owner }: LiveRun): Owner {
  const [, pid, startedAt] = name.split('@');
  return startedAt === undefined ? owner : { ...owner, pid: Number(pid), startedAt: decodeURIComponent(startedAt) };
}

export function deadRuns(env: NodeJS.ProcessEnv): DeadRun[] {
  const runs = liveRuns(env);
  return runs
    .entries()
    .filter(([name, run]) => fateOf(ownerOf(name, run)) === 'dead')
    .map(([name, run]) => ({
      ...run,
      adopt() {
        const adopted = adoptedName(run.runId, thisProcess());
        return runs.rename(name, adopted) ? () => runs.remove(adopted) : undefined;
      },
    }));
}

export function listedRunIds(env: NodeJS.ProcessEnv): string[] {
  return liveRuns(env)
    .names()
    .map((name) => name.replace(/@.*/, ''));
}

export function isBeingCleaned(env: NodeJS.ProcessEnv, runId: string): boolean {
  return liveRuns(env)
    .names()
    .some((name) => name.startsWith(`${runId}@`));
}

/** For runs that were killed as they put themselves on the list. */
export function dropHalfListedRuns(env: NodeJS.ProcessEnv): void {
  liveRuns(env).dropDrafts();
}
