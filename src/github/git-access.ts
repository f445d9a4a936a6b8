import { pickEnvironment, type Environment } from '../process/environment.js';
import { Git } from '../workspace/git.js';
import { isOnHost } from './address.js';
import type { Repository } from './repository.js';
import { DEFAULT_ALLOWLIST } from '../workflow/allowlist.js';

/** git in this folder, with none of the job's secrets. */
export function gitIn(directory: string, env: NodeJS.ProcessEnv): Git {
  return new Git(directory, pickEnvironment(env, DEFAULT_ALLOWLIST));
}

/** Lets one git command use the token, which then shows in no argument and no file. */
export function authentication({ address, token }: Repository): Environment {
  const url = URL.canParse(address.gitUrl) ? new URL(address.gitUrl) : undefined;
  if (token === '' || !url || !isOnHost(url, address)) return {};
  const header = `http.${url.origin}/.extraheader`;
  // The empty values drop what a checkout left behind: GitHub answers two Authorization headers with a 400.
  const settings = [
    ['credential.helper', ''],
    [header, ''],
    [header, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
  ];
  return Object.fromEntries([
    ['GIT_CONFIG_COUNT', `${settings.length}`],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]) as Environment;
}

/** The branch on GitHub that a revision such as `HEAD` or `origin/main` stands for. */
export async function branchNamed(git: Git, revision: string): Promise<string | undefined> {
  const ref = await git.ask(['rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', revision]);
  return /^refs\/(?:heads|remotes\/origin)\/(.+)/.exec(ref ?? '')?.[1];
}
