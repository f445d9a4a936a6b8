/**
 * Retrying as GitHub's docs ask. Octokit's plugins do not: one repeats a POST that may have taken effect,
 * and the other ignores `retry-after` unless the message has certain words.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../errors.js';

const MAX_RETRIES = 4;
/** Past this, the patch in the artifact serves better than a job that sits and waits. */
const MAX_WAIT_SECONDS = 15 * 60;

interface HttpError {
  status?: number;
  response?: { headers: Record<string, string | number | undefined> };
}

/** Seconds to wait before retry number `retry`, from 0, or undefined to give up. */
export type Delay = (error: unknown, retry: number) => number | undefined;

export function statusOf(error: unknown): number | undefined {
  return (error as HttpError | undefined)?.status;
}

export const afterRateLimit: Delay = (error, retry) => {
  const { status, response } = error as HttpError;
  if (status !== 403 && status !== 429) return undefined;
  const headers = response?.headers ?? {};
  if (Number(headers['retry-after']) >= 0) return Number(headers['retry-after']);
  if (headers['x-ratelimit-remaining'] === '0' && Number(headers['x-ratelimit-reset']) > 0) {
    return Math.max(0, Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
  }
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60 * 2 ** retry : undefined;
};

/** Octokit reports a broken connection as status 500 too. */
export function isOutage(error: unknown): boolean {
  const timedOut = (error as Error | undefined)?.name === 'TimeoutError';
  return (
    timedOut || (statusOf(error) ?? 0) >= 500 || /returned error: (5\d\d|429)|early EOF|hung up/.test(messageOf(error))
  );
}

export const afterOutage: Delay = (error, retry) => (isOutage(error) ? 2 ** retry : undefined);

export async function retrying<T>(
  attempt: (retry: number) => Promise<T>,
  delay: Delay,
  signal?: AbortSignal,
): Promise<T> {
  for (let retry = 0; ; retry++) {
    try {
      return await attempt(retry);
    } catch (error) {
      const seconds = retry < MAX_RETRIES ? delay(error, retry) : undefined;
      if (seconds === undefined || seconds > MAX_WAIT_SECONDS) throw error;
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}

/** A request that failed with an outage may still have taken effect, so each retry first looks for its result. */
export function createOnce<T>(create: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
  return retrying(async (retry) => (retry > 0 ? await find() : undefined) ?? create(), afterOutage);
}
