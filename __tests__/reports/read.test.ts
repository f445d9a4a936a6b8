import { describe, expect, test } from '@jest/globals';
import { testId } from '../../src/judge/reports/read.js';
import { captured, failures, fixtureText, printed } from './gate.js';
import { SETUPS } from './samples.js';

const TEST_SETUPS = SETUPS.filter(({ sample }) => sample !== 'tsc');
const LOG_SETUPS = SETUPS.filter(({ name }) => !name.includes('junit'));
/** These print only their failures, or with rspec their failures and what is pending. */
const QUIET = ['jest', 'vitest', 'mocha-dot', 'pytest', 'pytest-quiet', 'unittest', 'go', 'cargo-quiet', 'rspec'];

const script = (extension) => ['math > add > adds two numbers', `test/a.test.${extension}:6`];
/** For each sample: the name and place of the test that adds, the values in its message, and the file that is broken. */
const EXPECTED = {
  'node:test': [...script('js'), '4 !== 3', 'test/c.test.js'],
  jest: [...script('js'), 'Expected: 3\nReceived: 4', 'test/c.test.js'],
  vitest: [...script('mjs'), 'expected 4 to be 3', 'test/c.test.mjs'],
  mocha: [...script('js'), '4 !== 3', 'test/c.test.js'],
  pytest: ['TestMath > test_adds_two_numbers', 'tests/test_a.py:6', 'assert 4 == 3', 'tests/test_c.py'],
  unittest: ['tests.test_a.MathTest > test_adds_two_numbers', 'tests/test_a.py:6', '4 != 3', 'tests/test_c.py'],
  go: ['example.test/sample/a > TestAddsTwoNumbers', 'math_test.go:8', '= 4, want 3', 'c/broken_test.go'],
  cargo: ['tests::adds_two_numbers', 'src/lib.rs:10', 'left: 4\n right: 3', 'tests/broken.rs'],
  rspec: ['math add adds two numbers', 'spec/a_spec.rb:5', 'got: 4', 'spec/c_spec.rb'],
};

const realTests = ({ results }) => results.tests.filter(({ kind }) => !kind);
const ids = (tests) => tests.map(testId).toSorted();

describe.each(TEST_SETUPS)('$name', ({ name, sample }) => {
  const [testName, place, values, brokenFile] = EXPECTED[sample];
  // Cargo's sample has a doctest and an integration test too, and in Go's a subtest's parent fails with it.
  const [extra, failed] = [sample === 'cargo' ? 2 : 0, sample === 'go' ? 3 : 2];

  test('counts 300 tests and finds the failure among them', () => {
    const run = captured(name, 'large');
    const counts = name === 'go' ? { passed: 0, failed, skipped: 0 } : { passed: 301 + extra, failed, skipped: 1 };
    expect(run.results.counts).toEqual(counts);
    expect(failures(run)).toHaveLength(failed);
    const failure = failures(run).find((entry) => entry.name === testName);
    expect(`${failure.place.file}:${failure.place.line}`).toBe(place);
    expect(failure.message).toContain(values);
    expect(JSON.stringify(run.results)).not.toMatch(/\/checkout|\\u001b|node:internal/);
  });

  test('knows a test by one id in every run, passing or failing', () => {
    const [red, green] = [captured(name, 'red'), captured(name, 'green')];
    expect(ids(failures(captured(name, 'large')))).toEqual(ids(failures(red)));
    expect(failures(green)).toEqual([]);
    expect(green.results.counts.passed).toBe(name === 'go' ? 0 : red.results.counts.passed + failed);
    const named = realTests(green).filter(({ outcome }) => outcome === 'passed');
    expect(named).toHaveLength(QUIET.includes(name) ? 0 : green.results.counts.passed);
    if (!QUIET.includes(name)) expect(ids(realTests(green))).toEqual(ids(realTests(red)));
  });

  test('does not count a file that cannot load as a test', () => {
    const run = captured(name, 'broken');
    expect(run.results.counts.failed).toBe(0);
    expect(failures(run).map((entry) => [entry.kind, entry.place?.file ?? entry.file])).toEqual([
      ['suite', brokenFile],
    ]);
    // Node leaves the cause out of its report.
    expect(failures(run)[0].message).toContain(name === 'node24-junit' ? 'test failed' : 'missing');
  });
});

