import { copyFileSync, existsSync, statSync, utimesSync } from 'node:fs';
import type { Snapshot } from '../engine/records.js';
import { UsageError } from '../errors.js';
import { isWithin } from '../paths.js';
import type { Environment } from '../process/environment.js';
import { Git, GitError, IDENTITY } from './git.js';

export const OLDEST_GIT = '2.34';
export const UNCOMMITTED_SUBJECT = 'Uncommitted work that untilgreen started from';

/** The user's repository. We add objects and refs of our own to it, and change nothing else. */
export interface Repository {
  git: Git;
  top: string;
  /** Shared by all of its worktrees. */
  gitDirectory: string;
  indexFile: string;
  objects: string;
  objectFormat: string;
  /** The folder that was asked about, relative to `top`. */
  subdirectory: string;
}

/** `version` is what `git version` prints. */
export function isTooOld(version: string): boolean {
  return (/\d+\.\d+/.exec(version)?.[0] ?? '').localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
}

export async function findRepository(directory: string, env: Environment): Promise<Repository> {
  const git = new Git(directory, env);
  const questions =
    '--show-toplevel --git-common-dir --git-path index --git-path objects --show-object-format --show-prefix';
  const [version, answers] = await Promise.all([
    git.text(['version']),
    git.text(['rev-parse', '--path-format=absolute', ...questions.split(' ')]).catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error;
      throw new UsageError(
        `${directory} is not in a git repository that can be used. Run "git init", or check one out.\n${error.stderr.trim()}`,
      );
    }),
  ]);
  if (isTooOld(version)) {
    throw new UsageError(`untilgreen needs git ${OLDEST_GIT} or later, and this is ${version}. Upgrade git.`);
  }
  const [top = '', gitDirectory = '', indexFile = '', objects = '', objectFormat = '', prefix = ''] =
    answers.split('\n');
  return {
    git: git.with({ cwd: top }),
    top,
    gitDirectory,
    indexFile,
    objects,
    objectFormat,
    subdirectory: prefix.replace(/\/$/, ''),
  };
}

export async function resolveCommit({ git }: Repository, ref: string): Promise<Snapshot | undefined> {
  const found = await git.ask([
    'log',
    '-1',
    '--no-show-signature',
    '--format=%H %T',
    '--end-of-options',
    `${ref}^{commit}`,
    '--',
  ]);
  const [commit, tree] = found?.split(' ') ?? [];
  return commit && tree ? { commit, tree } : undefined;
}

/** Git trusts an entry only if it is older than the index, so a copy must keep the index's time. */
export function copyIndex(from: string, to: string): void {
  copyFileSync(from, to);
  const { atime, mtimeMs } = statSync(from);
  utimesSync(to, atime, Math.floor(mtimeMs) / 1000);
}

/** The tree of the files as they stand, read through a copy of the user's index. */
export async function workingTree(repository: Repository, scratchIndex: string, without: string[]): Promise<string> {
  if (existsSync(repository.indexFile)) copyIndex(repository.indexFile, scratchIndex);
  const git = repository.git.with({ env: { GIT_INDEX_FILE: scratchIndex } });
  await git
    .text(['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false', 'add', '-A', '--sparse', '--ignore-errors'])
    .catch((error: unknown) => {
      // A repository inside this one that has no commit yet cannot be recorded, and is no reason to stop.
      if (
        !(error instanceof GitError) ||
        /^(error|fatal): (?!.*(does not have a commit|unable to index file '.*\/'))/m.test(error.stderr)
      )
        throw error;
    });
  const inside = without.filter((path) => path !== repository.top && isWithin(path, repository.top));
  if (inside.some(existsSync)) {
    await git.text(['--literal-pathspecs', 'rm', '-rqf', '--cached', '--sparse', '--ignore-unmatch', '--', ...inside]);
  }
  return git.text(['write-tree']);
}

export async function commitUncommitted(
  { git }: Repository,
  tree: string,
  head: Snapshot | undefined,
): Promise<Snapshot> {
  const parent = head ? ['-p', head.commit] : [];
  return {
    tree,
    commit: await git.text(['commit-tree', '--no-gpg-sign', ...parent, '-m', UNCOMMITTED_SUBJECT, tree], {
      env: IDENTITY,
    }),
  };
}
