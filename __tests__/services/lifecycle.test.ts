import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { probe } from '../../src/workspace/services/liveness.js';
import { reservePort } from '../support/ports.js';
import { fileAppears } from '../support/processes.js';
import { tempFolder } from '../support/project.js';
import { DETACHED, KILL, listen, serviceProject } from './rig.js';

const plain = (name, note) => ({
  name,
  start: note(`start-${name}`),
  restart: note(`restart-${name}`),
  stop: note(`stop-${name}`),
});

test('services start in order, restart after every turn and stop in reverse', async () => {
  const repo = await serviceProject({
    turns: ['true', 'echo right > answer'],
    files: { 'worker/readme': '' },
    services: ({ api, note }) => [
      plain('db', note),
      { ...api, start: `${note('start-api')}; exec node server.js`, stop: note('stop-api') },
      { name: 'worker', work_dir: 'worker', env: { WHO: 'me' }, start: note('$WHO-in-${PWD##*/}') },
    ],
  });
  const proxy = 'http://127.0.0.1:1';
  const { result } = await repo.run([], { env: { HTTP_PROXY: proxy, http_proxy: proxy, NODE_USE_ENV_PROXY: '1' } });
  const turn = ['stop-api', 'restart-db', 'start-api', 'me-in-worker'];
  expect(result.status).toBe('succeeded');
  expect(repo.journal()).toEqual(['start-db', 'start-api', 'me-in-worker', ...turn, ...turn, 'stop-api', 'stop-db']);
  expect(repo.leftovers()).toEqual([]);
  expect(repo.read('answer')).toBe('wrong\n');
});

test.each([
  ['returns at once', `${KILL}; ${DETACHED}`],
  ['stays in the foreground', `${KILL}; echo $$ > server.pid; exec node server.js`],
])('a detached service keeps its pid file for a restart that %s', async (_, restart) => {
  const repo = await serviceProject({ services: ({ api }) => [{ ...api, start: DETACHED, stop: KILL, restart }] });
  const { result, stderr } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', changes: [{ path: 'answer' }] });
  expect(stderr).not.toMatch(/outlived|stop command/);
  expect(repo.leftovers()).toEqual([]);
});

test('a daemon that sheds its group, parent, output and environment is still ended', async () => {
  const start = '(env -i PATH=$PATH PORT=$PORT PIDS=$PIDS setsid node server.js > /dev/null 2>&1 &)';
  const repo = await serviceProject({ services: ({ api }) => [{ ...api, start }] });
  expect((await repo.run()).result.status).toBe('succeeded');
  expect(repo.leftovers()).toEqual([]);
});

test.each([
  ['in the foreground', 'node server.js', 'exited with 3'],
  ['detached, with a log of its own', DETACHED, 'left no process running'],
])('a service that dies %s fails at once with its log', async (_, start, how) => {
  const repo = await serviceProject({
    files: { answer: 'crash' },
    services: ({ api, note }) => [plain('db', note), { ...api, start }, plain('later', note)],
  });
  const { code, result } = await repo.run();
  expect([code, result.status]).toEqual([1, 'failed:services']);
  expect(result.reason).toContain(how);
  expect(result.reason).toContain('panic: no config, token ***');
  expect(repo.journal()).toEqual(['start-db', 'stop-db']);
  expect(repo.prompts()).toEqual([]);
});

test('a service that never turns healthy is given up on, with its last answer', async () => {
  const repo = await serviceProject({
    files: { answer: 'sick' },
    services: ({ api }) => [{ ...api, liveness: { ...api.liveness, timeout: '500ms' } }],
  });
  const { result } = await repo.run();
  expect(result.status).toBe('failed:services');
  expect(result.reason).toMatch(/was not up at http:\S+ within 500ms \((HTTP 503|ECONNREFUSED|no response)\)/);
  expect(repo.leftovers()).toEqual([]);
});

test('something that already answers is an error, and is not stopped', async () => {
  const repo = await serviceProject({ services: ({ api, note }) => [{ ...api, ...plain('api', note) }] });
  const stranger = createServer((_, response) => response.end('right'));
  await listen(stranger, repo.port);
  const { result } = await repo.run().finally(() => stranger.close());
  expect(result.status).toBe('failed:services');
  expect(result.reason).toContain('something already answers');
  expect(repo.journal()).toEqual([]);
});

test.each(['SIGINT', 'SIGTERM'])('%s stops the services in reverse order', async (signal) => {
  const working = join(tempFolder(), 'working');
  const repo = await serviceProject({
    turns: [`touch ${working}; sleep 600`],
    services: ({ api, note }) => [plain('db', note), { ...api, start: DETACHED, stop: note('stop-api') }],
  });
  const run = repo.start(['run']);
  await fileAppears(working);
  run.child.kill(signal);
  expect((await run.done).code).toBe(1);
  expect(repo.journal()).toEqual(['start-db', 'stop-api', 'stop-db']);
  expect(repo.leftovers()).toEqual([]);
});

test('localhost is found on IPv6, and only an answer below 400 is alive', async () => {
  const server = createServer((request, response) => response.writeHead(Number(request.url.slice(1))).end());
  const port = await listen(server, await reservePort(), '::1');
  const answers = await Promise.all([204, 404].map((status) => probe(`http://localhost:${port}/${status}`, 60_000)));
  server.close();
  expect(answers.map(({ alive, detail }) => [alive, detail])).toEqual([
    [true, 'HTTP 204'],
    [false, 'HTTP 404'],
  ]);
});
