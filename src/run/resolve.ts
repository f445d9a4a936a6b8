import { resolve } from 'node:path';
import { unenforceable } from '../agents/capabilities.js';
import { UsageError } from '../errors.js';
import { adHocText, type AdHoc } from '../workflow/ad-hoc.js';
import { disk, readText, type FileSource } from '../workflow/files.js';
import { loadWorkflow, type Loaded } from '../workflow/load.js';
import { locateWorkflow } from '../workflow/locate.js';
import type { GuardPolicy } from '../workflow/model.js';

export interface WorkflowChoice {
  cwd: string;
  /** A name or a path. */
  name?: string;
  config?: string;
  adHoc?: AdHoc;
  /** Takes the place of every step's agent. */
  agent?: string;
  guardTests?: GuardPolicy['tests'];
  files?: FileSource;
}

/** Finds, reads and lints the workflow. Throws a UsageError, which is a WorkflowError for a bad file. */
export async function resolveWorkflow({
  cwd,
  name,
  config,
  adHoc,
  agent,
  guardTests,
  files = disk,
}: WorkflowChoice): Promise<Loaded> {
  if ([name, config, adHoc].filter((given) => given !== undefined).length > 1) {
    throw new UsageError("Give only one of a workflow's name, a config file and a gate.");
  }
  const request = { cwd, files, unenforceable, guardTests, agent };
  if (adHoc) return loadWorkflow({ ...request, agent: adHoc.agent ?? agent, text: adHocText(adHoc) });
  const path = config === undefined ? await locateWorkflow(cwd, name, files) : resolve(cwd, config);
  const text = await readText(files, path);
  if (text === undefined) throw new UsageError(`There is no file ${path}. Check the path.`);
  return loadWorkflow({ ...request, path, text });
}
