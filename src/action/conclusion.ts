/** Tells the result everywhere: outputs, log, summary, comment and label. */
import { appendFileSync } from 'node:fs';
import { setOutput } from '@actions/core';
import { isGreen, repairedNothing } from '../engine/derived.js';
import { describePublication, type Publication } from '../github/publication.js';
import { asRefusal, describeRefusal } from '../github/refusals.js';
import { remedyOf, reportPage, stoppedPage, type Report } from '../github/report.js';
import { fit, MAX_SUMMARY_BYTES, type Page } from '../github/text.js';
import type { Job } from './job.js';
import { annotate, info, warn } from './log.js';
import { settle, type Progress } from './state.js';

/** A comment or a label that cannot be written takes nothing from the fix. */
export async function tryToWrite(writing: Promise<void> | undefined): Promise<void> {
  await writing?.catch((error: unknown) =>
    warn(`The comment or label was not updated. ${describeRefusal(asRefusal(error, 'pull-requests: write'))}`),
  );
}

export async function announce({ env, thread, trigger }: Job, page: Page, progress: Progress): Promise<void> {
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, `${fit(page, MAX_SUMMARY_BYTES)}\n`);
  await tryToWrite(thread?.say(page));
  if (trigger.label !== undefined) await tryToWrite(thread?.removeLabel(trigger.label));
  settle(progress, 'verdict');
}

export function concludeEarly(job: Job, why: string, progress: Progress): Promise<void> {
  return announce(job, stoppedPage(why, job.runUrl), progress);
}

function setOutputs({ trigger, repository }: Job, { attempts }: Report, publication: Publication): void {
  const { attempt, commit, branch, pullRequest } = publication;
  const results = attempts.map(({ manifest }) => manifest.result);
  const total = results.reduce((sum, { totalUsd }) => sum + totalUsd, 0);
  const pushedOnto = commit !== undefined && branch === trigger.branch ? trigger.subject?.number : undefined;
  const outputs = {
    status: attempt.manifest.result.status,
    commit,
    branch,
    'pull-request-number': pullRequest?.number ?? pushedOnto,
    'pull-request-url': pullRequest?.url ?? (pushedOnto && `${repository.webUrl}/pull/${pushedOnto}`),
    'cost-usd': results.some(({ costUnknown }) => costUnknown) ? 'unknown' : Number(total.toFixed(6)),
    iterations: attempt.manifest.result.totalIterations,
    'run-id': attempt.manifest.runId,
    'artifact-id': attempt.artifact?.id,
    'bundle-path': attempt.directory,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '');
}

function redReasons({ publications, redMerge }: Report): string[] {
  const reds = publications
    .map(({ attempt }) => attempt.manifest)
    .filter((manifest) => !isGreen(manifest.result) && !repairedNothing(manifest));
  return [
    ...reds.map(
      ({ result }) =>
        `${result.status === 'succeeded' ? 'unverified' : result.status}: ${result.reason} ${remedyOf(result) ?? ''}`,
    ),
    ...(redMerge ? [`The head is green, and only its merge with the base branch is red: ${redMerge.summary}`] : []),
  ];
}

/** Returns the exit code. */
export async function conclude(job: Job, report: Report, progress: Progress): Promise<number> {
  const { publications } = report;
  if (publications[0]) setOutputs(job, report, publications[0]);
  for (const publication of publications) describePublication({ ...publication, refusal: undefined }).forEach(info);
  for (const warning of report.warnings) warn(warning);
  const refusals = publications.flatMap(({ refusal }) => refusal ?? []);
  for (const refusal of refusals)
    annotate('error', `${describeRefusal(refusal)} The change is final.patch in the audit bundle.`);
  const reds = redReasons(report);
  for (const reason of reds) annotate(job.inputs.failOnRed ? 'error' : 'warning', reason);
  await announce(job, reportPage(report), progress);
  return Number(refusals.length > 0 || (reds.length > 0 && job.inputs.failOnRed));
}
