import { callCost, duration } from '../../engine/wording.js';
import { type RecordedIteration, totalMs } from '../recorded-run.js';
import { type Html, markup } from './html.js';

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [480, 130, 52, 10, 110];
const MAX_LABELS = 12;

interface Bar {
  number: number;
  /** Stacked from the bottom. Empty when the value is unknown. */
  parts: [kind: string, value: number][];
  tip: string;
}

const sum = ({ parts }: Bar): number => parts.reduce((total, [, value]) => total + value, 0);
const fixed = (value: number): string => value.toFixed(1);

/** The labels of one axis share their decimals. */
const axisDollars = (value: number, top: number): string => `$${value.toFixed(top < 0.02 ? 4 : top < 0.2 ? 3 : 2)}`;

function barChart(title: Html, bars: Bar[], format: (value: number, top: number) => string): Html {
  const top = bars.reduce((most, bar) => Math.max(most, sum(bar)), 0);
  const slot = (WIDTH - LEFT) / bars.length;
  const width = Math.min(36, slot * 0.75);
  const labelEvery = Math.ceil(bars.length / MAX_LABELS);
  const columns = bars.map(({ number, parts, tip }, index) => {
    const middle = LEFT + slot * (index + 0.5);
    let y = BOTTOM;
    const stack = parts.map(([kind, value]) => {
      const height = top > 0 ? (value / top) * (BOTTOM - TOP) : 0;
      y -= height;
      return markup`<rect class="${kind}" x="${fixed(middle - width / 2)}" y="${fixed(y)}" width="${fixed(width)}" height="${fixed(height)}"/>`;
    });
    const label = (text: string | number, at: number): Html =>
      markup`<text x="${fixed(middle)}" y="${at}" text-anchor="middle">${text}</text>`;
    return markup`<a href="#iteration-${number}"><title>Iteration ${number}: ${tip}</title>${stack}
      ${parts.length === 0 && label('?', BOTTOM - 5)}${index % labelEvery === 0 && label(number, HEIGHT - 5)}</a>`;
  });
  const levels = (top > 0 ? [0, 0.5, 1] : [0]).map((share) => {
    const y = BOTTOM - share * (BOTTOM - TOP);
    return markup`<line x1="${LEFT}" x2="${WIDTH}" y1="${y}" y2="${y}"/>
      ${share > 0 && markup`<text x="${LEFT - 6}" y="${y + 4}" text-anchor="end">${format(top * share, top)}</text>`}`;
  });
  return markup`<figure class="card"><figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}">${levels}${columns}</svg></figure>`;
}

export function charts(iterations: RecordedIteration[]): Html {
  const costs = iterations.map(({ number, usd }): Bar => ({
    number,
    parts: usd === null ? [] : [['cost', usd]],
    tip: callCost(usd),
  }));
  const times = iterations.map(({ number, call, gates }): Bar => {
    const [agent, gate] = [call?.durationMs ?? 0, totalMs(gates)];
    return { number, parts: Object.entries({ agent, gate }), tip: `agent ${duration(agent)}, gate ${duration(gate)}` };
  });
  const unknown = iterations.some(({ usd }) => usd === null) && markup`<small>? is unknown</small>`;
  const legend = markup`<small><i class="agent"></i>agent <i class="gate"></i>gate</small>`;
  return markup`<div class="charts">${barChart(markup`Cost by iteration ${unknown}`, costs, axisDollars)}
    ${barChart(markup`Time by iteration ${legend}`, times, duration)}</div>`;
}
