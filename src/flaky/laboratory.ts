import type { Emit } from '../engine/events.js';
import { oneLine } from '../engine/printable.js';
import type { GateOrder } from '../judge/gate-runs.js';
import type { GateOutcome } from '../judge/gate.js';
import type { GateJudge } from '../judge/judge.js';

const REPORT_EVERY_MS = 30_000;

/**
 * Runs one command over and over on the judge's checkout, cleaned each time. The runs never overlap: nothing tells
 * whether they share a port or a file, and load changes how often a race is lost.
 */
export class Laboratory {
  readonly judge: GateJudge;
  private readonly emit: Emit;
  private readonly endsAt: number;

  constructor(parts: { judge: GateJudge; emit: Emit; endsAt: number }) {
    this.judge = parts.judge;
    this.emit = parts.emit;
    this.endsAt = parts.endsAt;
  }

  timeLeft(): number {
    return this.endsAt - Date.now();
  }

  say(text: string): void {
    this.emit({ type: 'notice', level: 'info', text: oneLine(text, 600) });
  }

  /** Announces a series, and returns the function that makes its next run. That throws Obstructed. */
  series(announcement: string, order: Omit<GateOrder, 'purpose'>): () => Promise<GateOutcome> {
    this.say(announcement);
    let [runs, red, reportedAt] = [0, 0, Date.now()];
    return async () => {
      const run = await this.judge.gates.sample({ ...order, purpose: 'repeat' });
      runs++;
      if (!run.passed) red++;
      if (Date.now() - reportedAt >= REPORT_EVERY_MS) {
        reportedAt = Date.now();
        this.say(`So far ${red} of ${runs} runs failed.`);
      }
      return run;
    };
  }
}
