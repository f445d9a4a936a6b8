import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface GitDirectorySpec {
  /** Object folders to borrow from. Nothing is written to them. */
  alternates: string[];
  objectFormat: string;
  /** A commit; absent for a directory with no checkout of its own. */
  head?: string;
  /** Lines of `<object> <ref>`. */
  refs?: string;
  /** Further lines for its config file. */
  config?: string;
}

/** Writes a git directory afresh. Unlike `git init` it brings no template, hook or setting from the machine. */
export function writeGitDirectory(
  path: string,
  { alternates, objectFormat, head, refs, config = '' }: GitDirectorySpec,
): void {
  rmSync(path, { recursive: true, force: true });
  for (const folder of ['objects/info', 'refs', 'info']) mkdirSync(join(path, folder), { recursive: true });
  const format =
    objectFormat === 'sha1'
      ? 'repositoryformatversion = 0'
      : `repositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}`;
  writeFileSync(join(path, 'config'), `[core]\n${format}\n${config}\n`);
  writeFileSync(join(path, 'HEAD'), `${head ?? 'ref: refs/heads/none'}\n`);
  writeFileSync(join(path, 'objects/info/alternates'), alternates.map((folder) => `${folder}\n`).join(''));
  if (refs) writeFileSync(join(path, 'packed-refs'), `${refs}\n`);
  // A shallow clone lists the commits whose parents it lacks.
  const shallow = alternates.map((folder) => join(dirname(folder), 'shallow')).find((file) => existsSync(file));
  if (shallow) copyFileSync(shallow, join(path, 'shallow'));
}

/** Where Git LFS keeps an object. */
export function lfsFile(storage: string, oid: string): string {
  return join(storage, 'objects', oid.slice(0, 2), oid.slice(2, 4), oid);
}
