/** The commit that an isolated run starts from. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FileChange, Snapshot } from '../engine/records.js';
import { someOf } from '../engine/wording.js';
import { UsageError } from '../errors.js';
import { Candidates } from './candidate.js';
import { commitUncommitted, resolveCommit, UNCOMMITTED_SUBJECT, workingTree, type Repository } from './repository.js';
import type { OriginRequest } from './site.js';
import type { Store } from './store.js';

export interface Start {
  start: Snapshot;
  /** The same, less any uncommitted work. */
  committed?: Snapshot;
  /** New files that are not in the start, because they hold a secret. */
  withheld: string[];
}

/** A run may start where another did, and that one's uncommitted work is then no more fit to publish than before. */
async function lastCommitted(repository: Repository, start: Snapshot): Promise<Snapshot | undefined> {
  const subject = await repository.git.text(['log', '-1', '--no-show-signature', '--format=%s', start.commit, '--']);
  return subject === UNCOMMITTED_SUBJECT ? resolveCommit(repository, `${start.commit}^`) : start;
}

/** Uncommitted work becomes a commit on the result's branch, and no commit may hold a secret. */
async function withSecrets(top: string, store: Store, head: Snapshot | undefined, tree: string): Promise<FileChange[]> {
  if (store.spec.processes.redactor.secrets.length === 0) return [];
  const candidates = new Candidates(store, head?.tree);
  const found: FileChange[] = [];
  for (const change of await store.changes(head?.tree ?? (await store.git.text(['mktree'], { input: '' })), tree)) {
    const file = join(top, change.path);
    if (change.newMode.startsWith('100') && existsSync(file) && (await candidates.holdsSecret([file])))
      found.push(change);
  }
  return found;
}

export async function findStart(repository: Repository, store: Promise<Store>, request: OriginRequest): Promise<Start> {
  const { baseRef } = request.workflow.workspace;
  if (baseRef !== undefined) {
    const start = await resolveCommit(repository, baseRef);
    if (!start)
      throw new UsageError(`base_ref "${baseRef}" is not a commit in this repository. Fetch it, or correct the name.`);
    return { start, committed: await lastCommitted(repository, start), withheld: [] };
  }
  const without = (paths: string[]): Promise<string> =>
    workingTree(repository, request.processes.scratch('index'), [...request.ownPaths, ...paths]);
  const [head, whole] = await Promise.all([resolveCommit(repository, 'HEAD'), without([])]);
  const secret = head?.tree === whole ? [] : await withSecrets(repository.top, await store, head, whole);
  // Without an edit or a test, the gate might pass on what you did not mean.
  const needed = secret.find(
    ({ status, path }) => status !== 'added' || /test|spec/i.test(path.replace(/\.(?:env|untilgreen\/).*/, '')),
  );
  if (needed) {
    throw new UsageError(
      `Your uncommitted work in ${needed.path} holds the value of a secret, and a run would commit it. ` +
        'Take the value out, or start from your last commit with "workspace: { base_ref: HEAD }".',
    );
  }
  const withheld = secret.map(({ path }) => path);
  const tree = withheld.length > 0 ? await without(withheld.map((path) => join(repository.top, path))) : whole;
  const start = head?.tree === tree ? head : await commitUncommitted(repository, tree, head);
  return { start, committed: head, withheld };
}

export const withheldNotice = (paths: string[]): string =>
  `Left out of the run, for holding the value of a secret: ${someOf(paths, 5)}. Add such files to .gitignore.`;
