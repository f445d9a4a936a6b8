import { mkdirSync } from 'node:fs';
import { setOutput, setSecret } from '@actions/core';
import { messageOf } from '../errors.js';
import { describeRefusal, needing, Refusal } from '../github/refusals.js';
import { workingPage, type Report } from '../github/report.js';
import type { GitHubEvent } from '../github/trigger.js';
import { distrust, isOwnPush } from '../github/trust.js';
import { Redactor } from '../process/redactor.js';
import { conclude, concludeEarly, tryToWrite } from './conclusion.js';
import { secretsOf } from './job-secrets.js';
import { readJob, type Job } from './job.js';
import { annotate, info } from './log.js';
import { owe, type Progress } from './state.js';

async function work(job: Job, self: string[], progress: Progress): Promise<Report> {
  mkdirSync(job.files.root, { recursive: true, mode: 0o700 });
  if (job.inputs.mode === 'publish') return (await import('./publish-mode.js')).publishMode(job, progress);
  await tryToWrite(job.thread?.say(workingPage(job.runUrl)));
  return (await import('./run-mode.js')).runMode(job, self, progress);
}

function skip(): number {
  setOutput('status', 'skipped');
  return 0;
}

export async function mainStep(
  { env, event, self }: { env: NodeJS.ProcessEnv; event: GitHubEvent; self: string[] },
  progress: Progress,
): Promise<number> {
  const job = await readJob(env, event, progress.root);
  if ('ignored' in job) {
    info(`Nothing to do. ${job.ignored}`);
    return skip();
  }
  if (job.inputs.token !== '') setSecret(job.inputs.token);
  try {
    const refusal = await needing('metadata: read', distrust(job.repository, job.trigger));
    if (refusal) {
      annotate('warning', describeRefusal(refusal));
      // Only someone who asked by label is waiting for an answer.
      await concludeEarly(
        job.trigger.label === undefined ? { ...job, thread: undefined } : job,
        describeRefusal(refusal),
        progress,
      );
      return skip();
    }
    if (await isOwnPush(job.repository, job.trigger, env)) {
      info("Nothing to do. The head commit is untilgreen's own fix.");
      return skip();
    }
    owe(progress, 'verdict');
    return await conclude(job, await work(job, self, progress), progress);
  } catch (error) {
    // The runner masks secrets in the log, and not in a comment.
    const why = new Redactor(secretsOf(job)).text(error instanceof Refusal ? describeRefusal(error) : messageOf(error));
    annotate('error', why);
    setOutput('status', 'error');
    await concludeEarly(job, why, progress);
    return 1;
  }
}
