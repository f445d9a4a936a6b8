import { mkdirSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import type { Snapshot } from '../engine/records.js';
import { isWithin } from '../paths.js';
import type { ProcessContext } from '../process/context.js';
import type { Environment } from '../process/environment.js';
import type { Workflow } from '../workflow/model.js';
import { writeGitDirectory } from './git-directory.js';
import { IDENTITY, type Git } from './git.js';
import { belongsTo, refill, type LocalPackage } from './local-packages.js';
import { copyNodeModules } from './node-modules.js';
import { needsPrivatePython, PRIVATE_PYTHON_SCRIPT, redirectImports, redirectsFolder } from './python.js';
import { copyIndex, type Repository } from './repository.js';
import { runSetup } from './setup.js';
import type { Obstacle, Place } from './site.js';
import type { Store } from './store.js';
import { checkOutSubmodules, type Submodule } from './submodules.js';

/** The user's settings for how files map to blobs. */
export interface FileSettings {
  /** Lines for the `core` section of a config file. */
  core: string[];
  usesLfs: boolean;
}

/** What all checkouts of a run are made from. */
export interface CheckoutPlan {
  workflow: Workflow;
  repository: Repository;
  store: Store;
  start: Snapshot;
  startPaths: string[];
  submodules: Submodule[];
  /** The user's branches and tags, for tests that call `git describe` or compare with a branch. */
  refs: string;
  fileSettings: FileSettings;
  runDirectory: string;
  processes: ProcessContext;
  env: Environment;
}

const VISIBLE_CONFIG = `[user]\nname = ${IDENTITY.GIT_AUTHOR_NAME}\nemail = ${IDENTITY.GIT_AUTHOR_EMAIL}\n[commit]\ngpgSign = false`;

/** Enough to compare a file with its pointer, and no way into the user's LFS store. */
const VISIBLE_LFS = '[filter "lfs"]\nclean = git-lfs clean -- %f';

/** A gitignore pattern for this path alone. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}`;
}

/** A folder of files outside the user's checkout. The engine's index of it lies elsewhere, out of its children's reach. */
export class Checkout implements Place {
  readonly root: string;
  readonly path: string;
  readonly env: Environment;
  readonly git: Git;
  readonly indexFile: string;
  private readonly plan: CheckoutPlan;
  private localPackages: LocalPackage[] = [];

  constructor(plan: CheckoutPlan, name: string) {
    const { repository, workflow, env } = plan;
    const home = join(plan.runDirectory, name);
    this.plan = plan;
    // Some tools name things after the folder that they run in.
    this.root = join(home, basename(repository.top) || 'checkout');
    this.path = join(this.root, repository.subdirectory);
    this.indexFile = plan.processes.scratch('index');
    this.git = plan.store.gitFor(this.root, this.indexFile);
    const python = needsPrivatePython(workflow.setup) ? [join(this.root, '.venv')] : [];
    // npm and npx put the user's own node_modules on PATH.
    const searched = (env.PATH ?? '')
      .split(delimiter)
      .map((folder) =>
        isWithin(folder, repository.top) && folder.endsWith('/node_modules/.bin')
          ? this.root + folder.slice(repository.top.length)
          : folder,
      );
    const own = {
      ...env,
      ...(python[0] !== undefined && { VIRTUAL_ENV: python[0] }),
      PATH: [...python.map((folder) => join(folder, 'bin')), ...searched].join(delimiter),
    };
    const folder = join(redirectsFolder(plan.runDirectory), name);
    const redirect = { from: repository.top, to: this.root, folder, isPrivate: python.length > 0 };
    this.env = { ...own, ...redirectImports(redirect, plan.startPaths, own) };
  }

  /** Makes the tracked files match the tree. */
  async checkOut(tree: string): Promise<void> {
    const { store, submodules } = this.plan;
    mkdirSync(this.root, { recursive: true });
    await this.git.text(['read-tree', '-u', '--reset', tree]);
    if (submodules.length > 0) await checkOutSubmodules(this.root, submodules, await store.list(tree));
  }

  /** Gives children a git directory to look at and to spoil. It has none of the user's remotes, hooks or credentials. */
  showGit({ head, indexFile, alternates }: { head: string; indexFile: string; alternates: string[] }): void {
    const { repository, refs, fileSettings } = this.plan;
    // Under other settings than the files were written with, git would see changes in them.
    const config = [...fileSettings.core, VISIBLE_CONFIG, fileSettings.usesLfs ? VISIBLE_LFS : ''].join('\n');
    const path = join(this.root, '.git');
    writeGitDirectory(path, { alternates, objectFormat: repository.objectFormat, head, refs, config });
    copyIndex(indexFile, join(path, 'index'));
    mkdirSync(this.path, { recursive: true });
  }

  /** Runs `setup`, or without one copies the user's node_modules. `tree` is what the files hold. */
  async install(tree: string, signal: AbortSignal): Promise<Obstacle | undefined> {
    const { workflow, processes } = this.plan;
    if (workflow.setup === undefined) {
      await this.borrowPackages(tree, signal);
      return undefined;
    }
    const script = needsPrivatePython(workflow.setup) ? PRIVATE_PYTHON_SCRIPT + workflow.setup : workflow.setup;
    return runSetup(script, this, processes, signal);
  }

  /** Whether the packages that were installed with no `setup` hold a copy of a file that differs between the trees. */
  async copiesChange(from: string, to: string): Promise<boolean> {
    if (this.localPackages.length === 0) return false;
    const changes = await this.plan.store.changes(from, to);
    return changes.some(({ path }) => this.localPackages.some((local) => belongsTo(local, path)));
  }

  /** The untracked files, with a folder standing for all that is in it. */
  async untracked(...options: string[]): Promise<string[]> {
    return (await this.git.fields(['ls-files', '-z', '--others', '--directory', ...options])).map((path) =>
      path.replace(/\/$/, ''),
    );
  }

  private async borrowPackages(tree: string, signal: AbortSignal): Promise<void> {
    const { repository, startPaths, store, start } = this.plan;
    this.localPackages = await copyNodeModules(repository.top, this.root, startPaths, signal);
    if (this.localPackages.length === 0) return;
    const [entries, changes] = await Promise.all([store.list(tree), store.changes(start.tree, tree)]);
    const paths = { tracked: [...entries.keys()], changed: changes.map(({ path }) => path) };
    for (const local of this.localPackages) refill(this.root, local, paths);
  }
}
