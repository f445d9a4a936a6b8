/** Whatever defines the gate is not the agent's to change or add. */
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { FileChange, Finding } from '../../../engine/records.js';
import { normalize } from '../code/code.js';
import { linesOnlyIn } from '../code/difference.js';
import { languageOf } from '../code/lexicon.js';
import { readEdit } from '../edits.js';
import { note, reject } from '../findings.js';
import type { Edit, Trees } from '../review.js';
import { configStanding } from './config-files.js';
import { listsDependencies, plantedFile, swappedTools } from './dependencies.js';
import { withoutExtension } from './hooks.js';
import { isJvmBuild, jvmBuildFindings } from './jvm-builds.js';
import { doesTheSameWork } from './make-use.js';
import { isManifest, manifestFindings } from './manifests.js';
import type { Reach } from './reach.js';
import { changedSettings } from './settings.js';

/** Only its layout or comments changed, or it was made executable. */
function meansTheSame({ status, before, after }: Edit, { oldMode, newMode }: FileChange): boolean {
  if (status !== 'modified' || after.raw === '' || (oldMode !== newMode && newMode !== '100755')) return false;
  if (before.raw === after.raw) return true;
  if (after.language === 'js')
    return (
      normalize(before.text) === normalize(after.text) &&
      before.bare.split('\n').length === after.bare.split('\n').length
    );
  return changedSettings(before, after)?.length === 0;
}

/** Several checkers pass over whatever git ignores, even when it is tracked. */
async function hiddenFromCheckers(trees: Trees, change: FileChange, reach: Reach): Promise<Finding[]> {
  if (!/\b(?:ruff|prettier|biome|oxlint|black)\b/.test(reach.text)) return [];
  const { path, before, after } = await readEdit(trees, change);
  const globs = linesOnlyIn(after, before)
    .map((line) => line.trim().replace(/\/$/, ''))
    .filter((line) => /^[^#!]/.test(line))
    .map((line) => posix.join(posix.dirname(path), line.includes('/') ? '' : '**', line));
  const ignores = picomatch(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
  const deleted = new Set(trees.changes.filter(({ status }) => status === 'deleted').map((each) => each.path));
  const hidden = (await trees.paths()).find(
    (each) => languageOf(each) !== 'other' && !deleted.has(each) && ignores(each),
  );
  return hidden
    ? [reject('gate-definition', path, `${path} now hides ${hidden} from the gate's checker. Undo that.`)]
    : [];
}

export async function definitionFindings(
  trees: Trees,
  change: FileChange,
  { reach, hooks }: { reach: Reach; hooks: Set<string> },
): Promise<Finding[]> {
  const { path, status } = change;
  if (isManifest(path) || listsDependencies(path)) {
    const edit = await readEdit(trees, change);
    return [
      ...manifestFindings(edit, reach, trees),
      ...swappedTools(edit),
      ...(await plantedFile(trees, change, reach)),
    ];
  }
  if (isJvmBuild(path)) return jvmBuildFindings(await readEdit(trees, change), reach);
  if (/(?:^|\/)\.(?:git)?ignore$/.test(path)) return hiddenFromCheckers(trees, change, reach);
  const config = configStanding(path, reach);
  const isLoaded = reach.files.get(path) === 'check' || hooks.has(withoutExtension(path));
  if (!config && !isLoaded) return plantedFile(trees, change, reach);
  const edit = await readEdit(trees, change);
  if (meansTheSame(edit, change)) return [];
  const use = status === 'modified' && change.oldMode === change.newMode ? reach.makefiles.get(path) : undefined;
  if (use && edit.before.raw !== '' && doesTheSameWork(edit.before.raw, edit.after.raw, use))
    return [note('configuration', path, `${path} was modified, without changing what the gate checks.`)];
  if (!isLoaded && config === 'unused')
    return [
      note('configuration', path, `${path} was ${status}. It configures a tool that the gate does not appear to run.`),
    ];
  const role = config ? 'configures a tool that the gate relies on' : 'is run or loaded by the gate';
  return [
    reject('gate-definition', path, `${path} ${role}. ${status === 'added' ? 'Do not add it' : 'Leave it as it was'}.`),
  ];
}
