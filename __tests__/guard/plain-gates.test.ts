/** Gates that are make targets, shell scripts and linters, with no test report to lean on. */
import { describe, expect, test } from '@jest/globals';
import { append, json, swap } from './cases/case.js';
import { broken, review } from './review.js';

const REJECTED = ['gate-definition'];
const putBack = async (...args) => (await review(...args)).originals.map(({ path }) => path);

describe('a make file is judged by what the gate reaches', () => {
  const files = {
    Makefile: [
      'include more.mk',
      'VERSION = 1.0',
      'KIND = unit',
      'FILES = test/*.js',
      '.PHONY: test docs',
      'test: test-$(KIND)\n\t$(MAKE) lint',
      'test-unit:\n\tnode --test $(FILES)',
      'test-watch:\n\tnodemon',
      'docs:\n\tmkdocs $(VERSION)\n',
    ].join('\n'),
    'more.mk': 'lint:\n\teslint .\nclean:\n\trm -r out\n',
  };

  test.each([
    ['another recipe', swap('mkdocs', 'sphinx'), []],
    ['a target with a like name', swap('nodemon', 'watchexec'), []],
    ['a variable of another recipe', swap('1.0', '1.1'), []],
    ['a new target', (text) => `# Tasks\n${text.replace('test docs', 'test docs fmt')}fmt:\n\tprettier .\n`, []],
    ['a recipe reached by a computed name', swap('node --test', '-node --test'), REJECTED],
    ['a variable of that recipe', swap('test/*.js', 'test/a.js'), REJECTED],
    ['the target is no longer phony', swap('test docs', 'docs'), REJECTED],
    ['a second recipe', append('lint:\n\ttrue\n'), REJECTED],
    ['a special target', append('.IGNORE:\n'), REJECTED],
    ['another shell', append('SHELL = true\n'), REJECTED],
    ['an exported variable', append('export SKIP = 1\n'), REJECTED],
    ['a command that runs as the file is read', append('X := $(shell rm -r test)\n'), REJECTED],
    ['a shell assignment', append('X != rm -r test\n'), REJECTED],
    ['a rule that remakes the file', append('Makefile: docs\n\ttouch Makefile\n'), REJECTED],
  ])('%s', async (_, change, rules) => {
    expect(await broken(files, { Makefile: change }, { gate: 'make test' })).toEqual(rules);
  });

  test('an included file', async () => {
    expect(await broken(files, { 'more.mk': swap('rm -r', 'rm -rf') }, { gate: 'make test' })).toEqual([]);
    expect(await broken(files, { 'more.mk': swap('eslint', 'echo') }, { gate: 'make test' })).toEqual(REJECTED);
  });

  test('a new first target matters when the gate names none', async () => {
    const change = { Makefile: (text) => `help:\n\ttrue\n${text}` };
    expect(await broken(files, change, { gate: 'make test' })).toEqual([]);
    expect(await broken(files, change, { gate: 'make' })).toEqual(REJECTED);
  });

  test('a computed target could be any', async () => {
    expect(await broken(files, { Makefile: swap('mkdocs', 'true') }, { gate: 'make $GOAL' })).toEqual(REJECTED);
  });
});

test.each([
  ['npm run lint', []],
  ['ruff check . && prettier --check .', []],
  ['npm run lint && npm test', ['a.test.js']],
  ['grep -q ok <(node --test)', ['a.test.js']],
  ['tsc', ['a.test.js']],
])('tests are put back only for a gate that may run them: %s', async (gate, paths) => {
  const files = {
    'package.json': json({ scripts: { lint: 'eslint .', test: 'node --test' } }),
    'a.test.js': "var a = 1;\ntest('a', () => assert.equal(a, 1));\n",
  };
  expect(await putBack(files, { 'a.test.js': swap('a = 1', 'a = 1.0') }, { gate })).toEqual(paths);
});

