import * as z from 'zod';
import { defaultPrompt } from './default-prompt.js';
import type { Workflow } from './model.js';
import { normalise, type Origin } from './normalise.js';
import { count, durationMs, filled, services, text, workflowSchema, type WorkflowFile } from './schema.js';

export const veritySchema = z.strictObject({
  agent: z.strictObject({ command: filled, args: z.array(text).default([]), timeout: durationMs.prefault('10m') }),
  max_iterations: count.default(10),
  prompt_file: filled,
  test_command: filled,
  context: z
    .strictObject({ max_diff_lines: count.default(200), max_test_output_lines: count.default(100) })
    .prefault({}),
  services,
});

export type VerityFile = z.output<typeof veritySchema>;

const TEST_TIMEOUT_MINUTES = 30;
const MAX_RUN_MINUTES = 20 * 1440;

/** The workflow file that says the same. */
export function asWorkflowFile(verity: VerityFile): WorkflowFile {
  const iterationMinutes = verity.agent.timeout / 60_000 + 2 * TEST_TIMEOUT_MINUTES;
  const file = workflowSchema.parse({
    version: 1,
    // The format has no budget, so its own limits must be the ones that end the run.
    budget: {
      max_iterations_total: verity.max_iterations,
      timeout_minutes: Math.min(MAX_RUN_MINUTES, (verity.max_iterations + 1) * iterationMinutes),
    },
    workspace: { mode: 'in-place' },
    // Its commands expect the whole machine, and it has no key that could turn a sandbox off.
    sandbox: 'off',
    context: verity.context,
    steps: [
      {
        id: 'fix',
        agent: 'agent',
        precheck: true,
        gate: { run: verity.test_command, timeout_seconds: TEST_TIMEOUT_MINUTES * 60 },
        max_iterations: verity.max_iterations,
      },
    ],
  });
  return { ...file, agents: { agent: { ...verity.agent, env: [] } }, services: verity.services };
}

/** `task` is the prompt file's text, which is not a template. */
export function normaliseVerity(file: WorkflowFile, task: string, origin: Origin): Workflow {
  const workflow = normalise(file, origin);
  return {
    ...workflow,
    environment: 'inherit',
    steps: workflow.steps.map((step) => ({
      ...step,
      prompt: defaultPrompt({ task: [task], command: step.gate?.run, tests: workflow.guard.tests }),
    })),
  };
}
