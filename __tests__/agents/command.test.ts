import { statSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { MAX_LOG_BYTES } from '../../src/process/log.js';
import { writeFiles } from '../support/project.js';
import { bench, command } from './bench.js';

const sh = (script, more) => command('sh', { args: ['-c', script, 'sh'], ...more });
const PROMPT = '-n $(touch no) "é"\n`two` lines';

test.each([
  ['argument', 'printf %s "$1" > got'],
  ['stdin', 'cat > got; [ $# = 0 ] || rm got'],
])('a prompt by %s arrives as it is', async (prompt, script) => {
  const { call, read } = bench();
  expect(await call(sh(script, { prompt }), { prompt: PROMPT })).toMatchObject({ outcome: 'finished', usd: null });
  expect(read('got')).toBe(PROMPT);
});

test('a prompt of promptLimit bytes fits, NULs and all', async () => {
  const { agents, call } = bench();
  const agent = sh('printf %s "$1" | wc -c');
  const limit = agents.promptLimit(agent);
  expect((await call(agent, { prompt: 'a\0'.padEnd(limit, 'x') })).claim).toBe(String(limit));
  expect(agents.promptLimit({ ...agent, prompt: 'stdin' })).toBeUndefined();
});

test("a relative command is found in the agent's checkout first, then in the user's", async () => {
  const { call, outside } = bench({ files: { 'both.sh': '#!/bin/sh\necho checkout' } });
  writeFiles(outside, { 'both.sh': '#!/bin/sh\necho user', 'ignored.sh': '#!/bin/sh\necho user' });
  expect((await call(command('./both.sh'))).claim).toBe('checkout');
  expect((await call(command('./ignored.sh'))).claim).toBe('user');
});

test.each([
  ['is not on PATH', command('no-such-agent'), /not on PATH/],
  ['is not executable', command('./plain.sh'), /chmod \+x/],
  ['has its arguments in it', command('sh -c true'), /put the rest in `args`/],
  ['has no interpreter', command('./orphan.sh'), /interpreter/],
  ['calls a missing program', sh('no-such-agent'), /exit 127.*no-such-agent/],
])('a command that %s is unavailable', async (_name, agent, words) => {
  const { outcome, problem } = await bench({ files: { 'plain.sh': 'true', 'orphan.sh': '#!/no/such/shell' } }).call(
    agent,
  );
  expect(outcome).toBe('unavailable');
  expect(`${problem.reason} ${problem.remedy}`).toMatch(words);
});

test('any other exit is an attempt', async () => {
  expect(await bench().call(sh('echo gave up; exit 3'))).toMatchObject({ outcome: 'finished', claim: 'gave up' });
});

test('a timeout and an abort are told apart', async () => {
  const { call } = bench();
  expect((await call(sh('sleep 60', { timeoutMs: 50 }))).outcome).toBe('timeout');
  expect((await call(sh('sleep 60'), { signal: AbortSignal.timeout(50) })).outcome).toBe('stopped');
});

test('the claim is the redacted end of a flood', async () => {
  const { call } = bench({ secrets: ['hunter2-hunter2'] });
  const { claim, logFile } = await call(
    sh('head -c 80000000 /dev/zero | tr "\\0" x; printf "\\033[1m key hunter2-hunter2"'),
  );
  expect(claim).toMatch(/^…x{3000,4000} key \*\*\*$/);
  expect(statSync(logFile).size).toBeLessThan(MAX_LOG_BYTES + 1000);
});
