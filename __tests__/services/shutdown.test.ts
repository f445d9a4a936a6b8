import { expect, test } from '@jest/globals';
import { ask, DETACHED, KILL, serviceProject } from './rig.js';

/** Counts the calls of /add, and saves the count as it stops. */
const counter = (file) => `
const fs = require('node:fs');
let rows = fs.existsSync('${file}') ? Number(fs.readFileSync('${file}', 'utf8')) : 0;
fs.appendFileSync(process.env.PIDS, process.pid + '\\n');
process.on('SIGTERM', () => { fs.writeFileSync('${file}', String(rows)); process.exit(); });
require('node:http').createServer((request, response) => {
  if (request.url === '/add') rows++;
  response.end(String(rows));
}).listen(process.env.PORT, '127.0.0.1');
`;

const SERVICES = {
  'a signal': ({ api }) => [api],
  'its stop command': ({ api }) => [{ ...api, start: DETACHED, stop: KILL }],
  'its restart command': ({ api }) => [{ ...api, start: DETACHED, restart: `${KILL}; ${DETACHED}` }],
  'a signal, beside one that restarts': ({ api }) => [{ name: 'other', start: 'true', restart: 'true' }, api],
  'a signal, after a restart that failed': ({ api }) => [
    { ...api, start: `touch built; ${DETACHED}`, restart: 'test -e built' },
  ],
};

/** On a clean checkout the count is 1, so this gate can pass only on an earlier gate's data. */
async function expectRed({ file, ...options }) {
  const repo = await serviceProject({
    ...options,
    files: { 'server.js': counter(file), ...options.files },
    gate: (port) => `rows=$(${ask(port, '/add')}); echo "rows: $rows"; test $rows -ge 2`,
    step: { max_iterations: 1 },
  });
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'failed:max_iterations', verdict: { outcome: 'fail' } });
  expect(result.verdict.feedback).toContain('rows: 1');
  expect(repo.leftovers()).toEqual([]);
}

test.each(Object.keys(SERVICES))('a service that is ended by %s does not find the file that it saved', (how) =>
  expectRed({ file: 'dump.rdb', services: SERVICES[how] }),
);

test.each(['a signal', 'its restart command'])('a tracked file that a service saves to on %s is put back', (how) =>
  expectRed({ file: 'rows', files: { rows: '0' }, services: SERVICES[how] }),
);

test('a file that the setup made is made again once a service has saved to it', () =>
  expectRed({ file: 'rows', workflow: { setup: 'echo 0 > rows' } }));

test('a restart that only adds a log is not followed by a start', async () => {
  const repo = await serviceProject({
    services: ({ api, note }) => [
      {
        ...api,
        start: `${note('start')}; ${DETACHED}`,
        restart: `${note('restart')}; touch a.log; ${KILL}; ${DETACHED}`,
      },
    ],
  });
  expect((await repo.run()).result.status).toBe('succeeded');
  expect(repo.journal()).toEqual(['start', 'restart']);
});