describe.each(LOG_SETUPS)('$name', ({ name }) => {
  const text = fixtureText(name, 'red');
  const prefixed = (prefix) => text.replace(/^/gm, prefix);

  test.each([
    ['a byte order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ["turbo's prefix", `web:test: cache miss, executing 1a2b\n${prefixed('web:test: ')}`],
    ["concurrently's prefix", prefixed('[0] ')],
    ["a task's name before each line", prefixed('[test:unit] ')],
    ["a linter's warnings before it", `✖ 2 problems (0 errors, 2 warnings)\n⚠ Old browser list\n\n${text}`],
    ["npm's lines around it", `\n> web@1.0.0 test\n> run\n\n${text}npm error code 1\nnpm error path /web\n`],
  ])('reads the same with %s', (_, variant) => {
    expect(printed(variant).results).toEqual(captured(name, 'red').results);
  });
});

test.each(['tsc', 'tsc-pretty'])('%s reports errors, which are no tests', (name) => {
  const { results } = captured(name, 'red');
  expect(results.counts).toEqual({ passed: 0, failed: 0, skipped: 0 });
  expect(results.tests.map(({ name: code, kind, place }) => [code, kind, place])).toEqual([
    ['TS2322', 'suite', { file: 'src/a.ts', line: 1 }],
    ['TS2322', 'suite', { file: 'src/a.ts', line: 2 }],
  ]);
  expect(results.tests[1].message).toMatch(/^Type '\{ id: string; \}\[\]'.*Types of property 'id'.*'number'\.$/s);
  expect(captured(name, 'green').results).toBeUndefined();
});

describe('two runs in one log', () => {
  const facts = (runs) => ({
    tests: runs.flatMap(({ tests }) => tests.map((entry) => `${entry.outcome} ${testId(entry)}`)).toSorted(),
    counts: ['passed', 'failed', 'skipped'].map((key) => runs.reduce((sum, run) => sum + run.counts[key], 0)),
  });
  const runs = LOG_SETUPS.map(({ name }) => ({ name, text: fixtureText(name, 'red'), ...captured(name, 'red') }));

  test.each(runs)('$name adds up with any that follows it', (first) => {
    // RSpec's tree has no marks, so it yields no passing names after other indented output.
    for (const second of runs.filter(({ name }) => name !== 'rspec-documentation')) {
      const together = printed(first.text + second.text).results;
      expect([second.name, facts([together])]).toEqual([second.name, facts([first.results, second.results])]);
    }
  });
});

test.each(['', 'built in 3s\n', 'PASS check.js\nok 1 - fine\nrunning 3 tests\n✔ done\n'])(
  'finds no results in %j',
  (text) => {
    expect(printed(text).results).toBeUndefined();
  },
);

test('counts more tests than it names', () => {
  const lines = Array.from({ length: 50_010 }, (_, index) => `--- PASS: Test${index} (0.00s)\n`);
  const { results } = printed(`${lines.join('')}--- FAIL: TestLast (0.00s)\nFAIL\tm\t0.1s\n`);
  expect(results.counts).toEqual({ passed: 50_010, failed: 1, skipped: 0 });
  expect(results.tests).toHaveLength(50_001);
  expect(results.tests.at(-1).name).toBe('m > TestLast');
});

test("a doctest's place is in its file, not in the snippet that rustdoc compiled", () => {
  const log = [
    '   Doc-tests tiny',
    'running 1 test',
    'test src/lib.rs - sum (line 40) ... FAILED',
    'failures:',
    '---- src/lib.rs - sum (line 40) stdout ----',
    "thread 'main' panicked at src/lib.rs:3:1:",
    'test result: FAILED. 0 passed; 1 failed; 0 ignored',
  ];
  expect(failures(printed(log.join('\n')))).toMatchObject([{ place: { file: 'src/lib.rs', line: 40 } }]);
});
