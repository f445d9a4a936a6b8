/** The digest of output that holds no test results: its error lines, wherever they are, and its end. */
import { clip } from '../../engine/printable.js';
import { detach } from './details.js';
import { evidenceIn, type Evidence } from './error-lines.js';
import { frameOf, isLibrary } from './frames.js';
import { shapeOf } from './normalise.js';
import type { Paths } from './paths.js';
import { after, fits, share, takeWhileFits, type Room } from './room.js';
import { plainLines } from './streams.js';

const MAX_LINE_LENGTH = 400;
const MAX_EXCERPTS = 300;
const MAX_ALIKE = 3;
const LINES_AFTER = { certain: 6, likely: 1 };
const TAIL_LINES = 20;

interface Line {
  number: number;
  text: string;
}

interface Excerpt {
  /** Starts with the line before the error. */
  lines: Line[];
  error: Line;
  evidence: Evidence;
  /** How many errors of the same shape came before it. */
  rank: number;
}

interface Scan {
  /** The whole log, if it fits. */
  whole?: string[];
  excerpts: Excerpt[];
  errorLines: number;
  tail: Line[];
}

function isLibraryFrame(text: string): boolean {
  const frame = frameOf(text);
  return frame !== undefined && (!frame.place || isLibrary(frame.place));
}

/** Of a long line, the part around its first word of failure. */
function shorten(line: string): string {
  const start = line.length > MAX_LINE_LENGTH ? line.search(/error|fail|fatal|exception/i) - 100 : 0;
  return clip(start > 0 ? `…${line.slice(start)}` : line, MAX_LINE_LENGTH);
}

function scan(logFile: string, paths: Paths, room: Room): Scan {
  const found: Scan = { whole: [], excerpts: [], errorLines: 0, tail: [] };
  const shapes = { certain: new Map<string, number>(), likely: new Map<string, number>() };
  const tailLines = Number.isFinite(room.lines) ? Math.max(TAIL_LINES, room.lines) : TAIL_LINES;
  let [left, number] = [room, 0];
  let open: Excerpt[] = [];
  let previous = '';
  for (const raw of plainLines(logFile)) {
    if (found.whole?.push(paths.within(raw)) && !fits((left = after(left, found.whole.slice(-1))), []))
      delete found.whole;
    if (raw === previous) continue;
    previous = raw;
    if (raw.trim() === '' || (open.length > 0 && isLibraryFrame(paths.within(raw)))) continue;
    const line = { number: number++, text: shorten(paths.within(raw)) };
    if (open.length > 0) {
      for (const excerpt of open) excerpt.lines.push({ ...line, text: detach(line.text) });
      open = open.filter(({ error, evidence }) => line.number - error.number < LINES_AFTER[evidence]);
    }
    const evidence = evidenceIn(line.text);
    if (evidence) found.errorLines++;
    if (evidence && shapes[evidence].size < MAX_EXCERPTS) {
      const shape = shapeOf(line.text);
      const rank = shapes[evidence].get(shape) ?? 0;
      shapes[evidence].set(detach(shape), rank + 1);
      if (rank < MAX_ALIKE) {
        const lines = [...found.tail.slice(-1), line].map((kept) => ({ ...kept, text: detach(kept.text) }));
        const excerpt = { lines, error: lines.at(-1) as Line, evidence, rank };
        for (const list of [found.excerpts, open]) list.push(excerpt);
      }
    }
    if (found.tail.push(line) > tailLines) found.tail.shift();
  }
  return found;
}

function render(chosen: Map<number, string>): string[] {
  return [...chosen]
    .toSorted(([a], [b]) => a - b)
    .flatMap(([number, text]) => (number === 0 || chosen.has(number - 1) ? [text] : ['…', text]));
}

export function logDigest(logFile: string, paths: Paths, room: Room): string[] {
  const { whole, excerpts, errorLines, tail } = scan(logFile, paths, room);
  if (whole) return whole;
  const note = (count: number): string[] =>
    count > 0 ? [`[${count} more lines that look like errors were left out]`] : [];
  const usable = after(room, note(errorLines));
  const chosen = new Map<number, string>();
  const choose = (lines: Line[]): void => {
    const added = lines.filter(({ number }) => !chosen.has(number));
    for (const { number, text } of added) chosen.set(number, text);
    if (added.length > 0 && !fits(usable, render(chosen))) for (const { number } of added) chosen.delete(number);
  };
  const end = tail.toReversed();
  choose(takeWhileFits(share(usable, 0.15), end, ({ text }) => [text]));
  const ordered = excerpts.toSorted((a, b) => a.rank - b.rank);
  for (const evidence of ['certain', 'likely']) {
    const tier = ordered.filter((excerpt) => excerpt.evidence === evidence);
    // The first errors are often the cause of the rest, so they get their context before the rest get a line.
    for (const { error, lines } of tier.slice(0, 3)) [[error], lines].forEach(choose);
    for (const { error } of tier) choose([error]);
    for (const { lines } of tier) choose(lines);
  }
  for (const line of end) choose([line]);
  return [...render(chosen), ...note(errorLines - [...chosen.values()].filter(evidenceIn).length)];
}
