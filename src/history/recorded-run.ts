/** A run as the history gives it back: the engine's records, less the paths of files that are long gone. */
import type { Status } from '../engine/endings.js';
import type {
  AgentResult,
  Candidate,
  FileChange,
  GateRun,
  RunResult,
  RunStart,
  Snapshot,
  TestCounts,
  Verdict,
} from '../engine/records.js';

export interface RunSummary {
  runId: string;
  /** `interrupted`: its process died, and nothing has closed the run since. */
  status: Status | 'running' | 'interrupted';
  workflow: string;
  startedAt: string;
  verified: boolean;
  totalUsd: number;
  costUnknown: boolean;
  totalIterations: number;
  durationMs: number;
  commit: string | null;
  branch: string | null;
}

export interface RecordedStart extends Omit<RunStart, 'owner' | 'runDirectory'> {
  versions: { untilgreen: string; node: string };
}

export interface RecordedCandidate extends Omit<Candidate, 'patch'> {
  changes: FileChange[];
}

export interface RecordedGate extends Omit<GateRun, 'logFile' | 'results'> {
  /** Orders everything that happened in the run. */
  position: number;
  iteration: number | null;
  step: string;
  counts: TestCounts | null;
}

export interface RecordedIteration {
  number: number;
  position: number;
  step: string;
  attempt: number;
  maxAttempts: number;
  agent: string;
  startedAt: string;
  /** What is known of the cost, also for a call that never finished. */
  usd: number | null;
  call: Omit<AgentResult, 'logFile'> | null;
  candidate: RecordedCandidate | null;
  verdict: Verdict | null;
  gates: RecordedGate[];
}

/** A notice, or a verdict that judges no agent call. */
export type Note =
  { type: 'notice'; level: 'info' | 'warning'; text: string } | { type: 'verdict'; step: string; verdict: Verdict };

export interface RecordedFinal extends Snapshot {
  step: string;
  changes: FileChange[];
  lfsObjects: string[];
}

export interface RecordedResult extends Omit<RunResult, 'final'> {
  final?: RecordedFinal;
}

export interface RecordedRun extends RunSummary {
  start: RecordedStart;
  replayed: { position: number; fromRunId: string; candidate: RecordedCandidate } | null;
  iterations: RecordedIteration[];
  /** The gate runs that judge no agent call. */
  gates: RecordedGate[];
  notes: (Note & { position: number })[];
  result: RecordedResult | null;
}

export const totalMs = (runs: { durationMs: number }[]): number => runs.reduce((sum, run) => sum + run.durationMs, 0);
