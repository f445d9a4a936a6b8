import type { Emit } from '../engine/events.js';
import type { Workflow } from '../workflow/model.js';

/** What the CLI and the Action both parse their input into. Nothing deeper reads `process.env`. */
export interface RunOptions {
  workflow: Workflow;
  /** Checked against the workflow, with defaults filled in. */
  inputs: Record<string, string>;
  env: NodeJS.ProcessEnv;
  /** Tokens that the caller handles and that are not in `env`. */
  secrets: string[];
  historyFile: string;
  /** The argv that starts this program, for the watchdog. */
  self?: string[];
  /** Where the audit bundle goes. Each further flaky-test repair gets `more/<n>` in it. */
  bundleDirectory?: string;
  /** Takes over no earlier run's work. */
  fresh?: boolean;
  /** A reason not to pay for this flaky test's repair, such as a pull request that is already open. */
  skipFlakyTest?: (testId: string) => Promise<string | undefined>;
  /** Cancels the run. */
  signal: AbortSignal;
  onEvent: Emit;
}
