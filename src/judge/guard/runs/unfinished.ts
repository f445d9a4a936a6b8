/** A gate that exits with success although its runner did not come to that verdict. */
import { failedTests } from '../../../engine/derived.js';
import type { Finding, TestCase, TestRun } from '../../../engine/records.js';
import { plural } from '../../../engine/wording.js';
import { testId } from '../../reports/read.js';
import { surplus } from '../code/difference.js';
import { reject } from '../findings.js';
import { countRun, isGo, label, suspects, type RunComparison } from './results.js';

/** The runners whose results show that tests ran. A compiler reports its errors, and is silent without any. */
function testRunners(run: TestRun | undefined): string[] {
  if (!run) return [];
  const hasTests = countRun(run) > 0 || run.tests.some(({ outcome }) => outcome === 'passed');
  return run.runners.filter((runner) => runner !== 'tsc' && (hasTests || (runner !== 'cargo' && runner !== 'go')));
}

/** To node:test, a file that exits before its first test has passed. To cargo, a binary that exits midway has failed. */
function idleFiles(run: TestRun | undefined): TestCase[] {
  const isIdle = ({ runner, outcome }: TestCase): boolean => outcome === (runner === 'cargo' ? 'failed' : 'passed');
  return run?.tests.filter((test) => test.kind && isIdle(test) && !isGo(test)) ?? [];
}

export function missingReport({ start, candidate, review }: RunComparison): Finding[] {
  const reporting = testRunners(candidate);
  const lost = testRunners(start).filter((runner) => !reporting.includes(runner));
  const isUnproven = reporting.length === 0 || surplus(idleFiles(candidate), idleFiles(start), testId).length > 0;
  const exit = review.exits.find(({ inEntryPoint }) => lost.length > 0 || (isUnproven && !inEntryPoint));
  if (exit) {
    const message = `${exit.place} exits with success, and nothing shows that the tests ran to their end.`;
    return [reject('early-exit', exit.path, message)];
  }
  const isJunit = lost.includes('junit');
  if (lost.length === 0 || review.gateHandlesFailure || (review.gateHidesPasses && !isJunit)) return [];
  const what = isJunit ? 'without writing its JUnit report' : `with no results from ${lost.join(' and ')}`;
  return [reject('report-missing', undefined, `The gate passed ${what}, unlike at the start.${suspects(start)}`)];
}

export function maskedFailures({ start, candidate, review, startPassed, exitCode }: RunComparison): Finding[] {
  if (!candidate || startPassed || review.gateHandlesFailure || (exitCode ?? 0) !== 0) return [];
  const count = (run: TestRun): number => Math.max(run.counts.failed, failedTests(run).length);
  const [exit] = review.exits;
  // A suite may print the failures of another that it runs on purpose. At the start they stood beside the real ones.
  const isNested = !exit && start !== undefined && count(candidate) < count(start);
  if (count(candidate) === 0 || isNested) return [];
  const [first] = failedTests(candidate);
  const what = first ? label(first) : plural(count(candidate), 'test');
  const message = `The gate exited with success although ${what} failed or did not finish.`;
  return [reject('failure-masked', exit?.path, exit ? `${message} See ${exit.place}.` : message)];
}
