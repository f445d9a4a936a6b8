import escapeRegExp from 'escape-string-regexp';
import { formsOf } from './secrets.js';

const MASK = '***';

/** Shapes that are secrets whoever holds them: a password in a URL, and GitHub's and the model vendors' tokens. */
const SHAPES = [
  String.raw`(://[^\s/:@]{0,128}:)[^\s/@$\{<%*"'\\][^\s/@"'\\]{0,255}(?=@)`,
  String.raw`\b(?:gh[pousr]_|github_pat_|sk-ant-|sk-proj-)[\w.-]{20,1000}`,
];
const LONGEST_SHAPE = 1024;

/** Patterns work on bytes, spelt as latin1, so that output which is not UTF-8 passes through unharmed. */
const spell = (text: string): string => Buffer.from(text).toString('latin1');

export interface RedactorOptions {
  /** Also mask what only looks like a secret. Off for patches, which must stay exact unless they hold a known one. */
  shapes: boolean;
}

export class Redactor {
  readonly secrets: readonly string[];
  private readonly pattern: RegExp | undefined;
  private readonly longest: number;

  constructor(secrets: Iterable<string>, { shapes }: RedactorOptions = { shapes: true }) {
    this.secrets = [...new Set(secrets)].filter((secret) => formsOf(secret).length > 0);
    const forms = [...new Set(this.secrets.flatMap(formsOf))].map(spell).toSorted((a, b) => b.length - a.length);
    const parts = [...forms.map((form) => escapeRegExp(form)), ...(shapes ? SHAPES : [])];
    this.pattern = parts.length > 0 ? new RegExp(parts.join('|'), 'g') : undefined;
    this.longest = Math.max(forms[0]?.length ?? 0, LONGEST_SHAPE);
  }

  text(text: string): string {
    return Buffer.from(this.mask(spell(text), Infinity).done, 'latin1').toString();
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
    for await (const chunk of chunks) {
      const text = held + chunk.toString('latin1');
      const { done, rest } = this.mask(text, text.length - this.longest);
      held = rest;
      yield Buffer.from(done, 'latin1');
    }
    yield Buffer.from(this.mask(held, Infinity).done, 'latin1');
  }

  async foundIn(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<boolean> {
    if (!this.pattern) return false;
    let held = '';
    for await (const chunk of chunks) {
      const text = held + chunk.toString('latin1');
      if (text.search(this.pattern) >= 0) return true;
      held = text.slice(-this.longest);
    }
    return false;
  }

  /** Masks the matches that start before `limit`. One that starts later may go on in the next chunk. */
  private mask(text: string, limit: number): { done: string; rest: string } {
    let done = '';
    let position = 0;
    for (const match of this.pattern ? text.matchAll(this.pattern) : []) {
      if (match.index >= limit) break;
      done += text.slice(position, match.index) + (match[1] ?? '') + MASK;
      position = match.index + match[0].length;
    }
    const cut = Math.max(position, Math.min(limit, text.length));
    return { done: done + text.slice(position, cut), rest: text.slice(cut) };
  }
}
