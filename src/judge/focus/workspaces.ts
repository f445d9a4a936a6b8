/** Which packages of a workspace hold the tests that are wanted. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { parseDocument } from 'yaml';
import { readManifest, workspaceGlobs } from '../../package-json.js';
import { isWithin, upTo } from '../../paths.js';
import type { ScriptCall } from '../commands/package-scripts.js';
import { distinct } from './narrowing.js';
import { scriptText } from './script-text.js';
import type { Search } from './steps.js';

function packageGlobs(search: Search): string[] {
  const pnpm = scriptText(join(search.root, 'pnpm-workspace.yaml'), search);
  return workspaceGlobs(pnpm === undefined ? readManifest(search.root).workspaces : parseDocument(pnpm).toJS());
}

/** Under npm and turbo, a runner's paths are relative to a package that the log does not name. */
export function workspacePackages(selected: string[], search: Search): string[] {
  const { root, files } = search;
  const isSelected = (folder: string): boolean =>
    selected.some((name) => name === readManifest(folder).name || resolve(root, name) === folder);
  return globSync(packageGlobs(search), { cwd: root, onlyDirectories: true, expandDirectories: false })
    .map((folder) => resolve(root, folder))
    .filter((folder) => selected.length === 0 || isSelected(folder))
    .filter((folder) => files.some((file) => existsSync(join(folder, file)) || isWithin(join(root, file), folder)));
}

export function packagesHolding({ manager, selected = [] }: ScriptCall, search: Search): string[] {
  if (manager === 'npm') return workspacePackages(selected, search);
  const isPackage = (folder: string): boolean => folder !== search.root && existsSync(join(folder, 'package.json'));
  return distinct(search.files.flatMap((file) => upTo(join(search.root, file), search.root).find(isPackage) ?? []));
}
