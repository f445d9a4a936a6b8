const LOOPBACK = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export interface Answer {
  alive: boolean;
  /** Absent when no HTTP response came. */
  status?: number;
  /** Such as `HTTP 503` or `ECONNREFUSED`. */
  detail: string;
}

/** The URL's port, if it is on this machine. */
export function localPortOf(address: string): number | undefined {
  const { hostname, port, protocol } = new URL(address);
  return LOOPBACK.test(hostname) ? Number(port || (protocol === 'https:' ? 443 : 80)) : undefined;
}

async function ask(url: URL, hostname: string, signal: AbortSignal): Promise<Answer> {
  const client = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  // An agent of its own knows no proxy and keeps no connection. A local service's certificate is seldom a trusted one.
  const agent = new client.Agent({ rejectUnauthorized: !LOOPBACK.test(url.hostname) });
  return new Promise((resolve) => {
    client
      .get(url, { hostname, headers: { host: url.host }, agent, signal }, (response) => {
        const { statusCode: status = 0 } = response;
        response.destroy();
        resolve({ alive: status < 400, status, detail: `HTTP ${status}` });
      })
      .on('error', (error: NodeJS.ErrnoException) =>
        resolve({ alive: false, detail: signal.aborted ? 'no response' : (error.code ?? error.message) }),
      );
  });
}

/** Asks a liveness URL once. `localhost` is asked over IPv4 and IPv6, whatever the hosts file says. */
export async function probe(address: string, timeoutMs: number, signal?: AbortSignal): Promise<Answer> {
  const url = new URL(address);
  const hosts = url.hostname === 'localhost' ? ['127.0.0.1', '::1'] : [url.hostname.replace(/^\[|\]$/g, '')];
  const limit = AbortSignal.timeout(timeoutMs);
  const answers: Answer[] = [];
  for (const host of hosts) {
    const answer = await ask(url, host, signal ? AbortSignal.any([limit, signal]) : limit);
    if (answer.status !== undefined || limit.aborted) return answer;
    answers.push(answer);
  }
  return answers[0] as Answer;
}
