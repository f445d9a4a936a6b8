import type { GateOutcome } from '../judge/gate.js';
import { failuresIn, fullSize, outcomeOf, read, type Reading, type Suspect } from './reading.js';
import type { Sample } from './statistics.js';

export interface Count extends Sample {
  test: Suspect;
}

/** The tally of the search: many runs of the whole gate on one commit. */
export class Census {
  /** A run that passed, for the guard to compare candidates with. */
  passingRun: GateOutcome | undefined;
  readonly runners = new Set<string>();
  private readonly readings: Reading[] = [];
  private readonly suspects = new Map<string, Suspect>();

  get runs(): number {
    return this.readings.length;
  }

  add(run: GateOutcome): void {
    // The names of a large suite's passing tests, kept for every run, would fill the memory.
    this.readings.push({ ...read(run), named: undefined });
    for (const { message: _, ...test } of failuresIn(run)) this.suspects.set(test.id, test);
    for (const runner of run.results?.runners ?? []) this.runners.add(runner);
    if (run.passed) this.passingRun ??= run;
  }

  /** Every test that failed. `runs` leaves out those that did not get to it. */
  counts(): Count[] {
    const size = fullSize(this.readings);
    return [...this.suspects.values()].map((test) => {
      const outcomes = this.readings.map((reading) => outcomeOf(test, reading, size));
      const failed = outcomes.filter((outcome) => outcome === 'failed').length;
      return { test, failed, runs: outcomes.filter((outcome) => outcome !== 'absent').length };
    });
  }

  /** The chance that the gate passes once this test is fixed. It is never quite 0 or 1, since the runs are few. */
  passRateWithout({ id }: Suspect): number {
    const clean = this.readings.filter(({ failed }) => [...failed].every((other) => other === id));
    return (clean.length + 1) / (this.runs + 2);
  }
}
