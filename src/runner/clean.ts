import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../errors.js';
import { openHistory } from '../history/database.js';
import { closeDeadRun, type Differ } from '../history/dead-runs.js';
import type { RecordedRun } from '../history/recorded-run.js';
import { hasDied, listRuns, readRun, unfinishedRuns } from '../history/runs.js';
import { sweep } from '../process/sweep.js';
import { outwaitWatchdog } from '../process/watchdog.js';
import { removeFolder } from '../workspace/remove.js';
import { deadRuns, dropHalfListedRuns, isBeingCleaned, listedRunIds, type LiveRun } from './live-runs.js';
import { differIn, endRescues, rescuedPatches, rescueWork, spareParts } from './rescue.js';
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

const RIVAL_MS = 120_000;
const POLL_MS = 100;

/** Tidies up after this user's dead runs, in any repository. Trouble with one run is reported, and stops no other. */
export async function cleanDeadRuns({ env, runId }: CleanRequest): Promise<CleanedRun[]> {
  dropHalfListedRuns(env);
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

/** Resolves once this dead run is tidied up, here or by another job's hook. Returns the problem, if there is one. */
export async function seeCleaned(env: NodeJS.ProcessEnv, runId: string): Promise<string | undefined> {
  for (const deadline = Date.now() + RIVAL_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const [cleaned] = await cleanDeadRuns({ env, runId });
    if (cleaned || !isBeingCleaned(env, runId)) return cleaned?.problem;
  }
  return `Another process is still cleaning up after run ${runId}.`;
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
  const recorded = await closeRow(run.historyFile, run.runId, differIn(runDirectory, env));
  if (recorded) {
    await rescueWork({ run: recorded, runDirectory, env }).catch((error: unknown) => {
      throw new Error(`Its work is still in ${runDirectory}; delete that to give it up. ${messageOf(error)}`);
    });
  }
  report.rescued = rescuedPatches(env, run.runId);
  if (!run.keep) {
    endRescues(runDirectory);
    await removeRunFolder(env, runDirectory);
  } else if (existsSync(runDirectory)) report.kept = runDirectory;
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