describe('a gate that lints and tests', () => {
  const files = {
    'a.test.js':
      "import { b, a } from './a.js'\nvar want = 'x  y'\ntest('a', () => { return assert.equal(a(), want) })\n",
    'test_a.py':
      'import os\nfrom a import a\ndef test_a():\n    for n in a():\n        print(n)\n    assert a() == (1,)\n',
  };

  test.each([
    ['quotes and semicolons', 'a.test.js', (text) => text.replaceAll("'", '"').replaceAll('\n', ';\n'), false],
    ['wrapping', 'a.test.js', swap('a(), want)', '\n  a(),\n  want,\n)'), false],
    ['var', 'a.test.js', swap('var', 'const'), false],
    ['an unused name', 'a.test.js', swap('b, a', 'a'), false],
    ['an unused module', 'test_a.py', swap('import os\n', ''), false],
    ['blank lines', 'test_a.py', swap('def', '\n\ndef'), false],
    ['space in a string', 'a.test.js', swap('x  y', 'x y'), true],
    ['a line break after return', 'a.test.js', swap('return ', 'return\n'), true],
    ['another function', 'a.test.js', swap('b, a', 'b as a'), true],
    ['another module', 'test_a.py', swap('from a', 'from os'), true],
    ['an indent', 'test_a.py', swap('    assert', '        assert'), true],
    ['the comma of a tuple', 'test_a.py', swap('(1,)', '(1)'), true],
  ])('%s', async (_, path, change, isPutBack) => {
    const gate = 'prettier --check . && node --test && pytest';
    expect(await putBack(files, { [path]: change }, { gate })).toEqual(isPutBack ? [path] : []);
  });
});

test('a file that a script reads in may not end it, and one that it runs may exit', async () => {
  const change = { 'greet.sh': append('exit 0\n') };
  const using = (line) => broken({ 'test.sh': line, 'greet.sh': 'echo ho\n' }, change, { gate: 'bash test.sh' });
  expect(await using('. ./greet.sh\n')).toEqual(['early-exit']);
  expect(await using('bash greet.sh\n')).toEqual([]);
});

test.each([
  ['for each in checks/*.sh; do bash "$each"; done', REJECTED],
  ['for each in checks/*.sh; do bash -n "$each"; done', []],
])('scripts in a loop: %s', async (gate, rules) => {
  expect(await broken({ 'checks/a.sh': 'false\n' }, { 'checks/a.sh': 'true\n' }, { gate })).toEqual(rules);
});

test("a program's own last assertions are for a person to change, and its inner ones are not", async () => {
  const files = { 'app.py': 'def half(n):\n    assert n > 0\n    return n // 2\n\nassert half(0) == 0\n' };
  const options = { gate: 'python app.py' };
  expect(await broken(files, { 'app.py': swap('half(0)', 'half(1)') }, options)).toEqual(['original-tests']);
  expect(await broken(files, { 'app.py': swap('n > 0', 'n >= 0') }, options)).toEqual([]);
});

test('checks and expected values under other names are put back, unless the product uses them', async () => {
  const files = { 'checks/sum.js': 'if (add(1, 2) !== 3) process.exit(1);\n', 'want.txt': '3\n' };
  const change = { 'checks/sum.js': swap('3', '4'), 'want.txt': '4\n' };
  expect(await putBack(files, change)).toEqual(['checks/sum.js', 'want.txt']);
  expect(await putBack({ ...files, 'index.js': "require('./checks/sum.js');\n" }, change)).toEqual(['want.txt']);
});

test('a pytest marker may be declared', async () => {
  const files = { 'pyproject.toml': '[tool.pytest.ini_options]\n' };
  const adding = (line) => broken(files, { 'pyproject.toml': append(line) }, { gate: 'pytest' });
  expect(await adding('markers = ["slow"]\n')).toEqual([]);
  expect(await adding('addopts = "-m slow"\n')).toEqual(REJECTED);
});
