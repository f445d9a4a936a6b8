/** Carries the history from job to job: earlier greens for replay, and each night's test counts. */
import { existsSync, rmSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { messageOf } from '../errors.js';
import { shortHash } from '../github/branch-names.js';
import { openHistory } from '../history/database.js';
import { pruneRuns } from '../history/runs.js';
import type { Workflow } from '../workflow/model.js';
import { restore, save } from './cache.js';
import type { Job } from './job.js';
import { info } from './log.js';
import { record, type Progress } from './state.js';

const KEPT_DAYS = 30;

export async function restoreHistory(
  { files }: Job,
  workflow: Workflow,
  top: string,
  progress: Progress,
): Promise<void> {
  // Each job of a matrix has a line of its own, or the last to finish would hide the others.
  const agents = workflow.steps.flatMap((step) => step.agents.map(({ name }) => name));
  const cachePrefix = `untilgreen-history-${shortHash([workflow.name, relative(top, workflow.directory), agents])}-`;
  record(progress, { cachePrefix });
  if (!(await restore(files.root, basename(files.history), cachePrefix))) return;
  try {
    (await openHistory(files.history, { onNotice: info })).close();
    info('Restored the history of earlier runs.');
  } catch (error) {
    info(`The cached history is not used: ${messageOf(error)}`);
    rmSync(files.history);
  }
}

export async function saveHistory({ files }: Job, { cachePrefix, runIds: [runId] }: Progress): Promise<void> {
  if (runId === undefined || !existsSync(files.history)) return;
  // Closing the last connection folds the write-ahead log into the file.
  const history = await openHistory(files.history);
  pruneRuns(history, new Date(Date.now() - KEPT_DAYS * 86_400_000));
  history.close();
  await save(files.root, basename(files.history), `${cachePrefix}${runId}`);
}
