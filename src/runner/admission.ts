import { dollars } from '../engine/wording.js';
import { codeOf, messageOf, UsageError } from '../errors.js';
import type { Step, Workflow } from '../workflow/model.js';
import { Ledger } from './ledger.js';
import { loadPolicies, type Policy } from './policy.js';
import { takeSlot } from './slots.js';

export interface AdmissionRequest {
  workflow: Workflow;
  env: NodeJS.ProcessEnv;
  runId: string;
  /** Ends a wait for a slot. The run is then admitted, to end as canceled. */
  signal: AbortSignal;
  onNotice: (text: string) => void;
}

export interface Admission {
  /** Tightened by the owner's policy. */
  workflow: Workflow;
  /** Records what this run has spent in all, and returns what all runs have left today; negative once overspent. */
  spend(totalUsd: number): number;
  keepHistoryMs?: number;
  release(): void;
}

/** Applies the machine owner's policy, before anything is spent. */
export async function admitRun({ workflow, env, runId, signal, onNotice }: AdmissionRequest): Promise<Admission> {
  const policies = await loadPolicies(env);
  for (const policy of policies) checkAgents(workflow, policy);
  const days = policies.flatMap((policy) =>
    policy.maxUsdPerDay === undefined
      ? []
      : [{ policy, limit: policy.maxUsdPerDay, ledger: new Ledger(policy.ledger) }],
  );
  const checkDay = (): void => {
    for (const { policy, limit, ledger } of days) {
      ledger.record(runId, 0);
      if (ledger.spentToday() >= limit)
        throw new UsageError(
          `Today's ${dollars(limit)} under ${policy.file} is spent. Run again after 00:00 UTC, or ask the machine's owner to raise max_usd_per_day.`,
        );
    }
  };
  const slots: (() => void)[] = [];
  const release = (): void => slots.splice(0).forEach((giveBack) => giveBack());
  try {
    checkDay();
    for (const { file, ledger: folder, maxConcurrentRuns: limit } of policies) {
      if (limit === undefined) continue;
      const onWait = (): void => onNotice(`Waiting for another run to end: ${file} allows ${limit} at a time.`);
      slots.push(await takeSlot({ folder, limit, runId, timeoutMs: workflow.budget.timeoutMs, signal, onWait }));
      checkDay();
    }
  } catch (error) {
    release();
    if (codeOf(error) === undefined) throw error;
    throw new UsageError(
      `Cannot keep the policy's ledger: ${messageOf(error)}. The machine's owner can name a writable folder as its ledger.`,
    );
  }
  const kept = policies.flatMap((policy) => policy.keepHistoryMs ?? []);
  return {
    workflow: policies.reduce((tightened, policy) => tighten(tightened, policy, onNotice), workflow),
    spend(totalUsd) {
      try {
        for (const { ledger } of days) ledger.record(runId, totalUsd);
        return Math.min(...days.map(({ limit, ledger }) => limit - ledger.spentToday()));
      } catch (error) {
        // Money that cannot be counted is not spent.
        onNotice(`Cannot keep the policy's ledger: ${messageOf(error)}`);
        return -Infinity;
      }
    },
    keepHistoryMs: kept.length > 0 ? Math.min(...kept) : undefined,
    release,
  };
}

/** An agent counts as what it runs, whatever the workflow calls it. */
function checkAgents(workflow: Workflow, { file, allowedAgents }: Policy): void {
  if (allowedAgents === undefined) return;
  for (const step of workflow.steps)
    for (const agent of step.agents) {
      const program = agent.kind === 'vendor' ? agent.use : agent.command;
      const isAllowed = allowedAgents.includes(program) && (agent.kind === 'vendor' || program.startsWith('/'));
      if (!isAllowed)
        throw new UsageError(
          `Step ${step.id} runs ${program}, which ${file} does not allow. Allowed agents: ${allowedAgents.join(', ') || 'none'}.`,
        );
    }
}

/** A low price would otherwise switch the owner's dollar limits off. */
function withPricesAsFloors(step: Step): Step {
  const agents = step.agents.map((agent) =>
    agent.kind === 'vendor' && agent.price ? { ...agent, priceIsFloor: true } : agent,
  );
  return { ...step, agents };
}

function tighten(workflow: Workflow, policy: Policy, onNotice: (text: string) => void): Workflow {
  const maxUsd = Math.min(workflow.budget.maxUsd, policy.maxUsdPerRun ?? Infinity);
  if (maxUsd < workflow.budget.maxUsd) onNotice(`${policy.file} lowers this run's budget to ${dollars(maxUsd)}.`);
  const limitsDollars = policy.maxUsdPerRun !== undefined || policy.maxUsdPerDay !== undefined;
  return {
    ...workflow,
    steps: limitsDollars ? workflow.steps.map(withPricesAsFloors) : workflow.steps,
    budget: { ...workflow.budget, maxUsd },
    sandbox: policy.sandboxRequired ? 'required' : workflow.sandbox,
  };
}
