import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isWithinAny } from '../../paths.js';
import type { Environment } from '../../process/environment.js';
import { inUserFolder } from '../../process/user-folders.js';
import type { Repository } from '../repository.js';
import type { Store } from '../store.js';
import { GITLINK } from '../tree-entries.js';
import { rootAt, type Root, type Roots } from './roots.js';

/** Lists the files that belong in snapshots: what a repository tracks, and what none ignores. */
export class Listing {
  /** Every repository that the roots lay in or held at the start. */
  readonly repositories: Repository[] = [];
  readonly tracked = new Set<string>();
  /** Submodules that are not checked out, with their commits. */
  readonly pointers = new Map<string, string>();
  private readonly roots: Roots;
  private readonly store: Store;
  private readonly ownPaths: string[];
  /** Each repository's private ignore rules as they were at the start, by its top. */
  private readonly rules = new Map<string, string[]>();

  constructor(roots: Roots, store: Store, ownPaths: string[]) {
    this.roots = roots;
    this.store = store;
    this.ownPaths = ownPaths;
  }

  /** The files at the start. Only now are the user's repositories asked, since an agent can change their answers. */
  async first(env: Environment): Promise<string[]> {
    const visit = async (root: Root): Promise<string[]> => {
      if (root.repository) await this.learn(root.repository, root.folder, env);
      return this.filesOf(root, async (folder) => visit(await rootAt(folder, env)));
    };
    const listed = (await Promise.all(this.roots.all.map(visit))).flat();
    return this.paths([...listed, ...[...this.tracked].map((path) => join(this.roots.top, path))]);
  }

  /** The files that no rule ignores now. */
  async unignored(): Promise<string[]> {
    const visit = (root: Root): Promise<string[]> => this.filesOf(root, (folder) => visit({ folder }));
    return this.paths((await Promise.all(this.roots.all.map(visit))).flat());
  }

  private paths(files: string[]): string[] {
    const theirs = files.filter((file) => !isWithinAny(file, this.ownPaths));
    return [...new Set(theirs.map((file) => relative(this.roots.top, file)))];
  }

  private async filesOf(
    { folder, repository }: Root,
    nested: (folder: string) => Promise<string[]>,
  ): Promise<string[]> {
    const top = repository?.top ?? folder;
    if (!existsSync(folder)) return [];
    // To an empty index every file is untracked, and a repository inside is one entry that ends in a slash.
    const entries = await this.store
      .gitFor(top, this.store.spec.processes.scratch('index'))
      .fields(['ls-files', '-z', '--others', ...(this.rules.get(top) ?? []), '--exclude-standard', '--', folder], {
        env: { GIT_LITERAL_PATHSPECS: '1' },
      });
    const files: string[][] = [];
    for (const entry of entries)
      files.push(entry.endsWith('/') ? await nested(join(top, entry.slice(0, -1))) : [join(top, entry)]);
    return files.flat();
  }

  private async learn(repository: Repository, folder: string, env: Environment): Promise<void> {
    const { git, top, gitDirectory } = repository;
    const [entries, configured] = await Promise.all([
      git.fields(['ls-files', '-z', '--stage', '--', folder], { env: { GIT_LITERAL_PATHSPECS: '1' } }),
      git.ask(['config', '--path', 'core.excludesFile']),
    ]);
    for (const entry of entries) {
      const [mode, object = ''] = entry.split(' ', 2);
      const file = join(top, entry.slice(entry.indexOf('\t') + 1));
      if (mode !== GITLINK) this.tracked.add(relative(this.roots.top, file));
      else if (!existsSync(join(file, '.git'))) this.pointers.set(relative(this.roots.top, file), object);
    }
    if (this.rules.has(top)) return;
    const usual = inUserFolder('config', env, 'git/ignore');
    const files = [resolve(top, configured ?? usual), join(gitDirectory, 'info/exclude')].filter(existsSync);
    const copy = this.store.spec.processes.scratch('excludes');
    writeFileSync(copy, files.map((file) => readFileSync(file, 'utf8')).join('\n'));
    this.rules.set(top, [`--exclude-from=${copy}`]);
    this.repositories.push(repository);
  }
}
