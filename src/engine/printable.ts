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
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}
