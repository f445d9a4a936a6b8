import { GitHub } from '@actions/github/lib/utils';
import { VERSION } from '../version.js';
import type { Address } from './address.js';
import { afterOutage, afterRateLimit, retrying, type Delay } from './retry.js';

export type Api = InstanceType<typeof GitHub>;

const REQUEST_TIMEOUT_MS = 120_000;

/** Requests that make a second thing when repeated. Their callers use `createOnce`. */
const CREATES = /\/(pulls|comments)$/;

/** `canceled` ends a wait for a retry. */
export function connect(apiUrl: string, token: string, canceled?: AbortSignal): Api {
  const api = new GitHub({ auth: token, baseUrl: apiUrl, userAgent: `untilgreen/${VERSION}` });
  api.hook.wrap('request', (request, options) => {
    const isRepeatable = options.method !== 'POST' || !CREATES.test(options.url);
    const delay: Delay = (error, retry) =>
      afterRateLimit(error, retry) ?? (isRepeatable ? afterOutage(error, retry) : undefined);
    const ownSignal = options.request?.signal;
    return retrying(
      async () => {
        options.request = { ...options.request, signal: ownSignal ?? AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
        return request(options);
      },
      delay,
      canceled,
    );
  });
  return api;
}

/** The account behind a workflow's own token. */
export const JOB_TOKEN_LOGIN = 'github-actions[bot]';

/** One repository, and the token to act on it with. */
export class Repository {
  readonly address: Address;
  readonly token: string;
  readonly api: Api;
  /** The parameters that every request starts with. */
  readonly name: { owner: string; repo: string };
  readonly webUrl: string;
  private whoAmI: Promise<string | undefined> | undefined;

  constructor(address: Address, token: string, canceled?: AbortSignal) {
    this.address = address;
    this.token = token;
    this.api = connect(address.apiUrl, token, canceled);
    this.name = { owner: address.owner, repo: address.repo };
    this.webUrl = `${address.serverUrl}/${address.owner}/${address.repo}`;
  }

  /** Whose token this is, if the server tells. REST answers for people's tokens, and only GraphQL for an app's. */
  login(): Promise<string | undefined> {
    this.whoAmI ??= this.api.rest.users
      .getAuthenticated()
      .then(({ data }) => data.login)
      .catch(async () => (await this.api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login)
      .catch(() => undefined);
    return this.whoAmI;
  }
}
