import { existsSync, statSync } from 'node:fs';
import { RunEnded } from '../engine/endings.js';
import type { Emit } from '../engine/events.js';
import { codeOf } from '../errors.js';
import { readChunks } from '../file-chunks.js';
import { explainFault, type History } from './database.js';
import { type Entry, type LogReader, SHORT_LOG_BYTES, writeEntry } from './rows.js';
import { omission } from './stored-files.js';

/** The log, or its last `maxBytes`. An agent that could not be started leaves none. */
function* wholeLog(file: string, maxBytes = Infinity): Generator<Buffer> {
  if (!existsSync(file)) return;
  const start = Math.max(0, statSync(file).size - maxBytes);
  if (start > 0) yield omission(start);
  yield* readChunks(file, { start });
}

const endOfLog: LogReader = (file) => wholeLog(file, SHORT_LOG_BYTES);

/**
 * Writes each event before it returns. When the disk fails it, events wait in order and are tried again, so that a
 * call that is paid for still gets its verdict. It throws `RunEnded` only at the start of a run or of an iteration:
 * nothing new begins that could not be recorded.
 */
export function recordRun(history: History): Emit {
  const waiting: Omit<Entry, 'runId'>[] = [];
  let runId: string | undefined;
  let position = 0;
  let warned = false;

  function write(entry: Entry): void {
    try {
      history.write(() => writeEntry(history, entry, wholeLog));
    } catch (error) {
      if (codeOf(error) === 'SQLITE_BUSY') throw error;
      // The row matters more than its log.
      history.write(() => writeEntry(history, entry, endOfLog));
    }
  }

  function warn(error: unknown): void {
    if (codeOf(error) === undefined) throw error;
    const { reason, remedy } = explainFault(history.file, error);
    if (!warned) history.warn(`${reason} ${remedy}`);
    warned = true;
  }

  /** There is no later try, so one entry that does not fit must not keep the others out. */
  function salvage(id: string): void {
    for (const entry of waiting.splice(0)) {
      try {
        write({ ...entry, runId: id });
      } catch (error) {
        warn(error);
      }
    }
  }

  return (event) => {
    if (event.type === 'agent-activity' || event.type === 'gate-started') return;
    const entry = { event, position: position++, at: new Date() };
    if (event.type === 'run-started') {
      runId = event.run.runId;
      // Notices can come before the run has a row.
      waiting.unshift(entry);
    } else waiting.push(entry);
    if (runId === undefined) return;
    try {
      for (; waiting[0]; waiting.shift()) write({ ...waiting[0], runId });
    } catch (error) {
      if (event.type === 'iteration-started') waiting.pop();
      if (event.type === 'run-started' || event.type === 'iteration-started') {
        throw new RunEnded({ status: 'failed:setup', ...explainFault(history.file, error) });
      }
      warn(error);
      if (event.type === 'run-finished') salvage(runId);
    }
  };
}
