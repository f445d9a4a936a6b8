import type { Emit } from '../engine/events.js';
import type { GateRun, Snapshot } from '../engine/records.js';
import type { ProcessContext } from '../process/context.js';
import type { Gate, Workflow } from '../workflow/model.js';
import type { Obstacle, Stage } from '../workspace/site.js';
import { GateRunner, type GateOutcome } from './gate.js';

export interface GateOrder {
  stepId: string;
  gate: Gate;
  snapshot: Snapshot;
  iteration: number | null;
  purpose: GateRun['purpose'];
  signal: AbortSignal;
}

/** Red runs that say nothing about the tree, and how often a gate may run in all while it meets only those. */
export interface Excuse {
  applies(run: GateOutcome): boolean;
  tries: number;
}

/** A tree's setup failed, or its services would not come up. */
export class Obstructed extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(obstacle.summary);
    this.obstacle = obstacle;
  }
}

/** Puts trees on the stage and gates them. Callers take turns. */
export class GateRuns {
  private readonly workflow: Workflow;
  private readonly stage: Stage;
  private readonly runner: GateRunner;
  private readonly emit: Emit;
  private readonly processes: ProcessContext;
  private readonly finished = new Map<string, GateOutcome>();
  /** The commit that is on the stage with no gate run on it yet. */
  private untouched: string | undefined;
  private excused: Excuse | undefined;

  constructor(parts: { workflow: Workflow; stage: Stage; processes: ProcessContext; emit: Emit }) {
    this.workflow = parts.workflow;
    this.processes = parts.processes;
    this.stage = parts.stage;
    this.emit = parts.emit;
    this.runner = new GateRunner(parts.stage, parts.processes);
  }

  /** Throws Obstructed. */
  async present(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    if (this.untouched === snapshot.commit && !this.stage.sharedWithAgent) return;
    this.untouched = undefined;
    const obstacle = await this.stage.present(snapshot, signal);
    signal.throwIfAborted();
    if (obstacle) throw new Obstructed(obstacle);
    this.untouched = snapshot.commit;
  }

  known(gate: Gate, { tree }: Snapshot): GateOutcome | undefined {
    return this.finished.get(keyOf(gate, tree));
  }

  /** The gate's outcome on this tree. It runs only if it has not run there before. */
  async once(order: GateOrder): Promise<GateOutcome> {
    const outcome = this.known(order.gate, order.snapshot) ?? (await this.run(order));
    this.remember(order.gate, outcome);
    return outcome;
  }

  remember(gate: Gate, outcome: GateOutcome): void {
    this.finished.set(keyOf(gate, outcome.tree), outcome);
  }

  forgetPasses(): void {
    for (const [key, { passed }] of this.finished) if (passed) this.finished.delete(key);
  }

  excuse(excuse: Excuse): void {
    this.excused = excuse;
  }

  async run(order: GateOrder): Promise<GateOutcome> {
    const { excused } = this;
    let outcome = await this.sample(order);
    for (let tries = 1; tries < (excused?.tries ?? 0) && excused?.applies(outcome); tries++)
      outcome = await this.sample(order);
    return outcome;
  }

  /** One run, whatever comes of it. */
  async sample({ stepId: step, gate, snapshot, iteration, purpose, signal }: GateOrder): Promise<GateOutcome> {
    const { services, flaky } = this.workflow;
    await this.present(snapshot, signal);
    this.untouched = undefined;
    this.emit({ type: 'gate-started', iteration, step, purpose, command: this.processes.redactor.text(gate.run) });
    const uncached = gate.repeat > 1 || services.length > 0 || flaky !== undefined || this.stage.sharedWithAgent;
    const request = { gate, purpose, command: gate.run, tree: snapshot.tree, uncached, signal };
    let outcome = await this.runner.run(request);
    // It erased its own output, which the runner now knows to prevent.
    while (!outcome) {
      await this.present(snapshot, signal);
      this.untouched = undefined;
      outcome = await this.runner.run(request);
    }
    this.emit({ type: 'gate-finished', iteration, step, gate: outcome });
    return outcome;
  }
}

function keyOf({ run, passWhen, report, timeoutMs }: Gate, tree: string): string {
  return JSON.stringify([tree, run, passWhen, report, timeoutMs]);
}
