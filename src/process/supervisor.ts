import { spawn } from 'node:child_process';
import { closeSync, openSync, statSync } from 'node:fs';
import { messageOf } from '../errors.js';
import type { BuiltInAgent } from '../workflow/model.js';
import type { Environment } from './environment.js';
import { LineReader, MAX_EVENT_LENGTH } from './lines.js';
import { watchForListener } from './listening.js';
import { listPids } from './process-table.js';
import { findMembers, GRACE_MS, MARKER_VARIABLE, markerOf, sweep, type Family } from './sweep.js';
import { startWatchdog, type Errand, type Watchdog } from './watchdog.js';

export interface Command {
  command: string;
  args: string[];
}

/** What a sandboxed child may do. Without a sandbox it has no effect. */
export interface Confinement {
  /** Its checkout's root first, then any other folder of the run that it needs to write to. */
  writable: string[];
  network: boolean;
  /** What it starts must outlive it and be reachable by pid from a later child, as a service's processes are. */
  detaches?: boolean;
  /** Set for an agent, which sees its own CLI's login; a command sees them all. Gates see none. */
  agent?: BuiltInAgent | 'command';
}

export interface ProcessSpec extends Command {
  cwd: string;
  env: Environment;
  /** Both streams are appended here, unredacted. A file, because a pipe loses output and waits for grandchildren. */
  logFile: string;
  /** Standard input is closed unless this names a file. */
  stdinFile?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** The polite signal; SIGTERM unless given. */
  stopSignal?: NodeJS.Signals;
  onLine?: (line: string) => void;
  /** Told if it, or anything that it starts, opens a TCP port. */
  onListening?: () => void;
  confine?: Confinement;
}

export interface ProcessResult {
  ending: 'exited' | 'timeout' | 'aborted' | 'output-limit' | 'not-started';
  /** Null when a signal ended it, or it never started. */
  exitCode: number | null;
  /** Why it did not start, such as `spawn claude ENOENT`. */
  startError?: string;
  durationMs: number;
}

export interface Child {
  /** Settles when the process itself ends. What it started may live on until `stop`. */
  exited: Promise<ProcessResult>;
  /** The pids of the process and of all that it started, as far as they live. */
  pids(): number[];
  stop(): Promise<void>;
}

export interface SupervisorOptions {
  runId: string;
  /** Run if the engine dies, to end what it left. */
  lastResort?: string[];
  /** Rewrites a spec that has `confine`, so that it runs in a sandbox. */
  sandbox?: (spec: ProcessSpec, confinement: Confinement) => ProcessSpec;
}

const MAX_OUTPUT_BYTES = 4 * 2 ** 30;
const LEAST_GRACE_MS = 200;
const POLL_MS = 50;
const POLL_BYTES = 8 * 2 ** 20;

export function shell(script: string): Command {
  return { command: 'bash', args: ['--noprofile', '--norc', '-eo', 'pipefail', '-c', script] };
}

/** The one way in which a run starts agents, gates, setup and services. */
export class Supervisor {
  private readonly options: SupervisorOptions;
  private readonly families = new Set<Family>();
  private readonly errands = new Set<Errand>();
  private readonly watchdog: Watchdog | undefined;
  private children = 0;
  private graceEnds = Infinity;

  constructor(options: SupervisorOptions) {
    this.options = options;
    this.watchdog = options.lastResort && startWatchdog(options.runId, options.lastResort);
  }

  get sandboxed(): boolean {
    return this.options.sandbox !== undefined;
  }

  /** Runs a process to its end, then ends all that it started. */
  async run(spec: ProcessSpec): Promise<ProcessResult> {
    const child = this.start(spec);
    try {
      return await child.exited;
    } finally {
      await child.stop();
    }
  }

  start(given: ProcessSpec): Child {
    const spec = this.confined(given);
    const { runId } = this.options;
    const family: Family = {
      runId,
      child: ++this.children,
      groups: [],
      logFile: spec.logFile,
      elders: new Set(listPids()),
    };
    const pids = (): number[] => findMembers(family).map((member) => member.pid);
    const endWatch = spec.onListening && watchForListener(pids, spec.onListening);
    const end = async (signal?: NodeJS.Signals): Promise<void> => {
      endWatch?.();
      await sweep(family, { signal, graceMs: this.graceMs() });
      this.families.delete(family);
      this.tellWatchdog();
    };
    let stopping: Promise<void> | undefined;
    const stop = (signal?: NodeJS.Signals): Promise<void> => (stopping ??= end(signal));
    this.families.add(family);
    const exited = supervise(
      spec,
      () => launch(spec, family, () => this.tellWatchdog()),
      () => stop(spec.stopSignal),
    );
    return { exited, pids, stop: () => stop() };
  }

