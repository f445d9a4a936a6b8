import { expect, test } from '@jest/globals';
import { FIX, FIXED, sumProject } from '../support/sum-project.js';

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
