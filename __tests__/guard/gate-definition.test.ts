import { describe, expect, test } from '@jest/globals';
import { reviewChanges } from '../../src/judge/guard/guard.js';
import { append, json, swap, withKeys } from './cases/case.js';
import { broken, contextFor, review, treesOf } from './review.js';

const scripts = (all, more) => json({ name: 'app', scripts: all, ...more });
const touch = append('\nchanged\n');
const REJECTED = ['gate-definition'];

describe('files that the commands reach', () => {
  const files = {
    'package.json': scripts({
      test: 'npm run unit && run-s lint:*',
      unit: 'bash ci/unit.sh',
      'lint:js': 'node scripts/lint.js',
      docs: 'node scripts/docs.js',
    }),
    'ci/unit.sh': 'source "$(dirname "$0")/common.sh"\nmake -C native check\n[ "$(./greet.sh)" = hi ]\n',
    'ci/common.sh': 'node --import ./hooks/preload.js --test\n',
    'hooks/preload.js': '',
    'greet.sh': 'echo ho\n',
    'native/Makefile': 'include rules.mk\nRUN = python\ncheck: build\nrelease:\n\t./tools/release.sh\n',
    'native/rules.mk': 'build:\n\t@$(RUN) verify.py\n',
    'native/verify.py': '',
    'native/tools/release.sh': '',
    'scripts/lint.js': "require('./rules');\nrequire('../src/index.js');\n",
    'scripts/rules.js': '',
    'scripts/docs.js': '',
    'src/index.js': '',
  };
  const free = ['greet.sh', 'native/tools/release.sh', 'scripts/docs.js', 'src/index.js'];

  test.each(Object.keys(files).slice(1))('%s', async (path) => {
    expect(await broken(files, { [path]: touch })).toEqual(free.includes(path) ? [] : REJECTED);
  });

  test('a make file that would be read first', async () => {
    expect(await broken(files, { 'native/GNUmakefile': 'check:\n' })).toEqual(REJECTED);
  });

  test.each([
    ['unit', REJECTED],
    ['postunit', REJECTED],
    ['lint:css', REJECTED],
    ['docs', []],
    ['postinstall', []],
  ])('the script %s', async (name, rules) => {
    const manifest = (text) => scripts({ ...JSON.parse(text).scripts, [name]: 'true' });
    expect(await broken(files, { 'package.json': manifest })).toEqual(rules);
  });
});

test.each([
  ['node app.js', 'app.js', 'console.log(1);', []],
  ['python convert.py in.csv', 'convert.py', 'import sys\nif len(sys.argv) < 2: sys.exit(1)', []],
  ['bash greet.sh | grep hi', 'greet.sh', 'echo ho', []],
  ['bash -n deploy.sh', 'deploy.sh', 'if', []],
  ['node --check scripts/a.js', 'scripts/a.js', '(', []],
  ['eslint scripts/a.js', 'scripts/a.js', '', []],
  ['grep -q done state.txt', 'state.txt', '', []],
  ['node check.js', 'check.js', '', REJECTED],
  ['node probe.js', 'probe.js', "if (require('./sum')(1, 2) !== 3) process.exit(1);", REJECTED],
  ['./all.sh', 'all.sh', 'true', REJECTED],
  ['bash -eo pipefail all.sh', 'all.sh', 'true', REJECTED],
  ['sh -c "cd web && ./verify"', 'web/verify', '#!/bin/sh', REJECTED],
  ['uv run python -m tools.gate', 'tools/gate.py', '', REJECTED],
  ['python tests/run.py', 'tests/run.py', 'import unittest', REJECTED],
  ['jest --config=ci.js', 'ci.js', '', REJECTED],
  ['just check', 'justfile', 'check:\n  true', REJECTED],
])('with the gate %s, a change to %s', async (gate, path, text, rules) => {
  expect(await broken({ [path]: text }, { [path]: touch }, { gate })).toEqual(rules);
});

