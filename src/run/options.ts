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
  /** Where the run's own folder goes; outside the user's checkout. */
  stateDirectory: string;
  /** The argv that starts this program, for the watchdog. */
  self?: string[];
  /** Cancels the run. */
  signal: AbortSignal;
  onEvent: Emit;
}
