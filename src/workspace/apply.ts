import { cpSync, lstatSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { upTo } from '../paths.js';
import { writePatch } from './patches.js';
import type { Repository } from './repository.js';

/** A file or a link at this very place, and not one that a linked folder leads to. */
function isFileAt(top: string, path: string): boolean {
  const end = upTo(join(top, path), top).findLast((each) => !lstatSync(each, { throwIfNoEntry: false })?.isDirectory());
  return end === join(top, path) && lstatSync(end, { throwIfNoEntry: false }) !== undefined;
}

/** Puts a commit's change in the working tree, and leaves the index alone. Changes nothing if it does not fit. */
export async function applyCommit({ git, top }: Repository, commit: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'untilgreen-apply-'));
  const [file, backup] = [join(folder, 'patch'), join(folder, 'backup')];
  const copy = (path: string, from: string, to: string): void =>
    cpSync(join(from, path), join(to, path), { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  try {
    await writePatch(git, { from: `${commit}^`, to: commit, file });
    await git.text(['apply', '--whitespace=nowarn', '--check', file]);
    const paths = (await git.text(['diff-tree', '-r', '-z', '--name-only', `${commit}^`, commit]))
      .split('\0')
      .slice(0, -1);
    const present = (): string[] => paths.filter((path) => isFileAt(top, path));
    const saved = present();
    for (const path of saved) copy(path, top, backup);
    // Git stops halfway when a write fails, as where a folder that is to become a file holds ignored files.
    await git.text(['apply', '--whitespace=nowarn', file]).catch((error: unknown) => {
      for (const path of present()) rmSync(join(top, path));
      for (const path of saved) {
        rmSync(join(top, path), { recursive: true, force: true });
        copy(path, backup, top);
      }
      throw error;
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
