import { createReadStream, rmSync, statSync } from 'node:fs';
import pLimit from 'p-limit';
import type { Candidate, Finding, Patch, Snapshot } from '../engine/records.js';
import { keepLog } from '../process/log.js';
import { Redactor } from '../process/redactor.js';
import type { Store } from './store.js';

const MAX_DIFF_BYTES = 256 * 2 ** 20;

export const WIPED: Finding = {
  rule: 'checkout-deleted',
  severity: 'reject',
  message: 'Every file of the project was deleted.',
};

/** Turns the trees that agents leave into candidates, and refuses those that must not be stored. */
export class Candidates {
  private readonly store: Store;
  private readonly committed: string | undefined;
  private secrets: Redactor;
  private sifted = false;
  /** Racing agents share the secrets' sifting, and the patch file of a tree that both leave. */
  private readonly inTurn = pLimit(1);

  /** `committed` is the tree whose contents the repository's readers can already see. */
  constructor(store: Store, committed: string | undefined) {
    this.store = store;
    this.committed = committed;
    this.secrets = new Redactor(store.spec.processes.redactor.secrets, { shapes: false });
  }

  make(tree: string, parent: Snapshot, iteration: number, refusal?: Finding): Promise<Candidate> {
    return this.inTurn(() => this.record(tree, parent, iteration, refusal));
  }

  private async record(tree: string, parent: Snapshot, iteration: number, refusal?: Finding): Promise<Candidate> {
    const { store } = this;
    const [snapshot, patch] = await Promise.all([
      store.commit(tree, parent, `Iteration ${iteration}`),
      store.patch(parent.tree, tree),
    ]);
    const candidate = { ...snapshot, parent: { commit: parent.commit, tree: parent.tree }, patch, notes: [] };
    const refused = refusal ?? tooLarge(patch) ?? (await this.leak(tree, patch));
    if (!refused) return candidate;
    await store.deletePatch(parent.tree, tree);
    const { redactor } = store.spec.processes;
    const file = await keepLog(await store.writeDiff(parent.tree, tree, 'readable'), redactor);
    const changes = patch.changes.map((change) => ({ ...change, path: redactor.text(change.path) }));
    const finding = {
      ...refused,
      path: refused.path && redactor.text(refused.path),
      message: redactor.text(refused.message),
    };
    return { ...candidate, patch: { file, changes }, refusal: finding };
  }

  private async leak(tree: string, patch: Patch): Promise<Finding | undefined> {
    if (this.secrets.secrets.length === 0) return undefined;
    const inText = await this.holdsSecret([patch.file, ...this.store.lfsObjects(patch).map(({ file }) => file)]);
    for (const { path, binary, status } of patch.changes) {
      if (status === 'deleted' || !(binary || inText)) continue;
      const blob = await this.store.extract(tree, path);
      if (blob === undefined) continue;
      const found = await this.holdsSecret([blob]);
      rmSync(blob);
      if (found) return secretIn(path);
    }
    return inText ? secretIn(undefined) : undefined;
  }

  async holdsSecret(files: string[]): Promise<boolean> {
    for (const file of files) {
      if (!(await this.secrets.foundIn(createReadStream(file)))) continue;
      if (this.sifted) return true;
      await this.dropCommittedValues();
      return this.holdsSecret(files);
    }
    return false;
  }

  /** A value that is already committed, such as the password "postgres", would reject every change near it. */
  private async dropCommittedValues(): Promise<void> {
    const { committed, store } = this;
    const hidden: string[] = [];
    for (const secret of this.secrets.secrets) {
      const searchable = committed !== undefined && !secret.trim().includes('\n');
      const found = searchable
        ? await store.git.ask(['grep', '-qF', '-f', '-', committed], { input: secret.trim() })
        : undefined;
      if (found === undefined) hidden.push(secret);
    }
    this.secrets = new Redactor(hidden, { shapes: false });
    this.sifted = true;
  }
}

function secretIn(path: string | undefined): Finding {
  const message = `${path ?? 'The change'} holds the value of a secret. Read it from the environment instead.`;
  return { rule: 'secret', severity: 'reject', path, message };
}

function tooLarge(patch: Patch): Finding | undefined {
  if (statSync(patch.file).size <= MAX_DIFF_BYTES) return undefined;
  const message = 'The diff is over the limit of 256 MiB. Leave generated files out, or add them to .gitignore.';
  return { rule: 'diff-too-large', severity: 'reject', message };
}
