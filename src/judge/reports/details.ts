import { clip } from '../../engine/printable.js';

const HEAD_LINES = 150;
const TAIL_LINES = 50;
export const MAX_LINE_LENGTH = 500;
/** This many longer lines are kept for now, since an expected and an actual text may part only late. */
const LONG_LINES = 6;
const MAX_LONG_LINE_LENGTH = 4096;

/** Characters that all the failures of one log may still keep. */
export interface Allowance {
  left: number;
}

/** A slice keeps alive the whole chunk of the log that it was cut from; a copy does not. */
export function detach(text: string): string {
  return Buffer.from(text).toString();
}

/** The lines that a runner printed about one failure: the first and the last of them, when there are many. */
export class Details {
  private readonly head: string[] = [];
  private readonly tail: string[] = [];
  private readonly allowance: Allowance;
  private longLines = 0;

  constructor(allowance: Allowance = { left: Infinity }) {
    this.allowance = allowance;
  }

  add(line: string): void {
    if (line.trim() === '') return;
    const isLong = line.length > MAX_LINE_LENGTH && this.longLines++ < LONG_LINES;
    const text = clip(line, isLong ? MAX_LONG_LINE_LENGTH : MAX_LINE_LENGTH);
    if (this.head.length >= HEAD_LINES) {
      if (this.tail.push(text) > TAIL_LINES) this.tail.shift();
    } else if (this.allowance.left > 0) {
      this.allowance.left -= text.length + 40;
      this.head.push(detach(text));
    }
  }

  get isEmpty(): boolean {
    return this.head.length === 0;
  }

  get lines(): string[] {
    return [...this.head, ...this.tail];
  }
}
