import { expect, test } from '@jest/globals';
import { configuredHost, locateRepository } from '../../src/github/address.js';
import { authentication, gitIn } from '../../src/github/git-access.js';
import { Repository } from '../../src/github/repository.js';
import { project } from '../support/project.js';

const repo = project();
function locate(origin, env = {}) {
  repo.git('config', 'remote.origin.url', origin);
  return locateRepository(env, gitIn(repo.dir, repo.env));
}

test.each([
  [{}, 'https://github.com', 'https://api.github.com'],
  [{ GITHUB_SERVER_URL: 'https://git.corp.test/' }, 'https://git.corp.test', 'https://git.corp.test/api/v3'],
  [{ GITHUB_API_URL: 'https://git.corp.test/api/v3' }, 'https://git.corp.test', 'https://git.corp.test/api/v3'],
  [{ GITHUB_API_URL: 'https://api.acme.ghe.com' }, 'https://acme.ghe.com', 'https://api.acme.ghe.com'],
])('finds the host from %j', (env, serverUrl, apiUrl) => {
  expect(configuredHost(env)).toEqual({ serverUrl, apiUrl });
});

test.each([
  'https://github.com/acme/demo',
  'https://user:old-password@github.com/acme/demo.git/',
  'git@github.com:acme/demo.git',
  'ssh://git@ssh.github.com:443/acme/demo.git',
])('reads the remote %s', async (origin) => {
  expect(await locate(origin)).toMatchObject({
    owner: 'acme',
    repo: 'demo',
    gitUrl: 'https://github.com/acme/demo.git',
  });
});

test('a remote on another host gets no token', async () => {
  await expect(locate('https://elsewhere.test/acme/demo')).rejects.toThrow(/set GITHUB_API_URL/);
  const address = await locate('https://elsewhere.test/acme/demo', { GITHUB_REPOSITORY: 'acme/demo' });
  expect(address.gitUrl).toBe('https://github.com/acme/demo.git');
  expect(authentication(new Repository({ ...address, gitUrl: 'https://elsewhere.test/a/b' }, 'made-up'))).toEqual({});
});
