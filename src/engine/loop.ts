import type { Route, Step } from '../workflow/model.js';
import { hear } from './attempt.js';
import { Contender, exhausted, type Footing, type Visit } from './contender.js';
import { passes, Trail, type LoopContext, type Position } from './context.js';
import { endingOf, RunEnded, type Ending } from './endings.js';
import { race } from './race.js';
import type { Snapshot } from './records.js';

export interface Outcome {
  ending: Ending;
  position: Position;
  /** The gate of the position's step passed on its tree. */
  verified: boolean;
}

/** An earlier run's work on the same start, and the step that it had reached. */
export interface Resumption {
  snapshot: Snapshot;
  step: Step;
  /** How far it had come: to the workflow's end, to the end of a call, or into one. */
  progress: 'green' | 'called' | 'mid-call';
}

function seat(context: LoopContext, trail: Trail, step: Step): Contender[] {
  const seats = step.strategy === 'race' ? step.agents.map((agent) => [agent]) : [step.agents];
  return seats.map((agents, laneIndex) => new Contender(context, trail, { step, agents, laneIndex }));
}

/** One entry to a step, with its precheck and its retries. */
async function enter(
  context: LoopContext,
  trail: Trail,
  step: Step,
  seated: Contender[],
  given: Footing,
): Promise<Visit> {
  const { signal } = context;
  const contenders = seated.filter((contender) => contender.entries < step.maxIterations);
  if (contenders.length === 0) throw exhausted(step);
  let footing = given;
  if (step.precheck && step.gate) {
    const hearing = { step, snapshot: given.from, iteration: null, quick: false, signal };
    const position = await hear(context, trail, hearing, { claim: trail.latest.claim });
    if (passes(position)) {
      for (const contender of contenders) contender.entries++;
      return { position, next: given };
    }
    footing = { ...given, from: position.resumeFrom ?? given.from, feedback: position.verdict.feedback };
    trail.feedback.set(step.id, footing.feedback);
  }
  const visit = await race(contenders, footing, signal);
  const isDoubtful = trail.sharedPorts && contenders.length > 1 && visit.position.verdict?.outcome === 'pass';
  return isDoubtful ? hearAlone(context, trail, visit) : visit;
}

/** The winner's tests may have reached a rival's server. Now that the rivals have stopped, they run again. */
async function hearAlone(context: LoopContext, trail: Trail, { position: won, next }: Visit): Promise<Visit> {
  const { step, snapshot, iteration = null, claim } = won;
  context.emit({ type: 'notice', level: 'info', text: 'An agent had a port open, so the winner is gated again.' });
  const hearing = { step, snapshot, iteration, quick: false, anew: true, signal: context.signal };
  const position = await hear(context, trail, hearing, { claim });
  return { position, next: { ...next, from: position.resumeFrom ?? snapshot, feedback: position.verdict.feedback } };
}

/** The step that a route leads to, or undefined for success. */
export function follow(steps: Step[], step: Step, route: Route): Step | undefined {
  switch (route.to) {
    case 'success':
      return undefined;
    case 'next':
      return steps[steps.findIndex(({ id }) => id === step.id) + 1];
    case 'retry':
      return step;
    case 'step':
      return steps.find(({ id }) => id === route.id);
    case 'fail':
      throw new RunEnded({
        status: 'failed:on_fail',
        reason: `The gate of step "${step.id}" failed, and its on_fail is "fail".`,
        remedy: 'Read the failure, or let the agent try again with "on_fail: retry".',
      });
  }
}

async function walk(context: LoopContext, trail: Trail, resumed: Resumption['progress'] | undefined): Promise<void> {
  const { steps } = context.workflow;
  const seated = new Map(steps.map((step) => [step.id, seat(context, trail, step)]));
  const { snapshot: start, step: first } = trail.latest;
  let place = { from: start, parent: start };
  // Earlier work is gated before any agent is paid to go on with it. Half a call's work may pass a gate and not be done.
  let step: Step | undefined = resumed && resumed !== 'mid-call' ? { ...first, precheck: true } : first;
  let isReplay = resumed === 'green';
  while (step) {
    context.signal.throwIfAborted();
    const footing = { ...place, feedback: trail.feedback.get(step.id) ?? '' };
    const { position, next } = await enter(context, trail, step, seated.get(step.id) ?? [], footing);
    trail.reach(position);
    if (isReplay && passes(position) && position.snapshot.tree === start.tree) return;
    isReplay = false;
    place = next;
    if (!passes(position)) trail.feedback.set(step.id, next.feedback);
    step = follow(steps, step, passes(position) ? step.onPass : step.onFail);
  }
}

/** Runs the workflow to its ending. Only verdicts decide the route. */
export async function runLoop(context: LoopContext, resumption?: Resumption): Promise<Outcome> {
  const trail = new Trail(resumption ?? { snapshot: context.workspace.start, step: context.workflow.steps[0] as Step });
  try {
    await walk(context, trail, resumption?.progress);
  } catch (error) {
    const ending = endingOf(error);
    if (!trail.forReview || ending.status === 'canceled') return { ending, position: trail.latest, verified: false };
    const reason = `The gate passes only with the agent's own changes to the tests. ${ending.reason}`;
    const position = { ...trail.forReview, claim: trail.latest.claim ?? trail.forReview.claim };
    return { ending: { status: 'failed:needs_review', reason }, position, verified: false };
  }
  const { snapshot, claim } = trail.latest;
  const pass = trail.verified.get(snapshot.tree);
  const reason = pass
    ? 'The gate passed.'
    : 'The workflow completed, but no gate passed its result, so it is unverified.';
  const position = pass ? { ...pass, snapshot, claim } : trail.latest;
  return { ending: { status: 'succeeded', reason }, position, verified: pass !== undefined };
}
