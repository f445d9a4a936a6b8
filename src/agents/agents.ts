import type { AgentCall, Agents } from '../engine/ports.js';
import type { AgentResult } from '../engine/records.js';
import type { ProcessContext } from '../process/context.js';
import { pickEnvironment, type Environment } from '../process/environment.js';
import { PROXY_VARIABLES } from '../workflow/allowlist.js';
import type { Agent } from '../workflow/model.js';
import { callCommand } from './command-call.js';
import type { CallSite } from './call-site.js';
import { callVendor } from './vendor-call.js';
import { MAX_ARGUMENT_BYTES, TASK_HEADING } from './vendor.js';
import { vendorOf, VENDORS } from './vendors.js';

export interface AgentsOptions {
  processes: ProcessContext;
  /** The engine's own environment, from which each agent gets its keys. */
  source: NodeJS.ProcessEnv;
  /** The allow-listed variables, with no agent's key among them. */
  environmentFor(cwd: string): Environment;
  /** The top of the checkout that holds `cwd`. */
  checkoutOf(cwd: string): string;
  /** The workflow's folder in the user's checkout. */
  directory: string;
  onNotice(text: string): void;
}

function vendorVariables(agent: Agent, source: NodeJS.ProcessEnv): string[] {
  const vendor = vendorOf(agent);
  if (!vendor) return [];
  const model = agent.kind === 'vendor' ? agent.model : undefined;
  const keys = model && vendor.keysFor ? vendor.keysFor(model) : vendor.keys;
  // It needs the proxy to reach its model, whatever the workflow's allowlist says.
  return [...keys, ...vendor.variables, ...(vendor.providerVariables?.(source, model) ?? []), ...PROXY_VARIABLES];
}

function ownVariables(agent: Agent, source: NodeJS.ProcessEnv): Environment {
  const names = vendorVariables(agent, source);
  // Actions turns a secret that is not set into an empty value, which a CLI would prefer to a working login.
  const known = Object.entries(pickEnvironment(source, names)).filter(([, value]) => value !== '');
  return { ...Object.fromEntries(known), ...pickEnvironment(source, agent.env) };
}

export function createAgents(options: AgentsOptions): Agents {
  const noticed = new Set<string>();
  const siteOf = ({ agent, cwd }: AgentCall): CallSite => ({
    processes: options.processes,
    env: { ...ownVariables(agent, options.source), ...options.environmentFor(cwd) },
    checkout: options.checkoutOf(cwd),
    directory: options.directory,
    notice(text) {
      if (!noticed.has(text)) options.onNotice(text);
      noticed.add(text);
    },
  });
  return {
    promptLimit(agent): number | undefined {
      if (agent.kind === 'vendor') return VENDORS[agent.use].promptLimit;
      return agent.prompt === 'argument' ? MAX_ARGUMENT_BYTES - TASK_HEADING.length : undefined;
    },
    call(call): Promise<AgentResult> {
      const { agent } = call;
      return agent.kind === 'vendor' ? callVendor(agent, call, siteOf(call)) : callCommand(agent, call, siteOf(call));
    },
  };
}
