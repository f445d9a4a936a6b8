import { failedTests } from '../../engine/derived.js';
import type { Snapshot, TestCase } from '../../engine/records.js';
import type { Gate } from '../../workflow/model.js';
import type { GateOrder, GateRuns } from '../gate-runs.js';
import type { GateOutcome } from '../gate.js';
import { focusCommand } from './command.js';
import { testId } from '../reports/read.js';
import { factsOf } from '../reports/signature.js';

/** Below this, starting the runner again costs about as much as the suite does. */
const MIN_SUITE_MS = 1500;
/** A focused run that takes a larger share of the suite's time is not worth waiting for. */
const MAX_SHARE = 0.4;
const NOT_A_COMMAND = [126, 127];

const spot = (test: TestCase): string => `${testId(test)} ${test.place?.file}:${test.place?.line}`;

/** A red run of the full gate. */
interface Reference {
  run: GateOutcome;
  snapshot: Snapshot;
  /** Its failures, less those that have been seen to be different alone. */
  telling: TestCase[];
  isRehearsed: boolean;
}

/** Reruns only what failed last. It can say red, and in any doubt says nothing. */
export class Focus {
  private readonly gates: GateRuns;
  private readonly directory: string;
  /** Each step's last. */
  private readonly references = new Map<string, Reference>();
  private readonly givenUp = new Set<string>();
  private readonly tried = new Set<string>();

  constructor(gates: GateRuns, directory: string) {
    this.gates = gates;
    this.directory = directory;
  }

  learn(stepId: string, run: GateOutcome, snapshot: Snapshot): void {
    if (run.passed) this.references.delete(stepId);
    else if (this.references.get(stepId)?.run !== run)
      this.references.set(stepId, { run, snapshot, telling: failedTests(run.results), isRehearsed: false });
  }

  /**
   * Runs the failures alone on the tree that they failed on. One that then fails in another way needs the tests
   * before it, and would stay red on a good fix. `wanted` ends the run when the stage is needed.
   */
  async rehearse(stepId: string, gate: Gate, signal: AbortSignal, wanted: AbortSignal): Promise<void> {
    const reference = this.references.get(stepId);
    if (!reference || reference.isRehearsed || gate.focus !== 'auto' || wanted.aborted) return;
    const focused = this.gateFor(stepId, gate, reference);
    if (!focused) return;
    const { snapshot } = reference;
    await this.gates.present(snapshot, signal);
    const order = { stepId, gate: focused, snapshot, iteration: null, signal: AbortSignal.any([signal, wanted]) };
    const alone = new Set(failedTests((await this.run(order))?.results).map(factsOf));
    reference.telling = reference.telling.filter((test) => alone.has(factsOf(test)));
    reference.isRehearsed = true;
  }

  async stillRed(order: Omit<GateOrder, 'purpose'>): Promise<GateOutcome | undefined> {
    const { stepId, gate, snapshot } = order;
    const reference = this.references.get(stepId);
    const key = `${stepId} ${snapshot.tree}`;
    // An agent that stands by its code may be right: the test may fail only when it runs alone.
    if (!reference || this.tried.has(key) || this.gates.known(gate, snapshot)) return undefined;
    const focused = this.gateFor(stepId, gate, reference);
    if (!focused) return undefined;
    this.tried.add(key);
    const outcome = await this.run({ ...order, gate: focused });
    if (!outcome || outcome.passed) return undefined;
    if (gate.focus !== 'auto') return outcome;
    const known = new Set(reference.telling.map(spot));
    return failedTests(outcome.results).some((test) => known.has(spot(test))) ? outcome : undefined;
  }

  /** Undefined if it did not end by itself, which is the last focused run of that step. */
  private async run(order: Omit<GateOrder, 'purpose'>): Promise<GateOutcome | undefined> {
    const outcome = await this.gates.run({ ...order, purpose: 'focus' });
    if (outcome.exitCode !== null && !outcome.timedOut && !NOT_A_COMMAND.includes(outcome.exitCode)) return outcome;
    this.givenUp.add(order.stepId);
    return undefined;
  }

  private gateFor(stepId: string, gate: Gate, { run: reference, telling }: Reference): Gate | undefined {
    const plain = { ...gate, passWhen: { exitCode: 0 } };
    if (gate.focus === 'off' || this.givenUp.has(stepId)) return undefined;
    if (gate.focus !== 'auto') return { ...plain, run: gate.focus };
    const tests = failedTests(reference.results);
    const othersRan =
      (reference.results?.counts.passed ?? 0) > 0 || tests.length < (reference.results?.tests.length ?? 0);
    if (reference.durationMs < MIN_SUITE_MS || telling.length === 0 || !othersRan || gate.passWhen.exitCode !== 0)
      return undefined;
    const run = focusCommand({ gateCommand: gate.run, directory: this.directory, tests, scope: 'test' });
    return run === undefined ? undefined : { ...plain, run, timeoutMs: Math.ceil(reference.durationMs * MAX_SHARE) };
  }
}
