import { basename, dirname, extname, relative, resolve } from 'node:path';
import { UsageError } from '../errors.js';
import { suggest, type Diagnostic, type KeyPath } from './diagnostics.js';
import { readText, type FileSource } from './files.js';
import { lint, type Unenforceable } from './lint.js';
import { BUILT_IN_AGENTS, type GuardPolicy, type Workflow } from './model.js';
import { agentNamed, normalise, type Origin } from './normalise.js';
import { workflowSchema, type WorkflowFile } from './schema.js';
import { validate } from './validate.js';
import { asWorkflowFile, normaliseVerity, veritySchema } from './verity.js';
import { YamlFile } from './yaml-file.js';

export interface LoadRequest {
  text: string;
  /** Absolute; absent for the form with no file. */
  path?: string;
  /** Messages name the file relative to this. Commands run here, unless the file's place says otherwise. */
  cwd: string;
  files: FileSource;
  unenforceable: Unenforceable;
  /** Takes the place of the file's `guard.tests`. */
  guardTests?: GuardPolicy['tests'];
  /** Takes the place of every step's agent. */
  agent?: string;
}

export interface Loaded {
  workflow: Workflow;
  warnings: Diagnostic[];
}

export const WORKFLOW_FOLDER = '.untilgreen';

export function workflowNameOf(path: string): string {
  return basename(path, extname(path));
}

function isVerity(yaml: YamlFile, path = ''): boolean {
  const keys = Object.keys(yaml.data ?? {});
  return !keys.includes('steps') && (keys.includes('test_command') || workflowNameOf(path) === 'verity');
}

function override(file: WorkflowFile, { guardTests, agent }: LoadRequest): void {
  file.guard.tests = guardTests ?? file.guard.tests;
  if (agent === undefined) return;
  const name = basename(agent);
  if (name !== agent) file.agents[name] = { command: agent, args: [], env: [] };
  if (!agentNamed(file, name)) {
    const known = [...Object.keys(file.agents), ...BUILT_IN_AGENTS];
    throw new UsageError(
      `Unknown agent "${agent}". ${suggest(agent, known)} A program goes by its path, such as ./agent.sh.`,
    );
  }
  for (const step of file.steps) step.agent = name;
}

export async function loadWorkflow(request: LoadRequest): Promise<Loaded> {
  const { text, path, cwd, files } = request;
  const yaml = new YamlFile(path === undefined ? '(options)' : relative(cwd, path), text);
  const folder = path === undefined ? cwd : dirname(path);
  const verity = isVerity(yaml, path) ? validate(yaml, veritySchema) : undefined;
  const directory = basename(folder) === WORKFLOW_FOLDER ? dirname(folder) : verity ? folder : cwd;
  const origin: Origin = {
    name: path === undefined ? 'gate' : workflowNameOf(path),
    directory,
    source: { file: path && relative(directory, path), text },
    ownFiles: path === undefined ? [] : [relative(directory, path)],
  };

  async function readPrompt(name: string, key: KeyPath): Promise<string> {
    for (const candidate of [resolve(folder, name), resolve(directory, name)]) {
      const prompt = await readText(files, candidate);
      if (prompt === undefined) continue;
      origin.ownFiles.push(relative(directory, candidate));
      return prompt;
    }
    yaml.report([
      {
        severity: 'error',
        path: key,
        message: `There is no file "${name}" in ${folder}. Create it, or correct the path.`,
      },
    ]);
    return '';
  }

  const file = verity ? asWorkflowFile(verity) : validate(yaml, workflowSchema);
  override(file, request);
  for (const [index, step] of file.steps.entries()) {
    if (step.prompt_file === undefined) continue;
    const key = ['steps', index, 'prompt_file'];
    if (step.prompt !== undefined) {
      yaml.report([
        { severity: 'error', path: key, message: 'This step has "prompt" and "prompt_file". Remove one of the two.' },
      ]);
    }
    step.prompt = await readPrompt(step.prompt_file, key);
  }
  const warnings = yaml.report([...lint(file, request.unenforceable)]);
  if (!verity) return { workflow: normalise(file, origin), warnings };
  return { workflow: normaliseVerity(file, await readPrompt(verity.prompt_file, ['prompt_file']), origin), warnings };
}
