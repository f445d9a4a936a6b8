import pLimit from 'p-limit';
import { RunEnded } from '../engine/endings.js';
import type { Hearing, Judge, Ruling } from '../engine/ports.js';
import type { Finding, Snapshot, Verdict } from '../engine/records.js';
import { duration } from '../engine/wording.js';
import { Obstructed } from '../judge/gate-runs.js';
import type { GateOutcome } from '../judge/gate.js';
import { changedTests } from '../judge/guard/findings.js';
import type { Origin } from '../workspace/site.js';
import type { Restoration } from '../workspace/store.js';
import { label, refutationText } from './accounts.js';
import { cannotPay } from './endings.js';
import type { Laboratory } from './laboratory.js';
import { refute, type ProofPlan } from './proof.js';
import { read } from './reading.js';
import { SCOPES } from './ways.js';

const UNCHANGED: Verdict = {
  outcome: 'fail',
  summary: 'nothing changed, so the test is as flaky as it was',
  feedback: 'Nothing was changed, so the test is as flaky as it was. A run that passes does not show otherwise.',
  signature: 'unchanged',
  findings: [],
  failures: [],
};

/** The proof may take this share of the time that is left. The rest is the agent's. */
const PROOF_SHARE = 0.8;

export interface ProofParts {
  lab: Laboratory;
  origin: Origin;
  plan: ProofPlan;
  /** What the runs of the whole gate after the proof are expected to take. */
  gateMs: number;
}

/** The ordinary judge, with the proof between the guard's review and the whole gate. */
export class ProofJudge implements Judge {
  private readonly parts: ProofParts;
  /** Each tree has one try: with enough tries, any tree gets through. Undefined marks one that is proved. */
  private readonly refutations: Map<string, Verdict | undefined>;
  private readonly inTurn = pLimit(1);

  constructor(parts: ProofParts) {
    this.parts = parts;
    this.refutations = new Map([[parts.origin.start.tree, UNCHANGED]]);
  }

  /** Why no agent should be paid: its change could not be proved in time. */
  shortfall(): RunEnded | undefined {
    const { lab, plan, gateMs } = this.parts;
    const neededMs = plan.cleanRuns * plan.measurement.msPerRun + gateMs;
    const leftMs = lab.timeLeft();
    return neededMs > leftMs * PROOF_SHARE ? new RunEnded(cannotPay(plan, { neededMs, leftMs })) : undefined;
  }

  async anticipate(): Promise<void> {
    const shortfall = this.shortfall();
    if (shortfall) throw shortfall;
  }

  judge(given: Hearing): Promise<Ruling> {
    const hearing = { ...given, quick: false };
    return this.inTurn(() => this.decide(hearing).catch((error: unknown) => this.obstructed(error, hearing)));
  }

  /** The ordinary judge meets the same obstacle and knows what to roll back. If it meets none, there is still no proof. */
  private async obstructed(error: unknown, hearing: Hearing): Promise<Ruling> {
    if (!(error instanceof Obstructed)) throw error;
    const { judge } = this.parts.lab;
    const ruling = await judge.judge(hearing);
    return ruling.verdict.outcome === 'pass' ? { verdict: judge.verdicts.obstructed(error.obstacle) } : ruling;
  }

  private async decide(hearing: Hearing): Promise<Ruling> {
    const { judge } = this.parts.lab;
    hearing.signal.throwIfAborted();
    if (hearing.anew) for (const [tree, refutation] of this.refutations) if (!refutation) this.refutations.delete(tree);
    const { findings, originals } = await judge.inspector.review(hearing.snapshot);
    if (findings.some(({ severity }) => severity === 'reject')) return judge.judge(hearing);
    const refutation = await this.refutationOf(hearing.snapshot, hearing);
    if (refutation) return { verdict: { ...refutation, findings } };
    const ruling = await judge.judge(hearing);
    if (ruling.verdict.outcome !== 'pass') return ruling;
    const doubt = originals.length > 0 ? await this.doubt(hearing, originals, findings) : undefined;
    const summary = `${this.parts.plan.cleanRuns} clean runs, then the whole gate: ${ruling.verdict.summary}`;
    return doubt ?? { verdict: { ...ruling.verdict, summary } };
  }

  /** Where the original tests must hold, they need the proof too: one run of them may pass by luck. */
  private async doubt(hearing: Hearing, originals: Restoration[], findings: Finding[]): Promise<Ruling | undefined> {
    const { lab, origin } = this.parts;
    const restored = await origin.store.restore(hearing.snapshot, origin.start, originals);
    if (!(await this.refutationOf(restored, hearing))) return undefined;
    const doubts = originals.map(({ path }) =>
      changedTests(path, `The proof holds with the changes to ${path}, and not with the original tests.`),
    );
    return { verdict: lab.judge.verdicts.forReview([...doubts, ...findings], undefined), resumeFrom: restored };
  }

  private async refutationOf(snapshot: Snapshot, hearing: Hearing): Promise<Verdict | undefined> {
    if (!this.refutations.has(snapshot.tree)) this.refutations.set(snapshot.tree, await this.prove(snapshot, hearing));
    return this.refutations.get(snapshot.tree);
  }

  private async prove(snapshot: Snapshot, { step, iteration, signal }: Hearing): Promise<Verdict | undefined> {
    const { lab, plan } = this.parts;
    const { way, msPerRun } = plan.measurement;
    const next = lab.series(
      `Proving the change: ${plan.cleanRuns} clean runs ${SCOPES[way.scope]}, about ${duration(plan.cleanRuns * msPerRun)}.`,
      { stepId: step.id, gate: way.gate, snapshot, iteration, signal },
    );
    const began = Date.now();
    let last!: GateOutcome;
    const refutation = await refute(plan, async () => read((last = await next())));
    if (!refutation) {
      lab.say(`The ${plan.cleanRuns} runs were clean, in ${duration(Date.now() - began)}.`);
      return undefined;
    }
    const summary = refutationText(plan, refutation);
    const preface = `The proof of your last change stopped: ${summary}. `;
    if (!last.passed) return { ...lab.judge.verdicts.failed(last, [], preface), summary };
    const feedback = `${preface}It must still run, under the name ${label(plan.test)}, and so must the tests beside it.`;
    return { ...UNCHANGED, summary, feedback, signature: 'absent' };
  }
}
