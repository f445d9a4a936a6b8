import { normalize, type Code } from './code.js';

/** The items of `items` that are left when each of `others` has cancelled one that is equal to it. */
export function surplus<T>(items: T[], others: T[], key: (item: T) => string = String): T[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(key(other), (left.get(key(other)) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(key(item)) ?? 0;
    left.set(key(item), count - 1);
    return count <= 0;
  });
}

/** The lines of code that `code` has and `other` lacks, wherever they stand. Comments do not count. */
export function linesOnlyIn(code: Code, other: Code): string[] {
  const lines = ({ text }: Code): string[] => text.split('\n').filter((line) => line.trim() !== '');
  return surplus(lines(code), lines(other), normalize);
}

/** The offsets that `locate` finds in `after`, less those on a line that it also finds in `before`. */
export function introduced(before: Code, after: Code, locate: (code: Code) => number[]): number[] {
  const hits = (code: Code): { offset: number; line: string }[] =>
    locate(code).map((offset) => {
      const { start, end } = code.lineAt(offset);
      return { offset, line: normalize(code.raw.slice(start, end)) };
    });
  const found = hits(after);
  return found.length === 0 ? [] : surplus(found, hits(before), ({ line }) => line).map(({ offset }) => offset);
}

export function offsetsOf(pattern: RegExp): (code: Code) => number[] {
  return (code) => code.find(pattern).map(({ index }) => index);
}
