import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { unenforceable } from '../agents/capabilities.js';
import { deadline } from '../engine/budget.js';
import type { Emit } from '../engine/events.js';
import { follow } from '../engine/loop.js';
import type { Verdict } from '../engine/records.js';
import { UsageError } from '../errors.js';
import { admitRun } from '../runner/admission.js';
import { registerRun } from '../runner/live-runs.js';
import { makeRunFolder, removeRunFolder } from '../runner/run-folder.js';
import { readText, type FileSource } from '../workflow/files.js';
import { loadWorkflow } from '../workflow/load.js';
import type { GuardPolicy, Step, Workflow } from '../workflow/model.js';
import { openWorkbench, redactorFor } from './workbench.js';

export interface RegateRequest {
  workflow: Workflow;
  inputs: Record<string, string>;
  /** A commit of the repository that holds the workflow's directory. */
  startCommit: string;
  /** Applied to it; without one the commit itself is gated. */
  patchFile?: string;
  /** The id of the step whose gate decides; by default the last on the way that passes take. */
  step?: string;
  env: NodeJS.ProcessEnv;
  secrets?: string[];
  self?: string[];
  signal: AbortSignal;
  onEvent?: Emit;
}

function decidingStep(steps: Step[], id: string | undefined): Step | undefined {
  const passed = new Set<Step>();
  for (let step = steps[0]; step && !passed.has(step); step = follow(steps, step, step.onPass)) passed.add(step);
  const likeliestLast = [...steps, ...passed, ...steps.filter((step) => step.id === id)];
  return likeliestLast.findLast(({ gate }) => gate);
}

/** Guards and gates one change on a clean checkout, with no agent and no history. A failed setup throws RunEnded. */
export async function regate(request: RegateRequest): Promise<Verdict> {
  const { env, inputs, patchFile, onEvent: emit = () => {} } = request;
  const runId = `regate-${randomUUID()}`;
  const workspace = { ...request.workflow.workspace, mode: 'isolated' as const, baseRef: request.startCommit };
  const onNotice = (text: string): void => emit({ type: 'notice', level: 'info', text });
  const admission = await admitRun({
    workflow: { ...request.workflow, workspace },
    env,
    runId,
    signal: request.signal,
    onNotice,
  });
  const { workflow } = admission;
  const limit = deadline(workflow.budget, request.signal);
  const { signal } = limit;
  const registration = registerRun({ runId, historyFile: '', keep: false, env });
  const runDirectory = makeRunFolder(env, runId);
  try {
    const step = decidingStep(workflow.steps, request.step);
    if (!step) throw new UsageError(`Workflow "${workflow.name}" has no gate to run.`);
    const redactor = redactorFor({ ...request, secrets: request.secrets ?? [] });
    const bench = await openWorkbench({
      workflow,
      inputs,
      env,
      self: request.self,
      runId,
      runDirectory,
      redactor,
      ownPaths: [],
      emit,
      signal,
    });
    try {
      const { store, start } = bench.origin;
      const snapshot = patchFile === undefined ? start : await store.applyPatches(start, [patchFile]);
      if (!snapshot) throw new Error(`The patch does not apply to ${start.commit}.`);
      return (await bench.judge.judge({ step, snapshot, iteration: null, quick: false, signal })).verdict;
    } finally {
      await bench.stop();
    }
  } finally {
    limit.clear();
    admission.release();
    await removeRunFolder(env, runDirectory);
    registration.unregister();
  }
}

export interface RecordedWorkflow {
  name: string;
  file?: string;
  text: string;
  /** The workflow's folder in this clone. */
  directory: string;
  /** The files of the run's start commit. */
  files: FileSource;
  guardTests?: GuardPolicy['tests'];
}

/** The workflow of an earlier run, with its prompt files as the start commit has them. */
export async function reloadWorkflow({
  name,
  file,
  text,
  directory,
  files,
  guardTests,
}: RecordedWorkflow): Promise<Workflow> {
  const path = file && join(directory, file);
  // The record has its secrets masked, and the gate needs them.
  const original = path && text.includes('***') ? await readText(files, path) : undefined;
  const { workflow } = await loadWorkflow({
    text: original ?? text,
    path,
    cwd: directory,
    files,
    unenforceable,
    guardTests,
  });
  return { ...workflow, name };
}
