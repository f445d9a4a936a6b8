import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { EVERY_OTHER, flakyProject, set } from './flaky-project.js';

test('with nothing flaky it succeeds after the runs asked for, with no agent and no change', async () => {
  const repo = flakyProject({});
  const { result, code } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', verified: true, commit: null, flaky: { ranking: [] } });
  expect([code, repo.gateRuns(), repo.prompts()]).toEqual([0, 4, []]);
});

test('a fix is proved after a lucky precheck, an empty change and a change that fixes nothing', async () => {
  const turns = ['true', set('dice', `${EVERY_OTHER} + 0`), set('dice', '1')];
  const repo = flakyProject(
    { dice: EVERY_OTHER },
    { turns, step: { precheck: true, prompt: 'Go: {{ gate.output }}' } },
  );
  const { result, stderr } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', verified: true, totalIterations: 3 });
  expect(result.flaky).toMatchObject({
    test: { id: 'suite.py > dice', name: 'dice', file: 'suite.py' },
    ranking: [{ name: 'dice', failed: 2, runs: 4, broken: false, trend: [0.5] }],
  });
  expect(result.flaky.proof).toMatch(/failed \d+ of \d+ before the change and 0 of \d+ after it.*independently/);
  const [first, second, third] = repo.prompts();
  expect(first).toMatch(/^Go: Repair a flaky test: "suite.py > dice"[^]*2 of 4 runs \(50%\)[^]*dice lost in run/);
  expect(first).not.toContain('Failure 2');
  expect(second).toContain('Nothing was changed');
  expect(third).toMatch(/Repair a flaky test[^]*failed again after [01] of/);
  expect(repo.git('show', `${result.commit}:cases/dice`)).toBe('1');
  expect(stderr.split('\n').length).toBeLessThan(40);
});

test('a tree that has failed the proof gets no second try, even when it would now pass', async () => {
  const turns = [set('dice', `${EVERY_OTHER} || n > 999`), 'echo 1000 > "$UNTILGREEN_INPUT_COUNTER"'];
  const repo = flakyProject({ dice: EVERY_OTHER }, { turns, step: { max_iterations: 2 } });
  expect((await repo.run()).result).toMatchObject({ status: 'failed:max_iterations', commit: null });
  expect(repo.gateRuns()).toBe(1000);
});

test('a run is clean only if the test ran, and the flake may not move to another test', async () => {
  const turns = [set('dice', 'off'), `${set('dice', '1')}; ${set('steady', EVERY_OTHER)}`];
  const repo = flakyProject({ dice: EVERY_OTHER }, { turns, step: { max_iterations: 2, prompt: 'Mend it.' } });
  const { result } = await repo.run();
  expect(repo.prompts()[1]).toMatch(/^Mend it[^]*Repair a flaky test[^]*nothing shows that "suite.py > dice" ran/);
  expect(result).toMatchObject({
    commit: null,
    verdict: { summary: expect.stringContaining('not known to be flaky') },
  });
});

test('each test gets its own change from the same start, and neither flake vetoes the fix of the other', async () => {
  const repo = flakyProject(
    { often: 'n % 3 == 0', seldom: EVERY_OTHER },
    { turns: [set('often', '1'), set('seldom', '1')], flaky: { runs: 6, max_tests: 2 }, step: { max_iterations: 1 } },
  );
  repo.write({ 'notes.txt': 'uncommitted' });
  const { result } = await repo.run(['--bundle', 'bundle']);
  const both = [result, ...result.more];
  expect(both.map(({ status, flaky, changes }) => [status, flaky.test.name, changes.map(({ path }) => path)])).toEqual([
    ['succeeded', 'often', ['cases/often']],
    ['succeeded', 'seldom', ['cases/seldom']],
  ]);
  expect(new Set(both.map(({ commit }) => repo.git('rev-parse', `${commit}^`))).size).toBe(1);
  expect(existsSync(join(repo.dir, 'bundle/manifest.json'))).toBe(true);
  expect(readFileSync(join(repo.dir, 'bundle/more/1/manifest.json'), 'utf8')).toContain('"dirty": true');
});

test('a fix that breaks another flaky test for good does not pass', async () => {
  const turns = [`${set('a', '1')}; ${set('b', '0')}`];
  const repo = flakyProject({ a: EVERY_OTHER, b: 'n != 2' }, { turns, step: { max_iterations: 1 } });
  expect((await repo.run()).result).toMatchObject({ status: 'failed:max_iterations', commit: null });
});

test('a gate with no results is one test', async () => {
  const step = { gate: { run: 'bash suite.sh >/dev/null || { echo "Error: no answer"; exit 1; }' } };
  const repo = flakyProject({ dice: EVERY_OTHER }, { turns: [set('dice', '1')], step });
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', flaky: { ranking: [{ name: '(the gate)', failed: 2 }] } });
  expect(repo.prompts()[0]).toMatch(/the gate as a whole[^]*Error: no answer/);
});

test('the guard rejects a retry, a skip and a longer sleep before any run is spent on them', async () => {
  const files = { 'a.test.js': "test('waits', async () => {\n  await sleep(10);\n  expect(done()).toBe(true);\n});\n" };
  const turns = ['s/^test/jest.retryTimes(3); test/', 's/^test/test.skip/', 's/10/500/'].map(
    (edit) => `sed '${edit}' a.test.js > new; mv new a.test.js`,
  );
  const { result, stderr } = await flakyProject({ dice: EVERY_OTHER }, { files, turns }).run();
  expect(stderr).toMatch(/tries again until[^]*test\.skip[^]*only waits longer/);
  expect(stderr).not.toContain('Proving');
  expect(result).toMatchObject({ status: 'failed:max_iterations', commit: null });
});

test('where the original tests must hold, a lucky run of them does not make a test edit green', async () => {
  const files = { 'a.test.js': '// first\n' };
  const step = {
    max_iterations: 1,
    gate: { run: 'if grep -q second a.test.js; then echo 1 > cases/dice; fi; bash suite.sh' },
  };
  const options = { files, step, turns: ['echo "second();" >> a.test.js'], workflow: { guard: { tests: 'original' } } };
  const { result } = await flakyProject({ dice: EVERY_OTHER }, options).run();
  expect(result).toMatchObject({ status: 'failed:needs_review', commit: null });
  expect(result.verdict.summary).toContain('not with the original tests');
});

test('further tests share the one budget', async () => {
  const options = {
    turns: [set('a', '1')],
    flaky: { max_tests: 2 },
    workflow: { budget: { max_iterations_total: 1 } },
  };
  const { result, stderr } = await flakyProject({ a: EVERY_OTHER, b: 'n != 2' }, options).run();
  expect([result.status, result.more]).toEqual(['succeeded', undefined]);
  expect(stderr).toContain('must wait: the budget is spent');
});

test('a change that breaks the setup has failed, and the next one is still proved', async () => {
  const turns = [`echo '{"dependencies":{"a":"1"}}' > package.json`, `echo {} > package.json; ${set('dice', '1')}`];
  const options = { turns, files: { 'package.json': '{}\n' }, workflow: { setup: 'grep -q {} package.json' } };
  const repo = flakyProject({ dice: EVERY_OTHER }, options);
  expect((await repo.run()).result).toMatchObject({ status: 'succeeded', totalIterations: 2 });
  expect(repo.prompts()[1]).toContain('so the gate did not run');
});
