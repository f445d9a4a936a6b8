/** Stack frames and source positions, as the languages print them. */

export interface Place {
  file: string;
  line: number;
}

export interface Frame {
  /** Absent for a frame with no path, such as `at Array.map (<anonymous>)`. */
  place?: Place;
  /** Python prints the innermost call last; the others print it first. */
  innermostLast?: boolean;
}

const DEPENDENCY = /^(?:node:|<)|(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor\/bundle)\//;
const TOOLCHAIN = /\/(?:gems|rustc|\.cargo|lib\/(?:python|ruby)[\d.]*|pkg\/mod|(?:go[\d.-]*|x64|arm64|libexec)\/src)\//;
const PYTHON = /^File "([^"]+)", line (\d+)|^(\S+\.py):(\d+):(?: in \S+| [\w.]+)?$/;
const RUBY_OR_GO = /^# (\S+):(\d+)(?::in |$)|^(\S+\.go):(\d+)(?: \+0x\w+)?$/;
/** Positions within a sentence: Go's `x_test.go:8: text`, Rust's panics and compiler errors. */
const MENTION = /^(\S+\.go):(\d+):|(?:^--> |panicked at )([^\s:]+):(\d+):\d/;

function placeIn(match: RegExpExecArray | null): Place | undefined {
  return match ? { file: match[1] ?? match[3] ?? '', line: Number(match[2] ?? match[4]) } : undefined;
}

function scriptFrame(text: string): Frame | undefined {
  const call = text.replace(/ \{$/, '');
  const position = /:(\d+):\d+\)?$/.exec(call);
  if (!position) return /\((?:<anonymous>|index \d+|native)\)$/.test(call) ? {} : undefined;
  const before = call.slice(0, position.index).replace(/^at async /, 'at ');
  const start = call.endsWith(')') ? before.indexOf(' (') + 2 : call.startsWith('❯') ? before.lastIndexOf(' ') + 1 : 3;
  return { place: { file: before.slice(start), line: Number(position[1]) } };
}

/** The frame that a line consists of, if it is one. */
export function frameOf(line: string): Frame | undefined {
  const text = line.trim();
  if (/^at (?:org\.junit|java\.base|jdk\.|sun\.|(?:worker\.)?org\.gradle|org\.apache\.maven)/.test(text)) return {};
  if (/^(?:at|❯) /.test(text)) return scriptFrame(text);
  const python = placeIn(PYTHON.exec(text));
  const place = python ?? placeIn(RUBY_OR_GO.exec(text));
  return place && { place, innermostLast: python !== undefined };
}

export function mentionOf(line: string): Place | undefined {
  return placeIn(MENTION.exec(line.trim()));
}

/** Takes a path that is relative if it lies within the gate's directory. */
export function isLibrary({ file }: Place): boolean {
  return DEPENDENCY.test(file) || (/^(?:\.\.)?\//.test(file) && TOOLCHAIN.test(file));
}
