import { flakyBranch, withSpares } from './branch-names.js';
import { compareUrl, pullRequestsFrom } from './pull-requests.js';
import { asRefusal, describeRefusal } from './refusals.js';
import type { Repository } from './repository.js';
import { statusOf } from './retry.js';

export interface FlakyPlace {
  repository: Repository;
  base: string;
  subdirectory: string;
}

/** Why this test's fix is with people already. After a merge it is not: a test that still flakes needs another. */
export async function earlierProposal(
  { repository, base, subdirectory }: FlakyPlace,
  testId: string,
): Promise<string | undefined> {
  for (const branch of withSpares(flakyBranch(testId, base, subdirectory))) {
    const [latest] = await pullRequestsFrom(repository, branch, 'all');
    if (!latest) break;
    if (latest.state === 'open') return `its fix is waiting in pull request ${latest.number}`;
    if (latest.state === 'closed') return `its fix was turned down when pull request ${latest.number} was closed`;
  }
  return undefined;
}

/** A fix that was pushed, and whose pull request GitHub then refused to open. */
async function strandedFix(
  { repository, base, subdirectory }: FlakyPlace,
  testId: string,
): Promise<string | undefined> {
  const branch = flakyBranch(testId, base, subdirectory);
  try {
    await repository.api.rest.repos.getBranch({ ...repository.name, branch });
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
  if ((await pullRequestsFrom(repository, branch, 'all')).length > 0) return undefined;
  return `its fix is on a branch with no pull request yet (${compareUrl(repository, base, branch)})`;
}

/** A reason not to pay for this test's repair. */
export async function reasonToSkip(place: FlakyPlace, testId: string): Promise<string | undefined> {
  try {
    return (await earlierProposal(place, testId)) ?? (await strandedFix(place, testId));
  } catch (error) {
    const why = describeRefusal(asRefusal(error, 'pull-requests: read'));
    throw new Error(`Cannot tell whether this test's fix is already proposed. ${why}`, { cause: error });
  }
}
