import { expect, test } from '@jest/globals';
import { FIX, sumProject } from '../support/sum-project.js';

test.each([
  [true, 0],
  [false, 1],
])('with precheck %s, a mistyped gate ends the run after %i agent calls', async (precheck, totalIterations) => {
  const { result } = await sumProject({ turns: [FIX], step: { precheck, gate: { run: 'nodde --test' } } }).run();
  expect(result).toMatchObject({ status: 'failed:setup', totalIterations });
  expect(result.remedy).toContain('Check the spelling of "nodde"');
});

test.each(['.venv/bin/pytest -q', 'source .venv/bin/activate && pytest'])(
  'the gate "%s" needs an ignored file, so the run asks for a setup and pays no agent',
  async (run) => {
    const repo = sumProject({ step: { precheck: true, gate: { run } }, files: { '.gitignore': '.venv\n' } });
    repo.write({ '.venv/bin/pytest': '', '.venv/bin/activate': '' });
    const { result } = await repo.run();
    expect(result).toMatchObject({ status: 'failed:setup', totalIterations: 0 });
    expect(result.remedy).toMatch(/^"\.venv\/bin\/\w+" is not in git.* "setup"/);
  },
);
