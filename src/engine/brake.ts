import type { BrakeLimits } from '../workflow/model.js';
import type { Ending } from './endings.js';
import { plural } from './wording.js';

export interface FailedTry {
  /** The tree that the agent was given, and the one that it left. */
  before: string;
  after: string;
  signature: string;
}

/** Watches one agent's failed tries at one step for the three signs of going nowhere. */
export class Brake {
  private readonly limits: BrakeLimits;
  private readonly visits = new Map<string, number>();
  private last: FailedTry | undefined;
  private sameFailures = 0;
  private emptyDiffs = 0;

  constructor(limits: BrakeLimits) {
    this.limits = limits;
  }

  /** Returns the ending if this try trips the brake. */
  note(attempt: FailedTry): Ending | undefined {
    const { before, after, signature } = attempt;
    const empty = before === after;
    // A step that only reviews changes nothing, and is not idle while other steps give it new work.
    const idleAgain = this.last?.after === before;
    this.emptyDiffs = empty ? (idleAgain ? this.emptyDiffs : 0) + 1 : 0;
    this.sameFailures = this.last?.signature === signature ? this.sameFailures + 1 : 1;
    this.last = attempt;
    if (!this.visits.has(before)) this.visits.set(before, 1);
    const visits = empty ? 0 : (this.visits.get(after) ?? 0) + 1;
    if (!empty) this.visits.set(after, visits);

    if (this.emptyDiffs >= this.limits.emptyDiffs) {
      return stalled(`The agent changed nothing in ${plural(this.emptyDiffs, 'call')} in a row.`, 'empty_diffs');
    }
    if (visits > 1 && visits >= this.limits.identicalDiffs) {
      return stalled('The agent came back to code that had already failed.', 'identical_diffs');
    }
    if (this.sameFailures >= this.limits.identicalGateFailures) {
      return stalled(
        `The gate failed in the same way ${plural(this.sameFailures, 'time')} in a row.`,
        'identical_gate_failures',
      );
    }
    return undefined;
  }
}

function stalled(reason: string, key: string): Ending {
  const remedy = `Read the agent's last message, then sharpen the prompt, use a stronger agent or raise brake.${key}.`;
  return { status: 'aborted:doom_loop', reason, remedy };
}
