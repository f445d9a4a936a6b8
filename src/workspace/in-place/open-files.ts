import { constants, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { isWithin } from '../../paths.js';
import { listPids } from '../../process/process-table.js';

/** What running programs are at work on, by path from the top. Only Linux tells. */
export interface InUse {
  /** Open for writing. */
  files: Set<string>;
  /** A program's working folder, or one in which it writes more than its output. */
  folders: Set<string>;
}

/** A process can end, or turn out to be another user's, between any two reads. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

export function inUseUnder(top: string): InUse {
  const inUse: InUse = { files: new Set(), folders: new Set() };
  if (process.platform !== 'linux') return inUse;
  const inside = (link: string): string[] =>
    orNone(() => [readlinkSync(link)].filter((file) => isWithin(file, top)).map((file) => relative(top, file)));
  for (const pid of listPids()) {
    for (const folder of inside(`/proc/${pid}/cwd`)) inUse.folders.add(folder);
    for (const descriptor of orNone(() => readdirSync(`/proc/${pid}/fd`))) {
      const link = `/proc/${pid}/fd/${descriptor}`;
      // The link's own mode says how the file was opened.
      for (const path of orNone(() => inside(link).filter(() => lstatSync(link).mode & constants.S_IWUSR))) {
        inUse.files.add(path);
        if (!/^[12]$|\.(?:log|out)$/.test(descriptor) && !/\.(?:log|out)$/.test(path)) inUse.folders.add(dirname(path));
      }
    }
  }
  return inUse;
}
