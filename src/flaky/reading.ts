/** What one run of a command says about one test. */
import { failedTests } from '../engine/derived.js';
import type { GateRun, TestCase } from '../engine/records.js';
import { packageOf, withoutParents } from '../judge/reports/formats/go.js';
import { testId } from '../judge/reports/read.js';

export interface Suspect extends Pick<TestCase, 'name' | 'file' | 'place' | 'runner' | 'kind'> {
  id: string;
}

/** Stands for every failure that names no test: a crash, a hang, or any failure of a gate with no results. */
export const WHOLE_GATE: Suspect = { id: '(the gate)', name: '(the gate)', runner: '' };

export interface Reading {
  passed: boolean;
  /** It ended by itself and had results. */
  finished: boolean;
  /** How many tests ran, less Go's, which are counted only with -v. */
  size: number;
  failed: Set<string>;
  /** The tests that were skipped, and those whose failure the exit code hid. */
  unsettled: Set<string>;
  /** The Go packages, and whether each ran to its end. */
  packages: Map<string, boolean>;
  /** The passing tests, and the files whose passes are named. Without it, a complete run speaks for all its tests. */
  named?: { ids: Set<string>; files: Set<string> };
}

const homeOf = ({ runner, file }: Pick<TestCase, 'runner' | 'file'>): string => `${runner} ${file}`;

/** The failures of a run that did not pass. A passing suite may print failures that it provokes on purpose. */
export function failuresIn({ passed, results }: GateRun): (Suspect & Pick<TestCase, 'message'>)[] {
  if (passed) return [];
  const failures = withoutParents(failedTests(results));
  return failures.length > 0 ? failures.map((test) => ({ ...test, id: testId(test) })) : [WHOLE_GATE];
}

function packagesOf(goTests: TestCase[]): Map<string, boolean> {
  const packages = new Map<string, boolean>();
  for (const test of goTests) {
    const cutShort = test.kind ? test.outcome !== 'passed' : /^panic: /m.test(test.message ?? '');
    packages.set(packageOf(test), !cutShort && packages.get(packageOf(test)) !== false);
  }
  return packages;
}

export function read(run: GateRun): Reading {
  const { tests = [], counts = { passed: 0, failed: 0 } } = run.results ?? {};
  const goTests = tests.filter(({ runner }) => runner === 'go');
  const idsOf = (wanted: TestCase['outcome']): string[] =>
    tests.filter(({ outcome }) => outcome === wanted).map(testId);
  const passing = new Set(idsOf('passed'));
  return {
    passed: run.passed,
    finished: run.results !== undefined && run.exitCode !== null && !run.timedOut,
    size: counts.passed + counts.failed - goTests.filter(({ kind, outcome }) => !kind && outcome !== 'skipped').length,
    failed: new Set(failuresIn(run).map(({ id }) => id)),
    unsettled: new Set([...idsOf('skipped').filter((id) => !passing.has(id)), ...idsOf('failed')]),
    packages: packagesOf(goTests),
    named: {
      ids: passing,
      files: new Set(tests.filter(({ kind, outcome }) => !kind && outcome === 'passed').map(homeOf)),
    },
  };
}

/** How many tests a complete run has. A run that fails may have stopped early. */
export function fullSize(readings: Pick<Reading, 'passed' | 'size'>[]): number {
  const passing = readings.filter(({ passed }) => passed).map(({ size }) => size);
  return Math.max(1, ...(passing.length > 0 ? [Math.min(...passing)] : readings.map(({ size }) => size)));
}

/** Quiet runners name only failures, so a test that a complete run does not name has passed. */
export function outcomeOf(test: Suspect, reading: Reading, completeSize: number): 'passed' | 'failed' | 'absent' {
  const { named } = reading;
  if (reading.failed.has(test.id)) return 'failed';
  if (test.id === WHOLE_GATE.id) return reading.passed ? 'passed' : 'absent';
  if (reading.unsettled.has(test.id)) return 'absent';
  if (named?.ids.has(test.id)) return 'passed';
  if (!reading.finished || (!test.kind && named?.files.has(homeOf(test)))) return 'absent';
  const isComplete = reading.packages.get(packageOf(test)) ?? (test.runner !== 'go' && reading.size >= completeSize);
  return isComplete ? 'passed' : 'absent';
}
