import type { Word } from '../commands/shell.js';

/** What is known of a runner's options. An unknown one is taken to have a value, so nothing that it needs is lost. */
export interface Grammar {
  /** Options that take no value. */
  switches: RegExp;
  /** Options that take every word up to the next option. */
  lists?: RegExp;
}

export interface Arguments {
  /** Each option with its values. */
  options: { name: string; words: Word[] }[];
  /** Words that are certainly no option's value: the paths or filters. */
  operands: Word[];
}

export function splitArguments(words: Word[], { switches, lists }: Grammar): Arguments {
  const split: Arguments = { options: [], operands: [] };
  let wanted = 0;
  for (const word of words) {
    if (word.text === '--') wanted = 0;
    else if (word.text.startsWith('-')) {
      const [name = '', inline] = word.text.split('=');
      split.options.push({ name, words: [word] });
      wanted = lists?.test(name) ? Infinity : inline !== undefined || switches.test(name) ? 0 : 1;
    } else if (wanted-- > 0 || /^(?:true|false)$/.test(word.text)) split.options.at(-1)?.words.push(word);
    else split.operands.push(word);
  }
  return split;
}

export function hasOption({ options }: Arguments, names: RegExp): boolean {
  return options.some(({ name }) => names.test(name));
}

export function optionsWithout({ options }: Arguments, ...names: (RegExp | false)[]): Word[] {
  return options
    .filter(({ name }) => !names.some((pattern) => pattern && pattern.test(name)))
    .flatMap(({ words }) => words);
}

/** Whether a path or glob may select this file. */
export function covers(operand: Word, file: string): boolean {
  const path = operand.text.replace(/^\.(?:\/|$)/, '');
  const extension = /\.\w+$/.exec(path)?.[0] ?? '';
  return file.startsWith(path.split(/[*?{[$`]/, 1)[0] ?? '') && file.endsWith(extension);
}
