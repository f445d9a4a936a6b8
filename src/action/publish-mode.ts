import { join } from 'node:path';
import { messageOf, UsageError } from '../errors.js';
import type { PublishRequest } from '../github/publication.js';
import { publishAttempts } from '../github/publish.js';
import type { Report } from '../github/report.js';
import { resolveWorkflow } from '../run/resolve.js';
import { downloadBundles } from './artifact.js';
import { onBranchOf, publishRequest, type Job } from './job.js';

/** Which workflow holds is this job's to say. Only where it does not say is the bundle asked. */
function trustedWorkflow({ inputs }: Job): PublishRequest['trustedWorkflow'] {
  return async ({ manifest: { workflow, subdirectory } }, files, top) => {
    const choice =
      inputs.workflow === undefined
        ? { cwd: join(top, subdirectory), config: workflow.file }
        : { cwd: join(top, inputs.workingDirectory), name: inputs.workflow };
    if ((choice.name ?? choice.config) === undefined) return undefined;
    return (await resolveWorkflow({ ...choice, files })).workflow;
  };
}

export async function publishMode(job: Job): Promise<Report> {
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
  // A self-hosted runner's workspace can hold an earlier job's checkout, so it counts only where the event cannot.
  const isElsewhere = findings.attempts.every(({ manifest }) => manifest.start.commit !== job.env.GITHUB_SHA);
  const placed = isElsewhere ? await onBranchOf(job, 'HEAD') : job;
  const request =
    job.inputs.publish === 'none' ? undefined : { ...publishRequest(placed), trustedWorkflow: trustedWorkflow(job) };
  return { ...findings, publications: await publishAttempts(findings.attempts, request), runUrl: job.runUrl };
}
