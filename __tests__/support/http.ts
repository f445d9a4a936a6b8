import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll } from '@jest/globals';

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/**
 * Serves `handle({ method, url, headers, bytes })` on loopback until the test file ends, and returns its address.
 * An answer is `{ status, headers, body }`, where a body that is not a Buffer is sent as JSON.
 */
export async function serve(handle) {
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const bytes = Buffer.concat(await request.toArray());
    const url = new URL(request.url, `http://${headers.host}`);
    const answer = await Promise.resolve({ method, url, headers, bytes })
      .then(handle)
      .catch((error) => ({ status: 418, body: { message: `The test's server broke: ${error.stack}` } }));
    const isRaw = Buffer.isBuffer(answer.body);
    response.writeHead(answer.status ?? 200, {
      ...(!isRaw && { 'content-type': 'application/json' }),
      ...answer.headers,
    });
    response.end(isRaw ? answer.body : JSON.stringify(answer.body));
  });
  // Closing an idle connection races with the client's next request on it.
  server.keepAliveTimeout = 0;
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
