import { describe, expect, test } from '@jest/globals';
import { Census } from '../../src/flaky/census.js';
import { rank, rowsOf } from '../../src/flaky/ranking.js';
import { outcomeOf, read } from '../../src/flaky/reading.js';
import { reproduce } from '../../src/flaky/reproduce.js';
import { printed } from '../reports/gate.js';
import { gateRun, quietRun } from './runs.js';

const suspect = (name, runner = 'pytest') => ({ id: name, name, runner });
const logged = (passed, text) => gateRun(passed, printed(text).results);

function censusOf(runs) {
  const census = new Census();
  for (const run of runs) census.add(run);
  return census;
}

/** `{ test: failures }` in so many runs. */
const night = (failures, runs = 30) =>
  censusOf(
    Array.from({ length: runs }, (_, n) => quietRun(Object.keys(failures).filter((name) => n < failures[name]))),
  );

function ranking(...nights) {
  const earlier = nights.slice(0, -1).flatMap((census, index) => rowsOf(census, `run-${index}`));
  return rank(nights.at(-1), earlier).map(({ test: { id }, failed, runs }) => `${id} ${failed}/${runs}`);
}

describe('what a run says about a test', () => {
  const go = suspect('shop > TestA', 'go');
  const masked = { ...quietRun(['a']), passed: true };
  test.each([
    ['a complete quiet run', suspect('a'), quietRun(['b']), 'passed'],
    ['a run that stopped early', suspect('a'), quietRun(['b'], { ran: 4 }), 'absent'],
    ['a run with one test skipped', suspect('a'), quietRun([], { ran: 9, skipped: 1 }), 'absent'],
    ['a failure behind exit 0', suspect('a'), masked, 'absent'],
    ['a pass with no results', suspect('a'), gateRun(true), 'absent'],
    ['a timeout', suspect('a'), { ...quietRun(['b']), timedOut: true }, 'absent'],
    [
      'a list of passes that lacks it',
      { ...suspect('a'), file: 't.py' },
      logged(true, 't.py::b PASSED\n10 passed in 0.1s'),
      'absent',
    ],
    ['passes listed for another file only', suspect('a'), logged(true, 't.py::b PASSED\n10 passed in 0.1s'), 'passed'],
    ['its Go package passing', go, logged(true, 'ok  \tshop\t0.1s'), 'passed'],
    ['another Go package passing', go, logged(true, 'ok  \tcart\t0.1s'), 'absent'],
    ['a Go package with nothing to run', go, logged(true, 'ok  \tshop\t0.1s [no tests to run]'), 'absent'],
    ['a failure in its Go package', go, logged(false, '--- FAIL: TestB (0.00s)\nFAIL\nFAIL\tshop\t0.1s'), 'passed'],
    ['a panic in its Go package', go, logged(false, '--- FAIL: TestB (0.00s)\npanic: x\nFAIL\tshop\t0.1s'), 'absent'],
  ])('%s', (_, wanted, run, outcome) => expect(outcomeOf(wanted, read(run), 10)).toBe(outcome));
});

describe('the ranking', () => {
  test('leaves out the runs that never got to a test', () => {
    const runs = [quietRun(['early'], { ran: 1 }), quietRun(['late']), quietRun([]), quietRun([])];
    expect(ranking(censusOf(runs))).toEqual(['late 1/3', 'early 1/4']);
  });

  test('counts a crash that names no test against the gate', () => {
    expect(ranking(censusOf([gateRun(false), quietRun([])]))).toEqual(['(the gate) 1/2']);
  });

  test('pools a rare flake over clean nights and failing ones', () => {
    expect(ranking(night({}), night({ rare: 1 }), night({}), night({ rare: 1 }), night({}))).toEqual(['rare 2/150']);
  });

  test('puts what failed tonight first', () => {
    expect(ranking(night({ old: 3 }), night({ fresh: 1 }))).toEqual(['fresh 1/60', 'old 3/60']);
  });

  test('lets a fixed test fade out, the sooner the worse it was', () => {
    const before = night({ bad: 15, mild: 3 });
    expect(ranking(before, night({}))).toEqual(['mild 3/60']);
    expect(ranking(before, night({}), night({}))).toEqual([]);
  });

  test('does not call a test flaky for having been broken', () => {
    expect(ranking(night({ wrong: 30 }), night({}))).toEqual([]);
  });
});

describe('reproducing', () => {
  /** Each way fails every nth run, and a run takes a second. */
  function experiment(periods, secondsLeft = 3600) {
    let left = secondsLeft * 1000;
    return reproduce({
      test: suspect('a'),
      ways: Object.keys(periods).map((scope) => ({ scope })),
      expectedRate: 0.25,
      risk: 0.01,
      failures: 6,
      gateMs: 1000,
      timeLeft: () => left,
      series({ scope }) {
        let runs = 0;
        return async () => {
          left -= 1000;
          return read(quietRun(++runs % periods[scope] === 0 ? ['a'] : []));
        };
      },
    });
  }

  test('passes over a way in which the test always fails, since that is another fault', async () => {
    const { measurement, dismissed } = await experiment({ test: 1, file: 4, gate: 4 });
    expect(measurement).toMatchObject({ way: { scope: 'file' }, runs: 4 * measurement.failed, msPerRun: 1000 });
    expect(dismissed).toMatchObject([{ failed: 16, runs: 16 }]);
  });

  test('tells a lack of time from a test that no longer fails', async () => {
    expect(await experiment({ gate: Infinity })).toMatchObject({ outOfTime: false });
    expect(await experiment({ gate: Infinity }, 30)).toMatchObject({ outOfTime: true });
  });
});
