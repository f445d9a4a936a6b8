/** Enough of make's grammar to find the recipes that some targets run. */
import { posix } from 'node:path';
import { optionValues } from './invocation.js';

export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

export interface MakeCall {
  /** Where it works, relative to the caller. */
  directory: string;
  /** Those that it names; empty if it looks for the usual ones. */
  files: string[];
  targets: string[];
  /** Such as `ARGS=-x`. */
  assignments: string[];
}

export interface Recipe {
  target: string;
  /** With the variables that the file defines filled in. */
  lines: string[];
}

export interface Makefile {
  includes: string[];
  /** Those of these targets and of what they depend on, in the order in which they run. No target means the first. */
  recipes(targets: string[]): Recipe[];
}

/** `just` is called in the same way. */
export function makeCall(args: string[]): MakeCall {
  return {
    directory: posix.join(...optionValues(args, /^(?:-C|--directory)$/)),
    files: optionValues(args, /^(?:-f|--(?:make|just)?file)$/),
    targets: args.filter((arg, index) => !/^-|=|^\d+$/.test(arg) && !/^-[Cf]$/.test(args[index - 1] ?? '')),
    assignments: args.filter((arg) => /^\w+=/.test(arg)),
  };
}

type Rules = Map<string, { needs: string[]; recipe: string[] }>;

function inRunningOrder(targets: string[], rules: Rules): string[] {
  const order: string[] = [];
  const entered = new Set<string>();
  // A stack of our own, since a chain of targets can be as long as the file.
  const stack = targets.toReversed().map((target) => ({ target, isReady: false }));
  for (let top; (top = stack.pop());) {
    const { target, isReady } = top;
    if (isReady) order.push(target);
    if (entered.has(target)) continue;
    entered.add(target);
    stack.push({ target, isReady: true });
    for (const need of rules.get(target)?.needs.toReversed() ?? []) stack.push({ target: need, isReady: false });
  }
  return order;
}

export function parseMakefile(text: string): Makefile {
  const variables = new Map([['MAKE', 'make']]);
  const rules: Rules = new Map();
  const includes: string[] = [];
  const expand = (line: string): string =>
    line.replace(/\$[({](\w+)[)}]/g, (all, name: string) => variables.get(name)?.slice(0, 1000) ?? all);
  const split = (list: string): string[] => expand(list).split(/\s+/).filter(Boolean);
  let current: { recipe: string[] }[] = [];
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const [, name, operator, value = ''] = /^(?:export )?(\w+)\s*([:?+]*)=(.*)/.exec(line) ?? [];
    const rule = /^([^\s#:=][^:=]*)::?([^;#]*)(?:;(.*))?/.exec(line);
    if (/^[-s]?include /.test(line)) includes.push(...split(line).slice(1));
    else if (name) {
      const earlier = operator === '+' ? variables.get(name)?.slice(0, 1000) : undefined;
      variables.set(name, `${earlier ?? ''} ${expand(value).trim()}`.trim());
    } else if (rule) {
      current = split(rule[1] ?? '').map((target) => {
        const known = rules.get(target) ?? { needs: [], recipe: [] };
        known.needs.push(...split(rule[2] ?? ''));
        known.recipe.push(rule[3] ?? '');
        rules.set(target, known);
        return known;
      });
    } else if (/^\s/.test(line)) for (const { recipe } of current) recipe.push(line);
  }
  const first = [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1);
  return {
    includes,
    recipes: (targets) =>
      inRunningOrder(targets.length > 0 ? targets : first, rules).map((target) => ({
        target,
        lines: (rules.get(target)?.recipe ?? []).map((line) => expand(line).replace(/^[\s@+-]+/, '')).filter(Boolean),
      })),
  };
}
