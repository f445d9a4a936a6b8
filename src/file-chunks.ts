/** Files of any size, a part at a time. Synchronous, because the history's transactions and the readers of logs are. */
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';

export const CHUNK_BYTES = 256 * 1024;

/** At most `size` bytes from `start`, of what the file holds now. Each chunk is valid only until the next is asked for. */
export function* readChunks(file: string, { start = 0, size = Infinity } = {}): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    const end = Math.min(fstatSync(descriptor).size, start + size);
    const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(CHUNK_BYTES, end - start)));
    for (let offset = start; offset < end;) {
      const count = readSync(descriptor, buffer, 0, Math.min(buffer.length, end - offset), offset);
      if (count === 0) return;
      offset += count;
      yield buffer.subarray(0, count);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Returns the number of bytes that it wrote. */
export function writeChunks(file: string, chunks: Iterable<Buffer>, { flag = 'w', mode = 0o666 } = {}): number {
  const descriptor = openSync(file, flag, mode);
  try {
    let written = 0;
    for (const chunk of chunks) {
      writeFileSync(descriptor, chunk);
      written += chunk.length;
    }
    return written;
  } finally {
    closeSync(descriptor);
  }
}
