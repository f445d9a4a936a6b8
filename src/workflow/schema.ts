import parseDuration from 'parse-duration';
import * as z from 'zod';
import { BUILT_IN_AGENTS } from './model.js';

/** Timers overflow at 24.8 days. */
const MAX_DAYS = 20;
const DURATION_REMEDY = 'Write a duration with a unit, such as 500ms, 90s, 10m or 1h30m.';

function isRegex(source: string): boolean {
  try {
    return new RegExp(source) instanceof RegExp;
  } catch {
    return false;
  }
}

const named = (pattern: RegExp, remedy: string): z.ZodString => z.string().regex(pattern, remedy);

/** A number or a boolean here is read as the text that was typed. */
export const text = z.string().meta({ type: ['string', 'number', 'boolean'] });
export const filled = z.string().regex(/\S/, 'This is empty. Give it a value or remove it.');
export const count = z.int().min(1);
const identifier = named(/^\w[\w-]*$/, 'Use only letters, digits, "-" and "_".');
const variableName = named(/^[^=\s]+$/, 'Give the name of a variable, with no value.');

export const durationMs = named(/^(\d+(\.\d+)? ?(ms|s|m|h) ?)+$/, DURATION_REMEDY)
  .transform((value) => parseDuration(value) ?? 0)
  .refine((ms) => ms > 0 && ms <= MAX_DAYS * 86_400_000, `A duration must be above zero and at most ${MAX_DAYS} days.`);

const constraints = z
  .strictObject({
    max_turns: count.optional().describe('The most model turns in one call.'),
    allowed_tools: z.array(filled).optional().describe("The only tools that the agent may use, by its CLI's names."),
    network: z.boolean().optional().describe("false keeps the agent's commands off the network."),
  })
  .describe('Limits on each agent call. One that the agent cannot enforce is an error.');

const price = z.number().min(0);

const agent = z.strictObject({
  use: z.enum(BUILT_IN_AGENTS).optional().describe('The built-in agent that this one configures.'),
  model: filled.optional().describe("The model, by its CLI's name for it."),
  price: z
    .strictObject({ input: price, cached: price.optional(), output: price })
    .optional()
    .describe('USD per million tokens.'),
  command: filled.optional().describe('Any program, in place of a built-in agent.'),
  prompt: z.enum(['argument', 'stdin']).optional().describe('How a command gets its prompt.'),
  args: z.array(text).default([]).describe('Further arguments.'),
  env: z.array(variableName).default([]).describe('Variables that this agent alone receives.'),
  timeout: durationMs.optional().describe('The time limit of one call.'),
});

export const services = z
  .array(
    z.strictObject({
      name: filled,
      start: filled.describe('Starts the service. It may return at once or stay in the foreground.'),
      stop: filled.optional().describe('Stops it. Whatever is left is then ended by signal.'),
      restart: filled.optional().describe('Restarts it on new code. Without this it is stopped and started.'),
      work_dir: filled.default('.').describe('Where its commands run.'),
      env: z.record(variableName, text).default({}).describe('Variables for its commands.'),
      liveness: z
        .strictObject({
          url: z.url({ protocol: /^https?$/, error: 'Write a URL such as http://localhost:8080/health.' }),
          timeout: durationMs.prefault('30s'),
          interval: durationMs.prefault('1s'),
        })
        .optional()
        .describe('A URL that answers once the service is up.'),
    }),
  )
  .default([])
  .describe('Programs that the gate needs, started in order and restarted after each agent turn.');

const gate = z.strictObject({
  run: filled.describe('The command, run by bash on a clean checkout.'),
  timeout_seconds: z
    .number()
    .positive()
    .max(MAX_DAYS * 86_400)
    .default(600)
    .describe('A gate that times out has failed.'),
  pass_when: z
    .strictObject({
      exit_code: z.int().min(0).max(255).optional(),
      output_matches: filled
        .refine(isRegex, 'This is not a JavaScript regular expression. Escape any literal ( [ * + or ?.')
        .optional(),
    })
    .optional()
    .describe('All that are given must hold. The default is exit code 0.'),
  report: filled.optional().describe('A glob of the JUnit XML files that the gate writes.'),
  repeat: count.default(1).describe('How many runs must all pass.'),
  focus: filled.default('auto').describe('auto, off or a command: a quick run that can only say red.'),
});

const contenders = z.array(filled).min(1);

