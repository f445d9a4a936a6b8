import { existsSync, statfsSync } from 'node:fs';
import { upFrom } from '../paths.js';

const FULL_BELOW_BYTES = 2 ** 20;

/** Of folders that need not exist yet, the one with the least room, and that room in bytes. */
export function fullest(folders: string[]): { folder: string; free: number } {
  return folders
    .map((folder) => {
      const { bavail, bsize } = statfsSync(upFrom(folder).find(existsSync) ?? '/');
      return { folder, free: bavail * bsize };
    })
    .reduce((least, next) => (next.free < least.free ? next : least));
}

/** For after a fault, because git reports a full disk in many ways, and some of them do not name it. */
export function fullDiskAdvice(folders: string[]): string | undefined {
  const { folder, free } = fullest(folders);
  return free < FULL_BELOW_BYTES ? `The disk of ${folder} is full. Free some space, then run it again.` : undefined;
}
