import { posix } from 'node:path';
import type { Word } from './shell.js';

/** Programs that run the rest of their command line, each with its options that take a value. */
const LAUNCHERS: [prefix: RegExp, valueOptions?: RegExp][] = [
  [/^(?:env|cross-env|time|exec|command|xvfb-run) /, /^-u$/],
  [/^timeout (?:-\S+ )*\d\S* /],
  [/^(?:npx|bunx|npm exec|pnpm exec|yarn exec) /, /^(?:-p|--package)$/],
  [/^(?:c8|nyc) /, /^(?:-[rxno]|--(?:reporter|include|exclude|lines|branches|functions|statements|config))$/],
  [/^(?:uv|poetry|pipenv|pdm|hatch) run /, /^(?:-p|--(?:with|python|extra|group|package|project|env-file))$/],
  [/^bundle exec /],
  [/^coverage run /, /^--(?:source|rcfile|include|omit)$/],
  [/^(?:python[\d.]*|py) (?:-[WX] \S+ |-\S+ )*?-m /],
];

/** Where the program itself starts in `words`, past launchers and their options. */
export function programIndex(words: Word[]): number {
  let index = 0;
  for (;;) {
    const [first = '', ...rest] = words.slice(index, index + 8).map((word) => word.text.replaceAll(' ', '_'));
    const line = `${[posix.basename(first), ...rest].join(' ')} `;
    const [prefix, valueOptions] = LAUNCHERS.find(([pattern]) => pattern.test(line)) ?? [];
    if (!prefix) return index;
    index += (prefix.exec(line)?.[0] ?? '').trim().split(' ').length;
    for (let text; /^(?:-|\w+=)/.test((text = words[index]?.text ?? ''));) index += valueOptions?.test(text) ? 2 : 1;
  }
}
