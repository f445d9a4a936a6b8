/** Saves the history, and does what a killed main step could not. It never publishes: the job was stopped for a reason. */
import { publishAttempts } from '../github/publish.js';
import { interruptedPage } from '../github/report.js';
import { readBundles, uploadBundles } from './artifact.js';
import { announce, conclude, concludeEarly } from './conclusion.js';
import { readEvent } from './event.js';
import { saveHistory } from './history-cache.js';
import { readJob, type Job } from './job.js';
import { rescueBundles } from './rescue.js';
import type { Progress } from './state.js';

async function finishForMain(job: Job, progress: Progress): Promise<void> {
  if (progress.isPublishing) return announce(job, interruptedPage(job.runUrl), progress);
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
  const job = await readJob(env, readEvent(env), progress.root);
  if ('ignored' in job) return;
  if (progress.owed.includes('verdict')) await finishForMain(job, progress);
  await saveHistory(job, progress);
}
