/** What can be told about an agent without starting it. */
import type { Agent, Constraints, VendorAgent } from '../workflow/model.js';
import { loadPricing } from './tally.js';
import { OFFLINE_TOOLS, toolName } from './tools.js';
import type { Vendor } from './vendor.js';
import { vendorOf, VENDORS } from './vendors.js';

const WIDENS_TOOLS = /^--(tools|available-tools|allowed-?tools|dangerously-skip|permission-mode|mcp-config|agent\b)/i;

function agentsThat(can: (enforces: Vendor['enforces']) => unknown): string {
  const ids = Object.entries(VENDORS).flatMap(([id, vendor]) => (can(vendor.enforces) ? [id] : []));
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(ids);
}

function staysOffline(agent: VendorAgent, { allowedTools }: Constraints): boolean {
  const { network, tools } = VENDORS[agent.use].enforces;
  if (network) return network(agent);
  return tools !== undefined && allowedTools?.every((rule) => OFFLINE_TOOLS.includes(toolName(rule))) === true;
}

/** One message, with its remedy, for each constraint that this agent cannot be held to. */
export function unenforceable(agent: Agent, constraints: Constraints): string[] {
  const { maxTurns, tools, network } = agent.kind === 'vendor' ? VENDORS[agent.use].enforces : {};
  const messages: string[] = [];
  const refuse = (constraint: string, remedy: string): number =>
    messages.push(`The agent "${agent.name}" cannot enforce ${constraint}. ${remedy}`);

  if (constraints.maxTurns !== undefined && !maxTurns)
    refuse('max_turns', `Remove it and give the agent a timeout, or use ${agentsThat((can) => can.maxTurns)}.`);
  if (constraints.allowedTools && !tools)
    refuse('allowed_tools', `Remove it, or use ${agentsThat((can) => can.tools)}.`);
  const widening = agent.args.find((arg) => WIDENS_TOOLS.test(arg));
  if (constraints.allowedTools && tools && widening)
    refuse('allowed_tools', `Remove it, or remove ${widening} from the agent's args.`);
  if (typeof tools === 'object')
    for (const name of constraints.allowedTools?.filter((allowed) => !Object.hasOwn(tools, allowed)) ?? [])
      refuse(`"${name}" in allowed_tools`, `Choose from ${Object.keys(tools).join(', ')}.`);
  if (constraints.network === false && agent.kind === 'vendor' && !staysOffline(agent, constraints)) {
    const offline = tools ? `limit allowed_tools to some of ${OFFLINE_TOOLS.join(', ')}, ` : '';
    refuse(
      'network: false',
      network
        ? 'Remove it, or remove the args that change its sandbox.'
        : `Remove it, ${offline}or use ${agentsThat((can) => can.network)}.`,
    );
  }
  return messages;
}

/** Whether the constraints hold only inside our sandbox. */
export function needsSandbox(agent: Agent, constraints: Constraints): boolean {
  return agent.kind === 'command' && constraints.network === false;
}

/** The names of the agent's credentials, which gates must never get. Secrets among `agent.env` come on top. */
export function keyVariables(agent: Agent): string[] {
  return vendorOf(agent)?.keys ?? [];
}

/** A sentence for the start of a run, if the cost of this agent's calls may stay unknown. */
export async function costKnowledge(agent: Agent): Promise<string | undefined> {
  const limits = 'max_usd cannot stop it; the iteration and time limits still hold';
  if (agent.kind === 'command' || VENDORS[agent.use].reports === 'nothing')
    return `The agent "${agent.name}" does not report its cost, so ${limits}.`;
  if (agent.price || VENDORS[agent.use].reports === 'usd') return undefined;
  if (agent.model === undefined)
    return `The agent "${agent.name}" names no model. If its default model has no known price, ${limits}. Set its model or price to be sure.`;
  if ((await loadPricing())({ model: agent.model, input: 1 }) !== undefined) return undefined;
  return `No price is known for ${agent.model}, so ${limits}. Give the agent "${agent.name}" a price.`;
}
