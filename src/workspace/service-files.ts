import { lstatSync, realpathSync } from 'node:fs';
import { unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { upFrom } from '../paths.js';
import type { Checkout } from './checkout.js';
import { inUseUnder } from './in-place/open-files.js';

/** Pid files, locks and logs. */
const NOTE = /(?:^|[./_-])pid(?:file)?$|\.(?:log|lock)$|(?<!\ba)\.out$/;
const DATABASE = /\.(?:db|sqlite3?|rdb|aof)(?:-wal|-shm|-journal)?$/;
const CODE = /\.(?:[cm]?js|pyc?|class|jar|so|dll|wasm|html|css)$/;

const isRecord = (path: string): boolean => NOTE.test(path) || DATABASE.test(path);

/** What services have made in the judge's checkout. It outlasts gates, but a build must not outlast its commit. */
export class ServiceFiles {
  /** A folder stands for all that is in it. */
  readonly paths = new Set<string>();
  private readonly checkout: Checkout;
  /** Git's options that leave the caches alone. */
  private readonly sparing: string[];

  constructor(checkout: Checkout, sparing: string[]) {
    this.checkout = checkout;
    this.sparing = sparing;
  }

  async madeBy<T>(work: () => Promise<T>): Promise<T> {
    const before = new Set(await this.checkout.untracked());
    try {
      return await work();
    } finally {
      for (const path of await this.checkout.untracked()) if (!before.has(path)) this.paths.add(path);
    }
  }

  /** Returns what lists the tracked files that have changed since, and the paths that services had never made before. */
  async watch(): Promise<() => Promise<string[]>> {
    const known = new Set([...this.paths, ...(await this.written())]);
    return async () => (await this.written()).filter((path) => !known.has(path) && !NOTE.test(path));
  }

  async removeAll(): Promise<void> {
    if (this.paths.size === 0) return;
    // It fails on what a container wrote as another user, and still removes the rest.
    await this.checkout.git.ask(['--literal-pathspecs', 'clean', '-ffdxq', ...this.sparing, '--', ...this.paths]);
    for (const path of this.paths)
      if (!lstatSync(join(this.checkout.root, path), { throwIfNoEntry: false })) this.paths.delete(path);
  }

  /** Spares what a running service may need. Folders stay, since one may be worked in or mounted. False if nothing went. */
  async removeBuilds(): Promise<boolean> {
    if (this.paths.size === 0) return false;
    const { git, root } = this.checkout;
    const files = await git.fields([
      ...'--literal-pathspecs ls-files -z --others'.split(' '),
      ...this.sparing,
      '--',
      ...this.paths,
    ]);
    const open = inUseUnder(realpathSync(root)).files;
    const dataFolders = new Set([...open].filter((path) => !isRecord(path)).map((path) => this.holderOf(path)));
    const builds = files.filter((path) => {
      const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
      if (!stats || stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
      if (open.has(path) || isRecord(path)) return false;
      return !dataFolders.has(this.holderOf(path)) || CODE.test(path) || (stats.isFile() && (stats.mode & 0o100) !== 0);
    });
    await Promise.allSettled(builds.map((path) => unlink(join(root, path))));
    return builds.length > 0;
  }

  private async written(): Promise<string[]> {
    const { git } = this.checkout;
    const [modified, uncached] = await Promise.all([
      git.fields(['ls-files', '-z', '--modified']),
      this.checkout.untracked(...this.sparing),
    ]);
    return [...modified, ...uncached];
  }

  private holderOf(path: string): string | undefined {
    return upFrom(path).find((each) => this.paths.has(each));
  }
}
