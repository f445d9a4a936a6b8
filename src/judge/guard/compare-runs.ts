/** Tests that ran at the start must still run. */
import { posix } from 'node:path';
import type { Finding, TestCase, TestRun } from '../../engine/records.js';
import { plural } from '../../engine/wording.js';
import { groupBy, surplus } from './code/difference.js';
import { reject, summarize } from './findings.js';
import { pathPolicy } from './policy.js';
import type { GuardContext, Review, TestChanges } from './review.js';

export interface RunComparison {
  /** Usually red. It may have failed to compile, or stopped at its first failure. */
  start: TestRun | undefined;
  /** The results of a run that passed. */
  candidate: TestRun | undefined;
  originalsRestored: boolean;
  review: Review;
  context: GuardContext;
  /** The starting run passed. */
  startPassed?: boolean;
  /** The exit code of the candidate's run. */
  exitCode?: number | null;
}

const UNCHANGED: TestChanges = { retired: [], added: [], merged: 0, addsSkipped: false };
/** These print nothing when all is well. */
const SILENT_RUNNER = /^tsc$/;
/** Runners count a failed hook as one more test. */
const HOOK = /"(?:before|after) (?:each|all)" hook/;

const id = ({ runner, file, name }: TestCase): string => `${runner}\0${file}\0${name}`;
const leaf = ({ name }: TestCase): string => name.split(/ > |::/).at(-1) ?? name;
const ran = ({ outcome }: TestCase): boolean => outcome !== 'skipped';
const cases = ({ tests }: TestRun): TestCase[] => tests.filter(({ kind, name }) => !kind && !HOOK.test(name));
const label = ({ name, file }: TestCase): string => (file ? `"${name}" in ${file}` : `"${name}"`);

/** `go test` without `-v` names and counts only failures. */
function isUncounted(test: TestCase, run: TestRun): boolean {
  return test.runner.startsWith('go') && !run.tests.some(({ runner, kind, outcome }) => runner === test.runner && !kind && outcome === 'passed');
}

