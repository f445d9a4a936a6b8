import { costKnowledge, needsSandbox } from '../agents/capabilities.js';
import { missingAgent } from '../agents/probe.js';
import { RunEnded } from '../engine/endings.js';
import type { Emit } from '../engine/events.js';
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

/** Ends the run if a step has no agent that could start, and says whose cost cannot be counted. */
export async function checkAgents(workflow: Workflow, env: NodeJS.ProcessEnv, emit: Emit): Promise<void> {
  for (const { agents } of workflow.steps) {
    // A program in the repository may exist only in the checkout: at base_ref, or once the setup has built it.
    const problems = agents.map((agent) =>
      agent.kind === 'command' && /^[^/].*\//.test(agent.command)
        ? undefined
        : missingAgent(agent, env, workflow.directory),
    );
    if (problems[0] && problems.every(Boolean)) throw new RunEnded({ status: 'failed:agent', ...problems[0] });
  }
  for (const text of await Promise.all(agentsOf(workflow).map(costKnowledge))) {
    if (text !== undefined) emit({ type: 'notice', level: 'info', text });
  }
}
