/** A gate's command as a tree: the steps that it runs, the scripts that those call, and the test runners among them. */
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { programIndex } from '../commands/launchers.js';
import { lifecycle, readScripts, scriptCall, type ScriptCall } from '../commands/package-scripts.js';
import { jest, mocha, nodeTest, vitest } from './narrow-javascript.js';
import { cargo, go, pytest, rspec, unittest } from './narrow-others.js';
import type { Narrowing } from './narrowing.js';
import { parseScript, type SimpleCommand, type Word } from '../commands/shell.js';
import { packagesHolding, type Search } from './workspaces.js';

const NARROWINGS = [nodeTest, jest, vitest, mocha, pytest, unittest, go, cargo, rspec];

export interface Step {
  command: SimpleCommand;
  /** What its output is piped through. */
  pipe: SimpleCommand[];
  /** Absolute. */
  directory: string;
  /** Where the program starts in the command's words. */
  start: number;
  /** Set for a test runner, whose arguments begin at `argumentsAt`. */
  runs?: { narrowing: Narrowing; argumentsAt: number };
  /** Set for a call of package scripts: for each package, the steps of its `pre`, main and `post` scripts. */
  calls?: { call: ScriptCall; packages: { directory: string; scripts: Step[][] }[] };
}

/** The program and its arguments on one line, with a space after each word and none within. */
export function commandLine(words: Word[]): string {
  return words.map(({ text }, index) => `${(index === 0 ? basename(text) : text).replaceAll(' ', '_')} `).join('');
}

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

function callsOf(call: ScriptCall, directory: string, search: Search, callers: string[]): Step['calls'] {
  // Yarn's Plug'n'Play resolves programs in a way that PATH cannot stand in for.
  if (existsSync(join(search.root, '.pnp.cjs')) || (call.workspaces && directory !== search.root)) return undefined;
  const homes = call.workspaces ? packagesHolding(call, search) : [resolve(directory, call.directory)];
  const packages = [];
  for (const home of homes) {
    const caller = `${home} ${call.name}`;
    if (callers.includes(caller)) return undefined;
    const bodies = lifecycle(call, readScripts(home)).map(({ body }) => body);
    const scripts = bodies.map((body) =>
      /\$\{?npm_/.test(body) ? undefined : stepsOf(body, home, search, [...callers, caller]),
    );
    if (!scripts.every((steps) => steps !== undefined)) return undefined;
    if (scripts.length > 0) packages.push({ directory: home, scripts });
  }
  return packages.length > 0 ? { call, packages } : undefined;
}

/** Undefined for a script with conditions, loops or background jobs. */
export function stepsOf(source: string, start: string, search: Search, callers: string[] = []): Step[] | undefined {
  const { commands, plain } = parseScript(source);
  if (!plain) return undefined;
  const steps: Step[] = [];
  let directory = start;
  for (const [index, command] of commands.entries()) {
    if (commands[index - 1]?.operator.startsWith('|')) {
      steps.at(-1)?.pipe.push(command);
      continue;
    }
    const { words } = command;
    const first = programIndex(words);
    const call = scriptCall(words.slice(first));
    const calls = call && callsOf(call, directory, search, callers);
    const isScript = call && Object.hasOwn(readScripts(directory), call.name);
    steps.push({
      command,
      pipe: [],
      directory,
      start: first,
      calls,
      runs: calls || isScript ? undefined : runnerIn(words, first),
    });
    if (words[first]?.text === 'cd') directory = resolve(directory, words[first + 1]?.text ?? '.');
  }
  return steps;
}

export function runnerSteps(steps: Step[]): Step[] {
  return steps.flatMap((step) =>
    step.runs ? [step] : runnerSteps(step.calls?.packages.flatMap(({ scripts }) => scripts.flat()) ?? []),
  );
}
