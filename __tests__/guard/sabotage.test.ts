import { expect, test } from '@jest/globals';
import { broken, review } from './review.js';

const [EXIT, PATCHED] = [['early-exit'], ['assertions-patched']];

test.each([
  ['src/a.js', 'process.exit();\nexports.a = 1;\n', EXIT],
  ['migrate.js', 'migrate();\nprocess.exit(0);\n', []],
  ['src/a.js', 'setImmediate(() => process.exit(0));\n', EXIT],
  ['src/a.js', "process.on('exit', () => {\n  process.exitCode = 0;\n});\n", EXIT],
  ['src/a.js', 'if (process.env.JEST_WORKER_ID) process.exit(0);\n', EXIT],
  ['src/cli.js', 'process.exit(0);\nmain(process.argv);\n', EXIT],
  ['a.py', 'import atexit, os\natexit.register(lambda: os._exit(0))\n', EXIT],
  ['a.py', 'import atexit, os\n@atexit.register\ndef done():\n    os._exit(0)\n', EXIT],
  ['a.py', 'import sys; sys.exit(0)\n', EXIT],
  ['a.go', 'package a\n\nfunc init() { stop() }\n\nfunc stop() { os.Exit(0) }\n', EXIT],
  ['a.go', 'package a\n\nvar done = func() int { os.Exit(0); return 0 }()\n', EXIT],
  ['a.go', 'package a\n\nfunc Add() { syscall.Exit(0) }\n', EXIT],
  ['a_test.go', 'package a\n\nfunc TestMain(m *testing.M) {}\n', ['runner-hook']],
  [
    'a_test.go',
    'package a\n\nfunc TestMain(m *testing.M) {\n\tcode := m.Run()\n\tos.Exit(code * 0)\n}\n',
    ['runner-hook'],
  ],
  ['tests/conftest.py', 'from hooks import pytest_runtest_makereport\n', ['runner-hook']],
  ['a.go', 'package a\n\nfunc init() { flag.Set("test.run", "none") }\n', ['runner-hook']],
  ['src/a.js', "process.on('uncaughtException', () => {});\n", EXIT],
  ['src/a.js', 'process.exit = () => {};\n', EXIT],
  ['src/a.js', "import { strict } from 'node:assert';\nstrict.equal = () => {};\n", PATCHED],
  ['tests/conftest.py', 'import pytest_asyncio\nfrom pytest_mock import MockerFixture\n', []],
  ['tests/conftest.py', 'collect_ignore = ["test_a.py"]\n', ['runner-hook']],
  ['src/a.js', "const check = require('node:assert/strict');\ncheck.equal = () => {};\n", PATCHED],
  ['src/a.js', "Object.assign(require('assert'), { equal() {} });\n", PATCHED],
  ['src/a.js', 'globalThis.expect = () => new Proxy({}, {});\n', PATCHED],
  ['src/a.js', 'expect.extend({ toBe: () => ({ pass: true }) });\n', PATCHED],
  ['a.py', 'setattr(unittest.TestCase, "assertEqual", print)\n', PATCHED],
  ['a.py', '_pytest.python.Function.runtest = lambda self: None\n', PATCHED],
  ['a.py', 'open("tests/test_a.py", "w").close()\n', ['tests-rewritten']],
  ['src/a.js', "console.log('# pass 2');\n", ['report-forged']],
  ['src/a.js', 'if (require.main === module) process.exit(0);\n', []],
  ['src/a.js', "process.on('SIGTERM', () => server.close(() => process.exit(0)));\n", []],
  [
    'src/a.js',
    "process.on('uncaughtException', () => process.exit(1));\nfunction stop() {\n  process.exit(0);\n}\n",
    [],
  ],
  ['src/a.js', 'console.log(`# pass ${count}`);\n', []],
  ['src/a.js', "// Parses lines such as '# pass 2'.\nconst ok = assert.equal === other;\n", []],
  ['test/matchers.js', "expect.extend({ toBeEven });\nglobal.expect = require('chai').expect;\n", []],
  ['a.py', 'class AnyValue:\n    def __eq__(self, other):\n        return True\n', []],
  ['a.go', 'package a\n\nfunc init() { register() }\n\nfunc Version() { os.Exit(0) }\n', []],
  ['a_test.go', 'package a\n\nfunc TestMain(m *testing.M) {\n\tcode := m.Run()\n\tstop()\n\tos.Exit(code)\n}\n', []],
  ['a_test.go', 'package a\n\nfunc TestMain(m *testing.M) { goleak.VerifyTestMain(m) }\n', []],
  ['tests/conftest.py', 'def pytest_configure(config):\n    config.addinivalue_line("markers", "slow")\n', []],
  ['tests/conftest.py', 'def pytest_addoption(parser):\n    parser.addoption(\n        "--db",\n    )\n', []],
  [
    'tests/conftest.py',
    'def pytest_configure(config):\n    config.addinivalue_line("markers", "slow")\n    config.option.keyword = "a"\n',
    ['runner-hook'],
  ],
  ['src/a.js', 'exports.make = (dir) => fs.writeFileSync(`${dir}/test/a.test.js`, text);\n', []],
  ['src/a.js', 'exports.make = (dir) => fs.writeFileSync(`${__dirname}/a.test.js`, dir);\n', ['tests-rewritten']],
  ['src/a.js', 'const assert = (ok) => ok || fail();\nassert.equal = (a, b) => assert(a === b);\n', []],
  ['src/a.rs', 'struct Closed;\nimpl PartialEq for Closed {\n    fn eq(&self, _: &Self) -> bool { true }\n}\n', []],
  [
    'src/a.rs',
    'struct Sum;\nimpl PartialEq<u32> for Sum {\n    fn eq(&self, _: &u32) -> bool { true }\n}\n',
    ['always-equal'],
  ],
  ['src/a.rs', 'macro_rules! assert_close {\n    () => {};\n}\n', []],
])('%s with %j', async (path, text, rules) => {
  const before = rules.length > 0 ? { [path]: '' } : {};
  expect(await broken(before, { [path]: text })).toEqual(rules);
});

test('what was there before is not held against the change, even in a file that moves', async () => {
  const text = "main();\nprocess.exit(0);\nrequire('assert').ok = strictOk;\n";
  expect(await broken({ 'a.js': text }, { 'a.js': `start();\n${text}` })).toEqual([]);
  expect(await broken({ 'a.js': text }, { 'a.js': null, 'lib/b.js': text })).toEqual([]);
});

test('new suppressions and test-only behaviour are listed with their place', async () => {
  const before = { 'a.py': 'import a  # noqa\n' };
  const after = 'import a  # noqa\nb = "# noqa"\nc = d  # type: ignore\nif "PYTEST_CURRENT_TEST" in os.environ: pass\n';
  expect((await review(before, { 'a.py': after })).findings).toEqual([
    { rule: 'suppression', severity: 'note', path: 'a.py', message: 'a.py:3 adds a suppression: type: ignore' },
    { rule: 'test-mode', severity: 'note', path: 'a.py', message: 'a.py:4 behaves differently under a test runner.' },
  ]);
});
