/** Saves the history, and does what a killed main step could not. It never publishes: the job was stopped for a reason. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { publishAttempts } from '../github/publish.js';
import { writeBundle } from '../history/bundle.js';
import { openHistory } from '../history/database.js';
import { closeDeadRun } from '../history/dead-runs.js';
import { MANIFEST_FILE, MORE_FOLDER } from '../history/manifest.js';
import { listRuns } from '../history/runs.js';
import { cleanDeadRuns, KILLED } from '../runner/clean.js';
import { readBundles, uploadBundles } from './artifact.js';
import { conclude, concludeEarly } from './conclusion.js';
import { saveHistory } from './history-cache.js';
import { readJob, type Job } from './job.js';
import { info, warn } from './log.js';
import type { Progress } from './state.js';

async function rescueBundles({ env, files }: Job, runIds: string[]): Promise<void> {
  for (const runId of runIds) {
    for (const { rescued, problem } of await cleanDeadRuns({ env, runId })) {
      for (const patch of rescued) info(`The work of the call that was cut short is in ${patch}.`);
      if (problem !== undefined) warn(problem);
    }
  }
  const history = await openHistory(files.history);
  try {
    const recorded = runIds.filter((id) => listRuns(history).some(({ runId }) => runId === id));
    for (const [index, runId] of recorded.entries()) {
      const directory = index === 0 ? files.bundle : join(files.bundle, MORE_FOLDER, `${index}`);
      closeDeadRun(history, runId, KILLED);
      if (!existsSync(join(directory, MANIFEST_FILE))) await writeBundle(history, runId, directory);
    }
  } finally {
    history.close();
  }
}

async function finishForMain(job: Job, progress: Progress): Promise<void> {
  const mustUpload = progress.owed.includes('upload');
  if (mustUpload && progress.runIds.length > 0) await rescueBundles(job, progress.runIds);
  const findings = mustUpload ? await uploadBundles(job) : { ...(await readBundles(job.files.artifact)), warnings: [] };
  const publications = await publishAttempts(findings.attempts, undefined);
  const stopped = 'The job was stopped before it had finished, so this may not be all that it did.';
  if (publications.length === 0) return concludeEarly(job, stopped, progress);
  await conclude(
    job,
    { ...findings, publications, warnings: [stopped, ...findings.warnings], runUrl: job.runUrl },
    progress,
  );
}

export async function postStep(env: NodeJS.ProcessEnv, progress: Progress): Promise<void> {
  const job = await readJob(env, progress.root);
  if ('ignored' in job) return;
  if (progress.owed.includes('verdict')) await finishForMain(job, progress);
  await saveHistory(job, progress);
}
