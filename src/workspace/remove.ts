import { execFile } from 'node:child_process';
import { rmdirSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** Removes a run's folder. Its subfolders go at the same time, since each may be a large checkout. */
export async function removeFolder(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const checkouts = entries.filter((entry) => entry.isDirectory() && /^(judge|agent-)/.test(entry.name));
  await Promise.allSettled(checkouts.map(({ name }) => run('rm', ['-rf', join(folder, name)])));
  // Go's module cache and the sandbox's layers hold read-only folders.
  await run('sh', ['-c', 'rm -rf "$1" 2>/dev/null || { chmod -R u+rwX "$1"; rm -rf "$1"; }', 'sh', folder]);
}

export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}
