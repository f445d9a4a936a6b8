/** Which packages of a workspace hold the tests that are wanted. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { isWithin, upTo } from '../../paths.js';
import { readManifest, type ScriptCall } from '../commands/package-scripts.js';
import { distinct } from './narrowing.js';
import type { Search } from './steps.js';

/** Under npm, a runner's paths are relative to a package that the log does not name. */
function npmPackages(selected: string[], { root, files }: Search): string[] {
  const { workspaces } = readManifest(root);
  const patterns = Array.isArray(workspaces) ? workspaces.map(String) : [];
  const isSelected = (folder: string): boolean =>
    selected.some((name) => name === readManifest(folder).name || resolve(root, name) === folder);
  return globSync(patterns, { cwd: root, onlyDirectories: true, expandDirectories: false })
    .map((folder) => resolve(root, folder))
    .filter((folder) => selected.length === 0 || isSelected(folder))
    .filter((folder) => files.some((file) => existsSync(join(folder, file)) || isWithin(join(root, file), folder)));
}

export function packagesHolding({ manager, selected = [] }: ScriptCall, search: Search): string[] {
  if (manager === 'npm') return npmPackages(selected, search);
  const isPackage = (folder: string): boolean => folder !== search.root && existsSync(join(folder, 'package.json'));
  return distinct(search.files.flatMap((file) => upTo(join(search.root, file), search.root).find(isPackage) ?? []));
}