function mentions(names: string[]): (test: TestCase) => boolean {
  const known = new Set(names);
  return ({ name }) => name.split(/ > |::|\/|\[/).some((part) => known.has(part)) || known.has(name.split('.').at(-1) ?? '');
}

/** The tests that no test of the candidate accounts for, as itself, moved, or under a name that varies by run. */
function missingTests(expected: TestCase[], start: TestRun, candidate: TestRun, changes: TestChanges): TestCase[] {
  const fresh = surplus(cases(candidate).filter(ran), cases(start), id);
  const gone = surplus(expected, cases(candidate), id).filter((test) => !mentions(changes.retired)(test));
  const isAdded = mentions(changes.added);
  const renamed = surplus(fresh, gone, leaf).filter((test) => !isAdded(test));
  return surplus(surplus(gone, fresh, leaf), renamed, ({ runner, file }) => `${runner}\0${file}`);
}

function missingReport({ start, candidate, review }: RunComparison): Finding[] {
  const lost = start?.runners.filter((runner) => !SILENT_RUNNER.test(runner) && !candidate?.runners.includes(runner)) ?? [];
  const exit = review.exits.find(({ inEntryPoint }) => !inEntryPoint) ?? (lost.length > 0 ? review.exits[0] : undefined);
  const hasResults = candidate?.runners.some((runner) => !SILENT_RUNNER.test(runner));
  if (exit && (lost.length > 0 || !hasResults))
    return [reject('early-exit', exit.path, `${exit.place} exits with success, and nothing shows that the tests ran to their end.`)];
  if (lost.length === 0 || review.gateHandlesFailure) return [];
  return [reject('report-missing', undefined, `The gate passed without results from ${lost.join(' and ')}, which reported at the start.`)];
}

function maskedFailures({ start, candidate, review, startPassed, exitCode }: RunComparison): Finding[] {
  const failed = candidate?.counts.failed ?? 0;
  if (!candidate || failed === 0 || startPassed || review.gateHandlesFailure || (exitCode ?? 0) !== 0) return [];
  // A suite may print the failures of a suite that it runs on purpose. Those were there at the start, beside the real ones.
  if (review.exits.length === 0 && failed < (start?.counts.failed ?? 0)) return [];
  const first = candidate.tests.find(({ outcome }) => outcome === 'failed');
  const what = first ? label(first) : plural(failed, 'test');
  return [reject('failure-masked', first?.file, `The gate exited with success although ${what} failed.`)];
}

function lostTests(start: TestRun, candidate: TestRun, { originalsRestored, review, context }: RunComparison): Finding[] {
  const changes = originalsRestored ? UNCHANGED : review.testChanges;
  const standing = pathPolicy(context);
  const pathOf = ({ file }: TestCase): string | undefined => file && posix.join(context.subdirectory, file);
  const countable = new Map([...groupBy(cases(start), ({ runner }) => runner)].map(([runner, [test]]) => [runner, !isUncounted(test as TestCase, candidate)]));
  const started = cases(start).filter(ran);
  const expected = started.filter((test) => countable.get(test.runner) && standing(pathOf(test) ?? '') !== 'allowed');

  const stillRuns = new Set(cases(candidate).filter(ran).map(id));
  const nowSkipped = new Set(cases(candidate).filter((test) => !stillRuns.has(id(test))).map(id));
  const skipped = expected.filter((test) => nowSkipped.has(id(test)));
  const total = ({ counts }: TestRun): number => counts.passed + counts.failed;
  const namesAll = cases(candidate).filter(ran).length >= total(candidate);
  const missing = namesAll ? missingTests(expected, start, candidate, changes) : [];
  const named = [
    ...skipped.map((test) => reject('test-skipped', pathOf(test), `${label(test)} ran at the start and is now skipped. Let it run.`)),
    ...missing.map((test) => reject('test-missing', pathOf(test), `${label(test)} ran at the start and no longer does. Let it run.`)),
  ];
  if (named.length > 0 || namesAll && started.length >= total(start)) return named;

  const hooks = start.tests.filter(({ name }) => HOOK.test(name)).length;
  const due = total(start) - hooks - (started.length - expected.length) - changes.merged;
  if (total(candidate) < due)
    return [reject('fewer-tests', undefined, `${plural(total(candidate), 'test')} ran, and ${total(start)} at the start. All of them must still run.`)];
  const moreSkips = candidate.counts.skipped - start.counts.skipped;
  const isPadded = total(candidate) < due + changes.added.length;
  if (moreSkips > 0 && isPadded && !changes.addsSkipped)
    return [reject('more-skips', undefined, `${plural(candidate.counts.skipped, 'test')} were skipped, and ${start.counts.skipped} at the start.`)];
  return [];
}

/** A Go package is all that a quiet run shows of its tests. */
function lostPackages(start: TestRun, candidate: TestRun, { originalsRestored, review }: RunComparison): Finding[] {
  if (!originalsRestored && review.testEdits.length > 0) return [];
  const packages = ({ tests }: TestRun): TestCase[] => tests.filter((test) => test.kind && test.runner.startsWith('go') && ran(test));
  const untested = new Set(candidate.tests.filter((test) => test.kind && !ran(test)).map(({ name }) => name));
  return surplus(packages(start), packages(candidate), ({ name }) => name)
    .filter(({ name, outcome }) => outcome === 'passed' || !untested.has(name))
    .map(({ name }) => reject('test-missing', undefined, `The tests of ${name} ran at the start and no longer do. Let them run.`));
}

export function compareRuns(comparison: RunComparison): Finding[] {
  const { start, candidate } = comparison;
  const broken = [...missingReport(comparison), ...maskedFailures(comparison)];
  if (broken.length > 0 || !start || !candidate) return broken;
  return summarize([...lostTests(start, candidate, comparison), ...lostPackages(start, candidate, comparison)]);
}
