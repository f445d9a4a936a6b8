import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readChunks, writeChunks } from '../file-chunks.js';
import { sha256 } from '../sha256.js';
import { BundleError, digestOf, fileDifferences, readManifest } from './bundle-check.js';
import { derivedFiles, deriveManifest } from './bundle-contents.js';
import { refill } from './bundle-folder.js';
import type { History } from './database.js';
import { exportRun } from './export.js';
import { type Bundle, HISTORY_FILE, MANIFEST_FILE, REPORT_FILE } from './manifest.js';
import type { RecordedRun } from './recorded-run.js';
import { renderReport } from './report/page.js';
import { readRun } from './runs.js';
import { StoredFiles } from './stored-files.js';

export { BundleError } from './bundle-check.js';
export { checkBundleFolder, findBundles } from './bundle-folder.js';
export type { Bundle } from './manifest.js';

/** Returns the paths of all that it wrote. */
async function writeFiles(history: History, run: RecordedRun, directory: string): Promise<string[]> {
  const copy = await exportRun(history, run.runId, join(directory, HISTORY_FILE));
  try {
    const stored = new StoredFiles(copy, run.runId);
    const contents = derivedFiles(run, stored).set(REPORT_FILE, [Buffer.from(renderReport(run, stored))]);
    for (const [path, chunks] of contents) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeChunks(join(directory, path), chunks);
    }
    return [HISTORY_FILE, ...contents.keys()];
  } finally {
    copy.close();
  }
}

/** Needs nothing but the history, so it also works after the run was killed, once `closeDeadRun` has ended it. */
export async function writeBundle(history: History, runId: string, directory: string): Promise<Bundle> {
  const run = readRun(history, runId);
  if (!run.result) throw new Error(`Run ${run.runId} has no ending in ${history.file}, so it has no bundle.`);
  return refill(directory, run.runId, async () => {
    const paths = await writeFiles(history, run, directory);
    const hashes = paths.toSorted().map((path) => [path, sha256(readChunks(join(directory, path)))] as const);
    const manifest = deriveManifest(run, Object.fromEntries(hashes));
    const bytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
    writeFileSync(join(directory, MANIFEST_FILE), bytes);
    return { directory, manifest, digest: digestOf(bytes) };
  });
}

/** Throws a `BundleError` unless the manifest is valid and the folder holds exactly the files that it lists. */
export async function openBundle(directory: string): Promise<Bundle> {
  const bundle = readManifest(directory);
  const differences = fileDifferences(bundle);
  if (differences.length > 0) throw new BundleError(directory, differences);
  return bundle;
}
