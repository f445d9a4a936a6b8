/** Untangles a log in which a workspace tool has interleaved several packages' lines, each behind a prefix. */
import { stripVTControlCharacters } from 'node:util';
import { readLines } from '../../process/lines.js';
import type { Paths } from './paths.js';

const MAX_STREAMS = 2000;
const PNPM_START = /^(\S+) (\S+)\$ /;
const TURBO_START = /^[^\s:]+:\S+: (?=cache (?:miss|hit|bypass))/;
/** As concurrently, `run-p --print-label` and `yarn workspaces foreach` put before each line. */
export const LABEL = /^\[(?:\d{1,3}|[@a-zA-Z][\w@/:. -]{0,80})\]:?(?: |$)/;
const PREFIX = /^.*?:(?: |$)/;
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

/** The prefix that this line announces, and the directory of the command behind it. */
function announcement(line: string): [prefix: string, base: string] | undefined {
  const [, directory, script] = PNPM_START.exec(line) ?? [];
  // pnpm shortens a long directory with an ellipsis.
  if (directory) return [`${directory} ${script}: `, directory.startsWith('...') ? '.' : directory];
  const prefix = TURBO_START.exec(line)?.[0];
  return prefix === undefined ? undefined : [prefix, '.'];
}

export function* streamLines(logFile: string, paths: Paths): Generator<StreamLine> {
  const bases = new Map([['', '.']]);
  const labels = new Set<string>();
  for (const line of plainLines(logFile)) {
    const label = line.startsWith('[') ? LABEL.exec(line)?.[0] : undefined;
    if (label !== undefined && (labels.has(label) || labels.size < MAX_STREAMS)) {
      labels.add(label);
      // It may as well be a log level in a test's message, so the gate's own stream keeps the line too.
      yield { stream: label.trimEnd(), base: '.', text: line.slice(label.length) };
    }
    const announced = line.includes(' ') ? announcement(line) : undefined;
    if (announced && !bases.has(announced[0]) && bases.size < MAX_STREAMS) bases.set(...announced);
    const prefix = bases.size === 1 ? '' : (PREFIX.exec(line)?.[0].replace(/:$/, ': ') ?? '');
    const stream = bases.has(prefix) ? prefix : '';
    const text = line.slice(stream.length);
    const directory = text.startsWith('> ') ? BANNER.exec(text)?.[1] : undefined;
    if (directory) bases.set(stream, paths.file(directory));
    yield { stream, base: bases.get(stream) ?? '.', text };
  }
}
