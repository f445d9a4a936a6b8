import { plural } from '../../engine/wording.js';
import { messageOf } from '../../errors.js';
import { resolveCommit } from '../../workspace/repository.js';
import { BundleError, fileDifferences, readManifest } from '../bundle-check.js';
import { type Bundle, HISTORY_FILE } from '../manifest.js';
import type { RecordedRun } from '../recorded-run.js';
import { compareWithHistory } from './agreement.js';
import { type Check, checked, short, skipped } from './check.js';
import type { Clone } from './clone.js';
import { checkCommits } from './commits.js';
import { replayDiffs } from './diffs.js';

export interface Audit {
  /** Absent when the manifest cannot be read. */
  bundle?: Bundle;
  checks: Check[];
}

async function checkInClone(bundle: Bundle, run: RecordedRun, clone: Clone | undefined): Promise<Check[]> {
  const { start, dirty } = bundle.manifest;
  if (!clone) return [skipped('replay', 'this folder is not in a clone of the repository')];
  const found = await resolveCommit(clone.repository, start.commit);
  if (!found) {
    const why = dirty
      ? 'the run started from uncommitted work, which only the clone that it ran in has'
      : `this clone lacks the start commit; get it with: git fetch origin ${start.commit}`;
    return [skipped('replay', why)];
  }
  if (found.tree !== start.tree) {
    const difference = `the start commit has tree ${short(found.tree)}, and the manifest says ${short(start.tree)}`;
    return [checked('replay', [difference], [])];
  }
  return [await replayDiffs(bundle, run, clone), await checkCommits(bundle, clone)];
}

async function checkRecord(bundle: Bundle, clone: Clone | undefined): Promise<Check[]> {
  const compared = await compareWithHistory(bundle).catch((error: unknown) => ({
    run: undefined,
    differences: [`${HISTORY_FILE} cannot be read: ${messageOf(error).slice(0, 500)}`],
  }));
  const agreement = checked('history', compared.differences, ['agrees with the manifest and with every file']);
  if (!compared.run || agreement.result === 'differs') return [agreement];
  return [agreement, ...(await checkInClone(bundle, compared.run, clone))];
}

/** Runs nothing from the bundle. Each check relies on those before it, so the first that differs ends the audit. */
export async function auditBundle(directory: string, clone: Clone | undefined): Promise<Audit> {
  let bundle: Bundle;
  try {
    bundle = readManifest(directory);
  } catch (error) {
    if (error instanceof BundleError) return { checks: [checked('files', error.differences, [])] };
    throw error;
  }
  const count = plural(Object.keys(bundle.manifest.files).length, 'file');
  const files = checked('files', fileDifferences(bundle), [`${count} match their SHA-256, and there is no other`]);
  return { bundle, checks: [files, ...(files.result === 'ok' ? await checkRecord(bundle, clone) : [])] };
}