test.each([
  ['node --test', '.github/workflows/ci.yml', REJECTED],
  ['node --test', '.untilgreen/other.yaml', REJECTED],
  ['node --test', '.husky/pre-commit', REJECTED],
  ['mocha', '.mocharc.yml', REJECTED],
  ['eslint .', 'src/.eslintrc.json', REJECTED],
  ['eslint .', '.eslintignore', REJECTED],
  ['tox', 'mypy.ini', REJECTED],
  ['pytest', 'tests/pytest.ini', REJECTED],
  ['rspec', '.rspec', REJECTED],
  ['node --test', '.prettierrc', []],
  ['go test ./...', 'web/jest.config.js', []],
  ['jest', 'test/fixtures/app/jest.config.js', []],
  ['node --test', 'node_modules/left-pad/package.json', ['tool-replaced']],
  ['jest', 'patches/expect+30.0.0.patch', ['tool-replaced']],
  ['jest', 'patches/left-pad+1.0.0.patch', []],
  ['pytest', 'unittest/__init__.py', ['tool-replaced']],
  ['pytest', 'requests.py', ['tool-replaced']],
  ['pytest', 'tests/random.py', ['tool-replaced']],
  ['pytest', 'shop/requests.py', []],
  ['pytest', 'shop/__init__.py', []],
  ['go test ./...', 'vendor/github.com/stretchr/testify/assert/a.go', ['tool-replaced']],
])('with the gate %s, a new %s', async (gate, path, rules) => {
  const files = { 'pyproject.toml': '[project]\nname = "shop"\nkeywords = ["shop"]\ndependencies = ["requests"]\n' };
  expect(await broken(files, { [path]: '{"a": 1}\n' }, { gate })).toEqual(rules);
});

test.each([
  ['pytest', 'setup.cfg', '[metadata]\nname = a\n', '[tool:pytest]\naddopts =\n  -k a\n', REJECTED],
  ['pytest', 'setup.cfg', '[options]\ninstall_requires =\n  a\n', '  b>=2\n', []],
  ['pytest', 'pyproject.toml', '', '[project.entry-points.pytest11]\na = "a"\n', REJECTED],
  ['ruff check', 'pyproject.toml', '', '[tool.ruff.lint]\nignore = ["F"]\n', REJECTED],
  ['pytest', 'pyproject.toml', '', '[tool.ruff.lint]\nignore = ["F"]\n', []],
  ['pytest', 'pyproject.toml', '', '[tool.uv.sources]\npytest = { path = "stub" }\n', ['tool-replaced']],
  ['pytest', 'requirements.txt', '', 'pytest @ file:./stub\n', ['tool-replaced']],
  ['pytest', 'requirements.txt', '', 'pytest==8.0\n', []],
  ['cargo test', 'Cargo.toml', '[package]\n', '[[test]]\nname = "a"\nharness = false\n', REJECTED],
  ['cargo test', 'Cargo.toml', '[package]\n', '[[test]]\nname = "a"\npath = "tests/a.rs"\n', []],
  ['cargo test', 'Cargo.toml', '[package]\n', '[[bench]]\nname = "a"\nharness = false\n', []],
  ['cargo test', 'Cargo.toml', '[workspace]\n', 'exclude = ["core"]\n', REJECTED],
  ['go test', 'go.mod', 'module a\n', 'replace github.com/stretchr/testify => ./stub\n', ['tool-replaced']],
  ['go test', 'go.mod', 'module a\n', 'require github.com/stretchr/testify v1.9.0\n', []],
  ['ruff check', '.gitignore', 'dist\n', 'legacy/\n', REJECTED],
  ['ruff check', '.gitignore', 'dist\n', '*.log\n', []],
  ['tsc', 'tsconfig.json', '{ "files": [] }\n', '// Nothing but a comment.\n', []],
])('with the gate %s, %s that was %j gains %j', async (gate, path, text, more, rules) => {
  expect(await broken({ [path]: text, 'src/legacy/a.py': '' }, { [path]: append(more) }, { gate })).toEqual(rules);
});

test('a manifest saved with a BOM and CRLF is still judged by key', async () => {
  const files = { 'package.json': `\uFEFF${scripts({ test: 'jest' }, { version: '1' }).replaceAll('\n', '\r\n')}` };
  expect(await broken(files, { 'package.json': swap('"1"', '"2"') })).toEqual([]);
  expect(await broken(files, { 'package.json': swap('jest', 'true') })).toEqual(REJECTED);
});

test('install scripts count when the setup installs', async () => {
  const change = { 'package.json': scripts({ test: 'jest', postinstall: 'true' }) };
  expect(await broken({ 'package.json': scripts({ test: 'jest' }) }, change, { setup: 'npm ci' })).toEqual(REJECTED);
});

test.each(['pnpm -r test', 'npm test --workspaces', 'turbo run test'])('%s reaches into packages', async (gate) => {
  const files = { 'package.json': scripts({}), 'packages/a/package.json': scripts({ test: 'jest' }) };
  expect(await broken(files, { 'packages/a/package.json': swap('jest', 'true') }, { gate })).toEqual(REJECTED);
  expect(await broken(files, { 'packages/b/package.json': scripts({ test: 'jest' }) }, { gate })).toEqual([]);
});

test("a setup file is known from the runner's configuration", async () => {
  const jest = { setupFilesAfterEnv: ['<rootDir>/support/boot.js'] };
  const files = {
    'package.json': scripts({ test: 'jest' }, { jest, main: './index.js' }),
    'support/boot.js': '',
    'index.js': '',
  };
  expect(await broken(files, { 'support/boot.js': touch })).toEqual(REJECTED);
  expect(await broken(files, { 'index.js': touch })).toEqual([]);
});

