import { dirname, join } from 'node:path';
import type { Snapshot } from '../../engine/records.js';
import { removeIfEmpty } from '../remove.js';
import type { Store } from '../store.js';
import type { Disk } from './disk.js';
import type { Listing } from './listing.js';
import type { Roots } from './roots.js';
import { takeSurvey, type Survey } from './survey.js';

/** The changed paths that the guard would reject, or would put back for a second gate. */
export type Objections = (before: Snapshot, after: Snapshot) => Promise<string[]>;

export interface TreeParts {
  roots: Roots;
  store: Store;
  disk: Disk;
  listing: Listing;
  ownPaths: string[];
  start: Snapshot;
  objections: Objections;
}

/**
 * The user's files, and the snapshot that they stand for. Gates and services leave other files among them, and
 * change some: a move writes only what differs between two snapshots, so all of that stays out of both.
 */
export class WorkingTree {
  readonly parts: TreeParts;
  current: Snapshot;
  /** What services wrote as they came up. */
  readonly serviceFiles = new Set<string>();
  /** The folders from before the first agent call, which stay even when they are empty. */
  private folders: Set<string> | undefined;

  constructor(parts: TreeParts) {
    this.parts = parts;
    this.current = parts.start;
  }

  async survey(): Promise<Survey> {
    const survey = await takeSurvey(this.parts.roots, this.parts.ownPaths);
    this.folders ??= survey.folders;
    return survey;
  }

  async paths(): Promise<Set<string>> {
    return new Set((await this.parts.store.list(this.current.tree)).keys());
  }

  /** The paths in which two trees differ. */
  async differences(from: string, to: string): Promise<string[]> {
    return (await this.parts.store.changes(from, to)).map(({ path }) => path);
  }

  /** The current snapshot with these paths as `tree` has them. */
  taking(tree: string, paths: string[]): Promise<Snapshot> {
    const { current, parts } = this;
    const files = paths.map((path) => ({ path }));
    return files.length === 0 ? Promise.resolve(current) : parts.store.restore(current, { ...current, tree }, files);
  }

  async moveTo(snapshot: Snapshot): Promise<void> {
    const { disk } = this.parts;
    const paths = await this.differences(this.current.tree, snapshot.tree);
    await disk.write(snapshot.tree, paths);
    this.current = snapshot;
    for (const path of paths) {
      let folder = dirname(path);
      while (folder !== '.' && !this.folders?.has(folder) && removeIfEmpty(join(disk.top, folder)))
        folder = dirname(folder);
    }
  }
}
