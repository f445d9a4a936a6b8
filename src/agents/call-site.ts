/** What calls to a vendor's CLI and to a plain command have in common. */
import { writeFileSync } from 'node:fs';
import type { AgentResult } from '../engine/records.js';
import type { ProcessContext } from '../process/context.js';
import type { Environment } from '../process/environment.js';
import type { Problem } from './vendor.js';

export interface CallSite {
  processes: ProcessContext;
  env: Environment;
  checkout: string;
  directory: string;
  /** Tells the user, once in a run. */
  notice(text: string): void;
}

export function scratchFile({ processes }: CallSite, name: string, text: string): string {
  const file = processes.scratch(name);
  writeFileSync(file, text, { mode: 0o600 });
  return file;
}

/** The result of a call for which nothing was started. */
export function refused(site: CallSite, { reason, remedy }: Problem): AgentResult {
  const problem = { reason: site.processes.redactor.text(reason), remedy };
  const logFile = scratchFile(site, 'agent.log', `${problem.reason}\n`);
  return { outcome: 'unavailable', claim: '', usd: 0, problem, durationMs: 0, logFile };
}
