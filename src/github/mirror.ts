import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf } from '../errors.js';
import type { Snapshot } from '../engine/records.js';
import { lfsFile } from '../workspace/git-directory.js';
import { GitError, IDENTITY, type Git } from '../workspace/git.js';
import { patchedTree } from '../workspace/patches.js';
import { authentication, gitIn } from './git-access.js';
import { needing, Refusal } from './refusals.js';
import type { Repository } from './repository.js';
import { afterOutage, retrying } from './retry.js';

/** How far back a branch is searched for a commit. */
export const HISTORY_DEPTH = 1000;

/**
 * A throwaway bare repository that talks to GitHub. It has no work tree, hooks, filters or user configuration,
 * so nothing that the repository or an agent wrote can run beside the token. It fetches files only when it needs them.
 */
export class Mirror {
  readonly git: Git;

  private constructor(git: Git) {
    this.git = git;
  }

  /** The mirror lasts until `work` has ended. */
  static async use<T>(
    repository: Repository,
    env: NodeJS.ProcessEnv,
    work: (mirror: Mirror) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const directory = await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'untilgreen-mirror-'));
    const git = gitIn(directory, env).with({
      env: { ...IDENTITY, ...authentication(repository), GIT_CONFIG_GLOBAL: '/dev/null', GIT_DIR: directory },
      signal,
    });
    try {
      await git.text(['init', '--quiet', '--bare', '--template=']);
      await git.text(['remote', 'add', 'origin', repository.address.gitUrl]);
      return await work(new Mirror(git));
    } finally {
      await rm(directory, { recursive: true, force: true });
    }
  }

  private online(args: string[]): Promise<string> {
    return retrying(() => this.git.text(args), afterOutage);
  }

  private async download(commit: string, depth: number, filter: string): Promise<void> {
    const options = ['--quiet', '--no-tags', `--depth=${depth}`, `--filter=${filter}`, '--refmap='];
    await needing('contents: read', this.online(['fetch', ...options, '--end-of-options', 'origin', commit]));
  }

  /** The commit and its folders. */
  fetch(commit: string, { depth } = { depth: 1 }): Promise<void> {
    return this.download(commit, depth, 'blob:none');
  }

  /** The ids of the commit and its recent ancestors, or of those whose message holds `text`. */
  async history(commit: string, text = ''): Promise<string[]> {
    await this.download(commit, HISTORY_DEPTH, 'tree:0');
    const listed = await this.git.text(['rev-list', '--fixed-strings', `--grep=${text}`, commit]);
    return listed.split('\n').filter(Boolean);
  }

  /** Where the branch is on GitHub now. */
  async tipOf(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    const listed = await needing('contents: read', this.online(['ls-remote', '--heads', 'origin', ref]));
    return listed
      .split('\n')
      .map((line) => line.split('\t'))
      .find(([, name]) => name === ref)?.[0];
  }

  /** Whether the commit is among the branch's recent ones. */
  async holds(branch: string, commit: string): Promise<boolean> {
    const tip = await this.tipOf(branch);
    return tip === commit || (tip !== undefined && (await this.history(tip)).includes(commit));
  }

  async read(commit: string): Promise<Snapshot & { message: string }> {
    const text = await this.git.text(['cat-file', 'commit', commit]);
    return { commit, tree: /^tree (\w+)/.exec(text)?.[1] ?? '', message: text.slice(text.indexOf('\n\n') + 2) };
  }

  /** The tree that the patch makes of this commit, or undefined on a conflict. */
  apply(commit: string, patchFile: string): Promise<string | undefined> {
    return patchedTree(this.git, commit, [patchFile], { merge: true });
  }

  commit(tree: string, parent: string, message: string): Promise<string> {
    return this.git.text(['commit-tree', '--no-gpg-sign', '-p', parent, tree], { input: message });
  }

  /** Moves the branch only if it is still at `expected`, or still absent. False means that someone else was quicker. */
  async push(commit: string, branch: string, expected: string | undefined): Promise<boolean> {
    const ref = `refs/heads/${branch}`;
    try {
      await this.online(['push', `--force-with-lease=${ref}:${expected ?? ''}`, 'origin', `${commit}:${ref}`]);
      return true;
    } catch (error) {
      const tip = await this.tipOf(branch).catch(() => expected);
      if (tip !== expected) return tip === commit;
      return needing('contents: write', Promise.reject(error));
    }
  }

  /** git leaves this to a hook, and hooks are off. */
  async pushLfs(objects: { oid: string; file: string }[]): Promise<void> {
    if (objects.length === 0) return;
    for (const { oid, file } of objects) {
      const stored = lfsFile(join(this.git.cwd, 'lfs'), oid);
      await mkdir(dirname(stored), { recursive: true });
      await copyFile(file, stored);
    }
    try {
      await this.online(['lfs', 'push', '--object-id', 'origin', ...objects.map(({ oid }) => oid)]);
    } catch (error) {
      throw new Refusal(
        `The change's Git LFS files could not be uploaded: ${error instanceof GitError ? error.stderr : messageOf(error)}`,
        'Publishing them takes git-lfs on this machine, "contents: write" and LFS quota.',
      );
    }
  }
}
