import { UsageError } from '../errors.js';
import { fateOf, type Owner } from '../process/owner.js';
import type { History } from './database.js';
import type { Note, RecordedGate, RecordedIteration, RecordedRun, RunSummary } from './recorded-run.js';

export interface UnfinishedRun {
  runId: string;
  owner: Owner;
  runDirectory: string;
}

const flag = (column: string): string => `iif(${column}, json('true'), json('false'))`;

// SQLite builds these as JSON, so that a long list can be printed without a value being made for each row.
const STATUS = `iif(status = 'running' AND id IN (SELECT value FROM json_each(?)), 'interrupted', status)`;
const SUMMARY = `json_object('runId', id, 'status', ${STATUS}, 'workflow', workflow, 'startedAt', started_at,
  'verified', ${flag('verified')}, 'totalUsd', total_usd, 'costUnknown', ${flag('cost_unknown')},
  'totalIterations', total_iterations, 'durationMs', duration_ms, 'commit', commit_id, 'branch', branch)`;
const ITERATION = `json_object('number', number, 'position', position, 'step', step, 'attempt', attempt,
  'maxAttempts', max_attempts, 'agent', agent, 'startedAt', started_at, 'usd', usd,
  'call', json(call), 'candidate', json(candidate), 'verdict', json(verdict), 'gates', json_array())`;
const GATE = `json_object('position', position, 'iteration', iteration, 'step', step, 'purpose', purpose,
  'command', command, 'tree', tree, 'passed', ${flag('passed')}, 'exitCode', exit_code,
  'timedOut', ${flag('timed_out')}, 'durationMs', duration_ms, 'counts', json(counts))`;
const DETAILS = `json_object('start', json(start), 'replayed', json(replayed), 'result', json(result))`;

const NEWEST_FIRST = 'ORDER BY started_at DESC, rowid DESC';

/** The query's rows as the bytes of a JSON array. SQLite keeps a subquery's order for `group_concat`. */
function selectJson(history: History, query: string, ...values: unknown[]): Buffer {
  const array = `CAST('[' || coalesce(group_concat(item, ',\n'), '') || ']' AS BLOB)`;
  return history
    .sql(`WITH items (item) AS (${query}) SELECT ${array} FROM items`)
    .pluck()
    .get(...values) as Buffer;
}

function select<Row>(history: History, query: string, ...values: unknown[]): Row[] {
  return JSON.parse(selectJson(history, query, ...values).toString()) as Row[];
}

export function unfinishedRuns(history: History): UnfinishedRun[] {
  return select(
    history,
    `SELECT json_object('runId', run_id, 'runDirectory', run_directory, 'owner', json(owner)) FROM owners`,
  );
}

export const hasDied = ({ owner }: UnfinishedRun): boolean => fateOf(owner) === 'dead';

function summariesJson(history: History, clause: string, ...values: unknown[]): Buffer {
  const dead = unfinishedRuns(history).flatMap((run) => (hasDied(run) ? [run.runId] : []));
  return selectJson(history, `SELECT ${SUMMARY} FROM runs ${clause}`, JSON.stringify(dead), ...values);
}

function summaries(history: History, clause: string, ...values: unknown[]): RunSummary[] {
  return JSON.parse(summariesJson(history, clause, ...values).toString()) as RunSummary[];
}

/** What `listRuns` gives, as JSON with one run a line. */
export function listRunsAsJson(history: History): Buffer {
  return summariesJson(history, NEWEST_FIRST);
}

/** Newest first. */
export function listRuns(history: History, { limit = -1 }: { limit?: number } = {}): RunSummary[] {
  return summaries(history, `${NEWEST_FIRST} LIMIT ?`, limit);
}

export function runsWithKey(history: History, replayKey: string): RunSummary[] {
  return summaries(history, `WHERE replay_key = ? ${NEWEST_FIRST}`, replayKey);
}

export function countRuns(history: History): number {
  return history.sql<number>('SELECT count(*) FROM runs').pluck().get() ?? 0;
}

function findRun(history: History, prefix: string): RunSummary {
  const found = summaries(history, 'WHERE id >= ? AND id < ? ORDER BY id LIMIT 4', prefix, `${prefix}\u{10ffff}`);
  const [first] = found;
  if (!first)
    throw new UsageError(`There is no run ${prefix} in ${history.file}. \`untilgreen history\` lists the runs.`);
  if (first.runId === prefix || found.length === 1) return first;
  const ids = found.map((run) => run.runId).join(', ');
  throw new UsageError(`Several runs start with ${prefix}, such as ${ids}. Give more of the id.`);
}

/** By its id, or by a start of it that no other run has. */
export function readRun(history: History, idOrPrefix: string): RecordedRun {
  // One transaction, so that a run that is still going is seen at one moment.
  return history.db.transaction(() => {
    const summary = findRun(history, idOrPrefix);
    const rows = <Row>(columns: string, table: string, order: string): Row[] =>
      select(history, `SELECT ${columns} FROM ${table} WHERE run_id = ? ORDER BY ${order}`, summary.runId);
    const [details] = rows<Pick<RecordedRun, 'start' | 'replayed' | 'result'>>(DETAILS, 'run_details', 'run_id');
    if (!details) throw new UsageError(`The record of run ${summary.runId} in ${history.file} is incomplete.`);
    const iterations = rows<RecordedIteration>(ITERATION, 'iterations', 'number');
    const gatesOf = new Map<number | null, RecordedGate[]>(iterations.map(({ number, gates }) => [number, gates]));
    const gates: RecordedGate[] = [];
    for (const gate of rows<RecordedGate>(GATE, 'gates', 'position')) (gatesOf.get(gate.iteration) ?? gates).push(gate);
    const notes = rows<Note & { position: number }>(`json_set(note, '$.position', position)`, 'notes', 'position');
    return { ...summary, ...details, iterations, gates, notes };
  })();
}

/** Deletes finished runs and test counts from before that time, and returns the ids of the runs that went. */
export function pruneRuns(history: History, olderThan: Date): string[] {
  const limit = olderThan.toISOString();
  const runIds = history.write(() => {
    history.sql('DELETE FROM test_counts WHERE date < ?').run(limit);
    return history
      .sql<string>(`DELETE FROM runs WHERE started_at < ? AND status <> 'running' RETURNING id`)
      .pluck()
      .all(limit);
  });
  if (runIds.length > 0) history.db.exec('PRAGMA incremental_vacuum');
  return runIds;
}
