/** A source file, read just far enough to tell code from comments and strings, and to find where blocks end. */
import { languageOf, LEXICONS, type Language } from './lexicon.js';

export interface Span {
  start: number;
  end: number;
}

/** A statement that runs on for longer than this, outside brackets, is generated code. */
const MAX_STATEMENT = 400;

export class Code {
  readonly path: string;
  readonly language: Language;
  readonly raw: string;
  #masks?: { text: string; bare: string };
  #closers?: Map<number, number>;

  constructor(path: string, content = '') {
    this.path = path;
    this.language = languageOf(path);
    this.raw = content.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  }

  /** With comments blanked. Offsets are those of `raw`. */
  get text(): string {
    return (this.#masks ??= this.#mask()).text;
  }

  /** With the insides of strings blanked too, their line breaks included. */
  get bare(): string {
    return (this.#masks ??= this.#mask()).bare;
  }

  get isIndented(): boolean {
    return this.language === 'python' || this.language === 'ruby';
  }

  get isShell(): boolean {
    return this.language === 'shell' || /^#!.*sh\b/.test(this.raw);
  }

  #mask(): { text: string; bare: string } {
    const pattern = LEXICONS[this.language];
    const text = this.raw.replace(pattern, (all, comment?: string) => (comment ? all.replace(/./g, ' ') : all));
    const bare = this.raw.replace(pattern, (all, comment?: string) =>
      comment || all.length < 2 ? all.replace(/./g, ' ') : `"${' '.repeat(all.length - 2)}"`,
    );
    return { text, bare };
  }

  /** The offset past the bracket that closes the one at `open`. */
  pastBracket(open: number): number {
    if (!this.#closers) {
      this.#closers = new Map();
      const stack: number[] = [];
      for (const { 0: bracket, index } of this.bare.matchAll(/[()[\]{}]/g)) {
        if ('([{'.includes(bracket)) stack.push(index);
        else this.#closers.set(stack.pop() ?? -1, index + 1);
      }
    }
    return this.#closers.get(open) ?? open + 1;
  }

  /** The first of `stops` at or after `from` that is outside brackets, or else the end of the enclosing bracket. */
  seek(from: number, stops: string): number {
    const { bare } = this;
    let at = from;
    for (let steps = 0; at < bare.length && steps < MAX_STATEMENT; steps++) {
      const character = bare.charAt(at);
      if (stops.includes(character) || ')]}'.includes(character)) break;
      if (character === '"') at = bare.indexOf('"', at + 1) + 1 || at + 1;
      else at = '([{'.includes(character) ? this.pastBracket(at) : at + 1;
    }
    return at;
  }

  statementEnd(from: number): number {
    let end = this.seek(from, ';\n');
    for (let lines = 0; lines < 20 && this.#continues(end); lines++) end = this.seek(end + 1, ';\n');
    return end;
  }

  #continues(end: number): boolean {
    return this.bare[end] === '\n' && (this.bare[end - 1] === '\\' || /^\s*\.\w/.test(this.bare.slice(end, end + 600)));
  }

  /** The body of the function, loop or condition whose header starts at `header`. */
  block(header: number): Span {
    if (!this.isIndented) {
      // Go's headers hold semicolons, and its blocks always have braces.
      const open = this.seek(header, this.language === 'go' ? '{' : '{;');
      return this.bare[open] === '{'
        ? { start: open + 1, end: this.pastBracket(open) - 1 }
        : { start: open, end: open };
    }
    const start = this.language === 'python' ? this.seek(header, ':\n') + 1 : this.seek(header, '\n');
    const depth = this.indentAt(header);
    let end = this.seek(start, '\n');
    const lineBreaks = /\n\s*/y;
    for (;;) {
      lineBreaks.lastIndex = end;
      const gap = lineBreaks.exec(this.bare)?.[0];
      if (!gap || (gap.length - gap.lastIndexOf('\n') - 1 <= depth && this.bare[end - 1] !== '\\'))
        return { start, end };
      end = this.seek(end + gap.length, '\n');
    }
  }

  /** The line around an offset, cut short in minified code. */
  lineAt(offset: number): Span {
    const from = Math.max(0, offset - 300);
    const rest = this.raw.slice(offset, offset + 300);
    const length = rest.indexOf('\n');
    return {
      start: from + this.raw.slice(from, offset).lastIndexOf('\n') + 1,
      end: offset + (length < 0 ? rest.length : length),
    };
  }

  indentAt(offset: number): number {
    const { start, end } = this.lineAt(offset);
    return Math.max(0, this.raw.slice(start, end).search(/\S/));
  }

  /** Such as `src/a.js:12`. */
  place(offset: number): string {
    return `${this.path}:${this.raw.slice(0, offset).split('\n').length}`;
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Matches of a global pattern that begin in code, though they may run on into a string. */
  find(pattern: RegExp): RegExpExecArray[] {
    return [...this.text.matchAll(pattern)].filter(({ index }) => this.bare[index] === this.text[index]);
  }
}

export function holds(outer: Span, offset: number): boolean {
  return outer.start <= offset && offset < outer.end;
}

/** Equal for two pieces of code that differ only in what a formatter changes. */
export function normalize(text: string): string {
  return text
    .replace(/[\s;]+/g, ' ')
    .replace(/(?<!\w) | (?!\w)/g, '')
    .replace(/['`]/g, '"')
    .replace(/,(?=[)\]}]|$)/g, '');
}
