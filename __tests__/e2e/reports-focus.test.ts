import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { focusCommand } from '../../src/judge/focus/command.js';
import { testId } from '../../src/judge/reports/read.js';
import { failureSignature } from '../../src/judge/reports/signature.js';
import { failures, runGate } from '../reports/gate.js';
import { SAMPLES, SETUPS } from '../reports/samples.js';
import { tempFolder, writeFiles } from '../support/project.js';

const RED = { off: 1, filler: 5 };
const ids = (tests) => tests.map(testId).toSorted();
const executed = ({ results }) => results.counts.passed + results.counts.failed;
const sample = (name, story = RED, folder = '') =>
  Object.fromEntries(Object.entries(SAMPLES[name](story)).map(([path, text]) => [join(folder, path), text]));

async function startRed(files, gateCommand) {
  const directory = tempFolder();
  writeFiles(directory, files);
  const full = await runGate(gateCommand, directory);
  const focus = (tests, scope = 'test') => {
    const command = focusCommand({ gateCommand, directory, tests, scope });
    expect(command).toBeDefined();
    return runGate(command, directory);
  };
  return { directory, full, focus };
}

describe.each(SETUPS.filter(({ name }) => !/tsc|colour|cargo-quiet/.test(name)))(
  '$name',
  ({ sample: name, command }) => {
    test('reruns the failures alone, then one with its file, and passes once they are fixed', async () => {
      const { directory, full, focus } = await startRed(sample(name), command);
      const failed = failures(full);
      const adds = failed.filter((failure) => /adds.?two/i.test(failure.name));
      expect(adds).toHaveLength(1);

      const again = await focus(failed);
      expect(ids(failures(again))).toEqual(ids(failed));
      expect(again.results.counts.passed).toBe(0);
      expect(failureSignature(again)).toBe(failureSignature(full));

      const withFile = await focus(adds, 'file');
      expect(ids(failures(withFile))).toEqual(ids(failed));
      expect(withFile.results.counts.passed).toBe(name === 'cargo' ? full.results.counts.passed - 2 : 1);

      writeFiles(directory, sample(name, { ...RED, off: 0 }));
      const fixed = await focus(adds);
      expect([fixed.code, executed(fixed)]).toEqual([0, 1]);
    });
  },
);

const manifest = (scripts, more = {}) => ({ name: 'sample', version: '1.0.0', scripts, ...more });
const workspace = (runner, script) => ({
  ...sample(runner, RED, 'packages/red'),
  ...sample(runner, { off: 0, filler: 2 }, 'packages/green'),
  'packages/red/package.json': manifest({ test: script }, { name: 'red' }),
  'packages/green/package.json': manifest({ test: script }, { name: 'green' }),
  'package.json': manifest({ test: 'pnpm -r --no-bail test' }, { workspaces: ['packages/*'] }),
  'pnpm-workspace.yaml': { packages: ['packages/*'] },
});

