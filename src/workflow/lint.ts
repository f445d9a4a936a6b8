import { isAbsolute, normalize } from 'node:path';
import { suggest, type KeyPath, type Problem } from './diagnostics.js';
import { inputVariable } from './inputs.js';
import { lintRoutes } from './lint-routes.js';
import { BUILT_IN_AGENTS, type Agent, type Constraints } from './model.js';
import { agentNamed, agentNamesOf, builtIn, constraintsOf, idOf } from './normalise.js';
import type { AgentFile, StepFile, WorkflowFile } from './schema.js';
import { scanTemplate } from './template.js';

/** Says why the agent cannot be held to these constraints, once for each. */
export type Unenforceable = (agent: Agent, constraints: Constraints) => string[];

const error = (path: KeyPath, message: string): Problem => ({ severity: 'error', path, message });
const leavesCheckout = (path: string): boolean => isAbsolute(path) || normalize(path).split('/')[0] === '..';

function* lintAgent(name: string, agent: AgentFile): Generator<Problem> {
  const isCommand = agent.command !== undefined;
  if (!isCommand && agent.use === undefined && !builtIn(name)) {
    yield error(['agents', name], `Agent "${name}" names no program. Add "use" for a built-in agent, or "command".`);
  }
  for (const key of isCommand ? (['use', 'model', 'price'] as const) : (['prompt'] as const)) {
    if (agent[key] === undefined) continue;
    const kind = isCommand ? 'a built-in agent, and this one has "command"' : 'an agent with "command"';
    yield error(['agents', name, key], `"${key}" is for ${kind}. Remove it.`);
  }
}

function* lintAgentUse(
  file: WorkflowFile,
  step: StepFile,
  index: number,
  unenforceable: Unenforceable,
): Generator<Problem> {
  const path = step.agent === undefined ? ['defaults', 'agent'] : ['steps', index, 'agent'];
  for (const name of agentNamesOf(file, step)) {
    const agent = agentNamed(file, name);
    if (agent) {
      const where = step.constraints ? ['steps', index, 'constraints'] : ['defaults', 'constraints'];
      for (const message of unenforceable(agent, constraintsOf(file, step))) yield error(where, message);
    } else if (!Object.hasOwn(file.agents, name)) {
      yield error(path, `Unknown agent "${name}". ${suggest(name, [...Object.keys(file.agents), ...BUILT_IN_AGENTS])}`);
    }
  }
  if (typeof step.agent === 'object' && 'race' in step.agent && file.workspace.mode === 'in-place') {
    yield error(path, 'A race needs a checkout for each agent. Remove "workspace.mode: in-place", or use a ladder.');
  }
}

function* lintPrompt(file: WorkflowFile, step: StepFile, index: number): Generator<Problem> {
  const path = ['steps', index, step.prompt_file === undefined ? 'prompt' : 'prompt_file'];
  if (step.prompt === undefined && !step.gate && !('task' in file.inputs)) {
    yield error(['steps', index], 'This step has neither a prompt nor a gate. Add "prompt" or "gate".');
  }
  const ids = file.steps.map(idOf);
  const inputs = Object.keys(file.inputs);
  for (const part of scanTemplate(step.prompt ?? '')) {
    if (typeof part === 'string') continue;
    const { variable, name, source } = part;
    const here = (message: string): Problem => ({ ...error(path, message), quote: source });
    if (!variable) {
      const valid = ['inputs.<name>', 'gate.output', 'steps.<id>.gate.output', 'iteration', 'workspace.path'];
      yield here(`Unknown template variable "${name}". ${suggest(name, valid)}`);
    } else if (variable.kind === 'input' && !inputs.includes(variable.name)) {
      yield here(`Input "${variable.name}" is not declared. ${suggest(variable.name, inputs)} Add it under "inputs".`);
    } else if (variable.kind === 'gate-output' && variable.step !== undefined && !ids.includes(variable.step)) {
      yield here(`"${name}" names no step. ${suggest(variable.step, ids)}`);
    }
  }
}

function* lintCommand(path: KeyPath, command = ''): Generator<Problem> {
  for (const part of scanTemplate(command)) {
    if (typeof part === 'string' || !part.variable) continue;
    const advice =
      part.variable.kind === 'input'
        ? `Read this input as "$${inputVariable(part.variable.name)}".`
        : `"${part.name}" works only in a prompt.`;
    const message = `Commands are not templated. ${advice}`;
    yield { severity: 'warning', path, quote: part.source, message };
  }
}

function* lintWorkspace({ workspace, services, flaky, steps }: WorkflowFile): Generator<Problem> {
  if (workspace.mode === 'in-place' && workspace.base_ref !== undefined && workspace.base_ref !== 'HEAD') {
    yield error(['workspace', 'base_ref'], 'An in-place run works on the files as they are. Remove "base_ref".');
  }
  for (const [index, cache] of workspace.caches.entries()) {
    if (isAbsolute(cache))
      yield error(['workspace', 'caches', index], 'A cache is a folder in the checkout. Give a relative path.');
  }
  for (const [index, { name, work_dir: folder }] of services.entries()) {
    if (services.findIndex((other) => other.name === name) < index) {
      yield error(['services', index, 'name'], `Two services are called "${name}". Rename one.`);
    }
    if (workspace.mode === 'isolated' && isAbsolute(folder)) {
      yield error(['services', index, 'work_dir'], "Services run from the gate's own checkout. Give a relative path.");
    }
  }
  for (const [index, { gate }] of steps.entries()) {
    if (gate?.report !== undefined && leavesCheckout(gate.report)) {
      yield error(['steps', index, 'gate', 'report'], "Give a path inside the gate's folder, such as reports/*.xml.");
    }
  }
  if (flaky && (steps.length > 1 || !steps[0]?.gate || workspace.mode === 'in-place')) {
    yield error(['flaky'], 'A flaky-test repair needs exactly one step, with a gate, in an isolated workspace.');
  }
}

/** What the schema cannot see: the ways in which keys refer to each other. */
export function* lint(file: WorkflowFile, unenforceable: Unenforceable): Generator<Problem> {
  for (const [name, input] of Object.entries(file.inputs)) {
    if (input.required && input.default !== undefined) {
      yield error(['inputs', name, 'default'], `Input "${name}" is required and has a default. Remove one of the two.`);
    }
  }
  for (const [name, agent] of Object.entries(file.agents)) yield* lintAgent(name, agent);
  for (const [index, step] of file.steps.entries()) {
    yield* lintAgentUse(file, step, index, unenforceable);
    yield* lintPrompt(file, step, index);
    for (const key of ['run', 'focus'] as const) yield* lintCommand(['steps', index, 'gate', key], step.gate?.[key]);
  }
  yield* lintCommand(['setup'], file.setup);
  for (const [index, service] of file.services.entries()) {
    for (const key of ['start', 'stop', 'restart'] as const) yield* lintCommand(['services', index, key], service[key]);
  }
  yield* lintWorkspace(file);
  yield* lintRoutes(file.steps);
}
