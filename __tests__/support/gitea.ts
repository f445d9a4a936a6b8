/** A real Gitea on loopback, with one user, acme. */
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, chownSync, copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import which from 'which';
import { reservePort } from './ports.js';
import { start, tempFolder, writeFiles } from './project.js';

const NOBODY = 65534;

/** Gitea must not run as root. Where root is only the namespace's name for an ordinary user, it runs as that user. */
function asOrdinaryUser(home) {
  const realUser = Number(readFileSync('/proc/self/uid_map', 'utf8').trim().split(/\s+/)[1]);
  if (realUser !== 0) return ['unshare', `--map-user=${realUser}`];
  chownSync(home, NOBODY, NOBODY);
  return ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
}

export async function startGitea() {
  const [home, port] = [tempFolder(), await reservePort()];
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    server: {
      HTTP_ADDR: '127.0.0.1',
      HTTP_PORT: port,
      ROOT_URL: `${url}/`,
      DISABLE_SSH: true,
      OFFLINE_MODE: true,
      LFS_START_SERVER: true,
    },
    // By default a request fails when a background task holds the database for half a second.
    database: { DB_TYPE: 'sqlite3', SQLITE_TIMEOUT: 120_000 },
    security: { INSTALL_LOCK: true },
    'cron.update_checker': { ENABLED: false },
    picture: { DISABLE_GRAVATAR: true },
    actions: { ENABLED: false },
    log: { LEVEL: 'Error' },
  };
  const sections = Object.entries(settings).flatMap(([name, keys]) => [
    `[${name}]`,
    ...Object.entries(keys).map((pair) => pair.join(' = ')),
  ]);
  const [program, ...become] = asOrdinaryUser(home);
  const user = execFileSync(program, [...become, 'id', '-un'], { encoding: 'utf8' }).trim();
  copyFileSync(which.sync('gitea'), join(home, 'gitea'));
  const command = [...become, join(home, 'gitea'), '-c', join(home, 'app.ini')];
  writeFiles(home, { 'app.ini': [`WORK_PATH = ${home}`, `RUN_USER = ${user}`, ...sections].join('\n') });
  // Gitea adds its secrets to this file.
  chmodSync(join(home, 'app.ini'), 0o666);
  const options = { cwd: home, env: { PATH: '/usr/bin:/bin', HOME: home, USER: user } };
  const gitea = async (line) =>
    (await promisify(execFile)(program, [...command, ...line.split(' ')], options)).stdout.trim();
  await gitea('migrate');
  await gitea(
    'admin user create --username acme --password made-up-password --email acme@example.test --must-change-password=false',
  );
  const token = await gitea('admin user generate-access-token -u acme --scopes all --raw');
  const server = start(program, [...command, 'web'], options);
  while (!(await fetch(`${url}/api/healthz`).catch(() => {}))?.ok) {
    if (server.child.exitCode !== null) throw new Error(`Gitea ended: ${JSON.stringify(await server.done)}`);
    await sleep(100);
  }

  async function api(path, body) {
    const headers = { authorization: `token ${token}`, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api/v1/${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  let count = 0;
  return {
    stop() {
      server.child.kill();
      return server.done;
    },
    /** Gives this `project()` a repository as its origin. Only the returned `git` has the token. */
    async host(repo) {
      const name = `acme/demo-${++count}`;
      await api('user/repos', { name: name.split('/')[1], private: true, default_branch: 'main' });
      repo.git('remote', 'add', 'origin', `${url}/${name}.git`);
      const git = (...args) => repo.git('-c', `http.extraheader=Authorization: token ${token}`, ...args);
      git('push', '-q', 'origin', 'main');
      while ((await api(`repos/${name}`)).empty) await sleep(50);
      return { url, name, token, git, api: (path, body) => api(`repos/${name}/${path}`, body) };
    },
  };
}