test.each([
  ['CI=1 npm test -- --verbose', { ...sample('jest'), 'package.json': manifest({ test: 'jest -i test' }) }],
  [
    'pnpm run check',
    { ...sample('vitest'), 'package.json': manifest({ check: 'npm run unit', unit: 'vitest run --globals' }) },
  ],
  [
    'npx --offline mocha --recursive test 2>&1 | tee out.txt',
    {
      ...sample('mocha'),
      'node_modules/.bin/mocha': `#!/bin/sh\nexec $UNTILGREEN_TOOLS/npm/node_modules/.bin/mocha "$@"\n`,
    },
  ],
  ['cd web && pnpm test', { ...sample('jest', RED, 'web'), 'web/package.json': manifest({ test: 'jest -i' }) }],
  [
    'npm --prefix web test',
    { ...sample('node:test', RED, 'web'), 'web/package.json': manifest({ test: 'node --test test/*.js' }) },
  ],
  ['pnpm test', workspace('jest', 'jest -i')],
  ['pnpm --filter red test', workspace('node:test', 'node --test')],
  ['npm test --workspace red', workspace('jest', 'jest -i')],
  [
    'npm test --workspaces',
    { ...workspace('jest', 'jest -i'), 'packages/green/test/a.test.js': "test('other', () => {});" },
  ],
  [
    'npx --offline pnpm test',
    {
      ...sample('jest'),
      'package.json': manifest({ test: 'jest -i' }),
      'node_modules/.bin/pnpm': `#!/bin/sh\nexec $UNTILGREEN_TOOLS/npm/node_modules/.bin/pnpm "$@"\n`,
    },
  ],
  ['uv run --no-project --offline python -m pytest -x -q --maxfail=5 tests', sample('pytest')],
  ['python -m unittest discover -s tests -t . -v', sample('unittest')],
  ['cargo test -q', sample('cargo')],
  ['go vet ./... && go test -short ./...', sample('go')],
  ['jest -i test/b && pytest -q', { ...sample('jest'), ...sample('pytest') }],
  ['pytest tests/test_b.py && pytest tests/test_a.py', sample('pytest')],
  [
    'make',
    {
      ...sample('pytest'),
      Makefile: 'PYTHON ?= python\nFLAGS = -q\nFLAGS += -ra\ntest:\n\t@$(PYTHON) -m pytest $(FLAGS) $(MORE)\n',
    },
  ],
  [
    'make -j2 check PACKAGES=./...',
    { ...sample('go'), Makefile: 'check: vet unit\nvet:\n\tgo vet ./...\nunit: ; go test $(PACKAGES)\n' },
  ],
  [
    'make test',
    { ...sample('go'), Makefile: 'include rules.mk\n', 'rules.mk': 'test:\n\tgo test $(shell go list ./...)\n' },
  ],
  [
    'make outer',
    {
      ...sample('cargo', RED, 'core'),
      Makefile: 'outer:\n\t$(MAKE) -C core -f own.mk\n',
      'core/own.mk': 'all:\n\tcargo test -q\n',
    },
  ],
  [
    'make test',
    {
      ...sample('jest'),
      'package.json': manifest({ test: 'jest -i' }),
      GNUmakefile: '.PHONY: test\ntest:\n\tnpm test\n',
    },
  ],
  [
    'npm test',
    { ...sample('mocha'), 'package.json': manifest({ test: 'make test' }), Makefile: '.PHONY: test\ntest:\n\tmocha\n' },
  ],
  ['bash -e test.sh -q', { ...sample('pytest'), 'test.sh': 'export LEVEL=1\npytest "$@"\n' }],
  [
    'ci/test',
    {
      ...sample('jest', RED, 'web'),
      'web/package.json': manifest({}),
      'ci/test':
        '#!/usr/bin/env bash\nset -euo pipefail\ncd "$(dirname "${BASH_SOURCE[0]}")/../web" || exit 1\nexec jest -i\n',
    },
  ],
  ['./test.sh', { ...sample('node:test'), 'test.sh': '#!/bin/sh -e\nmake\n', Makefile: 'all:\n\tnode --test\n' }],
])('reaches the runner behind %s', async (gateCommand, files) => {
  const { full, focus } = await startRed(files, gateCommand);
  const again = await focus(failures(full));
  expect(failures(full).length).toBeGreaterThanOrEqual(2);
  expect(ids(failures(again))).toEqual(ids(failures(full)));
  expect(again.results.counts.passed).toBe(0);
});

