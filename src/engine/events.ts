import type { AgentResult, Candidate, GateRun, RunResult, RunStart, Verdict } from './records.js';

/**
 * `iteration` numbers agent calls across the whole run, from 1, and is null for a gate that judges no call.
 * In a race, the events of several iterations interleave. Files named in an event last until the run ends.
 */
export type RunEvent =
  | { type: 'run-started'; run: RunStart }
  | { type: 'notice'; level: 'info' | 'warning'; text: string }
  | {
      type: 'iteration-started';
      iteration: number;
      step: string;
      attempt: number;
      maxAttempts: number;
      agent: string;
      prompt: string;
    }
  | { type: 'agent-activity'; iteration: number; text: string }
  /** `usd` is this call's cost so far, and `totalUsd` the run's. */
  | { type: 'spend'; iteration: number; usd: number; totalUsd: number }
  | { type: 'agent-finished'; iteration: number; result: AgentResult }
  | { type: 'snapshot'; iteration: number; candidate: Candidate }
  | { type: 'gate-started'; iteration: number | null; step: string; purpose: GateRun['purpose']; command: string }
  | { type: 'gate-finished'; iteration: number | null; step: string; gate: GateRun }
  /** A later verdict on the same iteration replaces a provisional one. */
  | { type: 'verdict'; iteration: number | null; step: string; verdict: Verdict }
  /** The run goes on from an earlier run's change, with no agent call. `candidate.parent` is the start. */
  | { type: 'replayed'; fromRunId: string; candidate: Candidate }
  | { type: 'run-finished'; result: RunResult };

export type Emit = (event: RunEvent) => void;
