import type { Step, Workflow } from '../workflow/model.js';
import type { Meter } from './budget.js';
import type { Ending } from './endings.js';
import type { Emit } from './events.js';
import type { Agents, Judge, Workspace } from './ports.js';
import type { Snapshot, Verdict } from './records.js';

export interface LoopContext {
  workflow: Workflow;
  inputs: Record<string, string>;
  workspace: Workspace;
  agents: Agents;
  /** Set when some step's agent is not there. It ends the run before the first call. */
  absentAgent?: Ending;
  judge: Judge;
  meter: Meter;
  emit: Emit;
  redact(text: string): string;
  /** Its reason is a RunEnded. */
  signal: AbortSignal;
}

/** A tree that the run has reached, and what is known about it. */
export interface Position {
  snapshot: Snapshot;
  /** The step that made or judged it last. */
  step: Step;
  verdict?: Verdict;
  iteration?: number | null;
  /** The verdict is about a change that was undone, and not about this snapshot. */
  undone?: boolean;
  /** The last words of the agent that left it. */
  claim?: string;
}

/** What the loop remembers across steps. */
export class Trail {
  /** The newest tree, which a red ending hands over. */
  latest: Position;
  /** The newest candidate that lacks only a person's consent to its test edits, until its step passes. */
  forReview: Position | undefined;
  /** The trees that a gate has passed, each with its last pass. */
  readonly verified = new Map<string, Position>();
  /** Each step's last failure. */
  readonly feedback = new Map<string, string>();
  /** Set once a racing agent has opened a port. */
  sharedPorts = false;

  constructor(start: Position) {
    this.latest = start;
  }

  reach(position: Position): Position {
    const outcome = position.verdict?.outcome;
    if (outcome === 'pass') this.verified.set(position.snapshot.tree, position);
    if (outcome === 'pass' && position.step.id === this.forReview?.step.id) this.forReview = undefined;
    if (outcome === 'needs_review') this.forReview = position;
    // A gate that fails a tree outweighs an earlier one that passed it.
    if (outcome === 'fail' || outcome === 'rejected') this.verified.delete(position.snapshot.tree);
    return (this.latest = position);
  }
}

export function passes({ verdict }: Position): boolean {
  return verdict?.outcome === 'pass' || verdict?.outcome === 'unverified';
}
