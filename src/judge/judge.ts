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
import type { Restoration } from '../workspace/store.js';
import { Focus } from './focus/focus.js';
import { GateRuns, Obstructed, type GateOrder } from './gate-runs.js';
import type { GateOutcome } from './gate.js';
import { changedTests } from './guard/findings.js';
import type { Review } from './guard/guard.js';
import { Inspector } from './inspector.js';
import { unrunnable } from './reports/unrunnable.js';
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

type Order = Omit<GateOrder, 'purpose'>;

const ROLLED_BACK_LINES = 200;

const any = (findings: Finding[], severity: Finding['severity']): boolean =>
  findings.some((finding) => finding.severity === severity);

/** Decides whether a tree is green: by the guard, by the gate, and by the gate again with the original tests. */
export class GateJudge implements Judge {
  readonly gates: GateRuns;
  readonly inspector: Inspector;
  readonly verdicts: Verdicts;
  private readonly parts: JudgeParts;
  private readonly focus: Focus;
  /** There is one stage, with one set of ports. */
  private readonly inTurn = pLimit(1);
  /** Set when the services stay down after a rollback. It ends the run once that rollback is on record. */
  private breakdown: RunEnded | undefined;

  constructor(parts: JudgeParts) {
    const { workflow, stage, origin } = parts;
    this.parts = parts;
    this.gates = new GateRuns(parts);
    this.inspector = new Inspector(workflow, origin);
    this.verdicts = new Verdicts(stage, workflow.context.maxTestOutputLines);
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
    if (!gate || this.gates.known(gate, this.parts.origin.start)) return;
    const taken = this.inTurn(() => this.startingRun(id, gate, this.parts.signal));
    if (this.parts.stage.sharedWithAgent) await taken;
    // A fault shows again when the run is needed.
    else taken.catch(() => {});
  }

  judge(hearing: Hearing): Promise<Ruling> {
    return this.inTurn(async () => {
      hearing.signal.throwIfAborted();
      try {
        return await this.decide(hearing);
      } catch (error) {
        if (!(error instanceof Obstructed)) throw error;
        return this.obstructed(error.obstacle, hearing);
      }
    });
  }

  /** The snapshot, less the changes that the guard rejects. */
  async withoutRejected(snapshot: Snapshot): Promise<Snapshot> {
    const { findings } = await this.inspector.review(snapshot);
    return this.putBack(snapshot, await this.changedAmong(snapshot, findings, 'reject'));
  }

  private async startingRun(stepId: string, gate: Gate, signal: AbortSignal): Promise<GateOutcome> {
    const snapshot = this.parts.origin.start;
    const known = this.gates.known(gate, snapshot);
    if (known) return known;
    const run = await unobstructed(
      this.gates.once({ stepId, gate, snapshot, iteration: null, purpose: 'start', signal }),
    );
    this.focus.learn(stepId, run);
    return run;
  }

