import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';

const LISTENING = '0A';

async function socketsOn(port: number): Promise<string[]> {
  const tables = await Promise.all(
    // A machine without IPv6 lacks the second.
    ['tcp', 'tcp6'].map((name) => readFile(`/proc/net/${name}`, 'latin1').catch(() => '')),
  );
  return tables
    .flatMap((table) => table.split('\n'))
    .map((row) => row.trim().split(/\s+/))
    .filter(([, local = '', , state]) => state === LISTENING && parseInt(local.slice(-4), 16) === port)
    .map((fields) => fields[9] ?? '');
}

function holdersOf(port: number): Promise<string[]> {
  return new Promise((resolve) => {
    // It exits with 1 when it finds nothing.
    execFile('/usr/sbin/lsof', ['-nPt', `-iTCP:${port}`, '-sTCP:LISTEN'], (_error, stdout) =>
      resolve(stdout.split('\n').filter(Boolean)),
    );
  });
}

/** Names for what listens on a local port, which change when it is opened anew. Linux shows other users' too. */
export async function listenersOn(port: number | undefined): Promise<string[]> {
  if (port === undefined) return [];
  return process.platform === 'linux' ? socketsOn(port) : holdersOf(port);
}
