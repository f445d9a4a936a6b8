/** The history as a terminal shows it. A timeline reads like the progress that the run printed. */
import { oneLine, printable } from '../engine/printable.js';
import type { Candidate } from '../engine/records.js';
import { cost, duration, plural, statusText } from '../engine/wording.js';
import type { History } from '../history/database.js';
import { type RecordedCandidate, type RecordedIteration, type RecordedRun, totalMs } from '../history/recorded-run.js';
import { countRuns, listRuns } from '../history/runs.js';
import { type GateSeries, inSeries, type Moment, timeline } from '../history/timeline.js';
import { endingLines, progressLines, type ProgressLine } from './progress-lines.js';

const LISTED_RUNS = 30;
const HEADINGS = ['RUN', 'WORKFLOW', 'STATUS', 'ITERATIONS', 'COST', 'TIME', 'STARTED (UTC)'];

const plain = (text: string, tone?: ProgressLine['tone']): ProgressLine => ({ label: '', text, tone });

export function listLines(history: History): ProgressLine[] {
  const runs = listRuns(history, { limit: LISTED_RUNS });
  const cells = runs.map((run) => [
    run.runId,
    run.workflow,
    statusText(run),
    String(run.totalIterations),
    cost(run),
    duration(run.durationMs),
    run.startedAt.slice(0, 16).replace('T', ' '),
  ]);
  const rows = [HEADINGS, ...cells].map((row) => row.map((cell) => oneLine(cell, 40)));
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const table = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  const older = countRuns(history) - runs.length;
  return [
    ...table.map((row, index) => plain(row.trimEnd(), index === 0 ? 'heading' : undefined)),
    ...(older > 0 ? [plain(`${plural(older, 'older run')} not shown; --json lists all.`, 'quiet')] : []),
    plain(''),
  ];
}

function asCandidate({ changes, ...candidate }: RecordedCandidate): Candidate {
  return { ...candidate, patch: { file: '', changes } };
}

function gateLines({ runs, failed, shown }: GateSeries): ProgressLine[] {
  if (runs.length === 1 && shown.purpose !== 'repeat') {
    return progressLines({ ...shown, type: 'gate-finished', gate: { ...shown, logFile: '' } });
  }
  const figures = `failed ${failed} of ${plural(runs.length, 'run')} (${duration(totalMs(runs))})`;
  return [{ label: 'gate', text: `${oneLine(shown.command, 80)} -> ${figures}` }];
}

function iterationLines(recorded: RecordedIteration): ProgressLine[] {
  const { number: iteration, step, call, candidate, gates, verdict } = recorded;
  const heading = progressLines({ ...recorded, type: 'iteration-started', iteration, prompt: '' });
  return [
    ...heading.map((line) => ({ ...line, text: `#${iteration} ${line.text}` })),
    ...(call ? progressLines({ type: 'agent-finished', iteration, result: { ...call, logFile: '' } }) : []),
    ...(candidate ? progressLines({ type: 'snapshot', iteration, candidate: asCandidate(candidate) }) : []),
    ...inSeries(gates).flatMap(gateLines),
    ...(verdict
      ? progressLines({ type: 'verdict', iteration, step, verdict })
      : [{ label: 'engine', text: 'not judged', tone: 'quiet' as const }]),
  ];
}

function momentLines(moment: Moment): ProgressLine[] {
  switch (moment.type) {
    case 'notice':
      return progressLines(moment);
    case 'verdict':
      return progressLines({ ...moment, iteration: null });
    case 'gates':
      return gateLines(moment.series);
    case 'replayed':
      return progressLines({ ...moment, candidate: asCandidate(moment.candidate) });
    case 'iteration':
      return iterationLines(moment.iteration);
  }
}

export function timelineLines(run: RecordedRun): ProgressLine[] {
  const { start, result } = run;
  const lines = [
    plain(`${oneLine(run.workflow)}: run ${run.runId}, from ${start.start.commit.slice(0, 7)}`, 'heading'),
    ...timeline(run).flatMap(momentLines),
    ...(result
      ? endingLines({ ...result, final: undefined })
      : [plain(`${run.status}: ${plural(run.totalIterations, 'iteration')}, cost ${cost(run)}`, 'warning')]),
    ...(run.iterations.some(({ candidate }) => candidate)
      ? [plain(`To see a diff: untilgreen history ${run.runId} --diff N`, 'quiet')]
      : []),
  ];
  // In a downloaded history even ids and statuses are a stranger's text.
  return lines.map((line) => ({ ...line, text: printable(line.text) }));
}
