import { constants, copyFileSync, mkdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { isDependency } from './dependencies.js';
import { ifReachable, isLink, sameStamp, stampOf, type Stamp } from './survey.js';

const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_BYTES = 2 ** 30;
const MAX_FILES = 100_000;
const BATCH = 200;

interface Copy {
  stamp: Stamp;
  /** The copy's path, or a link's target. */
  held: string;
}

/** Files of the user's own come before what can be installed again, and shallow ones before deep ones. */
export function byWorth(paths: string[]): string[] {
  return paths
    .map((path) => ({ path, rank: path.split('/').length + (isDependency(path) ? 1000 : 0) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ path }) => path);
}

/** Copies of files that are in no snapshot, such as `.env`. They never leave the run's folder. */
export class Vault {
  private readonly top: string;
  private readonly folder: string;
  private readonly copies = new Map<string, Copy>();
  private made = 0;

  constructor(top: string, folder: string) {
    this.top = top;
    this.folder = folder;
  }

  /** Holds as many of these files as fit, and no others. What it holds already is not copied again. */
  async hold(files: Map<string, Stamp>, signal: AbortSignal): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    let bytes = 0;
    for (const [path, { stamp, held }] of this.copies) {
      if (sameStamp(stamp, files.get(path))) bytes += stamp.size;
      else if (this.copies.delete(path) && !isLink(stamp)) rmSync(held);
    }
    for (const path of byWorth([...files.keys()].filter((each) => !this.copies.has(each)))) {
      const stamp = files.get(path) as Stamp;
      if (stamp.size > MAX_FILE_BYTES || bytes + stamp.size > MAX_BYTES || this.copies.size >= MAX_FILES) continue;
      const held = ifReachable(() => this.copy(join(this.top, path), stamp));
      if (held !== undefined) this.copies.set(path, { stamp, held });
      bytes += stamp.size;
      if (++this.made % BATCH === 0) await breathe();
      signal.throwIfAborted();
    }
  }

  /** The copy of a file that is no link. */
  fileOf(path: string): string | undefined {
    const copy = this.copies.get(path);
    return copy && !isLink(copy.stamp) ? copy.held : undefined;
  }

  /** Whether the file holds what its copy does; undefined without a copy. */
  matches(path: string): boolean | undefined {
    const copy = this.copies.get(path);
    if (!copy) return undefined;
    const file = join(this.top, path);
    const stamp = stampOf(file);
    if (stamp?.mode !== copy.stamp.mode || stamp.size !== copy.stamp.size) return false;
    return isLink(stamp) ? readlinkSync(file) === copy.held : readFileSync(file).equals(readFileSync(copy.held));
  }

  /** False without a copy. */
  restore(path: string): boolean {
    const copy = this.copies.get(path);
    if (!copy) return false;
    const file = join(this.top, path);
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { recursive: true, force: true });
    if (isLink(copy.stamp)) symlinkSync(copy.held, file);
    else copyFileSync(copy.held, file, constants.COPYFILE_FICLONE);
    return true;
  }

  private copy(file: string, stamp: Stamp): string {
    if (isLink(stamp)) return readlinkSync(file);
    const held = join(this.folder, String(this.made));
    copyFileSync(file, held, constants.COPYFILE_FICLONE);
    return held;
  }
}
