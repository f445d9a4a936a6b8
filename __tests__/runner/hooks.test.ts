import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { installHooks, uninstallHooks } from '../../src/runner/hooks.js';
import { tempFolder, writeFiles } from '../support/project.js';
import { runHook } from './runner-rig.js';

function runner(files = {}) {
  const [base, home] = [tempFolder(), tempFolder()];
  const directory = join(base, "the owner's runner");
  writeFiles(directory, { 'config.sh': '', program: '#!/bin/sh\necho "untilgreen $1$NODE_OPTIONS"', ...files });
  const options = { directory, env: { HOME: home }, self: [join(directory, 'program')] };
  return { directory, options, text: () => readFileSync(join(directory, '.env'), 'utf8') };
}

test.each([
  ['an empty file', ''],
  ['no last newline', 'LANG=C'],
  ['a BOM and CRLF', '\uFEFFACTIONS_RUNNER_HOOK_JOB_STARTED=/a.sh\r\nLANG=C\r\n'],
  ['a hook named twice', 'ACTIONS_RUNNER_HOOK_JOB_COMPLETED=/a.sh\nA=$&\nACTIONS_RUNNER_HOOK_JOB_COMPLETED=/b.sh'],
])('installing twice is installing once, and uninstalling restores %s', (_name, original) => {
  const { directory, options, text } = runner({ '.env': original });
  chmodSync(join(directory, '.env'), 0o600);
  installHooks(options);
  const once = text();
  expect(once.match(/ACTIONS_RUNNER_HOOK_JOB_\w+=\/\S+\.sh/g)).toHaveLength(2);
  installHooks(options);
  expect(text()).toBe(once);
  expect([uninstallHooks(directory), uninstallHooks(directory)]).toEqual([true, false]);
  expect(text()).toBe(original);
  expect(statSync(join(directory, '.env')).mode & 0o777).toBe(0o600);
  expect(readdirSync(directory)).toEqual(['.env', 'config.sh', 'program']);
});

test("the owner's hooks still run, after the cleaning, and still decide the exit code", async () => {
  const own = tempFolder();
  writeFiles(own, { 'start.sh': 'echo started; false | true; echo unreached', 'end.js': 'console.log("ended")' });
  const { directory, options } = runner({
    '.env': `ACTIONS_RUNNER_HOOK_JOB_STARTED=${own}/start.sh\nACTIONS_RUNNER_HOOK_JOB_COMPLETED=${own}/end.js\n`,
  });
  installHooks(options);
  expect(await runHook(directory, 'STARTED')).toMatchObject({ code: 1, stdout: 'untilgreen clean\nstarted\n' });
  expect(await runHook(directory, 'COMPLETED', { NODE_OPTIONS: '--no-warnings' })).toMatchObject({
    code: 0,
    stdout: 'untilgreen clean\nended\n',
  });
});

test('a hook that the owner adds later is taken in by the next install', async () => {
  const own = tempFolder();
  writeFiles(own, { 'start.sh': 'echo started' });
  const { directory, options, text } = runner();
  installHooks(options);
  writeFiles(directory, { '.env': `${text()}ACTIONS_RUNNER_HOOK_JOB_STARTED=${own}/start.sh\n` });
  installHooks(options);
  expect((await runHook(directory, 'STARTED')).stdout).toBe('untilgreen clean\nstarted\n');
});

test('a job goes on with a warning when untilgreen has gone', async () => {
  const { directory, options } = runner();
  installHooks(options);
  writeFiles(directory, { program: null });
  expect(await runHook(directory, 'STARTED')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^::warning::/) });
});

test('a runner that was not restarted after uninstall runs only its own hooks', async () => {
  const own = tempFolder();
  writeFiles(own, { 'start.sh': 'echo started' });
  const { directory, options, text } = runner({ '.env': `ACTIONS_RUNNER_HOOK_JOB_STARTED=${own}/start.sh\n` });
  installHooks(options);
  const loaded = text();
  uninstallHooks(directory);
  writeFiles(directory, { '.env': loaded });
  expect(await runHook(directory, 'STARTED')).toMatchObject({ code: 0, stdout: 'started\n' });
  expect(await runHook(directory, 'COMPLETED')).toMatchObject({ code: 0, stdout: '' });
});

test('what the runner could not start is refused, and nothing changes', () => {
  const { directory, options, text } = runner({ '.env': 'LANG=C\n' });
  expect(() => installHooks({ ...options, directory: tempFolder() })).toThrow(/not a runner's folder/);
  expect(() => installHooks({ ...options, env: { HOME: directory } })).toThrow(/holds a space.*XDG_DATA_HOME/);
  expect(text()).toBe('LANG=C\n');
});
