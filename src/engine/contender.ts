import type { Agent, Step } from '../workflow/model.js';
import { attempt, hear, type Attempt } from './attempt.js';
import { Brake } from './brake.js';
import { passes, type LoopContext, type Position, type Trail } from './context.js';
import { RunEnded, type Ending } from './endings.js';
import { Ladder } from './ladder.js';
import type { Snapshot } from './records.js';
import { duration, plural } from './wording.js';

const MAX_TIMEOUTS = 3;

/** Where the next attempt begins. `parent` is the last recorded snapshot. */
export interface Footing {
  from: Snapshot;
  parent: Snapshot;
  feedback: string;
}

export interface Visit {
  position: Position;
  next: Footing;
}

export function exhausted(step: Step): RunEnded {
  return new RunEnded({
    status: 'failed:max_iterations',
    reason: `Step "${step.id}" reached its limit of ${plural(step.maxIterations, 'iteration')}.`,
    remedy: 'Read the last failure, then sharpen the prompt or raise max_iterations.',
  });
}

/** One lane's tries at one step. A step has one contender, or in a race one for each agent. */
export class Contender {
  /** Entries to the step so far, by retry or by goto. */
  entries = 0;
  private readonly context: LoopContext;
  private readonly trail: Trail;
  private readonly step: Step;
  private readonly laneIndex: number;
  private readonly ladder: Ladder;
  private brake: Brake;
  private timeouts = 0;
  /** Where the step began, and the tree with which a failure last sent it to another step. */
  private detour: { outset: Footing; tree: string } | undefined;
  /** The ladder has climbed, and its new rung has not yet begun. */
  private hasClimbed = false;
  /** Attempts that only a focused run has called red. */
  private unconfirmed: Attempt[] = [];

  constructor(context: LoopContext, trail: Trail, seat: { step: Step; agents: Agent[]; laneIndex: number }) {
    this.context = context;
    this.trail = trail;
    this.step = seat.step;
    this.laneIndex = seat.laneIndex;
    this.ladder = new Ladder(seat.agents);
    this.brake = new Brake(context.workflow.brake);
  }

  /** Tries until the step passes or its failure routes elsewhere. Throws RunEnded when it can go no further. */
  async visit(first: Footing, signal: AbortSignal): Promise<Visit> {
    try {
      return await this.tryUntilRouted(first, signal);
    } catch (error) {
      const overlooked = error instanceof RunEnded && !signal.aborted && (await this.confirm(signal));
      if (overlooked) return overlooked;
      throw error;
    }
  }

  private async tryUntilRouted(first: Footing, signal: AbortSignal): Promise<Visit> {
    const { step, ladder } = this;
    const lane = await this.context.workspace.lane(this.laneIndex);
    // A climb must not throw away what other steps have done meanwhile.
    const outset = this.detour?.tree === first.from.tree ? this.detour.outset : first;
    this.detour = undefined;
    for (let footing = first; ;) {
      if (this.hasClimbed) footing = outset;
      this.hasClimbed = false;
      const made = await attempt(this.context, this.trail, {
        step,
        agent: ladder.agent,
        lane,
        number: ++this.entries,
        ...footing,
        signal,
      });
      const visit = await this.judge(made, footing, signal);
      if (visit && passes(visit.position)) return this.leave(visit);
      const outage = made.result.outcome === 'unavailable';
      // An outage is no attempt, and must not use up the next agent's.
      if (outage) this.entries--;
      if (this.context.meter.signal.aborted) throw this.context.meter.outOfMoney();
      const stuck = this.obstacle(made, footing, visit);
      const triesLeft = step.maxIterations - this.entries;
      if (!outage && step.onFail.to === 'fail' && visit) return visit;
      if (ladder.canClimb && triesLeft > 0 && (stuck || ladder.spent(triesLeft))) {
        const overlooked = await this.confirm(signal);
        if (overlooked) return overlooked;
        this.climb(stuck);
      } else if (stuck && (triesLeft > 0 || stuck.status !== 'aborted:doom_loop')) {
        throw new RunEnded(stuck);
      } else {
        footing = visit?.next ?? footing;
      }
      if (visit && !outage && step.onFail.to === 'step') {
        this.detour = { outset, tree: visit.next.from.tree };
        return visit;
      }
      if (triesLeft <= 0) throw exhausted(step);
    }
  }

