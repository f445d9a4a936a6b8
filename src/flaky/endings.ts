/** The ways in which a flaky-test repair ends before any agent is called. */
import type { Ending } from '../engine/endings.js';
import { duration, plural, someOf } from '../engine/wording.js';
import { label, trialText } from './accounts.js';
import type { ProofPlan } from './proof.js';
import type { Ranked } from './ranking.js';
import type { Reproduction } from './reproduce.js';

const MAX_LISTED = 3;
const MORE_TIME = 'Raise budget.timeout_minutes, or give the gate fewer tests to run.';
const FIX_BROKEN = 'Get the gate to pass first, such as with "untilgreen run --gate". Then run this workflow again.';

function brokenText(broken: Ranked[]): string {
  const names = broken.map(({ test }) => label(test));
  return `Broken, not flaky: ${someOf(names, MAX_LISTED)} failed every time.`;
}

/** The engine's own remedy promises that the next run goes on from this one, and a repair always starts afresh. */
export function withOwnRemedy(ending: Ending): Ending {
  return ending.status === 'aborted:timeout' ? { ...ending, remedy: MORE_TIME } : ending;
}

export function nothingFlaky(runs: number, broken: Ranked[]): Ending {
  const reason = `No test was flaky in ${plural(runs, 'run')} of the gate.`;
  if (broken.length === 0) return { status: 'succeeded', reason };
  return { status: 'succeeded', reason: `${reason} ${brokenText(broken)}`, remedy: FIX_BROKEN };
}

export function nothingToRepair(reasons: string[]): Ending {
  return {
    status: 'succeeded',
    reason: ['No flaky test needs a repair now.', ...reasons.slice(0, MAX_LISTED)].join(' '),
  };
}

/** A green commit passes the gate, and none can while a test always fails. */
export function gateIsBroken(broken: Ranked[]): Ending {
  const reason = `${brokenText(broken)} No repair of a flaky test could pass the gate, so no agent was called.`;
  return { status: 'failed:setup', reason, remedy: FIX_BROKEN };
}

export function searchCutShort(runs: number, wanted: number): Ending {
  const reason = `The time ran out after ${runs} of the ${wanted} runs of the search, and no agent was called.`;
  return { status: 'aborted:timeout', reason, remedy: 'Raise budget.timeout_minutes, or lower flaky.runs.' };
}

export function notReproduced({ test, failed, runs, tonight }: Ranked, { dismissed, outOfTime }: Reproduction): Ending {
  const since = dismissed.length > 0 ? `, and then ${dismissed.map(trialText).join(', ')}` : '';
  const figures = `${label(test)} failed ${failed} of ${plural(runs, 'run')}${since}`;
  if (tonight.failed === 0) return nothingToRepair([`On earlier nights ${figures}.`]);
  if (outOfTime) {
    const reason = `The time budget cannot pay for a proof, so no agent was called: ${figures}, and the whole gate is too slow to measure that rate.`;
    return { status: 'aborted:timeout', reason, remedy: MORE_TIME };
  }
  return {
    status: 'failed:not_reproduced',
    reason: `No fix could be proved, so no agent was called: ${figures}.`,
    remedy: 'Its counts are kept for the next run. Raise flaky.runs to see more of a rare failure.',
  };
}

export function cannotPay(
  { test, measurement, cleanRuns }: ProofPlan,
  time: { neededMs: number; leftMs: number },
): Ending {
  const reason =
    `The time budget cannot pay for an agent call and its proof: ${label(test)} failed ${trialText(measurement)}, ` +
    `so a fix needs ${cleanRuns} clean runs. They take about ${duration(time.neededMs)}, ` +
    `and ${duration(Math.max(0, time.leftMs))} is left.`;
  return { status: 'aborted:timeout', reason, remedy: MORE_TIME };
}
