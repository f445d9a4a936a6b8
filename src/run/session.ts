import { createAgents } from '../agents/agents.js';
import { Meter, type Allowance } from '../engine/budget.js';
import type { LoopContext } from '../engine/context.js';
import type { RunStart } from '../engine/records.js';
import type { History } from '../history/database.js';
import { absentAgent } from './preflight.js';
import { replayKeyOf } from './replay.js';
import type { Workbench, WorkbenchRequest } from './workbench.js';

/** A run with all of its parts. */
export interface Session {
  runId: string;
  start: RunStart;
  context: LoopContext;
  bench: Workbench;
  history: History;
}

export interface SessionParts extends Pick<Session, 'bench' | 'history'>, Pick<RunStart, 'startedAt' | 'owner'> {
  allowance: Allowance;
}

export function assembleSession(request: WorkbenchRequest, parts: SessionParts): Session {
  const { workflow, inputs, env, runId, runDirectory, redactor, emit, signal } = request;
  const { bench, history, startedAt, owner } = parts;
  const { origin, site, judge, processes } = bench;
  const context: LoopContext = {
    workflow,
    inputs,
    workspace: site,
    agents: createAgents({
      processes,
      source: env,
      environmentFor: (cwd) => site.placeAt(cwd).env,
      checkoutOf: (cwd) => site.placeAt(cwd).root,
      directory: workflow.directory,
      onNotice: (text) => emit({ type: 'notice', level: 'info', text }),
    }),
    absentAgent: absentAgent(workflow, env),
    judge,
    meter: new Meter(workflow.budget, parts.allowance),
    emit,
    redact: (text) => redactor.text(text),
    signal,
  };
  const start: RunStart = {
    runId,
    startedAt,
    ...redactor.data({
      workflow: { name: workflow.name, ...workflow.source, guardTests: workflow.guard.tests },
      inputs,
    }),
    budget: workflow.budget,
    mode: workflow.workspace.mode,
    start: origin.start,
    dirty: origin.dirty,
    subdirectory: origin.subdirectory,
    replayKey: replayKeyOf(workflow, inputs, origin),
    owner,
    runDirectory,
  };
  return { runId, start, context, bench, history };
}
