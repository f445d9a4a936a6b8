import type { RunEvent } from '../engine/events.js';
import { oneLine } from '../engine/printable.js';
import type { RunStart } from '../engine/records.js';
import { cost, dollars, duration } from '../engine/wording.js';
import { GATE_PURPOSES } from './progress-lines.js';

/** Below this many columns the figures are abridged, to leave room for what is being done. */
const ROOMY = 80;

/** Where one run stands: the step, time and money against the budget, and who is doing what. */
export class LiveLine {
  private readonly run: RunStart;
  private readonly costs = new Map<number, number | null>();
  /** The agent calls under way. */
  private readonly calls = new Map<number, { agent: string; doing: string }>();
  private gate: string | undefined;
  private position: string | undefined;

  constructor(run: RunStart) {
    this.run = run;
  }

  track(event: RunEvent): void {
    switch (event.type) {
      case 'iteration-started':
        this.position = `${event.step} ${event.attempt}/${event.maxAttempts}`;
        this.calls.set(event.iteration, { agent: event.agent, doing: 'working' });
        break;
      case 'agent-activity':
        Object.assign(this.calls.get(event.iteration) ?? {}, { doing: event.text });
        break;
      case 'spend':
        this.costs.set(event.iteration, event.usd);
        break;
      case 'agent-finished':
        this.costs.set(event.iteration, event.result.usd);
        this.calls.delete(event.iteration);
        break;
      case 'gate-started':
        if (event.iteration === null && this.calls.size === 0) this.position = event.step;
        this.gate = `gate${GATE_PURPOSES[event.purpose]}: ${event.command}`;
        break;
      case 'gate-finished':
        this.gate = undefined;
        break;
      default:
    }
  }

  text(width: number): string {
    const { budget, startedAt } = this.run;
    const costs = [...this.costs.values()];
    const totalUsd = costs.reduce((sum: number, usd) => sum + (usd ?? 0), 0);
    // A call that has reported nothing yet is not free.
    const spent = cost({ totalUsd, costUnknown: costs.includes(null) || (totalUsd === 0 && this.calls.size > 0) });
    const seconds = Math.max(1, Math.round((Date.now() - Date.parse(startedAt)) / 1000));
    const [of, gap] = width < ROOMY - 1 ? ['/', ' '] : [' of ', ' | '];
    const figures = [
      oneLine(this.position ?? 'setting up', 24),
      duration(seconds * 1000) + of + duration(budget.timeoutMs),
      (spent === 'unknown' ? '$?' : spent) + of + dollars(budget.maxUsd),
    ].join(gap);
    const doing = [...this.calls.values()].map(({ agent, doing: text }) => `${agent}: ${text}`).concat(this.gate ?? []);
    // One talkative agent must not push the others off the line.
    const share = Math.max(12, Math.floor((width - figures.length) / doing.length) - 3);
    return oneLine([figures, ...doing.map((text) => oneLine(text, share))].join(' | '), width);
  }
}
