/** The figures in words, for the agent and for the reviewer. */
import { oneLine } from '../engine/printable.js';
import { percent, plural } from '../engine/wording.js';
import type { ProofPlan, Refutation } from './proof.js';
import { WHOLE_GATE, type Suspect } from './reading.js';
import type { Trial } from './reproduce.js';
import { BOUND_CONFIDENCE, cautiousRate, rateRuledOut, type Sample } from './statistics.js';
import type { Symptoms } from './symptoms.js';
import { SCOPES } from './ways.js';

const RULES =
  'Find the cause and remove it, in the code or in the test. Keep the name of the test. Skipping or retrying it, ' +
  'weakening its assertions, and only lengthening a sleep or a timeout are all rejected.';

/** Rounding would turn 99.9% into 100%. */
const exactPercent = (rate: number): string => `${Number((rate * 100).toPrecision(10))}%`;

export function label({ id }: Suspect): string {
  return id === WHOLE_GATE.id ? 'the gate as a whole' : `"${oneLine(id, 300)}"`;
}

export function trialText({ way, failed, runs }: Trial): string {
  return `${failed} of ${plural(runs, 'run')} ${SCOPES[way.scope]}`;
}

function company({ measurement: { way } }: ProofPlan, dismissed: Trial[]): string[] {
  if (way.scope === 'test') return ['It fails alone, so it needs no other test to fail.'];
  const alone = dismissed.find((trial) => trial.way.scope === 'test');
  if (!alone) return ['Whether it fails alone is not known: it could not be run alone.'];
  if (alone.failed === alone.runs) return ['Alone it always fails, so it relies on something that another test does.'];
  return alone.failed > 0 ? [] : ['It did not fail alone, so look at the order of tests and at what they share.'];
}

export interface Evidence {
  plan: ProofPlan;
  searched: Sample;
  dismissed: Trial[];
  symptoms: Symptoms;
}

/** What the agent is told before anything that the gate says. */
export function briefing({ plan, searched, dismissed, symptoms }: Evidence): string {
  const { test, measurement, cleanRuns } = plan;
  const rate = ({ failed, runs }: Sample): string => percent(failed / runs);
  return [
    `Repair a flaky test: ${label(test)}. It both passes and fails on the same code, so a passing run shows nothing.`,
    [
      `- In the search it failed ${searched.failed} of ${plural(searched.runs, 'run')} (${rate(searched)}).`,
      ...[...dismissed, measurement].map((trial) => `- It failed ${trialText(trial)} (${rate(trial)}).`),
      ...company(plan, dismissed).map((sentence) => `- ${sentence}`),
    ].join('\n'),
    `Your change must pass this ${cleanRuns} times in a row, and then the whole gate:`,
    measurement.way.gate.run.trim(),
    RULES,
    ...symptoms.list().map(({ text, count }, index) => `Failure ${index + 1}, seen ${plural(count, 'time')}:\n${text}`),
  ].join('\n\n');
}

export function refutationText({ test, cleanRuns }: ProofPlan, { cause, after }: Refutation): string {
  const progress = `after ${after} of the ${cleanRuns} clean runs that the proof needs`;
  if (cause === 'failed') return `${label(test)} failed again ${progress}`;
  if (cause === 'other') return `something that was not known to be flaky failed ${progress}`;
  return `nothing shows that ${label(test)} ran, ${progress}`;
}

/** What the proof shows, and under which assumption. */
export function proofText(plan: ProofPlan, promise: { confidence: number; candidates: number }): string {
  const { test, measurement, cleanRuns } = plan;
  const { confidence, candidates } = promise;
  return [
    `Run ${SCOPES[measurement.way.scope]}, ${label(test)} failed ${measurement.failed} of ${measurement.runs} before`,
    `the change and 0 of ${cleanRuns} after it. The whole gate then passed.`,
    `If runs fail independently of each other, its rate was at least ${percent(cautiousRate(measurement))} and is now`,
    `below ${percent(rateRuledOut(cleanRuns, BOUND_CONFIDENCE))}, each with ${percent(BOUND_CONFIDENCE)} confidence,`,
    `and a change that fixes nothing gets this far with a chance of at most ${exactPercent(1 - confidence)},`,
    `allowing for ${plural(candidates, 'candidate')}. A rarer failure may remain.`,
  ].join(' ');
}
