import { tmpdir } from 'node:os';
import escapeRegExp from 'escape-string-regexp';

const TEMPORARY = ['/tmp', '/var/tmp', '/var/folders', '/dev/shm', tmpdir()]
  .map((folder) => escapeRegExp(folder))
  .join('|');

/** What differs between two runs of one failure. Where a value could be the test's own, it is left alone. */
const VOLATILE: [pattern: RegExp, replacement: string][] = [
  [new RegExp(String.raw`(?<![\w.])(?:/private)?(?:${TEMPORARY})/\S*`, 'g'), '<temp>'],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<uuid>'],
  [/(?<=\bat |\+)0x[\da-f]+|\b0x[\da-f]{9,}/gi, '<address>'],
  [/(?<=\bid=')\d{9,}/g, '<address>'],
  [/\bdatetime\((?:\d+, ){6}\d+| m=\+\d[\d.]*/g, '<time>'],
  // Hardly anything but a clock gives so many digits to compare with a limit.
  [/\b\d+\.\d{7,}(?= <=? \d)/g, '<duration>'],
  // A time on the full hour is more likely a test's data than a reading of the clock.
  [/\b(?:\d{4}[-/]\d\d[-/]\d\d[T _])?\d\d[:_](?!00:00)\d\d[:_]\d\d(?:[.,_]\d+)?/g, '<time>'],
  [/\b[12]\d{12}(?:\d{3}){0,2}\b|\b1[6-9]\d{8}(?:\.\d+)?\b/g, '<time>'],
  [/(?<![\w.'"])(?:\d+m ?)?\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|(?:milli)?seconds?|minutes?)\b/g, '<duration>'],
  [/\b(duration(?:_ms)?|elapsed|took|time)(["':= ]{1,4})\d[\d.]*/gi, '$1$2<duration>'],
  [/(localhost|127\.0\.0\.1|0\.0\.0\.0|::1\]?|::\]?):\d+/g, '$1:<port>'],
  [/\b(port|pid|process|goroutine|thread|worker|seed)(["':=# ]{1,4})\d+/gi, '$1$2<n>'],
  [/\(node:\d+\)|(?<=') \(\d+\)(?= panicked)|\[gw\d+\]/g, ''],
  // An edit above a failure moves it without changing it.
  [/(\.[a-z]{1,6})(?::\d+(?::\d+)?|\(\d+,\d+\)|", line \d+)/g, '$1'],
  [/^[ \t]*(?:> )?\d+(?: \||:\d+ )/gm, ''],
  [/[ \t]+/g, ' '],
];

/** The members of a Python set, of which pytest may show only some. */
const SET = /(?<=\{)'[^{}:\n]{1,2000}'(?=\})/g;

/** The text without its timings, addresses, temporary paths, process ids, ports and line numbers. */
export function normaliseMessage(text: string): string {
  return VOLATILE.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text)
    .replace(SET, (members) => (members.includes('...') ? '…' : members.split(', ').toSorted().join(', ')))
    .trim();
}

/** Equal for lines that differ only in their numbers. */
export function shapeOf(line: string): string {
  return line.replace(/\b0x[\da-f]+|\d+/g, '0');
}
