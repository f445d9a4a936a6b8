import { CHUNK_BYTES } from '../file-chunks.js';
import { History } from './database.js';
import { loadDriver } from './driver.js';
import { migrate } from './schema.js';
import { deflate, omission } from './stored-files.js';

/** So that a bundle is on disk within the seconds that a cancelled job has left. */
export const MAX_BUNDLE_LOG_BYTES = 160 * 2 ** 20;

/** `owners` stays behind: it names this machine. */
const RUN_TABLES = ['run_details', 'iterations', 'gates', 'notes', 'test_counts'];

interface Log {
  name: string;
  chunks: number;
  size: number;
}

/** The most bytes that one log may keep: the short ones stay whole, and the long ones share what is left. */
function fairShare(shortestFirst: Log[]): number {
  let left = MAX_BUNDLE_LOG_BYTES;
  for (const [index, { size }] of shortestFirst.entries()) {
    const share = left / (shortestFirst.length - index);
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

function copyFiles(copy: History, runId: string): void {
  const chunks = (condition: string, ...values: unknown[]): unknown =>
    copy.sql(`INSERT INTO chunks SELECT * FROM source.chunks WHERE run_id = ? AND ${condition}`).run(runId, ...values);
  chunks(`name NOT GLOB 'log/*'`);
  const logs = copy
    .sql<Log>(
      `SELECT name, count(*) AS chunks, sum(bytes) AS size FROM source.chunks
       WHERE run_id = ? AND name GLOB 'log/*' GROUP BY name ORDER BY size`,
    )
    .all(runId);
  const eachEnd = Math.max(1, Math.floor(fairShare(logs) / CHUNK_BYTES / 2));
  for (const log of logs) {
    const cut = log.chunks - 2 * eachEnd;
    if (cut <= 0) {
      chunks('name = ?', log.name);
      continue;
    }
    chunks('name = ? AND number NOT BETWEEN ? AND ?', log.name, eachEnd, eachEnd + cut - 1);
    const mark = Buffer.concat([Buffer.from('\n'), omission(cut * CHUNK_BYTES)]);
    copy.sql('INSERT INTO chunks VALUES (?, ?, ?, ?, ?)').run(runId, log.name, eachEnd, mark.length, deflate(mark));
  }
}

/** Writes a database that holds this run alone and needs no file beside it. Returns it open. */
export async function exportRun(history: History, runId: string, file: string): Promise<History> {
  const driver = await loadDriver();
  const copy = new History(new driver(file));
  try {
    // A half-written bundle is written again as a whole, so it needs no journal on disk.
    copy.db.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
    migrate(copy.db, 0);
    copy.sql('ATTACH ? AS source').run(history.file);
    copy.db.transaction(() => {
      copy.sql('INSERT INTO runs SELECT * FROM source.runs WHERE id = ?').run(runId);
      for (const table of RUN_TABLES) {
        copy.sql(`INSERT INTO ${table} SELECT * FROM source.${table} WHERE run_id = ?`).run(runId);
      }
      copyFiles(copy, runId);
    })();
    copy.db.exec('DETACH source');
    return copy;
  } catch (error) {
    copy.close();
    throw error;
  }
}
