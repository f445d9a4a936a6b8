import type { AgentCall } from '../engine/ports.js';
import { exitText } from '../engine/wording.js';
import type { ProcessContext } from '../process/context.js';
import type { ProcessResult, ProcessSpec } from '../process/supervisor.js';
import { kindOf, type Failure } from './failure.js';
import { readRecord } from './json-lines.js';
import type { Tally } from './tally.js';
import { Transcript } from './transcript.js';
import type { Launch } from './vendor.js';
import { asLine } from './wording.js';

const POLL_MS = 100;
const KEPT_TEXT_LINES = 6;
/** Blank lines, stack frames and start-up chatter, which would crowd out the cause of a failure. */
const NOISE = /^\s*(at |warning\b|YOLO mode|\[STARTUP]|$)/i;

export type Parting = { durationMs: number } & (
  { outcome: 'finished' | 'timeout' | 'stopped' } | { outcome: 'unavailable'; failure: Failure }
);

function poll(launch: Launch): void {
  try {
    launch.poll?.();
  } catch {
    // The files are the CLI's own, and it may move them between two reads.
  }
}

/** Runs a vendor's CLI once, feeds its output to the transcript, and ends it when it has nothing more to give. */
export class Conversation {
  readonly transcript: Transcript;
  private readonly processes: ProcessContext;
  private readonly call: AgentCall;
  private readonly over = new AbortController();
  /** The end of what it printed besides events. */
  private readonly text: string[] = [];
  private lingering: NodeJS.Timeout | undefined;

  constructor(processes: ProcessContext, call: AgentCall, tally: Tally) {
    this.processes = processes;
    this.call = call;
    this.transcript = new Transcript(tally, {
      onActivity: (text) => call.onActivity(asLine(text, processes.redactor)),
      onEnd: (lingerMs) => void (this.lingering ??= setTimeout(() => this.over.abort(), lingerMs).unref()),
      onResume: () => {
        clearTimeout(this.lingering);
        this.lingering = undefined;
      },
      onHopeless: () => this.over.abort(),
    });
  }

  async hold(launch: Launch, spec: ProcessSpec): Promise<Parting> {
    const polling = setInterval(() => poll(launch), POLL_MS);
    const signal = AbortSignal.any([this.call.signal, this.over.signal]);
    const ended = await this.processes.supervisor
      .run({ ...spec, signal, onLine: (line) => this.hear(launch, line) })
      .finally(() => clearInterval(polling));
    poll(launch);

    const { ending, durationMs } = ended;
    if (!this.over.signal.aborted && (ending === 'timeout' || ending === 'aborted'))
      return { outcome: ending === 'timeout' ? 'timeout' : 'stopped', durationMs };
    const failure = this.obstacle(ended);
    return failure ? { outcome: 'unavailable', failure, durationMs } : { outcome: 'finished', durationMs };
  }

  private hear(launch: Launch, line: string): void {
    if (readRecord(line, (event) => launch.onEvent(event)) || NOISE.test(line)) return;
    launch.onText?.(line);
    if (this.text.push(line) > KEPT_TEXT_LINES) this.text.shift();
  }

  /** An error after the model has begun to work, such as a full context, is only a bad attempt. */
  private obstacle({ exitCode, startError }: ProcessResult): Failure | undefined {
    const { failure, replied } = this.transcript;
    if (failure) return replied && kindOf(failure) === 'other' ? undefined : failure;
    if (replied || exitCode === 0) return undefined;
    return { message: startError ?? (this.text.join('\n') || exitText({ exitCode })) };
  }
}
