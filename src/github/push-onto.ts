/** Adds one commit to a pull request's own branch. */
import { join } from 'node:path';
import { messageOf } from '../errors.js';
import { writePatch } from '../workspace/patches.js';
import { digestLine, makeCommit } from './commit.js';
import type { Mirror } from './mirror.js';
import type { PublishRequest } from './publication.js';
import { Refusal } from './refusals.js';
import type { Change } from './vetting.js';

const MAX_TRIES = 3;

export type Landing =
  | { outcome: 'pushed'; commit: string; movedTo?: string }
  /** Someone else has made the same change. */
  | { outcome: 'needless' }
  /** `obstacle` ends the sentence "The branch moved, and". */
  | { outcome: 'blocked'; obstacle: string };

const blocked = (obstacle: string): Landing => ({ outcome: 'blocked', obstacle });

async function replayOn(
  mirror: Mirror,
  { regate }: PublishRequest,
  change: Change,
  tip: string,
): Promise<Change | Landing> {
  await mirror.fetch(tip);
  const tree = await mirror.apply(tip, change.patchFile);
  if (tree === undefined) return blocked('the fix conflicts with its new head');
  if (tree === (await mirror.read(tip)).tree) return { outcome: 'needless' };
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
    const tip = await mirror.tipOf(change.base);
    if (tip === undefined) {
      throw new Refusal(`The branch ${change.base} was deleted during the run.`, 'Restore it and publish again.');
    }
    const moved = tip !== change.parent;
    const [published] = moved ? await mirror.history(tip, digestLine(change.attempt)) : [];
    if (published !== undefined) return { outcome: 'pushed', commit: published };

    const current = moved ? await replayOn(mirror, request, change, tip) : change;
    if ('outcome' in current) return current;
    const commit = await makeCommit(mirror, request, current);
    // The commit's parent is the tip that the lease names, so this can only be a fast-forward.
    if (await mirror.push(commit, change.base, tip))
      return { outcome: 'pushed', commit, movedTo: moved ? tip : undefined };
  }
  return blocked('it kept moving');
}
