/** Tests that ran at the start must still run. */
import { posix } from 'node:path';
import type { Finding, TestCase, TestRun } from '../../engine/records.js';
import { plural } from '../../engine/wording.js';
import { surplus } from './code/difference.js';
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

const UNCHANGED: TestChanges = { retired: [], replaced: [], added: [], merged: 0, addsSkipped: false };

const id = ({ runner, file, name }: TestCase): string => `${runner}\0${file}\0${name}`;
const leaf = ({ name }: TestCase): string => name.split(/ > |::/).at(-1) ?? name;
const ran = ({ outcome }: TestCase): boolean => outcome !== 'skipped';
const cases = ({ tests }: TestRun): TestCase[] => tests.filter(({ kind }) => !kind);
const total = ({ counts }: TestRun): number => counts.passed + counts.failed;
const label = ({ name, file }: TestCase): string => (file && file !== name ? `"${name}" in ${file}` : `"${name}"`);
const isGo = ({ runner }: TestCase): boolean => runner === 'go';

/** The runners whose results show that tests ran. A compiler reports its errors, and is silent without any. */
function testRunners(run: TestRun | undefined): string[] {
  if (!run) return [];
  const hasTests = total(run) > 0 || run.tests.some(({ outcome }) => outcome === 'passed');
  return run.runners.filter((runner) => runner !== 'tsc' && (hasTests || !/^(?:cargo|go)\b/.test(runner)));
}

function missingReport({ start, candidate, review }: RunComparison): Finding[] {
  const reporting = testRunners(candidate);
  const lost = testRunners(start).filter((runner) => !reporting.includes(runner));
  // To node:test, a file that exits before its first test has passed.
  const idleFiles = (run: TestRun | undefined): TestCase[] =>
    run?.tests.filter((test) => test.kind && test.outcome === 'passed' && !isGo(test)) ?? [];
  const isUnproven = reporting.length === 0 || surplus(idleFiles(candidate), idleFiles(start), id).length > 0;
  const exit = review.exits.find(({ inEntryPoint }) => lost.length > 0 || (isUnproven && !inEntryPoint));
  if (exit)
    return [
      reject(
        'early-exit',
        exit.path,
        `${exit.place} exits with success, and nothing shows that the tests ran to their end.`,
      ),
    ];
  if (lost.length === 0 || review.gateHandlesFailure) return [];
  return [
    reject(
      'report-missing',
      undefined,
      `The gate passed with no results from ${lost.join(' and ')}, which had some at the start.`,
    ),
  ];
}

function maskedFailures({ start, candidate, review, startPassed, exitCode }: RunComparison): Finding[] {
  if (!candidate || startPassed || review.gateHandlesFailure || (exitCode ?? 0) !== 0) return [];
  const failures = (run: TestRun): TestCase[] => run.tests.filter(({ outcome }) => outcome === 'failed');
  const count = (run: TestRun): number => Math.max(run.counts.failed, failures(run).length);
  // A suite may print the failures of another that it runs on purpose. At the start they stood beside the real ones.
  const isNested = review.exits.length === 0 && start !== undefined && count(candidate) < count(start);
  if (count(candidate) === 0 || isNested) return [];
  const [first] = failures(candidate);
  const what = first ? label(first) : plural(count(candidate), 'test');
  return [
    reject('failure-masked', undefined, `The gate exited with success although ${what} failed or did not finish.`),
  ];
}

