import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Git, NO_USER_CONFIG } from '../../workspace/git.js';
import { writeGitDirectory } from '../../workspace/git-directory.js';
import type { Repository } from '../../workspace/repository.js';

/** The user's clone, with a git directory of our own that borrows its objects, so that nothing in it changes. */
export class Clone {
  readonly repository: Repository;
  private readonly git: Git;

  constructor(repository: Repository, scratch: string) {
    this.repository = repository;
    mkdirSync(scratch, { recursive: true });
    const gitDirectory = join(scratch, 'git');
    writeGitDirectory(gitDirectory, { alternates: [repository.objects], objectFormat: repository.objectFormat });
    this.git = repository.git.with({
      cwd: gitDirectory,
      env: {
        ...NO_USER_CONFIG,
        GIT_DIR: gitDirectory,
        GIT_INDEX_FILE: join(scratch, 'index'),
      },
    });
  }

  /** The tree that the patch makes of this one; undefined if it does not apply. `merge` allows for another base. */
  async apply(tree: string, patchFile: string, { merge = false } = {}): Promise<string | undefined> {
    if ((await this.git.ask(['read-tree', '--end-of-options', tree])) === undefined) return undefined;
    const apply = ['apply', '--cached', '--whitespace=nowarn', ...(merge ? ['--3way'] : []), patchFile];
    if (statSync(patchFile).size > 0 && (await this.git.ask(apply)) === undefined) return undefined;
    return this.git.text(['write-tree', '--missing-ok']);
  }

  changedPaths(from: string, to: string): Promise<string[]> {
    return this.git.fields(['diff-tree', '-r', '-z', '--no-renames', '--name-only', from, to]);
  }
}
