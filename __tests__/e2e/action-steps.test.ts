import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startTimeOf } from '../../src/process/process-table.js';
import { scenario, step } from '../support/action.js';
import { writeFiles } from '../support/project.js';

test('a failing test is an annotation on its line, and fail-on-red: false lets the step pass', async () => {
  const failing = "import test from 'node:test';\n\ntest('adds', () => {\n  throw new Error('wrong sum');\n});\n";
  const { act } = await scenario({
    turns: ['true'],
    files: { 'sum.test.mjs': failing },
    step: { gate: { run: 'node --test' }, max_iterations: 1 },
  });
  const { code, log } = await act({ inputs: { 'fail-on-red': false } });
  expect(code).toBe(0);
  expect(log).toMatch(/^::error title=adds,file=sum\.test\.mjs,line=[34]::.*wrong sum/m);
});

const HANG = 'echo $$ > "$HOME/../outside/pid"; echo > "$HOME/../outside/ready"; exec sleep 600';

test.each(['SIGINT', 'SIGKILL'])(
  'after %s the work is uploaded, the comment tells, and nothing is left running',
  async (signal) => {
    const { repo, github, openPull } = await scenario({ turns: ['echo 41 > answer', `echo half > notes; ${HANG}`] });
    execFileSync('mkfifo', [join(repo.outside, 'ready')]);
    const running = step(repo, github, openPull());
    await readFile(join(repo.outside, 'ready'));
    expect(github.comments[0].body).toContain('Working');
    running.child.kill(signal);
    await running.done;
    const { code, outputs } = await running.post();

    expect([code, outputs.status, github.artifacts().length, github.labels.size]).toEqual([0, 'canceled', 1, 0]);
    const read = (path) => readFileSync(join(outputs['bundle-path'], path), 'utf8');
    for (const path of ['iterations/001/diff.patch', 'final.patch']) expect(read(path)).toContain('+41');
    expect(read('iterations/002/diff.patch')).toContain('+half');
    expect((await repo.cli(['audit', github.artifacts()[0].file])).code).toBe(0);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('Canceled')]);
    expect(startTimeOf(Number(readFileSync(join(repo.outside, 'pid'), 'utf8')))).toBeUndefined();
  },
);

test.each([
  ['a secret', 'echo made-up-deploy-key > notes'],
  ['a binary file', String.raw`printf 'a\0b' > notes`],
])('interrupted work with %s stays out of the bundle', async (_, work) => {
  const { repo, github } = await scenario({ turns: [`${work}; ${HANG}`] });
  execFileSync('mkfifo', [join(repo.outside, 'ready')]);
  const running = step(repo, github, { env: { DEPLOY_KEY: 'made-up-deploy-key' } });
  await readFile(join(repo.outside, 'ready'));
  running.child.kill('SIGKILL');
  await running.done;
  const { log, outputs } = await running.post();
  expect(readFileSync(join(outputs['bundle-path'], 'iterations/001/diff.patch'), 'utf8')).toBe('');
  expect(readFileSync(/It stays in (.+)\.$/m.exec(log)[1], 'utf8')).toContain('notes');
});

test.each(['all', 'publish'])('killed after its push, mode %s does not say that nothing was pushed', async (mode) => {
  const { repo, github, act, openPull } = await scenario();
  const label = openPull();
  if (mode === 'publish') await act({ ...label, inputs: { mode: 'run' } });
  const running = step(repo, github, { ...label, inputs: { mode } });
  writeFiles(github.bare, { 'hooks/post-receive': `#!/bin/sh\nkill -9 ${running.child.pid}\n` });
  await running.done;

  expect((await running.post()).code).toBe(0);
  expect(github.git(['show', 'feature:answer'])).toBe('42');
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('A fix may have been pushed')]);
  expect(github.labels.size).toBe(0);
});

test('inputs that are not YAML are answered in the comment, without their text, and the label goes', async () => {
  const { github, act, agent, openPull } = await scenario();
  const { code } = await act({ ...openPull(), inputs: { inputs: 'api_token: made-up-4711\ntask: fix: it' } });
  expect([code, github.labels.size, agent.prompts()]).toEqual([1, 0, []]);
  expect(github.comments[0].body).toMatch(/not valid YAML[^]*line 2/);
  expect(github.comments[0].body).not.toContain('made-up');
});

test('the post step of a finished job does nothing', async () => {
  const { repo, github, openPull } = await scenario();
  const running = step(repo, github, openPull());
  await running.done;
  const asked = github.asked.length;
  expect(await running.post()).toMatchObject({ code: 0, log: '' });
  expect(github.asked).toHaveLength(asked);
});
