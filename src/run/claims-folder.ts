import { lstatSync, mkdirSync } from 'node:fs';
import { UsageError } from '../errors.js';

/** At a fixed place, since two runs that want one thing need not share a HOME or a TMPDIR. */
export function claimsFolder(kind: 'in-place' | 'ports'): string {
  const folder = `/tmp/untilgreen-${kind}-${process.getuid?.()}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (stats.isDirectory() && stats.uid === process.getuid?.()) return folder;
  throw new UsageError(`${folder} should be a folder of your own, for the locks of your runs. Have it removed.`);
}
