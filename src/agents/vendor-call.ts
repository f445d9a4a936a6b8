import { mkdirSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import type { AgentCall } from '../engine/ports.js';
import type { AgentResult } from '../engine/records.js';
import { messageOf } from '../errors.js';
import { keepLog } from '../process/log.js';
import type { ProcessResult, ProcessSpec } from '../process/supervisor.js';
import type { VendorAgent } from '../workflow/model.js';
import { refused, scratchFile, type CallSite } from './call-site.js';
import { explain, kindOf, type Failure } from './failure.js';
import { foldersDownTo } from './instructions.js';
import { readRecord } from './json-lines.js';
import { loadPricing, Meter } from './meter.js';
import { findBinary, notFound } from './probe.js';
import { Transcript } from './transcript.js';
import type { Launch, Problem, Vendor } from './vendor.js';
import { VENDORS } from './vendors.js';
import { asClaim, asLine } from './wording.js';

/** How long a CLI may live on after its last word. */
const LINGER_MS = 1000;
const POLL_MS = 100;
const KEPT_TEXT_LINES = 6;
/** Blank lines, stack frames and start-up chatter, which would crowd out the cause of a failure. */
const NOISE = /^\s*(at |warning\b|YOLO mode|\[STARTUP]|$)/i;
const MAX_REASON_LENGTH = 800;

async function unsafeCheckout(vendor: Vendor, cwd: string, checkout: string): Promise<Problem | undefined> {
  const found = await Promise.all(
    foldersDownTo(cwd, checkout).map(async (folder) => vendor.unsafeFiles?.(folder) ?? []),
  );
  const [file] = found.flat();
  if (file === undefined) return undefined;
  return {
    reason: `${vendor.title} cannot be kept from acting on ${relative(checkout, file)}, which could run code or send its key elsewhere.`,
    remedy: 'Move that configuration out of the repository and into your home folder, or use another agent.',
  };
}

/** Runs the CLI with its output fed to `launch`. `text` is the end of what it printed besides events. */
async function follow(launch: Launch, spec: ProcessSpec, site: CallSite): Promise<ProcessResult & { text: string }> {
  const lines: string[] = [];
  const poll = (): void => {
    try {
      launch.poll?.();
    } catch {
      // The files are the CLI's own, and it may move them between two reads.
    }
  };
  const polling = setInterval(poll, POLL_MS);
  const onLine = (line: string): void => {
    if (readRecord(line, (event) => launch.onEvent(event)) || NOISE.test(line)) return;
    launch.onText?.(line);
    if (lines.push(line) > KEPT_TEXT_LINES) lines.shift();
  };
  const ended = await site.processes.supervisor.run({ ...spec, onLine }).finally(() => clearInterval(polling));
  poll();
  return { ...ended, text: lines.join('\n') };
}

/** An error after the model has begun to work, such as a full context, is only a bad attempt. */
function obstacle({ failure, replied }: Transcript, ended: ProcessResult & { text: string }): Failure | undefined {
  if (failure) return replied && kindOf(failure) === 'other' ? undefined : failure;
  if (replied || ended.exitCode === 0) return undefined;
  return { message: ended.startError ?? (ended.text || `exit ${ended.exitCode ?? 'by a signal'}`) };
}

async function converse(
  agent: VendorAgent,
  call: AgentCall,
  site: CallSite,
  command: string,
  folder: string,
): Promise<AgentResult> {
  const vendor = VENDORS[agent.use];
  const { supervisor, redactor } = site.processes;
  const done = new AbortController();
  const meter = new Meter(await loadPricing(agent.price), (usd) => call.onSpend(usd));
  meter.model = agent.model;
  const transcript = new Transcript(meter, {
    onActivity: (text) => call.onActivity(asLine(text, redactor)),
    onEnd: () => void setTimeout(() => done.abort(), LINGER_MS).unref(),
    onHopeless: () => done.abort(),
  });

  const { prompt, constraints, usdLeft, cwd } = call;
  const { env, checkout } = site;
  const { sandboxed } = supervisor;
  let launch: Launch;
  try {
    launch = await vendor.launch({
      agent,
      prompt,
      constraints,
      usdLeft,
      cwd,
      checkout,
      env,
      folder,
      sandboxed,
      transcript,
    });
  } catch (error) {
    return refused(site, {
      reason: `${vendor.title} cannot start: ${messageOf(error)}`,
      remedy: 'Correct that and run again.',
    });
  }

  const rawLog = site.processes.scratch('agent');
  const stdinFile = scratchFile(site, 'prompt', launch.stdin ?? prompt);
  const spec: ProcessSpec = {
    command,
    args: launch.args,
    cwd,
    env: { ...env, ...launch.env },
    logFile: rawLog,
    stdinFile,
    timeoutMs: agent.timeoutMs,
    signal: AbortSignal.any([call.signal, done.signal]),
    stopSignal: launch.stopSignal,
    // The CLI itself must reach its model, so `network: false` is for the vendor's file to enforce.
    confine: { writable: [checkout, folder, ...(launch.writable ?? [])], network: true, agent: agent.use },
  };
  const ended = await follow(launch, spec, site).finally(() => rmSync(stdinFile));

  const result: AgentResult = {
    outcome: 'finished',
    claim: asClaim(transcript.claim, redactor),
    usd: meter.usd,
    tokens: meter.tokens,
    model: meter.model,
    version: transcript.version,
    durationMs: ended.durationMs,
    logFile: await keepLog(rawLog, redactor),
  };
  if (result.usd === null && result.tokens)
    site.notice(
      `No price is known for ${result.model ?? `the model of ${vendor.title}`}, so its cost is unknown. Give the agent "${agent.name}" a price.`,
    );
  if (ended.ending === 'timeout' && !done.signal.aborted) return { ...result, outcome: 'timeout' };
  if (ended.ending === 'aborted' && !done.signal.aborted) return { ...result, outcome: 'stopped' };
  const failure = obstacle(transcript, ended);
  if (!failure) return result;
  const { reason, remedy } = explain(vendor, failure);
  const problem = { reason: asLine(reason, redactor, MAX_REASON_LENGTH), remedy };
  return { ...result, outcome: 'unavailable', usd: transcript.replied ? result.usd : 0, problem };
}

export async function callVendor(agent: VendorAgent, call: AgentCall, site: CallSite): Promise<AgentResult> {
  const vendor = VENDORS[agent.use];
  const command = findBinary(vendor, site.env);
  if (!command) return refused(site, notFound(agent));
  const unsafe = await unsafeCheckout(vendor, call.cwd, site.checkout);
  if (unsafe) return refused(site, unsafe);

  const folder = site.processes.scratch('agent-state');
  mkdirSync(folder, { mode: 0o700 });
  try {
    return await converse(agent, call, site, command, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
