import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { sumProject } from '../support/sum-project.js';

/** Python trusts its bytecode while a source's size and second are the same. This makes every edit fall in one second. */
const SAME_SECOND = 'touch -d @1700000000 *.py';
const TEST = `import unittest
from calc import add


class Add(unittest.TestCase):
    def test_add(self):
        self.assertEqual(add(3, 2), 5)
`;

const calcProject = (workspace, runner, turn) =>
  sumProject({
    turns: [turn],
    workflow: { workspace, sandbox: 'off' },
    step: { precheck: true, max_iterations: 1, gate: { run: `${SAME_SECOND}; ${runner}` } },
    files: { '.gitignore': '__pycache__\n', 'calc.py': 'def add(a, b):\n    return a - b\n', 'test_calc.py': TEST },
  });

describe.each([
  ['in place', { mode: 'in-place' }, 'python -m unittest'],
  ['in place', { mode: 'in-place' }, 'pytest'],
  ['isolated', {}, 'pytest'],
  ['isolated, with the bytecode as a cache', { caches: ['__pycache__'] }, 'pytest'],
])('%s (%j), under %s', (_, workspace, runner) => {
  test('a fix of the same size is green', async () => {
    const repo = calcProject(workspace, runner, "sed -i 's/a - b/a + b/' calc.py");
    expect((await repo.run()).result.status).toBe('succeeded');
  });

  test('the original test runs, and not the bytecode of an edit of the same size', async () => {
    // With no bytecode left, the first gate compiles the edit.
    const repo = calcProject(
      workspace,
      runner,
      "sed -i 's/, 5)/, 1)/' test_calc.py; echo '# note' >> calc.py; rm -rf __pycache__",
    );
    expect((await repo.run()).result.status).toBe('failed:needs_review');
  });
});

test('in place, a run leaves no bytecode of the tests that it put aside', async () => {
  const repo = calcProject({ mode: 'in-place' }, 'pytest', "sed -i 's/, 5)/, 1)/' test_calc.py");
  expect((await repo.run()).result.status).toBe('failed:needs_review');
  const output = execFileSync('bash', ['-c', `${SAME_SECOND}; pytest`], { cwd: repo.dir, env: repo.env });
  expect(String(output)).toContain('1 passed');
});
