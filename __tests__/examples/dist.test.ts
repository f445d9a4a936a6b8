// These run the committed bundle, as users do. `npm run check-dist` holds it to the source.
import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project, ROOT, start, tempFolder } from '../support/project.js';
import { sumProject } from '../support/sum-project.js';

test('a bare copy of dist/ does the job', async () => {
  const copy = tempFolder();
  cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true });
  // The SQLite binaries in dist/ need Node 22.14. Before that, the optional dependency is all that it may borrow.
  if (Number(process.versions.napi) < 10) {
    mkdirSync(join(copy, 'node_modules'));
    symlinkSync(
      realpathSync(join(ROOT, 'node_modules/better-sqlite3-12')),
      join(copy, 'node_modules/better-sqlite3-12'),
    );
  }
  const { dir, env, outside } = sumProject();
  const cli = (...args) => start(process.execPath, [join(copy, 'dist/index.js'), ...args], { cwd: dir, env }).done;
  const result = JSON.parse((await cli('run', '--json', '--bundle', join(outside, 'bundle'))).stdout);
  expect(result.status).toBe('succeeded');
  expect(JSON.parse((await cli('history', '--json')).stdout)).toMatchObject([
    { runId: result.runId, status: 'succeeded' },
  ]);
  expect((await cli('audit', join(outside, 'bundle'), '--regate')).code).toBe(0);
});

test('the demo rejects the first claim and passes the second', async () => {
  const { env, outside } = project();
  const { code, stdout, stderr } = await start(process.execPath, [join(ROOT, 'scripts/demo.js')], {
    env: { ...env, TMPDIR: outside },
  }).done;
  expect(stderr).toMatch(
    /All tests pass now![^]*REJECTED: exit 1, 1 of 3 tests failed[^]*PASS: exit 0, 3 tests passed/,
  );
  expect(stdout).toMatch(/The agent is a script[^]*\+ {2}return title/);
  expect(code).toBe(0);
});
