import { join } from 'node:path';
import { messageOf, UsageError } from '../errors.js';
import { rivalries } from '../github/best.js';
import type { Attempt, PublishRequest } from '../github/publication.js';
import { publishAttempts } from '../github/publish.js';
import type { Report } from '../github/report.js';
import { resolveWorkflow } from '../run/resolve.js';
import { workflowNameOf } from '../workflow/load.js';
import { locateWorkflow } from '../workflow/locate.js';
import { downloadBundles } from './artifact.js';
import { onBranchOf, publishRequest, type Job } from './job.js';
import { record, type Progress } from './state.js';

/** Which workflow holds is this job's to say. Only where it does not say is the bundle asked. */
function trustedWorkflow({ inputs }: Job): PublishRequest['trustedWorkflow'] {
  return async ({ manifest: { workflow, subdirectory } }, files, top) => {
    const own = join(top, inputs.workingDirectory);
    const isPlaced =
      inputs.workflow !== undefined && (await locateWorkflow(own, inputs.workflow, files).catch(() => undefined));
    const choice = inputs.workflow === undefined ? { config: workflow.file } : { name: inputs.workflow };
    if ((choice.name ?? choice.config) === undefined) return undefined;
    return (await resolveWorkflow({ ...choice, cwd: isPlaced ? own : join(top, subdirectory), files })).workflow;
  };
}

/** Another pair of jobs may leave artifacts whose names begin like ours. */
function attemptsAt(name: string | undefined, attempts: Attempt[]): Attempt[] {
  const isNamed = ({ manifest: { workflow } }: Attempt): boolean =>
    name !== undefined && workflowNameOf(workflow.file ?? '') === workflowNameOf(name);
  const own = rivalries(attempts).filter((rivals) => rivals.some(isNamed));
  return own.length > 0 ? own.flat() : attempts;
}

export async function publishMode(job: Job, progress: Progress): Promise<Report> {
  const findings = await downloadBundles(job).catch((error: unknown) => {
    throw new UsageError(
      `"mode: publish" cannot get the bundles. ${messageOf(error)}\nWithout artifacts, use "mode: all".`,
    );
  });
  if (findings.attempts.length === 0) {
    const missing = `No job left a usable bundle under the name "${job.inputs.artifactName}".`;
    const remedy =
      'See the log of the job with "mode: run". This job must list it under "needs", and use the same artifact-name.';
    throw new UsageError([missing, ...findings.warnings, remedy].join('\n'));
  }
  const attempts = attemptsAt(job.inputs.workflow, findings.attempts);
  // A self-hosted runner's workspace can hold an earlier job's checkout, so it counts only where the event cannot.
  const isElsewhere = attempts.every(({ manifest }) => manifest.start.commit !== job.env.GITHUB_SHA);
  const placed = isElsewhere ? await onBranchOf(job, 'HEAD') : job;
  const request =
    job.inputs.publish === 'none' ? undefined : { ...publishRequest(placed), trustedWorkflow: trustedWorkflow(job) };
  record(progress, { isPublishing: request !== undefined });
  return { ...findings, attempts, publications: await publishAttempts(attempts, request), runUrl: job.runUrl };
}
