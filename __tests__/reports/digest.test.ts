import { describe, expect, test } from '@jest/globals';
import { digest } from '../../src/judge/reports/digest.js';
import { captured, failures, fixtureText, printed } from './gate.js';
import { SETUPS } from './samples.js';

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));
const noise = (count) => times(count, (index) => `compiled module ${index}\n`).join('');
const word = (index) => String(index).replace(/\d/g, (digit) => 'abcdefghij'[digit]);

function failing(messages) {
  const tests = messages.map((message, index) => ({
    name: `case ${index}`,
    file: 'a.test.js',
    place: { file: 'a.test.js', line: index + 1 },
    outcome: 'failed',
    runner: 'jest',
    message,
  }));
  return {
    ...printed(''),
    results: { runners: ['jest'], tests, counts: { passed: 5, failed: tests.length, skipped: 0 } },
  };
}

test.each(SETUPS)("$name: holds each failure's name, message and place, and no passing test", ({ name }) => {
  const run = captured(name, 'large');
  const text = digest(run);
  const explained = failures(run).filter(({ message }) => message);
  expect(explained).toHaveLength(2);
  for (const failure of explained) {
    expect(text).toContain(failure.name);
    for (const line of failure.message.split('\n')) expect(text).toContain(line);
    if (failure.place) expect(text).toContain(`${failure.place.file}:${failure.place.line}`);
  }
  expect(text).not.toMatch(/filler|case.?\d/i);
  expect(text.length).toBeLessThan(1000);
});

test('reads as a list', () => {
  expect(digest(captured('jest', 'red'))).toBe(`
FAILED math > add > adds two numbers (test/a.test.js:6)
  expect(received).toBe(expected) // Object.is equality
  Expected: 3
  Received: 4

FAILED costs $5 (it's [a|b].*) (test/a.test.js:13)
  ${/TypeError: bad.*\d/.exec(fixtureText('jest', 'red'))[0]}
  at math.js:3
  at test/a.test.js:13`);
});

describe('many failures', () => {
  const accountedFor = (text) =>
    text.match(/FAILED case/g).length + Number(/\[(\d+) of \d+ failures were left out\]$/.exec(text)[1]);

  test('are grouped, so that a rare one at the end is not lost', () => {
    const text = digest(
      failing([...times(500, (index) => `expected ${index} to be ${index + 1}`), 'TypeError: the odd one']),
    );
    expect(text).toContain('499 more failed in a similar way');
    expect(text).toContain('FAILED case 500 (a.test.js:501)\n  TypeError: the odd one');
    expect(accountedFor(text)).toBe(501);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8192);
  });

  test('with nothing in common are cut, and counted', () => {
    const text = digest(failing(times(700, (index) => `no ${word(index)} in the list`)));
    expect(accountedFor(text)).toBe(700);
    expect(Buffer.byteLength(text)).toBeGreaterThan(7000);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8192);
  });

  test('are all named while shorter messages make room', () => {
    const text = digest(
      failing(times(25, (index) => times(40, () => `${word(index)} differs from the snapshot`).join('\n'))),
    );
    expect(text.match(/^FAILED case/gm)).toHaveLength(25);
    expect(text).toContain('more lines');
  });
});

test.each([1, 2, 5, 12, 40])('keeps to %i lines, and names the first failure', (maxLines) => {
  const text = digest({ ...failing(times(100, (index) => `no ${word(index)}\nmore`)), maxLines });
  expect(text.split('\n').length).toBeLessThanOrEqual(maxLines);
  expect(text).toContain('FAILED case 0');
});

test.each([50, 101, 102, 1000])('keeps to %i bytes without splitting a character', (maxBytes) => {
  const text = digest({ ...failing(['😀'.repeat(2000)]), maxBytes });
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
  expect(text).not.toContain('\uFFFD');
});

describe('with no failed test to show', () => {
  test('a short log is given whole, without colours or the path of the checkout', () => {
    expect(digest(printed('one\n\n\x1b[31m/checkout/red/two\x1b[0m\n10%\r100%\n'))).toBe('one\n\ntwo\n100%');
  });

  test.each([
    "src/a.c:3:5: error: 'x' undeclared\n    3 |   x = 1;",
    '/checkout/red/src/a.js\n  3:5  error  x is not defined  no-undef',
    '[ERROR] MathTest.adds:12 expected: <3> but was: <4>',
    'app.py:3:1: F401 os imported but unused',
    'make: *** [Makefile:4: check] Error 1',
    './check.sh: line 3: lint: command not found',
    'checksum mismatch in data.bin',
  ])('finds %j far from both ends', (error) => {
    const text = digest(printed(`${noise(3000)}${error}\n${noise(3000)}the end\n`));
    expect(text).toContain(error.replace('/checkout/red/', ''));
    expect(text).toMatch(/the end$/);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8192);
  });

  test('is not crowded out by warnings, repeats, or passing tests that speak of errors', () => {
    const crowd = times(
      2000,
      (index) => `warning: ${word(index)} is old\nERROR retry ${index}\n✓ reports Error: ${word(index)}\n`,
    ).join('');
    const text = digest(printed(`${crowd}fatal: the cause\n${crowd}`));
    expect(text).toContain('fatal: the cause');
    expect(text).toMatch(/\[\d+ more lines that look like errors were left out\]$/);
  });

  test('finds an error within a very long line', () => {
    expect(digest(printed(`${noise(999)}${'.'.repeat(3000)} error: the cause\n${noise(999)}`))).toContain(
      'error: the cause',
    );
  });

  test('shows why a gate is red after its tests passed', () => {
    const run = printed(`${fixtureText('jest-verbose', 'green')}${noise(999)}ERROR: coverage is 71%\n${noise(999)}`);
    expect(run.results.counts.passed).toBe(6);
    expect(digest(run)).toContain('ERROR: coverage is 71%');
  });
});

test('shows where two long texts part', () => {
  const [head, tail] = ['<li>item</li>'.repeat(100), '<p>'.repeat(300)];
  const log = fixtureText('jest', 'red')
    .replace('Expected: 3', `Expected: "${head}RIGHT${tail}"`)
    .replace('Received: 4', `Received: "${head}WRONG${tail}"`);
  const text = digest(printed(log));
  expect(text).toMatch(/Expected: …\S+RIGHT\S+\n {2}Received: …\S+WRONG/);
});

test('cuts the unchanged lines of a long diff before the changed ones', () => {
  const same = times(60, (index) => `    ${index},`);
  const message = ['not equal', '- Expected', '+ Received', ...same, '-   RIGHT,', '+   WRONG,', ...same].join('\n');
  expect(digest(failing([message]))).toMatch(/RIGHT,\n.*WRONG/);
});
