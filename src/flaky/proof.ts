import { outcomeOf, type Reading, type Suspect } from './reading.js';
import type { Measurement } from './reproduce.js';

/** What a candidate has to get through. */
export interface ProofPlan {
  test: Suspect;
  measurement: Measurement;
  cleanRuns: number;
  /** The other tests that are known to fail now and then without the change. */
  otherFlakes: Set<string>;
}

export interface Refutation {
  cause: 'failed' | 'absent' | 'other';
  /** The clean runs before it. */
  after: number;
}

/** Another flake may end a run before the test's turn. This many such runs are borne for each clean one. */
const MAX_VOID_RUNS = 10;

/** The run failed, and only by the fault of other tests that are known to be flaky. */
export function isExcused({ failed }: Pick<Reading, 'failed'>, otherFlakes: Set<string>): boolean {
  return failed.size > 0 && [...failed].every((id) => otherFlakes.has(id));
}

/** Runs until the test has passed often enough, or to the first run that speaks against the fix. */
export async function refute(plan: ProofPlan, next: () => Promise<Reading>): Promise<Refutation | undefined> {
  const { test, measurement, cleanRuns } = plan;
  // When it runs alone, whatever goes wrong is its own doing.
  const excusable = measurement.way.scope === 'test' ? new Set<string>() : plan.otherFlakes;
  for (let clean = 0, runs = 1; clean < cleanRuns; runs++) {
    const reading = await next();
    const outcome = outcomeOf(test, reading, measurement.size);
    if (outcome === 'failed') return { cause: 'failed', after: clean };
    if (!reading.passed && !isExcused(reading, excusable)) return { cause: 'other', after: clean };
    if (outcome === 'passed') clean++;
    else if (reading.passed || runs > MAX_VOID_RUNS * cleanRuns) return { cause: 'absent', after: clean };
  }
  return undefined;
}
