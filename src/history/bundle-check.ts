import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../errors.js';
import { readChunks } from '../file-chunks.js';
import { sha256 } from '../sha256.js';
import { bundleEntries } from './bundle-folder.js';
import {
  type Bundle,
  BUNDLE_FORMAT,
  FINAL_PATCH_FILE,
  HISTORY_FILE,
  lfsPath,
  MANIFEST_FILE,
  manifestSchema,
  REPORT_FILE,
} from './manifest.js';

const MAX_MANIFEST_BYTES = 32 * 2 ** 20;

export const digestOf = (manifestBytes: Buffer): string => `sha256:${sha256([manifestBytes])}`;

/** The bundle is not what its manifest says. */
export class BundleError extends Error {
  readonly differences: string[];

  constructor(directory: string, differences: string[]) {
    super(`The bundle in ${directory} cannot be trusted: ${differences.slice(0, 5).join('; ')}.`);
    this.differences = differences;
  }
}

function readManifestFile(directory: string): { bytes: Buffer; value: unknown } {
  const file = join(directory, MANIFEST_FILE);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new BundleError(directory, [`${MANIFEST_FILE} is missing`]);
  if (stats.size > MAX_MANIFEST_BYTES) throw new BundleError(directory, [`${MANIFEST_FILE} is larger than 32 MiB`]);
  const bytes = readFileSync(file);
  try {
    return { bytes, value: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch (error) {
    throw new BundleError(directory, [`${MANIFEST_FILE} is not JSON: ${messageOf(error)}`]);
  }
}

/** Validates the manifest, and looks at no other file. */
export function readManifest(directory: string): Bundle {
  const { bytes, value } = readManifestFile(directory);
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > BUNDLE_FORMAT) {
    throw new UsageError(
      `The bundle in ${directory} has format ${format}, and this untilgreen knows ${BUNDLE_FORMAT}. Upgrade untilgreen.`,
    );
  }
  const parsed = manifestSchema.safeParse(value);
  if (parsed.success) return { directory, manifest: parsed.data, digest: digestOf(bytes) };
  const issues = parsed.error.issues.slice(0, 10);
  throw new BundleError(
    directory,
    issues.map(({ path, message }) => `${MANIFEST_FILE} is not valid at ${path.join('.') || 'its top'}: ${message}`),
  );
}

/** Where the folder and its manifest disagree. Only regular files that were found in the folder are ever opened. */
export function fileDifferences({ directory, manifest }: Bundle): string[] {
  const listed = new Map(Object.entries(manifest.files));
  const found = new Map(bundleEntries(directory).map(({ path, isFile }) => [path, isFile]));
  const oids = manifest.final?.lfsObjects ?? [];
  const required = [HISTORY_FILE, FINAL_PATCH_FILE, REPORT_FILE, ...oids.map(lfsPath)];
  const differences = [...new Set([...required, ...listed.keys(), ...found.keys()])].flatMap((path) => {
    if (!found.has(path)) return `${path} is missing`;
    if (!listed.has(path)) return `${path} is not in the manifest`;
    if (!found.get(path)) return `${path} is not a regular file`;
    return sha256(readChunks(join(directory, path))) === listed.get(path) ? [] : `${path} does not match its SHA-256`;
  });
  const misnamed = oids.filter((oid) => (listed.get(lfsPath(oid)) ?? oid) !== oid);
  return [...differences, ...misnamed.map((oid) => `${lfsPath(oid)} is not the LFS object of that name`)];
}
