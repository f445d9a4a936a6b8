import { join, resolve } from 'node:path';
import { UsageError } from '../errors.js';
import { repositoryTop, upTo } from '../paths.js';
import { suggest } from './diagnostics.js';
import type { FileSource } from './files.js';
import { WORKFLOW_FOLDER, workflowNameOf } from './load.js';

const YAML = /\.ya?ml$/i;

async function workflowsIn(folder: string, files: FileSource): Promise<string[]> {
  const own = (await files.list(join(folder, WORKFLOW_FOLDER))).filter(
    (name) => YAML.test(name) && !name.startsWith('.'),
  );
  const verity = (await files.list(folder)).filter((name) => /^verity\.ya?ml$/.test(name));
  return [
    ...own.toSorted().map((name) => join(folder, WORKFLOW_FOLDER, name)),
    ...verity.map((name) => join(folder, name)),
  ];
}

/** The workflow files of the nearest folder that has any, from `cwd` up to the top of its repository. */
export async function findWorkflows(cwd: string, files: FileSource): Promise<string[]> {
  for (const folder of upTo(cwd, repositoryTop(cwd))) {
    const found = await workflowsIn(folder, files);
    if (found.length > 0) return found;
  }
  return [];
}

export function noWorkflowError(cwd: string): UsageError {
  return new UsageError(
    `There is no workflow in ${join(cwd, WORKFLOW_FOLDER)} and no verity.yaml. ` +
      'Write one with "untilgreen init", or give a gate: untilgreen run --gate "npm test"',
  );
}

/** The path of the workflow with this name or path, or of the only one there is. */
export async function locateWorkflow(cwd: string, name: string | undefined, files: FileSource): Promise<string> {
  if (name !== undefined && (YAML.test(name) || name.includes('/')) && (await files.read(resolve(cwd, name)))) {
    return resolve(cwd, name);
  }
  const found = await findWorkflows(cwd, files);
  const names = found.map(workflowNameOf);
  const matches = found.filter((path) => name === undefined || workflowNameOf(path) === name.replace(YAML, ''));
  const [only] = matches;
  if (only !== undefined && matches.length === 1) return only;
  if (found.length === 0 && name === undefined) throw noWorkflowError(cwd);
  if (matches.length === 0) {
    const remedy = names.length > 0 ? suggest(name ?? '', names) : 'Write one with "untilgreen init".';
    throw new UsageError(`There is no workflow "${name}". ${remedy}`);
  }
  if (name === undefined)
    throw new UsageError(`There are several workflows: ${names.join(', ')}. Name the one to run.`);
  throw new UsageError(`Several files are called "${name}": ${matches.join(', ')}. Rename one, or give its path.`);
}
