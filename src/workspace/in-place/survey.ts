import { constants, lstatSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { codeOf } from '../../errors.js';
import type { Roots } from './roots.js';

export interface Stamp {
  /** With `born`, names the file through a rename. */
  inode: number;
  born: number;
  mode: number;
  size: number;
  /** The status change time, which no program can set back. */
  changed: number;
}

/** Everything in the roots, ignored or not, by its path from their top. A `.git` counts as one file. */
export interface Survey {
  files: Map<string, Stamp>;
  folders: Set<string>;
}

const BATCH = 200;
const OUT_OF_REACH = new Set(['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG']);

/** A service may remove its files at any time, and a container's belong to another user. */
export function ifReachable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (OUT_OF_REACH.has(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

/** Undefined unless a file or a link lies there. */
export function stampOf(file: string): Stamp | undefined {
  const stats = ifReachable(() => lstatSync(file));
  if (!stats) return undefined;
  const { ino: inode, birthtimeMs: born, mode, size, ctimeMs: changed } = stats;
  if (file.endsWith('/.git')) return { inode, born, mode, size: Infinity, changed: 0 };
  return stats.isFile() || stats.isSymbolicLink() ? { inode, born, mode, size, changed } : undefined;
}

export function isLink({ mode }: Stamp): boolean {
  return (mode & constants.S_IFMT) === constants.S_IFLNK;
}

export function sameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  return a?.inode === b?.inode && a?.changed === b?.changed && a?.size === b?.size;
}

export async function takeSurvey({ top, outermost }: Roots, ownPaths: string[]): Promise<Survey> {
  const survey: Survey = { files: new Map(), folders: new Set(outermost.map((folder) => relative(top, folder))) };
  let visited = 0;
  // A set's iterator also visits what is added on the way.
  for (const folder of survey.folders) {
    const place = join(top, folder);
    for (const entry of ifReachable(() => readdirSync(place, { withFileTypes: true })) ?? []) {
      const [path, file] = [folder === '' ? entry.name : `${folder}/${entry.name}`, `${place}/${entry.name}`];
      if (ownPaths.includes(file)) continue;
      if (entry.isDirectory() && entry.name !== '.git') survey.folders.add(path);
      const stamp = survey.folders.has(path) ? undefined : stampOf(file);
      if (stamp) survey.files.set(path, stamp);
    }
    if (++visited % BATCH === 0) await breathe();
  }
  return survey;
}

/** The paths that were written, made or removed between two surveys. */
export function touchedBetween(before: Survey, after: Survey): string[] {
  return [
    ...[...before.files.keys()].filter((path) => !sameStamp(before.files.get(path), after.files.get(path))),
    ...[...after.files.keys()].filter((path) => !before.files.has(path)),
  ];
}
