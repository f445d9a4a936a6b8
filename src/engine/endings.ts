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
