import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ask, DETACHED, KILL, serviceProject } from './rig.js';

test('a change that stops a service is rolled back, explained and kept in the history', async () => {
  const repo = await serviceProject({
    turns: ['echo crash > answer; echo x > extra', 'test ! -e extra && grep -x wrong answer && echo right > answer'],
    services: ({ api }) => [{ ...api, start: DETACHED, restart: `${KILL}; ${DETACHED}` }],
  });
  const bundle = join(repo.outside, 'bundle');
  const { result } = await repo.run(['--bundle', bundle]);
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2, changes: [{ path: 'answer' }] });
  expect(repo.prompts()[1]).toMatch(/panic: no config, token \*\*\*[^]*rolled back[^]*\+crash/);
  expect(readFileSync(join(bundle, 'iterations/001/diff.patch'), 'utf8')).toContain('+crash');
  expect((await repo.cli(['history', result.runId, '--json'])).stdout).toContain('panic: no config');
  expect(repo.leftovers()).toEqual([]);
});

test('a rollback goes back past a turn that broke the service and was rejected before it ran', async () => {
  const repo = await serviceProject({
    turns: ['echo crash > answer; mkdir .github; touch .github/x', 'touch extra', 'echo right > answer'],
  });
  expect((await repo.run()).result).toMatchObject({ status: 'succeeded', changes: [{ path: 'answer' }] });
  expect(repo.prompts()[2]).toMatch(/rolled back[^]*\+crash/);
});

test('services that stay down after a rollback end the run, with the change undone', async () => {
  const repo = await serviceProject({
    workflow: { workspace: { mode: 'in-place' } },
    services: ({ api }) => [{ ...api, start: 'mkdir .git/once; exec node server.js' }],
  });
  expect((await repo.run()).result).toMatchObject({ status: 'failed:services', totalIterations: 1 });
  expect(repo.read('answer')).toBe('wrong\n');
});

test('an old process that survives the restart does not answer for new code', async () => {
  const repo = await serviceProject({
    files: { answer: 'right' },
    turns: ['echo broken > answer; touch feature'],
    services: ({ api }) => [{ ...api, start: DETACHED, restart: DETACHED }],
    gate: (port) => `test -f feature; ${ask(port)} | grep -x right`,
    step: { max_iterations: 1 },
  });
  const { result, stderr } = await repo.run();
  expect(result.status).toBe('failed:max_iterations');
  expect(stderr).toContain('an old process outlived the restart');
  expect(repo.leftovers()).toEqual([]);
});

test('a supervisor that outlives its worker is an honest restart', async () => {
  const start = 'while :; do node server.js & echo $! > server.pid; wait || true; done';
  // Once the restart has returned, the new worker would have only two seconds to listen.
  const restart = (port) => `${KILL}; until (${ask(port)}); do sleep 0.02; done`;
  const repo = await serviceProject({ services: ({ api, port }) => [{ ...api, start, restart: restart(port) }] });
  const { result, stderr } = await repo.run();
  expect(result.status).toBe('succeeded');
  expect(stderr).not.toContain('outlived');
});

test('a service that the agent has killed is started again', async () => {
  const repo = await serviceProject({
    workflow: { workspace: { mode: 'in-place' } },
    turns: [`${KILL}; rm server.pid; echo right > answer`],
    services: ({ api }) => [{ ...api, start: DETACHED, restart: `${KILL}; ${DETACHED}` }],
  });
  expect((await repo.run()).result).toMatchObject({ status: 'succeeded', totalIterations: 1 });
});

test('a gate under which a service dies has failed, and the agent gets the log', async () => {
  const repo = await serviceProject({
    services: ({ api }) => [{ ...api, start: `echo serving > server.log; ${DETACHED.replace('>', '>>')}` }],
    gate: () => KILL,
    step: { max_iterations: 1 },
  });
  expect((await repo.run()).result.status).toBe('failed:max_iterations');
  expect(repo.prompts()[0]).toMatch(/Service "api" ended[^]*serving/);
});
