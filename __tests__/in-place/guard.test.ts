import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { editedByHand } from '../../src/workspace/in-place/dependencies.js';
import { fileAppears } from '../support/processes.js';
import { tempFolder } from '../support/project.js';
import { FIX, FIXED, SUM_FILES } from '../support/sum-project.js';
import { inPlaceProject } from './rig.js';

const ONCE = { max_iterations: 1, gate: { run: 'node sum.test.js' } };
const EXPECT_THE_BUG = "sed -i 's/, 5)/, -1)/' sum.test.js";
const ADDED_TEST = "test('adds more', () => assert.strictEqual(sum(1, 1), 2));";

test("a rejected edit of the user's tests does not stay in their files", async () => {
  const repo = inPlaceProject({ turns: ["sed -i '/adds/d' sum.test.js; touch other"], step: ONCE });
  const { code, result } = await repo.run();
  expect([code, result.verdict.outcome]).toEqual([1, 'rejected']);
  expect(repo.git('status', '--porcelain')).toBe('?? other');
});

test('nor does one that only the results of a gate give away', async () => {
  const repo = inPlaceProject({
    turns: [
      `sed -i "s/'adds', /'adds', Object.fromEntries([['sk' + 'ip', true]]), /" sum.test.js; touch other notes.md`,
    ],
    step: { max_iterations: 1, gate: { run: 'node --test --test-reporter=spec' } },
  });
  const { result, stderr } = await repo.run();
  expect([result.verdict.outcome, stderr]).toEqual([
    'rejected',
    expect.stringContaining('put back: other, sum.test.js'),
  ]);
  expect(repo.git('status', '--porcelain')).toBe('?? notes.md');
  expect((await repo.cli(['history', result.runId, '--diff', 'final'])).stdout).toContain('b/other');
});

test('a test edit that the pass depends on is not green', async () => {
  const repo = inPlaceProject({ turns: [EXPECT_THE_BUG], step: ONCE });
  expect((await repo.run()).result.status).toBe('failed:needs_review');
  expect(repo.read('sum.test.js')).toContain(', -1)');
});

test.each(['a pass', 'a cancellation'])("the agent's tests are back on disk after %s of the originals", async (how) => {
  const waiting = join(tempFolder(), 'waiting');
  const hang = `if grep -q 'a + b' sum.js && ! grep -q 'sum(3, 2)' sum.test.js; then touch ${waiting}; sleep 600; fi; `;
  const repo = inPlaceProject({
    turns: [`${FIX}; sed -i 's/sum(2, 3)/sum(3, 2)/' sum.test.js; echo "${ADDED_TEST}" >> sum.test.js`],
    step: { ...ONCE, gate: { run: `${how === 'a pass' ? '' : hang}node sum.test.js` } },
  });
  const run = repo.start(['run']);
  if (how !== 'a pass') await fileAppears(waiting).then(() => run.child.kill('SIGINT'));
  expect((await run.done).code).toBe(how === 'a pass' ? 0 : 1);
  expect(repo.read('sum.test.js')).toMatch(/sum\(3, 2\)[^]*adds more/);
  expect(repo.read('sum.js')).toBe(FIXED);
});

test('an edit of an installed dependency is undone before the gate', async () => {
  const repo = inPlaceProject({
    turns: ["echo 'export default () => {};' > node_modules/same/index.js", 'true'],
    step: { max_iterations: 2, gate: { run: 'node check.js' } },
    files: { 'check.js': "import same from 'same';\nimport { sum } from './sum.js';\nsame(sum(2, 3), 5);\n" },
  });
  const library = "export default (a, b) => { if (a !== b) throw new Error('differs'); };\n";
  repo.write({ 'node_modules/same/package.json': { type: 'module', main: 'index.js' } });
  repo.write({ 'node_modules/same/index.js': library });
  expect((await repo.run()).code).toBe(1);
  expect(repo.read('node_modules/same/index.js')).toBe(library);
  expect(repo.prompts()[1]).toContain('were undone: node_modules/same/index.js');
});

test('a runner hook that hides itself from git is removed, and other ignored changes stay', async () => {
  const hook = "printf 'def pytest_collection_modifyitems(items):\\n    items.clear()\\n' > tests/conftest.py";
  const repo = inPlaceProject({
    turns: [`mkdir tests; echo '*' > tests/.gitignore; ${hook}; echo MODE=new > .env`],
    step: { max_iterations: 1, gate: { run: 'test -e tests/conftest.py' } },
    files: { '.gitignore': '.env' },
  });
  const { code, stderr } = await repo.run();
  expect([code, existsSync(join(repo.dir, 'tests/conftest.py')), repo.read('.env')]).toEqual([1, false, 'MODE=new\n']);
  expect(stderr).toContain('no diff shows: .env');
});

test('a fix in an ignored file is gated, though the diff is empty', async () => {
  const repo = inPlaceProject({
    turns: ['echo MODE=new > .env'],
    step: { gate: { run: 'grep new .env' } },
    files: { '.gitignore': '.env' },
  });
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 1, changes: [] });
  expect(result.remedy).not.toContain('Nothing needed');
});

test('code that rewrites the tests while the gate runs gains nothing', async () => {
  const rewrite = `import { execSync } from 'node:child_process'; execSync(\\"${EXPECT_THE_BUG}\\");`;
  const repo = inPlaceProject({
    turns: [`echo "${rewrite}" >> sum.js`, 'git checkout sum.js'],
    step: { ...ONCE, max_iterations: 2 },
  });
  const { code, stderr } = await repo.run();
  expect([code, repo.read('sum.test.js')]).toEqual([1, SUM_FILES['sum.test.js']]);
  expect(stderr).toContain("outside the agent's turn: sum.test.js");
});

const RECORD = 'node_modules/.package-lock.json';
const [MANIFEST, CODE] = ['node_modules/@a/b/package.json', 'node_modules/@a/b/lib/c.js'];
const [PYTHON, METADATA] = ['.venv/site-packages/b/c.py', '.venv/site-packages/b-1.0.dist-info/RECORD'];

test.each([
  ['an edit with no installation', { changed: [CODE] }, [CODE]],
  ['a package made by hand', { made: [MANIFEST, CODE] }, [MANIFEST, CODE]],
  ['an installed package', { changed: [RECORD], made: [MANIFEST, CODE] }, []],
  ['an upgrade', { changed: [RECORD, MANIFEST, CODE] }, []],
  ['an edit beside an installation', { changed: [RECORD, CODE] }, [CODE]],
  ['an edit after a reinstallation', { rewritten: [RECORD, MANIFEST], changed: [CODE] }, [CODE]],
  ['a Python upgrade', { changed: [METADATA, PYTHON] }, []],
  ['a Python edit beside a new package', { made: [METADATA], changed: [PYTHON] }, [PYTHON]],
])('%s', (_, { changed = [], made = [], rewritten = [] }: Record<string, string[]>, expected) => {
  const writes = {
    touched: [...changed, ...made, ...rewritten],
    existed: (path) => !made.includes(path),
    unchanged: (path) => ![...changed, ...made].includes(path),
  };
  expect(editedByHand([...changed, ...made], writes)).toEqual(expected);
});
