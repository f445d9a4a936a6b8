/** Publishing for the CLI's `--publish`, from cron or any other CI. */
import { join } from 'node:path';
import { UsageError } from '../errors.js';
import { findBundles, openBundle } from '../history/bundle.js';
import { pickEnvironment } from '../process/environment.js';
import type { Workflow } from '../workflow/model.js';
import type { Git } from '../workspace/git.js';
import { findRepository, resolveCommit, workingTree, type Repository as Clone } from '../workspace/repository.js';
import { locateRepository, tokenIn } from './address.js';
import { reasonToSkip } from './flaky-branches.js';
import { branchNamed } from './git-access.js';
import { Mirror } from './mirror.js';
import type { Publication } from './publication.js';
import { publishAttempts } from './publish.js';
import { describeRefusal, Refusal } from './refusals.js';
import { Repository } from './repository.js';
import { checkedBase } from './vetting.js';

export interface LocalRun {
  workflow: Workflow;
  env: NodeJS.ProcessEnv;
  bundleDirectory: string;
  signal: AbortSignal;
}

export interface LocalPublishing {
  skipFlakyTest: (testId: string) => Promise<string | undefined>;
  /** One for each bundle in the folder. A refusal is in the answer, and is not thrown. */
  publish: () => Promise<Publication[]>;
}

/** Other CI systems check out a bare commit, so a remote branch that points at it will do too. */
async function branchOf(git: Git, revision: string, commit: string): Promise<string | undefined> {
  const named = await branchNamed(git, revision);
  if (named !== undefined) return named;
  const listed = await git.text(['for-each-ref', '--format=%(refname)', '--points-at', commit, 'refs/remotes/origin']);
  const holders = listed.split('\n').filter(Boolean);
  // Someone's new branch may stand at the same commit as the default one.
  const usual = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`);
  const holder = holders.length === 1 ? holders[0] : usual.find((ref) => holders.includes(ref));
  return holder === undefined ? undefined : branchNamed(git, holder);
}

/** The branch on GitHub that holds the commit which the run will start from. */
async function findBase(mirror: Mirror, clone: Clone, { workflow, bundleDirectory }: LocalRun): Promise<string> {
  const { baseRef } = workflow.workspace;
  const revision = baseRef ?? 'HEAD';
  const start = await resolveCommit(clone, revision);
  if (!start) throw new UsageError(`There is no commit ${revision} to start from.`);
  if (
    baseRef === undefined &&
    (await workingTree(clone, join(mirror.git.cwd, 'scratch-index'), [bundleDirectory])) !== start.tree
  ) {
    throw new UsageError(
      'A run that starts from uncommitted work cannot be published. Commit and push it, or set workspace.base_ref.',
    );
  }
  return checkedBase(mirror, await branchOf(clone.git, revision, start.commit), start.commit);
}

/** Throws a UsageError for whatever would keep a green result from being published, so that it costs nothing. */
export async function preparePublishing(run: LocalRun): Promise<LocalPublishing> {
  const { workflow, env, bundleDirectory, signal } = run;
  const token = tokenIn(env);
  if (token === undefined) {
    throw new UsageError(
      'Publishing needs a token that may write contents and pull requests. Set GITHUB_TOKEN or GH_TOKEN.',
    );
  }
  const clone = await findRepository(workflow.directory, pickEnvironment(env, 'inherit'));
  const repository = new Repository(await locateRepository(env, clone.git), token, signal);
  const base = await Mirror.use(repository, env, (mirror) => findBase(mirror, clone, run), signal).catch(
    (error: unknown) => {
      if (signal?.aborted) throw new Error('The run was canceled before it began.');
      throw error instanceof Refusal
        ? new UsageError(`Cannot publish to ${repository.webUrl}. ${describeRefusal(error)}`)
        : error;
    },
  );

  return {
    skipFlakyTest: (testId) => reasonToSkip({ repository, base, subdirectory: clone.subdirectory }, testId),
    async publish() {
      const attempts = await Promise.all(findBundles(bundleDirectory).map(openBundle));
      const scope = workflow.steps.map(({ gate }) => gate?.run).join();
      return publishAttempts(attempts, {
        repository,
        env,
        trigger: { branch: base },
        delivery: 'pr',
        signCommits: false,
        scope,
        signal,
      });
    },
  };
}
