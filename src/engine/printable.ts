import { stripVTControlCharacters } from 'node:util';

/** Text from agents and tests, with nothing left that a terminal would act on. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}

/** The same on one line of at most `width` characters. */
export function oneLine(text: string, width = 160): string {
  const line = printable(text.slice(0, width * 8))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > width ? clip(line, width - 1) : line;
}

/** The first `length` characters, and a mark if there were more. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}

/** As many whole characters as fit in `maxBytes` of UTF-8. */
export function firstBytes(text: string, maxBytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}
