/** Cases that wait out one of the fixed delays, and are too slow for `npm test`. */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ask, DETACHED, listen, serviceProject } from '../services/rig.js';
import { fileAppears } from '../support/processes.js';
import { tempFolder } from '../support/project.js';

test('a start with no liveness may stay in the foreground, and one that returns is waited for', async () => {
  const repo = await serviceProject({
    step: { gate: { run: 'test -f seeded' } },
    services: ({ api }) => [
      { ...api, liveness: undefined },
      { name: 'seed', start: 'sleep 0.3; touch seeded' },
    ],
  });
  expect((await repo.run()).result).toMatchObject({ status: 'succeeded', totalIterations: 0 });
  expect(repo.leftovers()).toEqual([]);
});

test('a stop that hangs does not keep a cancelled run from stopping the rest', async () => {
  const working = join(tempFolder(), 'working');
  const repo = await serviceProject({
    turns: [`touch ${working}; sleep 600`],
    services: ({ api, note }) => [
      { name: 'db', start: 'true', stop: note('stop-db') },
      { ...api, start: DETACHED, stop: 'sleep 600' },
    ],
  });
  const run = repo.start(['run']);
  await fileAppears(working);
  run.child.kill('SIGTERM');
  expect((await run.done).stderr).toContain('its stop command was cut short');
  expect([repo.journal(), repo.leftovers()]).toEqual([['stop-db'], []]);
});

test('a start that leaves nothing behind is not given the whole timeout', async () => {
  const repo = await serviceProject({ services: ({ api }) => [{ ...api, start: 'echo forgot to serve' }] });
  expect((await repo.run()).result.reason).toMatch(/left no process running[^]*forgot to serve/);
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
  ['its start alone', () => ({})],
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
