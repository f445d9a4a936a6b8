/** Settles what to run, and on which commit. */
import { UsageError } from '../errors.js';
import { Mirror } from '../github/mirror.js';
import { checkedBase } from '../github/vetting.js';
import { resolveWorkflow } from '../run/resolve.js';
import { WorkflowError } from '../workflow/diagnostics.js';
import { resolveInputs } from '../workflow/inputs.js';
import type { Step, Workflow } from '../workflow/model.js';
import { filesOfCommit } from '../workspace/commit-files.js';
import { annotateDiagnostics } from './annotations.js';
import type { Checkout } from './checkout.js';
import { onBranchOf, type Job } from './job.js';
import { annotate, info } from './log.js';

export interface Plan {
  /** With the branch that the fix is meant for. */
  job: Job;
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
    if (baseRef !== 'HEAD' && (await checkout.matchesHead()))
      await checkout.git.text(['checkout', '--quiet', '--detach', baseRef]);
    if (await checkout.matchesHead()) return workflow;
    annotate(
      'notice',
      "The checkout's files differ from its commit, so this run works in a fresh checkout and not in place.",
    );
  }
  return { ...workflow, workspace: { ...workflow.workspace, mode: 'isolated', baseRef } };
}

/** An earlier step may have committed, or checked out what no branch has. That must show before any spend. */
async function checkPublishable({ inputs, trigger, repository, env }: Job, start: string | undefined): Promise<void> {
  if (inputs.publish === 'none' || trigger.head !== undefined || start === undefined) return;
  if (start === env.GITHUB_SHA && trigger.branch !== undefined) return;
  await Mirror.use(repository, env, (mirror) => checkedBase(mirror, trigger.branch, start));
}

export async function plan(asked: Job, checkout: Checkout): Promise<Plan> {
  if (asked.inputs.inputsFault !== undefined) throw new UsageError(asked.inputs.inputsFault);
  const { task, head } = asked.trigger;
  const read = await readWorkflow(asked, checkout);
  const workflow = task === undefined ? read : withTask(read);
  const inputs = resolveInputs(workflow, { ...(task !== undefined && { task }), ...asked.inputs.inputs });
  const start = head === undefined ? (workflow.workspace.baseRef ?? 'HEAD') : await checkout.fetch(head);
  const job = await onBranchOf(asked, start);
  await checkPublishable(job, await checkout.commitOf(start));
  return { job, workflow: await startingAt(workflow, checkout, start), inputs };
}
