import { failedTests } from '../../engine/derived.js';
import type { TestCase } from '../../engine/records.js';
import type { Gate } from '../../workflow/model.js';
import type { GateOrder, GateRuns } from '../gate-runs.js';
import type { GateOutcome } from '../gate.js';
import { focusCommand } from './command.js';
import { testId } from '../reports/read.js';

/** Below this, starting the runner again costs about as much as the suite does. */
const MIN_SUITE_MS = 1500;
/** A focused run that takes a larger share of the suite's time is not worth waiting for. */
const MAX_SHARE = 0.4;
const NOT_A_COMMAND = [126, 127];

const spot = (test: TestCase): string => `${testId(test)} ${test.place?.file}:${test.place?.line}`;

/** Reruns only what failed last. It can say red, and in any doubt says nothing. */
export class Focus {
  private readonly gates: GateRuns;
  private readonly directory: string;
  /** Each step's last red run of its full gate. */
  private readonly references = new Map<string, GateOutcome>();
  private readonly givenUp = new Set<string>();
  private readonly tried = new Set<string>();

  constructor(gates: GateRuns, directory: string) {
    this.gates = gates;
    this.directory = directory;
  }

  learn(stepId: string, full: GateOutcome): void {
    if (full.passed) this.references.delete(stepId);
    else this.references.set(stepId, full);
  }

  async stillRed(order: Omit<GateOrder, 'purpose'>): Promise<GateOutcome | undefined> {
    const { stepId, gate, snapshot } = order;
    const reference = this.references.get(stepId);
    const key = `${stepId} ${snapshot.tree}`;
    // An agent that stands by its code may be right: the test may fail only when it runs alone.
    if (!reference || this.givenUp.has(stepId) || this.tried.has(key) || this.gates.known(gate, snapshot))
      return undefined;
    const focused = this.gateFor(gate, reference);
    if (!focused) return undefined;
    this.tried.add(key);
    const outcome = await this.gates.run({ ...order, gate: focused, purpose: 'focus' });
    const broken = outcome.exitCode === null || outcome.timedOut || NOT_A_COMMAND.includes(outcome.exitCode);
    if (broken) this.givenUp.add(stepId);
    if (broken || outcome.passed) return undefined;
    if (gate.focus !== 'auto') return outcome;
    const known = new Set(failedTests(reference.results).map(spot));
    return failedTests(outcome.results).some((test) => known.has(spot(test))) ? outcome : undefined;
  }

  private gateFor(gate: Gate, reference: GateOutcome): Gate | undefined {
    const plain = { ...gate, passWhen: { exitCode: 0 } };
    if (gate.focus === 'off') return undefined;
    if (gate.focus !== 'auto') return { ...plain, run: gate.focus };
    const tests = failedTests(reference.results);
    const othersRan =
      (reference.results?.counts.passed ?? 0) > 0 || tests.length < (reference.results?.tests.length ?? 0);
    if (reference.durationMs < MIN_SUITE_MS || tests.length === 0 || !othersRan || gate.passWhen.exitCode !== 0)
      return undefined;
    const run = focusCommand({ gateCommand: gate.run, directory: this.directory, tests, scope: 'test' });
    return run === undefined ? undefined : { ...plain, run, timeoutMs: Math.ceil(reference.durationMs * MAX_SHARE) };
  }
}
