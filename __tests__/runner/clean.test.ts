import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startTimeOf } from '../../src/process/process-table.js';
import { project, tempFolder, writeFiles } from '../support/project.js';
import { killOutright, looping, processesOf, runHook, stateOf, statusesOf, until } from './runner-rig.js';

/** A run whose first iteration is recorded, and whose second call has edited a file and waits for `release`. */
async function midCall({ workflow = {}, env = {} } = {}) {
  const repo = project({ 'a.txt': 'start\n' });
  const [ready, go] = [join(repo.outside, 'ready'), join(repo.outside, 'go')];
  const waits = `(setsid sleep 300 &); touch ${ready}; until [ -e ${go} ]; do sleep 0.05; done`;
  looping(repo, {
    turns: ['echo first >>a.txt', `echo second >>a.txt; echo new >b.txt; ${waits}`],
    gate: 'test -e b.txt',
    sandbox: 'off',
    ...workflow,
  });
  const run = repo.start(['run'], { env });
  await until(() => existsSync(ready));
  return { repo, run, release: () => writeFiles(repo.outside, { go: '' }) };
}

test('clean ends what a dead run left, saves its last work, and closes its row', async () => {
  const { repo, run } = await midCall();
  await killOutright(run);
  expect(processesOf(repo).length).toBeGreaterThan(0);
  repo.git('update-ref', '-d', repo.git('for-each-ref', '--format=%(refname)', 'refs/untilgreen'));

  const cleaners = await Promise.all([1, 2].map(() => repo.cli(['clean'], { cwd: repo.outside })));
  expect(cleaners.map(({ code }) => code)).toEqual([0, 0]);
  expect([processesOf(repo), stateOf(repo, 'runs'), stateOf(repo, 'live')]).toEqual([[], [], []]);
  expect(await statusesOf(repo)).toEqual(['canceled']);
  expect(repo.git('show', `${repo.git('for-each-ref', '--format=%(refname)', 'refs/untilgreen')}:a.txt`)).toBe(
    'start\nfirst',
  );

  const [patch] = stateOf(repo, 'rescued');
  expect(cleaners.filter(({ stdout }) => stdout.includes(patch))).toHaveLength(1);
  repo.git('apply', patch);
  expect([repo.read('a.txt'), repo.read('b.txt')]).toEqual(['start\nfirst\nsecond\n', 'new\n']);
});

test('one cleaner at a time touches a dead run, and the next one takes over if it dies', async () => {
  const { repo, run } = await midCall();
  await killOutright(run);
  const [listing] = stateOf(repo, 'live');
  const { runId, runDirectory } = JSON.parse(readFileSync(listing, 'utf8'));
  // The first cleaner waits for this, as for a watchdog that is still stopping services.
  const watchdog = spawn('sleep', ['300'], { env: { PATH: process.env.PATH, UNTILGREEN_WATCHDOG: `${runId}/` } });
  try {
    const first = repo.start(['clean']);
    await until(() => !existsSync(listing));
    const before = readdirSync(runDirectory);
    expect((await repo.cli(['clean'])).code).toBe(0);
    expect(readdirSync(runDirectory)).toEqual(before);
    first.child.kill('SIGKILL');
    await first.done;
  } finally {
    watchdog.kill();
  }

  expect((await repo.cli(['clean'])).code).toBe(0);
  expect([stateOf(repo, 'runs'), stateOf(repo, 'live')]).toEqual([[], []]);
  repo.git('apply', ...stateOf(repo, 'rescued'));
  expect(repo.read('a.txt')).toBe('start\nfirst\nsecond\n');
});

test('a clean that is killed while it removes the checkout leaves the saved work as it is', async () => {
  const { repo, run } = await midCall();
  await killOutright(run);
  const rm = `case $2 in */agent-1) PATH='${process.env.PATH}' rm "$2/repo/a.txt"; kill -9 $PPID ;; esac`;
  writeFiles(repo.outside, { 'bin/rm': `#!/bin/sh\n${rm}\n` });
  const env = { PATH: `${repo.outside}/bin:${process.env.PATH}` };
  expect((await repo.cli(['clean'], { env })).code).toBeNull();

  const [patch] = stateOf(repo, 'rescued');
  expect(await repo.cli(['clean'])).toMatchObject({ code: 0, stdout: expect.stringContaining(patch) });
  repo.git('apply', patch);
  expect([repo.read('a.txt'), stateOf(repo, 'runs')]).toEqual(['start\nfirst\nsecond\n', []]);
});

test('clean removes what a run left that was killed while it listed itself', async () => {
  const repo = project();
  const draft = (pid) => `.local/state/untilgreen/live/run.json.${pid}.draft`;
  // No system hands out so high a pid.
  writeFiles(repo.home, { [draft(2 ** 30)]: '', [draft(process.pid)]: '' });
  await repo.cli(['clean']);
  expect(stateOf(repo, 'live')).toEqual([join(repo.home, draft(process.pid))]);
});

test('clean leaves a live run alone', async () => {
  const { repo, run, release } = await midCall();
  expect(await repo.cli(['clean'])).toMatchObject({ code: 0, stdout: expect.stringContaining('No dead run') });
  release();
  expect((await run.done).code).toBe(0);
});

test("a process that has the dead run's pid neither shields the run nor is ended, and workspace.keep holds", async () => {
  const { repo, run } = await midCall({ workflow: { workspace: { keep: true } } });
  await killOutright(run);
  const stranger = spawn('sleep', ['300'], { detached: true, stdio: 'ignore' });
  try {
    const [file] = stateOf(repo, 'live');
    const record = JSON.parse(readFileSync(file, 'utf8'));
    writeFiles('/', { [file]: { ...record, owner: { ...record.owner, pid: stranger.pid } } });
    expect((await repo.cli(['clean'])).stdout).toContain(`Kept its checkouts in ${record.runDirectory}`);
    expect(existsSync(join(record.runDirectory, 'agent-1/repo/b.txt'))).toBe(true);
    expect(processesOf(repo)).toEqual([]);
    expect(startTimeOf(stranger.pid)).toBeDefined();
  } finally {
    stranger.kill();
  }
});

test("the next job's hook finds the run after the runner has emptied its temp folder", async () => {
  const runner = tempFolder();
  writeFiles(runner, { 'config.sh': '', '_work/_temp/file': '' });
  const { repo, run } = await midCall({ env: { RUNNER_TEMP: join(runner, '_work/_temp') } });
  expect((await repo.cli(['runner', 'install', runner])).code).toBe(0);
  await killOutright(run);
  rmSync(join(runner, '_work/_temp'), { recursive: true });

  expect(await runHook(runner, 'STARTED', repo.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Cleaned up'),
  });
  expect(processesOf(repo)).toEqual([]);
  expect(await statusesOf(repo)).toEqual(['canceled']);
  expect((await repo.cli(['runner', 'uninstall', runner])).code).toBe(0);
  expect(readFileSync(join(runner, '.env'), 'utf8')).toBe('');
});

test('in its repository, clean also closes a run that is on no list', async () => {
  const { repo, run } = await midCall({ env: { XDG_STATE_HOME: tempFolder() } });
  await killOutright(run);
  expect((await repo.cli(['clean'])).code).toBe(0);
  expect(processesOf(repo)).toEqual([]);
  expect(await statusesOf(repo)).toEqual(['canceled']);
});
