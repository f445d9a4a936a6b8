import { asRefusal } from './refusals.js';
import type { Repository } from './repository.js';
import { createOnce, statusOf } from './retry.js';

export interface PullRequest {
  number: number;
  url: string;
  state: 'open' | 'closed' | 'merged';
}

export interface Proposal {
  branch: string;
  base: string;
  title: string;
  body: string;
}

export function compareUrl({ webUrl }: Repository, base: string, branch: string): string {
  const [from, to] = [base, branch].map((name) => name.split('/').map(encodeURIComponent).join('/'));
  return `${webUrl}/compare/${from}...${to}?expand=1`;
}

/** The pull requests from this branch of this repository, newest first. */
export async function pullRequestsFrom(
  { api, name }: Repository,
  branch: string,
  state: 'open' | 'all',
): Promise<PullRequest[]> {
  const listed = await api.paginate(api.rest.pulls.list, {
    ...name,
    state,
    head: `${name.owner}:${branch}`,
    per_page: 100,
  });
  // Not every server applies the filter, and a fork can have a branch of the same name.
  return listed
    .filter(({ head, base }) => head.ref === branch && head.repo?.id === (base?.repo ?? head.repo)?.id)
    .map((pull): PullRequest => {
      const ended = pull.merged_at ? 'merged' : 'closed';
      return { number: pull.number, url: pull.html_url, state: pull.state === 'open' ? 'open' : ended };
    })
    .toSorted((a, b) => b.number - a.number);
}

async function openOrUpdate(repository: Repository, { branch, base, title, body }: Proposal): Promise<PullRequest> {
  const { api, name } = repository;
  const find = async (): Promise<PullRequest | undefined> => (await pullRequestsFrom(repository, branch, 'open'))[0];
  const update = async (pull: PullRequest): Promise<PullRequest> => {
    await api.rest.pulls.update({ ...name, pull_number: pull.number, title, body });
    return pull;
  };
  const create = async (): Promise<PullRequest> => {
    const { data } = await api.rest.pulls.create({ ...name, head: branch, base, title, body });
    return { number: data.number, url: data.html_url, state: 'open' };
  };
  const existing = await find();
  if (existing) return update(existing);
  return createOnce(create, find).catch(async (error: unknown) => {
    const rival = [409, 422].includes(statusOf(error) ?? 0) ? await find() : undefined;
    if (!rival) throw error;
    return update(rival);
  });
}

/** Opens the branch's pull request, or updates the open one. A refusal carries the link to open it by hand. */
export async function propose(repository: Repository, proposal: Proposal): Promise<PullRequest> {
  try {
    return await openOrUpdate(repository, proposal);
  } catch (error) {
    const refusal = asRefusal(error, 'pull-requests: write');
    refusal.link = compareUrl(repository, proposal.base, proposal.branch);
    throw refusal;
  }
}
