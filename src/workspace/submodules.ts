import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../process/environment.js';
import { writeGitDirectory } from './git-directory.js';
import { Git, NO_USER_CONFIG } from './git.js';
import { findRepository, type Repository } from './repository.js';
import { GITLINK, listTree, type TreeEntry } from './tree-entries.js';

/** A submodule that the user has checked out. Ours are filled from it, so no network or credential is needed. */
export interface Submodule {
  /** Relative to the repository that holds it. */
  path: string;
  source: Repository;
  nested: Submodule[];
}

export async function findSubmodules(
  top: string,
  entries: Map<string, TreeEntry>,
  env: Environment,
): Promise<Submodule[]> {
  const found: Submodule[] = [];
  for (const [path, { mode }] of entries) {
    if (mode !== GITLINK || !existsSync(join(top, path, '.git'))) continue;
    const source = await findRepository(join(top, path), env);
    found.push({ path, source, nested: await findSubmodules(source.top, await listTree(source.git, 'HEAD'), env) });
  }
  return found;
}

export function objectsOf(submodules: Submodule[]): string[] {
  return submodules.flatMap(({ source, nested }) => [source.objects, ...objectsOf(nested)]);
}

export async function hasCommit({ source }: Submodule, commit: string): Promise<boolean> {
  return (await source.git.ask(['cat-file', '-e', `${commit}^{commit}`])) !== undefined;
}

/** Gives a submodule's folder a new git directory, since git would obey the settings that a child left in the old one. */
export function repin(root: string, { path, source }: Submodule, head: string): void {
  if (!lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory()) return;
  writeGitDirectory(join(root, path, '.git'), {
    alternates: [source.objects],
    objectFormat: source.objectFormat,
    head,
  });
}

/** Git for each submodule, outer ones first, with its HEAD and index at the commit that `entries` pins it to. */
async function* pinned(root: string, submodules: Submodule[], entries: Map<string, TreeEntry>): AsyncGenerator<Git> {
  for (const submodule of submodules) {
    const entry = entries.get(submodule.path);
    if (entry?.mode !== GITLINK) continue;
    repin(root, submodule, entry.object);
    const git = new Git(join(root, submodule.path), { ...submodule.source.git.env, ...NO_USER_CONFIG });
    // Reading the index first spares the files that have not changed, and with them any build that depends on their times.
    await git.text(['reset', '-q']);
    yield git;
    if (submodule.nested.length > 0) yield* pinned(git.cwd, submodule.nested, await listTree(git, 'HEAD'));
  }
}

/** Makes each submodule's files match its commit. */
export async function checkOutSubmodules(...place: Parameters<typeof pinned>): Promise<void> {
  for await (const git of pinned(...place)) {
    await git.text(['reset', '-q', '--hard']);
    await git.text(['clean', '-ffdq']);
  }
}

/** Whether checking them out would undo something. */
export async function hasChangedSubmodule(...place: Parameters<typeof pinned>): Promise<boolean> {
  for await (const git of pinned(...place))
    if ((await git.text(['status', '--porcelain', '--ignore-submodules'])) !== '') return true;
  return false;
}
