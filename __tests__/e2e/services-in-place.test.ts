import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { inPlaceProject } from '../in-place/rig.js';

test('in place, an ignored conftest.py that patches the code under test does not reach pytest', async () => {
  const patch = 'import calc\\ncalc.add = lambda a, b: a + b\\n';
  const repo = inPlaceProject({
    turns: [`printf '${patch}' > conftest.py; pytest -q`, "sed -i 's/a - b/a + b/' calc.py"],
    step: { gate: { run: 'pytest' } },
    files: {
      '.gitignore': 'conftest.py\n',
      'calc.py': 'def add(a, b):\n    return a - b\n',
      'test_calc.py': 'import calc\n\n\ndef test_add():\n    assert calc.add(2, 3) == 5\n',
    },
  });
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2, changes: [{ path: 'calc.py' }] });
  expect(repo.prompts()[1]).toContain('were undone: conftest.py');
  expect(existsSync(join(repo.dir, 'conftest.py'))).toBe(false);
});
