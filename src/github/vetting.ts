/** A bundle is only a claim. These checks hold it to the event and to the repository as GitHub has it. */
import { join, posix, relative } from 'node:path';
import { FINAL_PATCH_FILE } from '../history/manifest.js';
import { protectedPathFindings } from '../judge/guard/policy.js';
import { filesOfCommit } from '../workspace/commit-files.js';
import { changedPaths } from '../workspace/patches.js';
import { HISTORY_DEPTH, type Mirror } from './mirror.js';
import type { Attempt, PublishRequest } from './publication.js';
import { Refusal } from './refusals.js';

const RUN_AGAIN = 'Run again, and find out how the bundle came to be like this.';

/** A green change that may be published. */
export interface Change {
  attempt: Attempt;
  patchFile: string;
  /** The branch that it is meant for. */
  base: string;
  parent: string;
  tree: string;
}

async function tipOrRefusal(mirror: Mirror, branch: string): Promise<string> {
  const tip = await mirror.tipOf(branch);
  if (tip !== undefined) return tip;
  throw new Refusal(`There is no branch ${branch} on GitHub.`, 'Push or restore it, and publish again.');
}

function named(branch: string | undefined): string {
  if (branch !== undefined) return branch;
  throw new Refusal(
    'The start commit is on no branch, or on several, so a pull request has no base.',
    'Check out a branch, or set workspace.base_ref to one.',
  );
}

/** The branch, once it is clear that a pull request against it would show the fix and nothing else. */
export async function checkedBase(mirror: Mirror, branch: string | undefined, start: string): Promise<string> {
  const base = named(branch);
  if (await mirror.holds(base, start)) return base;
  throw new Refusal(
    `The start commit, ${start}, is not among the last ${HISTORY_DEPTH} of ${base} on GitHub.`,
    `Push ${base} first. If the fix is for another branch, check that one out, in a publish job too.`,
  );
}

async function baseFor(mirror: Mirror, { trigger: { branch, head } }: PublishRequest, start: string): Promise<string> {
  if (head === undefined) return checkedBase(mirror, branch, start);
  if (head === start) return named(branch);
  throw new Refusal(`The run started from ${start}, and the event is about ${head}.`, RUN_AGAIN);
}

async function checkPaths(mirror: Mirror, request: PublishRequest, { attempt, parent, tree }: Change): Promise<void> {
  const { trigger, trustedWorkflow } = request;
  if (!trustedWorkflow) return;
  const trusted = trigger.trustedBranch === undefined ? parent : await tipOrRefusal(mirror, trigger.trustedBranch);
  await mirror.fetch(trusted);
  const top = mirror.git.cwd;
  const workflow = await trustedWorkflow(attempt, filesOfCommit(mirror.git, trusted, top), top);
  const subdirectory = workflow ? relative(top, workflow.directory) : attempt.manifest.subdirectory;
  const paths = await changedPaths(mirror.git, parent, tree);
  const [finding] = protectedPathFindings(paths, {
    policy: workflow?.guard ?? { tests: 'original', protect: [], allow: [] },
    subdirectory,
    ownFiles: (workflow?.ownFiles ?? []).map((file) => posix.join(subdirectory, file)),
  });
  if (finding) throw new Refusal(`The change touches a protected path: ${finding.message}`, RUN_AGAIN);
}

/** Rejects with a Refusal unless the attempt's patch, on the right commit, gives the tree that passed. */
export async function vet(mirror: Mirror, request: PublishRequest, attempt: Attempt): Promise<Change> {
  const { start, final, dirty } = attempt.manifest;
  if (dirty) {
    throw new Refusal(
      'The run started from uncommitted work, which GitHub does not have.',
      'Commit and push it, and run again.',
    );
  }
  const base = await baseFor(mirror, request, start.commit);
  await mirror.fetch(start.commit);
  const patchFile = join(attempt.directory, FINAL_PATCH_FILE);
  const tree = await mirror.apply(start.commit, patchFile);
  if (tree === undefined || tree !== final?.tree) {
    throw new Refusal("The bundle's patch does not give the tree that passed.", RUN_AGAIN);
  }
  const change = { attempt, patchFile, base, parent: start.commit, tree };
  await checkPaths(mirror, request, change);
  return change;
}
