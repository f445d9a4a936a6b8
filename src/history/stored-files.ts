/** Prompts, logs and patches, kept in compressed chunks so that none is ever in memory whole. */
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { CHUNK_BYTES } from '../file-chunks.js';
import type { History } from './database.js';

/** The names that a run's files are stored under. */
export const STORED = {
  prompt: (iteration: number): string => `prompt/${iteration}`,
  agentLog: (iteration: number): string => `log/agent/${iteration}`,
  gateLog: (position: number): string => `log/gate/${position}`,
  diff: (iteration: number): string => `patch/${iteration}`,
  replayedDiff: 'patch/replayed',
  finalDiff: 'patch/final',
  lfsObject: (oid: string): string => `lfs/${oid}`,
};

export function* chunksOfText(text: string): Generator<Buffer> {
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) yield bytes.subarray(offset, offset + CHUNK_BYTES);
}

export const omission = (bytes: number): Buffer => Buffer.from(`[untilgreen left out ${bytes} bytes here]\n`);

export const deflate = (chunk: Buffer, strategy = constants.Z_DEFAULT_STRATEGY): Buffer =>
  deflateRawSync(chunk, { level: constants.Z_BEST_SPEED, strategy });

/** Data that shrinks less than this, such as a binary patch, has no repeats, and to seek them takes five times as long. */
const DENSE_RATIO = 0.7;

export class StoredFiles {
  private readonly history: History;
  private readonly runId: string;

  constructor(history: History, runId: string) {
    this.history = history;
    this.runId = runId;
  }

  write(name: string, chunks: Iterable<Buffer>): void {
    this.history.sql('DELETE FROM chunks WHERE run_id = ? AND name = ?').run(this.runId, name);
    const insert = this.history.sql('INSERT INTO chunks VALUES (?, ?, ?, ?, ?)');
    let number = 0;
    let isDense = false;
    for (const chunk of chunks) {
      const deflated = deflate(chunk, isDense ? constants.Z_HUFFMAN_ONLY : undefined);
      isDense = deflated.length > chunk.length * DENSE_RATIO;
      insert.run(this.runId, name, number++, chunk.length, deflated);
    }
  }

  /** Nothing for a file that was never stored. */
  *read(name: string, { order = 'ASC' }: { order?: 'ASC' | 'DESC' } = {}): Generator<Buffer> {
    const numbers = this.history
      .sql<number>(`SELECT number FROM chunks WHERE run_id = ? AND name = ? ORDER BY number ${order}`)
      .pluck()
      .all(this.runId, name);
    const select = this.history.sql<Buffer>('SELECT deflated FROM chunks WHERE run_id = ? AND name = ? AND number = ?');
    for (const number of numbers) {
      const deflated = select.pluck().get(this.runId, name, number);
      if (deflated) yield inflateRawSync(deflated, { chunkSize: CHUNK_BYTES + 1, maxOutputLength: CHUNK_BYTES });
    }
  }

  size(name: string): number {
    const select = this.history.sql<number>('SELECT total(bytes) FROM chunks WHERE run_id = ? AND name = ?');
    return select.pluck().get(this.runId, name) ?? 0;
  }

  /** The text of the first `maxBytes`. */
  head(name: string, maxBytes: number): string {
    return Buffer.concat(take(this.read(name), maxBytes)).toString('utf8', 0, maxBytes);
  }

  /** The text of the last `maxBytes`. */
  tail(name: string, maxBytes: number): string {
    const chunks = take(this.read(name, { order: 'DESC' }), maxBytes).toReversed();
    return Buffer.concat(chunks).subarray(-maxBytes).toString();
  }
}

function take(chunks: Iterable<Buffer>, bytes: number): Buffer[] {
  const taken: Buffer[] = [];
  for (const chunk of chunks) {
    taken.push(chunk);
    if ((bytes -= chunk.length) <= 0) break;
  }
  return taken;
}
