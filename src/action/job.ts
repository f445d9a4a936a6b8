import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UsageError } from '../errors.js';
import { locateRepository } from '../github/address.js';
import { shortHash } from '../github/branch-names.js';
import { branchNamed, gitIn } from '../github/git-access.js';
import type { PublishRequest } from '../github/publication.js';
import { Repository } from '../github/repository.js';
import { Thread } from '../github/thread.js';
import { readTrigger, type GitHubEvent, type Ignored, type Trigger } from '../github/trigger.js';
import { readInputs, type Inputs } from './inputs.js';

/** What this step was asked, and where. */
export interface Job {
  env: NodeJS.ProcessEnv;
  inputs: Inputs;
  trigger: Trigger;
  repository: Repository;
  /** `working-directory`. A publish job need not have it. */
  directory: string;
  /** This step's own files, in the runner's temporary folder. */
  files: { root: string; history: string; artifact: string; bundle: string };
  runUrl: string;
  /** Absent where this step writes nothing to GitHub, and where no pull request or issue asked. */
  thread?: Thread;
}

export function writesToGitHub({ mode, publish }: Inputs): boolean {
  return mode !== 'run' && publish !== 'none';
}

/** Two uses of the Action on one pull request keep their comments and branches apart by this. */
function scopeOf(env: NodeJS.ProcessEnv, { artifactName, workingDirectory, workflow, gate }: Inputs): string {
  return shortHash([env.GITHUB_WORKFLOW, artifactName, workingDirectory, workflow, gate]);
}

export async function readJob(env: NodeJS.ProcessEnv, event: GitHubEvent, root: string): Promise<Job | Ignored> {
  const inputs = readInputs(env);
  const trigger = readTrigger(event, inputs.label);
  if ('ignored' in trigger) return trigger;
  if (inputs.publish === 'push' && trigger.subject?.kind !== 'pull-request') {
    throw new UsageError(
      '"publish: push" adds to a pull request\'s branch, and this event has none. Use "auto" or "pr".',
    );
  }
  if (writesToGitHub(inputs) && inputs.token === '') {
    throw new UsageError('"github-token" is empty. Check the name of its secret, or leave the input out.');
  }
  const given = resolve(env.GITHUB_WORKSPACE ?? '', inputs.workingDirectory);
  if (statSync(given, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`working-directory must be a folder, and ${given} is a file.`);
  const directory = existsSync(given) ? realpathSync(given) : given;
  const checkout = existsSync(directory) ? gitIn(directory, env) : undefined;
  const needsNoName = inputs.publish === 'none' && trigger.head === undefined && trigger.asker === undefined;
  const name = event.payload.repository?.full_name || (needsNoName ? 'unknown/unknown' : undefined);
  const address = await locateRepository({ ...env, GITHUB_REPOSITORY: env.GITHUB_REPOSITORY || name }, checkout);
  const repository = new Repository(address, inputs.token);
  const artifact = join(root, 'artifact');
  return {
    env,
    inputs,
    trigger,
    repository,
    directory,
    files: { root, history: join(root, 'runs.sqlite'), artifact, bundle: join(artifact, 'bundle') },
    runUrl: `${repository.webUrl}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`,
    thread:
      trigger.subject && writesToGitHub(inputs)
        ? new Thread(repository, trigger.subject, scopeOf(env, inputs))
        : undefined,
  };
}

export function publishRequest({ env, inputs, repository, trigger }: Job): PublishRequest {
  const delivery = inputs.publish !== 'pr' && trigger.subject?.kind === 'pull-request' ? 'push' : 'pr';
  return { repository, env, trigger, delivery, signCommits: inputs.signCommits, scope: scopeOf(env, inputs) };
}

/** A scheduled job starts on the default branch, and may check out another. The fix is then meant for that one. */
export async function onBranchOf(job: Job, revision: string): Promise<Job> {
  if (job.trigger.head !== undefined || !existsSync(job.directory)) return job;
  const branch = await branchNamed(gitIn(job.directory, job.env), revision);
  return branch === undefined ? job : { ...job, trigger: { ...job.trigger, branch } };
}
