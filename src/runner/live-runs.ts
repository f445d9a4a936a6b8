import { join } from 'node:path';
import type { RunStart } from '../engine/records.js';
import { thisProcess, type Owner } from './owner.js';
import { RecordFolder } from './record-folder.js';
import { userFolder } from './user-folders.js';

export interface LiveRun {
  runId: string;
  runDirectory: string;
  historyFile: string;
  /** `workspace.keep`: the checkouts stay. */
  keep: boolean;
  owner: Owner;
}

/** Where the runs' own folders go. */
export function defaultStateDirectory(env: NodeJS.ProcessEnv): string {
  return env.RUNNER_TEMP ? join(env.RUNNER_TEMP, 'untilgreen-runs') : join(userFolder('state', env), 'runs');
}

/** Every run of this user that has not tidied up after itself. Not in the runner's temp, which each job empties. */
export function liveRuns(env: NodeJS.ProcessEnv): RecordFolder<LiveRun> {
  return new RecordFolder(join(userFolder('state', env), 'live'));
}

export function registerRun({ env, ...run }: Omit<LiveRun, 'owner'> & { env: NodeJS.ProcessEnv }): {
  owner: RunStart['owner'];
  unregister(): void;
} {
  const owner = thisProcess();
  const runs = liveRuns(env);
  const shown = { pid: owner.pid, startedAt: owner.startedAt, host: owner.host };
  try {
    runs.write(run.runId, { ...run, owner });
  } catch {
    // A container's user may have no home to write to. The watchdog still ends such a run's processes.
    return { owner: shown, unregister: () => {} };
  }
  return { owner: shown, unregister: () => void runs.remove(run.runId) };
}
