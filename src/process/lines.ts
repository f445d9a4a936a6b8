import { statSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { readChunks } from '../file-chunks.js';

/** The longest line of an agent's JSON events. */
export const MAX_EVENT_LENGTH = 4 * 2 ** 20;

/** Reads a file that may still be growing, line by line. Unlike readline it never holds more than one capped line. */
export class LineReader {
  private readonly decoder = new StringDecoder('utf8');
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
    // A shell's `> /dev/stderr` empties the file.
    if (statSync(this.file).size < this.offset) this.offset = 0;
    for (const chunk of readChunks(this.file, { start: this.offset, size: maxBytes })) {
      this.offset += chunk.length;
      const lines = this.decoder.write(chunk).split('\n');
      lines[0] = this.unfinished.length < this.maxLength ? this.unfinished + lines[0] : this.unfinished;
      this.unfinished = lines.pop() ?? '';
      for (const line of lines)
        yield line.slice(0, Math.min(this.maxLength, line.endsWith('\r') ? line.length - 1 : Infinity));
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
  const chunks = readChunks(file, { start: Math.max(0, statSync(file).size - maxBytes), size: maxBytes });
  return Buffer.concat(Array.from(chunks, (chunk) => Buffer.from(chunk))).toString();
}
