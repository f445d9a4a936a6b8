import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll } from '@jest/globals';

/** Below the ports that the system gives to connections and to servers that ask for any. */
const [FIRST, LAST] = [20_000, 32_000];

const claims = [];
afterAll(() => {
  for (const claim of claims) claim.close();
});

async function occupy(port) {
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
    return server;
  } catch (error) {
    if (error.code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

export async function isFree(port) {
  const server = await occupy(port);
  if (server) await once(server.close(), 'close');
  return server !== undefined;
}

/** A port that stays this test file's own while nothing listens on it. Holding the next port tells other workers so. */
export async function reservePort() {
  for (let port = FIRST; port < LAST; port += 2) {
    const claim = await occupy(port + 1);
    if (!claim) continue;
    claims.push(claim);
    if (await isFree(port)) return port;
  }
  throw new Error(`No port is free from ${FIRST} to ${LAST}.`);
}
