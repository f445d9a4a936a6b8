import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { until } from '../runner/runner-rig.js';
import { writeFiles } from '../support/project.js';
import { FIX, FIXED, QUICK_GATE, sumProject, wrong } from '../support/sum-project.js';

const gate = { run: 'node --test' };

test('a candidate for review is forgotten once its step has passed', async () => {
  const steps = [
    { id: 'fix', gate },
    { id: 'docs', max_iterations: 1, gate: { run: 'test -e DOCS.md' } },
  ];
  const turns = ["sed -i 's/, 5)/, -1)/' sum.test.js", FIX, 'touch other'];
  const repo = sumProject({ turns, workflow: { steps, workspace: { mode: 'in-place' } } });
  expect((await repo.run()).result.status).toBe('failed:max_iterations');
  expect(repo.git('status', '--short')).toBe(' M sum.js\n?? other');
});

test.each([
  ['exit_code: 1', { ...gate, pass_when: { exit_code: 1 } }],
  ['!', { run: '! node --test' }],
])('a test that was written to fail under %s binds the next step', async (_, red) => {
  const turns = [
    `echo "test('triples', () => assert.strictEqual(sum(1, 1, 1), 3));" >> sum.test.js`,
    "sed -i '/triples/d' sum.test.js; touch junk",
    "sed -i 's/1), 3)/1), 2)/' sum.test.js",
    "echo 'export const sum = (a, b, c = 0) => a + b + c;' > sum.js",
  ];
  const steps = [
    { id: 'red', gate: red },
    { id: 'green', gate },
  ];
  const repo = sumProject({ turns, workflow: { steps }, files: { 'sum.js': FIXED } });
  const { result, stderr } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 4 });
  expect(stderr).toMatch(/test-removed[^]*original-tests/);
  expect(repo.git('show', `${result.commit}:sum.test.js`)).toContain('sum(1, 1, 1), 3)');
});

test("a tree that a failed step goes back to is not green by an earlier step's gate", async () => {
  const steps = [
    { id: 'write', gate: { run: 'node --check sum.js' } },
    { id: 'test', gate, on_pass: 'success', on_fail: 'goto:explain' },
    { id: 'explain', prompt: 'Say why.' },
  ];
  const turns = [wrong(1), "sed -i 's/, 5)/, 6)/; s/0), 0)/0), 1)/' sum.test.js", 'true'];
  const { result, code } = await sumProject({ turns, workflow: { steps } }).run();
  expect([code, result.verified, result.commit]).toEqual([1, false, null]);
});

test('a last step with no gate leaves the green with the verdict and the name of the gate that passed', async () => {
  const steps = [
    { id: 'fix', gate },
    { id: 'explain', prompt: 'Sum it up.' },
  ];
  const repo = sumProject({ turns: [`${FIX}; echo '// eslint-disable-line' >> sum.js`, 'true'], workflow: { steps } });
  const bundle = join(repo.outside, 'bundle');
  const { result } = await repo.run(['--bundle', bundle]);
  const manifest = JSON.parse(readFileSync(join(bundle, 'manifest.json'), 'utf8'));
  expect([manifest.final.step, manifest.result.verdict.findings]).toMatchObject(['fix', [{ path: 'sum.js' }]]);
  expect(repo.git('log', '-1', '--format=%s', result.commit)).toBe('Make `node --test` pass');
});

test("another step's output is its last failure, also when a retry mended it", async () => {
  const steps = [
    { id: 'fix', precheck: true, gate: QUICK_GATE },
    { id: 'explain', prompt: '{{ steps.fix.gate.output }}' },
  ];
  const repo = sumProject({ turns: [wrong(1), wrong(2), FIX, 'true'], workflow: { steps } });
  await repo.run();
  expect(repo.prompts()[3]).toContain('a + b + 2');
});

test('a ladder starts afresh also when its failures go by another step', async () => {
  const steps = [
    {
      id: 'fix',
      agent: { ladder: ['cheap', 'scripted'] },
      gate: QUICK_GATE,
      on_pass: 'success',
      on_fail: 'goto:think',
    },
    { id: 'think', agent: 'cheap', prompt: 'Think.', on_pass: 'goto:fix' },
  ];
  const repo = sumProject();
  repo.configure({ steps, agents: { cheap: repo.agent(`touch junk; ${wrong(1)}`, 'true', wrong(2), 'true').spec } });
  const { result } = await repo.run();
  expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('sum.js');
});

test('a replay runs the gate that decided, though an earlier step had run it on that tree', async () => {
  const outside = { run: `test ! -e "$HOME/../outside/broken"; ${QUICK_GATE.run}` };
  const steps = [
    { id: 'fix', gate: outside },
    { id: 'lint', precheck: true, gate: { run: 'true' } },
    { id: 'again', precheck: true, gate: outside, max_iterations: 1 },
  ];
  const repo = sumProject({ workflow: { steps } });
  expect((await repo.run()).code).toBe(0);
  writeFiles(repo.outside, { broken: '' });
  expect((await repo.run()).result.status).toBe('failed:max_iterations');
});

test('a run that is canceled in its setup does not hide the work of the one before', async () => {
  const hang = (mark) => `touch "$HOME/../outside/${mark}"; sleep 600`;
  const setup = `[ ! -e "$HOME/../outside/slow" ] || { ${hang('setting-up')}; }`;
  const repo = sumProject({ turns: [`touch early; ${hang('working')}`, FIX], workflow: { setup } });
  for (const mark of ['working', 'setting-up']) {
    const run = repo.start(['run']);
    await until(() => existsSync(join(repo.outside, mark)));
    run.child.kill('SIGINT');
    await run.done;
    writeFiles(repo.outside, { slow: mark === 'working' ? '' : null });
  }
  expect(repo.git('diff', '--name-only', 'HEAD', (await repo.run()).result.commit)).toBe('early\nsum.js');
});

test('audit --regate of an unchanged tree takes the gate that passes lead to', async () => {
  const steps = [
    { id: 'test', precheck: true, gate: QUICK_GATE, on_pass: 'success', on_fail: 'goto:repair' },
    { id: 'repair', gate: { run: 'false' }, on_pass: 'goto:test' },
  ];
  const repo = sumProject({ files: { 'sum.js': FIXED }, workflow: { steps } });
  const bundle = join(repo.outside, 'bundle');
  await repo.run(['--bundle', bundle]);
  expect(await repo.cli(['audit', bundle, '--regate'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('the gate passes'),
  });
});
