import { expect, test } from '@jest/globals';
import { FIX, FIXED, sumProject, wrong } from '../support/sum-project.js';

test('--apply gives no advice to cherry-pick what is already there', async () => {
  const repo = sumProject();
  const { stderr, result } = await repo.run(['--apply']);
  expect(repo.read('sum.js')).toBe(FIXED);
  expect(stderr).toContain('in your working tree');
  expect(stderr + result.remedy).not.toContain('cherry-pick');
});

test('a red run says that nothing was applied, and names a command that shows its work', async () => {
  const repo = sumProject({ turns: [wrong(1), FIX], step: { max_iterations: 1 } });
  const { stderr } = await repo.run(['--apply']);
  expect(stderr).toContain('your files are untouched');
  const command = /See the work so far: untilgreen (.*)/.exec(stderr)[1];
  expect((await repo.cli(command.split(' '))).stdout).toContain('a + b + 1');
});

test.each([
  [['fx'], 'Did you mean "fix"?'],
  [['--agent', 'claude'], 'Did you mean "claude-code"?'],
  [['--gate', 'npm', 'test'], '--gate "npm test"'],
])('run %j is a mistake with a remedy', async (args, remedy) => {
  expect(await sumProject().cli(['run', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(remedy) });
});

test('an --apply that git gives up halfway leaves every file as it was', async () => {
  const repo = sumProject({
    files: { 'conf/a': '1', '.gitignore': '*.local\n' },
    turns: [`${FIX}; mv conf etc; ln -s etc conf`],
  });
  repo.write({ 'conf/mine.local': 'mine' });
  const { code, stderr } = await repo.run(['--apply']);
  expect([code, repo.git('status', '--short'), repo.read('conf/mine.local')]).toEqual([1, '', 'mine']);
  expect(stderr).toMatch(/untouched[^]*unable to write file 'conf'/);
});

test('a bundle folder that cannot be made is refused before the run', async () => {
  const repo = sumProject();
  const { code, stderr } = await repo.cli(['run', '--bundle', 'sum.js/bundle']);
  expect([code, repo.prompts()]).toEqual([2, []]);
  expect(stderr).toContain('Cannot write the bundle');
});
