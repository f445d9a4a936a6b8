// A later gate must see what a first one would, on a clean checkout of the commit that is handed over.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { FIX, QUICK_GATE, sumProject } from '../support/sum-project.js';

const COUNT = 'echo >> "$HOME/../outside/setups"';
const setupsOf = (repo) => readFileSync(join(repo.outside, 'setups'), 'utf8').length;

function gated(run, { setup, caches, turns = [FIX], files } = {}) {
  return sumProject({
    turns,
    files: { '.gitignore': 'work\n.tmp\nnode_modules\n*.o\n', ...files },
    workflow: { setup: setup && `${COUNT}; ${setup}`, workspace: { caches }, sandbox: 'off' },
    step: { precheck: true, max_iterations: turns.length, gate: { run: `${run}; ${QUICK_GATE.run}` } },
  });
}

const statusOf = async (repo) => (await repo.run()).result.status;

test('the last commit holds the whole change', async () => {
  const turns = ['echo "a " > a; echo "b " > b', `echo b > b; ${FIX}`];
  expect(await statusOf(gated('git diff --check HEAD~1', { turns }))).toBe('failed:max_iterations');
});

test.each([
  ['deletes its folder', 'rm -r work'],
  ['deletes a file in it', 'rm work/deep/seed'],
  ['adds a folder to it', 'mkdir work/deep/lock'],
  ['changes its file in a cache', 'test ! -s node_modules/.cache/db; echo >> node_modules/.cache/db'],
  ['deletes its file in a cache', 'rm node_modules/.cache/db'],
  ['writes to its .tmp', 'test ! -e .tmp/db; touch .tmp/db'],
])('the setup runs again after a gate that %s', async (_, run) => {
  const repo = gated(run, {
    setup: 'mkdir -p work/deep .tmp node_modules/.cache; touch work/deep/seed node_modules/.cache/db',
  });
  expect([await statusOf(repo), setupsOf(repo)]).toEqual(['succeeded', 3]);
});

test('what a gate writes to the caches in node_modules goes, with no new setup, unless it is listed', async () => {
  const setup = 'mkdir -p node_modules/.cache; touch node_modules/.cache/browser';
  const run = `(cd node_modules; test -e .cache/browser; test ! -e .cache/built; test ! -e .vite/built
    mkdir -p .vite .kept __pycache__; touch .cache/built .vite/built; echo >> .kept/gates)
    test $(wc -l < node_modules/.kept/gates) = 2`;
  const repo = gated(run, { setup, caches: ['node_modules/.kept', '.'] });
  expect([await statusOf(repo), setupsOf(repo)]).toEqual(['succeeded', 2]);
});

test('a repeated gate finds the same HEAD, and what a running service has cached', async () => {
  const repo = sumProject({
    files: { '.gitignore': 'node_modules\n' },
    workflow: {
      sandbox: 'off',
      setup: 'mkdir node_modules; git rev-parse HEAD > node_modules/version',
      services: [{ name: 'vite', start: 'mkdir -p node_modules/.vite; touch node_modules/.vite/dep', stop: 'true' }],
    },
    step: {
      max_iterations: 1,
      gate: {
        // A commit that is made a second later has another id.
        run: `test -e node_modules/.vite/dep; git rev-parse HEAD | cmp node_modules/version; ${QUICK_GATE.run}; sleep 1`,
        repeat: 2,
      },
    },
  });
  expect(await statusOf(repo)).toBe('succeeded');
});

test("TypeScript's record of the user's own build is not copied", async () => {
  const repo = gated('test -e node_modules/a.js; test ! -e node_modules/.cache/app.tsbuildinfo');
  repo.write({ 'node_modules/a.js': '', 'node_modules/.cache/app.tsbuildinfo': '' });
  expect(await statusOf(repo)).toBe('succeeded');
});

test("the setup's edit to a manifest lasts, with no new setup", async () => {
  const repo = gated('test $(grep -c replace go.mod) = 1', {
    setup: 'echo replace >> go.mod',
    files: { 'go.mod': '' },
  });
  expect([await statusOf(repo), setupsOf(repo)]).toEqual(['succeeded', 2]);
});

test('new attributes apply to files that have not changed', async () => {
  const turns = [`echo 'note text eol=crlf' > .gitattributes; ${FIX}`];
  expect(await statusOf(gated('test $(wc -c < note) = 3', { turns, files: { note: 'a\n' } }))).toBe('succeeded');
});

function addLibrary(repo, library) {
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'lib');
}

test('what the setup builds inside a submodule is there for every gate', async () => {
  const repo = gated('test -e lib/out.o', { setup: 'touch lib/out.o' });
  addLibrary(repo, project({ source: '' }));
  repo.commit();
  expect(await statusOf(repo)).toBe('succeeded');
});

test('the setup runs again for a submodule that has moved, and --apply says that it left that alone', async () => {
  const library = project({ source: 'old' });
  const turns = [`git -C lib checkout -q ${library.commit({ source: 'new' })}; ${FIX}`];
  const repo = gated('grep new work', { setup: 'cp lib/source work', turns });
  addLibrary(repo, library);
  repo.git('-C', 'lib', 'checkout', '-q', 'HEAD~1');
  repo.commit();
  const { result, stderr } = await repo.run(['--apply']);
  expect([result.status, stderr]).toEqual(['succeeded', expect.stringContaining('Submodule lib was not moved')]);
});
