import { existsSync } from 'node:fs';
import { messageOf } from '../errors.js';
import { openHistory } from '../history/database.js';
import { closeDeadRun, type Differ } from '../history/dead-runs.js';
import type { RecordedRun } from '../history/recorded-run.js';
import { hasDied, listRuns, readRun, unfinishedRuns } from '../history/runs.js';
import { pickEnvironment } from '../process/environment.js';
import { sweep } from '../process/sweep.js';
import { ownFolder } from '../process/user-folders.js';
import { outwaitWatchdog } from '../process/watchdog.js';
import { removeFolder } from '../workspace/remove.js';
import { deadRuns, listedRunIds, type LiveRun } from './live-runs.js';
import { differIn, rescueWork, spareParts } from './rescue.js';
import { removeRunFolder } from './run-folder.js';

export interface CleanRequest {
  env: NodeJS.ProcessEnv;
  /** Limits it to one run. */
  runId?: string;
}

export interface CleanedRun {
  runId: string;
  historyFile: string;
  /** How many of its processes were still alive. */
  processes: number;
  /** Patches with the work of calls that were cut short. */
  rescued: string[];
  /** Its folder, if that stays for good. */
  kept?: string;
  /** The run stays on the list, for the next try. */
  problem?: string;
}

/** Tidies up after this user's dead runs, in any repository. Trouble with one run is reported, and stops no other. */
export async function cleanDeadRuns({ env, runId }: CleanRequest): Promise<CleanedRun[]> {
  const cleaned: CleanedRun[] = [];
  for (const run of deadRuns(env)) {
    if (runId !== undefined && run.runId !== runId) continue;
    const report: CleanedRun = { runId: run.runId, historyFile: run.historyFile, processes: 0, rescued: [] };
    try {
      const strikeOff = run.adopt();
      if (!strikeOff) continue;
      // It may still be stopping services, from the judge's checkout.
      await outwaitWatchdog(run.runId);
      // By its marker alone: the pids and groups that it had may be another job's by now.
      report.processes = await sweep({ runId: run.runId, groups: [] });
      // First what holds no work, since all that follows needs room on the disk.
      if (!run.keep) await Promise.all(spareParts(run.runDirectory).map(removeFolder));
      await tidy(run, report, env);
      strikeOff();
    } catch (error) {
      report.problem = messageOf(error);
    }
    cleaned.push(report);
  }
  return cleaned;
}

/**
 * For runs that are on no list, because they had another home or none.
 * A history can come from anywhere, so no folder that it names is read or removed.
 */
export async function closeUnlistedRuns(historyFile: string, env: NodeJS.ProcessEnv): Promise<CleanedRun[]> {
  const listed = listedRunIds(env);
  const history = await openHistory(historyFile, { readonly: true });
  const unfinished = unfinishedRuns(history);
  history.close();
  const cleaned: CleanedRun[] = [];
  for (const { runId, runDirectory } of unfinished.filter((run) => hasDied(run) && !listed.includes(run.runId))) {
    const processes = await sweep({ runId, groups: [] });
    await closeRow(historyFile, runId);
    cleaned.push({
      runId,
      historyFile,
      processes,
      rescued: [],
      kept: existsSync(runDirectory) ? runDirectory : undefined,
    });
  }
  return cleaned;
}

async function tidy(run: LiveRun, report: CleanedRun, env: NodeJS.ProcessEnv): Promise<void> {
  const { runDirectory } = run;
  const gitEnv = pickEnvironment(env, []);
  const recorded = await closeRow(run.historyFile, run.runId, differIn(runDirectory, gitEnv));
  if (recorded) {
    const folder = ownFolder('state', env, 'rescued');
    const request = { run: recorded, runDirectory, folder, env: gitEnv };
    report.rescued = await rescueWork(request).catch((error: unknown) => {
      throw new Error(`Its work is still in ${runDirectory}; delete that to give it up. ${messageOf(error)}`);
    });
  }
  if (!run.keep) await removeRunFolder(env, runDirectory);
  else if (existsSync(runDirectory)) report.kept = runDirectory;
}

/** Undefined for a run that died before it had a row, or whose history is gone. */
async function closeRow(historyFile: string, runId: string, diff?: Differ): Promise<RecordedRun | undefined> {
  if (!existsSync(historyFile)) return undefined;
  const history = await openHistory(historyFile);
  try {
    if (!listRuns(history).some((listed) => listed.runId === runId)) return undefined;
    await closeDeadRun(history, runId, diff);
    return readRun(history, runId);
  } finally {
    history.close();
  }
}
