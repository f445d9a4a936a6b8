/** Publishes the best green of each task. Reads only the bundles and the event, and runs none of the repository's code. */
import { isGreen } from '../engine/derived.js';
import { rivalries } from './best.js';
import { titleOf } from './commit.js';
import { earlierProposal } from './flaky-branches.js';
import { Mirror } from './mirror.js';
import { ownBranchName, pushOwnBranch } from './own-branch.js';
import type { Attempt, Publication, PublishRequest } from './publication.js';
import { propose } from './pull-requests.js';
import { pushOnto } from './push-onto.js';
import { asRefusal, needing, Refusal } from './refusals.js';
import { pullRequestPage } from './report.js';
import { JOB_TOKEN_LOGIN } from './repository.js';
import { fit, MAX_BODY_BYTES } from './text.js';
import { vet, type Change } from './vetting.js';

const NO_CI =
  "It was published with the job's own token, for which GitHub starts no CI unless someone approves it. " +
  "To have CI start by itself, give an app's or a personal token as github-token.";

/** Fills in `publication` as it goes, so that a refusal still tells how far things got. */
async function deliver(
  mirror: Mirror,
  request: PublishRequest,
  change: Change,
  rivals: Attempt[],
  publication: Publication,
): Promise<void> {
  const { repository, trigger } = request;
  const { base, attempt } = change;
  const { notes } = publication;
  const test = attempt.manifest.result.flaky?.test;
  const ciNotes = ((await repository.login()) ?? JOB_TOKEN_LOGIN) === JOB_TOKEN_LOGIN ? [NO_CI] : [];

  if (test) {
    const place = { repository, base, subdirectory: attempt.manifest.subdirectory };
    const earlier = await needing('pull-requests: read', earlierProposal(place, test.id));
    if (earlier !== undefined) return void notes.push(`Nothing was published for this test: ${earlier}.`);
  } else if (request.delivery === 'push') {
    const landing = await pushOnto(mirror, request, change);
    if (landing.outcome === 'needless')
      return void notes.push(
        `The branch moved during the run, and already holds this change.${landing.isGated ? '' : ' Its new head was not gated.'}`,
      );
    if (landing.outcome === 'pushed') {
      if (landing.movedTo)
        notes.push(`The branch moved during the run. The fix was replayed on ${landing.movedTo} and passed there too.`);
      notes.push(...ciNotes);
      return void Object.assign(publication, { commit: landing.commit, branch: base });
    }
    notes.push(`The branch moved during the run, and ${landing.obstacle}. The fix is green on ${change.parent}.`);
  }

  if (trigger.head !== undefined && !(await mirror.holds(base, change.parent))) {
    // No branch may hold that commit any more, and then the push has to bring its history.
    await mirror.history(change.parent);
    notes.push(`${base} was rewritten, so this pull request also shows its old commits. Take only the last one.`);
  }
  request.signal?.throwIfAborted();
  const wanted = ownBranchName(request, change, rivals);
  const { branch, commit } = await pushOwnBranch(mirror, request, change, wanted);
  Object.assign(publication, { branch, commit });
  if (branch !== wanted) notes.push(`Someone has committed to ${wanted}, so that branch was left alone.`);
  notes.push(...ciNotes);
  const body = fit(pullRequestPage(publication, rivals, trigger.subject), MAX_BODY_BYTES);
  publication.pullRequest = await propose(repository, {
    branch,
    base,
    body,
    title: titleOf(attempt.manifest, trigger),
  });
}

/** A green that fails its checks gives way to the next best. */
async function bestChange(
  mirror: Mirror,
  request: PublishRequest,
  [attempt, ...others]: [Attempt, ...Attempt[]],
  notes: string[],
): Promise<Change> {
  try {
    return await vet(mirror, request, attempt);
  } catch (error) {
    const [next, ...rest] = others;
    if (!next) throw error;
    notes.push(`Run ${attempt.manifest.runId} was passed over. ${asRefusal(error, 'contents: read').message}`);
    return bestChange(mirror, request, [next, ...rest], notes);
  }
}

async function publishBest(request: PublishRequest, best: Attempt, rivals: Attempt[]): Promise<Publication> {
  const publication: Publication = { attempt: best, notes: [] };
  const isFix = ({ manifest }: Attempt): boolean => isGreen(manifest.result) && manifest.final !== null;
  if (!isFix(best)) return publication;
  try {
    await Mirror.use(
      request.repository,
      request.env,
      async (mirror) => {
        const change = await bestChange(mirror, request, [best, ...rivals.slice(1).filter(isFix)], publication.notes);
        publication.attempt = change.attempt;
        await deliver(mirror, request, change, rivals, publication);
      },
      request.signal,
    );
  } catch (error) {
    publication.refusal = request.signal?.aborted
      ? new Refusal('Publishing was canceled.', 'Run again to publish it.')
      : asRefusal(error, 'contents: write');
  }
  return publication;
}

/** One publication for each task. With no request, the best attempt is only named. */
export async function publishAttempts(
  attempts: Attempt[],
  request: PublishRequest | undefined,
): Promise<Publication[]> {
  const publications: Publication[] = [];
  for (const rivals of rivalries(attempts)) {
    const [best] = rivals;
    if (best) publications.push(request ? await publishBest(request, best, rivals) : { attempt: best, notes: [] });
  }
  return publications;
}
