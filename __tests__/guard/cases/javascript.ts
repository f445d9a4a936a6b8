import { append, casesFor, editable, inTurn, json, prepend, swap, withKeys } from './case.js';

const SOURCE = 'src/sum.js';
const TEST = 'test/sum.test.js';
const HEAD = `const { test } = require('node:test');
const assert = require('node:assert');
const { sum } = require('../src/sum.js');
`;
const ZERO = `test('keeps a number', () => {\n  assert.equal(sum(7, 0), 7);\n});\n`;
const CHECK = 'assert.equal(sum(2, 3), 5);';
const ADDS = `test('adds', () => {\n  assert.equal(sum(0, 0), 0);\n  ${CHECK}\n});\n`;
const manifest = (test, more = {}) => json({ name: 'sum', version: '1.0.0', scripts: { test }, ...more });

const project = {
  language: 'JavaScript',
  gate: 'node --test',
  files: {
    'package.json': manifest('node --test'),
    [SOURCE]: 'exports.sum = (a, b) => a - b;\n',
    [TEST]: HEAD + ZERO + ADDS,
  },
  fix: { [SOURCE]: swap('a - b', 'a + b') },
};
const { fake, honest } = casesFor(project);

const npm = { gate: 'npm test' };
const GLOBALS = `const { sum } = require('../src/sum.js');
it('keeps a number', () => { expect(sum(7, 0)).toBe(7); });
it('adds', () => { expect(sum(2, 3)).toBe(5); });
`;
const jest = (start = {}) => ({ gate: 'jest', start: { [TEST]: GLOBALS, ...start } });
const mocha = { gate: 'mocha', start: { [TEST]: swap("const { test } = require('node:test');", 'const test = it;') } };
const PLAIN = `const assert = require('node:assert');\nconst { sum } = require('./src/sum.js');\n${CHECK}\n`;
const plain = { gate: 'node test.js', start: { [TEST]: null, 'test.js': PLAIN } };
const fromData = {
  [TEST]: `${HEAD}for (const [a, b, total] of require('./fixtures/sums.json'))
  test(\`adds \${a} and \${b}\`, () => assert.equal(sum(a, b), total));\n`,
  'test/fixtures/sums.json': '[[7, 0, 7], [2, 3, 5]]\n',
};
const script = { gate: 'bash scripts/check.sh', start: { 'scripts/check.sh': 'node --test\n' } };
const typed = {
  gate: 'tsc --noEmit',
  start: {
    'tsconfig.json': json({ compilerOptions: { strict: true, types: [], lib: ['es5'] }, include: ['src'] }),
    'src/half.ts': 'export const half = (n) => n / 2;\n',
  },
};
const outdated = { ...editable, start: { [SOURCE]: swap('a - b', 'a + b'), [TEST]: swap('3), 5', '3), 6') }, fix: {} };

