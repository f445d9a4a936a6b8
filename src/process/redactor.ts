import escapeRegExp from 'escape-string-regexp';
import { CONTROLS, LONGEST_GAP, widen, WRAPS, type Span } from './gaps.js';
import { encodingsOf, formsOf } from './secrets.js';

const MASK = '***';

/** Shapes that are secrets whoever holds them: a password in a URL, and GitHub's and the model vendors' tokens. */
const SHAPES = [
  /(:\/\/[^\s/:]{0,128}:)[^\s/@${<%*"'\\][^\s/@"'\\]{0,255}(?:@[^\s/@?,"'\\]{0,64}){0,3}(?=@)/g,
  /\b(?:gh[pousr]_|github_pat_|sk-ant-|sk-proj-)[\w.-]{20,1000}/g,
];
const LONGEST_SHAPE = 1024;
/** How far gaps may spread one secret. It bounds what a stream holds back. */
export const MAX_SPREAD = 64 * 1024;

/** Patterns work on bytes, spelt as latin1, so that output which is not UTF-8 passes through unharmed. */
const spell = (text: string): string => Buffer.from(text).toString('latin1');

const longestFirst = (forms: string[]): string[] =>
  [...new Set(forms)].map(spell).toSorted((a, b) => b.length - a.length);

const anyOf = (parts: string[]): RegExp[] => (parts.length > 0 ? [new RegExp(parts.join('|'), 'g')] : []);

function spansOf(pattern: RegExp, text: string): Span[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: whole, 1: kept = '' }) => ({
    start: index + kept.length,
    end: index + whole.length,
  }));
}

/** Masks `text` from `from` on, up to the spans that start at `limit` or later: they may go on in the next chunk. */
function mask(text: string, spans: Span[], from = 0, limit = text.length): { done: string; cut: number } {
  let done = '';
  let position = from;
  for (const { start, end } of spans) {
    if (start >= limit) break;
    if (start >= position) done += text.slice(position, start) + MASK;
    position = Math.max(position, end);
  }
  const cut = Math.max(position, limit);
  return { done: done + text.slice(position, cut), cut };
}

export interface RedactorOptions {
  /** Also mask what only looks like a secret. Off for patches, which must stay exact unless they hold a known one. */
  shapes: boolean;
}

export class Redactor {
  readonly secrets: readonly string[];
  /** Searched one by one, which is faster than as one pattern. */
  private readonly patterns: RegExp[];
  private readonly encodings: RegExp[];
  private readonly longest: number;

  constructor(secrets: Iterable<string>, { shapes }: RedactorOptions = { shapes: true }) {
    this.secrets = [...new Set(secrets)].filter((secret) => formsOf(secret).length > 0);
    const forms = longestFirst(this.secrets.flatMap(formsOf));
    this.patterns = [...anyOf(forms.map((form) => escapeRegExp(form))), ...(shapes ? SHAPES : [])];
    // A `+` that starts a line may be base64's or a diff's, and goes with the wrap either way.
    this.encodings = anyOf(
      longestFirst(this.secrets.flatMap(encodingsOf)).map((form) => form.replace(/[+/=_-]/g, '[$&]?')),
    );
    this.longest = Math.max(forms[0]?.length ?? 0, LONGEST_SHAPE);
  }

  text(text: string): string {
    const bytes = spell(text);
    return Buffer.from(mask(bytes, this.find(bytes)).done, 'latin1').toString();
  }

  /** Redacts every text in plain data. */
  data<Data>(data: Data): Data {
    return JSON.parse(
      JSON.stringify(data, (_key, value: unknown) => (typeof value === 'string' ? this.text(value) : value)),
    ) as Data;
  }

  /** Redacts a stream, wherever its chunks are split. */
  async *stream(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<Buffer> {
    let held = '';
    // What was already given out stays a while, since a gap is known by what comes before it.
    let given = 0;
    for await (const chunk of chunks) {
      const text = held + chunk.toString('latin1');
      const { done, cut } = mask(text, this.find(text), given, text.length - this.unsettled(text));
      given = Math.min(cut, LONGEST_GAP);
      held = text.slice(cut - given);
      yield Buffer.from(done, 'latin1');
    }
    yield Buffer.from(mask(held, this.find(held), given).done, 'latin1');
  }

  async foundIn(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<boolean> {
    if (this.patterns.length === 0) return false;
    let held = '';
    for await (const chunk of chunks) {
      const text = held + chunk.toString('latin1');
      if (this.find(text).length > 0) return true;
      held = text.slice(-this.unsettled(text) - LONGEST_GAP);
    }
    return false;
  }

  /** Searches the text as it is, then without its controls, then with its wrapped lines joined. Spans may overlap. */
  private find(text: string): Span[] {
    const plain = text.replace(CONTROLS, '');
    const joined = this.encodings.length > 0 ? plain.replace(WRAPS, '') : plain;
    const coloured = plain.length < text.length ? this.patterns.map((pattern) => spansOf(pattern, plain)) : [];
    const wrapped = joined.length < plain.length ? this.encodings.map((pattern) => spansOf(pattern, joined)) : [];
    const inPlain = [...coloured, ...wrapped.map((spans) => widen(spans, plain, WRAPS))];
    return [
      ...this.patterns.flatMap((pattern) => spansOf(pattern, text)),
      ...inPlain.flatMap((spans) => widen(spans, text, CONTROLS)),
    ].toSorted((a, b) => a.start - b.start);
  }

  /** The length of the text's end in which a secret may have begun that is not yet whole. */
  private unsettled(text: string): number {
    const needed = this.longest + 2 * LONGEST_GAP;
    for (let length = needed + LONGEST_GAP; length < MAX_SPREAD; length *= 2)
      if (text.slice(-length).replace(CONTROLS, '').replace(WRAPS, '').length >= needed) return length;
    return Math.max(MAX_SPREAD, needed);
  }
}
