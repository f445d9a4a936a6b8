import { messageOf } from '../errors.js';

export type Status =
  | 'succeeded'
  | 'canceled'
  | `aborted:${'budget_usd' | 'budget_iterations' | 'timeout' | 'doom_loop'}`
  | `failed:${
      | 'max_iterations'
      | 'on_fail'
      | 'agent'
      | 'agent_timeouts'
      | 'setup'
      | 'services'
      | 'needs_review'
      | 'not_reproduced'}`;

export interface Ending {
  status: Status;
  /** What happened, in a sentence or two. Plain text that may quote users' programs. */
  reason: string;
  /** What to do next. */
  remedy?: string;
}

/** Ends the run from wherever the cause shows: a failed setup, a dead service, a limit reached mid-call. */
export class RunEnded extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.reason);
    this.ending = ending;
  }
}

/** Any other error is broken infrastructure, such as a full disk. The run still ends in order, with its work kept. */
export function endingOf(error: unknown): Ending {
  if (error instanceof RunEnded) return error.ending;
  const reason = `The run could not go on: ${messageOf(error)}`;
  const remedy = /ENOSPC|SQLITE_FULL|No space left|disk is full/i.test(reason)
    ? 'Free some disk space, then run it again.'
    : 'Run "untilgreen doctor" to check this machine.';
  return { status: 'failed:setup', reason, remedy };
}
