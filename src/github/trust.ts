import { isUntouched } from './commit.js';
import { Mirror } from './mirror.js';
import { Refusal } from './refusals.js';
import type { Repository } from './repository.js';
import { statusOf } from './retry.js';
import type { Trigger } from './trigger.js';

const WRITERS = ['owner', 'admin', 'maintain', 'write'];

async function mayWrite({ api, name, token }: Repository, username: string): Promise<boolean> {
  if (username === '') return false;
  try {
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...name, username });
    return WRITERS.includes(data.permission);
  } catch (error) {
    if (token === '')
      throw new Refusal(`GitHub tells only a token whether ${username} may write.`, 'Give one as github-token.');
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

/** Why nothing may run for this trigger, if so. Rejects when GitHub does not tell: doubt is never trust. */
export async function distrust(repository: Repository, { fork, asker }: Trigger): Promise<Refusal | undefined> {
  if (fork) {
    return new Refusal(
      "This code comes from a fork, and untilgreen never runs a fork's code beside this repository's keys.",
      'Review it, push it to a branch of this repository, and ask there.',
    );
  }
  if (asker === undefined || (await mayWrite(repository, asker))) return undefined;
  return new Refusal(
    `${asker || 'The sender'} may not write to this repository, so nothing was run.`,
    'Someone with write access can ask by applying the label.',
  );
}

/** With a token that starts workflows, our own push would otherwise start the next run. */
export async function isOwnPush(
  repository: Repository,
  { head, label }: Trigger,
  env: NodeJS.ProcessEnv,
): Promise<boolean> {
  if (head === undefined || label !== undefined) return false;
  return Mirror.use(repository, env, async (mirror) => {
    await mirror.fetch(head);
    return isUntouched(await mirror.read(head));
  });
}
