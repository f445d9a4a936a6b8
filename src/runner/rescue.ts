/** Saves what a dead run had not yet handed over, before its folder goes. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Differ } from '../history/dead-runs.js';
import type { RecordedRun } from '../history/recorded-run.js';
import type { Environment } from '../process/environment.js';
import { Git, GitError, NO_USER_CONFIG } from '../workspace/git.js';
import { listChanges, writePatch } from '../workspace/patches.js';
import { RefKeeper } from '../workspace/ref-keeper.js';

export interface RescueRequest {
  run: RecordedRun;
  runDirectory: string;
  /** Where patches go. */
  folder: string;
  env: Environment;
}

const STORE = 'store.git';
const isLane = (name: string): boolean => /^agent-\d+$/.test(name);

/** The folders of a run that a rescue does not need. */
export function spareParts(runDirectory: string): string[] {
  const names = existsSync(runDirectory) ? readdirSync(runDirectory) : [];
  return names.filter((name) => name !== STORE && !isLane(name)).map((name) => join(runDirectory, name));
}

/** False when a fault, such as a full disk, kept the ending or an agent's change out of the history. */
export function isFullyRecorded(run: RecordedRun): boolean {
  return run.result !== null && run.iterations.every(({ candidate }) => candidate);
}

function storeOf(runDirectory: string, env: Environment): Git {
  return new Git(runDirectory, { ...env, ...NO_USER_CONFIG, GIT_DIR: join(runDirectory, STORE) });
}

export function differIn(runDirectory: string, env: Environment): Differ {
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

/** Returns the patches that it wrote. An in-place run needs none, since its work is in the user's own tree. */
export async function rescueWork({ run, runDirectory, folder, env }: RescueRequest): Promise<string[]> {
  const path = join(runDirectory, STORE);
  if (run.start.mode === 'in-place' || !existsSync(path)) return [];
  const [objects = ''] = readFileSync(join(path, 'objects/info/alternates'), 'utf8').split('\n');
  const store = storeOf(runDirectory, env);

  const keeper = new RefKeeper({ git: new Git(dirname(objects), env) }, { path }, run.runId);
  for (const { candidate, number } of run.iterations)
    if (candidate && !candidate.refusal) keeper.keepIteration(candidate.commit, number);
  await keeper.settle();

  if (run.iterations.every(({ candidate }) => candidate)) return [];
  const start = run.start.start.tree;
  const recorded = [start, ...run.iterations.map(({ candidate }) => candidate?.tree)];
  const patches: string[] = [];
  for (const lane of readdirSync(runDirectory).filter(isLane)) {
    const tree = await treeOf(store, join(runDirectory, lane), start);
    if (tree === undefined || recorded.includes(tree)) continue;
    // A private file and not a commit: only the dead process knew which secrets to look for.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, `${run.runId}-${lane}.patch`);
    await writePatch(store, { from: start, to: tree, file });
    patches.push(file);
  }
  return patches;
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