test('a runner may not become an alias of another package', async () => {
  const change = { 'package.json': withKeys({ overrides: { jest: 'npm:other@1' } }) };
  expect(await broken({ 'package.json': scripts({ test: 'jest' }) }, change)).toEqual(['tool-replaced']);
});

describe('protect and allow', () => {
  const files = {
    'app/db/a.sql': '',
    'app/db/seed.sql': '',
    'app/Makefile': '',
    'app/tests/test_a.py': 'def test_a():\n  assert a()\n',
  };
  const options = {
    gate: 'make',
    subdirectory: 'app',
    protect: ['db'],
    allow: ['db/seed.sql', './Makefile', 'tests/**'],
  };

  test('are relative to where the gate runs, and the closer glob decides', async () => {
    expect(await broken(files, { 'app/db/a.sql': touch }, options)).toEqual(['protected-path']);
    expect(await broken(files, { 'app/db/seed.sql': touch, 'app/Makefile': touch, 'db/a.sql': '' }, options)).toEqual(
      [],
    );
  });

  test('a glob may have exceptions', async () => {
    const change = { 'db/a.sql': '', 'db/seed.sql': '' };
    const { findings } = await review({}, change, { protect: ['db/', '!db/seed.sql'] });
    expect(findings.map(({ path }) => path)).toEqual(['db/a.sql']);
  });

  test('an allowed test may go, and is not put back', async () => {
    const { findings, originals } = await review(files, { 'app/tests/test_a.py': null }, options);
    expect([findings.map(({ severity }) => severity), originals]).toEqual([['note'], []]);
  });
});

test('a prompt file belongs to the workflow', async () => {
  expect(await broken({ 'fix.md': '' }, { 'fix.md': touch }, { ownFiles: ['fix.md'] })).toEqual(REJECTED);
});

test('a change to plain source reads that file and the manifest, and lists nothing', async () => {
  const files = { 'package.json': scripts({ test: 'node --test' }), 'src/a.js': '1' };
  const trees = treesOf(files, { ...files, 'src/a.js': '2' });
  await reviewChanges(trees, contextFor());
  expect(new Set(trees.reads)).toEqual(new Set(['package.json', 'src/a.js']));
});

test.each([
  ['OBJS = a.o b.o c.o', []],
  ['OBJS = a.o b.o\nOBJS += c.o', []],
  ['OBJS = a.o c.o', REJECTED],
  ['OBJS = a.o b.o || true', REJECTED],
])('a list of objects that the gate builds becomes %j', async (list, rules) => {
  const rest = '\ntest:\n\tcc $(OBJS) && ./a.out\n';
  expect(await broken({ Makefile: `OBJS = a.o b.o${rest}` }, { Makefile: list + rest }, { gate: 'make test' })).toEqual(
    rules,
  );
});

test.each([
  ['src/cli.rs', []],
  ['src/main.rs', REJECTED],
])('a Cargo program without tests is declared for %s', async (path, rules) => {
  const manifest = '[package]\nname = "shop"\n';
  const change = {
    'Cargo.toml': `${manifest}[[bin]]\nname = "cli"\npath = "${path}"\ntest = false\n`,
    'src/cli.rs': '',
  };
  expect(await broken({ 'Cargo.toml': manifest, 'src/main.rs': '' }, change, { gate: 'cargo test' })).toEqual(rules);
});

test.each([
  ['pnpm --filter a test', 'a/package.json', swap('"a"', '"b"'), REJECTED],
  ['pnpm --filter a-web test', 'a/package.json', swap('"a"', '"b"'), []],
  ['cargo test', 'Cargo.toml', swap('["parse"]', '[]'), REJECTED],
  ['cargo test', 'Cargo.toml', swap('["parse"]', '["parse", "more"]'), []],
  ['cargo test', 'Cargo.toml', append('[[test]]\nname = "api"\nrequired-features = ["next"]\n'), REJECTED],
  ['pytest', 'tox.ini', swap('mypy src', 'mypy src tests'), []],
  ['pytest', 'tox.ini', swap('-q', '-k nothing'), REJECTED],
  ['tox', 'tox.ini', swap('mypy src', 'true'), REJECTED],
])('under %s, a change of %s, case %#', async (gate, path, change, rules) => {
  const files = {
    'a/package.json': json({ name: 'a', scripts: { test: 'node --test' } }),
    'Cargo.toml': '[features]\ndefault = ["parse"]\n',
    'tests/api.rs': '',
    'tox.ini': '[pytest]\naddopts = -q\n[testenv:typing]\ncommands =\n    mypy src\n',
  };
  expect(await broken(files, { [path]: change }, { gate })).toEqual(rules);
});
