/** Adds one commit to a pull request's own branch. */
import { join } from 'node:path';
import type { Snapshot } from '../engine/records.js';
import { messageOf } from '../errors.js';
import { writePatch } from '../workspace/patches.js';
import { digestLine, makeCommit } from './commit.js';
import type { Mirror } from './mirror.js';
import type { PublishRequest } from './publication.js';
import { pullRequestsFrom } from './pull-requests.js';
import { Refusal } from './refusals.js';
import type { Change } from './vetting.js';

const MAX_TRIES = 3;

export type Landing =
  | { outcome: 'pushed'; commit: string; movedTo?: string }
  /** Someone else has made the same change. */
  | { outcome: 'needless'; isGated: boolean }
  /** `obstacle` ends the sentence "The branch moved, and". */
  | { outcome: 'blocked'; obstacle: string };

const blocked = (obstacle: string): Landing => ({ outcome: 'blocked', obstacle });

/** Whoever made the same change may have made others with it. */
async function needless({ regate }: PublishRequest, { attempt, tree: green }: Change, tip: Snapshot): Promise<Landing> {
  if (tip.tree === green) return { outcome: 'needless', isGated: true };
  const verdict = await regate?.(tip.commit, undefined, attempt).catch(() => undefined);
  if (!verdict || verdict.outcome === 'pass') return { outcome: 'needless', isGated: verdict !== undefined };
  throw new Refusal(
    `The branch moved during the run. It already holds this change, and is red all the same (${verdict.summary}).`,
    'Ask again, for a fix of its new head.',
  );
}

/** A commit on a merged pull request's branch would reach nobody. If GitHub does not say, the push goes ahead. */
async function refuseEnded({ repository, trigger }: PublishRequest, branch: string): Promise<void> {
  const pulls = await pullRequestsFrom(repository, branch, 'all').catch(() => []);
  if (pulls.find(({ number }) => number === trigger.subject?.number)?.state !== 'merged') return;
  throw new Refusal(
    'The pull request was merged during the run, without the fix.',
    'Apply the patch to the base branch, or run the workflow there.',
  );
}

async function replayOn(
  mirror: Mirror,
  request: PublishRequest,
  change: Change,
  tip: string,
): Promise<Change | Landing> {
  const { regate } = request;
  await mirror.fetch(tip);
  const tree = await mirror.apply(tip, change.patchFile);
  if (tree === undefined) return blocked('the fix conflicts with its new head');
  const head = await mirror.read(tip);
  if (tree === head.tree) return needless(request, change, head);
  if (!regate) return blocked('a publish job may not run the gate on its new head');
  const patchFile = join(mirror.git.cwd, 'replayed.patch');
  await writePatch(mirror.git, { from: tip, to: tree, file: patchFile });
  try {
    const verdict = await regate(tip, patchFile, change.attempt);
    return verdict.outcome === 'pass'
      ? { ...change, parent: tip, tree }
      : blocked(`the fix is red on its new head (${verdict.summary})`);
  } catch (error) {
    return blocked(`the gate could not run on its new head (${messageOf(error)})`);
  }
}

export async function pushOnto(mirror: Mirror, request: PublishRequest, change: Change): Promise<Landing> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    await refuseEnded(request, change.base);
    const tip = await mirror.tipOf(change.base);
    if (tip === undefined) {
      throw new Refusal(`The branch ${change.base} was deleted during the run.`, 'Restore it and publish again.');
    }
    const moved = tip !== change.parent;
    const [published] = moved ? await mirror.history(tip, digestLine(change.attempt)) : [];
    if (published !== undefined) return { outcome: 'pushed', commit: published };

    const current = moved ? await replayOn(mirror, request, change, tip) : change;
    request.signal?.throwIfAborted();
    if ('outcome' in current) return current;
    const commit = await makeCommit(mirror, request, current);
    // The commit's parent is the tip that the lease names, so this can only be a fast-forward.
    if (await mirror.push(commit, change.base, tip))
      return { outcome: 'pushed', commit, movedTo: moved ? tip : undefined };
  }
  return blocked('it kept moving');
}
