import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { EVERY_OTHER, flakyProject, set } from '../flaky/flaky-project.js';

test('the bundles of two flaky repairs pass an audit, though each leaves the other flake in', async () => {
  const repo = flakyProject(
    { often: 'n % 3 == 0', seldom: EVERY_OTHER },
    { turns: [set('often', '1'), set('seldom', '1')], flaky: { runs: 6, max_tests: 2 }, step: { max_iterations: 1 } },
  );
  const bundle = join(repo.outside, 'bundle');
  await repo.run(['--bundle', bundle]);
  // The gate's count goes on, so between them these meet each flake both passing and failing.
  for (const _ of [1, 2, 3]) {
    const { stdout } = await repo.cli(['audit', bundle, '--regate', '--json']);
    const { differences, bundles } = JSON.parse(stdout);
    expect(differences).toEqual([]);
    expect(bundles.map(({ checks }) => checks.at(-1))).toMatchObject(
      [1, 2].map(() => ({ name: 'gate', result: 'ok' })),
    );
  }
});
