import { createReadStream, createWriteStream, rmSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { MAX_SPREAD, type Redactor } from './redactor.js';

/** A longer log keeps its first and its last half of this. */
export const MAX_LOG_BYTES = 64 * 2 ** 20;
/** Read past each cut and thrown away after redaction, so that no cut falls inside a secret. */
const MARGIN = MAX_SPREAD;

async function* slice(chunks: AsyncIterable<Buffer>, from: number, to: number): AsyncGenerator<Buffer> {
  let offset = 0;
  for await (const chunk of chunks) {
    yield chunk.subarray(Math.max(0, from - offset), Math.max(0, to - offset));
    offset += chunk.length;
  }
}

async function* keptParts(rawFile: string, redactor: Redactor, skip: number): AsyncGenerator<Buffer> {
  const { size } = statSync(rawFile);
  const half = MAX_LOG_BYTES / 2;
  const read = (start: number, end: number): AsyncGenerator<Buffer> =>
    redactor.stream(createReadStream(rawFile, { start, end }));
  if (size <= MAX_LOG_BYTES + 2 * MARGIN) {
    yield* read(skip, size);
    return;
  }
  yield* slice(read(skip, half + MARGIN), 0, half);
  yield Buffer.from(`\n[untilgreen left out about ${size - MAX_LOG_BYTES} bytes of ${size} here]\n`);
  yield* slice(read(size - half - MARGIN, size), MARGIN, Infinity);
}

/** Replaces a child's raw output by the redacted log that everything else reads, and returns that log's path. */
export async function keepLog(rawFile: string, redactor: Redactor, { skip = 0 } = {}): Promise<string> {
  const kept = `${rawFile}.log`;
  await pipeline(keptParts(rawFile, redactor, skip), createWriteStream(kept));
  rmSync(rawFile);
  return kept;
}
