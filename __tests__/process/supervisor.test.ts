import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readTail } from '../../src/process/lines.js';
import { keepLog, MAX_LOG_BYTES } from '../../src/process/log.js';
import { Redactor } from '../../src/process/redactor.js';
import { shell, Supervisor } from '../../src/process/supervisor.js';
import { survivors } from '../support/processes.js';
import { tempFolder } from '../support/project.js';

async function run(script, options = {}) {
  const cwd = tempFolder();
  const logFile = join(cwd, 'log');
  const supervisor = new Supervisor({ runId: randomUUID() });
  const result = await supervisor.run({ ...shell(script), cwd, env: { PATH: process.env.PATH }, logFile, ...options });
  return { ...result, logFile, pids: join(cwd, 'pids') };
}

test('a child that reads its input gets the end of it, and a pipeline fails if any part does', async () => {
  expect(await run('cat; (exit 3) | cat')).toMatchObject({ ending: 'exited', exitCode: 3 });
});

test('a missing program is an ending, not an exception', async () => {
  expect(await run('', { command: 'no-such-program' })).toMatchObject({
    ending: 'not-started',
    startError: expect.stringContaining('ENOENT'),
  });
});

test('nothing outlives a child, however it detached', async () => {
  const { exitCode, pids } = await run(`
    detach() { node -e "const c = child_process.spawn('sleep', ['600'], { detached: true, $1 }); console.log(c.pid); c.unref()" >> pids; }
    sleep 600 & echo $! >> pids
    detach "stdio: 'ignore'"
    detach "stdio: ['ignore', 2, 2], env: { PATH: process.env.PATH }"
    (trap '' TERM; sleep 600) & echo $! >> pids`);
  expect([exitCode, readFileSync(pids, 'utf8').trim().split('\n').length]).toEqual([0, 4]);
  expect(survivors(pids)).toEqual([]);
});

test('a child that hangs and ignores signals ends at its time limit', async () => {
  const pids = join(tempFolder(), 'pids');
  const running = run(`trap '' TERM INT; echo $$ > ${pids}; sleep 600`, { timeoutMs: 100 });
  // No timer fires during a synchronous wait, so the limit finds the trap set.
  execFileSync('sh', ['-c', `until [ -s ${pids} ]; do sleep 0.02; done`], { timeout: 60_000 });
  expect([(await running).ending, survivors(pids)]).toEqual(['timeout', []]);
});

test('lines arrive whole while the child runs, and an abort ends it', async () => {
  const controller = new AbortController();
  const lines = [];
  const onLine = (line) => lines.push(line) === 2 && controller.abort();
  const { ending } = await run(`printf 'caf\\303'; sleep 0.1; printf '\\251\\r\\ntwo\\n'; sleep 600`, {
    onLine,
    signal: controller.signal,
  });
  expect([ending, lines]).toEqual(['aborted', ['café', 'two']]);
});

test('a log past the limit keeps its two ends', async () => {
  const { logFile } = await run('echo first; head -c 80000000 /dev/zero; echo last made-up-secret');
  const kept = await keepLog(logFile, new Redactor(['made-up-secret']));
  expect(statSync(kept).size).toBeLessThan(MAX_LOG_BYTES + 100);
  const [head, , cut] = readFileSync(kept, 'latin1').split('\n');
  expect([head, cut]).toEqual(['first', expect.stringMatching(/^\[untilgreen left out about \d+ bytes/)]);
  expect(readTail(kept, 9)).toBe('last ***\n');
});
