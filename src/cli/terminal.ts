import type { WriteStream } from 'node:tty';
import picocolors from 'picocolors';
import type { RunEvent } from '../engine/events.js';
import { LiveLine } from './live-line.js';
import { endingLines, formatLine, progressLines, type ProgressLine } from './progress-lines.js';

const CLEAR_LINE = '\r\u001b[2K';
/** Wide characters take two columns, and a line that wrapped could not be cleared. */
const unwrapped = (text: string): string => `\u001b[?7l${text}\u001b[?7h`;
const REDRAW_MS = 250;

type Screen = Pick<WriteStream, 'isTTY' | 'columns'> & { write(text: string): unknown };

/** Prints a run's progress. On a terminal it keeps one live line below; in a pipe it is plain text. */
export class Terminal {
  private readonly stream: Screen;
  private readonly interactive: boolean;
  private readonly paint: Record<NonNullable<ProgressLine['tone']>, (text: string) => string>;
  private readonly headings = new Map<number, ProgressLine[]>();
  /** The iteration that the lines last printed were about. */
  private subject: number | undefined;
  private live: { line: LiveLine; timer: NodeJS.Timeout } | undefined;

  constructor(stream: Screen, env: NodeJS.ProcessEnv) {
    this.stream = stream;
    this.interactive = stream.isTTY && env.TERM !== 'dumb';
    const { green, red, yellow, dim, bold } = picocolors.createColors(this.interactive && !env.NO_COLOR);
    this.paint = { good: green, bad: red, warning: yellow, quiet: dim, heading: bold };
  }

  print(lines: ProgressLine[]): void {
    if (lines.length === 0) return;
    const text = lines
      .map((line) => `${line.tone ? this.paint[line.tone](formatLine(line)) : formatLine(line)}\n`)
      .join('');
    this.stream.write(this.live ? CLEAR_LINE + text : text);
    this.redraw();
  }

  show(event: RunEvent): void {
    if (event.type === 'run-finished') {
      this.stop();
      this.print(endingLines(event.result));
      return;
    }
    if (event.type === 'run-started' && this.interactive)
      this.live = { line: new LiveLine(event.run), timer: setInterval(() => this.redraw(), REDRAW_MS).unref() };
    this.live?.line.track(event);
    const lines = progressLines(event);
    if (lines.length > 0) this.print([...this.headingFor(event), ...lines]);
  }

  announceStop(): void {
    this.print([{ label: 'note', text: 'Stopping, and saving the work so far.', tone: 'quiet' }]);
  }

  /** Takes the live line away. */
  stop(): void {
    if (!this.live) return;
    clearInterval(this.live.timer);
    this.live = undefined;
    this.stream.write(CLEAR_LINE);
  }

  /** In a race, and when earlier work is gated again, the lines turn back to another iteration. */
  private headingFor(event: RunEvent): ProgressLine[] {
    if (!('iteration' in event) || event.iteration === null) return [];
    const earlier = event.iteration === this.subject ? undefined : this.headings.get(event.iteration);
    this.subject = event.iteration;
    if (event.type !== 'iteration-started')
      return (earlier ?? []).map((line) => ({ ...line, text: `${line.text} (continued)` }));
    this.headings.set(event.iteration, progressLines(event));
    return [];
  }

  private redraw(): void {
    if (!this.live) return;
    const text = this.live.line.text((this.stream.columns || 80) - 1);
    this.stream.write(CLEAR_LINE + unwrapped(this.paint.quiet(text)));
  }
}
