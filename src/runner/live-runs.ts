import { userInfo } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { RunStart } from '../engine/records.js';
import { thisProcess, type Owner } from './owner.js';
import { RecordFolder } from './record-folder.js';

export interface LiveRun {
  runId: string;
  runDirectory: string;
  historyFile: string;
  /** `workspace.keep`: the checkouts stay. */
  keep: boolean;
  owner: Owner;
}

function userState(env: NodeJS.ProcessEnv): string {
  const named = env.XDG_STATE_HOME ?? '';
  return join(isAbsolute(named) ? named : join(env.HOME || userInfo().homedir, '.local/state'), 'untilgreen');
}

/** Where the runs' own folders go. */
export function defaultStateDirectory(env: NodeJS.ProcessEnv): string {
  return env.RUNNER_TEMP ? join(env.RUNNER_TEMP, 'untilgreen-runs') : join(userState(env), 'runs');
}

/** Every run of this user that has not tidied up after itself. Not in the runner's temp, which each job empties. */
export function liveRuns(env: NodeJS.ProcessEnv): RecordFolder<LiveRun> {
  return new RecordFolder(join(userState(env), 'live'));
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
  return { owner: shown, unregister: () => runs.remove(run.runId) };
}
