/** How many clean runs prove a fix. All of it assumes that runs fail independently of each other. */

export interface Sample {
  failed: number;
  runs: number;
}

/** How sure the cautious rate is to lie below the true one. */
export const BOUND_CONFIDENCE = 0.95;

/** The chance of at least `failed` failures, if this is the true rate. */
function chanceOf({ failed, runs }: Sample, rate: number): number {
  let logTerm = runs * Math.log1p(-rate);
  let fewer = 0;
  for (let count = 0; count < failed; count++) {
    fewer += Math.exp(logTerm);
    logTerm += Math.log(((runs - count) / (count + 1)) * (rate / (1 - rate)));
  }
  return 1 - fewer;
}

/** The exact (Clopper-Pearson) lower bound. It also holds for a sample that ends at a set number of failures. */
export function cautiousRate(sample: Sample): number {
  let [low, high] = [0, 1];
  for (let step = 0; step < 32; step++) {
    const middle = (low + high) / 2;
    if (chanceOf(sample, middle) < 1 - BOUND_CONFIDENCE) low = middle;
    else high = middle;
  }
  return low;
}

/** After so many runs, an event of this rate is still unseen with a chance of at most `risk`. */
export function runsToSee(rate: number, risk: number): number {
  return Math.max(1, Math.ceil(Math.log(risk) / Math.log1p(-rate)));
}

/** The highest rate that so many clean runs leave plausible. */
export function rateRuledOut(cleanRuns: number, confidence: number): number {
  return 1 - (1 - confidence) ** (1 / cleanRuns);
}

/** The chance of a wrong green that each candidate may have, so that all together stay within the confidence. */
export function riskPerCandidate(confidence: number, candidates: number): number {
  return (1 - confidence) / candidates;
}

/** The sample needs a failure. A change that fixes nothing gets through these runs with a chance of at most `risk`. */
export function cleanRunsNeeded(sample: Sample, risk: number): number {
  // The bound is itself too high now and then. Whatever the true rate, a test that took n runs to fail f times
  // then passes c * n runs with a chance of at most (1 + c) ** -f, the luck of the measurement included.
  const despiteTheBound = Math.ceil(sample.runs * (risk ** (-1 / sample.failed) - 1));
  return Math.max(runsToSee(cautiousRate(sample), risk), despiteTheBound);
}

/** The runs of measurement and proof together, when the measurement waits for so many failures. */
export function runsInAll(failures: number, rate: number, risk: number): number {
  const runs = Math.ceil(failures / rate);
  return runs + cleanRunsNeeded({ failed: failures, runs }, risk);
}

/** Each further failure tightens the bound and shortens the proof. This many make the two shortest together. */
export function failuresToMeasure(risk: number): number {
  // The best number hardly depends on the rate.
  const total = (failures: number): number => runsInAll(failures, 0.01, risk);
  let failures = 1;
  while (total(failures + 1) < total(failures)) failures++;
  return failures;
}
