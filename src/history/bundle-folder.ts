import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../errors.js';
import { upFrom } from '../paths.js';
import { type Manifest, MANIFEST_FILE, manifestSchema, MORE_FOLDER } from './manifest.js';

/** Lies in a bundle while it is written, so that what a kill leaves can be told from users' files. */
const UNFINISHED = '.untilgreen-unfinished';
/** A file manager leaves these in every folder that it shows. */
const LITTER = '.DS_Store';

export interface FolderEntry {
  path: string;
  /** False for a link, a pipe and the like. */
  isFile: boolean;
}

function entriesUnder(directory: string, prefix = ''): FolderEntry[] {
  return readdirSync(join(directory, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    if (entry.isDirectory()) return entriesUnder(directory, `${path}/`);
    return entry.name === LITTER ? [] : [{ path, isFile: entry.isFile() }];
  });
}

const holdsBundle = (directory: string): boolean =>
  existsSync(join(directory, MANIFEST_FILE)) || existsSync(join(directory, UNFINISHED));

function furtherBundles(directory: string): string[] {
  const more = join(directory, MORE_FOLDER);
  if (!statSync(more, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(more, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && /^\d+$/.test(entry.name) && holdsBundle(join(more, entry.name)))
    .toSorted((a, b) => Number(a.name) - Number(b.name))
    .map((entry) => `${MORE_FOLDER}/${entry.name}`);
}

/** Everything in the folder, less the manifest and the further bundles. Links are not followed. */
export function bundleEntries(directory: string): FolderEntry[] {
  const further = furtherBundles(directory);
  return entriesUnder(directory).filter(
    ({ path }) => path !== MANIFEST_FILE && !further.some((folder) => path.startsWith(`${folder}/`)),
  );
}

/**
 * The folders of the bundle in this folder and of those in its `more/`. If it is no bundle itself, those of the
 * bundles that lie in its subfolders, as downloaded artifacts do.
 */
export function findBundles(directory: string, { depth = 2 }: { depth?: number } = {}): string[] {
  if (existsSync(join(directory, MANIFEST_FILE))) {
    return [directory, ...furtherBundles(directory).map((folder) => join(directory, folder))];
  }
  if (depth === 0 || !existsSync(directory)) return [];
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(directory, entry.name))
    .toSorted()
    .flatMap((folder) => findBundles(folder, { depth: depth - 1 }));
}

function earlierManifest(directory: string): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(join(directory, MANIFEST_FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

function foreignFile(directory: string): string | undefined {
  if (existsSync(join(directory, UNFINISHED))) return undefined;
  const manifest = earlierManifest(directory);
  if (!manifest && existsSync(join(directory, MANIFEST_FILE))) return join(directory, MANIFEST_FILE);
  const foreign = bundleEntries(directory).find(({ path }) => !Object.hasOwn(manifest?.files ?? {}, path));
  if (foreign) return join(directory, foreign.path);
  return furtherBundles(directory)
    .map((folder) => foreignFile(join(directory, folder)))
    .find(Boolean);
}

/** Throws unless a bundle may be written there. Call it before a run, so that a refusal costs nothing. */
export function checkBundleFolder(directory: string): void {
  const nearest = upFrom(directory).find(existsSync) ?? directory;
  const isFolder = statSync(nearest).isDirectory();
  const foreign = isFolder ? (nearest === directory ? foreignFile(directory) : undefined) : nearest;
  if (foreign === undefined) return;
  throw new UsageError(
    `Cannot write the bundle to ${directory}: ${foreign} is not part of an earlier bundle. Name a new or empty folder.`,
  );
}

/** Empties the folder of an earlier bundle, and marks it as unfinished until `fill` has ended well. */
export async function refill<Result>(directory: string, runId: string, fill: () => Promise<Result>): Promise<Result> {
  checkBundleFolder(directory);
  mkdirSync(directory, { recursive: true });
  const isStale = (earlierManifest(directory)?.runId ?? runId) !== runId;
  writeFileSync(join(directory, UNFINISHED), '');
  for (const name of readdirSync(directory)) {
    if (name !== UNFINISHED && (name !== MORE_FOLDER || isStale)) rmSync(join(directory, name), { recursive: true });
  }
  const result = await fill();
  rmSync(join(directory, UNFINISHED));
  return result;
}
