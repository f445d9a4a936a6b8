import { costKnowledge, needsSandbox } from '../agents/capabilities.js';
import { missingAgent } from '../agents/probe.js';
import type { LoopContext } from '../engine/context.js';
import { RunEnded, type Ending } from '../engine/endings.js';
import { UsageError } from '../errors.js';
import type { Workflow } from '../workflow/model.js';
import { agentsOf } from './workbench.js';

/** For a machine with no sandbox. */
export function refuseConstraintsThatNeedOne({ steps }: Workflow): void {
  for (const { id, agents, constraints } of steps) {
    const agent = agents.find((candidate) => needsSandbox(candidate, constraints));
    if (!agent) continue;
    throw new UsageError(
      `Step "${id}" has "network: false", and only a sandbox can hold the agent "${agent.name}" to that. ` +
        'Install bubblewrap and leave "sandbox" on, or remove the constraint.',
    );
  }
}

/** The ending for a workflow with a step none of whose agents could start. */
export function absentAgent({ steps, directory }: Workflow, env: NodeJS.ProcessEnv): Ending | undefined {
  for (const { agents } of steps) {
    // A program in the repository may exist only in the checkout: at base_ref, or once the setup has built it.
    const problems = agents.map((agent) =>
      agent.kind === 'command' && /^[^/].*\//.test(agent.command) ? undefined : missingAgent(agent, env, directory),
    );
    if (problems[0] && problems.every(Boolean)) return { status: 'failed:agent', ...problems[0] };
  }
  return undefined;
}

/** Ends the run at once if it is sure to need an agent that is absent, and says whose cost cannot be counted. */
export async function checkAgents({ workflow, absentAgent: absent, emit }: LoopContext): Promise<void> {
  if (absent) {
    if (!workflow.flaky && !workflow.steps[0]?.precheck) throw new RunEnded(absent);
    emit({
      type: 'notice',
      level: 'warning',
      text: `${absent.reason} The run goes on for as long as it needs no agent.`,
    });
  }
  for (const text of await Promise.all(agentsOf(workflow).map(costKnowledge))) {
    if (text !== undefined) emit({ type: 'notice', level: 'info', text });
  }
}
