/** What the loop needs from the outside world. */
import type { Agent, Constraints, Step } from '../workflow/model.js';
import type { AgentResult, Candidate, Snapshot, Verdict } from './records.js';

/** One checkout that one agent at a time works in. */
export interface Lane {
  /** The agent's working directory. */
  readonly path: string;
  /** Makes the checkout match the snapshot, and readies it for an agent call. */
  moveTo(snapshot: Snapshot): Promise<void>;
  /** Commits what the checkout holds now. */
  snapshot(iteration: number): Promise<Candidate>;
}

export interface Workspace {
  readonly start: Snapshot;
  lane(index: number): Promise<Lane>;
  /** A readable diff of at most `maxLines` lines, for a prompt. */
  diff(from: Snapshot, to: Snapshot, maxLines: number): Promise<string>;
}

/** A prompt in parts, so that it can be cut where it does the least harm. */
export interface Prompt {
  /** The text, within `maxBytes` if given: context is cut, and the task never is. Undefined if the task cannot fit. */
  render(maxBytes?: number): string | undefined;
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
  onActivity(text: string): void;
  /** The call's cost so far, whenever the CLI reveals it. */
  onSpend(usd: number): void;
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
  iteration: number | null;
  /** Whether a focused run may say red in place of the full gate. */
  quick: boolean;
  signal: AbortSignal;
}

export interface Judge {
  /** An agent is about to think about this step: the judge may use the time. */
  anticipate(step: Step): void;
  /** Rejects with the signal's reason when aborted. */
  judge(hearing: Hearing): Promise<Verdict>;
}
