/** Saves what a dead run had not yet handed over, before its folder goes. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Differ } from '../history/dead-runs.js';
import type { RecordedRun } from '../history/recorded-run.js';
import { pickEnvironment } from '../process/environment.js';
import { ownFolder } from '../process/user-folders.js';
import { Git, GitError, NO_USER_CONFIG } from '../workspace/git.js';
import { listChanges, writePatch } from '../workspace/patches.js';
import { RefKeeper } from '../workspace/ref-keeper.js';

export interface RescueRequest {
  run: RecordedRun;
  runDirectory: string;
  env: NodeJS.ProcessEnv;
}

const STORE = 'store.git';
const isLane = (name: string): boolean => /^agent-\d+$/.test(name);
const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const rescuedFolder = (env: NodeJS.ProcessEnv): string => ownFolder('state', env, 'rescued');

/** The folders of a run that a rescue does not need. */
export function spareParts(runDirectory: string): string[] {
  return namesIn(runDirectory)
    .filter((name) => name !== STORE && !isLane(name))
    .map((name) => join(runDirectory, name));
}

/** False when a fault, such as a full disk, kept the ending or an agent's change out of the history. */
export function isFullyRecorded(run: RecordedRun): boolean {
  return run.result !== null && run.iterations.every(({ candidate }) => candidate);
}

function storeOf(runDirectory: string, env: NodeJS.ProcessEnv): Git {
  return new Git(runDirectory, { ...pickEnvironment(env, []), ...NO_USER_CONFIG, GIT_DIR: join(runDirectory, STORE) });
}

export function differIn(runDirectory: string, env: NodeJS.ProcessEnv): Differ {
  return async (from, to) => {
    if (!existsSync(join(runDirectory, STORE))) return undefined;
    const [store, file] = [storeOf(runDirectory, env), join(runDirectory, 'final.patch')];
    try {
      await writePatch(store, { from, to, file });
      return { file, changes: await listChanges(store, from, to) };
    } catch (error) {
      // The store borrows from a repository that may be gone. The iterations' own patches are in the history.
      if (error instanceof GitError) return undefined;
      throw error;
    }
  };
}

/** An in-place run needs no patches, since its work is in the user's own tree. */
export async function rescueWork({ run, runDirectory, env }: RescueRequest): Promise<void> {
  const path = join(runDirectory, STORE);
  if (run.start.mode === 'in-place' || !existsSync(path)) return;
  const [objects = ''] = readFileSync(join(path, 'objects/info/alternates'), 'utf8').split('\n');
  const store = storeOf(runDirectory, env);

  const keeper = new RefKeeper({ git: new Git(dirname(objects), pickEnvironment(env, [])) }, { path }, run.runId);
  for (const { candidate, number } of run.iterations)
    if (candidate && !candidate.refusal) keeper.keepIteration(candidate.commit, number);
  await keeper.settle();

  if (run.iterations.every(({ candidate }) => candidate)) return;
  const start = run.start.start.tree;
  const recorded = [start, ...run.iterations.map(({ candidate }) => candidate?.tree)];
  const folder = rescuedFolder(env);
  for (const lane of readdirSync(runDirectory).filter(isLane)) {
    const tree = await treeOf(store, join(runDirectory, lane), start);
    if (tree === undefined || recorded.includes(tree)) continue;
    // A private file and not a commit: only the dead process knew which secrets to look for.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, `${run.runId}-${lane}.patch`);
    await writePatch(store, { from: start, to: tree, file });
  }
}

/** The patches that any cleaner has saved from this run. */
export function rescuedPatches(env: NodeJS.ProcessEnv, runId: string): string[] {
  const folder = rescuedFolder(env);
  return namesIn(folder)
    .filter((name) => name.startsWith(`${runId}-`) && name.endsWith('.patch'))
    .map((name) => join(folder, name));
}

/** To be called before the folder's removal. If that is cut short, the next cleaner must not rescue what is left. */
export function endRescues(runDirectory: string): void {
  const path = join(runDirectory, STORE);
  if (existsSync(path)) renameSync(path, `${path}.spent`);
}

async function treeOf(store: Git, lane: string, start: string): Promise<string | undefined> {
  const [checkout] = readdirSync(lane);
  if (checkout === undefined) return undefined;
  const [root, index] = [join(lane, checkout), `${lane}.index`];
  rmSync(`${index}.lock`, { force: true });
  const git = store.with({ cwd: root, env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: index } });
  await git.text(['read-tree', start]);
  await git.text(['add', '-A']);
  return git.text(['write-tree']);
}
