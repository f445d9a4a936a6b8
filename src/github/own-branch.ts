/** Puts a change on a branch of ours, which holds that one commit and is replaced by the next run. */
import { gatesOf, givenInputs } from './best.js';
import { flakyBranch, stableBranch, withSpares } from './branch-names.js';
import { digestLine, isUntouched, makeCommit, SOLE_LINE } from './commit.js';
import type { Mirror } from './mirror.js';
import type { Attempt, PublishRequest } from './publication.js';
import { Refusal } from './refusals.js';
import type { Change } from './vetting.js';

/** The name must not depend on which of the rivals won. */
export function ownBranchName(
  { trigger: { subject }, scope }: PublishRequest,
  { attempt, base }: Change,
  rivals: Attempt[],
): string {
  const { result, subdirectory, workflow, inputs } = attempt.manifest;
  if (result.flaky?.test) return flakyBranch(result.flaky.test.id, base, subdirectory);
  const [name = ''] = rivals.map(({ manifest }) => manifest.workflow.name).toSorted();
  const readable = subject ? `${name} ${subject.kind === 'issue' ? 'issue' : 'pr'} ${subject.number}` : name;
  // An issue that is edited is still the same task.
  const task = givenInputs(subject?.kind === 'issue' ? { ...inputs, task: '' } : inputs);
  const unnamed = workflow.file === undefined ? [scope, gatesOf(attempt.manifest)] : [];
  return stableBranch(readable, [base, subdirectory, task, ...unnamed]);
}

/** Where a person has committed to the wanted branch, the change goes to the first free one of `-2`, `-3` and so on. */
export async function pushOwnBranch(
  mirror: Mirror,
  request: PublishRequest,
  change: Change,
  wanted: string,
): Promise<{ branch: string; commit: string }> {
  let commit: string | undefined;
  for (const branch of withSpares(wanted)) {
    const tip = await mirror.tipOf(branch);
    if (tip !== undefined) {
      await mirror.fetch(tip);
      const found = await mirror.read(tip);
      if (!isUntouched(found) || !found.message.split('\n').includes(SOLE_LINE)) continue;
      if (found.message.includes(digestLine(change.attempt))) return { branch, commit: tip };
    }
    commit ??= await makeCommit(mirror, request, change, [SOLE_LINE]);
    if (await mirror.push(commit, branch, tip)) return { branch, commit };
  }
  throw new Refusal(`${wanted} and its spares all hold people's commits.`, 'Merge or delete some of those branches.');
}
