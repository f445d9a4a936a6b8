import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Git, NO_USER_CONFIG } from '../../workspace/git.js';
import { writeGitDirectory } from '../../workspace/git-directory.js';
import { changedPaths, patchedTree } from '../../workspace/patches.js';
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

  apply(base: string, patchFile: string, options?: { merge: boolean }): Promise<string | undefined> {
    return patchedTree(this.git, base, [patchFile], options);
  }

  changedPaths(from: string, to: string): Promise<string[]> {
    return changedPaths(this.git, from, to);
  }
}
