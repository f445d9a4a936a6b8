/** Make still reads its own files, so variables and builds stay as they are. A further file overrides some recipes. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { commandLine } from '../commands/launchers.js';
import { makeCall, MAKEFILES, parseMakefile } from '../commands/makefile.js';
import { literals } from './narrowing.js';
import { scriptText } from './script-text.js';
import { runnerSteps, type Callee, type Caller } from './steps.js';

const REFERENCE = /\$(?:(\$)|\(shell ([^()]*)\)|[({](\w+)[)}])?/g;

/** A recipe's line as the shell gets it; undefined if only make can tell. Undefined variables come from the environment. */
function forShell(line: string): string | undefined {
  let isKnown = true;
  const text = line.replace(REFERENCE, (_, dollar?: string, command?: string, name?: string) => {
    isKnown &&= (dollar ?? command ?? name) !== undefined;
    return dollar ?? (command === undefined ? `\${${name === 'CURDIR' ? 'PWD' : name}}` : `$(${command})`);
  });
  return isKnown ? text : undefined;
}

function override(target: string, lines: string[]): string {
  return `${target}: ;\n${lines.map((line) => `\t@${line.replaceAll('$', '$$$$')}\n`).join('')}`;
}

export function behindMake({ words, directory, search, stepsOf }: Caller): Callee | undefined {
  if (!/^g?make /.test(commandLine(words))) return undefined;
  const call = makeCall(words.slice(1).map(({ text }) => text));
  const home = resolve(directory, call.directory);
  const usual = call.files.length > 0 ? [] : MAKEFILES.filter((name) => existsSync(join(home, name))).slice(0, 1);
  const read = (names: string[]): string => names.map((name) => scriptText(resolve(home, name), search)).join('\n');
  const own = read([...call.files, ...usual]);
  const whole = [own, read(parseMakefile(own).includes), ...call.assignments].join('\n');
  const all = parseMakefile(whole)
    .recipes(call.targets)
    .filter(({ lines }) => lines.length > 0);
  const recipes = all.flatMap(({ target, lines }) => {
    const scripts = lines.map(forShell).map((line) => (line === undefined ? undefined : stepsOf(line, home)));
    return scripts.every((steps) => steps !== undefined) ? [{ target, scripts }] : [];
  });
  if (recipes.length === 0) return undefined;
  return {
    scripts: recipes.flatMap(({ scripts }) => scripts),
    isPartial: recipes.length < all.length,
    rewrite(texts) {
      if (texts.some((text) => text.includes('\n'))) return undefined;
      const waiting = [...texts];
      const overrides = recipes.map(({ target, scripts }) => {
        const kept = waiting.splice(0, scripts.length).filter(Boolean);
        return kept.length === 0 || runnerSteps(scripts.flat()).length > 0 ? override(target, kept) : '';
      });
      const files = [...usual, '-'].flatMap((name) => ['-f', name]);
      // On one line, since this call may itself be a line of a recipe.
      const escaped = overrides.join('').replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
      return [...literals('sh', '-c', 'printf %b "$0" | "$@"', escaped), ...words, ...literals(...files)];
    },
  };
}
