import { expect, test } from '@jest/globals';
import { captured, failures, fixtureText, printed } from './gate.js';

test('reads bun test, whose closing list repeats its failures', () => {
  const run = captured('bun', 'red');
  expect(run.results.counts).toEqual({ passed: 26, failed: 2, skipped: 2 });
  expect(run.results.tests).toHaveLength(31);
  expect(failures(run)).toMatchObject([
    {
      name: 'math > adds',
      place: { file: 'a.test.js', line: 4 },
      message: 'error: expect(received).toBe(expected)\nExpected: 5\nReceived: -1',
    },
    { name: 'math > hangs', message: 'this test timed out after 20ms.' },
    { name: 'sub/b.test.js', kind: 'suite', message: expect.stringContaining("Cannot find module './missing.js'") },
  ]);
});

test('adds up two runs in one log', () => {
  expect(printed(fixtureText('bun', 'red').repeat(2)).results.counts).toEqual({ passed: 52, failed: 4, skipped: 4 });
});
