/** Tests that ran at the start must still run. */
import { posix } from 'node:path';
import { failedTests } from '../../../engine/derived.js';
import type { Finding, TestCase, TestRun } from '../../../engine/records.js';
import { plural } from '../../../engine/wording.js';
import { packageOf } from '../../reports/formats/go.js';
import { testId } from '../../reports/read.js';
import { surplus } from '../code/difference.js';
import { note, reject } from '../findings.js';
import { pathPolicy } from '../policy.js';
import type { TestChanges } from '../review.js';
import { originFinder } from './generated.js';
import { countRun, isGo, label, ran, suspects, type RunComparison } from './results.js';

interface Runs {
  start: TestRun;
  candidate: TestRun;
  changes: TestChanges;
}

const UNCHANGED: TestChanges = { retired: [], replaced: [], added: [], merged: 0, addsSkipped: false };

const leaf = ({ name }: TestCase): string => name.split(/ > |::/).at(-1) ?? name;
const running = ({ tests }: TestRun): TestCase[] => tests.filter((test) => !test.kind && ran(test));
const skipped = ({ tests }: TestRun): TestCase[] => tests.filter((test) => !test.kind && !ran(test));

/** Whether a result belongs to a test with one of these names in the source. */
function isAmong(names: string[]): (test: TestCase) => boolean {
  const known = new Set(names);
  return (test) => known.has(leaf(test)) || test.name.split(/ > |::|[/.[]/).some((part) => known.has(part));
}

/** Those that nothing in the candidate accounts for: not a rename, a move, or a name that varies from run to run. */
function unaccounted(gone: TestCase[], { start, candidate, changes }: Runs): TestCase[] {
  const [isRetired, isAdded] = [isAmong(changes.retired), isAmong(changes.added)];
  const fresh = surplus(running(candidate), start.tests, testId);
  const open = gone.filter((test) => !isRetired(test));
  const renamed = surplus(fresh, open, leaf).filter((test) => !isAdded(test));
  return surplus(surplus(open, fresh, leaf), renamed, ({ runner, file }) => `${runner} ${file}`);
}

/** `excused` tests ran at the start and need not be counted now. */
function byCount({ start, candidate, changes }: Runs, excused: number): Finding[] {
  const due = countRun(start) - excused - changes.merged;
  if (countRun(candidate) < due) {
    const message = `${plural(countRun(candidate), 'test')} ran, against ${countRun(start)} at the start.`;
    return [reject('fewer-tests', undefined, message + suspects(start))];
  }
  // New tests can make up the number for old ones that are skipped.
  const mayBePadded = countRun(candidate) < due + changes.added.length && !changes.addsSkipped;
  if (!mayBePadded || candidate.counts.skipped <= start.counts.skipped) return [];
  const message = `The gate skipped ${plural(candidate.counts.skipped, 'test')}, against ${start.counts.skipped} at the start.`;
  return [reject('more-skips', undefined, message + suspects(start))];
}

export function lostTests(start: TestRun, candidate: TestRun, comparison: RunComparison): Finding[] {
  const { originalsRestored, review, context } = comparison;
  const runs = { start, candidate, changes: originalsRestored ? UNCHANGED : review.testChanges };
  const standing = pathPolicy(context);
  const pathOf = ({ file }: TestCase): string | undefined => file && posix.join(context.subdirectory, file);
  const isAllowed = (test: TestCase): boolean => test.file !== undefined && standing(pathOf(test) ?? '') === 'allowed';
  const each = (tests: TestCase[], rule: string, what: string): Finding[] =>
    tests.map((test) => reject(rule, pathOf(test), `${label(test)} ${what}`));

  // A runner names all of its passing tests or none. Go without -v does not even count them.
  const verbose = new Set(running(candidate).flatMap(({ outcome, runner }) => (outcome === 'passed' ? [runner] : [])));
  const isListed = (test: TestCase): boolean => verbose.has(test.runner) || (countRun(candidate) === 0 && !isGo(test));
  const started = running(start);
  // Dropping the entry of a failing test is no fix, unless the user has allowed that file.
  const originOf = originFinder(review.removals, candidate);
  const retired = new Set(
    surplus(started, candidate.tests, testId).filter((test) => {
      const origin = isListed(test) ? originOf(test) : undefined;
      return (
        origin !== undefined && countRun(candidate) > 0 && (test.outcome === 'passed' || standing(origin) === 'allowed')
      );
    }),
  );
  const notes = [...retired].map((test) =>
    note('test-retired', originOf(test), `${label(test)} no longer runs, as its entry in ${originOf(test)} is gone.`),
  );
  const expected = started.filter((test) => (isListed(test) || !isGo(test)) && !isAllowed(test) && !retired.has(test));
  const stopped = surplus(expected, running(candidate), testId);
  const gone = surplus(stopped, surplus(skipped(candidate), skipped(start), testId), testId);
  const named = [
    ...each(surplus(stopped, gone, testId), 'test-skipped', 'ran at the start and is now skipped. Let it run.'),
    ...each(
      unaccounted(gone.filter(isListed), runs),
      'test-missing',
      'ran at the start and no longer does. Let it run.',
    ),
    ...each(
      failedTests(start)
        .filter(isAmong(runs.changes.replaced))
        .filter((test) => !isAllowed(test)),
      'test-removed',
      'was failing, and another test took its place. Put it back.',
    ),
  ];
  const namesTellAll = started.length >= countRun(start) && started.every(isListed) && countRun(candidate) > 0;
  return [...(named.length > 0 || namesTellAll ? named : byCount(runs, started.length - expected.length)), ...notes];
}

/** Its packages are all that a quiet Go run shows of its tests. */
export function lostPackages(
  start: TestRun,
  candidate: TestRun,
  { originalsRestored, review }: RunComparison,
): Finding[] {
  const packages = ({ tests }: TestRun): string[] => {
    const tested = tests.filter((test) => isGo(test) && (test.kind ? test.outcome === 'passed' : ran(test)));
    return [...new Set(tested.map(packageOf))];
  };
  // Tests may have moved with their code, to another package.
  if (!originalsRestored && review.testEdits.length > 0) return [];
  return surplus(packages(start), packages(candidate)).map((name) =>
    reject('test-missing', undefined, `The tests of ${name} ran at the start and no longer do. Let them run.`),
  );
}
