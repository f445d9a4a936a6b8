import { changedLines } from '../engine/derived.js';
import type { RunEvent } from '../engine/events.js';
import { oneLine, printable } from '../engine/printable.js';
import type { AgentResult, Candidate, GateRun, RunResult, Verdict } from '../engine/records.js';
import { callCost, cost, duration, exitText, plural, statusText } from '../engine/wording.js';

export interface ProgressLine {
  /** Who speaks: the engine, the agent, the gate or the guard. */
  label: string;
  /** Safe for a terminal. It may hold newlines. */
  text: string;
  tone?: 'good' | 'bad' | 'warning' | 'quiet' | 'heading';
}

export const GATE_PURPOSES: Record<GateRun['purpose'], string> = {
  start: ' (at the start)',
  full: '',
  originals: ' (with the original tests)',
  focus: ' (only what failed)',
  repeat: ' (again)',
};

const VERDICTS: Record<Verdict['outcome'], [string, ProgressLine['tone']]> = {
  pass: ['PASS', 'good'],
  fail: ['REJECTED', 'bad'],
  rejected: ['REJECTED by the guard', 'bad'],
  needs_review: ['NEEDS REVIEW', 'warning'],
  rolled_back: ['ROLLED BACK', 'bad'],
  unverified: ['UNVERIFIED', 'warning'],
};

const MAX_FINDINGS = 10;

function claimOf({ outcome, claim, usd, durationMs, problem }: AgentResult): string {
  const said = claim.trim() === '' ? 'said nothing' : `"${oneLine(claim)}"`;
  const what = {
    finished: said,
    timeout: 'timed out',
    stopped: 'was stopped',
    unavailable: oneLine(problem?.reason ?? 'is unavailable'),
  };
  return `${what[outcome]} (${duration(durationMs)}, ${callCost(usd)})`;
}

function sizeOf({ patch: { changes } }: Candidate): string {
  if (changes.length === 0) return 'no change';
  const { insertions, deletions } = changedLines(changes);
  const names = changes.length <= 3 ? changes.map(({ path }) => path).join(', ') : plural(changes.length, 'file');
  return `${oneLine(names)} (+${insertions} -${deletions})`;
}

function verdictLines(verdict: Verdict, iteration: number | null): ProgressLine[] {
  const [word, tone] =
    iteration === null && verdict.outcome === 'fail' ? (['RED', 'bad'] as const) : VERDICTS[verdict.outcome];
  const findings = verdict.findings.filter(({ severity }) => severity !== 'note' || verdict.outcome === 'pass');
  const toldByGuard = findings.slice(0, MAX_FINDINGS).some(({ message }) => message === verdict.summary);
  return [
    { label: 'engine', text: toldByGuard ? word : `${word}: ${oneLine(verdict.summary, 300)}`, tone },
    ...findings.slice(0, MAX_FINDINGS).map(({ message, rule }): ProgressLine => ({
      label: 'guard',
      text: `${rule}: ${oneLine(message, 300)}`,
      tone: 'warning',
    })),
  ];
}

/** The lasting record of an event, as the terminal and the Actions log show it. The ending has `endingLines`. */
export function progressLines(event: RunEvent): ProgressLine[] {
  switch (event.type) {
    case 'run-started': {
      const { workflow, runId, dirty, start, mode } = event.run;
      const from = mode === 'in-place' ? 'in place' : `from ${dirty ? 'uncommitted work' : start.commit.slice(0, 7)}`;
      return [{ label: '', text: `${oneLine(workflow.name)}: run ${runId}, ${from}`, tone: 'heading' }];
    }
    case 'notice':
      return [
        {
          label: event.level === 'warning' ? 'warning' : 'note',
          text: printable(event.text),
          tone: event.level === 'warning' ? 'warning' : 'quiet',
        },
      ];
    case 'replayed':
      return [{ label: 'replay', text: `${sizeOf(event.candidate)}, from run ${event.fromRunId}` }];
    case 'iteration-started':
      return [
        {
          label: '',
          text: `${event.step}: iteration ${event.attempt}/${event.maxAttempts}, ${oneLine(event.agent)}`,
          tone: 'heading',
        },
      ];
    case 'agent-finished':
      return [{ label: 'agent', text: claimOf(event.result) }];
    case 'snapshot':
      return [sizeOf(event.candidate), ...event.candidate.notes.map(printable)].map((text) => ({
        label: 'diff',
        text,
        tone: 'quiet',
      }));
    case 'gate-finished': {
      const { command, purpose, timedOut, durationMs } = event.gate;
      // A focused run is dropped once it saves no time, which says nothing about the tests.
      const ended = purpose === 'focus' && timedOut ? 'dropped as no quicker' : exitText(event.gate);
      // A narrowed command is mostly wrapping. The history has it.
      const focused = event.iteration === null ? 'what failed, alone and unchanged' : 'only what failed';
      const what = purpose === 'focus' ? focused : oneLine(command, 80) + GATE_PURPOSES[purpose];
      return purpose === 'repeat' ? [] : [{ label: 'gate', text: `${what} -> ${ended} (${duration(durationMs)})` }];
    }
    case 'verdict':
      return verdictLines(event.verdict, event.iteration);
    case 'agent-activity':
    case 'spend':
    case 'gate-started':
    case 'run-finished':
      return [];
  }
}

/** What happened, and what to do next. */
export function endingLines(result: RunResult): ProgressLine[] {
  const { status, verdict, explanation, flaky } = result;
  const green = status === 'succeeded';
  // The feedback says that the test edits are put back, which is untrue of a candidate kept for review.
  const showsFailure = !green && status !== 'canceled' && status !== 'failed:needs_review';
  const totals = `${plural(result.totalIterations, 'iteration')}, ${duration(result.durationMs)}, cost ${cost(result)}`;
  const lines: [string, string | undefined][] = [
    ['edits', result.testEdits],
    ['failure', showsFailure ? verdict?.feedback : undefined],
    ['agent', green ? undefined : explanation?.slice(-2000)],
    ...(flaky?.ranking ?? [])
      .slice(0, 20)
      .map(({ name, file, failed, runs, broken }): [string, string] => [
        broken ? 'broken' : 'flaky',
        `${name}${file && file !== name ? ` (${file})` : ''}: failed ${failed} of ${runs}`,
      ]),
    ['proof', flaky?.proof],
  ];
  const say = ([label, text]: [string, string | undefined]): ProgressLine[] =>
    text?.trim() ? [{ label, text: printable(text).trim() }] : [];
  return [
    ...lines.flatMap(say),
    {
      label: '',
      text: `${statusText(result)}: ${totals}`,
      tone: green ? (result.verified ? 'good' : 'warning') : 'bad',
    },
    ...say(['why', result.reason]),
    ...say(['next', result.remedy]),
  ];
}

export function formatLine({ label, text }: ProgressLine): string {
  const gutter = label === '' ? '' : `  ${label}:`.padEnd(11);
  return gutter + text.replace(/\n(?!\n)/g, `\n${' '.repeat(gutter.length)}`);
}
