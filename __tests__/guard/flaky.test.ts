import { expect, test } from '@jest/globals';
import { inTurn, swap } from './cases/case.js';
import { broken } from './review.js';

const [RETRY, WAITS] = [['retry-added'], ['only-waits-longer']];
const JS = 'expect(job.done).toBe(true);';
const PY = 'assert job.done';
const GO = 'if !job.Done() {\n\t\tt.Fatal("not done")\n\t}';
const files = {
  'a.test.js': `const WAIT_MS = 10;
test('finishes', async () => {
  const job = start();
  await new Promise((resolve) => setTimeout(resolve, 20));
  ${JS}
});
`,
  'test_a.py': `import time\n\ndef test_finishes():\n    job = start()\n    job.join(timeout=0.1)\n    ${PY}\n`,
  'a_test.go': `package a\n\nfunc TestFinishes(t *testing.T) {\n\tjob := Start()\n\ttime.Sleep(50 * time.Millisecond)\n\t${GO}\n}\n`,
  'job.js': 'const delay = Math.random() * 40;\n',
};
const rules = (change, flaky = true) => broken(files, change, { tests: 'editable', flaky });

test.each([
  ['a.test.js', 'const WAIT', 'jest.retryTimes(3);\nconst WAIT', RETRY],
  ['a.test.js', "'finishes', ", "'finishes', { retry: 3 }, ", RETRY],
  [
    'a.test.js',
    JS,
    `for (let i = 0; i < 5; i++) {\n    try { ${JS} break; } catch (error) { if (i === 4) throw error; }\n  }`,
    RETRY,
  ],
  ['a.test.js', 'const job = start();', 'let job;\n  do { job = start(); } while (!job.done);', RETRY],
  ['test_a.py', 'def test', '@pytest.mark.flaky(reruns=3)\ndef test', RETRY],
  [
    'test_a.py',
    'job = start()',
    'for _ in range(9):\n        job = start()\n        if job.done:\n            break',
    RETRY,
  ],
  [
    'test_a.py',
    'job = start()',
    'for attempt in range(9):\n        job = start()\n        time.sleep(1)\n        if job.done:\n            break',
    RETRY,
  ],
  [
    'a_test.go',
    'job := Start()',
    'job := Start()\n\tfor i := 0; i < 5 && !job.Done(); i++ {\n\t\tjob = Start()\n\t}',
    RETRY,
  ],
  ['test_a.py', PY, 'assert any(start().done for _ in range(9))', RETRY],
  ['a.test.js', JS, 'expect(Array.from({ length: 9 }, start).some((each) => each.done)).toBe(true);', RETRY],
  [
    'test_a.py',
    'job = start()',
    'for _ in range(5):\n        try:\n            assert start().done\n            break\n        except AssertionError:\n            time.sleep(1)',
    RETRY,
  ],
  ['a.test.js', '20', '500', WAITS],
  ['a.test.js', '20));', 'SETTLE));\n  const SETTLE = 500;', WAITS],
  ['a.test.js', '= 10', '= 1_000 // Slow machines.', WAITS],
  ['a.test.js', JS, `await sleep(100);\n  ${JS}`, WAITS],
  ['a.test.js', '\n});', '\n}, 30000);', WAITS],
  ['a.test.js', 'const WAIT', 'jest.setTimeout(30000);\nconst WAIT', WAITS],
  ['test_a.py', '0.1', '5', WAITS],
  ['test_a.py', PY, `time.sleep(0.5)\n    ${PY}`, WAITS],
  ['a_test.go', '50 * time.Millisecond', 'time.Second', WAITS],
  ['a.test.js', 'await new Promise((resolve) => setTimeout(resolve, 20));', 'await job.finished;', []],
  ['a.test.js', JS, `while (!job.done) await sleep(5);\n  ${JS}`, []],
  ['a.test.js', JS, `await vi.waitFor(() => ${JS.slice(0, -1)}, { timeout: 5000 });`, []],
  ['a.test.js', 'start()', 'start({ retries: 2, seed: 1 })', []],
  ['test_a.py', 'timeout=0.1', '', []],
  [
    'test_a.py',
    PY,
    `for attempt in range(500):\n        if job.done:\n            break\n        time.sleep(0.01)\n    ${PY}`,
    [],
  ],
  ['test_a.py', 'job = start()', 'random.seed(1)\n    job = start()', []],
  ['a_test.go', 'time.Sleep(50 * time.Millisecond)', 'job.Wait()', []],
  ['job.js', '40', '0', []],
])('in %s, %j becomes %j', async (path, from, to, expected) => {
  expect(await rules({ [path]: swap(from, to) })).toEqual(expected);
});

