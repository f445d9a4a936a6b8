import pLimit from 'p-limit';
import { RunEnded } from '../engine/endings.js';
import type { Emit } from '../engine/events.js';
import type { Hearing, Judge, Ruling } from '../engine/ports.js';
import type { Finding, Snapshot } from '../engine/records.js';
import type { ProcessContext } from '../process/context.js';
import type { Gate, Step, Workflow } from '../workflow/model.js';
import type { ServiceStage } from '../workspace/services/service-stage.js';
import { blockedBy } from '../workspace/setup.js';
import type { Obstacle, Origin } from '../workspace/site.js';
import { Focus } from './focus/focus.js';
import { GateRuns, Obstructed } from './gate-runs.js';
import type { GateOutcome } from './gate.js';
import type { Review } from './guard/guard.js';
import type { Inspector } from './inspector.js';
import { unrunnable } from './reports/unrunnable.js';
import { passedByFailing, Scrutiny, type Order } from './scrutiny.js';
import { Verdicts } from './verdicts.js';

export interface JudgeParts {
  workflow: Workflow;
  origin: Origin;
  stage: ServiceStage;
  /** Undoes what the last agent call did beyond its snapshot, where the gate can see such things. */
  undoTurn?: () => Promise<void>;
  processes: ProcessContext;
  emit: Emit;
  /** The run's signal, for work that the judge does unasked. */
  signal: AbortSignal;
}

const ROLLED_BACK_LINES = 200;

/** Decides whether a tree is green: by the guard, by the gate, and by the gate again with the original tests. */
export class GateJudge implements Judge {
  readonly gates: GateRuns;
  readonly inspector: Inspector;
  readonly verdicts: Verdicts;
  private readonly parts: JudgeParts;
  private readonly focus: Focus;
  private readonly sinceStart: Scrutiny;
  /** The tests that a step wrote to fail bind the steps after it, as the user's own do. */
  private sinceFailingTests: Scrutiny | undefined;
  /** The newest judged tree on which the services came up. */
  private lastServed: Snapshot;
  /** Ends what the judge does only to fill the time while an agent thinks. */
  private stageWanted = new AbortController();
  /** There is one stage, with one set of ports. */
  private readonly inTurn = pLimit(1);
  /** Set when the services stay down after a rollback. It ends the run once that rollback is on record. */
  private breakdown: RunEnded | undefined;

  constructor(parts: JudgeParts) {
    const { workflow, stage, origin } = parts;
    this.parts = parts;
    this.gates = new GateRuns(parts);
    this.verdicts = new Verdicts(stage, workflow.context.maxTestOutputLines);
    this.sinceStart = this.scrutinySince(origin.start);
    this.inspector = this.sinceStart.inspector;
    this.lastServed = origin.start;
    this.focus = new Focus(this.gates, stage.path);
  }

  /** Sets up the starting tree and its services, or ends the run. */
  open(): Promise<void> {
    return this.inTurn(() => unobstructed(this.gates.present(this.parts.origin.start, this.parts.signal)));
  }

  /** Resolves once no work of the judge is under way. */
  idle(): Promise<void> {
    return this.inTurn(() => {});
  }

  async anticipate({ id, gate }: Step): Promise<void> {
    if (this.breakdown) throw this.breakdown;
    if (!gate) return;
    const { stage, workflow, signal } = this.parts;
    const wanted = this.stageWanted.signal;
    const taken = this.inTurn(async () => {
      await this.startingRun(id, gate, signal);
      if (!stage.sharedWithAgent && workflow.services.length === 0) await this.focus.rehearse(id, gate, signal, wanted);
    });
    if (stage.sharedWithAgent) await taken;
    // A fault shows again when the run is needed.
    else taken.catch(() => {});
  }

  judge(hearing: Hearing): Promise<Ruling> {
    this.stageWanted.abort();
    this.stageWanted = new AbortController();
    return this.inTurn(async () => {
      hearing.signal.throwIfAborted();
      if (hearing.anew) this.gates.forgetPasses();
      try {
        return await this.decide(hearing);
      } catch (error) {
        if (!(error instanceof Obstructed)) throw error;
        return this.obstructed(error.obstacle, hearing);
      }
    });
  }

  /** The snapshot, less the changes that the guard rejects. */
  withoutRejected(snapshot: Snapshot): Promise<Snapshot> {
    return this.sinceStart.withoutRejected(snapshot);
  }

  private scrutinySince(start: Snapshot): Scrutiny {
    const { workflow, origin } = this.parts;
    const { store, subdirectory } = origin;
    return new Scrutiny({
      workflow,
      origin: { store, subdirectory, start },
      gates: this.gates,
      verdicts: this.verdicts,
    });
  }

  private async startingRun(
    stepId: string,
    gate: Gate,
    signal: AbortSignal,
    snapshot = this.parts.origin.start,
  ): Promise<GateOutcome> {
    const known = this.gates.known(gate, snapshot);
    if (known) return known;
    const run = await unobstructed(
      this.gates.once({ stepId, gate, snapshot, iteration: null, purpose: 'start', signal }),
    );
    this.learn(stepId, run, snapshot);
    return run;
  }

  private learn(stepId: string, run: GateOutcome, snapshot: Snapshot): void {
    this.focus.learn(stepId, run, snapshot);
    this.inspector.learn(run);
  }

