/** Untangles a log in which a workspace tool has interleaved several packages' lines, each behind a prefix. */
import { stripVTControlCharacters } from 'node:util';
import { readLines } from '../../process/lines.js';
import type { Paths } from './paths.js';

const MAX_STREAMS = 2000;
const PNPM_START = /^(\S+) (\S+)\$ /;
const TURBO_START = /^(\S+:\S+): cache (?:miss|hit|bypass)/;
const CONCURRENTLY = /^\[\d+\] /;
/** pnpm says where a script runs; npm leaves the directory out. */
const BANNER = /^> \S+@\S* \S+ (\/.*)$/;

export interface StreamLine {
  /** The prefix; empty for the gate's own lines. */
  stream: string;
  /** Where that stream's command runs, relative to the gate's directory. */
  base: string;
  text: string;
}

/** A log's lines as a terminal would leave them: no colours, and only the last drawing of a progress bar. */
export function* plainLines(logFile: string): Generator<string> {
  for (const line of readLines(logFile)) {
    const text = line.includes('\x1b') ? stripVTControlCharacters(line) : line;
    const drawn = text.includes('\r') ? (text.split('\r').findLast((part) => part !== '') ?? '') : text;
    yield drawn.startsWith('\uFEFF') ? drawn.slice(1) : drawn;
  }
}

export function* streamLines(logFile: string, paths: Paths): Generator<StreamLine> {
  const bases = new Map([['', '.']]);
  for (const line of plainLines(logFile)) {
    const pnpm = PNPM_START.exec(line);
    const started = pnpm
      ? `${pnpm[1]} ${pnpm[2]}: `
      : (TURBO_START.exec(line)?.[1]?.concat(': ') ?? CONCURRENTLY.exec(line)?.[0]);
    // pnpm shortens a long directory with an ellipsis.
    if (started && !bases.has(started) && bases.size < MAX_STREAMS)
      bases.set(started, pnpm?.[1] && !pnpm[1].startsWith('...') ? pnpm[1] : '.');
    const prefix = started ?? `${line} `.slice(0, `${line} `.indexOf(': ') + 2);
    const stream = bases.has(prefix) ? prefix : '';
    const text = line.slice(stream.length);
    const directory = BANNER.exec(text)?.[1];
    if (directory) bases.set(stream, paths.file(directory));
    if (!pnpm || !stream) yield { stream, base: bases.get(stream) ?? '.', text };
  }
}
