/** Turns what a runner printed about a failure into one shape: the cause, the project's own frames, then output. */
import { clip } from '../../engine/printable.js';
import { MAX_LINE_LENGTH } from './details.js';
import { frameOf, isLibrary, mentionOf, type Place } from './frames.js';
import type { Paths } from './paths.js';

const MAX_CAUSE_LINES = 40;
const MAX_FRAMES = 4;
const MAX_OUTPUT_LINES = 10;
const OUTPUT_HEADING = 'Output:';
const LABELLED = /^(\s*(?:[-+] |\w+:\s+)?)([^]*)$/;
const CAPTURED = /^-+ Captured \w+ \w+ -+$/;
const BOILERPLATE =
  /^(?:generatedMessage: |code: 'ERR_(?:ASSERTION|TEST_FAILURE)'|failureType: |operator: '|diff: '|note: run with `RUST_BACKTRACE|Traceback \(most recent|goroutine \d+ \[|Node\.js v\d|[-⎯]{20})/;

export interface Origin {
  paths: Paths;
  /** Where the runner ran, relative to the gate's directory. */
  base: string;
  /** The test's own file, where it is known, and the line that declares the test. */
  home?: { file: string; line?: number };
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Of a diff, only what differs. */
function withoutContext(lines: string[]): string[] {
  const isChange = (line = ''): boolean => /^\s*[-+] /.test(line);
  const first = lines.findIndex(isChange);
  const isContext = (line: string, index: number): boolean =>
    first >= 0 && index > first && line.startsWith(' ') && !isChange(line);
  return lines.flatMap((line, index) =>
    isContext(line, index) ? (isContext(lines[index - 1] ?? '', index - 1) ? [] : ['  …']) : [line],
  );
}

/** Cuts long lines to `width`. Two that begin alike, as an expected and an actual text do, keep where they part. */
export function narrow(lines: string[], width: number): string[] {
  const parts = lines.map((line) => LABELLED.exec(line) ?? []);
  return parts.map(([line = '', label = '', value = ''], index) => {
    if (line.length <= width) return line;
    const shared = [parts[index - 1]?.[2], parts[index + 1]?.[2]].map((other = '') =>
      value.split('').findIndex((character, at) => character !== other[at]),
    );
    const from = Math.max(...shared.map((length) => (length < 0 ? value.length : length))) - Math.floor(width / 3);
    return clip(from > width / 3 ? `${label}…${value.slice(from).replace(/^[\uDC00-\uDFFF]/, '')}` : line, width);
  });
}

/** At most `limit` lines, and one more that says what was cut. */
export function abridge(given: string[], limit: number): string[] {
  if (given.length <= limit + 1) return given;
  const lines = withoutContext(given);
  if (lines.length <= limit + 1) return lines;
  const tail = Math.floor(limit / 4);
  return [...lines.slice(0, limit - tail), `… ${lines.length - limit} more lines`, ...lines.slice(lines.length - tail)];
}

function dedent(lines: string[]): string[] {
  const margin = indentOf(lines[0] ?? '');
  return lines.map((line) => line.slice(Math.min(margin, indentOf(line))).trimEnd());
}

/** Frames come out innermost first. */
function separate(lines: string[]): { cause: string[]; frames: Place[] } {
  const cause: string[] = [];
  const frames: Place[] = [];
  /** Python prints a frame's source beneath it. */
  let skipDeeperThan = Infinity;
  for (const line of lines) {
    const frame = frameOf(line);
    if (frame?.place) frames[frame.innermostLast ? 'unshift' : 'push'](frame.place);
    // Go prints the call, with its arguments' addresses, on the line above.
    if (frame?.place?.file.endsWith('.go') && /\)$|^\s*created by /.test(cause.at(-1) ?? '')) cause.pop();
    if (frame) skipDeeperThan = frame.innermostLast && line.includes('File "') ? indentOf(line) : Infinity;
    else if (indentOf(line) <= skipDeeperThan) {
      skipDeeperThan = Infinity;
      if (!BOILERPLATE.test(line.trim())) cause.push(line);
    }
  }
  // Node opens a block of the error's properties on a frame's line.
  let unopened =
    cause.filter((line) => line.trim().startsWith('}')).length - cause.filter((line) => line.endsWith('{')).length;
  while (unopened-- > 0 && cause.at(-1)?.trim() === '}') cause.pop();
  // Around its `E` lines, pytest prints the source of every frame.
  const marked = cause.filter((line) => line.startsWith('E  ')).map((line) => line.slice(1));
  return { cause: dedent(marked.length > 0 ? marked : cause), frames };
}

export function explain(lines: string[], { paths, base, home }: Origin): { message?: string; place?: Place } {
  const captured = lines.findIndex((line) => CAPTURED.test(line));
  const output = captured < 0 ? [] : lines.slice(captured).filter((line) => !CAPTURED.test(line));
  const { cause, frames: printed } = separate(captured < 0 ? lines : lines.slice(0, captured));
  const locate = ({ file, line }: Place): Place => ({ file: paths.file(file, base), line });
  const frames = printed.map(locate).filter((frame) => !isLibrary(frame));
  const mention = cause
    .flatMap((line) => mentionOf(line) ?? [])
    .map(locate)
    .find((place) => !isLibrary(place));
  const inTests = frames.findLast(({ file }) => /test|spec/i.test(file));
  const place =
    frames.find(({ file }) => file === home?.file) ??
    (home?.line ? { file: home.file, line: home.line } : undefined) ??
    mention ??
    inTests ??
    frames[0];
  const trace = [...new Set(frames.map(({ file, line }) => `at ${file}:${line}`))].slice(0, MAX_FRAMES);
  const message = [
    ...narrow(abridge(cause, MAX_CAUSE_LINES), MAX_LINE_LENGTH),
    ...(trace.length === 1 && trace[0] === `at ${place?.file}:${place?.line}` ? [] : trace),
    ...(output.length > 0 ? [OUTPUT_HEADING, ...narrow(output.slice(-MAX_OUTPUT_LINES), MAX_LINE_LENGTH)] : []),
  ].join('\n');
  return { ...(message && { message: paths.within(message) }), ...(place && { place }) };
}

/** A message without its frames and the test's own output. */
export function causeOf(message: string): string {
  const lines = message.split('\n');
  const end = lines.findIndex((line) => line === OUTPUT_HEADING || /^at .*:\d+$/.test(line));
  return (end < 0 ? lines : lines.slice(0, end)).join('\n');
}
