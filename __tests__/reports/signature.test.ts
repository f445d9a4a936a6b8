import { describe, expect, test } from '@jest/globals';
import { normaliseMessage } from '../../src/judge/reports/normalise.js';
import { failureSignature } from '../../src/judge/reports/signature.js';
import { captured, failures, printed } from './gate.js';
import { SETUPS } from './samples.js';

const withTests = (run, tests) => failureSignature({ ...run, results: { ...run.results, tests } });
const ofLog = (text, options) => failureSignature(printed(text, options));

describe.each(SETUPS)('$name', ({ name }) => {
  const run = captured(name, 'red');

  test('is the same for another run in another folder, and in another order', () => {
    expect(failureSignature(captured(name, 'large'))).toBe(failureSignature(run));
    expect(withTests(run, run.results.tests.toReversed())).toBe(failureSignature(run));
  });

  test('changes with fewer failures, another test or another value', () => {
    const changed = (key, from, to) =>
      failures(run).map((entry) => ({ ...entry, [key]: entry[key]?.replace(from, to) }));
    const variants = [
      failures(run),
      failures(run).slice(1),
      changed('name', /$/, 'x'),
      changed('message', /\b4\b|string/g, '5'),
    ];
    expect(new Set(variants.map((tests) => withTests(run, tests))).size).toBe(4);
  });
});

test.each([
  ['timed out after 503ms', 'timed out after 1.2s'],
  ['<Job object at 0x7f92b8163060>', '<Job object at 0x7ff2bc2289a0>'],
  ["ENOENT, open '/tmp/x-Ab3/a.json'", "ENOENT, open '/tmp/x-9zQ/a.json'"],
  ['in /private/var/folders/ab/T/one', 'in /var/folders/cd/T/two'],
  ['connect ECONNREFUSED 127.0.0.1:40123', 'connect ECONNREFUSED 127.0.0.1:39001'],
  ['(node:123) worker pid 4567 died', '(node:99) worker pid 12 died'],
  ['2027-01-02T12:56:27.557Z gave up', '2027-01-03T01:02:03.004Z gave up'],
  ['now is 1798894587557', 'now is 1798894590001'],
  ['no row 3f2b8c1e-aaaa-4bbb-8ccc-0123456789ab', 'no row 00000000-1111-4222-8333-444444444444'],
  ['src/a.c:3:5: error: no x\n  3 | x = 1;', 'src/a.c:14:5: error: no x\n 14 | x = 1;'],
  ["<MagicMock id='139812345678912'>", "<MagicMock id='140012345678000'>"],
  ['datetime.datetime(2027, 1, 4, 14, 12, 13, 138550)', 'datetime.datetime(2027, 1, 4, 14, 12, 19, 5)'],
  ['UTC m=+0.000470', 'UTC m=+0.000513'],
  ['assert 0.054288625717163086 < 0.01', 'assert 0.0510123456 < 0.01'],
  ["assert {'a', 'b', 'c'} == {'a'}", "assert {'c', 'a', 'b'} == {'a'}"],
])('%j is the same failure as %j', (one, other) => {
  expect(normaliseMessage(one)).toBe(normaliseMessage(other));
});

test.each([
  ['expected 4 to be 3', 'expected 5 to be 3'],
  ['Received: "5s"', 'Received: "6s"'],
  ['got 0xff00', 'got 0xff01'],
  ['Received: 2020-01-02T00:00:00.000Z', 'Received: 2020-01-03T00:00:00.000Z'],
  ['got 1500000000', 'got 1500000001'],
  ['no module src/tmp/a', 'no module src/tmp/b'],
  ['datetime.datetime(2020, 1, 2, 0, 0)', 'datetime.datetime(2020, 1, 3, 0, 0)'],
  ['assert 3.14159265 == 3', 'assert 3.14159266 == 3'],
  ["assert {'a', 'b'} == {'a'}", "assert {'a', 'c'} == {'a'}"],
])('%j is not the same failure as %j', (one, other) => {
  expect(normaliseMessage(one)).not.toBe(normaliseMessage(other));
});

test.each([
  ['a.test.js', 2],
  ['src/a.js', 1],
  ['src/tests.rs', 1],
])('one message at two lines of %s makes %d failures', (file, distinct) => {
  const run = captured('jest', 'red');
  const at = (line) => withTests(run, [{ ...failures(run)[0], place: { file, line } }]);
  expect(new Set([at(3), at(4)]).size).toBe(distinct);
});

describe('with no test results', () => {
  const noise = () => Array.from({ length: 200 }, () => `fetched chunk ${Math.random()}\n`).join('');
  const long = (...errors) => ofLog(noise() + errors.map((error) => `${error}\n${noise()}`).join(''));

  test('every line of a short log counts, but not its checkout or timings', () => {
    expect(ofLog('/a/x: 2 of 5 left\ndone in 3s\n', { directory: '/a' })).toBe(
      ofLog('/b/x: 2 of 5 left\ndone in 4s\n', { directory: '/b' }),
    );
    expect(ofLog('2 of 5 left\nFAILED\n')).not.toBe(ofLog('1 of 5 left\nFAILED\n'));
  });

  test("only a long log's errors count, in any order", () => {
    const [a, b] = ['error: a\n  value 1', 'error: b'];
    expect(long(a, b)).toBe(long(b, a));
    expect(new Set([long(a, b), long(a), long(a, b, b), long('error: a\n  value 2', b)]).size).toBe(4);
  });
});
