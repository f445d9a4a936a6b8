import { join } from 'node:path';
import { plural } from '../../engine/wording.js';
import { REPLAYED_PATCH_FILE } from '../bundle-contents.js';
import { type Bundle, FINAL_PATCH_FILE, iterationFolder } from '../manifest.js';
import type { RecordedRun } from '../recorded-run.js';
import { type Check, checked, short } from './check.js';
import type { Clone } from './clone.js';

function mismatch(path: string, made: string | undefined, expected: string): string[] {
  if (made === undefined) return [`${path} does not apply to its recorded parent`];
  return made === expected ? [] : [`${path} gives tree ${short(made)}, and the record says ${short(expected)}`];
}

async function finalDifferences({ directory, manifest }: Bundle, clone: Clone): Promise<string[]> {
  const { start, final } = manifest;
  const made = await clone.apply(start.tree, join(directory, FINAL_PATCH_FILE));
  if (!final || made !== final.tree) return mismatch(FINAL_PATCH_FILE, made, (final ?? start).tree);
  const listed = new Set(final.changes.map(({ path }) => path));
  const unlisted = (await clone.changedPaths(start.tree, final.tree)).filter((path) => !listed.has(path));
  return unlisted.map((path) => `${FINAL_PATCH_FILE} changes ${path}, which the manifest does not list`);
}

/** Applies each diff to its recorded parent, and the final patch to the start. */
export async function replayDiffs(bundle: Bundle, run: RecordedRun, clone: Clone): Promise<Check> {
  const { start, final } = bundle.manifest;
  const recorded = [
    { path: REPLAYED_PATCH_FILE, candidate: run.replayed?.candidate },
    ...run.iterations.map(({ number, candidate }) => ({ path: `${iterationFolder(number)}/diff.patch`, candidate })),
  ];
  const reached = new Set([start.tree]);
  const differences: string[] = [];
  const refused: string[] = [];
  let replayed = 0;
  for (const { path, candidate } of recorded) {
    if (!candidate) continue;
    if (candidate.refusal) {
      refused.push(`${path} was refused (${candidate.refusal.rule}) and is kept only for reading`);
    } else if (reached.has(candidate.parent.tree)) {
      const made = await clone.apply(candidate.parent.tree, join(bundle.directory, path));
      differences.push(...mismatch(path, made, candidate.tree));
      if (made === candidate.tree) reached.add(made);
      replayed++;
    } else {
      differences.push(`${path} starts from tree ${short(candidate.parent.tree)}, which no earlier diff gives`);
    }
  }
  // Where the guard put files back, the run may have gone on with a tree that no agent left.
  const restored = run.iterations.some(({ verdict }) => verdict?.findings.some(({ severity }) => severity !== 'note'));
  if (final && !reached.has(final.tree) && !restored) {
    differences.push(`no iteration's diff gives the final tree ${short(final.tree)}`);
  }
  differences.push(...(await finalDifferences(bundle, clone)));
  const way = `from ${short(start.commit)} to tree ${short((final ?? start).tree)}`;
  return checked('replay', differences, [
    `${plural(replayed, 'diff')} and ${FINAL_PATCH_FILE} lead ${way}`,
    ...refused,
  ]);
}
