import { expect, test } from '@jest/globals';
import { DETACHED, KILL, serviceProject } from './rig.js';

const BUILD = 'mkdir -p dist; cp src/* dist/';
const files = { '.gitignore': 'dist\n', 'src/util.js': '' };

test.each([
  ['a start', { start: `${BUILD}; node dist/util.js; exec node server.js` }],
  ['a start that builds only once', { start: `[ -d dist ] || { ${BUILD}; }; node dist/util.js; exec node server.js` }],
  [
    'a restart',
    { start: `${BUILD}; node dist/util.js; ${DETACHED}`, restart: `${KILL}; ${BUILD}; node dist/util.js; ${DETACHED}` },
  ],
  [
    'a restart that builds nothing',
    { start: `${BUILD}; node dist/util.js; ${DETACHED}`, restart: `${KILL}; node dist/util.js; ${DETACHED}` },
  ],
])('%s does not find what was built from an earlier commit', async (_, commands) => {
  const repo = await serviceProject({
    files,
    turns: ['echo right > answer; mv src/util.js src/helpers.js', 'echo right > answer'],
    services: ({ api }) => [{ ...api, ...commands }],
  });
  expect((await repo.run()).result).toMatchObject({
    status: 'succeeded',
    totalIterations: 2,
    changes: [{ path: 'answer' }],
  });
  expect(repo.prompts()[1]).toMatch(/Cannot find module[^]*util\.js/);
  expect(repo.leftovers()).toEqual([]);
});

test('a restart finds its pid file, log and data, and no build', async () => {
  const start = `${BUILD}; mkdir -p data/wal; touch app.sqlite data/table; exec 7> data/wal/1; ${DETACHED}`;
  const check = 'ls server.log app.sqlite data/table data/wal/1; test ! -e dist/util.js';
  const repo = await serviceProject({
    files,
    services: ({ api, note }) => [
      { ...api, start: `${note('start')}; ${start}`, restart: `${check}; ${KILL}; ${note('restart')}; ${DETACHED}` },
    ],
  });
  expect((await repo.run()).result.status).toBe('succeeded');
  expect(repo.journal()).toEqual(['start', 'restart']);
});

test('a stop finds what the start made, and the next start finds the caches and the candidate’s files alone', async () => {
  const repo = await serviceProject({
    turns: ['echo right > answer; mkdir out; touch out/mine'],
    workflow: { workspace: { caches: ['out/cache'] } },
    services: ({ api, note }) => [
      {
        ...api,
        start: `mkdir -p out; ${note('start $(ls out)')}; touch out/built out/cache; exec node server.js`,
        stop: note('stop $(ls out/built)'),
      },
    ],
  });
  expect((await repo.run()).result.status).toBe('succeeded');
  expect(repo.journal()).toEqual(['start', 'stop out/built', 'start cache mine', 'stop out/built']);
});
