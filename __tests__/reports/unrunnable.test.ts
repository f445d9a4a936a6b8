import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { unrunnable } from '../../src/judge/reports/unrunnable.js';
import { tempFolder, writeFiles } from '../support/project.js';

function remedy(command, log, { setup, allow = [] } = {}) {
  const folder = tempFolder();
  writeFiles(folder, { log });
  return unrunnable({ command, logFile: join(folder, 'log') }, { setup, guard: { allow }, directory: folder })?.remedy;
}

const NO_JEST = '\n> test\n> jest --ci\n\nsh: 1: jest: not found\n';

test.each([
  ['tets -q', 'bash: line 1: tets: command not found\n'],
  ['cd api && tets', 'bash: tets: command not found\n'],
  ['npm tets', 'Unknown command: "tets"\n\nDid you mean this?\n'],
  ['npm run tets', 'npm error Missing script: "tets"\nnpm error\n'],
  ['pnpm run tets', '\u2009ERR_PNPM_NO_SCRIPT\u2009 Missing script: tets\n'],
  ['pnpm tets', '\u2009ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\u2009 Command "tets" not found\n'],
  ['yarn tets', 'yarn run v1.22.22\nerror Command "tets" not found.\n'],
  ['bun run tets', 'error: Script not found "tets"\n'],
  ['make tets', "make: *** No rule to make target 'tets'.  Stop.\n"],
  ['go tets ./...', 'go tets: unknown command\n'],
  ['cargo tets', 'error: no such command: `tets`\n'],
  ['uv run tets', 'error: Failed to spawn: `tets`\n'],
])('%s is a typo', (command, log) => {
  expect(remedy(command, log)).toContain('Check the spelling of "tets"');
});

test("a missing Python module ends the run if it is a tool, and not if it may be the agent's to write", () => {
  const [tool, own] = ['pytest', 'report'].map((name) =>
    remedy(`python -m ${name}`, `/usr/bin/python3: No module named ${name}\n`),
  );
  expect([tool, own]).toEqual([expect.stringContaining('install it'), undefined]);
});

test('with no setup, a script whose program is missing lacks its dependencies', () => {
  expect(remedy('npm test', NO_JEST)).toContain('Install the dependencies');
});

test.each([
  ['a dependency that a setup would install', 'npm test', NO_JEST, { setup: 'npm ci' }],
  ["a typo in the project's own script", './test.sh', './lib.sh: line 3: ech: command not found\n'],
  ['a missing source file', 'make test', "make: *** No rule to make target 'a.c', needed by 'test'.  Stop.\n"],
  ['a script that is yet to be written', './check.sh', 'bash: line 1: ./check.sh: No such file or directory\n'],
  ['a missing import', 'python -m app', "ModuleNotFoundError: No module named 'app.util'\n"],
  ['a script that the guard allows', 'npm run lint', 'npm error Missing script: "lint"\n', { allow: ['package.json'] }],
])('%s is left to the agent', (_, command, log, workflow = {}) => {
  expect(remedy(command, log, workflow)).toBeUndefined();
});
