import { relative } from 'node:path';
import { isWithin } from '../paths.js';
import type { FileSource } from '../workflow/files.js';
import type { Git } from './git.js';

/** The files of one commit, as if it were checked out at `top`. */
export function filesOfCommit(git: Git, commit: string, top: string): FileSource {
  /** Names the object at a path, following links that stay inside the tree. */
  async function objectAt(path: string, type: 'blob' | 'tree'): Promise<string | undefined> {
    const inside = relative(top, path);
    if (!isWithin(path, top) || inside.includes('\n')) return undefined;
    const found = await git.text(['cat-file', '--batch-check', '--follow-symlinks'], {
      input: `${commit}:${inside}\n`,
    });
    const [id, foundType] = found.split(' ');
    return foundType === type ? id : undefined;
  }
  return {
    async read(path) {
      const id = await objectAt(path, 'blob');
      return id === undefined ? undefined : git.bytes(['cat-file', 'blob', id]);
    },
    async list(folder) {
      const id = await objectAt(folder, 'tree');
      return id === undefined ? [] : git.fields(['ls-tree', '-z', '--full-tree', '--name-only', id]);
    },
  };
}
