import { mkdirSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import type { AgentCall } from '../engine/ports.js';
import type { AgentResult } from '../engine/records.js';
import { messageOf } from '../errors.js';
import { upTo } from '../paths.js';
import { keepLog } from '../process/log.js';
import type { VendorAgent } from '../workflow/model.js';
import { refused, scratchFile, type CallSite } from './call-site.js';
import { Conversation, type Parting } from './conversation.js';
import { explain } from './failure.js';
import { findBinary, notFound } from './probe.js';
import { loadPricing, Tally } from './tally.js';
import type { CallSetting, Launch, Problem, Vendor } from './vendor.js';
import { VENDORS } from './vendors.js';
import { asClaim, asLine } from './wording.js';

const MAX_REASON_LENGTH = 800;

async function prepare(vendor: Vendor, setting: CallSetting): Promise<Launch | Problem> {
  const { cwd, checkout } = setting;
  try {
    for (const folder of upTo(cwd, checkout)) {
      const [file] = (await vendor.unsafeFiles?.(folder)) ?? [];
      if (file === undefined) continue;
      return {
        reason: `${vendor.title} cannot be kept from acting on ${relative(checkout, file)}, which could run code or send its key elsewhere.`,
        remedy: 'Move that configuration out of the repository and into your home folder, or use another agent.',
      };
    }
    return await vendor.launch(setting);
  } catch (error) {
    return { reason: `${vendor.title} cannot start: ${messageOf(error)}`, remedy: 'Correct that and run again.' };
  }
}

function resultOf({ agent, transcript }: CallSetting, parting: Parting, site: CallSite): Omit<AgentResult, 'logFile'> {
  const { redactor } = site.processes;
  const { usd, tokens, model, lacksPrice, guessed } = transcript.tally;
  const { outcome, durationMs } = parting;
  const standIn = guessed ? ` ${VENDORS[agent.use].title}'s guess counts against max_usd.` : '';
  if (lacksPrice && tokens)
    site.notice(
      `No price is known for ${model ?? 'the default model'}, so its cost is unknown.${standIn} Give the agent "${agent.name}" a price.`,
    );
  const claim = asClaim(transcript.claim, redactor);
  const result = { outcome, claim, usd, tokens, model, version: transcript.version, durationMs };
  if (parting.outcome !== 'unavailable') return result;
  const { reason, remedy } = explain(VENDORS[agent.use], parting.failure);
  const problem = { reason: asLine(reason, redactor, MAX_REASON_LENGTH), remedy };
  // A request that was refused is not billed.
  return { ...result, usd: transcript.replied ? usd : 0, problem };
}

export async function callVendor(agent: VendorAgent, call: AgentCall, site: CallSite): Promise<AgentResult> {
  const { processes, env, checkout } = site;
  const vendor = VENDORS[agent.use];
  const command = findBinary(vendor, env);
  if (!command) return refused(site, notFound(agent));

  const tally = new Tally(await loadPricing(agent), (usd) => call.onSpend(usd));
  tally.model = agent.model;
  const conversation = new Conversation(processes, call, tally);
  const { transcript } = conversation;
  const folder = processes.scratch('agent-state');
  const setting = { ...call, agent, env, checkout, folder, transcript, sandboxed: processes.supervisor.sandboxed };
  mkdirSync(folder, { mode: 0o700 });
  try {
    const launch = await prepare(vendor, setting);
    if ('reason' in launch) return refused(site, launch);
    const logFile = processes.scratch('agent');
    const stdinFile = scratchFile(site, 'prompt', launch.stdin ?? call.prompt);
    const parting = await conversation.hold(launch, {
      command,
      args: launch.args,
      cwd: call.cwd,
      env: { ...env, ...launch.env },
      logFile,
      stdinFile,
      timeoutMs: agent.timeoutMs,
      stopSignal: launch.stopSignal,
      onListening: call.onListening,
      // The CLI itself must reach its model, so `network: false` is for the vendor's file to enforce.
      confine: { writable: [checkout, folder], network: true, agent: agent.use },
    });
    rmSync(stdinFile);
    return { ...resultOf(setting, parting, site), logFile: await keepLog(logFile, processes.redactor) };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
