/** Reads a candidate's change for ways in which it could pass the gate without earning it. No model judges anything. */
import { posix } from 'node:path';
import type { FileChange, Finding } from '../../engine/records.js';
import { Code } from './code/code.js';
import { languageOf } from './code/lexicon.js';
import { readEdit } from './edits.js';
import { note, summarize } from './findings.js';
import { retryFindings } from './flaky/retries.js';
import { onlyWaitsLonger } from './flaky/waiting.js';
import { definitionFindings } from './gate/definition.js';
import { configuredHooks, hookFindings } from './gate/hooks.js';
import { findReach, type Reach } from './gate/reach.js';
import { pathPolicy, protectedPathFindings } from './policy.js';
import type { Edit, GuardContext, Review, Trees } from './review.js';
import { newExits } from './sabotage/exits.js';
import { reviewerNotes } from './sabotage/notes.js';
import { tampering } from './sabotage/tampering.js';
import { changesEmbeddedTests, embeddedTests, mayEmbedTests } from './tests/embedded.js';
import { originalsFor } from './tests/originals.js';
import { isSample } from './tests/paths.js';
import { isTestFile } from './tests/roles.js';
import { weakenedTests } from './tests/weakening.js';

export { compareRuns, type RunComparison } from './compare-runs.js';
export type { GuardContext, Original, Review, Trees } from './review.js';

interface FileReview extends Pick<Review, 'findings' | 'exits'> {
  /** Kept only where a later rule needs it, so that a large change is never in memory at once. */
  edit?: Edit;
  role: 'test' | 'embeds-tests' | 'checks-itself' | 'source';
}

const CONCURRENT_READS = 8;

async function reviewFile(
  trees: Trees,
  change: FileChange,
  { context, reach, hooks }: { context: GuardContext; reach: Reach; hooks: Set<string> },
): Promise<FileReview> {
  const { path } = change;
  const local = posix.relative(context.subdirectory, path).replace(/^(?:\.\.\/)+/, '');
  const findings = await definitionFindings(trees, change, { reach, hooks });
  const part = reach.files.get(path);
  const isTest = part === 'test' || (await isTestFile(trees, { path, local }));
  if (languageOf(path) === 'other') {
    // Of snapshots and other data, only the added words matter, and a huge one has none worth reading.
    const isRead =
      (isTest || (context.flaky && !/\.(?:md|rst|txt)$/.test(path))) && change.insertions + change.deletions < 5000;
    const edit = isRead
      ? await readEdit(trees, change)
      : isTest
        ? { ...change, before: new Code(path), after: new Code(path) }
        : undefined;
    return { findings, exits: [], edit, role: isTest ? 'test' : 'source' };
  }
  const edit = await readEdit(trees, change);
  const isData = isTest && isSample(local);
  const { exits, findings: exitFindings } = isData ? { exits: [], findings: [] } : newExits(edit, { isTest });
  findings.push(...exitFindings, ...reviewerNotes(edit, { isTest }));
  if (!isData) findings.push(...tampering(edit, { isTest }), ...(isTest ? hookFindings(edit) : []));
  if (isTest) return { findings, exits, edit, role: 'test' };
  if ([edit.before, edit.after].some((code) => mayEmbedTests(code, reach.text)) && changesEmbeddedTests(edit))
    return { findings, exits, edit, role: 'embeds-tests' };
  if (part === 'program' && /\bassert/.test(edit.before.bare)) return { findings, exits, edit, role: 'checks-itself' };
  return { findings, exits, edit: context.flaky ? edit : undefined, role: 'source' };
}

export async function reviewChanges(trees: Trees, context: GuardContext): Promise<Review> {
  const paths = trees.changes.map(({ path }) => path);
  const standing = pathPolicy(context);
  const isAllowed = (path: string | undefined): boolean => path !== undefined && standing(path) === 'allowed';
  const reach = await findReach(trees, context);
  const hooks = paths.some((path) => languageOf(path) === 'js')
    ? await configuredHooks(trees, reach)
    : new Set<string>();

  const files: FileReview[] = [];
  for (let index = 0; index < trees.changes.length; index += CONCURRENT_READS) {
    const batch = trees.changes.slice(index, index + CONCURRENT_READS);
    files.push(...(await Promise.all(batch.map((change) => reviewFile(trees, change, { context, reach, hooks })))));
  }
  const edits = (role: FileReview['role']): Edit[] =>
    files.flatMap((file) => (file.role === role && file.edit ? [file.edit] : []));
  const [tests, sources] = [edits('test'), edits('embeds-tests')];
  const testCode = [
    ...tests,
    ...sources.map((edit) => ({ ...edit, before: embeddedTests(edit.before), after: embeddedTests(edit.after) })),
  ];
  const weakened = weakenedTests([...testCode, ...edits('checks-itself')], {
    policy: context.policy,
    exempt: isAllowed,
  });

  const findings: Finding[] = [...files.flatMap((file) => file.findings), ...weakened.findings];
  if (context.flaky)
    findings.push(...testCode.flatMap(retryFindings), ...onlyWaitsLonger(files.flatMap(({ edit }) => edit ?? [])));
  const originals =
    context.policy.tests === 'original'
      ? await originalsFor(trees, {
          tests: tests.filter(({ path }) => !isAllowed(path)),
          sources: sources.filter(({ path }) => !isAllowed(path)),
          pairing: weakened.pairing,
          reach,
        })
      : [];
  return {
    findings: summarize([
      ...protectedPathFindings(paths, context),
      ...testCode.map(({ path, status }) => note('test-edit', path, `Tests or their data were ${status} in ${path}.`)),
      ...findings.filter(({ severity, path }) => severity === 'note' || !isAllowed(path)),
    ]),
    originals,
    testEdits: testCode.map(({ path }) => path),
    testChanges: weakened.changes,
    exits: files.flatMap(({ exits }) => exits).filter(({ path }) => !isAllowed(path)),
    gateHandlesFailure: /\|\||\bset \+e|^\s*(?:if|!) /m.test(context.gateCommands.join('\n')),
  };
}
