/** A workflow after validation: every default is filled in and every duration is in milliseconds. */

export const BUILT_IN_AGENTS = ['claude-code', 'codex', 'gemini', 'opencode', 'copilot', 'cursor'] as const;
export type BuiltInAgent = (typeof BUILT_IN_AGENTS)[number];

/** USD per million tokens. */
export interface Price {
  input: number;
  cached?: number;
  output: number;
}

interface AgentBase {
  name: string;
  args: string[];
  /** Further variables that this agent alone receives. */
  env: string[];
  timeoutMs?: number;
}

export interface VendorAgent extends AgentBase {
  kind: 'vendor';
  use: BuiltInAgent;
  model?: string;
  price?: Price;
  /** Set under an owner's dollar limit: `price` may raise a cost, and never lower it. */
  priceIsFloor?: boolean;
}

export interface CommandAgent extends AgentBase {
  kind: 'command';
  command: string;
  prompt: 'argument' | 'stdin';
}

export type Agent = VendorAgent | CommandAgent;

export interface Constraints {
  maxTurns?: number;
  allowedTools?: string[];
  network?: boolean;
}

export interface Gate {
  run: string;
  timeoutMs: number;
  passWhen: { exitCode?: number; outputMatches?: string };
  /** A glob of JUnit XML files that the gate writes. */
  report?: string;
  repeat: number;
  /** `auto`, `off` or a command. */
  focus: string;
}

export type Route = { to: 'next' | 'success' | 'retry' | 'fail' } | { to: 'step'; id: string };

export type Variable =
  | { kind: 'input'; name: string }
  /** With no `step`, the output of the step that is running. */
  | { kind: 'gate-output'; step?: string }
  | { kind: 'iteration' }
  | { kind: 'workspace-path' };

export type Template = (string | Variable)[];

export interface Step {
  id: string;
  /** A single agent is a ladder of one rung. */
  strategy: 'ladder' | 'race';
  agents: Agent[];
  prompt: Template;
  precheck: boolean;
  constraints: Constraints;
  gate?: Gate;
  onPass: Route;
  onFail: Route;
  maxIterations: number;
}

export interface Service {
  name: string;
  start: string;
  stop?: string;
  restart?: string;
  /** Relative to the workflow's directory. */
  workDir: string;
  env: Record<string, string>;
  liveness?: { url: string; timeoutMs: number; intervalMs: number };
}

export interface GuardPolicy {
  tests: 'original' | 'editable';
  /** Globs, relative to the workflow's directory. */
  protect: string[];
  allow: string[];
}

export interface Budget {
  maxUsd: number;
  maxIterations: number;
  timeoutMs: number;
}

export interface BrakeLimits {
  identicalGateFailures: number;
  identicalDiffs: number;
  emptyDiffs: number;
}

export interface FlakyPolicy {
  runs: number;
  confidence: number;
  maxTests: number;
}

export interface WorkflowInput {
  required: boolean;
  default?: string;
  description?: string;
}

export interface Workflow {
  name: string;
  /** The absolute folder that commands run in: the parent of `.untilgreen`, or the folder of `verity.yaml`. */
  directory: string;
  /** `file` is relative to `directory`, and absent for the form with no file. */
  source: { file?: string; text: string };
  inputs: Record<string, WorkflowInput>;
  budget: Budget;
  brake: BrakeLimits;
  workspace: { mode: 'isolated' | 'in-place'; baseRef?: string; keep: boolean; caches: string[] };
  setup?: string;
  /** Names or globs of the variables that children receive; `inherit` passes all but the runner's own. */
  environment: string[] | 'inherit';
  sandbox: 'auto' | 'required' | 'off';
  guard: GuardPolicy;
  context: { maxDiffLines?: number; maxTestOutputLines?: number };
  services: Service[];
  flaky?: FlakyPolicy;
  steps: Step[];
  /** Files that were read as part of the workflow, such as prompt files, relative to `directory`. */
  ownFiles: string[];
}
