import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FileChange, Snapshot } from '../engine/records.js';
import { isWithinAny } from '../paths.js';
import type { Environment } from '../process/environment.js';
import { forgetBytecode } from './bytecode.js';
import { Checkout, patternFor, type CheckoutPlan } from './checkout.js';
import { writtenSince } from './find.js';
import { ServiceFiles } from './service-files.js';
import { isManifest, SetupInputs, TICK_MS } from './setup-inputs.js';
import type { Obstacle, Stage } from './site.js';

/** What the last install left in the checkout. */
interface Installation {
  tree: string;
  paths: string[];
  /** A file written just after it. */
  marker: string;
}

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
  /** Patterns for the paths that outlast every cleaning. */
  private readonly lasting: string[];
  private installation: Installation | undefined;
  /** The tree that was presented last. */
  private shown: string | undefined;

  constructor(plan: CheckoutPlan) {
    this.plan = plan;
    this.checkout = new Checkout(plan, 'judge');
    ({ root: this.root, path: this.path, env: this.env } = this.checkout);
    this.setupInputs = new SetupInputs(this.root, plan.workflow.setup ?? '');
    const cargo = plan.startPaths.filter((path) => basename(path) === 'Cargo.toml').slice(0, 200);
    this.lasting = [
      ...cargo.map((manifest) => patternFor(join(dirname(manifest), 'target'))),
      ...plan.workflow.workspace.caches.map((cache) =>
        join('/', plan.repository.subdirectory, cache).replace(/\/$/, ''),
      ),
    ];
    this.preserved = new ServiceFiles(this.checkout, this.lasting.map(excludeOption));
  }

  async present(snapshot: Snapshot, signal: AbortSignal): Promise<Obstacle | undefined> {
    const { checkout } = this;
    const used = this.shown !== undefined;
    const [, stillGood, litter] = await Promise.all([
      checkout.checkOut(snapshot.tree),
      this.installationSuits(snapshot),
      // Looking while the files move saves a walk of the tree when the last gate left nothing.
      used ? checkout.untracked(...this.excluding(this.installation?.paths)) : [],
    ]);
    if (!stillGood) this.installation = undefined;
    if (litter.length > 0 || (used && !stillGood))
      await checkout.git.text(['clean', '-ffdxq', ...this.excluding(this.installation?.paths)]);
    await this.forgetCachedBytecode(snapshot);
    this.shown = snapshot.tree;
    const alternates = [this.plan.repository.objects, this.plan.store.objects];
    checkout.showGit({ head: snapshot.commit, indexFile: checkout.indexFile, alternates });
    return stillGood ? undefined : this.install(snapshot, signal);
  }

  preserving<T>(work: () => Promise<T>): Promise<T> {
    return this.preserved.madeBy(work);
  }

  private excluding(paths: string[] = []): string[] {
    return [...this.lasting, ...[...this.preserved.paths, ...paths].map(patternFor)].map(excludeOption);
  }

  /** Cleaning takes all other bytecode. */
  private async forgetCachedBytecode({ tree }: Snapshot): Promise<void> {
    const { workflow, store } = this.plan;
    if (this.shown === undefined || workflow.workspace.caches.length === 0) return;
    const changed = (await store.changes(this.shown, tree)).map(({ path }) => path);
    forgetBytecode(this.root, changed);
  }

  /** False once the dependencies are out of date, or an earlier gate has written to them. */
  private async installationSuits({ tree }: Snapshot): Promise<boolean> {
    const { installation, plan } = this;
    if (!installation) return false;
    const outdated =
      plan.workflow.setup === undefined
        ? await this.checkout.copiesChange(installation.tree, tree)
        : this.outdatesSetup(await plan.store.changes(installation.tree, tree), installation);
    if (outdated) return false;
    return (await writtenSince(installation.marker, this.root, installation.paths)).length === 0;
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
    if (tracked) {
      setupInputs.collect(tracked);
      // The next checkout undoes what the setup did to tracked files.
      const rewritten = await checkout.git.fields(['diff-files', '-z', '--name-only', '--ignore-submodules']);
      if (rewritten.some((path) => !isManifest(path))) setupInputs.assumeEverything();
    }
    const paths = await checkout.untracked(...this.excluding(), '--exclude=__pycache__');
    const marker = processes.scratch('installed');
    writeFileSync(marker, '');
    // A gate's write in the marker's own tick would go unseen.
    if (paths.length > 0) await sleep(TICK_MS);
    this.installation = { tree, paths, marker };
    return undefined;
  }
}
