import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { FIX, QUICK_GATE, sumProject, wrong } from '../support/sum-project.js';

function withAgents(turnsByName, step) {
  const repo = sumProject();
  const agents = Object.fromEntries(Object.entries(turnsByName).map(([name, turns]) => [name, repo.agent(...turns)]));
  repo.configure({
    agents: Object.fromEntries(Object.entries(agents).map(([name, { spec }]) => [name, spec])),
    steps: [{ id: 'fix', gate: QUICK_GATE, ...step }],
  });
  return { ...repo, calls: () => Object.values(agents).map((agent) => agent.prompts().length) };
}

describe('ladder', () => {
  const ladder = { agent: { ladder: ['cheap', 'strong'] }, max_iterations: 5 };

  test('climbs after two failed tries, starts again from the first tree, and gives the last rung the rest', async () => {
    const repo = withAgents(
      {
        cheap: [`touch junk hidden; echo hidden > .gitignore; ${wrong(1)}`, wrong(2)],
        strong: [wrong(3), wrong(4), FIX],
      },
      ladder,
    );
    const { result } = await repo.run();
    expect(repo.calls()).toEqual([2, 3]);
    expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('sum.js');
  });

  test('climbs at once on an outage, which uses up no try', async () => {
    const repo = withAgents({ cheap: ['exit 127'], strong: [FIX] }, { ...ladder, max_iterations: 1 });
    expect((await repo.run()).result.status).toBe('succeeded');
    expect(repo.calls()).toEqual([1, 1]);
  });
});

describe('race', () => {
  const race = { agent: { race: ['slow', 'quick'] } };

  test('the first green wins, the other is stopped, and all attempts are kept', async () => {
    const wait = 'until [ -e "$HOME/../outside/began" ]; do sleep 0.05; done';
    const repo = withAgents(
      { slow: ['touch slow-work "$HOME/../outside/began"; sleep 600'], quick: [`${wait}; ${wrong(1)}`, FIX] },
      race,
    );
    const { result } = await repo.run();
    expect(result).toMatchObject({ status: 'succeeded', totalIterations: 3 });
    expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('sum.js');
    const kept = repo.git('for-each-ref', '--format=%(refname)', 'refs/untilgreen').split('\n');
    expect(kept.flatMap((ref) => repo.git('diff', '--name-only', 'HEAD', ref))).toEqual(
      expect.arrayContaining(['slow-work', 'sum.js']),
    );
    expect(kept).toHaveLength(3);
  });

  test('an agent that cannot start does not end the race', async () => {
    expect((await withAgents({ slow: ['exit 127'], quick: [wrong(1), FIX] }, race).run()).result.status).toBe(
      'succeeded',
    );
  });
});

test('a rerun gates the earlier green again and calls no agent, unless it is --fresh', async () => {
  const repo = sumProject();
  const first = (await repo.run()).result;
  const { result, stderr } = await repo.run();
  expect(result).toMatchObject({
    status: 'succeeded',
    verified: true,
    totalIterations: 0,
    totalUsd: 0,
    tree: first.tree,
  });
  expect(stderr).toMatch(new RegExp(`replay:.*${first.runId}[^]*gate:`));
  expect((await repo.run(['--fresh'])).result.totalIterations).toBe(1);
});

test('a rerun of a green whose last step has no gate is gated again, and calls no agent', async () => {
  const steps = [
    { id: 'fix', gate: QUICK_GATE },
    { id: 'explain', prompt: 'Sum it up.' },
  ];
  const repo = sumProject({ workflow: { steps } });
  await repo.run();
  expect((await repo.run()).result).toMatchObject({ status: 'succeeded', verified: true, totalIterations: 0 });
});

test('half a call is not taken for a finished task, though the gate passes on it', async () => {
  const half = `${FIX}; echo half > feature; touch "$HOME/../outside/began"; sleep 600`;
  const repo = sumProject({ turns: [half, 'grep half feature && echo whole > feature'] });
  const first = repo.start(['run']);
  while (!existsSync(`${repo.outside}/began`)) await setTimeout(20);
  first.child.kill('SIGTERM');
  await first.done;
  const { result } = await repo.run();
  expect(repo.git('show', `${result.commit}:feature`)).toBe('whole');
});

describe('focus', () => {
  const suite = (tests) => ({
    'sum.test.js': [
      "import assert from 'node:assert'; import fs from 'node:fs'; import test from 'node:test';",
      "import { setTimeout } from 'node:timers/promises'; import { sum } from './sum.js';",
      'let offset;',
      "test('slow', async () => { offset = 0; fs.appendFileSync(process.env.HOME + '/../outside/full', '.'); await setTimeout(4000); });",
      tests,
    ].join('\n'),
  });
  const step = { precheck: true, max_iterations: 6, gate: { run: 'npm test' } };
  const fullRuns = (repo) => readFileSync(`${repo.outside}/full`, 'utf8').length;

  test('wrong attempts are turned down without the whole suite', async () => {
    const files = suite("test('adds', () => assert.strictEqual(sum(2, 3), 5));");
    const repo = sumProject({ turns: [wrong(1), wrong(2), FIX], step, files });
    const { result, stderr } = await repo.run();
    expect(result.status).toBe('succeeded');
    // On a busy machine a focused run may prove too slow, and is then rightly given up.
    expect(fullRuns(repo)).toBe(4 - (stderr.match(/REJECTED.*focused run/g)?.length ?? 0));
    expect(stderr).toMatch(/only what failed|dropped as no quicker/);
    expect(repo.prompts()[2]).toContain('7 !== 5');
  });

  test('a test that needs an earlier one costs a good fix no further call', async () => {
    const files = suite("test('adds', () => assert.strictEqual(sum(2, 3) + (offset ?? 100), 5));");
    const repo = sumProject({
      step,
      files,
      turns: [`until [ -e "$HOME/../outside/go" ]; do sleep 0.05; done; ${FIX}`],
    });
    const run = repo.start(['run', '--json']);
    await run.printed('alone and unchanged');
    writeFileSync(`${repo.outside}/go`, '');
    expect(JSON.parse((await run.done).stdout)).toMatchObject({ status: 'succeeded', totalIterations: 1 });
  });

  test.each([
    ['stands by its fix', [FIX]],
    ['goes on to break it', [FIX, wrong(1), wrong(2)]],
  ])('a red focused run does not bury a good candidate when the agent %s', async (_, turns) => {
    const repo = sumProject({ turns, step: { precheck: true, gate: { ...QUICK_GATE, focus: 'echo alone; false' } } });
    const { result, stderr } = await repo.run();
    expect(stderr).toContain('(focused run)');
    expect(repo.git('show', `${result.commit}:sum.js`)).toContain('a + b;');
  });

  test('a focus command cannot say green', async () => {
    const repo = sumProject({
      turns: [wrong(1), wrong(2)],
      step: { precheck: true, max_iterations: 2, gate: { ...QUICK_GATE, focus: 'true' } },
    });
    expect((await repo.run()).result.status).toBe('failed:max_iterations');
  });
});
