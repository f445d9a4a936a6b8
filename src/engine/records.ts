/** What happens in a run, as plain data. All text and all files named here are already redacted. */
import type { Ending } from './endings.js';

export interface Snapshot {
  commit: string;
  tree: string;
}

export interface FileChange {
  /** Relative to the top of the tree, with forward slashes. A rename is a deletion and an addition. */
  path: string;
  status: 'added' | 'modified' | 'deleted';
  /** Git's octal modes; `000000` where the file is absent. */
  oldMode: string;
  newMode: string;
  /** Lines; zero for a binary file. */
  insertions: number;
  deletions: number;
  binary: boolean;
}

/** The difference between two trees. `git apply` on the first gives the second. */
export interface Patch {
  file: string;
  changes: FileChange[];
}

/** What one agent call left behind. */
export interface Candidate extends Snapshot {
  parent: Snapshot;
  patch: Patch;
  /** Set when the change cannot be kept, such as one that holds a secret. Its patch then does not replay. */
  refusal?: Finding;
  /** Things that the agent did and that no commit can carry, to be explained to it. */
  notes: string[];
}

export interface Tokens {
  /** Includes `cached`. */
  input: number;
  cached: number;
  output: number;
}

export interface AgentResult {
  /**
   * `finished`: it ended by itself, well or badly, and its work is to be judged.
   * `stopped`: the engine ended it, for a budget, a cancellation or a race.
   * `unavailable`: a missing CLI, a bad key, no quota or an outage. Not an attempt.
   */
  outcome: 'finished' | 'timeout' | 'stopped' | 'unavailable';
  /** The agent's last words. Recorded and shown, never routed on. */
  claim: string;
  /** Null when unknown. */
  usd: number | null;
  tokens?: Tokens;
  model?: string;
  /** The CLI's version, where it tells. */
  version?: string;
  /** Set when `unavailable`. */
  problem?: { reason: string; remedy: string };
  durationMs: number;
  logFile: string;
}

export interface TestCase {
  /** With its suites, such as `parser > reads dates`. The same test has the same file and name in every run. */
  name: string;
  /** Relative to the gate's directory, where the runner tells. */
  file?: string;
  outcome: 'passed' | 'failed' | 'skipped';
  message?: string;
  /** Where it failed, with `file` relative to the gate's directory. */
  place?: { file: string; line: number };
  runner: string;
  /** A file or a package rather than a test, such as one that failed to load. It is not in the counts. */
  kind?: 'suite';
}

export interface TestCounts {
  passed: number;
  failed: number;
  skipped: number;
}

/** One gate's test results. Quiet runners name only failures, so `counts` can exceed `tests`. */
export interface TestRun {
  runners: string[];
  tests: TestCase[];
  counts: TestCounts;
}

export interface Finding {
  /** A short stable name, such as `test-removed`. */
  rule: string;
  /** `reject` blocks the green; `review` blocks it until a person accepts; `note` is shown to the reviewer. */
  severity: 'reject' | 'review' | 'note';
  path?: string;
  /** Names the file or test, and reads well on its own. */
  message: string;
}

/** One execution of a gate's command. */
export interface GateRun {
  /**
   * `start`: on the tree as it was, before any agent. `full`: on a candidate. `originals`: on a candidate with
   * the original tests put back. `focus`: only what failed last. `repeat`: again, to expose flakiness.
   */
  purpose: 'start' | 'full' | 'originals' | 'focus' | 'repeat';
  command: string;
  tree: string;
  passed: boolean;
  exitCode: number | null;
  timedOut: boolean;
  durationMs: number;
  logFile: string;
  /** Absent when no runner's results could be read. */
  results?: TestRun;
}

export interface Verdict {
  /**
   * `rejected`: a guard rule was broken. `needs_review`: it passes only with its own test edits.
   * `rolled_back`: the change was undone. `unverified`: the step has no gate.
   */
  outcome: 'pass' | 'fail' | 'rejected' | 'needs_review' | 'rolled_back' | 'unverified';
  /** One line, such as `exit 1, 2 of 31 tests failed`. */
  summary: string;
  /** What the next prompt receives as `gate.output`. */
  feedback: string;
  /** Equal for two verdicts that failed in the same way. */
  signature: string;
  findings: Finding[];
  /** The first few failing tests, for annotations. */
  failures: TestCase[];
  /** True when only a focused run said red, and the full gate has not seen this tree. */
  provisional?: boolean;
}

export interface RunStart {
  runId: string;
  startedAt: string;
  /** `guardTests` is what held in this run; a flag may have overridden the text. */
  workflow: { name: string; file?: string; text: string; guardTests?: 'original' | 'editable' };
  inputs: Record<string, string>;
  budget: { maxUsd: number; maxIterations: number; timeoutMs: number };
  mode: 'isolated' | 'in-place';
  start: Snapshot;
  /** The run started from uncommitted work, so `start` is a commit that only this machine has. */
  dirty: boolean;
  /** Where commands run, relative to the top of the tree; empty at the top. */
  subdirectory: string;
  /** Equal for runs with the same start tree, workflow and inputs. */
  replayKey: string;
  /** The engine's process, so that a dead run can be told from a live one. */
  owner: { pid: number; startedAt: string; host: string };
  /** Holds the run's checkouts and logs until it ends. */
  runDirectory: string;
}

/** The change that a run ends with: the green one, the one to review, or else the last one. */
export interface FinalChange extends Snapshot {
  /** From the start to here. */
  patch: Patch;
  /** The step that judged it. */
  step: string;
  /** Git LFS objects that the patch points to. */
  lfsObjects: { oid: string; file: string }[];
}

/** What a flaky-test repair adds to a result. */
export interface FlakyOutcome {
  /** The test that this run repairs; absent when none was attempted. */
  test?: { id: string; name: string; file?: string };
  /** Plain sentences with the figures before and after, and what they show. */
  proof?: string;
  /** All tests known to be flaky or broken, worst first. `trend` is the failure rate of each night, oldest first. */
  ranking: { name: string; file?: string; failed: number; runs: number; broken: boolean; trend: number[] }[];
}

export interface RunResult extends Ending {
  runId: string;
  /** The sum of the known costs. */
  totalUsd: number;
  /** Some call's cost is unknown, so `totalUsd` is only a floor. */
  costUnknown: boolean;
  totalIterations: number;
  durationMs: number;
  /** A gate passed on the final tree. Only a verified success is published as green. */
  verified: boolean;
  /** Null where there is no green change, and for an in-place run. */
  commit: string | null;
  branch: string | null;
  /** Absent when the tree is as it started. */
  final?: FinalChange;
  /** The verdict on the final tree. */
  verdict?: Verdict;
  /** The agent's last words about the final tree. */
  explanation?: string;
  /** For `failed:needs_review`: the start of the diff of each file that a person must weigh. */
  testEdits?: string;
  flaky?: FlakyOutcome;
}
