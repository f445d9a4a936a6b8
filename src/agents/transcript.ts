import { kindOf, type Failure } from './failure.js';
import type { Tally, Usage } from './tally.js';

/** How long a CLI may retry. Once the model has answered, there is work to lose and the endpoint is known to be right. */
const PATIENCE_MS = { atFirst: 6000, afterReply: 30_000 };
/** How long a CLI may live on after its last word. */
const LINGER_MS = 1000;

export interface TranscriptListener {
  onActivity(text: string): void;
  /** The CLI has said its last word, and should exit within `lingerMs`. */
  onEnd(lingerMs: number): void;
  /** That was not its last word after all. */
  onResume(): void;
  /** Nothing is gained by letting the CLI go on. */
  onHopeless(): void;
}

/** What a CLI has told about one call, in the same terms for every vendor. */
export class Transcript {
  claim = '';
  version: string | undefined;
  failure: Failure | undefined;
  /** Whether the model has answered at all. */
  replied = false;
  readonly tally: Tally;
  private readonly listener: TranscriptListener;
  private failingSince: number | undefined;
  private hopeless = false;

  constructor(tally: Tally, listener: TranscriptListener) {
    this.tally = tally;
    this.listener = listener;
  }

  said(text: string | undefined): void {
    this.saying(text);
    if (text === this.claim && text !== '') this.listener.onActivity(text);
  }

  /** Words that are not shown as activity, such as a message that so far ends in the first half of a secret. */
  saying(text: string | undefined): void {
    if (!text?.trim()) return;
    this.heardModel();
    this.claim = text;
  }

  usedTool(name: string | undefined, input: object = {}): void {
    this.heardModel();
    const subject = Object.entries(input).find(([key]) => /^(command|(file_?)?path|pattern|url|query)$/i.test(key));
    this.listener.onActivity(`${name ?? 'tool'} ${String(subject?.[1] ?? '')}`);
  }

  /** The usage of one reply. A later figure for the same `id` replaces an earlier one. */
  used(id: string, usage: Usage): void {
    this.heardModel();
    this.tally.record(id, usage);
  }

  /**
   * A request failed, and the CLI means to send it again. Left alone, some go on for minutes.
   * One that does not announce its delay is taken to double it each time.
   */
  retrying(failure: Failure, delayMs?: number): void {
    // One refusal can be an expired login, which the CLI then refreshes.
    const refusedAgain = this.failingSince !== undefined && kindOf(failure) === 'credentials';
    this.failingSince ??= performance.now();
    const elapsed = performance.now() - this.failingSince;
    const waited = elapsed + (delayMs ?? elapsed);
    if (refusedAgain || waited > PATIENCE_MS[this.replied ? 'afterReply' : 'atFirst']) this.giveUp(failure);
    else this.listener.onActivity(`retrying: ${failure.message}`);
  }

  giveUp(failure: Failure): void {
    this.failed(failure);
    this.hopeless = true;
    this.listener.onHopeless();
  }

  failed(failure: Failure): void {
    // What a CLI says as we stop it would hide why we did.
    if (!this.hopeless) this.failure = failure;
  }

  /** Its cap on turns or money ended the call, which is still an attempt. */
  stoppedAtLimit(note: string): void {
    this.heardModel();
    this.claim ||= note;
  }

  ended(lingerMs = LINGER_MS): void {
    this.listener.onEnd(lingerMs);
  }

  resumed(): void {
    this.listener.onResume();
  }

  private heardModel(): void {
    this.replied = true;
    this.failingSince = undefined;
  }
}
