import { rmSync } from 'node:fs';
import type { AgentCall } from '../engine/ports.js';
import type { AgentResult } from '../engine/records.js';
import { readTail } from '../process/lines.js';
import { keepLog } from '../process/log.js';
import type { CommandAgent } from '../workflow/model.js';
import { refused, scratchFile, type CallSite } from './call-site.js';
import { findCommand, notFound } from './probe.js';
import { asPlainText } from './vendor.js';
import { vendorOf } from './vendors.js';
import { asClaim, asLine, MAX_CLAIM_LENGTH } from './wording.js';

/** What a shell, `env` and the sandbox exit with when the program is missing or cannot be run. */
const CANNOT_RUN = new Set<number | null>([126, 127]);

/** No argument can hold a NUL, and a gate's output may. */
function asArgument(agent: CommandAgent, prompt: string): string {
  return (vendorOf(agent) ? asPlainText(prompt) : prompt).replaceAll('\0', ' ');
}

export async function callCommand(agent: CommandAgent, call: AgentCall, site: CallSite): Promise<AgentResult> {
  const { supervisor, redactor } = site.processes;
  const command = findCommand(agent, site.env, [call.cwd, site.directory]);
  if (!command) return refused(site, notFound(agent));

  const rawLog = site.processes.scratch('agent');
  const stdinFile = agent.prompt === 'stdin' ? scratchFile(site, 'prompt', call.prompt) : undefined;
  const ended = await supervisor.run({
    command,
    args: stdinFile ? agent.args : [...agent.args, asArgument(agent, call.prompt)],
    cwd: call.cwd,
    env: site.env,
    logFile: rawLog,
    stdinFile,
    timeoutMs: agent.timeoutMs,
    signal: call.signal,
    onListening: call.onListening,
    confine: { writable: [site.checkout], network: call.constraints.network !== false, agent: 'command' },
  });
  if (stdinFile) rmSync(stdinFile);

  const logFile = await keepLog(rawLog, redactor);
  const claim = asClaim(readTail(logFile, 4 * MAX_CLAIM_LENGTH), redactor);
  const result = { claim, usd: null, durationMs: ended.durationMs, logFile };
  if (ended.ending === 'timeout') return { ...result, outcome: 'timeout' };
  if (ended.ending === 'aborted') return { ...result, outcome: 'stopped' };
  if (ended.ending !== 'not-started' && !CANNOT_RUN.has(ended.exitCode)) return { ...result, outcome: 'finished' };

  const cause = ended.startError ?? `exit ${ended.exitCode}: ${claim.split('\n').at(-1)}`;
  const problem = {
    reason: `The agent "${agent.name}" could not run (${asLine(cause, redactor)}).`,
    remedy: `Check that \`${agent.command}\`, its #! interpreter and the programs that it calls are installed.`,
  };
  return { ...result, outcome: 'unavailable', problem };
}
