import { chmodSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { readChunks, writeChunks } from '../../file-chunks.js';
import { sha256 } from '../../sha256.js';
import { isDependency } from './dependencies.js';
import { ifReachable, isLink, sameStamp, stampOf, type Stamp } from './survey.js';

const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_BYTES = 2 ** 30;
const MAX_FILES = 100_000;
const BATCH = 200;
/** A copy may be of a private file. */
const APPEND = { flag: 'a', mode: 0o600 };

interface Copy {
  stamp: Stamp;
  /** Where its bytes begin in the archive, or a link's target. */
  held: number | string;
}

/** Files of the user's own come before what can be installed again, and shallow ones before deep ones. */
export function byWorth(paths: string[]): string[] {
  return paths
    .map((path) => ({ path, rank: path.split('/').length + (isDependency(path) ? 1000 : 0) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ path }) => path);
}

/**
 * Copies of files that are in no snapshot, such as `.env`. They never leave the run's folder, and lie in one archive:
 * removing a file for each would hold up the run's end for seconds.
 */
export class Vault {
  private readonly top: string;
  private readonly scratch: (name: string) => string;
  private readonly archive: string;
  private readonly copies = new Map<string, Copy>();
  private length = 0;

  constructor(top: string, scratch: (name: string) => string) {
    this.top = top;
    this.scratch = scratch;
    this.archive = scratch('vault');
  }

  /** Holds as many of these files as fit, and no others. What it holds already is not copied again. */
  async hold(files: Map<string, Stamp>, signal: AbortSignal): Promise<void> {
    let bytes = 0;
    for (const [path, { stamp }] of this.copies) {
      if (sameStamp(stamp, files.get(path))) bytes += stamp.size;
      else this.copies.delete(path);
    }
    for (const path of byWorth([...files.keys()].filter((each) => !this.copies.has(each)))) {
      const stamp = files.get(path) as Stamp;
      if (stamp.size > MAX_FILE_BYTES || bytes + stamp.size > MAX_BYTES || this.copies.size >= MAX_FILES) continue;
      const held = ifReachable(() => this.take(join(this.top, path), stamp));
      if (held === undefined) continue;
      this.copies.set(path, { stamp, held });
      bytes += stamp.size;
      if (this.copies.size % BATCH === 0) await breathe();
      signal.throwIfAborted();
    }
  }

  /** Writes out the copy of a file that is no link, and returns where. */
  extract(path: string): string | undefined {
    const copy = this.copies.get(path);
    if (typeof copy?.held !== 'number') return undefined;
    const file = this.scratch('copy');
    this.writeOut(copy.held, copy.stamp.size, file);
    return file;
  }

  /** Whether the file holds what its copy does; undefined without a copy. */
  matches(path: string): boolean | undefined {
    const copy = this.copies.get(path);
    if (!copy) return undefined;
    const { held, stamp } = copy;
    const file = join(this.top, path);
    const now = stampOf(file);
    if (now?.mode !== stamp.mode || now.size !== stamp.size) return false;
    if (typeof held === 'string') return readlinkSync(file) === held;
    return sha256(readChunks(file)) === sha256(readChunks(this.archive, { start: held, size: stamp.size }));
  }

  /** False without a copy. */
  restore(path: string): boolean {
    const copy = this.copies.get(path);
    if (!copy) return false;
    const file = join(this.top, path);
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { recursive: true, force: true });
    if (typeof copy.held === 'string') {
      symlinkSync(copy.held, file);
    } else {
      this.writeOut(copy.held, copy.stamp.size, file);
      chmodSync(file, copy.stamp.mode);
    }
    return true;
  }

  /** Undefined for a file that has shrunk since it was stamped. */
  private take(file: string, stamp: Stamp): Copy['held'] | undefined {
    if (isLink(stamp)) return readlinkSync(file);
    const start = this.length;
    this.length += writeChunks(this.archive, readChunks(file, { size: stamp.size }), APPEND);
    return this.length - start === stamp.size ? start : undefined;
  }

  private writeOut(start: number, size: number, target: string): void {
    writeChunks(target, readChunks(this.archive, { start, size }), APPEND);
  }
}