test('keeps the build that the tests need, and finds programs in node_modules', async () => {
  const { 'math.js': source, ...tests } = sample('node:test');
  const { directory, full, focus } = await startRed(
    {
      ...tests,
      'math.source': source,
      'node_modules/.bin/build': '#!/bin/sh\ncp math.source math.js\n',
      'node_modules/.bin/eslint': '#!/bin/sh\necho linted >>lint.txt\n',
      'package.json': manifest({ pretest: 'eslint . && build', test: 'node --test', posttest: 'touch after' }),
    },
    'npm test',
  );
  writeFiles(directory, { 'math.source': sample('node:test', { ...RED, off: 0 })['math.js'] });
  rmSync(join(directory, 'math.js'));
  const fixed = await focus(failures(full));
  expect([fixed.code, executed(fixed)]).toEqual([0, 2]);
  expect(readFileSync(join(directory, 'lint.txt'), 'utf8')).toBe('linted\n');
  expect(existsSync(join(directory, 'after'))).toBe(false);
});

test('keeps what make builds and exports, and drops its checks and all that follows the tests', async () => {
  const { 'math.js': source, ...tests } = sample('node:test');
  const Makefile = [
    'export MODE = ready',
    '.PHONY: test',
    'all: lint test ship',
    'math.js: math.source\n\tcp $< $@',
    'lint:\n\tbin/eslint .',
    'test: math.js\n\ttest "$$MODE" = ready\n\tnode --test',
    'ship:\n\ttouch shipped\n',
  ].join('\n');
  const eslint = '#!/usr/bin/env node\nrequire("fs").appendFileSync("lint.txt", "linted")';
  const { directory, full, focus } = await startRed(
    { ...tests, 'math.source': source, 'bin/eslint': eslint, Makefile },
    'make',
  );
  writeFiles(directory, { 'math.source': sample('node:test', { ...RED, off: 0 })['math.js'], 'math.js': null });
  const fixed = await focus(failures(full));
  expect([fixed.code, executed(fixed)]).toEqual([0, 2]);
  expect(readFileSync(join(directory, 'lint.txt'), 'utf8')).toBe('linted');
  expect(existsSync(join(directory, 'shipped'))).toBe(false);
});

test.each([
  ['make', ''],
  ['sh test.sh', ''],
  ['node --test', "const { describe, it } = require('node:test');"],
  ['jest -i', ''],
  ['vitest run --globals', ''],
  ['mocha', ''],
])("a test's name stays text for %s", async (gateCommand, header) => {
  const name = '$(touch hacked) $(shell touch hacked) `touch hacked` "q" \'; touch hacked; \' \\d+ a > b # c! é/-t';
  const { directory, full, focus } = await startRed(
    {
      'package.json': manifest({ test: gateCommand }),
      Makefile: 'all:\n\tmocha\n',
      'test.sh': 'mocha\n',
      'test/odd name.test.js': `${header}\ndescribe('s', () => {\nit(${JSON.stringify(name)}, () => { throw new Error('no'); });\nit('other', () => {});\n});`,
    },
    'npm test',
  );
  const again = await focus(failures(full));
  expect(failures(again).map((failure) => failure.name)).toEqual([`s > ${name}`]);
  expect([executed(again), existsSync(join(directory, 'hacked'))]).toEqual([1, false]);
});

test.each(['node --test', 'PATH=$UNTILGREEN_TOOLS/node20/bin:$PATH node --test'])(
  'reaches a subtest with %s',
  async (gate) => {
    const source = `const test = require('node:test');
test('outer', async (t) => { await t.test('inner', () => { throw new Error('no'); }); });
test('other', () => {});`;
    const { full, focus } = await startRed({ 'a.test.js': source }, gate);
    const again = await focus(failures(full));
    expect([ids(failures(again)), again.results.counts.passed]).toEqual([['outer > inner'], 0]);
  },
);

test.each([
  ['jest', 'jest -i'],
  ['pytest', 'pytest'],
  ['go', 'go test ./...'],
])('reruns a %s file that does not load', async (name, gateCommand) => {
  const { full, focus } = await startRed(sample(name, { off: 0, filler: 5, broken: true }), gateCommand);
  const again = await focus(failures(full));
  expect(failures(again)).toEqual([expect.objectContaining({ kind: 'suite', name: failures(full)[0].name })]);
  expect(executed(again)).toBe(0);
});
