import { failedTests } from '../engine/derived.js';
import type { Ruling } from '../engine/ports.js';
import type { Finding, Snapshot } from '../engine/records.js';
import type { Gate, Workflow } from '../workflow/model.js';
import type { Origin } from '../workspace/site.js';
import type { Restoration } from '../workspace/store.js';
import type { GateOrder, GateRuns } from './gate-runs.js';
import type { GateOutcome } from './gate.js';
import { changedTests } from './guard/findings.js';
import type { Review } from './guard/guard.js';
import { Inspector } from './inspector.js';
import type { Verdicts } from './verdicts.js';

export type Order = Omit<GateOrder, 'purpose'>;

export interface ScrutinyParts {
  workflow: Workflow;
  /** Its `start` is the tree whose tests must hold. */
  origin: Pick<Origin, 'store' | 'start' | 'subdirectory'>;
  gates: GateRuns;
  verdicts: Verdicts;
}

const any = (findings: Finding[], severity: Finding['severity']): boolean =>
  findings.some((finding) => finding.severity === severity);

/** The gate of a step that writes tests first: it passes because they fail. */
export function passedByFailing({ run, passWhen }: Gate, { results }: GateOutcome): boolean {
  return ((passWhen.exitCode ?? 0) !== 0 || /^\s*! /.test(run)) && failedTests(results).length > 0;
}

/** Holds candidates to the tests of one earlier tree, and puts back what the guard stops. */
export class Scrutiny {
  readonly inspector: Inspector;
  readonly base: Snapshot;
  private readonly parts: ScrutinyParts;

  constructor(parts: ScrutinyParts) {
    this.parts = parts;
    this.base = parts.origin.start;
    this.inspector = new Inspector(parts.workflow, parts.origin);
  }

  /** The snapshot, less the changes that the guard rejects. */
  async withoutRejected(snapshot: Snapshot): Promise<Snapshot> {
    const { findings } = await this.inspector.review(snapshot);
    return this.putBack(snapshot, await this.changedAmong(snapshot, findings, 'reject'));
  }

  /** The next call starts fresh, so it is spared finding and undoing the offending edits. */
  async rejection(snapshot: Snapshot, findings: Finding[]): Promise<Ruling | undefined> {
    if (!any(findings, 'reject')) return undefined;
    const offending = await this.changedAmong(snapshot, findings, 'reject');
    const verdict = this.parts.verdicts.rejected(
      findings,
      offending.map(({ path }) => path),
    );
    return { verdict, resumeFrom: await this.putBack(snapshot, offending) };
  }

  /** Why a passing run is not green, if it is not. `start` is the gate's run on the base. Adds to the review's findings. */
  async objection(order: Order, start: GateOutcome, run: GateOutcome, review: Review): Promise<Ruling | undefined> {
    const { gates, verdicts } = this.parts;
    const { snapshot } = order;
    const { findings, originals } = review;
    const yardstick = await this.yardstick(order, start, run, review);
    const compared = (passing: GateOutcome): Promise<Ruling | undefined> => {
      const more = this.inspector.compare(yardstick, passing, review);
      findings.push(...more.filter(({ message }) => !findings.some((known) => known.message === message)));
      return this.rejection(snapshot, findings);
    };
    let rejection = await compared(run);
    if (!rejection && originals.length > 0 && !passedByFailing(order.gate, run)) {
      const restored = await this.putBack(snapshot, originals);
      const original = await gates.once({ ...order, snapshot: restored, purpose: 'originals' });
      if (!original.passed) {
        findings.unshift(...originals.map(({ path }) => ownTests(path)));
        return { verdict: verdicts.forReview(findings, original), resumeFrom: restored };
      }
      rejection = await compared({ ...original, purpose: 'originals' });
    }
    if (rejection || !any(findings, 'review')) return rejection;
    const doubted = await this.changedAmong(snapshot, findings, 'review');
    return { verdict: verdicts.forReview(findings, undefined), resumeFrom: await this.putBack(snapshot, doubted) };
  }

  /** A start that failed to build, load or lint names no tests. The candidate's code with the old tests does. */
  private async yardstick(order: Order, start: GateOutcome, run: GateOutcome, review: Review): Promise<GateOutcome> {
    const isIncomplete = ({ passed, results }: GateOutcome): boolean =>
      !passed && (!results || failedTests(results).some(({ kind }) => kind));
    if (review.editedOriginals.length === 0 || !run.results || !isIncomplete(start)) return start;
    const snapshot = await this.putBack(order.snapshot, review.editedOriginals);
    const withOldTests = await this.parts.gates.once({ ...order, snapshot, purpose: 'originals' });
    return isIncomplete(withOldTests) ? start : withOldTests;
  }

  private async changedAmong(
    { tree }: Snapshot,
    findings: Finding[],
    severity: Finding['severity'],
  ): Promise<Restoration[]> {
    const named = new Set(findings.filter((finding) => finding.severity === severity).map(({ path }) => path));
    const changes = await this.parts.origin.store.changes(this.base.tree, tree);
    return changes.filter(({ path }) => named.has(path)).map(({ path }) => ({ path }));
  }

  private async putBack(snapshot: Snapshot, files: Restoration[]): Promise<Snapshot> {
    return files.length === 0 ? snapshot : this.parts.origin.store.restore(snapshot, this.base, files);
  }
}

function ownTests(path: string): Finding {
  const message = `The gate passes with the changes to ${path}, and fails with the original tests.`;
  return changedTests(path, message);
}
