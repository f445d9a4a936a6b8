import { readFileSync, statSync } from 'node:fs';
import { isWithin, real } from '../../paths.js';
import type { Search } from './steps.js';

const MAX_BYTES = 256 * 1024;

/** Parts of it end up in a command, so a link must not lead to a file that the gate could not read. */
export function scriptText(path: string, { root }: Search): string | undefined {
  const [file] = real([path]);
  if (file === undefined || !isWithin(file, root)) return undefined;
  const stats = statSync(file);
  return stats.isFile() && stats.size <= MAX_BYTES ? new TextDecoder().decode(readFileSync(file)) : undefined;
}