  private async decide({ step, snapshot, before, iteration, quick, signal }: Hearing): Promise<Ruling> {
    const { gates, verdicts } = this;
    const order = { stepId: step.id, gate: step.gate as Gate, snapshot, iteration, signal };
    const review = await this.inspector.review(snapshot);
    const rejection = await this.sinceStart.rejection(snapshot, review.findings);
    if (rejection) return rejection;
    // A focused run would leave its marks in the services' data.
    const mayFocus = quick && (order.gate.focus !== 'auto' || this.parts.workflow.services.length === 0);
    const focused = mayFocus ? await this.focus.stillRed(order) : undefined;
    if (focused) return { verdict: verdicts.failed(focused, review.findings) };
    const isStart = snapshot.tree === this.parts.origin.start.tree;
    const afresh = before !== undefined && this.dependsOnMoreThanTree(order.gate);
    const purpose = isStart && iteration === null ? 'start' : 'full';
    const run = await (afresh ? gates.run({ ...order, purpose }) : gates.once({ ...order, purpose }));
    this.lastServed = snapshot;
    if (afresh && !isStart) gates.remember(order.gate, run);
    this.learn(step.id, run, snapshot);
    const failure = await this.failure(order.gate, run, review.findings);
    if (failure && step.onFail.to === 'retry') await this.refuseUnrunnable(order, run);
    if (failure) return failure;
    const objection = isStart && !afresh ? undefined : await this.objection(this.sinceStart, order, run, review);
    const ruling =
      objection ?? (await this.failingTestsLost(order, run)) ?? (await this.repeat(order, run, review.findings));
    if (ruling.verdict.outcome === 'pass' && !isStart && passedByFailing(order.gate, run))
      this.sinceFailingTests = this.scrutinySince(snapshot);
    return ruling;
  }

  private async objection(
    scrutiny: Scrutiny,
    order: Order,
    run: GateOutcome,
    review: Review,
  ): Promise<Ruling | undefined> {
    const start = await this.startingRun(order.stepId, order.gate, order.signal, scrutiny.base);
    return scrutiny.objection(order, start, run, review);
  }

  private async failingTestsLost(order: Order, run: GateOutcome): Promise<Ruling | undefined> {
    const scrutiny = this.sinceFailingTests;
    if (!scrutiny || scrutiny.base.tree === order.snapshot.tree) return undefined;
    const review = await scrutiny.inspector.review(order.snapshot);
    return (await scrutiny.rejection(order.snapshot, review.findings)) ?? this.objection(scrutiny, order, run, review);
  }

  /** Ends the run if its gate could never start. In place, an agent may yet install what is missing. */
  private async refuseUnrunnable({ stepId, gate, signal }: Order, run: GateOutcome): Promise<void> {
    const { workflow, stage } = this.parts;
    const hopeless = stage.sharedWithAgent ? undefined : unrunnable(run, workflow);
    if (hopeless && unrunnable(await this.startingRun(stepId, gate, signal), workflow)) throw new RunEnded(hopeless);
  }

  /** A turn may then matter though it leaves a known tree. A gate that must pass repeatedly gives no second chance. */
  private dependsOnMoreThanTree({ repeat }: Gate): boolean {
    return repeat === 1 && (this.parts.stage.sharedWithAgent || this.parts.workflow.services.length > 0);
  }

  /** A run fails by its own result, or because a service died under it. */
  private async failure(gate: Gate, run: GateOutcome, findings: Finding[], preface = ''): Promise<Ruling | undefined> {
    const casualty = await this.parts.stage.casualty();
    if (!casualty) return run.passed ? undefined : { verdict: this.verdicts.failed(run, findings, preface) };
    const failed = { ...run, passed: false, fault: `${casualty.summary} during the gate` };
    if (run.passed) this.gates.remember(gate, failed);
    return { verdict: this.verdicts.failed(failed, findings, preface + this.verdicts.lastWords(casualty)) };
  }

  private async repeat(order: Order, first: GateOutcome, findings: Finding[]): Promise<Ruling> {
    const { repeat } = order.gate;
    for (let count = 2; count <= repeat; count++) {
      const run = await this.gates.run({ ...order, purpose: 'repeat' });
      // Otherwise the same code could try its luck again.
      if (!run.passed) this.gates.remember(order.gate, run);
      const preface = `All ${repeat} runs must pass, and run ${count} did not. `;
      const failure = await this.failure(order.gate, run, findings, preface);
      if (failure) return failure;
    }
    return { verdict: this.verdicts.passed(first, findings, repeat) };
  }

  /** A change that stops a service from starting is rolled back. One that breaks the setup has simply failed. */
  private async obstructed(obstacle: Obstacle, { snapshot, before, signal }: Hearing): Promise<Ruling> {
    if (obstacle.kind === 'setup') return { verdict: this.verdicts.obstructed(obstacle) };
    if (!before) throw blockedBy(obstacle);
    await this.parts.undoTurn?.();
    const target = await this.rollBack(before, signal);
    const maxLines = this.parts.workflow.context.maxDiffLines ?? ROLLED_BACK_LINES;
    const diff = await this.parts.origin.store.diffForPrompt(target, snapshot, maxLines);
    return { verdict: this.verdicts.obstructed(obstacle, diff), resumeFrom: target };
  }

  /** The turn before may have broken a service unnoticed, if the guard or the setup stopped it first. */
  private async rollBack(target: Snapshot, signal: AbortSignal): Promise<Snapshot> {
    try {
      await this.gates.present(target, signal);
    } catch (error) {
      if (!(error instanceof Obstructed)) throw error;
      if (target.tree !== this.lastServed.tree) return this.rollBack(this.lastServed, signal);
      this.breakdown = blockedBy(error.obstacle);
    }
    return target;
  }
}

/** For trees that no agent is to blame for: an obstacle there ends the run. */
async function unobstructed<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof Obstructed ? blockedBy(error.obstacle) : error;
  }
}
