/** Finds the cheapest way in which a test still fails, and measures its rate there. */
import { fullSize, outcomeOf, type Reading, type Suspect } from './reading.js';
import { runsInAll, runsToSee, type Sample } from './statistics.js';
import type { Way } from './ways.js';

/** The chance of giving up on a way in which the test fails as often as it did in the search. */
const MISS_RISK = 0.02;
const MIN_PATIENCE = 16;
const MAX_PATIENCE = 1000;
/** Shares of the time that is left. A proof takes about twice as long as its measurement. */
const PROBE_SHARE = 0.15;
const MEASURE_SHARE = 1 / 3;
/** The search's rate is rough, so the time must be too short even for a rate this many times as high. */
const OPTIMISM = 3;

export interface Experiment {
  test: Suspect;
  ways: Way[];
  /** Its rate in the search. It decides how long to try, and has no say in the proof. */
  expectedRate: number;
  risk: number;
  /** The measurement waits for this many. */
  failures: number;
  /** What one run of the whole gate takes. */
  gateMs: number;
  /** Begins a series of runs on the starting tree. */
  series(way: Way, aim: 'probe' | 'measure'): () => Promise<Reading>;
  timeLeft(): number;
}

export interface Trial extends Sample {
  way: Way;
}

export interface Measurement extends Trial {
  msPerRun: number;
  /** How many tests a complete run has. */
  size: number;
  /** Everything that failed in these runs. */
  failing: Set<string>;
}

export interface Reproduction {
  /** Absent if it did not fail again. */
  measurement?: Measurement;
  /** The ways in which it never failed, or never passed. */
  dismissed: Trial[];
  /** The whole gate could not be run often enough to tell. */
  outOfTime: boolean;
}

/** Runs until the test has both passed and failed. One that always fails here has another fault than the flake. */
async function probe(experiment: Experiment, way: Way, patience: number): Promise<Trial> {
  const next = experiment.series(way, 'probe');
  const until = experiment.timeLeft() * (1 - PROBE_SHARE);
  const seen = { passed: 0, failed: 0, absent: 0 };
  while (seen.passed === 0 || seen.failed === 0) {
    const isUnusable = seen.absent > seen.passed + seen.failed + 1;
    if (isUnusable || seen.passed >= patience || seen.failed >= MIN_PATIENCE || experiment.timeLeft() <= until) break;
    seen[outcomeOf(experiment.test, await next(), 1)]++;
  }
  return { way, failed: seen.failed, runs: seen.passed + seen.failed };
}

/** Only fresh runs count: those that picked this test and this way were picked for having failed. */
async function measure(experiment: Experiment, way: Way, patience: number): Promise<Measurement> {
  const next = experiment.series(way, 'measure');
  const began = experiment.timeLeft();
  const sizes: Pick<Reading, 'passed' | 'size'>[] = [];
  const failing = new Set<string>();
  let [failed, streak] = [0, 0];
  do {
    const { passed, size, failed: ids } = await next();
    sizes.push({ passed, size });
    for (const id of ids) failing.add(id);
    if (ids.has(experiment.test.id)) [failed, streak] = [failed + 1, 0];
    else streak++;
    // A flake that has stopped would otherwise be waited for until the time is up.
    if (streak >= Math.max(patience, sizes.length - streak) * (failed > 0 ? 4 : 1)) break;
  } while (failed < experiment.failures && experiment.timeLeft() > began * (1 - MEASURE_SHARE));
  const runs = sizes.length;
  return { way, failed, runs, msPerRun: (began - experiment.timeLeft()) / runs, size: fullSize(sizes), failing };
}

function isHopeless(experiment: Experiment): boolean {
  const { expectedRate, risk, failures, gateMs } = experiment;
  const runs = runsInAll(failures, Math.min(1, expectedRate * OPTIMISM), risk);
  return runs * gateMs > experiment.timeLeft();
}

export async function reproduce(experiment: Experiment): Promise<Reproduction> {
  const patience = Math.min(MAX_PATIENCE, Math.max(MIN_PATIENCE, runsToSee(experiment.expectedRate, MISS_RISK)));
  const dismissed: Trial[] = [];
  for (const way of experiment.ways) {
    if (way.scope === 'gate' && isHopeless(experiment)) return { dismissed, outOfTime: true };
    const probed = way.scope === 'gate' ? undefined : await probe(experiment, way, patience);
    if (probed && (probed.failed === 0 || probed.failed === probed.runs)) {
      if (probed.runs > 0) dismissed.push(probed);
      continue;
    }
    const measurement = await measure(experiment, way, patience);
    if (measurement.failed > 0) return { measurement, dismissed, outOfTime: false };
    dismissed.push({ way, failed: probed?.failed ?? 0, runs: measurement.runs + (probed?.runs ?? 0) });
  }
  return { dismissed, outOfTime: (dismissed.at(-1)?.runs ?? 0) < patience };
}
