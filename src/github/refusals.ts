/** Each way in which GitHub says no, with what to do about it. */
import { messageOf } from '../errors.js';
import { afterRateLimit, isOutage, statusOf } from './retry.js';

export class Refusal extends Error {
  readonly remedy: string;
  /** Where a person can finish the job by hand. */
  link?: string;

  constructor(reason: string, remedy: string) {
    super(reason);
    this.remedy = remedy;
  }
}

export type Permission = `${'contents' | 'pull-requests' | 'issues' | 'metadata'}: ${'read' | 'write'}`;

/** git and the API tell these apart only in words. The first match counts. */
const KNOWN: [pattern: RegExp, reason: string, remedy: string][] = [
  [
    /not permitted to create or approve pull requests/i,
    'GitHub Actions may not open pull requests in this repository.',
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General, or give an app\'s token as github-token.',
  ],
  [
    /without .workflows?. (permission|scope)/i,
    'The token may not push a branch whose workflow files differ from those that GitHub has.',
    'If the change leaves .github/workflows alone, the base has moved: update the branch and run again. Otherwise use a token with the workflows permission.',
  ],
  [/verified signatures|unverified commit/i, 'The branch takes only signed commits.', 'Set "sign-commits: true".'],
  [
    /push protection|cannot contain secrets/i,
    "GitHub's push protection found a secret in the change.",
    'Look at the patch, and revoke the secret if it is real.',
  ],
  [
    /protected branch|GH006|GH013|rule violations/i,
    'The branch is protected.',
    'Set "publish: pr" to get a pull request instead, and let the token push to branches under untilgreen/.',
  ],
  [
    /bad credentials|authentication failed|could not read username|invalid username or|returned error: 401/i,
    'The token has expired or is not valid.',
    'An app\'s token lasts an hour. Make it in a job with "mode: publish", which starts after the run.',
  ],
];

const DENIED = /returned error: 40[34]|permission .*denied|access to repository not granted|repository .*not found/i;

/** `needs` is the permission that the failed operation takes. */
export function asRefusal(error: unknown, needs: Permission): Refusal {
  if (error instanceof Refusal) return error;
  const said = messageOf(error).slice(0, 2000);
  const status = statusOf(error);
  const known = KNOWN.find(([pattern]) => pattern.test(status === 401 ? 'bad credentials' : said));
  if (known) return new Refusal(known[1], known[2]);
  if (afterRateLimit(error, 0) !== undefined) {
    return new Refusal("The token's rate limit is used up.", 'Publish again once it has been reset.');
  }
  if (isOutage(error)) return new Refusal(`GitHub is not answering: ${said}`, 'Publish again later.');
  if (status === 403 || status === 404 || DENIED.test(said)) {
    return new Refusal(
      `The token lacks the permission "${needs}".`,
      `Add "${needs}" to the job's permissions, or to the token.`,
    );
  }
  if (needs.endsWith('read'))
    return new Refusal(`Reading from GitHub failed: ${said}`, 'Mend the cause and run again.');
  return new Refusal(`Publishing failed: ${said}`, 'Mend the cause and publish again.');
}

/** Resolves as `operation` does, and rejects only with a Refusal. */
export function needing<T>(needs: Permission, operation: Promise<T>): Promise<T> {
  return operation.catch((error: unknown) => Promise.reject(asRefusal(error, needs)));
}

export function describeRefusal({ message, remedy, link }: Refusal): string {
  return `${message} ${remedy}${link === undefined ? '' : ` Or open the pull request yourself: ${link}`}`;
}
