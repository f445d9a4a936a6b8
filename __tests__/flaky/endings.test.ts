import { expect, test } from '@jest/globals';
import { EVERY_OTHER, flakyProject, set } from './flaky-project.js';

test('a test that always fails is reported as broken, and the commit is not called green', async () => {
  const repo = flakyProject({ wrong: '0' });
  const { result, stderr } = await repo.run();
  expect(stderr).toMatch(/warning:.*"suite.py > wrong" failed:\s+wrong lost in run 1/);
  expect(result).toMatchObject({ status: 'succeeded', verified: false, totalIterations: 0 });
  expect(result.flaky.ranking).toMatchObject([{ name: 'wrong', broken: true, failed: 4, runs: 4 }]);
  expect(result.reason).toContain('Broken, not flaky: "suite.py > wrong"');
});

test('no agent is paid for a flake while a broken test keeps the gate from passing', async () => {
  const { result } = await flakyProject({ wrong: '0', dice: EVERY_OTHER }).run();
  expect(result).toMatchObject({ status: 'failed:setup', totalIterations: 0 });
  expect(result.flaky.ranking.map(({ name, broken }) => [name, broken])).toEqual([
    ['dice', false],
    ['wrong', true],
  ]);
});

test('a failure that does not come back is not reproduced, and is remembered the next night', async () => {
  const repo = flakyProject({ once: 'n != 2' });
  expect((await repo.run()).result).toMatchObject({ status: 'failed:not_reproduced', totalIterations: 0 });
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 0 });
  expect(result.flaky.ranking).toMatchObject([{ name: 'once', failed: 1, runs: 8, trend: [0.25, 0] }]);
});

test('a test that cannot be reproduced does not stand in the way of the next', async () => {
  const cases = { gone: 'n == 1 || n > 4', dice: EVERY_OTHER };
  const { result } = await flakyProject(cases, { turns: [set('dice', '1')] }).run();
  expect(result).toMatchObject({ status: 'succeeded', flaky: { test: { name: 'dice' } } });
  expect(result.flaky.ranking[0].name).toBe('gone');
});

test('when the time cannot pay for the proof, it says so and calls no agent', async () => {
  const repo = flakyProject(
    { dice: EVERY_OTHER },
    {
      flaky: { runs: 2, confidence: 0.999_999_999_999 },
      step: { gate: { run: 'sleep 1; bash suite.sh' } },
      workflow: { budget: { timeout_minutes: 0.5 } },
    },
  );
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'aborted:timeout', totalIterations: 0 });
  expect(result.reason).toContain('cannot pay');
});

test('a mistyped gate is no broken test: the run fails and says what to check', async () => {
  const { result, code } = await flakyProject({}, { step: { gate: { run: 'pytset' } } }).run();
  expect([code, result.status, result.flaky.ranking]).toEqual([1, 'failed:setup', []]);
  expect(result.remedy).toContain('Check the spelling of "pytset"');
});
