import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseScripts } from '../../src/judge/commands/package-scripts.js';
import { focusCommand } from '../../src/judge/focus/command.js';
import { tempFolder, writeFiles } from '../support/project.js';

const JEST = { runner: 'jest', file: 'src/a.test.js', name: 'a > b', outcome: 'failed' };
const PYTEST = { runner: 'pytest', file: 'tests/test_a.py', name: 'T > test_b[x > y]', outcome: 'failed' };
const RSPEC = { runner: 'rspec', place: { file: 'spec/a_spec.rb', line: 3 }, name: 'a b', outcome: 'failed' };
const GO = { runner: 'go', name: 'm/a > TestA/b.c', outcome: 'failed' };
const CARGO = { runner: 'cargo', file: 'tests/outer.rs', name: 'a::b', outcome: 'failed' };
const jestFiles = String.raw`'src/a\.test\.js$'`;
const jestNames = "--coverage=false '--testNamePattern=^(?:a (?:> )?b)$'";
const nodeId = "'tests/test_a.py::T::test_b[x > y]'";

function focus(gateCommand, tests, { files = {}, scope = 'test' } = {}) {
  const directory = tempFolder();
  writeFiles(directory, files);
  return focusCommand({ gateCommand, directory, tests, scope });
}

test.each([
  [
    'TZ="A B" npx jest --ci src -c "$CONFIG" --coverage',
    JEST,
    `TZ="A B" npx jest ${jestFiles} --ci -c "$CONFIG" ${jestNames}`,
  ],
  ['yarn jest --reporters one two -t old', JEST, `yarn jest ${jestFiles} --reporters one two ${jestNames}`],
  [
    'node --expose-gc node_modules/jest/bin/jest.js',
    JEST,
    `node --expose-gc node_modules/jest/bin/jest.js ${jestFiles} ${jestNames}`,
  ],
  ['tsc --noEmit && eslint . && tsc -b && jest && ./deploy', JEST, `tsc -b && jest ${jestFiles} ${jestNames}`],
  [
    'poetry run pytest -m "not slow" -vk a tests --cov=app -n auto',
    PYTEST,
    `poetry run pytest ${nodeId} -m "not slow" -vk a --cov=app -n auto --no-cov -n0`,
  ],
  [
    '# prepare\n. env/bin/activate\nruff check .\npython3 -W error -m pytest \\\n  --unknown value',
    PYTEST,
    `. env/bin/activate; python3 -W error -m pytest ${nodeId} --unknown value`,
  ],
  [
    'coverage run -m pytest 2>&1 | tee log && coverage report',
    PYTEST,
    `coverage run -m pytest ${nodeId} 2>&1 | tee log`,
  ],
  ['bundle exec rspec --tag fast spec', RSPEC, "bundle exec rspec spec/a_spec.rb --tag fast '--example=a b'"],
  [
    'go test -race -tags x $(go list ./...) -args -y',
    GO,
    String.raw`go test m/a -race -tags x -count=1 -v '-run=^TestA$/^b\.c$' -args -y`,
  ],
  [
    'cargo +nightly test --workspace --all-targets -- --test-threads 1',
    CARGO,
    'cargo +nightly test --workspace --test=outer -- --test-threads 1 --exact a::b',
  ],
])('narrows %j', (gate, failure, expected) => {
  expect(focus(gate, [failure])).toBe(expected);
});

test.each(['npm t', 'npm run --silent test', 'pnpm test', 'yarn run test', 'bun run test', 'node --run test'])(
  'sees through %s',
  (gate) => {
    const files = { 'package.json': '\uFEFF{ "scripts": { "test": "cross-env A=1 jest" } }' };
    expect(focus(gate, [JEST], { files })).toMatch(/^sh -c 'export PATH=.* cross-env A=1 jest .*--testNamePattern/);
  },
);

test('reruns whole files when there are too many tests to name', () => {
  const tests = Array.from({ length: 101 }, (_, index) => ({ ...PYTEST, name: `test_${index}` }));
  expect(focus('pytest', tests)).toBe('pytest tests/test_a.py');
});

test.each([
  ['make test', [JEST]],
  ['./test.sh', [JEST]],
  ['make pattern', [JEST]],
  ['make circle', [JEST]],
  ['bash choose.sh', [JEST]],
  ['sh again.sh', [JEST]],
  ['./other.py', [JEST]],
  ['pytest', [JEST]],
  ['jest', []],
  ['jest || true', [JEST]],
  ['./serve & jest', [JEST]],
  ['if true; then jest; fi', [JEST]],
  ['jest "unclosed', [JEST]],
  ['jest -c unit.json && jest -c browser.json', [JEST]],
  ['tsc && jest', [JEST, { ...JEST, runner: 'tsc', kind: 'suite' }]],
  ['npm run circle', [JEST]],
  ['npm run settings', [JEST]],
  ['npm run absent', [JEST]],
])('is in doubt about %j', (gate, tests) => {
  const scripts = { circle: 'npm run circle && npm run circle', settings: 'jest $npm_config_only' };
  const files = {
    'package.json': { scripts },
    Makefile: 'pattern:\n\tjest $(wildcard src/*)\ncircle: circle\n\tmake circle\n',
    'choose.sh': 'if [ -n "$CI" ]; then jest; fi\n',
    'again.sh': 'sh again.sh\n',
    'other.py': '#!/usr/bin/env python\njest\n',
  };
  expect(focus(gate, tests, { files })).toBeUndefined();
});

test('reads no script through a link that leaves the checkout', () => {
  const [directory, outside] = [tempFolder(), tempFolder()];
  for (const folder of [directory, outside]) writeFiles(folder, { 'own.sh': 'jest\n' });
  symlinkSync(join(outside, 'own.sh'), join(directory, 'linked.sh'));
  const narrow = (gateCommand) => focusCommand({ gateCommand, directory, tests: [JEST], scope: 'file' });
  expect([narrow('sh own.sh'), narrow('sh linked.sh')]).toEqual([expect.stringContaining('jest'), undefined]);
});

test.each(['', '{', 'null', '{ "scripts": { "test": 1 } }'])('finds no scripts in %j', (manifest) => {
  expect(parseScripts(manifest)).toEqual({});
});
