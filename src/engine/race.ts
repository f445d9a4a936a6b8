import type { Contender, Footing, Visit } from './contender.js';
import { passes } from './context.js';
import { RunEnded } from './endings.js';

/** Lets the contenders work at once. The first pass stops the others, and all have stopped when this settles. */
export async function race(contenders: Contender[], footing: Footing, signal: AbortSignal): Promise<Visit> {
  const finish = new AbortController();
  const racing = AbortSignal.any([signal, finish.signal]);
  let winner: Visit | undefined;
  const settled = await Promise.allSettled(
    contenders.map(async (contender) => {
      const visit = await contender.visit(footing, racing);
      if (passes(visit.position)) {
        winner ??= visit;
        finish.abort(new RunEnded({ status: 'canceled', reason: 'Another agent won the race.' }));
      }
      return visit;
    }),
  );
  const routed = winner ?? settled.find((one) => one.status === 'fulfilled')?.value;
  if (routed) return routed;
  signal.throwIfAborted();
  const errors = settled.flatMap((one): unknown[] => (one.status === 'rejected' ? [one.reason] : []));
  // An agent that tried says more about the task than one that could not start.
  throw errors.find((error) => !(error instanceof RunEnded) || error.ending.status !== 'failed:agent') ?? errors[0];
}
