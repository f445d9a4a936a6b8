/** Runs the example workflows under act, with the Action bundled from today's source. */
import { execFile } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { artifactService } from './artifact-service.js';
import { ROOT, start, tempFolder, writeFiles } from './project.js';

/** A folder that holds only action.yml and dist/. */
export async function bundleAction() {
  const folder = tempFolder();
  const args = ['build', 'src/main.ts', '-t', '-q', '-o', join(folder, 'dist')];
  await promisify(execFile)(join(ROOT, 'node_modules/.bin/ncc'), args, { cwd: ROOT });
  copyFileSync(join(ROOT, 'action.yml'), join(folder, 'action.yml'));
  return folder;
}

const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${String(value)}`]);

/** Rejects if a job fails. `forge` is a hosted repository. Runs of one `repo` share a cache, and each has its own artifacts. */
export async function act(
  { action, repo, forge },
  example,
  { event, payload = {}, env = {}, secrets = {}, vars = {} },
) {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) {
    throw new Error('act reaches out by itself. Run this test with "npm run test:e2e", which takes the network away.');
  }
  const scratch = tempFolder();
  const service = await artifactService();
  writeFiles(scratch, { 'event.json': payload });
  const args = [
    [event, '--workflows', join(ROOT, 'examples/github', example), '--eventpath', join(scratch, 'event.json')],
    ['--actor', 'acme', '--local-repository', `untilgreen/action@v1=${action}`, '--action-offline-mode'],
    ['--action-cache-path', join(scratch, 'jobs'), '--container-daemon-socket', '-'],
    ['--artifact-server-addr', '127.0.0.1', '--artifact-server-path', join(scratch, 'unused')],
    // Its default port is among those that the system gives to any connection.
    ['--artifact-server-port', '0'],
    ['--cache-server-addr', '127.0.0.1', '--cache-server-path', join(repo.outside, 'cache')],
    flags('--platform', { 'ubuntu-latest': '-self-hosted', 'self-hosted': '-self-hosted' }),
    flags('--secret', { GITHUB_TOKEN: forge.token, ...secrets }),
    flags('--var', vars),
    flags('--env', {
      GITHUB_REPOSITORY: forge.name,
      GITHUB_API_URL: `${forge.url}/api/v1`,
      GITHUB_GRAPHQL_URL: `${forge.url}/api/graphql`,
      // The artifact client takes any other host for Enterprise Server, and refuses it.
      GITHUB_SERVER_URL: forge.url.replace('127.0.0.1', 'forge.localhost'),
      ...env,
    }),
  ].flat();
  const own = {
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${scratch}/none.sock`,
    ACTIONS_RUNTIME_URL: `${service.url}/`,
  };
  const { code, stdout, stderr } = await start('act', args, { cwd: repo.dir, env: { ...repo.env, ...own } }).done;
  if (code !== 0) throw new Error(`${example} failed:\n${stdout}${stderr}`);
  return { log: stdout + stderr, artifacts: service.artifacts() };
}
