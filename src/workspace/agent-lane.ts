import { lstatSync, mkdirSync, rmSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Lane } from '../engine/ports.js';
import type { Candidate, Finding, Snapshot } from '../engine/records.js';
import { someOf } from '../engine/wording.js';
import { WIPED, type Candidates } from './candidate.js';
import { Checkout, patternFor, type CheckoutPlan } from './checkout.js';
import { writtenSince } from './find.js';
import { Git } from './git.js';
import { copyIndex } from './repository.js';
import { TICK_MS } from './setup-inputs.js';
import { setupOutput } from './setup-output.js';
import { blockedBy } from './setup.js';
import { hasCommit, repin, type Submodule } from './submodules.js';
import { GITLINK } from './tree-entries.js';

export interface LaneSpec {
  plan: CheckoutPlan;
  name: string;
  candidates: Candidates;
  signal: AbortSignal;
  onCandidate(candidate: Candidate, iteration: number): void;
}

/** An agent's own checkout. */
export class AgentLane implements Lane {
  readonly checkout: Checkout;
  readonly path: string;
  private readonly spec: LaneSpec;
  private readonly startIndex: string;
  private readonly turnMarker: string;
  /** What the files hold; undefined while the checkout has yet to be made. */
  private tree: string | undefined;
  private setupOutput: string[] = [];

  constructor(spec: LaneSpec) {
    this.spec = spec;
    this.checkout = new Checkout(spec.plan, spec.name);
    this.path = this.checkout.path;
    this.startIndex = spec.plan.processes.scratch('index');
    this.turnMarker = spec.plan.processes.scratch('turn');
  }

  async prepare(): Promise<void> {
    const { checkout } = this;
    const { plan, signal } = this.spec;
    await checkout.checkOut(plan.start.tree);
    copyIndex(checkout.indexFile, this.startIndex);
    this.showGit();
    const obstacle = await checkout.install(plan.start.tree, signal);
    if (obstacle) throw blockedBy(obstacle);
    if (plan.workflow.setup !== undefined) {
      // What the setup wrote is not the agent's change.
      this.setupOutput = await setupOutput(checkout);
      plan.store.exclude(this.setupOutput.map(patternFor));
      await checkout.checkOut(plan.start.tree);
      // A turn's marker is set back by a tick, and must still be later than the setup's files.
      if (this.setupOutput.length > 0) await sleep(2 * TICK_MS);
    }
    this.tree = plan.start.tree;
  }

  async moveTo({ tree }: Snapshot): Promise<void> {
    if (this.tree === undefined) await this.prepare();
    if (this.tree !== tree) {
      await this.checkout.checkOut(tree);
      // What only the abandoned .gitignore hid would otherwise join the next change.
      await this.checkout.git.text(['clean', '-ffdq']);
    }
    this.tree = tree;
    this.showGit();
    writeFileSync(this.turnMarker, '');
    utimesSync(this.turnMarker, 0, (Date.now() - TICK_MS) / 1000);
  }

  async snapshot(iteration: number, parent: Snapshot): Promise<Candidate> {
    const { plan, candidates } = this.spec;
    const given = this.tree;
    this.restoreFolder();
    for (const submodule of plan.submodules) await this.disarm(submodule, parent);
    const tree = await this.writeTree(parent);
    const wiped =
      plan.startPaths.length > 1 &&
      (await plan.store.changes(plan.start.tree, tree)).filter(({ status }) => status === 'deleted').length ===
        plan.startPaths.length;
    this.tree = wiped ? undefined : tree;
    const refusal = wiped ? WIPED : await this.unreachableSubmodule(tree, parent);
    const candidate = await candidates.make(tree, parent, iteration, refusal);
    const suspect = tree === given || candidate.patch.changes.some(({ path }) => path.endsWith('.gitignore'));
    candidate.notes.push(...(await this.unrecordedWork(tree, suspect ? [''] : this.setupOutput)));
    if (!candidate.refusal) this.spec.onCandidate(candidate, iteration);
    return candidate;
  }

  /** A link in the checkout's place would lead the engine's own writes into the folder that it points to. */
  private restoreFolder(): void {
    const { root } = this.checkout;
    for (const folder of [dirname(root), root]) {
      if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) unlinkSync(folder);
      mkdirSync(folder, { recursive: true });
    }
  }

  /** HEAD stays at the start, so that `git diff` shows the agent all of the change so far. */
  private showGit(): void {
    const { start, repository } = this.spec.plan;
    this.checkout.showGit({ head: start.commit, indexFile: this.startIndex, alternates: [repository.objects] });
  }

  /** Git records a repository made inside the checkout as a bare pointer, or fails on it, so its files are taken instead. */
  private async writeTree(parent: Snapshot): Promise<string> {
    const { git, root } = this.checkout;
    if ((await git.ask(['add', '-A'])) !== undefined) {
      const tree = await git.text(['write-tree']);
      const changes = await this.spec.plan.store.changes(parent.tree, tree);
      const pointers = changes.filter(({ oldMode, newMode }) => newMode === GITLINK && oldMode !== GITLINK);
      if (pointers.length === 0) return tree;
      await git.text(['update-index', '--force-remove', '--', ...pointers.map(({ path }) => path)]);
    }
    const nested = (await git.fields(['ls-files', '-z', '--others', '--exclude-standard'])).filter((path) =>
      path.endsWith('/'),
    );
    for (const path of nested) rmSync(join(root, path, '.git'), { recursive: true, force: true });
    if (nested.length === 0) await git.text(['add', '-A']);
    return this.writeTree(parent);
  }

  private async disarm(submodule: Submodule, parent: Snapshot): Promise<void> {
    const { root } = this.checkout;
    const git = new Git(root, { PATH: this.checkout.git.env.PATH ?? '', GIT_DIR: join(root, submodule.path, '.git') });
    const pinned = (await this.spec.plan.store.list(parent.tree)).get(submodule.path);
    const head = (await git.ask(['rev-parse', '--verify', 'HEAD'])) ?? pinned?.object;
    if (head !== undefined && pinned?.mode === GITLINK) repin(root, submodule, head);
  }

  private async unreachableSubmodule(tree: string, parent: Snapshot): Promise<Finding | undefined> {
    const { store, submodules } = this.spec.plan;
    for (const { path, newMode } of await store.changes(parent.tree, tree)) {
      if (newMode !== GITLINK) continue;
      const submodule = submodules.find((known) => known.path === path);
      if (submodule && (await hasCommit(submodule, (await store.list(tree)).get(path)?.object ?? ''))) continue;
      const message = `Submodule ${path} points to a commit that only this checkout has. Fix the code outside it.`;
      return { rule: 'submodule', severity: 'reject', path, message };
    }
    return undefined;
  }

  private async unrecordedWork(tree: string, places: string[]): Promise<string[]> {
    if (places.length === 0) return [];
    const { store, processes } = this.spec.plan;
    const [written, tracked] = await Promise.all([
      writtenSince(this.turnMarker, this.checkout.root, places),
      store.list(tree),
    ]);
    const lost = written.filter((path) => !tracked.has(path)).toSorted((a, b) => a.length - b.length);
    if (lost.length === 0) return [];
    return [
      processes.redactor.text(
        `The gate runs on a clean checkout, and never sees files that git ignores, that the setup makes or that lie in a submodule: ${someOf(lost)}.`,
      ),
    ];
  }
}
