import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Snapshot } from '../../engine/records.js';
import type { TreeEntry } from '../tree-entries.js';
import { editedByHand, isCache, isDependency } from './dependencies.js';
import { ifReachable } from './survey.js';
import type { Turn } from './turn.js';
import { byWorth, type Vault } from './vault.js';
import type { WorkingTree } from './working-tree.js';

/** The guard reads each file with a process of its own, and a build may write thousands. */
const MAX_REVIEWED = 200;
const MAX_REVIEWED_BYTES = 4 * 2 ** 20;

/** What became of an agent's changes to files that no snapshot holds. */
export interface Screening {
  kept: string[];
  undone: string[];
  /** Objected to, with no copy to put back. */
  stuck: string[];
}

/** The snapshot with these paths holding what these files do. A path without a file is left out. */
async function overlay(tree: WorkingTree, base: Snapshot, files: [string, string | undefined][]): Promise<Snapshot> {
  const { store } = tree.parts;
  const present = files.filter((entry): entry is [string, string] => {
    const stats = ifReachable(() => statSync(entry[1] ?? ''));
    return stats !== undefined && stats.isFile() && stats.size <= MAX_REVIEWED_BYTES;
  });
  if (present.length === 0) return base;
  const objects = await store.git.text(['hash-object', '-w', '--no-filters', '--', ...present.map(([, file]) => file)]);
  const ids = objects.split('\n');
  const entries = present.map(([path], index): [string, TreeEntry] => [
    path,
    { mode: '100644', object: ids[index] ?? '' },
  ]);
  return { ...base, tree: await store.treeWith(base.tree, entries) };
}

/** The gate sees ignored files too. So the guard is shown them, and what it objects to is undone before any gate. */
export async function screen(touched: string[], tree: WorkingTree, turn: Turn, vault: Vault): Promise<Screening> {
  const at = (path: string): string => join(tree.parts.disk.top, path);
  const existed = (path: string): boolean => turn.before.survey.files.has(path);
  // Python can be told to trust a compiled file whatever its source says.
  for (const path of touched) if (/(?:^|\/)__pycache__\/[^/]+$/.test(path)) rmSync(at(path), { force: true });
  const changed = touched.filter((path) => !isCache(path) && !path.endsWith('.git') && !vault.matches(path));
  const own = byWorth(changed.filter((path) => !isDependency(path)));
  const edited = editedByHand(
    changed.filter((path) => isDependency(path) && existsSync(at(path))),
    { touched, existed, unchanged: (path) => vault.matches(path) },
  );
  const shown = [...own.slice(0, MAX_REVIEWED), ...edited.slice(0, MAX_REVIEWED)];
  if (shown.length === 0) return { kept: [], undone: [], stuck: [] };
  const [before, after] = await Promise.all([
    overlay(
      tree,
      turn.from,
      shown.map((path) => [path, vault.extract(path)]),
    ),
    overlay(
      tree,
      turn.from,
      shown.map((path) => [path, at(path)]),
    ),
  ]);
  const objected = new Set(await tree.parts.objections(before, after));
  const offending = [...own.filter((path) => objected.has(path)), ...([...objected].some(isDependency) ? edited : [])];
  const stuck = offending.filter((path) => existed(path) && !vault.restore(path));
  for (const path of offending) if (!existed(path)) rmSync(at(path), { force: true });
  return { kept: own.filter((path) => !objected.has(path)), undone: offending, stuck };
}
