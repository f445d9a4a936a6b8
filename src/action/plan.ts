/** Settles what to run, and on which commit. */
import { UsageError } from '../errors.js';
import { resolveWorkflow } from '../run/resolve.js';
import { WorkflowError } from '../workflow/diagnostics.js';
import { resolveInputs } from '../workflow/inputs.js';
import type { Step, Workflow } from '../workflow/model.js';
import { filesOfCommit } from '../workspace/commit-files.js';
import { annotateDiagnostics } from './annotations.js';
import type { Checkout } from './checkout.js';
import type { Job } from './job.js';
import { annotate, info } from './log.js';

export interface Plan {
  workflow: Workflow;
  inputs: Record<string, string>;
}

async function readWorkflow(job: Job, checkout: Checkout): Promise<Workflow> {
  const { workflow: name, gate, agent, setup, guardTests } = job.inputs;
  const branch = gate === undefined ? job.trigger.trustedBranch : undefined;
  if (branch !== undefined)
    info(`The workflow is read from ${branch}, so that the code under repair cannot change its own gate.`);
  const files =
    branch === undefined
      ? undefined
      : filesOfCommit(checkout.git, await checkout.fetch(`refs/heads/${branch}`), checkout.top);
  try {
    const choice = gate === undefined ? { name, agent } : { adHoc: { gate, agent, setup } };
    const { workflow, warnings } = await resolveWorkflow({ ...choice, cwd: job.directory, guardTests, files });
    annotateDiagnostics(job, checkout.top, warnings);
    return workflow;
  } catch (error) {
    if (error instanceof WorkflowError) annotateDiagnostics(job, checkout.top, error.diagnostics);
    if (branch === undefined || !(error instanceof UsageError)) throw error;
    throw new UsageError(`${error.message}\nThe workflow was looked for on ${branch}, and not on this branch.`);
  }
}

/** An issue must reach the agent, also where the workflow has no place for a task. */
function withTask(workflow: Workflow): Workflow {
  // With no file, `precheck` was nobody's choice, and it would end the run before the agent had read the issue.
  const steps = workflow.steps.map((step) => ({
    ...step,
    precheck: step.precheck && workflow.source.file !== undefined,
  }));
  if ('task' in workflow.inputs) return { ...workflow, steps };
  const told = (step: Step): Step => ({
    ...step,
    prompt: [...step.prompt, '\n\nThe task:\n\n', { kind: 'input', name: 'task' }],
  });
  return { ...workflow, inputs: { ...workflow.inputs, task: { required: true } }, steps: steps.map(told) };
}

/** The run starts from a commit, whatever earlier steps left in the checkout. */
async function startingAt(workflow: Workflow, checkout: Checkout, head: string | undefined): Promise<Workflow> {
  const baseRef = head ?? workflow.workspace.baseRef ?? 'HEAD';
  if (workflow.workspace.mode === 'in-place') {
    if (await checkout.isClean()) {
      if (head !== undefined && head !== (await checkout.commitOf('HEAD')))
        await checkout.git.text(['checkout', '--quiet', '--detach', head]);
      return workflow;
    }
    annotate(
      'notice',
      'Earlier steps left changes in the checkout, so this run works in a fresh one and not in place.',
    );
  }
  return { ...workflow, workspace: { ...workflow.workspace, mode: 'isolated', baseRef } };
}

export async function plan(job: Job, checkout: Checkout): Promise<Plan> {
  const { task, head } = job.trigger;
  const read = await readWorkflow(job, checkout);
  const workflow = task === undefined ? read : withTask(read);
  const inputs = resolveInputs(workflow, { ...(task !== undefined && { task }), ...job.inputs.inputs });
  return { workflow: await startingAt(workflow, checkout, head), inputs };
}
