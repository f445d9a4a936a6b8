import { dirname, relative } from 'node:path';
import { isWithin } from '../../paths.js';
import { filesWrittenBy, procLink } from '../../process/proc-files.js';
import { listPids } from '../../process/process-table.js';

/** What running programs are at work on, by path from the top. Only Linux tells. */
export interface InUse {
  /** Open for writing. */
  files: Set<string>;
  /** A program's working folder, or one in which it writes more than its output. */
  folders: Set<string>;
}

export function inUseUnder(top: string): InUse {
  const inUse: InUse = { files: new Set(), folders: new Set() };
  if (process.platform !== 'linux') return inUse;
  for (const pid of listPids()) {
    const folder = procLink(pid, 'cwd');
    if (isWithin(folder, top)) inUse.folders.add(relative(top, folder));
    for (const { descriptor, file } of filesWrittenBy(pid)) {
      if (!isWithin(file, top)) continue;
      const path = relative(top, file);
      inUse.files.add(path);
      const isOutput = descriptor === 1 || descriptor === 2 || /\.(?:log|out)$/.test(path);
      if (!isOutput) inUse.folders.add(dirname(path));
    }
  }
  return inUse;
}
