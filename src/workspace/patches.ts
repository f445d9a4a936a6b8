/** From two trees to their difference, and back. */
import { statSync } from 'node:fs';
import type { FileChange } from '../engine/records.js';
import type { Git } from './git.js';

/** A binary patch is stored and uploaded, so it is worth a quick compression. */
const DIFF = ['-c', 'core.compression=1', 'diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv'];
const STATUS: Record<string, FileChange['status']> = { A: 'added', D: 'deleted' };

/** Reads no file's content, which a partial clone would have to fetch. */
export function changedPaths(git: Git, from: string, to: string): Promise<string[]> {
  return git.fields([...DIFF, '-z', '--name-only', from, to]);
}

export async function listChanges(git: Git, from: string, to: string): Promise<FileChange[]> {
  // Two fields for each file, then one more for each.
  const fields = await git.fields([...DIFF, '-z', '--raw', '--numstat', from, to]);
  const count = fields.length / 3;
  return Array.from({ length: count }, (_, index) => {
    const [oldMode = '', newMode = '', , , status = ''] = (fields[2 * index] ?? '').slice(1).split(' ');
    const [insertions, deletions] = (fields[2 * count + index] ?? '').split('\t');
    return {
      path: fields[2 * index + 1] ?? '',
      status: STATUS[status] ?? 'modified',
      oldMode,
      newMode,
      insertions: Number(insertions) || 0,
      deletions: Number(deletions) || 0,
      binary: insertions === '-',
    };
  });
}

export interface PatchRequest {
  from: string;
  to: string;
  file: string;
  /** Only an `exact` patch holds binary files, and so replays. */
  form?: 'exact' | 'readable';
}

export async function writePatch(git: Git, { from, to, file, form = 'exact' }: PatchRequest): Promise<void> {
  await git.text([...DIFF, '-p', ...(form === 'exact' ? ['--binary'] : []), from, to], { outputFile: file });
}

/** The tree that the patches make of `base`, in git's index; undefined if one does not apply. `merge` allows for another base. */
export async function patchedTree(
  git: Git,
  base: string,
  patchFiles: string[],
  { merge = false } = {},
): Promise<string | undefined> {
  await git.text(['read-tree', '--end-of-options', base]);
  for (const file of patchFiles.filter((each) => statSync(each).size > 0)) {
    const applied = await git.ask(['apply', '--cached', '--whitespace=nowarn', ...(merge ? ['--3way'] : []), file]);
    if (applied === undefined) return undefined;
  }
  return git.text(['write-tree', '--missing-ok']);
}
