import { stringify } from 'yaml';
import { UsageError } from '../errors.js';

export interface AdHoc {
  gate: string;
  /** A built-in agent, or the path of a program. */
  agent?: string;
  setup?: string;
}

/** The workflow file that the form with no file stands for. */
export function adHocText({ gate, setup }: AdHoc): string {
  if (gate.trim() === '')
    throw new UsageError('The gate is empty. Give the command that must pass, such as "npm test".');
  const file = {
    version: 1,
    inputs: { task: { description: 'More for the agent to know' } },
    setup: setup || undefined,
    context: { max_diff_lines: 200 },
    steps: [{ id: 'fix', precheck: true, gate: { run: gate }, max_iterations: 5 }],
  };
  // A secret that was folded at a space would escape redaction.
  return stringify(file, { lineWidth: 0 });
}