  private async decide({ step, snapshot, before, iteration, quick, signal }: Hearing): Promise<Ruling> {
    const { gates, verdicts } = this;
    const order = { stepId: step.id, gate: step.gate as Gate, snapshot, iteration, signal };
    const review = await this.inspector.review(snapshot);
    if (any(review.findings, 'reject')) return this.reject(snapshot, review.findings);
    // A focused run would leave its marks in the services' data.
    const mayFocus = quick && (order.gate.focus !== 'auto' || this.parts.workflow.services.length === 0);
    const focused = mayFocus ? await this.focus.stillRed(order) : undefined;
    if (focused) return { verdict: verdicts.failed(focused, review.findings) };
    const isStart = snapshot.tree === this.parts.origin.start.tree;
    const afresh = before !== undefined && this.dependsOnMoreThanTree(order.gate);
    const purpose = isStart && iteration === null ? 'start' : 'full';
    const run = await (afresh ? gates.run({ ...order, purpose }) : gates.once({ ...order, purpose }));
    if (afresh && !isStart) gates.remember(order.gate, run);
    this.focus.learn(step.id, run);
    const failure = await this.failure(order.gate, run, review.findings);
    if (failure && step.onFail.to === 'retry') await this.refuseUnrunnable(order, run);
    if (failure) return failure;
    const objection = isStart && !afresh ? undefined : await this.objection(order, run, review);
    return objection ?? this.repeat(order, run, review.findings);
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

  /** Why a passing run is not green, if it is not. */
  private async objection(order: Order, run: GateOutcome, review: Review): Promise<Ruling | undefined> {
    const { inspector } = this;
    const { snapshot } = order;
    const start = await this.startingRun(order.stepId, order.gate, order.signal);
    const findings = review.findings;
    const add = (more: Finding[]): number =>
      findings.push(...more.filter(({ message }) => !findings.some((known) => known.message === message)));
    add(inspector.compare(start, run, review));
    if (any(findings, 'reject')) return this.reject(snapshot, findings);
    if (review.originals.length > 0) {
      const restored = await this.putBack(snapshot, review.originals);
      const original = await this.gates.once({ ...order, snapshot: restored, purpose: 'originals' });
      if (!original.passed) {
        findings.unshift(...review.originals.map(({ path }) => ownTests(path)));
        return { verdict: this.verdicts.forReview(findings, original), resumeFrom: restored };
      }
      add(inspector.compare(start, { ...original, purpose: 'originals' }, review));
      if (any(findings, 'reject')) return this.reject(snapshot, findings);
    }
    if (!any(findings, 'review')) return undefined;
    const doubted = await this.changedAmong(snapshot, findings, 'review');
    return { verdict: this.verdicts.forReview(findings, undefined), resumeFrom: await this.putBack(snapshot, doubted) };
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

  /** The next call starts fresh, so it is spared finding and undoing the offending edits. */
  private async reject(snapshot: Snapshot, findings: Finding[]): Promise<Ruling> {
    const offending = await this.changedAmong(snapshot, findings, 'reject');
    const verdict = this.verdicts.rejected(
      findings,
      offending.map(({ path }) => path),
    );
    return { verdict, resumeFrom: await this.putBack(snapshot, offending) };
  }

  private async changedAmong(
    { tree }: Snapshot,
    findings: Finding[],
    severity: Finding['severity'],
  ): Promise<Restoration[]> {
    const { store, start } = this.parts.origin;
    const named = new Set(findings.filter((finding) => finding.severity === severity).map(({ path }) => path));
    return (await store.changes(start.tree, tree)).filter(({ path }) => named.has(path)).map(({ path }) => ({ path }));
  }

  private async putBack(snapshot: Snapshot, files: Restoration[]): Promise<Snapshot> {
    const { store, start } = this.parts.origin;
    return files.length === 0 ? snapshot : store.restore(snapshot, start, files);
  }

  /** A change that stops a service from starting is rolled back. One that breaks the setup has simply failed. */
  private async obstructed(obstacle: Obstacle, { snapshot, before, signal }: Hearing): Promise<Ruling> {
    if (obstacle.kind === 'setup') return { verdict: this.verdicts.obstructed(obstacle) };
    if (!before) throw blockedBy(obstacle);
    const maxLines = this.parts.workflow.context.maxDiffLines ?? ROLLED_BACK_LINES;
    const diff = await this.parts.origin.store.diffForPrompt(before, snapshot, maxLines);
    await this.parts.undoTurn?.();
    await unobstructed(this.gates.present(before, signal)).catch((error: unknown) => {
      if (!(error instanceof RunEnded) || signal.aborted) throw error;
      this.breakdown = error;
    });
    return { verdict: this.verdicts.obstructed(obstacle, diff), resumeFrom: before };
  }
}

function ownTests(path: string): Finding {
  const message = `The gate passes with the changes to ${path}, and fails with the original tests.`;
  return changedTests(path, message);
}

/** For trees that no agent is to blame for: an obstacle there ends the run. */
async function unobstructed<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof Obstructed ? blockedBy(error.obstacle) : error;
  }
}
