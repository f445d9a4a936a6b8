import { DEFAULT_ALLOWLIST } from './allowlist.js';
import { defaultPrompt } from './default-prompt.js';
import { BUILT_IN_AGENTS } from './model.js';
import type { Agent, BuiltInAgent, Constraints, Gate, GuardPolicy, Route, Service, Step, Workflow } from './model.js';
import type { StepFile, WorkflowFile } from './schema.js';
import { parseTemplate } from './template.js';

export type Origin = Pick<Workflow, 'name' | 'directory' | 'source' | 'ownFiles'>;

export function idOf(step: StepFile, index: number): string {
  return step.id ?? `step-${index + 1}`;
}

export function agentNamesOf(file: WorkflowFile, { agent = file.defaults.agent }: StepFile): string[] {
  if (typeof agent === 'string') return [agent];
  return 'race' in agent ? agent.race : agent.ladder;
}

export function builtIn(name: string): BuiltInAgent | undefined {
  return BUILT_IN_AGENTS.find((id) => id === name);
}

/** Undefined for a name that is neither declared nor built in. */
export function agentNamed(file: WorkflowFile, name: string): Agent | undefined {
  const declared = Object.hasOwn(file.agents, name) ? file.agents[name] : undefined;
  const base = { name, args: declared?.args ?? [], env: declared?.env ?? [], timeoutMs: declared?.timeout };
  if (declared?.command !== undefined) {
    return { ...base, kind: 'command', command: declared.command, prompt: declared.prompt ?? 'argument' };
  }
  const use = declared?.use ?? builtIn(name);
  return use && { ...base, kind: 'vendor', use, model: declared?.model, price: declared?.price };
}

export function constraintsOf(file: WorkflowFile, step: StepFile): Constraints {
  const merged = { ...file.defaults.constraints, ...step.constraints };
  return { maxTurns: merged.max_turns, allowedTools: merged.allowed_tools, network: merged.network };
}

export function routeOf(text: string): Route {
  return text.startsWith('goto:') ? { to: 'step', id: text.slice(5).trim() } : ({ to: text } as Route);
}

function gateOf(gate: NonNullable<StepFile['gate']>): Gate {
  const { exit_code: exitCode, output_matches: outputMatches } = gate.pass_when ?? {};
  return {
    run: gate.run,
    timeoutMs: gate.timeout_seconds * 1000,
    passWhen: outputMatches === undefined ? { exitCode: exitCode ?? 0 } : { exitCode, outputMatches },
    report: gate.report,
    repeat: gate.repeat,
    focus: gate.focus === 'false' ? 'off' : gate.focus,
  };
}

function stepOf(file: WorkflowFile, guard: GuardPolicy, step: StepFile, index: number): Step {
  const task = 'task' in file.inputs ? parseTemplate('{{ inputs.task }}') : [];
  return {
    id: idOf(step, index),
    strategy: typeof step.agent === 'object' && 'race' in step.agent ? 'race' : 'ladder',
    agents: agentNamesOf(file, step).flatMap((name) => agentNamed(file, name) ?? []),
    prompt:
      step.prompt === undefined
        ? defaultPrompt({ task, command: step.gate?.run, tests: guard.tests })
        : parseTemplate(step.prompt),
    precheck: step.precheck,
    constraints: constraintsOf(file, step),
    gate: step.gate && gateOf(step.gate),
    onPass: routeOf(step.on_pass),
    onFail: routeOf(step.on_fail),
    maxIterations: step.max_iterations,
  };
}

function serviceOf({ work_dir: workDir, liveness, ...rest }: WorkflowFile['services'][number]): Service {
  return {
    ...rest,
    workDir,
    liveness: liveness && { url: liveness.url, timeoutMs: liveness.timeout, intervalMs: liveness.interval },
  };
}

/** Turns a file that passed lint, with its prompt files read in, into the model. */
export function normalise(file: WorkflowFile, origin: Origin): Workflow {
  const guard: GuardPolicy = { ...file.guard, tests: file.guard.tests ?? (file.flaky ? 'editable' : 'original') };
  const { budget, brake, context, flaky } = file;
  const { base_ref: baseRef, ...workspace } = file.workspace;
  return {
    ...origin,
    name: file.name ?? origin.name,
    inputs: file.inputs,
    budget: {
      maxUsd: budget.max_usd,
      maxIterations: budget.max_iterations_total,
      timeoutMs: budget.timeout_minutes * 60_000,
    },
    brake: {
      identicalGateFailures: brake.identical_gate_failures,
      identicalDiffs: brake.identical_diffs,
      emptyDiffs: brake.empty_diffs,
    },
    workspace: { ...workspace, baseRef },
    setup: file.setup,
    environment: file.env_allowlist ?? DEFAULT_ALLOWLIST,
    sandbox: file.sandbox,
    guard,
    context: { maxDiffLines: context.max_diff_lines, maxTestOutputLines: context.max_test_output_lines },
    services: file.services.map(serviceOf),
    flaky: flaky && { runs: flaky.runs, confidence: flaky.confidence, maxTests: flaky.max_tests },
    steps: file.steps.map((step, index) => stepOf(file, guard, step, index)),
  };
}
