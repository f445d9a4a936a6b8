import { chmodSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Snapshot } from '../../engine/records.js';
import { upFrom } from '../../paths.js';
import { forgetBytecode } from '../bytecode.js';
import { removeIfEmpty } from '../remove.js';
import { isCache, isDependency } from './dependencies.js';
import { inUseUnder, type InUse } from './open-files.js';
import { isLink, touchedBetween, type Stamp, type Survey } from './survey.js';
import type { Vault } from './vault.js';
import type { WorkingTree } from './working-tree.js';

/** Names that a service's log, pid file, database or program may have, and that source does not. */
const SERVICE_PRODUCT = /\.(?:log|out|pid|txt|db|sqlite3?|rdb|aof|jsonl?)$|(?:^|\/)[^./]+$/;

const foldersOf = (path: string): string[] => upFrom(path).slice(1, -1);

/** Inodes are reused, and not every file system records a birth. */
const identity = ({ inode, born, size }: Stamp): string => `${inode} ${born || size}`;

/** What an agent call left. */
export interface Work {
  /** The snapshot that it was given, with its changes. */
  snapshot: Snapshot;
  /** What it wrote, made or removed that no snapshot holds. */
  unrecorded: string[];
}

interface Beginning {
  survey: Survey;
  /** The snapshot's paths, and the tree that they made on disk. */
  paths: Set<string>;
  onDisk: string;
  inUse: InUse;
}

/** The files as they were just before one agent call: to tell what the agent did, and to undo it. */
export class Turn {
  readonly from: Snapshot;
  readonly before: Beginning;
  private readonly tree: WorkingTree;
  private readonly vault: Vault;
  private readonly sourceFolders: Set<string>;

  private constructor(tree: WorkingTree, vault: Vault, before: Beginning) {
    this.tree = tree;
    this.vault = vault;
    this.before = before;
    this.from = tree.current;
    this.sourceFolders = new Set([...before.paths].flatMap(foldersOf));
  }

  static async begin(tree: WorkingTree, vault: Vault, signal: AbortSignal): Promise<Turn> {
    const { disk } = tree.parts;
    const paths = await tree.paths();
    const [survey, onDisk] = await Promise.all([tree.survey(), disk.read(paths)]);
    const turn = new Turn(tree, vault, { survey, paths, onDisk, inUse: inUseUnder(disk.top) });
    const loose = [...survey.files].filter(([path]) => !paths.has(path) && !isCache(path) && !turn.isServices(path));
    await vault.hold(new Map(loose), signal);
    return turn;
  }

  async end(): Promise<Work> {
    const { tree, before } = this;
    const { disk, listing } = tree.parts;
    const [survey, listed] = await Promise.all([tree.survey(), listing.unignored()]);
    const { files: open } = inUseUnder(disk.top);
    const isAgents = (path: string): boolean => !this.isServices(path) && !open.has(path);
    // What was ignored stays so, whatever has become of the rules: it may be a secret, and is not the agent's to lose.
    const loose = new Set(
      [...before.survey.files].flatMap(([path, stamp]) => (before.paths.has(path) ? [] : [identity(stamp)])),
    );
    const isNew = (path: string, stamp = survey.files.get(path)): boolean =>
      stamp !== undefined && !before.survey.files.has(path) && !loose.has(identity(stamp));
    const recorded = new Set([...before.paths, ...listed.filter((path) => isNew(path) && isAgents(path))]);
    const onDisk = await disk.read(recorded);
    const changed = (await tree.differences(before.onDisk, onDisk)).filter(isAgents);
    const touched = touchedBetween(before.survey, survey);
    forgetBytecode(disk.top, touched);
    return {
      snapshot: await tree.taking(onDisk, changed),
      unrecorded: touched.filter((path) => !recorded.has(path) && isAgents(path)),
    };
  }

  /** Puts everything back as it was. Returns the files that could not be. */
  async undo(): Promise<string[]> {
    const { tree, before, vault } = this;
    const survey = await tree.survey();
    const { files: open } = inUseUnder(tree.parts.disk.top);
    const touched = touchedBetween(before.survey, survey).filter((path) => !open.has(path));
    forgetBytecode(tree.parts.disk.top, touched);
    const moved = this.clearAway(touched, survey);
    const old = touched.filter((path) => before.survey.files.has(path) && !this.isServices(path));
    const recorded = old.filter((path) => before.paths.has(path));
    await tree.parts.disk.write(before.onDisk, recorded);
    for (const path of recorded) {
      const stamp = before.survey.files.get(path) as Stamp;
      if (!isLink(stamp)) chmodSync(this.at(path), stamp.mode);
    }
    tree.current = this.from;
    const loose = old.filter((path) => !before.paths.has(path) && !isCache(path));
    return loose.filter((path) => !vault.matches(path) && !vault.restore(path) && !moved.has(path));
  }

  /** Removes the new files and folders. A file that was only moved goes back, since it may be too large for a copy. */
  private clearAway(touched: string[], now: Survey): Set<string> {
    const { survey: then, paths } = this.before;
    const identityIn = ({ files }: Survey, path: string): string => {
      const stamp = files.get(path);
      return stamp ? identity(stamp) : '';
    };
    const gone = touched.filter((path) => !paths.has(path) && identityIn(then, path) !== identityIn(now, path));
    const origins = new Map(gone.map((path) => [identityIn(then, path), path]));
    const moves = new Map<string, string>();
    for (const path of touched.filter((each) => !then.files.has(each) && !this.isInDataFolder(each))) {
      const origin = origins.get(identityIn(now, path));
      // A failed restart may have left a process that `stop` finds by its pid file.
      const isNeeded = path.endsWith('.pid') && this.tree.serviceFiles.has(path);
      if (origin !== undefined) moves.set(origin, path);
      else if (!isNeeded) rmSync(this.at(path), { recursive: true, force: true });
    }
    for (const folder of then.folders) if (!now.folders.has(folder)) mkdirSync(this.at(folder), { recursive: true });
    for (const [origin, path] of moves) {
      if (now.files.has(origin)) rmSync(this.at(origin), { recursive: true });
      renameSync(this.at(path), this.at(origin));
    }
    for (const folder of [...now.folders].toReversed()) if (!then.folders.has(folder)) removeIfEmpty(this.at(folder));
    return new Set(moves.keys());
  }

  private at(path: string): string {
    return join(this.tree.parts.disk.top, path);
  }

  /** A service goes on writing while the agent works, and its files must not be swapped under it. */
  private isServices(path: string): boolean {
    const { paths, inUse } = this.before;
    if (inUse.files.has(path)) return true;
    if (!this.tree.serviceFiles.has(path)) return this.isInDataFolder(path);
    return !paths.has(path) || (SERVICE_PRODUCT.test(path) && !this.tree.parts.listing.tracked.has(path));
  }

  private isInDataFolder(path: string): boolean {
    const { folders } = this.before.inUse;
    const isData = (folder: string): boolean => folders.has(folder) && !this.sourceFolders.has(folder);
    return !isDependency(path) && foldersOf(path).some(isData);
  }
}