const step = z.strictObject({
  id: identifier.optional().describe('The name that goto and templates use.'),
  agent: z
    .union([filled, z.strictObject({ ladder: contenders }), z.strictObject({ race: contenders })], {
      error: 'Write an agent\'s name, "{ ladder: [a, b] }" or "{ race: [a, b] }".',
    })
    .optional()
    .describe('An agent, a ladder of ever stronger agents, or a race.'),
  prompt: filled.optional().describe('What the agent is told. The default asks it to make the gate pass.'),
  prompt_file: filled.optional().describe('A file that holds the prompt.'),
  precheck: z.boolean().default(false).describe('Run the gate first; a pass takes on_pass with no agent call.'),
  constraints: constraints.optional(),
  gate: gate.optional().describe('The check that decides whether the step passed.'),
  on_pass: named(/^(next|success|goto: ?\S+)$/, 'Write next, success or goto:<step id>.').default('next'),
  on_fail: named(/^(retry|fail|goto: ?\S+)$/, 'Write retry, fail or goto:<step id>.').default('retry'),
  max_iterations: count.default(3).describe('The most entries to this step, by retry or by goto.'),
});

export const workflowSchema = z.strictObject({
  version: z.literal([1, '1'], { error: 'Write "version: 1", the only version that this release reads.' }),
  name: filled.optional().describe("Defaults to the file's name."),
  inputs: z
    .record(
      identifier,
      z.strictObject({ required: z.boolean().default(false), default: text.optional(), description: text.optional() }),
    )
    .default({})
    .describe('Values given with --input. Commands read them as UNTILGREEN_INPUT_<NAME>.'),
  defaults: z
    .strictObject({ agent: filled.default('claude-code'), constraints: constraints.optional() })
    .prefault({})
    .describe('What a step uses unless it says otherwise.'),
  agents: z.record(filled, agent).default({}).describe('Agents of your own, and settings for built-in ones.'),
  budget: z
    .strictObject({
      max_usd: z.number().positive().default(10),
      max_iterations_total: count.default(50),
      timeout_minutes: z
        .number()
        .positive()
        .max(MAX_DAYS * 1440)
        .default(60),
    })
    .prefault({})
    .describe('Limits on the whole run.'),
  brake: z
    .strictObject({
      identical_gate_failures: count.default(3),
      identical_diffs: count.default(2),
      empty_diffs: count.default(2),
    })
    .prefault({})
    .describe('When a run that makes no progress is stopped.'),
  workspace: z
    .strictObject({
      mode: z.enum(['isolated', 'in-place']).default('isolated'),
      base_ref: filled.optional().describe('Start from this commit instead of the working tree.'),
      keep: z.boolean().default(false).describe('Leave the checkouts on disk.'),
      caches: z.array(filled).default([]).describe('Folders that last from one gate to the next.'),
    })
    .prefault({}),
  setup: filled.optional().describe('A command that prepares a fresh checkout, such as npm ci.'),
  env_allowlist: z.array(variableName).optional().describe('The variables that agents and commands receive.'),
  sandbox: z.enum(['auto', 'required', 'off']).default('auto'),
  guard: z
    .strictObject({
      tests: z
        .enum(['original', 'editable'])
        .optional()
        .describe('Whether the gate must pass with the original tests.'),
      protect: z.array(filled).default([]).describe('Globs of further files that the agent may not change.'),
      allow: z.array(filled).default([]).describe('Globs of files that the guard leaves alone.'),
    })
    .prefault({}),
  context: z
    .strictObject({
      max_diff_lines: count.optional().describe('Append the changes so far to the prompt, up to this many lines.'),
      max_test_output_lines: count.optional().describe('The most lines in gate.output.'),
    })
    .prefault({}),
  services,
  flaky: z
    .strictObject({
      runs: z.int().min(2).default(30).describe('How often the gate runs to find flaky tests.'),
      confidence: z.number().min(0.5).lt(1).default(0.99).describe('How sure the proof of a fix must be.'),
      max_tests: count.default(1).describe('How many tests one run repairs.'),
    })
    .optional()
    .describe('Makes this workflow a flaky-test repair.'),
  steps: z.array(step).min(1, 'Add at least one step.').max(200),
});

export type WorkflowFile = z.output<typeof workflowSchema>;
export type StepFile = WorkflowFile['steps'][number];
export type AgentFile = WorkflowFile['agents'][string];