  /** Undefined when the agent could not work and left nothing to judge. */
  private async judge(made: Attempt, footing: Footing, signal: AbortSignal): Promise<Visit | undefined> {
    const { step } = this;
    const { iteration, candidate, result } = made;
    signal.throwIfAborted();
    const cutShort = result.outcome === 'unavailable' || result.outcome === 'stopped';
    if (cutShort && (candidate.tree === footing.from.tree || !step.gate)) return undefined;
    const quick = step.onFail.to === 'retry' && this.entries < step.maxIterations && !cutShort;
    const hearing = { step, snapshot: candidate, before: footing.from, iteration, quick, signal };
    const ruling = await hear(this.context, this.trail, hearing, { claim: result.claim, refusal: candidate.refusal });
    this.unconfirmed = this.unconfirmed.filter((earlier) => earlier.candidate.tree !== candidate.tree);
    if (ruling.verdict.provisional) this.unconfirmed.unshift(made);
    const timedOut =
      result.outcome === 'timeout'
        ? [`Your last call was stopped at its time limit, after ${duration(result.durationMs)}.`]
        : [];
    const feedback = [...timedOut, ...candidate.notes, ruling.verdict.feedback].join('\n\n');
    if (!passes(ruling)) this.trail.feedback.set(step.id, feedback);
    const parent = candidate.refusal ? footing.parent : candidate;
    return { position: ruling, next: { from: ruling.resumeFrom ?? candidate, parent, feedback } };
  }

  /** Why this agent should not try again, if it should not. */
  private obstacle({ result, candidate }: Attempt, footing: Footing, visit: Visit | undefined): Ending | undefined {
    const { name } = this.ladder.agent;
    if (result.outcome === 'unavailable')
      return { status: 'failed:agent', reason: `${name} is unavailable.`, ...result.problem };
    this.timeouts = result.outcome === 'timeout' ? this.timeouts + 1 : 0;
    if (this.timeouts >= MAX_TIMEOUTS) {
      const remedy = "Raise the agent's timeout, or give it a smaller task.";
      return { status: 'failed:agent_timeouts', reason: `${name} timed out ${MAX_TIMEOUTS} times in a row.`, remedy };
    }
    const signature = visit?.position.verdict?.signature;
    if (this.timeouts > 0 || signature === undefined) return undefined;
    return this.brake.note({ before: footing.from.tree, after: candidate.tree, signature });
  }

  private climb(stuck: Ending | undefined): void {
    const why = stuck?.reason ?? `${this.ladder.agent.name} did not get there.`;
    this.ladder.climb();
    this.hasClimbed = true;
    this.brake = new Brake(this.context.workflow.brake);
    this.timeouts = 0;
    this.context.emit({ type: 'notice', level: 'info', text: `${why} Climbing to ${this.ladder.agent.name}.` });
  }

  /** Before work is given up, the full gate sees it: a test may fail alone and pass in its suite. */
  private async confirm(signal: AbortSignal): Promise<Visit | undefined> {
    const { latest } = this.trail;
    for (const { iteration, candidate, result } of this.unconfirmed.splice(0)) {
      const hearing = { step: this.step, snapshot: candidate, iteration, quick: false, signal };
      const position = await hear(this.context, this.trail, hearing, { claim: result.claim });
      if (passes(position)) return { position, next: { from: candidate, parent: candidate, feedback: '' } };
      this.trail.latest = latest;
    }
    return undefined;
  }

  private leave(visit: Visit): Visit {
    this.unconfirmed = [];
    this.brake = new Brake(this.context.workflow.brake);
    this.timeouts = 0;
    return visit;
  }
}
