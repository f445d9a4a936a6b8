import type { Agent, Step } from '../workflow/model.js';
import type { LoopContext, Position, Trail } from './context.js';
import { RunEnded } from './endings.js';
import type { Hearing, Lane, Ruling } from './ports.js';
import { renderPrompt } from './prompt.js';
import type { AgentResult, Candidate, Finding, Snapshot } from './records.js';
import { ruleText } from './wording.js';

export interface Assignment {
  step: Step;
  agent: Agent;
  lane: Lane;
  /** This step's nth entry, from 1. */
  number: number;
  /** What the agent is given to work on. */
  from: Snapshot;
  /** The last recorded snapshot, so that the recorded diffs form a chain. Differs from `from` once files are put back. */
  parent: Snapshot;
  feedback: string;
  signal: AbortSignal;
}

export interface Attempt {
  iteration: number;
  result: AgentResult;
  candidate: Candidate;
}

async function promptFor(context: LoopContext, trail: Trail, assignment: Assignment): Promise<string> {
  const { workflow, workspace, agents } = context;
  const { step, agent, from } = assignment;
  const { maxDiffLines } = workflow.context;
  const showDiff = maxDiffLines !== undefined && from.tree !== workspace.start.tree;
  const values = {
    inputs: context.inputs,
    gateOutput: (id = step.id) => (id === step.id ? assignment.feedback : (trail.feedback.get(id) ?? '')),
    iteration: assignment.number,
    workspacePath: assignment.lane.path,
    diff: showDiff ? await workspace.diff(workspace.start, from, maxDiffLines) : '',
  };
  const prompt = renderPrompt(step.prompt, values, agents.promptLimit(agent));
  if (prompt !== undefined) return context.redact(prompt);
  throw new RunEnded({
    status: 'failed:agent',
    reason: `The task of step "${step.id}" is too long to be given to ${agent.name} as one argument.`,
    remedy: 'Shorten it, or give the agent "prompt: stdin".',
  });
}

/** Calls the agent once, and commits whatever it left, however the call ended. */
export async function attempt(context: LoopContext, trail: Trail, assignment: Assignment): Promise<Attempt> {
  const { meter, emit } = context;
  const { step, agent, lane, signal } = assignment;
  if (context.absentAgent) throw new RunEnded(context.absentAgent);
  await context.judge.anticipate(step);
  const [prompt] = await Promise.all([promptFor(context, trail, assignment), lane.moveTo(assignment.from)]);
  signal.throwIfAborted();
  const iteration = meter.open();
  emit({
    type: 'iteration-started',
    iteration,
    step: step.id,
    attempt: assignment.number,
    maxAttempts: step.maxIterations,
    agent: agent.name,
    prompt,
  });
  const result = await context.agents.call({
    agent,
    prompt,
    cwd: lane.path,
    constraints: step.constraints,
    usdLeft: meter.usdLeft,
    signal: AbortSignal.any([signal, meter.signal]),
    onActivity: (text) => emit({ type: 'agent-activity', iteration, text }),
    onListening: step.strategy === 'race' ? () => (trail.sharedPorts = true) : undefined,
    onSpend(usd) {
      meter.charge(iteration, usd);
      emit({ type: 'spend', iteration, usd, totalUsd: meter.totalUsd });
    },
  });
  meter.charge(iteration, result.usd);
  emit({ type: 'agent-finished', iteration, result });
  const candidate = await lane.snapshot(iteration, assignment.parent);
  emit({ type: 'snapshot', iteration, candidate });
  if (!candidate.refusal) trail.reach({ snapshot: candidate, step, claim: result.claim });
  return { iteration, result, candidate };
}

function refuse(refusal: Finding, before: Snapshot | undefined): Ruling {
  const feedback = `Your change was rejected and undone. ${ruleText(refusal)}`;
  return {
    verdict: {
      outcome: 'rejected',
      summary: refusal.message,
      feedback,
      signature: refusal.rule,
      findings: [refusal],
      failures: [],
    },
    resumeFrom: before,
  };
}

const UNGATED: Ruling = {
  verdict: {
    outcome: 'unverified',
    summary: 'this step has no gate',
    feedback: '',
    signature: '',
    findings: [],
    failures: [],
  },
};

/** Gets a verdict and records it. The claim is kept beside it and has no say. */
export async function hear(
  context: LoopContext,
  trail: Trail,
  hearing: Hearing,
  { claim, refusal }: { claim?: string; refusal?: Finding } = {},
): Promise<Ruling & Position> {
  const { step, snapshot, iteration, before } = hearing;
  const ruling = refusal ? refuse(refusal, before) : step.gate ? await context.judge.judge(hearing) : UNGATED;
  const { verdict } = ruling;
  context.emit({ type: 'verdict', iteration, step: step.id, verdict });
  // The step has failed, and the tree that it goes back to has not passed it either.
  if (ruling.resumeFrom) trail.verified.delete(ruling.resumeFrom.tree);
  const undone = refusal !== undefined || verdict.outcome === 'rolled_back';
  const reached = (undone && ruling.resumeFrom) || snapshot;
  const position = { ...ruling, snapshot: reached, step, iteration, claim, undone };
  trail.reach(position);
  return position;
}
