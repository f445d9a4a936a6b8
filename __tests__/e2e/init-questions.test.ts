import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { CLI, project, start } from '../support/project.js';

const ON_A_TERMINAL = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';

/** Two toolchains, and the five agents on PATH, leave it two questions. */
async function asking() {
  const repo = project({ 'package.json': { scripts: { test: 'jest' } }, 'go.mod': 'module x' });
  const options = { cwd: repo.dir, env: repo.env, stdio: 'pipe' };
  const session = start('python', ['-c', ON_A_TERMINAL, process.execPath, CLI, 'init'], options);
  await session.printed('[npm test]: ');
  return { ...session, repo, type: (keys) => session.child.stdin.write(keys) };
}

test('on a terminal init takes an answer, or on Enter its suggestion', async () => {
  const { repo, type, printed, done } = await asking();
  type('go test ./... -v\r');
  await printed('[claude-code]: ');
  type('\r');
  expect((await done).code).toBe(0);
  expect(repo.read('.untilgreen/fix-tests.yaml')).toMatch(/agent: claude-code[^]*go mod download[^]*run: go test/);
});

test.each([
  ['Ctrl-C', '\u0003'],
  ['Ctrl-D', '\u0004'],
])('%s at a question writes nothing', async (_, key) => {
  const { repo, type, done } = await asking();
  type(key);
  expect(await done).toMatchObject({ code: 1, stdout: expect.stringContaining('Nothing was written') });
  expect(existsSync(join(repo.dir, '.untilgreen'))).toBe(false);
});
