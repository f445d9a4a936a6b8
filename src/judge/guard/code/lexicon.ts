/** Where comments and strings lie in each language. Every pattern matches in linear time, closed or not. */
import { posix } from 'node:path';

export type Language = 'js' | 'python' | 'go' | 'rust' | 'ruby' | 'jvm' | 'shell' | 'other';

const EXTENSIONS: [RegExp, Language][] = [
  [/^\.[cm]?[jt]sx?$/, 'js'],
  [/^\.pyi?$/, 'python'],
  [/^\.go$/, 'go'],
  [/^\.rs$/, 'rust'],
  [/^\.rb$/, 'ruby'],
  [/^\.(?:java|kt)$/, 'jvm'],
  [/^\.(?:sh|bash|bats)$/, 'shell'],
];

export function languageOf(path: string): Language {
  const extension = posix.extname(path);
  return EXTENSIONS.find(([pattern]) => pattern.test(extension))?.[1] ?? 'other';
}

const quoted = (quote: string, stop = ''): string =>
  String.raw`${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*)*${quote}?`;
const LINE_STRINGS = [quoted('"', '\\n'), quoted("'", '\\n')];
const SLASH_COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const TRIPLE = String.raw`"""[^]*?(?:(?<!\\)"""|$)`;
const TEMPLATE = String.raw`\x60(?:[^\x60\\$]+|\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,200}\x60){0,200}\}|\$)*\x60?`;
// A slash starts a regular expression only where an operand is due.
const REGEX = String.raw`\/(?<=(?:[=(,:;!&|?{[]|=>|return)\s{0,40}\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,80}\]){1,300}\/`;
const RUST_STRINGS = [
  String.raw`\bb?r(?<hashes>#{0,9})"[^]*?(?:"\k<hashes>|$)`,
  String.raw`'(?:[^'\\]|\\.[^'\n]{0,9})'`,
  quoted('"'),
];

const lexicon = (comment: string, strings: string[]): RegExp =>
  new RegExp([`(?<comment>${comment})`, ...strings].join('|'), 'g');

/** Each matches a comment, in the group of that name, or else a string. */
export const LEXICONS: Record<Language, RegExp> = {
  js: lexicon(SLASH_COMMENT, [...LINE_STRINGS, TEMPLATE, REGEX]),
  python: lexicon('#.*', [TRIPLE, TRIPLE.replaceAll('"', "'"), ...LINE_STRINGS]),
  go: lexicon(SLASH_COMMENT, [...LINE_STRINGS, String.raw`\x60[^\x60]*\x60?`]),
  rust: lexicon(SLASH_COMMENT, RUST_STRINGS),
  ruby: lexicon('#.*', LINE_STRINGS),
  jvm: lexicon(SLASH_COMMENT, [TRIPLE, ...LINE_STRINGS]),
  shell: lexicon(String.raw`(?<!\S)#.*`, LINE_STRINGS),
  other: lexicon('(?!)', []),
};
