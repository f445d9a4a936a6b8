import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const CHUNK_BYTES = 256 * 1024;

/** Reads a file that may still be growing, line by line. Unlike readline it never holds more than one capped line. */
export class LineReader {
  private readonly decoder = new StringDecoder('utf8');
  private readonly buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  private readonly file: string;
  private readonly maxLength: number;
  private offset = 0;
  private unfinished = '';

  constructor(file: string, maxLength: number) {
    this.file = file;
    this.maxLength = maxLength;
  }

  /** The lines completed since the last call, within the next `maxBytes` of the file. */
  *finishedLines(maxBytes = Infinity): Generator<string> {
    const descriptor = openSync(this.file, 'r');
    try {
      const { size } = fstatSync(descriptor);
      // A shell's `> /dev/stderr` empties the file.
      if (size < this.offset) this.offset = 0;
      const end = Math.min(size, this.offset + maxBytes);
      while (this.offset < end) {
        const count = readSync(descriptor, this.buffer, 0, CHUNK_BYTES, this.offset);
        if (count === 0) return;
        this.offset += count;
        const lines = this.decoder.write(this.buffer.subarray(0, count)).split('\n');
        lines[0] = this.unfinished.length < this.maxLength ? this.unfinished + lines[0] : this.unfinished;
        this.unfinished = lines.pop() ?? '';
        for (const line of lines)
          yield line.slice(0, Math.min(this.maxLength, line.endsWith('\r') ? line.length - 1 : Infinity));
      }
    } finally {
      closeSync(descriptor);
    }
  }

  /** All that is left, a last line without a newline included. */
  *remainingLines(): Generator<string> {
    yield* this.finishedLines();
    if (this.unfinished !== '') yield this.unfinished.slice(0, this.maxLength);
    this.unfinished = '';
  }
}

/** The file's lines without their endings, each cut to `maxLength` characters. */
export function readLines(file: string, maxLength = 4096): Generator<string> {
  return new LineReader(file, maxLength).remainingLines();
}

/** The text of the file's last `maxBytes`. */
export function readTail(file: string, maxBytes: number): string {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const buffer = Buffer.allocUnsafe(Math.min(size, maxBytes));
    return buffer.toString('utf8', 0, readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
  } finally {
    closeSync(descriptor);
  }
}
