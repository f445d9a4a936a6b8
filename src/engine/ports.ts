/** What the loop needs from the outside world. */
import type { Agent, Constraints, Step } from '../workflow/model.js';
import type { AgentResult, Candidate, Snapshot, Verdict } from './records.js';

/** One checkout that one agent at a time works in. */
export interface Lane {
  /** The agent's working directory. */
  readonly path: string;
  /** Makes the checkout match the snapshot, and readies it for an agent call. */
  moveTo(snapshot: Snapshot): Promise<void>;
  /** Commits what the checkout holds now, as a child of `parent`. */
  snapshot(iteration: number, parent: Snapshot): Promise<Candidate>;
}

export interface Workspace {
  readonly start: Snapshot;
  /** The same index gives the same lane. */
  lane(index: number): Promise<Lane>;
  /** A readable, redacted diff of at most `maxLines` lines, for a prompt. */
  diff(from: Snapshot, to: Snapshot, maxLines: number): Promise<string>;
}

export interface AgentCall {
  agent: Agent;
  prompt: string;
  cwd: string;
  constraints: Constraints;
  /** What is left of the run's budget. */
  usdLeft: number;
  signal: AbortSignal;
  /** One line on what the agent is doing now. */
  onActivity: (text: string) => void;
  /** The call's cost so far, whenever the CLI reveals it. */
  onSpend: (usd: number) => void;
  /** Told if the call opens a port. */
  onListening?: () => void;
}

export interface Agents {
  /** The most bytes of prompt that this agent can be given, if there is a limit. */
  promptLimit(agent: Agent): number | undefined;
  /** Resolves for every ending, an abort included, once nothing that the call started still runs. */
  call(call: AgentCall): Promise<AgentResult>;
}

export interface Hearing {
  step: Step;
  snapshot: Snapshot;
  /** What the agent began from; absent when no agent made this snapshot. */
  before?: Snapshot;
  iteration: number | null;
  /** Whether a focused run may say red in place of the full gate. */
  quick: boolean;
  /** Earlier passes do not count, since an agent's server may have answered their tests. */
  anew?: boolean;
  signal: AbortSignal;
}

export interface Ruling {
  verdict: Verdict;
  /** Where the next attempt begins, if not at the judged snapshot: it is rolled back, or has files put back. */
  resumeFrom?: Snapshot;
}

export interface Judge {
  /** An agent is about to think about this step. Resolves when it may begin; the judge may work on meanwhile. */
  anticipate(step: Step): Promise<void>;
  /** Rejects with the signal's reason when aborted. */
  judge(hearing: Hearing): Promise<Ruling>;
}
