/** What each event adds to the history. */
import type { RunEvent } from '../engine/events.js';
import type { Candidate, RunResult, RunStart } from '../engine/records.js';
import { readChunks } from '../file-chunks.js';
import { VERSION } from '../version.js';
import type { History } from './database.js';
import type { Note, RecordedCandidate, RecordedResult, RecordedStart } from './recorded-run.js';
import { chunksOfText, STORED, StoredFiles } from './stored-files.js';

/** A proof passes hundreds of times, and only the end of such a log says anything. */
export const SHORT_LOG_BYTES = 2048;

export interface Entry {
  runId: string;
  event: RunEvent;
  position: number;
  at: Date;
}

/** Gives what is to be kept of a log. */
export type LogReader = (file: string, maxBytes?: number) => Iterable<Buffer>;

const json = JSON.stringify;

function startRun(history: History, { owner, runDirectory, ...run }: RunStart): void {
  const start: RecordedStart = {
    ...run,
    versions: { untilgreen: VERSION, node: process.versions.node },
  };
  history
    .sql('INSERT INTO runs (id, started_at, workflow, replay_key) VALUES (?, ?, ?, ?)')
    .run(run.runId, run.startedAt, run.workflow.name, run.replayKey);
  history.sql('INSERT INTO run_details (run_id, start) VALUES (?, ?)').run(run.runId, json(start));
  history.sql('INSERT INTO owners VALUES (?, ?, ?)').run(run.runId, json(owner), runDirectory);
}

function closeRun(history: History, result: RecordedResult): void {
  history
    .sql(
      `UPDATE runs SET status = @status, verified = @verified, total_usd = @totalUsd, cost_unknown = @costUnknown,
         total_iterations = @totalIterations, duration_ms = @durationMs, commit_id = @commit, branch = @branch
       WHERE id = @runId`,
    )
    .run({ ...result, verified: Number(result.verified), costUnknown: Number(result.costUnknown) });
  history.sql('UPDATE run_details SET result = ? WHERE run_id = ?').run(json(result), result.runId);
  history.sql('DELETE FROM owners WHERE run_id = ?').run(result.runId);
}

export function finishRun(history: History, { final, ...result }: RunResult): void {
  if (!final) return closeRun(history, result);
  const { commit, tree, step, patch, lfsObjects } = final;
  const files = new StoredFiles(history, result.runId);
  files.write(STORED.finalDiff, readChunks(patch.file));
  for (const { oid, file } of lfsObjects) files.write(STORED.lfsObject(oid), readChunks(file));
  const oids = lfsObjects.map(({ oid }) => oid);
  closeRun(history, { ...result, final: { commit, tree, step, changes: patch.changes, lfsObjects: oids } });
}

/** Keeps the totals of a run that is still going, or that dies, true to what has been recorded. */
function updateTotals(history: History, { runId, at }: Entry): void {
  history
    .sql(
      `UPDATE runs SET
         (total_usd, cost_unknown, total_iterations) =
           (SELECT total(usd), total(usd IS NULL OR call IS NULL) > 0, count(*) FROM iterations WHERE run_id = id),
         duration_ms = max(duration_ms, round(? - unixepoch(started_at, 'subsec') * 1000))
       WHERE id = ? AND status = 'running'`,
    )
    .run(at.getTime(), runId);
}

function storeCandidate(files: StoredFiles, name: string, { patch, ...candidate }: Candidate): RecordedCandidate {
  files.write(name, readChunks(patch.file));
  return { ...candidate, changes: patch.changes };
}

/** Call it inside a transaction. */
export function writeEntry(history: History, entry: Entry, readLog: LogReader): void {
  const { runId, event, position, at } = entry;
  const files = new StoredFiles(history, runId);
  const note = (value: Note): unknown =>
    history.sql('INSERT INTO notes VALUES (?, ?, ?)').run(runId, position, json(value));
  const set = (iteration: number, column: 'usd' | 'call' | 'candidate' | 'verdict', value: unknown): unknown =>
    history.sql(`UPDATE iterations SET ${column} = ? WHERE run_id = ? AND number = ?`).run(value, runId, iteration);

  switch (event.type) {
    case 'agent-activity':
    case 'gate-started':
      return;
    case 'run-started':
      return startRun(history, event.run);
    case 'run-finished':
      return finishRun(history, event.result);
    case 'notice':
      note(event);
      break;
    case 'iteration-started':
      history
        .sql('INSERT INTO iterations VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL, NULL)')
        .run(runId, event.iteration, position, event.step, event.attempt, event.maxAttempts, event.agent, at.toJSON());
      files.write(STORED.prompt(event.iteration), chunksOfText(event.prompt));
      break;
    case 'spend':
      set(event.iteration, 'usd', event.usd);
      break;
    case 'agent-finished': {
      const { logFile, ...call } = event.result;
      files.write(STORED.agentLog(event.iteration), readLog(logFile));
      set(event.iteration, 'call', json(call));
      if (call.usd !== null) set(event.iteration, 'usd', call.usd);
      break;
    }
    case 'snapshot':
      set(event.iteration, 'candidate', json(storeCandidate(files, STORED.diff(event.iteration), event.candidate)));
      break;
    case 'gate-finished': {
      const { purpose, command, tree, passed, exitCode, timedOut, durationMs, logFile, results } = event.gate;
      const outcome = [Number(passed), exitCode, Number(timedOut), durationMs, results ? json(results.counts) : null];
      history
        .sql('INSERT INTO gates VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)')
        .run(runId, position, event.iteration, event.step, purpose, command, tree, ...outcome);
      const kept = purpose === 'repeat' && passed ? SHORT_LOG_BYTES : Infinity;
      files.write(STORED.gateLog(position), readLog(logFile, kept));
      break;
    }
    case 'verdict':
      if (event.iteration === null) note({ type: 'verdict', step: event.step, verdict: event.verdict });
      else set(event.iteration, 'verdict', json(event.verdict));
      break;
    case 'replayed': {
      const candidate = storeCandidate(files, STORED.replayedDiff, event.candidate);
      history
        .sql('UPDATE run_details SET replayed = ? WHERE run_id = ?')
        .run(json({ position, fromRunId: event.fromRunId, candidate }), runId);
      break;
    }
  }
  updateTotals(history, entry);
}
