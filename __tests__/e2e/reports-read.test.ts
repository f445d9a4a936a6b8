import { describe, expect, test } from '@jest/globals';
import { digest } from '../../src/judge/reports/digest.js';
import { testId } from '../../src/judge/reports/read.js';
import { failures, runGate } from '../reports/gate.js';
import { CASES } from '../reports/odd-runs.js';
import { SAMPLES } from '../reports/samples.js';
import { tempFolder, writeFiles } from '../support/project.js';

function runIn(files, command) {
  const directory = tempFolder();
  writeFiles(directory, files);
  return runGate(command, directory);
}

describe.each(CASES)('$title', ({ files, commands, counts, notable, told }) => {
  test.each(commands)('%s', async (command) => {
    const run = await runIn(files, command);
    const found = run.results.tests
      .filter(({ kind, outcome }) => kind || outcome === 'failed')
      .map((entry) => [entry.outcome, entry.kind, testId(entry)].filter(Boolean).join(' '));
    expect(found.toSorted()).toEqual(notable);
    expect(Object.values(run.results.counts)).toEqual(counts);
    for (const text of told) expect(digest(run)).toContain(text);
  });
});

test.each([
  ["pytest's fixtures", 'pytest -v -s', 'test_a.py > test_passes'],
  ["cargo's doctests", 'cargo test -- --nocapture --test-threads=1', 'src/lib.rs > prints'],
  ["unittest's class", 'python -m unittest -v', 'test_a.B > test_prints'],
  ["rspec's shared", 'rspec -fd', 'Array#first is nil'],
  ["mocha's hooks", 'mocha', 'Parser: > logs'],
])('names a passing test that prints, among %s', async (title, command, id) => {
  const { results } = await runIn(CASES.find((odd) => odd.title.startsWith(title)).files, command);
  expect(results.tests.filter(({ outcome }) => outcome === 'passed').map(testId)).toEqual([id]);
});

test("places a Go failure in its package's directory", async () => {
  const run = await runIn(SAMPLES.go({ off: 1, filler: 1 }), 'go test ./...');
  expect(failures(run).at(-1).place).toEqual({ file: 'a/math_test.go', line: 8 });
});

test('tells apart the packages that pnpm runs at once', async () => {
  const inPackage = (name, runner, script) =>
    Object.entries({
      ...SAMPLES[runner]({ off: 1, filler: 50 }),
      'package.json': { name, scripts: { test: script } },
    }).map(([path, text]) => [`packages/${name}/${path}`, text]);
  const run = await runIn(
    Object.fromEntries([
      ['pnpm-workspace.yaml', { packages: ['packages/*'] }],
      ...inPackage('a', 'jest', 'jest -i --verbose'),
      ...inPackage('b', 'mocha', 'mocha'),
      ...inPackage('c', 'node:test', 'node --test'),
      ...inPackage('d', 'vitest', 'vitest run --globals --reporter=verbose'),
    ]),
    'pnpm -r --no-bail test',
  );
  expect(run.results.counts).toEqual({ passed: 204, failed: 8, skipped: 4 });
  expect(run.results.tests).toHaveLength(216);
  const adds = failures(run).filter(({ name }) => name === 'math > add > adds two numbers');
  expect(adds.map(({ place }) => `${place.file}:${place.line}`).toSorted()).toEqual([
    'packages/a/test/a.test.js:6',
    'packages/b/test/a.test.js:6',
    'packages/c/test/a.test.js:6',
    'packages/d/test/a.test.mjs:6',
  ]);
});
