/** Packages of the repository that an installer has copied into node_modules, where no link leads back to the source. */
import { chmodSync, cpSync, lstatSync, readdirSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { readManifest } from '../package-json.js';
import { isWithin, real, upTo } from '../paths.js';

/** Both folders are relative to the top of the checkout. */
export interface LocalPackage {
  source: string;
  copy: string;
  programs: string[];
}

type Specifiers = Record<string, unknown>;
type Manifest = { name?: string; bin?: string | Record<string, string> } & Partial<
  Record<(typeof SPECIFIER_FIELDS)[number], Specifiers>
>;

const SPECIFIER_FIELDS = [
  'dependencies',
  'devDependencies',
  'optionalDependencies',
  'resolutions',
  'overrides',
] as const;
const FOLDER_SPECIFIER = /^(?:file:|(?=\.\.?(?:\/|$)))(.+)/;
/** An injected workspace package may be asked for by a plain version, and is known by where pnpm puts it. */
const COPIED_BY_PNPM = /\/\.pnpm\/(?:[^/]+@)?file\+/;

/** The copies in the checkout `to`, by the manifests in `from` that they were installed for. */
export function findLocalPackages(from: string, to: string, packageFolders: string[]): LocalPackage[] {
  const manifests = new Map(packageFolders.map((folder) => [folder, readManifest(join(from, folder)) as Manifest]));
  const named = new Map([...manifests].map(([folder, { name }]) => [name, folder]));
  const [top = to] = real([to]);
  const found = new Map<string, LocalPackage>();
  function visit(dependent: string, location: string): void {
    const specifiers = SPECIFIER_FIELDS.flatMap((field) => Object.entries(manifests.get(dependent)?.[field] ?? {}));
    for (const [name, specifier] of specifiers) {
      const path = FOLDER_SPECIFIER.exec(String(specifier))?.[1];
      const source = path === undefined ? named.get(name) : relative(from, resolve(from, dependent, path)) || '.';
      if (source === undefined || !manifests.has(source)) continue;
      const [installed = ''] = real(upTo(join(top, location), top).map((each) => join(each, 'node_modules', name)));
      const copy = relative(top, installed);
      if (!isWithin(installed, top) || !copy.includes('node_modules/') || found.has(copy)) continue;
      if (path === undefined && !COPIED_BY_PNPM.test(installed)) continue;
      const bin = manifests.get(source)?.bin ?? {};
      found.set(copy, { source, copy, programs: typeof bin === 'string' ? [bin] : Object.values(bin) });
      visit(source, copy);
    }
  }
  for (const folder of packageFolders) visit(folder, folder);
  return [...found.values()];
}

export const belongsTo = ({ source }: LocalPackage, path: string): boolean => source === '.' || isWithin(path, source);

/** Puts the checkout's files into a copy. What was built into it stays only while the package has no changed file. */
export function refill(root: string, local: LocalPackage, paths: { tracked: string[]; changed: string[] }): void {
  const copy = join(root, local.copy);
  if (paths.changed.some((path) => belongsTo(local, path))) {
    for (const name of readdirSync(copy)) if (name !== 'node_modules') rmSync(join(copy, name), { recursive: true });
  }
  for (const path of paths.tracked.filter((each) => belongsTo(local, each))) {
    const target = join(copy, relative(local.source, path));
    // An installer's hard link may be another file as well.
    rmSync(target, { recursive: true, force: true });
    cpSync(join(root, path), target, { recursive: true, verbatimSymlinks: true });
    if (local.programs.some((program) => join(copy, program) === target) && lstatSync(target).isFile())
      chmodSync(target, 0o755);
  }
}
