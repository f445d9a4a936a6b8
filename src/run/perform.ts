import { endingOf, type Ending } from '../engine/endings.js';
import type { Outcome } from '../engine/loop.js';
import type { FlakyOutcome, RunResult } from '../engine/records.js';
import { fullDiskAdvice } from '../runner/disk.js';
import { handOver, type Delivery } from './hand-over.js';
import { checkAgents } from './preflight.js';
import type { Session } from './session.js';

/** What a run does once the judge has set up the starting tree. */
export type Plan = (session: Session) => Promise<Outcome & { flaky?: FlakyOutcome }>;

export type Conclusion = Ending & Delivery & Pick<RunResult, 'verified' | 'verdict' | 'explanation' | 'flaky'>;

/** From a run's first event to its ending. Whatever goes wrong in between is an ending too. */
export async function perform(session: Session, plan: Plan): Promise<Conclusion> {
  const { context, bench, start } = session;
  try {
    context.emit({ type: 'run-started', run: start });
    await checkAgents(context);
    // The agent's checkout is made meanwhile. A fault in it shows when the loop asks for it.
    bench.site.lane(0).catch(() => {});
    await bench.judge.open();
    const outcome = await plan(session);
    const { verdict, claim: explanation } = outcome.position;
    const delivery = await handOver(bench, context.workflow, session.runId, outcome);
    return { ...outcome.ending, ...delivery, verified: outcome.verified, verdict, explanation, flaky: outcome.flaky };
  } catch (error) {
    const ending = endingOf(error);
    const advice = ending.status === 'failed:setup' && fullDiskAdvice([start.runDirectory, context.workflow.directory]);
    return { ...ending, ...(advice && { remedy: advice }), verified: false, commit: null, branch: null };
  }
}
