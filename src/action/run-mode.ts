/** `mode: run`, and `mode: all`, which goes on to publish. */
import { relative } from 'node:path';
import { endingLines, formatLine, progressLines, type ProgressLine } from '../cli/progress-lines.js';
import { isGreen } from '../engine/derived.js';
import type { RunEvent } from '../engine/events.js';
import type { Verdict } from '../engine/records.js';
import { messageOf } from '../errors.js';
import { reasonToSkip } from '../github/flaky-branches.js';
import { publishAttempts } from '../github/publish.js';
import { remedyOf, type Report } from '../github/report.js';
import { executeRun } from '../run/execute.js';
import type { RunOptions } from '../run/options.js';
import { regate } from '../run/regate.js';
import { cancelOnSignals } from '../run/signals.js';
import { annotateFailures } from './annotations.js';
import { keepRedMerge, uploadBundles } from './artifact.js';
import { Checkout } from './checkout.js';
import { restoreHistory } from './history-cache.js';
import { installAgents } from './install-agents.js';
import { publishRequest, writesToGitHub, type Job } from './job.js';
import { info, warn } from './log.js';
import { plan } from './plan.js';
import { owe, record, settle, type Progress } from './state.js';

function print(lines: ProgressLine[]): void {
  for (const line of lines) info(formatLine(line));
}

function follow(event: RunEvent, progress: Progress): void {
  if (event.type === 'run-started') record(progress, { runIds: [...progress.runIds, event.run.runId] });
  if (event.type === 'notice' && event.level === 'warning') warn(event.text);
  else if (event.type === 'run-finished') print(endingLines({ ...event.result, remedy: remedyOf(event.result) }));
  else print(progressLines(event));
}

async function prepare(
  job: Job,
  checkout: Checkout,
  planned: Pick<RunOptions, 'workflow' | 'inputs'>,
  self: string[],
  progress: Progress,
): Promise<RunOptions> {
  const { inputs, files, repository, trigger } = job;
  const { workflow } = planned;
  const persisted = await checkout.persistedTokens();
  if (persisted.length > 0)
    warn('The checkout keeps a token on disk. Give actions/checkout "persist-credentials: false".');
  const env = inputs.installAgents ? await installAgents(workflow, job.env) : job.env;
  await restoreHistory(job, workflow, checkout.top, progress);
  const base = inputs.publish === 'none' ? undefined : trigger.branch;
  const subdirectory = relative(checkout.top, workflow.directory);
  return {
    ...planned,
    env,
    self,
    secrets: [inputs.token, ...persisted],
    historyFile: files.history,
    bundleDirectory: files.bundle,
    skipFlakyTest:
      base === undefined ? undefined : (testId) => reasonToSkip({ repository, base, subdirectory }, testId),
    signal: cancelOnSignals(),
    onEvent: (event) => follow(event, progress),
  };
}

async function gate(
  checkout: Checkout,
  options: RunOptions,
  commit: string,
  change: { patchFile?: string; step?: string } = {},
): Promise<Verdict> {
  return regate({ ...options, ...change, startCommit: await checkout.fetch(commit) });
}

/** CI tests the merge, so someone may have asked for a fix that the head does not need. */
async function checkMerge(job: Job, checkout: Checkout, options: RunOptions, commit: string): Promise<void> {
  info('The head is green. Gating its merge with the base branch.');
  try {
    const { outcome, summary, feedback } = await gate(checkout, options, commit);
    if (outcome === 'pass') return;
    // In place the gate had what earlier steps installed, and the merge's fresh checkout has not.
    if (
      options.workflow.workspace.mode === 'in-place' &&
      (await gate(checkout, options, job.trigger.head ?? commit)).outcome !== 'pass'
    )
      throw new Error('the gate passes only in the checkout itself.');
    keepRedMerge(job, { commit, summary, feedback });
  } catch (error) {
    warn(`The merge with the base branch could not be gated: ${messageOf(error)}`);
  }
}

export async function runMode(asked: Job, self: string[], progress: Progress): Promise<Report> {
  const checkout = await Checkout.open(asked);
  const { job, ...planned } = await plan(asked, checkout);
  const options = await prepare(job, checkout, planned, self, progress);
  const { merge } = job.trigger;

  owe(progress, 'upload');
  const results = await executeRun(options);
  for (const { status, verdict, verified, final, flaky } of results) {
    if (status !== 'succeeded' && verdict) annotateFailures(checkout.top, options.workflow.directory, verdict);
    if (isGreen({ status, verified }) && !final && !flaky && merge) await checkMerge(job, checkout, options, merge);
  }
  const findings = await uploadBundles(job);
  settle(progress, 'upload');
  if (findings.attempts.length === 0) {
    throw new Error(
      ['The run left no bundle.', ...results.flatMap(({ reason, remedy = [] }) => [reason, remedy].flat())].join(' '),
    );
  }

  const isPublishing = writesToGitHub(job.inputs) && !options.signal.aborted;
  record(progress, { isPublishing });
  const publications = await publishAttempts(
    findings.attempts,
    isPublishing
      ? {
          ...publishRequest(job),
          signal: options.signal,
          regate: (start, patchFile, { manifest }) =>
            gate(checkout, options, start, { patchFile, step: manifest.final?.step }),
        }
      : undefined,
  );

  return { ...findings, publications, runUrl: job.runUrl };
}
