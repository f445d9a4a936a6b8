import { basename, resolve } from 'node:path';
import { commandLine, programIndex } from '../commands/launchers.js';
import { readScripts, scriptCall } from '../commands/package-scripts.js';
import { parseScript, type Word } from '../commands/shell.js';
import { behindMake } from './behind-make.js';
import { behindPackageScripts } from './behind-package-scripts.js';
import { behindShellScript } from './behind-shell-script.js';
import { behindTurbo } from './behind-turbo.js';
import { jest, mocha, nodeTest, vitest } from './narrow-javascript.js';
import { cargo, go, pytest, rspec, unittest } from './narrow-others.js';
import type { Caller, Search, Step } from './steps.js';

const NARROWINGS = [nodeTest, jest, vitest, mocha, pytest, unittest, go, cargo, rspec];

function runnerIn(words: Word[], start: number): Step['runs'] {
  const program = basename(words[start]?.text ?? '');
  // `yarn jest` and `node --inspect node_modules/jest/bin/jest.js` name the runner later on.
  const script = words.findIndex(
    ({ text }, index) =>
      index > start && text.includes('node_modules/') && /\/_?(?:jest|vitest|mocha)(?:\.m?js)?$/.test(text),
  );
  const first = /^(?:yarn|pnpm)$/.test(program) ? start + 1 : program === 'node' && script > 0 ? script : start;
  for (const narrowing of NARROWINGS) {
    const matched = narrowing.program.exec(commandLine(words.slice(first)))?.[0];
    if (matched) return { narrowing, argumentsAt: first + matched.trim().split(' ').length };
  }
  return undefined;
}

/** `yarn jest` runs the package's script of that name, if there is one. */
function namesScript({ words, directory }: Caller): boolean {
  const call = scriptCall(words);
  return call !== undefined && Object.hasOwn(readScripts(directory), call.name);
}

/** Undefined for a script with conditions, loops or background jobs, and for one that calls itself. */
export function stepsOf(source: string, start: string, search: Search, callers: string[] = []): Step[] | undefined {
  const { commands, plain } = parseScript(source);
  const self = `${start} ${source}`;
  if (!plain || callers.includes(self)) return undefined;
  const inner: Caller['stepsOf'] = (text, place) => stepsOf(text, place, search, [...callers, self]);
  const steps: Step[] = [];
  let directory = start;
  for (const [index, command] of commands.entries()) {
    if (commands[index - 1]?.operator.startsWith('|')) {
      steps.at(-1)?.pipe.push(command);
      continue;
    }
    const { words } = command;
    const first = programIndex(words);
    const caller = { words: words.slice(first), directory, search, stepsOf: inner };
    const runs = namesScript(caller) ? undefined : runnerIn(words, first);
    const calls = runs
      ? undefined
      : (behindPackageScripts(caller) ?? behindMake(caller) ?? behindTurbo(caller) ?? behindShellScript(caller));
    steps.push({ command, pipe: [], directory, start: first, runs, calls });
    if (words[first]?.text === 'cd') directory = resolve(directory, words[first + 1]?.text ?? '.');
  }
  return steps;
}
