import { stringify } from 'yaml';
import { SCHEMA_URL } from '../workflow/json-schema.js';
import type { Toolchain } from './project-files.js';

/** A value on one line, quoted where YAML needs it. */
export function scalar(value: string): string {
  return stringify(value, {
    lineWidth: 0,
    blockQuote: false,
    defaultStringType: value.includes('\n') ? 'QUOTE_DOUBLE' : 'PLAIN',
    doubleQuotedAsJSON: true,
  }).trimEnd();
}

function head({ setup }: Toolchain, agent: string): string {
  return `# yaml-language-server: $schema=${SCHEMA_URL}
version: 1
defaults:
  agent: ${agent}
${setup === undefined ? '' : `# Prepares each fresh checkout.\nsetup: ${scalar(setup)}\n`}`;
}

function gateOf({ gate, report }: Toolchain): string {
  return `    gate:
      # Only this command, run by the engine on a clean checkout, says green.
      run: ${scalar(gate)}
${report === undefined ? '' : `      report: ${scalar(report)}\n`}`;
}

export function fixTestsText(toolchain: Toolchain, agent: string): string {
  return `${head(toolchain, agent)}inputs:
  task: { description: More for the agent to know }
budget: { max_usd: 5, timeout_minutes: 30 }
# Each call starts fresh, so show it the changes so far.
context: { max_diff_lines: 200 }
steps:
  # With no "prompt", the agent gets the task, the rules and the last failure.
  - id: fix
    # Gate first: a green project costs nothing.
    precheck: true
${gateOf(toolchain)}    max_iterations: 5
`;
}

export function flakyText(toolchain: Toolchain, agent: string): string {
  return `${head(toolchain, agent)}budget: { max_usd: 5, timeout_minutes: 120 }
# Run the gate this often, then repair the worst flaky test and prove the repair.
flaky: { runs: 30, confidence: 0.99, max_tests: 1 }
steps:
  - id: repair
${gateOf(toolchain)}`;
}
