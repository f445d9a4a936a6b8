/** Makes the bundles that a killed main step could not. */
import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { readChunks } from '../file-chunks.js';
import { writeBundle } from '../history/bundle.js';
import { openHistory, type History } from '../history/database.js';
import { closeDeadRun } from '../history/dead-runs.js';
import { MANIFEST_FILE, nthBundle } from '../history/manifest.js';
import { listRuns, readRun, unfinishedRuns } from '../history/runs.js';
import { STORED, StoredFiles } from '../history/stored-files.js';
import { Redactor } from '../process/redactor.js';
import { seeCleaned } from '../runner/clean.js';
import { differIn, rescuedPatches } from '../runner/rescue.js';
import { Checkout } from './checkout.js';
import { secretsOf } from './job-secrets.js';
import type { Job } from './job.js';
import { info, warn } from './log.js';

/** A binary file is packed in a patch, where no secret in it would show. */
async function mayLeaveMachine(job: Job, patch: string): Promise<boolean> {
  const checkout = await Checkout.open(job);
  const secrets = [...secretsOf(job), ...(await checkout.persistedTokens())];
  const hasBinary = /^-\t/m.test(await checkout.git.text(['apply', '--numstat', patch]));
  return !hasBinary && !(await new Redactor(secrets).foundIn(createReadStream(patch)));
}

/** Each patch becomes the diff of a call that was cut short. */
async function keepRescued(job: Job, history: History, runId: string, patches: string[]): Promise<void> {
  const unfinished = readRun(history, runId).iterations.filter(({ candidate }) => !candidate);
  for (const [index, patch] of patches.entries()) {
    const number = unfinished.length === patches.length ? unfinished[index]?.number : undefined;
    if (number !== undefined && (await mayLeaveMachine(job, patch).catch(() => false)))
      history.write(() => new StoredFiles(history, runId).write(STORED.diff(number), readChunks(patch)));
    else info(`The work of a call that was cut short is not in the bundle. It stays in ${patch}.`);
  }
}

export async function rescueBundles(job: Job, runIds: string[]): Promise<void> {
  const { env, files } = job;
  for (const runId of runIds) {
    const problem = await seeCleaned(env, runId);
    if (problem !== undefined) warn(problem);
  }
  const history = await openHistory(files.history);
  try {
    const recorded = runIds.filter((id) => listRuns(history).some(({ runId }) => runId === id));
    for (const [index, runId] of recorded.entries()) {
      const directory = nthBundle(files.bundle, index);
      // Still open if the job's user has no home in which to list it.
      const open = unfinishedRuns(history).find((run) => run.runId === runId);
      if (open) await closeDeadRun(history, runId, differIn(open.runDirectory, env));
      await keepRescued(job, history, runId, rescuedPatches(env, runId));
      if (!existsSync(join(directory, MANIFEST_FILE))) await writeBundle(history, runId, directory);
    }
  } finally {
    history.close();
  }
}
