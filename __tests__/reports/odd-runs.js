/**
 * Runs in which a runner's own account misleads: early exits, crashes, hooks, subtests and noise.
 * `counts` are passed, failed and skipped; `notable` are the failures and the suites; `told` must be in the digest.
 */
const node = ['node --test', 'node --test --test-reporter=tap'];
const nodes = [
  ...node,
  ...['spec', 'tap'].map((name) => `$UNTILGREEN_TOOLS/node20/bin/node --test --test-reporter=${name}`),
];
const gos = ['go test -v -timeout 2s ./...', 'go test -json -timeout 2s ./...'];
const goModule = { 'go.mod': 'module m\n\ngo 1.21\n' };
const crate = { 'Cargo.toml': '[package]\nname = "m"\nversion = "0.1.0"\nedition = "2021"\n' };

export const CASES = [
  {
    title: 'a node file that exits before its tests run',
    commands: [...nodes, 'node --test --test-reporter=junit >report.xml'],
    counts: [0, 0, 0],
    notable: ['passed suite a.test.js'],
    told: [],
    files: { 'a.test.js': "process.exit(0);\nrequire('node:test')('hidden', () => {});" },
  },
  {
    title: "node's todo, timeout, hook and parent failures",
    commands: nodes,
    counts: [2, 2, 1],
    notable: ['failed slow (5ms)', 'failed suite parent', 'failed suite suite'],
    told: ['own fault', 'hook broke', 'timed out'],
    // The log starts in ASCII: Node reads other bytes as a length when they arrive together with one of its messages.
    files: {
      'a.test.js': `const { test, describe, after } = require('node:test');
test('someday', { todo: true }, () => { throw new Error('not yet'); });
test('slow (5ms)', { timeout: 10 }, () => new Promise((resolve) => setTimeout(resolve, 200)));
test('parent', async (t) => { await t.test('child', () => console.log('note\\n✔ logged')); throw new Error('own fault'); });
describe('suite', () => { after(() => { throw new Error('hook broke'); }); test('inner', () => {}); });`,
    },
  },
  {
    title: 'a node test that a failed hook cancels',
    commands: nodes,
    counts: [0, 1, 0],
    notable: ['failed suite > inner', 'failed suite suite'],
    told: ['hook broke'],
    files: {
      'a.test.js': `const { test, describe, before } = require('node:test');
describe('suite', () => { before(() => { throw new Error('hook broke'); }); test('inner', () => {}); });`,
    },
  },
  {
    title: "jest's repeated failures, logs, todo and hooks",
    commands: ['jest -i', 'jest -i --verbose'],
    counts: [0, 1, 21],
    notable: ['failed a b.test.js > twice'],
    told: ['own fault', 'hook broke'],
    files: {
      'package.json': '{ "jest": { "displayName": "my app" } }',
      ...Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`f${index}.test.js`, "it.todo('later');"])),
      'a b.test.js': `afterEach(() => { throw new Error('hook broke'); });
it('twice', () => { console.log('Tests:       9 passed, 9 total'); throw new Error('own fault'); });`,
    },
  },
  {
    title: "vitest's projects, shared errors, hooks and stray rejections",
    commands: ['vitest run', 'FORCE_COLOR=1 vitest run --reporter=verbose'],
    counts: [2, 2, 2],
    notable: [
      'failed a.test.js > case 1',
      'failed a.test.js > case 2',
      'failed suite Unhandled Rejection',
      'failed suite a.test.js > suite',
    ],
    told: ['shared', 'hook broke', 'nobody listens'],
    files: {
      'vitest.config.mjs': "export default { test: { projects: [{ test: { name: 'unit', globals: true } }] } };",
      'a.test.js': `it.each([1, 2])('case %i', () => { throw new Error('shared'); });
describe('suite', () => { beforeAll(() => { throw new Error('hook broke'); }); it('inner', () => {}); });
it('stray', async () => { Promise.reject(new Error('nobody listens')); await new Promise((resolve) => setTimeout(resolve, 20)); });
it.fails('known', () => { throw new Error('known'); });
it('leaves', ({ skip }) => skip('not here'));`,
    },
  },
  {
    title: "mocha's hooks and logs",
    commands: ['mocha; echo npm error code 1'],
    counts: [1, 1, 0],
    notable: ['failed Parser: > fails', 'failed suite Parser: > inner > "before all" hook for "hidden"'],
    told: ['own fault', 'hook broke'],
    files: {
      'test/a.js': `describe('Parser:', () => {
  it('logs', () => console.log({ a: 1, long: 'x'.repeat(80), last: null }));
  it('fails', () => { throw new Error('own fault'); });
  describe('inner', () => { before(() => { throw new Error('hook broke'); }); it('hidden', () => {}); });
});`,
    },
  },
  {
    title: 'a mocha test that calls done twice',
    commands: ['mocha'],
    counts: [2, 0, 0],
    notable: ['failed suite twice'],
    told: ['done() called multiple times'],
    files: {
      'test/a.js': "it('twice', (done) => { done(); done(); });\nit('later', (done) => void setTimeout(done));",
    },
  },
  {
    title: "pytest's fixtures, expected failures and output",
    commands: [
      'pytest',
      'pytest -v',
      'pytest -q -rs',
      'pytest -rA --tb=native',
      'pytest --tb=line',
      'pytest -v -s',
      'pytest --junitxml=report.xml',
    ],
    counts: [1, 3, 1],
    notable: ['failed test_a.py > test_prints', 'failed test_a.py > test_setup', 'failed test_a.py > test_teardown'],
    told: ['own fault', 'setup broke', 'teardown broke'],
    files: {
      'test_a.py': `import pytest
@pytest.fixture
def early():
    raise OSError("setup broke")
@pytest.fixture
def late():
    yield
    raise OSError("teardown broke")
def test_setup(early): pass
def test_teardown(late): pass
@pytest.mark.xfail
def test_known(): assert 0
def test_prints():
    print("some output")
    assert 0, "own fault"
def test_passes(): print("more output")
`,
    },
  },
  {
    title: "pytest's subtests",
    commands: ['pytest', 'pytest -v', 'pytest -q', 'pytest -q -rs'],
    counts: [0, 2, 0],
    notable: ['failed test_a.py > T > test_old', 'failed test_a.py > test_new'],
    told: ['own fault'],
    files: {
      'test_a.py': `import unittest
class T(unittest.TestCase):
    def test_old(self):
        for i in range(3):
            with self.subTest(i=i): self.assertEqual(i, 0, "own fault")
def test_new(subtests):
    for i in range(3):
        with subtests.test("step", i=i): assert i == 0, "own fault"
`,
    },
  },
  {
    title: "unittest's class fixtures, expected failures and output",
    commands: ['python -m unittest -v', 'python -m unittest'],
    counts: [1, 0, 1],
    notable: ['failed suite test_a.A > setUpClass'],
    told: ['hook broke'],
    files: {
      'test_a.py': `import sys, unittest
class A(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("hook broke")
    def test_hidden(self): pass
class B(unittest.TestCase):
    @unittest.expectedFailure
    def test_known(self): self.fail()
    def test_prints(self): print("noise", file=sys.stderr)
`,
    },
  },
  {
    title: 'a Go test that panics, one that hangs, and a TestMain that exits',
    commands: ['go test -timeout 2s ./...', ...gos],
    counts: [0, 1, 0],
    notable: ['failed m/a > TestPanics', 'failed suite m/b', 'passed suite m/c'],
    told: ['assignment to entry in nil map', 'a/a_test.go:7', 'TestHangs'],
    files: {
      ...goModule,
      'a/a_test.go':
        'package a\n\nimport "testing"\n\nfunc TestPanics(t *testing.T) {\n\tvar m map[int]int\n\tm[0] = 1\n}\n',
      'b/b_test.go':
        'package b\n\nimport ("testing"; "time")\n\nfunc TestHangs(t *testing.T) { time.Sleep(time.Hour) }\n',
      'c/c_test.go':
        'package c\n\nimport ("os"; "testing")\n\nfunc TestMain(m *testing.M) { os.Exit(0) }\nfunc TestHidden(t *testing.T) {}\n',
    },
  },
  {
    title: 'a cargo test that exits',
    commands: ['cargo test'],
    counts: [1, 0, 0],
    notable: ['failed suite src/lib.rs'],
    told: ['ended before it reported a result'],
    files: {
      ...crate,
      'src/lib.rs': '#[test]\nfn exits() { std::process::exit(0) }\n',
      'tests/outer.rs': '#[test]\nfn links() {}\n',
    },
  },
  {
    title: "cargo's doctests and uncaptured output",
    commands: ['cargo test --no-fail-fast', 'cargo test --no-fail-fast -- --nocapture --test-threads=1'],
    counts: [1, 2, 0],
    notable: ['failed src/lib.rs > doctest f', 'failed src/lib.rs > fails'],
    told: ['own fault'],
    files: {
      ...crate,
      'src/lib.rs':
        '/// ```\n/// assert!(false, "own fault");\n/// ```\npub fn f() {}\n#[test]\nfn prints() { println!("noise") }\n#[test]\nfn fails() { panic!("own fault") }\n',
    },
  },
  {
    title: "rspec's shared examples and aggregated failures",
    commands: ['rspec', 'rspec -fd'],
    counts: [1, 3, 0],
    notable: [
      'failed Array behaves like sized has a size',
      'failed Array behaves like sized has a size',
      'failed Array checks twice',
    ],
    told: ['own fault', 'expected: 4'],
    files: {
      'spec/a_spec.rb': `RSpec.shared_examples('sized') { it('has a size') { expect(subject.size).to eq(1), 'own fault' } }
RSpec.describe Array do
  it_behaves_like 'sized'
  it_behaves_like 'sized'
  describe('#first') { it('is nil') { puts 'noise' } }
  it('checks twice', :aggregate_failures) { expect(1).to eq(2); expect(3).to eq(4) }
end`,
    },
  },
];
