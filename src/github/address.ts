/** Where a repository is: on github.com, on a data-residency host or on GitHub Enterprise Server. */
import { resolve } from 'node:path';
import { UsageError } from '../errors.js';
import type { Git } from '../workspace/git.js';

export interface Host {
  serverUrl: string;
  apiUrl: string;
}

export interface Address extends Host {
  owner: string;
  repo: string;
  gitUrl: string;
}

function apiOf(serverUrl: string): string {
  const { protocol, host } = new URL(serverUrl);
  return host === 'github.com' || host.endsWith('.ghe.com') ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`;
}

function serverOf(apiUrl: string): string {
  const { protocol, host, pathname } = new URL(apiUrl);
  return `${protocol}//${pathname === '/' ? host.replace(/^api\./, '') : host}`;
}

function urlIn(env: NodeJS.ProcessEnv, name: string): string | undefined {
  const value = env[name]?.replace(/\/$/, '') || undefined;
  if (value === undefined || (/^(https?|file):\/\//.test(value) && URL.canParse(value))) return value;
  throw new UsageError(`${name} is not a web address. Give it in full, starting with https://.`);
}

/** The one GitHub that tokens may be sent to. */
export function configuredHost(env: NodeJS.ProcessEnv): Host {
  const apiUrl = urlIn(env, 'GITHUB_API_URL');
  const serverUrl = urlIn(env, 'GITHUB_SERVER_URL') ?? (apiUrl ? serverOf(apiUrl) : 'https://github.com');
  return { serverUrl, apiUrl: apiUrl ?? apiOf(serverUrl) };
}

export function isOnHost(url: URL, { serverUrl, apiUrl }: Host): boolean {
  return url.host !== '' && [serverUrl, apiUrl].some((own) => new URL(own).origin === url.origin);
}

export function tokenIn(env: NodeJS.ProcessEnv): string | undefined {
  return env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}

/** Undefined for a remote that is a folder on this machine. */
function parseRemote(remote: string): URL | undefined {
  const url = remote.includes('://') ? remote : remote.replace(/^([^/:]+):\/?/, 'ssh://$1/');
  return URL.canParse(url) && !url.startsWith('file:') ? new URL(url) : undefined;
}

function nameIn(remote: string, host: Host): string | undefined {
  const url = parseRemote(remote);
  const hostnames = [host.serverUrl, host.apiUrl].map((own) => new URL(own).hostname);
  if (!url || !hostnames.includes(url.hostname.replace(/^(ssh|www)\./, ''))) return undefined;
  return url.pathname.replace(/(\.git)?\/?$/, '').slice(1);
}

/** The checkout's own route to the repository, where it needs no SSH key and leads the token to no other host. */
async function routeIn(checkout: Git, remote: string, name: string, host: Host): Promise<string | undefined> {
  const url = parseRemote(remote);
  if (/^(\/|file:)/.test(remote)) return remote;
  if (!url) return resolve(await checkout.text(['rev-parse', '--show-toplevel']), remote);
  const isSame = isOnHost(url, host) && nameIn(remote, host)?.toLowerCase() === name.toLowerCase();
  return isSame ? `${url.origin}/${name}.git` : undefined;
}

/** The repository that GITHUB_REPOSITORY names, or else the checkout's `origin`. */
export async function locateRepository(env: NodeJS.ProcessEnv, checkout?: Git): Promise<Address> {
  const host = configuredHost(env);
  // The second has the user's `insteadOf` rules applied.
  const written = (await checkout?.ask(['config', 'remote.origin.url'])) ?? '';
  const effective = (await checkout?.ask(['remote', 'get-url', 'origin'])) ?? '';
  const name = env.GITHUB_REPOSITORY || (nameIn(written, host) ?? nameIn(effective, host) ?? '');
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
  if (owner === undefined || repo === undefined) {
    throw new UsageError(
      `Publishing needs a remote "origin" that is a repository on ${host.serverUrl}. Add one, or set ` +
        'GITHUB_REPOSITORY to owner/name. For GitHub Enterprise Server, also set GITHUB_API_URL.',
    );
  }
  const route = checkout && effective ? await routeIn(checkout, effective, name, host) : undefined;
  return { ...host, owner, repo, gitUrl: route ?? `${host.serverUrl}/${name}.git` };
}