  /**
   * Runs this if the engine is killed, for what no sweep reaches, such as a container. The latest runs first.
   * Returns what takes it back.
   */
  ifKilled(given: Omit<ProcessSpec, 'logFile'>): () => void {
    const spec = this.confined({ ...given, logFile: '/dev/null' });
    const errand = { ...spec, env: { ...spec.env, [MARKER_VARIABLE]: markerOf(this.options) } };
    const tell = (): void => this.watchdog?.entrust([...this.errands].toReversed());
    this.errands.add(errand);
    tell();
    return () => {
      if (this.errands.delete(errand)) tell();
    };
  }

  /** From now on all children share one grace period: a cancelled job has about 7 s, however many of them are stubborn. */
  hurry(): void {
    this.graceEnds = Math.min(this.graceEnds, performance.now() + GRACE_MS);
  }

  /** Ends everything that the run still has going. */
  async close(): Promise<void> {
    await sweep({ runId: this.options.runId, groups: this.groups() }, { graceMs: this.graceMs() });
    this.watchdog?.dismiss();
  }

  private confined(spec: ProcessSpec): ProcessSpec {
    return spec.confine && this.options.sandbox ? this.options.sandbox(spec, spec.confine) : spec;
  }

  private graceMs(): number {
    return Math.max(LEAST_GRACE_MS, Math.min(GRACE_MS, this.graceEnds - performance.now()));
  }

  private groups(): number[] {
    return [...this.families].flatMap((family) => family.groups);
  }

  private tellWatchdog(): void {
    this.watchdog?.watch(this.groups());
  }
}

/** Resolves to the exit code, and rejects if the process cannot start. */
function launch(spec: ProcessSpec, family: Family, onStart: () => void): Promise<number | null> {
  const log = openSync(spec.logFile, 'a', 0o600);
  const input = spec.stdinFile === undefined ? 'ignore' : openSync(spec.stdinFile, 'r');
  try {
    const child = spawn(spec.command, spec.args, {
      cwd: spec.cwd,
      env: { ...spec.env, PWD: spec.cwd, [MARKER_VARIABLE]: markerOf(family) },
      detached: true,
      stdio: [input, log, log],
    });
    if (child.pid !== undefined) family.groups.push(child.pid);
    onStart();
    return new Promise((resolve, reject) => child.once('exit', resolve).once('error', reject));
  } finally {
    closeSync(log);
    if (input !== 'ignore') closeSync(input);
  }
}

async function supervise(
  spec: ProcessSpec,
  begin: () => Promise<number | null>,
  stop: () => Promise<void>,
): Promise<ProcessResult> {
  const began = performance.now();
  const result: ProcessResult = { ending: 'exited', exitCode: null, durationMs: 0 };
  const end = (ending: ProcessResult['ending']): void => {
    if (result.ending === 'exited') result.ending = ending;
    void stop();
  };
  const abort = (): void => end('aborted');
  const reader = spec.onLine && new LineReader(spec.logFile, MAX_EVENT_LENGTH);
  const poll = setInterval(() => {
    const size = statSync(spec.logFile, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_OUTPUT_BYTES) end('output-limit');
    else if (size > 0) for (const line of reader?.finishedLines(POLL_BYTES) ?? []) spec.onLine?.(line);
  }, POLL_MS);
  const timer = spec.timeoutMs === undefined ? undefined : setTimeout(() => end('timeout'), spec.timeoutMs);
  spec.signal?.addEventListener('abort', abort);
  try {
    const exit = begin();
    if (spec.signal?.aborted) abort();
    result.exitCode = await exit;
  } catch (error) {
    result.ending = 'not-started';
    result.startError = messageOf(error);
  } finally {
    clearInterval(poll);
    clearTimeout(timer);
    spec.signal?.removeEventListener('abort', abort);
  }
  if (result.ending !== 'not-started') for (const line of reader?.remainingLines() ?? []) spec.onLine?.(line);
  return { ...result, durationMs: Math.round(performance.now() - began) };
}
