import { lstatSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import picomatch from 'picomatch';
import type { FileChange, Snapshot } from '../engine/records.js';
import { isWithinAny } from '../paths.js';
import type { Environment } from '../process/environment.js';
import { forgetBytecode } from './bytecode.js';
import { Checkout, patternFor, type CheckoutPlan } from './checkout.js';
import { Installation } from './installation.js';
import { ServiceFiles } from './service-files.js';
import { isManifest, SetupInputs } from './setup-inputs.js';
import type { Obstacle, Stage } from './site.js';
import { hasChangedSubmodule } from './submodules.js';

const excludeOption = (pattern: string): string => `--exclude=${pattern}`;

/** The judge's checkout: before each gate it holds the commit's files, its dependencies and nothing else. */
export class JudgeStage implements Stage {
  readonly sharedWithAgent = false;
  readonly root: string;
  readonly path: string;
  readonly env: Environment;
  readonly preserved: ServiceFiles;
  private readonly plan: CheckoutPlan;
  private readonly checkout: Checkout;
  private readonly setupInputs: SetupInputs;
  /** `workspace.caches`, from the top of the checkout. */
  private readonly caches: string[];
  /** Patterns for the paths that outlast every cleaning. */
  private readonly lasting: string[];
  /** The commit that each tree is shown as. What a setup has read from it must stay true. */
  private readonly heads: Map<string, string>;
  private installation: Installation | undefined;
  /** The tree that was presented last. */
  private shown: string | undefined;

  constructor(plan: CheckoutPlan) {
    this.plan = plan;
    this.heads = new Map([[plan.start.tree, plan.start.commit]]);
    this.checkout = new Checkout(plan, 'judge');
    ({ root: this.root, path: this.path, env: this.env } = this.checkout);
    this.setupInputs = new SetupInputs(this.root, plan.workflow.setup ?? '');
    const cargo = plan.startPaths.filter((path) => basename(path) === 'Cargo.toml').slice(0, 200);
    this.caches = plan.workflow.workspace.caches
      .map((cache) => join('/', plan.repository.subdirectory, cache).slice(1).replace(/\/$/, ''))
      .filter(Boolean);
    this.lasting = [
      ...cargo.map((manifest) => patternFor(join(dirname(manifest), 'target'))),
      ...this.caches.map((cache) => `/${cache}`),
    ];
    this.preserved = new ServiceFiles(this.checkout, this.lasting.map(excludeOption));
  }

  async present(snapshot: Snapshot, signal: AbortSignal, isServing = false): Promise<Obstacle | undefined> {
    const { checkout, shown } = this;
    const { store, repository } = this.plan;
    const [, suits, litter, changes, head] = await Promise.all([
      checkout.checkOut(snapshot.tree),
      this.installationSuits(snapshot, isServing),
      // Looking while the files move saves a walk of the tree when the last gate left nothing.
      shown === undefined ? [] : checkout.untracked(...this.excluding(this.installation?.paths)),
      store.changes(shown ?? snapshot.tree, snapshot.tree),
      this.asHandedOver(snapshot),
    ]);
    const changed = changes.map(({ path }) => path);
    // Git writes only the files whose blobs differ, and attributes decide how all of them are written.
    const isRewritten = changed.some((path) => basename(path) === '.gitattributes');
    if (isRewritten) {
      rmSync(checkout.indexFile);
      await checkout.checkOut(snapshot.tree);
    }
    if (!suits || isRewritten) this.installation = undefined;
    if (litter.length > 0 || (shown !== undefined && !this.installation))
      await checkout.git.text(['clean', '-ffdxq', ...this.excluding(this.installation?.paths)]);
    // Cleaning takes all bytecode but that in `caches`.
    forgetBytecode(this.root, changed);
    this.shown = snapshot.tree;
    checkout.showGit({ head, indexFile: checkout.indexFile, alternates: [repository.objects, store.objects] });
    this.installation?.rewrite();
    return this.installation ? undefined : this.install(snapshot, signal);
  }

  preserving<T>(work: () => Promise<T>): Promise<T> {
    return this.preserved.madeBy(work);
  }

  private excluding(paths: string[] = []): string[] {
    return [...this.lasting, ...[...this.preserved.paths, ...paths].map(patternFor)].map(excludeOption);
  }

  /** One commit on the start, so that a gate which looks at the last commit sees the whole change. */
  private async asHandedOver({ tree }: Snapshot): Promise<string> {
    const { start, store } = this.plan;
    const commit = this.heads.get(tree) ?? (await store.commit(tree, start, 'Candidate')).commit;
    this.heads.set(tree, commit);
    return commit;
  }

  /** False once the dependencies are out of date, or an earlier gate has written to them. */
  private async installationSuits({ tree }: Snapshot, isServing: boolean): Promise<boolean> {
    const { installation, plan } = this;
    if (!installation) return false;
    const outdated =
      plan.workflow.setup === undefined
        ? await this.checkout.copiesChange(installation.tree, tree)
        : this.outdatesSetup(await plan.store.changes(installation.tree, tree), installation);
    // What a gate has made unreadable, it has changed.
    return !outdated && installation.tidy(isServing).catch(() => false);
  }

  private outdatesSetup(changes: FileChange[], { paths }: Installation): boolean {
    // On a clean checkout, the setup might overwrite a file that lies among its own.
    return this.setupInputs.affectedBy(changes) || changes.some(({ path }) => isWithinAny(path, paths));
  }

  private async install({ tree }: Snapshot, signal: AbortSignal): Promise<Obstacle | undefined> {
    const { checkout, setupInputs } = this;
    const { workflow, processes, store } = this.plan;
    const tracked = workflow.setup === undefined ? undefined : [...(await store.list(tree)).keys()];
    if (tracked) await setupInputs.begin(processes.scratch('probe'), tracked);
    const obstacle = await checkout.install(tree, signal);
    if (obstacle) return obstacle;
    if (tracked) setupInputs.collect(tracked);
    const rewritten = tracked ? await this.rewrittenManifests(tree) : [];
    this.installation = await Installation.record({
      root: this.root,
      tree,
      paths: await checkout.untracked(...this.excluding(), '--exclude=__pycache__'),
      rewritten,
      isBorrowed: !tracked,
      marker: processes.scratch('installed'),
      lasts: picomatch(
        this.caches.flatMap((cache) => [cache, `${cache}/**`]),
        { dot: true },
      ),
    });
    return undefined;
  }

  /** The next checkout undoes what the setup did to tracked files. For any but these, it has to run again. */
  private async rewrittenManifests(tree: string): Promise<string[]> {
    const { store, submodules } = this.plan;
    const rewritten = await this.checkout.git.fields(['diff-files', '-z', '--name-only', '--ignore-submodules']);
    const manifests = rewritten.filter(
      (path) => isManifest(path) && lstatSync(join(this.root, path), { throwIfNoEntry: false })?.isFile(),
    );
    if (
      manifests.length < rewritten.length ||
      (await hasChangedSubmodule(this.root, submodules, await store.list(tree)))
    )
      this.setupInputs.assumeEverything();
    return manifests;
  }
}
