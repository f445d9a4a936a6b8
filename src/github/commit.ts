import { join } from 'node:path';
import { plural } from '../engine/wording.js';
import { lfsPath, type Manifest } from '../history/manifest.js';
import { DIGEST_TRAILER, RUN_TRAILER } from '../history/trailers.js';
import type { Mirror } from './mirror.js';
import type { Attempt, PublishRequest } from './publication.js';
import { needing } from './refusals.js';
import { signedCommit } from './signed-commit.js';
import { plain } from './text.js';
import type { Trigger } from './trigger.js';
import type { Change } from './vetting.js';

/** Amending or rebasing keeps a message and changes the tree, so this shows that a commit is still ours alone. */
const TREE_TRAILER = 'Untilgreen-Tree';

export function isUntouched({ tree, message }: { tree: string; message: string }): boolean {
  return message.split('\n').includes(`${TREE_TRAILER}: ${tree}`);
}

/** A fix on top of someone's work is ours too, so only this shows that a commit is all that its branch holds. */
export const SOLE_LINE = 'Untilgreen-Replaceable: true';

export function digestLine({ digest }: Attempt): string {
  return `${DIGEST_TRAILER}: ${digest}`;
}

export function titleOf({ result, inputs }: Manifest, { subject, branch }: Trigger): string {
  if (result.flaky?.test) return plain(`Fix the flaky test ${result.flaky.test.name}`, 100);
  const task = subject?.kind === 'issue' ? subject.title : inputs.task?.trim().split('\n', 1)[0];
  return plain(task ?? '', 100) || plain(`Make ${branch} green`, 100);
}

function messageFor({ attempt, parent, tree }: Change, trigger: Trigger, trailers: string[]): string {
  const { manifest } = attempt;
  const iterations = plural(manifest.result.totalIterations, 'iteration');
  return [
    titleOf(manifest, trigger),
    '',
    `The workflow "${plain(manifest.workflow.name)}" passed on this tree after ${iterations}.`,
    ...(parent === manifest.start.commit
      ? []
      : [`The change was made on ${manifest.start.commit}, and gated again here.`]),
    '',
    `${RUN_TRAILER}: ${manifest.runId}`,
    digestLine(attempt),
    `${TREE_TRAILER}: ${tree}`,
    ...trailers,
    '',
  ].join('\n');
}

/** Makes the change's one commit and uploads the LFS files that it points to. No branch moves. */
export async function makeCommit(
  mirror: Mirror,
  request: PublishRequest,
  change: Change,
  trailers: string[] = [],
): Promise<string> {
  const { attempt, parent, tree } = change;
  const message = messageFor(change, request.trigger, trailers);
  const oids = attempt.manifest.final?.lfsObjects ?? [];
  await mirror.pushLfs(oids.map((oid) => ({ oid, file: join(attempt.directory, lfsPath(oid)) })));
  return request.signCommits
    ? needing('contents: write', signedCommit(request.repository, mirror, { tree, parent, message }))
    : mirror.commit(tree, parent, message);
}
