import { basename } from 'node:path';
import type { Word } from './shell.js';

const PACKAGE_RUNNER = /^(?:npx|bunx|npm exec|pnpm exec|yarn exec) /;

/** Programs that run the rest of their command line, each with its options that take a value. */
const LAUNCHERS: [prefix: RegExp, valueOptions?: RegExp][] = [
  [/^(?:env|cross-env|time|exec|command|xvfb-run) /, /^-u$/],
  [/^timeout (?:-\S+ )*\d\S* /],
  [PACKAGE_RUNNER, /^(?:-p|--package)$/],
  [/^(?:c8|nyc) /, /^(?:-[rxno]|--(?:reporter|include|exclude|lines|branches|functions|statements|config))$/],
  [/^(?:uv|poetry|pipenv|pdm|hatch) run /, /^(?:-p|--(?:with|python|extra|group|package|project|env-file))$/],
  [/^bundle exec /],
  [/^coverage run /, /^--(?:source|rcfile|include|omit)$/],
  [/^(?:python[\d.]*|py) (?:-[WX] \S+ |-\S+ )*?-m /],
];

/** The program and its arguments on one line, with a space after each word and none within. */
export function commandLine(words: Word[]): string {
  return words.map(({ text }, index) => `${(index === 0 ? basename(text) : text).replaceAll(' ', '_')} `).join('');
}

/** Where the program itself starts in `words`, past launchers and their options. */
export function programIndex(words: Word[]): number {
  let index = 0;
  for (;;) {
    const line = commandLine(words.slice(index, index + 8));
    const [prefix, valueOptions] = LAUNCHERS.find(([pattern]) => pattern.test(line)) ?? [];
    if (!prefix) return index;
    index += (prefix.exec(line)?.[0] ?? '').trim().split(' ').length;
    for (let text; /^(?:-|\w+=)/.test((text = words[index]?.text ?? ''));) index += valueOptions?.test(text) ? 2 : 1;
  }
}

/** Launchers that are to start a shell. Given `sh`, npx would download a package of that name. */
export function withoutPackageRunner(launchers: Word[]): Word[] {
  const last = launchers.findLastIndex((_, index) => {
    const line = commandLine(launchers.slice(index));
    return LAUNCHERS.some(([prefix]) => prefix.test(line) && !line.startsWith('exec '));
  });
  return PACKAGE_RUNNER.test(commandLine(launchers.slice(Math.max(0, last)))) ? launchers.slice(0, last) : launchers;
}
