import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { tempFolder } from '../support/project.js';
import { ask, DETACHED, KILL, listen, serviceProject } from './rig.js';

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
  const repo = await serviceProject({ services: ({ api }) => [{ ...api, start, restart: 'kill $(<server.pid)' }] });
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

/** Stands for a container engine: it runs the service outside the run's processes, when a command asks it to. */
async function managed(commands) {
  const served = join(tempFolder(), 'answer');
  let service;
  const manager = createServer(async ({ url }, response) => {
    if (service) await new Promise((resolve) => service.close(resolve));
    const answer = readFileSync(served, 'utf8');
    service = url === '/up' ? createServer((_, reply) => reply.end(answer)) : undefined;
    if (service) await listen(service, repo.port);
    response.end();
  });
  const port = await listen(manager);
  const [up, down] = ['/up', '/down'].map((path) => `cp answer ${served}; ${ask(port, path)}`);
  const repo = await serviceProject({ services: ({ api }) => [{ ...api, start: up, ...commands({ up, down }) }] });
  return repo.run().finally(() => [manager, service].map((server) => server?.close()));
}

test.each([
  ['restart', ({ up, down }) => ({ restart: up, stop: down })],
  ['stop and start', ({ down }) => ({ stop: down })],
])('a service that something else runs is renewed by %s', async (_, commands) => {
  const { result, stderr } = await managed(commands);
  expect(result.status).toBe('succeeded');
  expect(stderr).not.toContain('outlived');
});

test('one that nothing can end is never gated again, and the work is kept', async () => {
  const { result } = await managed(() => ({ restart: 'true', stop: 'true' }));
  expect(result).toMatchObject({ status: 'failed:services', changes: [{ path: 'answer' }] });
  expect(result.reason).toContain('would test old code');
});
