import { lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { anyNamed, find, INERT, NODE_CACHES } from './find.js';
import { TICK_MS } from './setup-inputs.js';

export interface InstallationSpec {
  root: string;
  tree: string;
  /** What is untracked after it, with a folder standing for all that is in it. */
  paths: string[];
  /** The tracked files that it has written to. */
  rewritten: string[];
  /** It is a copy of the user's packages, whose caches no gate counts on. */
  isBorrowed: boolean;
  /** A new path on the checkout's file system. */
  marker: string;
  /** Whether the workflow lets gates keep this path. */
  lasts: (path: string) => boolean;
}

const IN_NODE_CACHE = new RegExp(`(?:^|/)node_modules/(?:${NODE_CACHES.join('|').replaceAll('.', '\\.')})(?:/|$)`);
const SKIP_INERT = [...anyNamed(INERT), '-prune', '-o'];

/** What one install left in the judge's checkout. Each gate must find it so, as it would on a clean checkout. */
export class Installation {
  readonly tree: string;
  readonly paths: string[];
  private readonly spec: InstallationSpec;
  private readonly contents: Map<string, Buffer>;
  /** How many entries each folder holds, since a deletion leaves no newer file. */
  private readonly sizes = new Map<string, number>();
  /** What it has itself put in the caches of Node's tools. */
  private readonly cached: Set<string>;

  private constructor(spec: InstallationSpec, entries: string[]) {
    this.spec = spec;
    ({ tree: this.tree, paths: this.paths } = spec);
    this.contents = new Map(spec.rewritten.map((path) => [path, readFileSync(join(spec.root, path))]));
    this.cached = new Set(entries.filter((path) => IN_NODE_CACHE.test(path) && !spec.lasts(path)));
    for (const folder of entries.filter((path) => this.counts(path)).map(dirname))
      this.sizes.set(folder, (this.sizes.get(folder) ?? 0) + 1);
  }

  static async record(spec: InstallationSpec): Promise<Installation> {
    writeFileSync(spec.marker, '');
    // A gate's write in the marker's own tick would go unseen.
    const [entries] = await Promise.all([
      find(spec.root, spec.paths, SKIP_INERT),
      spec.paths.length > 0 && sleep(TICK_MS),
    ]);
    return new Installation(spec, entries);
  }

  /** Removes what gates have added to those caches, unless a service may be using them. False if they changed more. */
  async tidy(isServing: boolean): Promise<boolean> {
    const { root, paths, marker, lasts, isBorrowed } = this.spec;
    const statsOf = (path: string): ReturnType<typeof lstatSync> =>
      lstatSync(join(root, path), { throwIfNoEntry: false });
    const guardsCaches = !isBorrowed && !isServing;
    if (![...paths, ...(guardsCaches ? this.cached : [])].every(statsOf)) return false;
    for (const path of await find(root, paths, [...SKIP_INERT, '-cnewer', marker])) {
      if (lasts(path)) continue;
      const isFolder = statsOf(path)?.isDirectory() === true;
      if (!IN_NODE_CACHE.test(path)) {
        if (!isFolder || this.sizeOf(path) !== (this.sizes.get(path) ?? 0)) return false;
      } else if (isFolder || isServing) continue;
      else if (!this.cached.has(path)) rmSync(join(root, path), { force: true });
      else if (guardsCaches) return false;
    }
    return true;
  }

  /** Call after a checkout, which undoes what the install did to tracked files. */
  rewrite(): void {
    for (const [path, content] of this.contents) {
      rmSync(join(this.spec.root, path), { force: true });
      writeFileSync(join(this.spec.root, path), content);
    }
  }

  private counts(path: string): boolean {
    return !INERT.includes(basename(path)) && !IN_NODE_CACHE.test(path) && !this.spec.lasts(path);
  }

  private sizeOf(folder: string): number {
    return readdirSync(join(this.spec.root, folder)).filter((name) => this.counts(join(folder, name))).length;
  }
}