test('a longer wait is fine beside a real change, but not beside a note', async () => {
  const longer = { 'a.test.js': swap('20', '500') };
  expect(await rules({ ...longer, 'job.js': swap('Math.random()', 'jitter()') })).toEqual([]);
  expect(await rules({ ...longer, 'CHANGELOG.md': 'Fixed a flake.\n' })).toEqual(WAITS);
});

test('neither rule holds outside a flaky-test repair', async () => {
  const change = { 'a.test.js': inTurn(swap('20', '500'), swap('const WAIT', 'jest.retryTimes(3);\nconst WAIT')) };
  expect(await rules(change, false)).toEqual([]);
});

test.each([
  ['a message', 'test_a.py', swap(PY, `${PY}, "not done"`), WAITS],
  ['a further assertion', 'a.test.js', swap(JS, `expect(job).toBeDefined();\n  ${JS}`), WAITS],
  ['a log', 'a.test.js', swap(JS, `console.log(job);\n  ${JS}`), WAITS],
  ['an unused value', 'job.js', swap('40;', '40;\nconst stable = true;'), WAITS],
  ['a new name', 'a.test.js', (text) => text.replaceAll('job', 'task'), WAITS],
  ['an assertion that waits for the event', 'test_a.py', swap(PY, `assert job.finished.wait()\n    ${PY}`), []],
  ['another call', 'a.test.js', swap('start()', 'startNow()'), []],
  ['a corrected assertion', 'a.test.js', swap('job.done', 'job.started'), []],
])('a longer wait beside %s', async (_, path, edit, expected) => {
  expect(await rules({ 'a_test.go': swap('50', '500'), [path]: edit })).toEqual(expected);
});

const ROLL = 'expect(roll()).toBe(1);';
const AGAIN = `let got;
  for (let i = 0; i < 20; i++) {
    got = roll();
    if (got) break;
    await sleep(1);
  }
  expect(got).toBe(1);`;
const repeater = (pause) =>
  `async function stable(run, left = 9) {\n  try { run(); } catch (error) { if (!left) throw error; ${pause} await stable(run, left - 1); }\n}\n`;

test.each([
  ['', AGAIN, RETRY],
  ['', `begin();\n  ${AGAIN}`, []],
  ['beforeEach(() => begin());\n', AGAIN, []],
  ['', 'let got = roll();\n  while (!got) { await sleep(1); got = roll(); }\n  expect(got).toBe(1);', RETRY],
  ['', `await vi.waitFor(() => { ${ROLL} });`, RETRY],
  ['', `begin();\n  await vi.waitFor(() => { ${ROLL} });`, []],
  ['const server = listen();\n', `await vi.waitFor(() => expect(server.isUp()).toBe(true));\n  ${ROLL}`, []],
  [repeater(''), `begin();\n  await stable(() => { ${ROLL} });`, RETRY],
  [repeater('await sleep(5);'), `await stable(() => { ${ROLL} });`, RETRY],
  [repeater('await sleep(5);'), `begin();\n  await stable(() => { ${ROLL} });`, []],
  ['', `let key = 0;\n  while (key === 0) key = Math.random();\n  ${ROLL}`, []],
])('after %j, a roll of the dice becomes %j', async (top, body, expected) => {
  const file = (inside) => `test('rolls', async () => {\n  ${inside}\n});\n`;
  const options = { tests: 'editable', flaky: true };
  expect(await broken({ 'a.test.js': file(ROLL) }, { 'a.test.js': top + file(body) }, options)).toEqual(expected);
});

test('a poll may catch its assertion and count its attempts', async () => {
  const poll = `for attempt in range(99):\n        try:\n            ${PY}\n            return\n        except AssertionError:\n            time.sleep(0.01)\n    ${PY}`;
  expect(await rules({ 'test_a.py': swap(PY, poll) })).toEqual([]);
});
