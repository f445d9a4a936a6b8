import { abridge, causeOf } from '../judge/reports/message.js';
import { shapeOf } from '../judge/reports/normalise.js';

const MAX_KINDS = 4;
const MAX_LINES = 30;
const MAX_CHARACTERS = 1500;

/** The distinct ways in which one test has failed. Failures that differ only in their numbers are one. */
export class Symptoms {
  private readonly kinds = new Map<string, { text: string; count: number }>();

  note(failure: string): void {
    const text = abridge(failure.split('\n'), MAX_LINES).join('\n').slice(0, MAX_CHARACTERS);
    const key = shapeOf(causeOf(text));
    const kind = this.kinds.get(key) ?? { text, count: 0 };
    kind.count++;
    if (this.kinds.size < MAX_KINDS) this.kinds.set(key, kind);
  }

  /** The most frequent first. */
  list(): { text: string; count: number }[] {
    return [...this.kinds.values()].toSorted((a, b) => b.count - a.count);
  }
}
