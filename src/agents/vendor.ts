import type { AgentResult } from '../engine/records.js';
import type { Environment } from '../process/environment.js';
import type { Constraints, VendorAgent } from '../workflow/model.js';
import type { Transcript } from './transcript.js';

export type Problem = NonNullable<AgentResult['problem']>;

export interface AgentPackage {
  name: string;
  /** The version that the end-to-end tests run. */
  version: string;
  binary: string;
  needsInstallScript: boolean;
}

/** One call, as a vendor's file sees it. */
export interface CallSetting {
  agent: VendorAgent;
  prompt: string;
  constraints: Constraints;
  usdLeft: number;
  cwd: string;
  /** The top of the checkout that holds `cwd`. */
  checkout: string;
  env: Environment;
  /** An empty folder that the CLI may write to, and that goes when the call ends. */
  folder: string;
  /** Whether the CLI will run inside our sandbox. */
  sandboxed: boolean;
  transcript: Transcript;
}

export interface Launch {
  /** The agent's own `args` included. */
  args: string[];
  /** Added to the call's environment. */
  env?: Environment;
  /** Replaces the prompt on standard input. */
  stdin?: string;
  stopSignal?: NodeJS.Signals;
  /** A line of output that is a JSON object. */
  onEvent(event: object): void;
  /** Any other line. */
  onText?(line: string): void;
  /** Reads usage from files; called now and then during the call, and once after it. */
  poll?(): void;
}

/** All that is particular to one agent CLI. */
export interface Vendor {
  title: string;
  /** The first that is on PATH is used. */
  binaries: string[];
  /** Absent for a CLI that is not on npm. */
  npm?: Omit<AgentPackage, 'binary'>;
  /** How to install a CLI that is not on npm. */
  install?: string;
  /** Variables that hold a credential or point to one. */
  keys: string[];
  /** Its other variables: endpoints, cloud providers and state folders. Globs match no secret. */
  variables: string[];
  /** Further variables for the provider that it is set to use. */
  providerVariables?(source: NodeJS.ProcessEnv, model: string | undefined): string[];
  /** Which of `keys` it gets, for a CLI that serves several providers. All, unless given. */
  keysFor?(model: string): string[];
  /** Where it keeps a login. */
  loginFiles(env: Environment): string[];
  /** How to give it credentials, as a clause: "set X, or run Y". */
  login: string;
  /** The constraints that it can hold to exactly. */
  enforces: {
    maxTurns?: boolean;
    /** Its own tools for each name in `allowed_tools`; `native` if it takes those names as they are. */
    tools?: 'native' | Record<string, string[]>;
    /** It can cut its commands off from the network while it still reaches its model. */
    network?: (agent: VendorAgent) => boolean;
  };
  /** What its output tells of a call's cost. */
  reports: 'usd' | 'tokens' | 'nothing';
  /** The most bytes of prompt, for a CLI that takes it as an argument. */
  promptLimit?: number;
  /** Configuration in a repository that the CLI cannot be kept from acting on, in one of its folders. */
  unsafeFiles?(folder: string): string[] | Promise<string[]>;
  launch(setting: CallSetting): Launch | Promise<Launch>;
}

/** `[name, value]`, or nothing if there is no value. */
export function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [name, String(value)];
}

/** Linux refuses a single argument of 128 KiB, its closing NUL included. */
export const MAX_ARGUMENT_BYTES = 128 * 1024 - 1;

export const TASK_HEADING = 'Task:\n';

/** A CLI takes a prompt that starts with `/` for a command of its own, and one that starts with `-` for an option. */
export function asPlainText(prompt: string): string {
  return /^\s*[/!-]/.test(prompt) ? TASK_HEADING + prompt : prompt;
}
