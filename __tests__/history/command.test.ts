import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { defaultHistoryFile } from '../../src/history/location.js';
import { project } from '../support/project.js';
import { newHistory, recording } from './recording.js';

test('with no history it says so, and creates nothing', async () => {
  const repo = project();
  expect(await repo.cli(['history', '--json'])).toMatchObject({ code: 0, stdout: '[]\n' });
  expect(await repo.cli(['history', '--db', 'typo.sqlite'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no history at'),
  });
  expect(readdirSync(repo.dir)).toEqual(['.git']);
});

test("from a subfolder it lists the runs, and shows the newest one's timeline as plain text", async () => {
  const repo = project({ 'src/a.js': '' });
  const history = await newHistory(defaultHistoryFile(repo.dir));
  const older = recording(history).iterate().finish('canceled', { totalUsd: 0, costUnknown: true });
  const run = recording(history);
  for (let count = 0; count < 60; count++) run.gate(null, { purpose: 'repeat', passed: count % 20 > 0 });
  run.iterate({ claim: 'All \u001b]0;title\u0007tests\u009b2J pass!' }).iterate({ outcome: 'pass' }).finish();
  const cli = (...args) => repo.cli(['history', ...args], { cwd: join(repo.dir, 'src') });

  const { stdout } = await cli();
  expect(stdout).toMatch(
    new RegExp(`${run.runId} +fix +succeeded +2 +\\$0.50.*\n${older.runId} +fix +canceled +1 +unknown`),
  );
  expect(stdout).toMatch(/failed 3 of 60 runs.*\n#1 fix.*\n.*"All tests pass!"[^]*REJECTED[^]*#2 fix[^]*PASS/);
  const json = (await cli('latest', '--json')).stdout;
  expect(JSON.parse(json).iterations[0].call.claim).toContain('\u009b2J');
  expect(stdout + json).not.toMatch(/[^\P{Cc}\n]/u);
  expect(await cli(older.runId, '--diff', '2')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('has 1 iteration'),
  });
});
