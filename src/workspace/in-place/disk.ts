import { accessSync, chmodSync, constants, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { forgetBytecode } from '../bytecode.js';
import type { Git } from '../git.js';
import type { Store } from '../store.js';
import { GITLINK, stageEntries } from '../tree-entries.js';
import { ifReachable, isLink, sameStamp, stampOf, type Stamp } from './survey.js';

const separated = (paths: string[]): string => paths.map((path) => `${path}\0`).join('');

/** The user's files, read into trees and written from them byte for byte, through the run's own index. */
export class Disk {
  readonly top: string;
  private readonly store: Store;
  private readonly git: Git;
  /** What the index holds. Git's own check misses an edit within the second that keeps the size and the time. */
  private indexed = new Map<string, Stamp>();
  private tree: string | undefined;
  /** Git knows two modes, and a private file must come back private. By path and executable bit, as first seen. */
  private readonly permissions = new Map<string, number>();

  constructor(top: string, store: Store) {
    this.top = top;
    this.store = store;
    this.git = store.gitFor(top, store.spec.processes.scratch('index'));
  }

  /** Adds submodules that are not checked out to every later tree. */
  async pin(pointers: Map<string, string>): Promise<void> {
    await stageEntries(
      this.git,
      [...pointers].map(([path, object]) => [path, { mode: GITLINK, object }]),
    );
  }

  /** The tree of those of the paths that exist. */
  async read(paths: Iterable<string>): Promise<string> {
    const found = new Map<string, Stamp>();
    const fresh: string[] = [];
    const isReal = this.realFolders();
    for (const path of paths) {
      const file = join(this.top, path);
      const stamp = isReal(dirname(file)) ? stampOf(file) : undefined;
      if (!stamp) continue;
      if (!sameStamp(stamp, this.indexed.get(path))) {
        if (!isLink(stamp) && !ifReachable(() => (accessSync(file, constants.R_OK), true))) continue;
        fresh.push(path);
        const key = permissionKey(path, stamp);
        if (!isLink(stamp) && !this.permissions.has(key)) this.permissions.set(key, stamp.mode);
      }
      found.set(path, stamp);
    }
    const stale = [...this.indexed].flatMap(([path, stamp]) => (sameStamp(stamp, found.get(path)) ? [] : [path]));
    if (this.tree !== undefined && stale.length + fresh.length === 0) return this.tree;
    await this.update(['--force-remove'], stale);
    await this.update(['--add', '--remove', '--replace'], fresh);
    this.indexed = found;
    return (this.tree = await this.git.text(['write-tree']));
  }

  /** Makes these paths as the tree has them, and touches no other. */
  async write(tree: string, paths: string[]): Promise<void> {
    if (paths.length === 0) return;
    forgetBytecode(this.top, paths);
    const entries = await this.store.list(tree);
    const isReal = this.realFolders();
    for (const file of paths.filter((path) => !entries.has(path)).map((path) => join(this.top, path))) {
      if (isReal(dirname(file)) && stampOf(file)) rmSync(file);
    }
    const wanted = paths.filter((path) => entries.has(path));
    if (wanted.length === 0) return;
    const git = this.store.gitFor(this.top, this.store.spec.processes.scratch('index'));
    await git.text(['read-tree', tree]);
    await git.text(['checkout-index', '-f', '-z', '--stdin'], { input: separated(wanted) });
    for (const path of wanted) {
      const stamp = stampOf(join(this.top, path));
      const mode = stamp && !isLink(stamp) ? this.permissions.get(permissionKey(path, stamp)) : undefined;
      if (mode !== undefined) chmodSync(join(this.top, path), mode);
    }
  }

  private async update(options: string[], paths: string[]): Promise<void> {
    if (paths.length > 0)
      await this.git.text(['update-index', ...options, '-z', '--stdin'], { input: separated(paths) });
  }

  /** A folder that has become a link leads out of the tree. */
  private realFolders(): (folder: string) => boolean {
    const known = new Map<string, boolean>();
    return (folder) => {
      if (!known.has(folder)) known.set(folder, ifReachable(() => realpathSync(folder)) === folder);
      return known.get(folder) === true;
    };
  }
}

function permissionKey(path: string, { mode }: Stamp): string {
  return `${mode & constants.S_IXUSR} ${path}`;
}
