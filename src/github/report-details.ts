/** The parts of a report that may be left out for room. Each is empty when there is nothing to show. */
import { changedLines } from '../engine/derived.js';
import { cost, duration, percent, plural } from '../engine/wording.js';
import type { Manifest } from '../history/manifest.js';
import type { Attempt } from './publication.js';
import { block, code, prose, table } from './text.js';

const MAX_ROWS = 50;
const BARS = '▁▂▃▄▅▆▇█';

function titled(title: string, body: string): string {
  return `**${title}**\n\n${body}`;
}

export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function rowsOf<Item>(header: string[], items: Item[], row: (item: Item) => string[], max = MAX_ROWS): string {
  const shown = table(header, items.slice(0, max).map(row));
  return items.length > max ? `${shown}\n\nAnd ${items.length - max} more.` : shown;
}

export function testEdits({ result }: Manifest): string {
  return result.testEdits ? titled('The test edits to review', block(result.testEdits, 32_000)) : '';
}

export function lastFailure({ result: { verdict, status } }: Manifest): string {
  // The feedback says that the test edits are put back, which is untrue of a candidate kept for review.
  if (status === 'succeeded' || status === 'failed:needs_review' || !verdict?.feedback) return '';
  return titled(`Last failure: ${prose(verdict.summary)}`, block(verdict.feedback, 12_000));
}

export function explanation({ result }: Manifest): string {
  return result.explanation?.trim() ? titled('What the agent said', block(result.explanation, 6000)) : '';
}

export function findings({ result }: Manifest): string {
  const found = result.verdict?.findings ?? [];
  if (found.length === 0) return '';
  return titled(
    'For the reviewer',
    rowsOf(['Kind', 'Finding'], found, ({ severity, message }) => [severity, prose(message, 400)]),
  );
}

export function changes({ final }: Manifest): string {
  if (!final) return '';
  const rows = rowsOf(['File', 'Change'], final.changes, ({ path, status, binary, insertions, deletions }) => [
    code(path),
    binary ? `${status}, binary` : `${status}, +${insertions} −${deletions}`,
  ]);
  return titled(`What changed: ${plural(final.changes.length, 'file')}`, rows);
}

export function timeline({ iterations }: Manifest): string {
  if (iterations.length === 0) return '';
  const header = ['', 'Step', 'Agent', 'The agent said', 'The gate said', 'Cost', 'Time'];
  const rows = rowsOf(header, iterations, ({ number, step, agent, claim, verdict, usd, agentMs, gateMs }) => [
    `${number}`,
    code(step),
    code(agent),
    prose(claim, 120),
    verdict ? prose(`${verdict.outcome}: ${verdict.summary}`, 160) : 'not judged',
    cost({ totalUsd: usd ?? 0, costUnknown: usd === null }),
    duration(agentMs + gateMs),
  ]);
  return folded('Each claim beside its verdict', rows);
}

export function attemptsTable(rivals: Attempt[], chosen: Attempt): string {
  if (rivals.length < 2) return '';
  const rows = rowsOf(['Run', 'Agents', 'Ending', 'Iterations', 'Lines changed', 'Cost'], rivals, (attempt) => {
    const { runId, iterations, result, final } = attempt.manifest;
    const { insertions, deletions } = changedLines(final?.changes ?? []);
    const run = attempt.artifact ? `[${code(runId)}](${attempt.artifact.url})` : code(runId);
    return [
      attempt === chosen ? `${run} (chosen)` : run,
      [...new Set(iterations.map(({ agent }) => code(agent)))].join(', '),
      code(result.status),
      `${result.totalIterations}`,
      `${insertions + deletions}`,
      cost(result),
    ];
  });
  return titled('All attempts', rows);
}

/** One bar a night, scaled to the worst of them. */
function trendOf(rates: number[]): string {
  const recent = rates.slice(-14);
  const [before, last] = recent.slice(-2);
  if (before === undefined || last === undefined) return 'first seen';
  const worst = Math.max(...recent) || 1;
  const bars = recent.map((rate) => BARS.charAt(Math.ceil((rate / worst) * (BARS.length - 1))));
  return `${bars.join('')} ${percent(before)} → ${percent(last)}`;
}

export function flakyRanking({ result }: Manifest): string {
  const ranking = result.flaky?.ranking ?? [];
  if (ranking.length === 0) return '';
  const row = ({ name, file, failed, runs, broken, trend }: (typeof ranking)[number]): string[] => [
    code(name),
    file === undefined ? '' : code(file),
    `${failed} of ${runs}`,
    broken ? 'broken, not flaky' : percent(failed / runs),
    trendOf(trend),
  ];
  return titled('Flaky tests, worst first', rowsOf(['Test', 'File', 'Failed', 'Rate', 'Trend'], ranking, row, 500));
}
