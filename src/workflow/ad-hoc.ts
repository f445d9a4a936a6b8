import { stringify } from 'yaml';
import { UsageError } from '../errors.js';
import { suggest } from './diagnostics.js';
import { BUILT_IN_AGENTS } from './model.js';
import { builtIn } from './normalise.js';

export interface AdHoc {
  gate: string;
  /** A built-in agent, or the path of a program. */
  agent?: string;
  setup?: string;
}

/** The workflow file that the form with no file stands for. */
export function adHocText({ gate, agent = 'claude-code', setup }: AdHoc): string {
  if (gate.trim() === '')
    throw new UsageError('The gate is empty. Give the command that must pass, such as "npm test".');
  const isProgram = agent.includes('/');
  if (!isProgram && !builtIn(agent)) {
    throw new UsageError(
      `Unknown agent "${agent}". ${suggest(agent, BUILT_IN_AGENTS)} A program goes by its path, such as ./agent.sh.`,
    );
  }
  return stringify({
    version: 1,
    inputs: { task: { description: 'More for the agent to know' } },
    agents: isProgram ? { program: { command: agent } } : undefined,
    setup,
    context: { max_diff_lines: 200 },
    steps: [
      { id: 'fix', agent: isProgram ? 'program' : agent, precheck: true, gate: { run: gate }, max_iterations: 5 },
    ],
  });
}
