import type { WriteStream } from 'node:tty';
import picocolors from 'picocolors';
import type { RunEvent } from '../engine/events.js';
import { oneLine } from '../engine/printable.js';
import type { RunStart } from '../engine/records.js';
import { cost, dollars, duration } from '../engine/wording.js';
import { endingLines, formatLine, GATE_PURPOSES, progressLines, type ProgressLine } from './progress-lines.js';

const CLEAR_LINE = '\r\u001b[2K';
const REDRAW_MS = 250;

/** Prints a run's progress. On a terminal it keeps one live line below; in a pipe it is plain text. */
export class Terminal {
  private readonly stream: WriteStream;
  private readonly live: boolean;
  private readonly paint: Record<NonNullable<ProgressLine['tone']>, (text: string) => string>;
  private readonly costs = new Map<number, number | null>();
  /** What each running agent, and the gate, is doing. */
  private readonly doing = new Map<number | 'gate', string>();
  private run: RunStart | undefined;
  private position = '';
  private racing = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(stream: WriteStream, env: NodeJS.ProcessEnv) {
    this.stream = stream;
    this.live = stream.isTTY && env.TERM !== 'dumb';
    const { green, red, yellow, dim, bold } = picocolors.createColors(this.live && !env.NO_COLOR);
    this.paint = { good: green, bad: red, warning: yellow, quiet: dim, heading: bold };
  }

  print(lines: ProgressLine[]): void {
    if (lines.length === 0) return;
    const text = lines
      .map((line) => `${line.tone ? this.paint[line.tone](formatLine(line)) : formatLine(line)}\n`)
      .join('');
    this.stream.write(this.live ? CLEAR_LINE + text : text);
  }

  show(event: RunEvent): void {
    this.track(event);
    const lines = event.type === 'run-finished' ? endingLines(event.result) : progressLines(event);
    // Once two calls overlap, each line must say which one it is about.
    const about = this.racing && 'iteration' in event && event.iteration !== null ? `#${event.iteration} ` : '';
    this.print(lines.map((line) => ({ ...line, text: about + line.text })));
    this.redraw();
  }

  private track(event: RunEvent): void {
    switch (event.type) {
      case 'run-started':
        this.run = event.run;
        this.position = 'setting up';
        this.costs.clear();
        if (this.live) this.timer = setInterval(() => this.redraw(), REDRAW_MS).unref();
        break;
      case 'iteration-started':
        this.racing ||= [...this.doing.keys()].some((key) => key !== 'gate');
        this.position = `${event.step} ${event.attempt}/${event.maxAttempts}`;
        this.doing.set(event.iteration, `${event.agent} is thinking`);
        break;
      case 'agent-activity':
        this.doing.set(event.iteration, event.text);
        break;
      case 'spend':
        this.costs.set(event.iteration, event.usd);
        break;
      case 'agent-finished':
        this.costs.set(event.iteration, event.result.usd);
        this.doing.delete(event.iteration);
        break;
      case 'gate-started':
        if (this.position === 'setting up') this.position = event.step;
        this.doing.set('gate', `gate${GATE_PURPOSES[event.purpose]}: ${event.command}`);
        break;
      case 'gate-finished':
        this.doing.delete('gate');
        break;
      case 'run-finished':
        this.run = undefined;
        this.doing.clear();
        clearInterval(this.timer);
        break;
      default:
    }
  }

  private redraw(): void {
    if (!this.live || !this.run) return;
    const { budget, startedAt } = this.run;
    const costs = [...this.costs.values()];
    const spent = cost({
      totalUsd: costs.reduce((sum: number, usd) => sum + (usd ?? 0), 0),
      costUnknown: costs.includes(null),
    });
    const time = `${duration(Date.now() - Date.parse(startedAt))} of ${duration(budget.timeoutMs)}`;
    const parts = [
      this.position,
      time,
      `${spent} of ${dollars(budget.maxUsd)}`,
      ...[...this.doing.values()].toReversed(),
    ];
    this.stream.write(CLEAR_LINE + this.paint.quiet(oneLine(parts.join(' | '), (this.stream.columns || 80) - 1)));
  }
}
