import { readdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ifReachable } from './in-place/survey.js';

/**
 * Removes what Python and pytest have compiled from these paths. They trust it while its source has the same size and
 * was written in the same second.
 */
export function forgetBytecode(top: string, paths: string[]): void {
  const stems = new Map<string, Set<string>>();
  for (const path of paths.filter((each) => each.endsWith('.py'))) {
    const cache = join(dirname(path), '__pycache__');
    stems.set(cache, (stems.get(cache) ?? new Set<string>()).add(stemOf(path)));
  }
  for (const [cache, changed] of stems) {
    const folder = join(realpathSync(top), cache);
    // A link may lead out of the tree.
    if (ifReachable(() => realpathSync(folder)) !== folder) continue;
    for (const entry of ifReachable(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const isStale = entry.name.endsWith('.pyc') && !entry.isDirectory() && changed.has(stemOf(entry.name));
      if (isStale) ifReachable(() => unlinkSync(join(folder, entry.name)));
    }
  }
}

function stemOf(path: string): string {
  return basename(path).split('.', 1).join('');
}
