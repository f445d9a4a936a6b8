import { describe, expect, test } from '@jest/globals';
import { Census } from '../../src/flaky/census.js';
import { refute } from '../../src/flaky/proof.js';
import { rank, rateOf } from '../../src/flaky/ranking.js';
import { read } from '../../src/flaky/reading.js';
import { reproduce } from '../../src/flaky/reproduce.js';
import { cautiousRate, cleanRunsNeeded, failuresToMeasure, riskPerCandidate } from '../../src/flaky/statistics.js';
import { quietRun } from './runs.js';

const RATES = [0.02, 0.05, 0.2, 0.5];
const NIGHTS = 1000;
const TESTS = ['a', 'b', 'c', 'd', 'e'];
const WAYS = ['test', 'file', 'gate'].map((scope) => ({ scope }));
const CANDIDATES = 3;
const RISK = riskPerCandidate(0.99, CANDIDATES);
const FAILURES = failuresToMeasure(RISK);

/** The Lehmer generator, with the multiplier that Park and Miller recommend. */
function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Five equally flaky tests, so that the worst is picked by luck. Undefined if no agent would be called. */
async function night({ rate, rateAfter, random }) {
  const census = new Census();
  while (census.runs < 30) census.add(quietRun(TESTS.filter(() => random() < rate)));
  const [worst] = rank(census, []);
  if (!worst) return undefined;
  const [red, green] = [read(quietRun([worst.test.name])), read(quietRun([]))];
  const runner = (chance) => async () => (random() < chance ? red : green);
  const { measurement } = await reproduce({
    test: worst.test,
    ways: WAYS,
    expectedRate: rateOf(worst),
    risk: RISK,
    failures: FAILURES,
    gateMs: 0,
    series: () => runner(rate),
    timeLeft: () => 1,
  });
  if (!measurement) return undefined;
  const cleanRuns = cleanRunsNeeded(measurement, RISK);
  const plan = { test: worst.test, measurement, otherFlakes: new Set(), cleanRuns };
  for (let candidate = 0; candidate < CANDIDATES; candidate++)
    if (!(await refute(plan, runner(rateAfter)))) return 'accepted';
  return 'refused';
}

async function nights(count, story) {
  const random = seeded(20_240_229);
  const endings = [];
  while (endings.length < count) endings.push(await night({ ...story, random }));
  const tried = endings.filter(Boolean).length;
  return { tried, accepted: endings.filter((ending) => ending === 'accepted').length };
}

describe.each(RATES)('at a true rate of %d', (rate) => {
  test('three changes that fix nothing are accepted in at most 1% of the runs that call an agent', async () => {
    const { tried, accepted } = await nights(NIGHTS, { rate, rateAfter: rate });
    expect(tried).toBeGreaterThan(0.85 * NIGHTS);
    expect(accepted / tried).toBeLessThanOrEqual(0.01);
  });

  test('a real fix is always accepted', async () => {
    const { tried, accepted } = await nights(20, { rate, rateAfter: 0 });
    expect(accepted).toBeGreaterThan(0);
    expect(accepted).toBe(tried);
  });
});

/** The exact chance that one change which fixes nothing is accepted, when time ends the measurement after `limit` runs. */
function exactRisk({ rate, risk, limit }) {
  const wanted = failuresToMeasure(risk);
  const through = (failed, runs) => (1 - rate) ** cleanRunsNeeded({ failed, runs }, risk);
  let chances = [1, ...Array(wanted - 1).fill(0)];
  let total = 0;
  for (let runs = 1; runs <= limit; runs++) {
    if (runs >= wanted) total += chances.at(-1) * rate * through(wanted, runs);
    const before = chances;
    chances = before.map((chance, failed) => chance * (1 - rate) + (before[failed - 1] ?? 0) * rate);
  }
  return chances.reduce((sum, chance, failed) => sum + (failed && chance && chance * through(failed, limit)), total);
}

test.each([0.5, RISK, 1e-6])('a risk of %d holds exactly, however early the measurement ends', (risk) => {
  for (const rate of [0.005, ...RATES, 0.9])
    for (const limit of [1, 5, 30, 200]) expect(exactRisk({ rate, risk, limit })).toBeLessThanOrEqual(risk);
});

test('the cautious rate is the exact binomial bound', () => {
  expect(cautiousRate({ failed: 1, runs: 30 })).toBeCloseTo(1 - 0.95 ** (1 / 30), 8);
  expect(cautiousRate({ failed: 10, runs: 10 })).toBeCloseTo(0.05 ** (1 / 10), 8);
});

test('measuring longer shortens the proof, and more candidates lengthen it', () => {
  const [brief, long] = [1, 6].map((failed) => cleanRunsNeeded({ failed, runs: failed * 20 }, RISK));
  expect(long).toBeLessThan(brief / 10);
  expect(cleanRunsNeeded({ failed: 6, runs: 120 }, riskPerCandidate(0.99, 10))).toBeGreaterThan(long);
});