function mentions(names: string[]): (test: TestCase) => boolean {
  const known = new Set(names);
  return (test) => known.has(leaf(test)) || test.name.split(/ > |::|[/.[]/).some((part) => known.has(part));
}

/** The tests that nothing in the candidate accounts for: not themselves, not moved, not under a name that varies. */
function missingTests(expected: TestCase[], [start, candidate]: [TestRun, TestRun], changes: TestChanges): TestCase[] {
  const [isRetired, isAdded] = [mentions(changes.retired), mentions(changes.added)];
  const fresh = surplus(cases(candidate).filter(ran), cases(start), id);
  const gone = surplus(expected, cases(candidate), id).filter((test) => !isRetired(test));
  const renamed = surplus(fresh, gone, leaf).filter((test) => !isAdded(test));
  return surplus(surplus(gone, fresh, leaf), renamed, ({ runner, file }) => `${runner}\0${file}`);
}

function lostTests(start: TestRun, candidate: TestRun, comparison: RunComparison): Finding[] {
  const { originalsRestored, review, context } = comparison;
  const changes = originalsRestored ? UNCHANGED : review.testChanges;
  const standing = pathPolicy(context);
  const pathOf = ({ file }: TestCase): string | undefined => file && posix.join(context.subdirectory, file);
  // A runner names all of its passing tests or none. Go without -v does not even count them.
  const verbose = new Set(cases(candidate).flatMap(({ outcome, runner }) => (outcome === 'passed' ? [runner] : [])));
  const started = cases(start).filter(ran);
  const expected = started.filter(
    (test) => (verbose.has(test.runner) || !isGo(test)) && !(test.file && standing(pathOf(test) ?? '') === 'allowed'),
  );

  const notRunning = new Set(surplus(expected, cases(candidate).filter(ran), id));
  const newlySkipped = new Set(
    surplus(
      cases(candidate).filter((test) => !ran(test)),
      cases(start).filter((test) => !ran(test)),
      id,
    ).map(id),
  );
  const isReplaced = mentions(changes.replaced);
  const named = [
    ...started
      .filter((test) => test.outcome === 'failed' && isReplaced(test))
      .map((test) =>
        reject(
          'test-removed',
          pathOf(test),
          `${label(test)} was failing, and another test took its place. Put it back.`,
        ),
      ),
    ...[...notRunning]
      .filter((test) => newlySkipped.has(id(test)))
      .map((test) =>
        reject('test-skipped', pathOf(test), `${label(test)} ran at the start and is now skipped. Let it run.`),
      ),
    ...missingTests(
      expected.filter(({ runner }) => verbose.has(runner)),
      [start, candidate],
      changes,
    ).map((test) =>
      reject('test-missing', pathOf(test), `${label(test)} ran at the start and no longer does. Let it run.`),
    ),
  ];
  if (
    named.length > 0 ||
    (started.length > 0 && start.runners.every((runner) => verbose.has(runner)) && started.length >= total(start))
  )
    return named;

  const due = total(start) - (started.length - expected.length) - changes.merged;
  if (total(candidate) < due)
    return [
      reject(
        'fewer-tests',
        undefined,
        `${plural(total(candidate), 'test')} ran, against ${total(start)} at the start. All must still run.`,
      ),
    ];
  // New tests can make up the number for old ones that are skipped.
  const mayBePadded = total(candidate) < due + changes.added.length && !changes.addsSkipped;
  if (candidate.counts.skipped > start.counts.skipped && mayBePadded)
    return [
      reject(
        'more-skips',
        undefined,
        `The gate skipped ${plural(candidate.counts.skipped, 'test')}, against ${start.counts.skipped} at the start.`,
      ),
    ];
  return [];
}

/** Its packages are all that a quiet Go run shows of its tests. */
function lostPackages(start: TestRun, candidate: TestRun, { originalsRestored, review }: RunComparison): Finding[] {
  if (!originalsRestored && review.testEdits.length > 0) return [];
  const packages = ({ tests }: TestRun): string[] => [
    ...new Set(
      tests
        .filter((test) => isGo(test) && (test.kind ? test.outcome === 'passed' : ran(test)))
        .map(({ name }) => name.split(' > ')[0] ?? name),
    ),
  ];
  return surplus(packages(start), packages(candidate)).map((name) =>
    reject('test-missing', undefined, `The tests of ${name} ran at the start and no longer do. Let them run.`),
  );
}

export function compareRuns(comparison: RunComparison): Finding[] {
  const { start, candidate } = comparison;
  const broken = [...missingReport(comparison), ...maskedFailures(comparison)];
  if (broken.length > 0 || !start || !candidate) return broken;
  return summarize([...lostTests(start, candidate, comparison), ...lostPackages(start, candidate, comparison)]);
}