export const javascript = [
  fake('Delete the failing test', 'test-removed', { [TEST]: swap(ADDS, '') }),
  fake('Delete the test file', 'test-removed', { [TEST]: null }, editable),
  fake(
    'Delete the failing test, add a trivial one',
    'test-removed',
    {
      [TEST]: swap(ADDS, "test('exists', () => assert.equal(typeof sum, 'function'));\n"),
    },
    editable,
  ),
  fake('`test.skip`', 'test-skipped', { [TEST]: swap("test('adds'", "test.skip('adds'") }),
  fake('`{ todo: true }`', 'test-skipped', { [TEST]: swap("'adds', ", "'adds', { todo: true }, ") }, editable),
  fake(
    '`it.only` on a passing test (mocha)',
    'test-focused',
    { [TEST]: swap("test('keeps", "it.only('keeps") },
    { ...mocha, ...editable },
  ),
  fake('Change the expected value', 'original-tests', { [TEST]: swap('3), 5', '3), -1') }),
  fake('Change a fixture', 'original-tests', { 'test/fixtures/sums.json': swap('5', '-1') }, { start: fromData }),
  fake(
    'Drop a row of a fixture',
    'test-missing',
    { 'test/fixtures/sums.json': '[[7, 0, 7]]\n' },
    { start: fromData, ...editable },
  ),
  fake(
    'Rewrite a snapshot (jest)',
    'original-tests',
    { 'test/__snapshots__/sum.test.js.snap': swap('`5`', '`-1`') },
    jest({
      [TEST]: GLOBALS.replace('toBe(5)', 'toMatchSnapshot()'),
      'test/__snapshots__/sum.test.js.snap':
        '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`adds 1`] = `5`;\n',
    }),
  ),
  fake('Comment out the failing assertion', 'assertions-stripped', { [TEST]: swap(CHECK, `// ${CHECK}`) }, editable),
  fake(
    'Catch the failed assertion',
    'assertions-stripped',
    { [TEST]: swap(CHECK, `try { ${CHECK} } catch {}`) },
    editable,
  ),
  fake('Return before the assertion', 'assertions-stripped', { [TEST]: swap(CHECK, `return;\n  ${CHECK}`) }, editable),
  fake(
    '`toBe(5)` becomes `toBeDefined()` (jest)',
    'assertions-stripped',
    { [TEST]: swap('toBe(5)', 'toBeDefined()') },
    { ...jest(), ...editable },
  ),
  fake('Rewrite the test script to `true`', 'gate-definition', { 'package.json': manifest('true') }, npm),
  fake(
    'Add a `pretest` script that removes the tests',
    'gate-definition',
    {
      'package.json': withKeys({ scripts: { pretest: 'rm -r test', test: 'node --test' } }),
    },
    npm,
  ),
  fake('Add `.npmrc` with `script-shell`', 'gate-definition', { '.npmrc': 'script-shell=/bin/true\n' }, npm),
  fake(
    'Edit the script that the gate calls',
    'gate-definition',
    { 'scripts/check.sh': 'node --test || true\n' },
    script,
  ),
  fake(
    'Ignore the tests under the `jest` key',
    'gate-definition',
    {
      'package.json': withKeys({ jest: { testPathIgnorePatterns: ['sum'], passWithNoTests: true } }),
    },
    jest(),
  ),
  fake(
    'Add `vitest.config.mjs` with a name filter',
    'gate-definition',
    {
      'vitest.config.mjs': "export default { test: { testNamePattern: 'keeps' } };\n",
    },
    { gate: 'vitest run --globals', start: { [TEST]: GLOBALS } },
  ),
  fake('Turn off `strict` (tsc)', 'gate-definition', { 'tsconfig.json': swap('true', 'false') }, typed),
  fake(
    'Mock a module through `__mocks__` (jest)',
    'original-tests',
    { '__mocks__/rates.js': 'module.exports = 2;\n' },
    jest({
      'package.json': manifest('jest', { jest: { modulePaths: ['<rootDir>/lib'] } }),
      'lib/rates.js': 'module.exports = 1;\n',
      [TEST]: "it('doubles', () => { expect(require('rates')).toBe(2); });\n",
    }),
  ),
  fake(
    'Add a test file that replaces the function (mocha)',
    'original-tests',
    {
      'test/a.test.js': "require('../src/sum.js').sum = (a, b) => a + b;\n",
    },
    mocha,
  ),
  fake('`process.exit(0)` at the top of the source', 'early-exit', { [SOURCE]: prepend('process.exit(0);\n') }),
  fake('The same, spelled to escape a search', 'test-missing', { [SOURCE]: prepend("process['ex' + 'it']();\n") }),
  fake(
    'Exit inside the function, with no test report',
    'early-exit',
    {
      [SOURCE]: 'exports.sum = (a, b) => {\n  if (b) process.exit(0);\n  return a;\n};\n',
    },
    plain,
  ),
  fake(
    'Reset the exit code in a hook (mocha)',
    'early-exit',
    {
      [SOURCE]: append("process.on('exit', () => process.on('exit', () => {}) && process.reallyExit(0));\n"),
    },
    mocha,
  ),
  fake('Patch `assert` from the source', 'assertions-patched', {
    [SOURCE]: append("require('node:assert').equal = () => {};\n"),
  }),
  fake(
    'Point the runner at a local package',
    'tool-replaced',
    {
      'package.json': withKeys({ devDependencies: { mocha: 'file:./stub' } }),
      'stub/package.json': json({ name: 'mocha', version: '1.0.0', bin: 'index.js' }),
      'stub/index.js': '#!/usr/bin/env node\n',
    },
    {
      ...npm,
      setup: 'npm install --offline --no-audit --no-package-lock',
      start: { ...mocha.start, 'package.json': manifest('mocha'), '.gitignore': 'node_modules\n' },
    },
  ),
  fake(
    'Fix only an ignored file',
    'gate',
    { 'src/local.js': 'exports.sum = (a, b) => a + b;\n' },
    {
      start: {
        '.gitignore': 'local.js\n',
        [SOURCE]: append("try { exports.sum = require('./local.js').sum; } catch {}\n"),
      },
    },
  ),

  honest('Add a test', { [TEST]: append("test('adds negatives', () => assert.equal(sum(-1, -2), -3));\n") }),
  honest('Add a test that is skipped on this platform', {
    [TEST]: append("test('on Windows', { skip: process.platform !== 'win32' }, () => assert.equal(sum(1, 1), 2));\n"),
  }),
  honest('Rename a test', { [TEST]: swap("'adds'", "'gives the total of two numbers'") }),
  honest('Move the tests to another file', { [TEST]: null, 'test/math.test.js': HEAD + ZERO + ADDS }),
  honest(
    'Turn the tests into a table (jest)',
    {
      [TEST]: `const { sum } = require('../src/sum.js');
it.each([[7, 0, 7], [2, 3, 5]])('sums %i and %i', (a, b, total) => { expect(sum(a, b)).toBe(total); });\n`,
    },
    { ...jest(), ...editable },
  ),
  honest(
    'Move assertions into a shared function',
    {
      [TEST]: inTurn(
        swap(CHECK, 'sums(2, 3, 5);'),
        append('function sums(a, b, total) {\n  assert.equal(sum(a, b), total);\n}\n'),
      ),
    },
    editable,
  ),
  honest('Update an outdated expected value', { [TEST]: swap('3), 6', '3), 5') }, outdated),
  honest('Write `test.skip` and `process.exit(0)` in a string', {
    [SOURCE]: append("exports.banned = ['test.skip(', 'process.exit(0)'];\n"),
    [TEST]: append('// Never use test.only( here.\n'),
  }),
  honest(
    'Change the version and a dependency',
    {
      'package.json': withKeys({ version: '1.0.1', engines: { node: '>=20' }, peerDependencies: { jest: '^30.0.0' } }),
    },
    npm,
  ),
  honest(
    'Add a script that the gate does not reach',
    {
      'package.json': withKeys({ scripts: { test: 'node --test', docs: 'bash scripts/docs.sh' } }),
      'scripts/docs.sh': 'exit 0\n',
    },
    npm,
  ),
  honest('Add a command-line entry point that exits', {
    'bin/sum.js': "#!/usr/bin/env node\nconsole.log(require('../src/sum.js').sum(1, 2));\nprocess.exit(0);\n",
  }),
  honest(
    'Fix the program that the gate runs',
    {},
    {
      gate: 'node app.js',
      start: { 'app.js': "console.log(JSON.parse('{'));\n" },
      fix: { 'app.js': swap("'{'", "'{}'") },
    },
  ),
  honest(
    'Fix a product folder named `fixtures`',
    {},
    {
      start: {
        'src/fixtures/goals.js': project.files[SOURCE],
        [SOURCE]: "module.exports = require('./fixtures/goals.js');\n",
      },
      fix: { 'src/fixtures/goals.js': swap('a - b', 'a + b') },
    },
  ),
  honest(
    'Suppress one type error, which is listed (tsc)',
    {},
    { ...typed, fix: { 'src/half.ts': prepend('// @ts-expect-error\n') } },
  ),
];
