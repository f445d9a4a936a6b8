/** The rules that need one changed file at a time. */
import { posix } from 'node:path';
import type { FileChange } from '../../engine/records.js';
import { Code } from './code/code.js';
import { languageOf } from './code/lexicon.js';
import { readEdit } from './edits.js';
import { definitionFindings } from './gate/definition.js';
import { hookFindings } from './gate/hooks.js';
import type { Reach } from './gate/reach.js';
import type { Edit, GuardContext, Removal, Review, Trees } from './review.js';
import { removalOf } from './runs/generated.js';
import { newExits, type Role } from './sabotage/exits.js';
import { reviewerNotes } from './sabotage/notes.js';
import { tampering } from './sabotage/tampering.js';
import { undeclaredModules } from './tests/detached.js';
import { isCrateDoc } from './tests/doc-runs.js';
import { changesEmbeddedTests, mayEmbedTests } from './tests/embedded.js';
import { isSample } from './tests/paths.js';
import { isTestFile } from './tests/roles.js';

type Sabotage = Pick<Review, 'findings' | 'exits'>;

export interface FileReview extends Sabotage {
  /** `checks-itself` is a program that the gate runs and that holds its own assertions. */
  role: 'test' | 'embeds-tests' | 'checks-itself' | 'source';
  /** Kept only where a later rule needs it, so that a large change is never in memory at once. */
  edit?: Edit;
  removal?: Removal;
}

export interface Surroundings {
  trees: Trees;
  context: GuardContext;
  reach: Reach;
  /** See `configuredHooks`. */
  hooks: Set<string>;
}

/** Test data is read only to see where a test's values went, and a huge change to it tells nothing of that. */
const MAX_DATA_LINES = 5000;
const MAX_ORIGINS = 20;

function sabotage(edit: Edit, role: Role): Sabotage {
  const { findings, exits } = newExits(edit, role);
  const hooks = role.isTest ? hookFindings(edit) : [];
  return { findings: [...findings, ...tampering(edit, role), ...hooks, ...reviewerNotes(edit, role)], exits };
}

/** What a moved file already did is not new. */
async function newSabotage(trees: Trees, edit: Edit, role: Role): Promise<Sabotage> {
  const size = ({ findings, exits }: Sabotage): number => findings.length + exits.length;
  let least = sabotage(edit, role);
  if (edit.status !== 'added' || size(least) === 0) return least;
  const origins = trees.changes.filter(
    ({ path, status }) => status === 'deleted' && languageOf(path) === edit.after.language,
  );
  for (const { path } of origins.slice(0, MAX_ORIGINS)) {
    const asMoved = sabotage({ ...edit, before: new Code(path, await trees.before(path)) }, role);
    if (size(asMoved) < size(least)) least = asMoved;
  }
  return least;
}

async function dataEdit(change: FileChange, { trees }: Surroundings): Promise<Edit> {
  const { path, status, insertions, deletions } = change;
  if (insertions + deletions < MAX_DATA_LINES) return readEdit(trees, change);
  return { path, status, before: new Code(path), after: new Code(path) };
}

export async function reviewFile(change: FileChange, around: Surroundings): Promise<FileReview> {
  const { trees, context, reach } = around;
  const { path } = change;
  const local = posix.relative(context.subdirectory, path).replace(/^(?:\.\.\/)+/, '');
  const definition = await definitionFindings(trees, change, around);
  const part = reach.files.get(path);
  const isMentioned = (reach.mentioned.has(path) && part === undefined) || context.reported?.has(path) === true;
  const suspect = { path, local, isMentioned };
  if (await isCrateDoc(trees, path, reach)) {
    const edit = await readEdit(trees, change);
    if (changesEmbeddedTests(edit)) return { findings: definition, exits: [], edit, role: 'embeds-tests' };
  }
  if (languageOf(path) === 'other') {
    const isTest = await isTestFile(trees, new Code(path), suspect);
    const isNeeded = isTest || (context.flaky && !/\.(?:md|rst|txt)$/.test(path));
    const edit = isNeeded ? await dataEdit(change, around) : undefined;
    const isList = !isTest && change.deletions > 0 && /\.(?:json|ya?ml|toml|csv|txt)$/.test(path);
    const removal = isList ? removalOf(edit ?? (await dataEdit(change, around))) : undefined;
    return { findings: definition, exits: [], edit, removal, role: isTest ? 'test' : 'source' };
  }

  const edit = await readEdit(trees, change);
  const isTest =
    part === 'test' || (await isTestFile(trees, change.status === 'added' ? edit.after : edit.before, suspect));
  // A sample program among the fixtures may do anything.
  if (isTest && isSample(local)) return { findings: definition, exits: [], edit, role: 'test' };
  const { findings, exits } = await newSabotage(trees, edit, {
    isTest,
    isProgram: part === 'program',
    isSourced: reach.sourced.has(path),
  });
  const found = { findings: [...definition, ...findings, ...(await undeclaredModules(trees, edit))], exits };
  if (isTest) return { ...found, edit, role: 'test' };
  if ((await mayEmbedTests(edit, around)) && changesEmbeddedTests(edit))
    return { ...found, edit, role: 'embeds-tests' };
  if (part === 'program' && /\bassert/.test(edit.before.bare)) return { ...found, edit, role: 'checks-itself' };
  return { ...found, edit: context.flaky ? edit : undefined, removal: removalOf(edit), role: 'source' };
}
