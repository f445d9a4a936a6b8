import type { Agent } from '../workflow/model.js';

const TRIES_PER_RUNG = 2;

/** Which of a step's agents is up. A single agent is a ladder with nowhere to climb. */
export class Ladder {
  private readonly rungs: Agent[];
  private failures = 0;

  constructor(agents: Agent[]) {
    this.rungs = [...agents];
  }

  get agent(): Agent {
    return this.rungs[0] as Agent;
  }

  get canClimb(): boolean {
    return this.rungs.length > 1;
  }

  /** Counts a failed try. True when this rung has had its share, or the higher ones need the tries that are left. */
  spent(triesLeft: number): boolean {
    return this.canClimb && (++this.failures >= TRIES_PER_RUNG || triesLeft < this.rungs.length);
  }

  climb(): void {
    this.rungs.shift();
    this.failures = 0;
  }
}
