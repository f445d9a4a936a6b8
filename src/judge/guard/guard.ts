/** Reads a candidate's change for ways to pass the gate without earning it. No model judges anything. */
import pLimit from 'p-limit';
import type { Finding } from '../../engine/records.js';
import { languageOf } from './code/lexicon.js';
import { note, summarize } from './findings.js';
import { retryFindings } from './flaky/retries.js';
import { onlyWaitsLonger } from './flaky/waiting.js';
import { configuredHooks } from './gate/hooks.js';
import { hidesPasses } from './gate/quiet.js';
import { findReach } from './gate/reach.js';
import { pathPolicy, protectedPathFindings } from './policy.js';
import { reviewFile, type FileReview, type Surroundings } from './review-file.js';
import type { Edit, GuardContext, Review, Trees } from './review.js';
import { lostPackages, lostTests } from './runs/lost-tests.js';
import type { RunComparison } from './runs/results.js';
import { maskedFailures, missingReport } from './runs/unfinished.js';
import { deselectedTests, orphanedTests, unpackagedTests } from './tests/detached.js';
import { embeddedTests } from './tests/embedded.js';
import { originalsFor } from './tests/originals.js';
import { changedSelfChecks } from './tests/self-checks.js';
import { weakenedTests } from './tests/weakening.js';

export type { GuardContext, Original, Review, Trees } from './review.js';

const FILES_AT_ONCE = 8;
const HANDLES_FAILURE = /\|\||\bset \+e|^[ \t]*(?:if|!) /m;

async function survey(given: Trees, context: GuardContext): Promise<Surroundings> {
  let listing: Promise<string[]> | undefined;
  const trees: Trees = {
    changes: given.changes,
    before: (path) => given.before(path),
    after: (path) => given.after(path),
    paths: () => (listing ??= given.paths()),
  };
  // With no change there is nothing to protect, and so no need to read anything.
  const reach = await findReach(trees, trees.changes.length > 0 ? context : { ...context, commands: [] });
  const changesJs = trees.changes.some(({ path }) => languageOf(path) === 'js');
  return { trees, context, reach, hooks: changesJs ? await configuredHooks(trees, reach) : new Set() };
}

export async function reviewChanges(given: Trees, context: GuardContext): Promise<Review> {
  const around = await survey(given, context);
  const { trees, reach } = around;
  const standing = pathPolicy(context);
  const isBound = ({ path }: { path?: string }): boolean => path === undefined || standing(path) !== 'allowed';
  const limit = pLimit(FILES_AT_ONCE);
  const files = await Promise.all(trees.changes.map((change) => limit(() => reviewFile(change, around))));
  const edits = (role: FileReview['role']): Edit[] => files.flatMap((file) => (file.role === role && file.edit) || []);

  const [tests, sources] = [edits('test'), edits('embeds-tests')];
  const testCode = [
    ...tests,
    ...sources.map((edit) => ({ ...edit, before: embeddedTests(edit.before), after: embeddedTests(edit.after) })),
  ];
  const { pairing, ...weakened } = weakenedTests([...testCode, ...edits('checks-itself')], {
    policy: context.policy,
    isBound,
  });
  const findings = [
    ...protectedPathFindings(
      trees.changes.map(({ path }) => path),
      context,
    ),
    ...testCode.map(({ path, status }) => note('test-edit', path, `Tests or their data were ${status} in ${path}.`)),
    ...files.flatMap((file) => file.findings),
    ...weakened.findings,
    ...(await deselectedTests(trees, reach, pairing)),
    ...(await unpackagedTests(trees, reach)),
    ...(context.policy.tests === 'original' ? edits('checks-itself').flatMap(changedSelfChecks) : []),
    ...(context.policy.tests === 'editable' ? orphanedTests(trees) : []),
    ...(context.flaky ? testCode.flatMap(retryFindings) : []),
    ...(context.flaky ? onlyWaitsLonger(files.flatMap(({ edit }) => edit ?? [])) : []),
  ];
  const restorable = { tests: tests.filter(isBound), sources: sources.filter(isBound), pairing, reach };
  // A linter's complaint about a test file can only be met by changing that file.
  const originals = reach.mayRunTests ? await originalsFor(trees, restorable) : [];
  return {
    findings: summarize(findings.filter((finding) => finding.severity === 'note' || isBound(finding))),
    originals: context.policy.tests === 'original' ? originals : [],
    editedOriginals: context.policy.tests === 'editable' ? originals : [],
    testEdits: testCode.map(({ path }) => path),
    testChanges: weakened.changes,
    removals: files.flatMap(({ removal }) => removal ?? []),
    exits: files.flatMap(({ exits }) => exits).filter(isBound),
    gateHandlesFailure: HANDLES_FAILURE.test(context.gateCommands.join('\n')),
    gateHidesPasses: await hidesPasses(reach, trees),
  };
}

/** What is wrong with a run that passed, beside the run at the start. */
export function compareRuns(comparison: RunComparison): Finding[] {
  const { start, candidate } = comparison;
  const unfinished = [...missingReport(comparison), ...maskedFailures(comparison)];
  if (unfinished.length > 0 || !start || !candidate) return unfinished;
  return summarize([...lostTests(start, candidate, comparison), ...lostPackages(start, candidate, comparison)]);
}
