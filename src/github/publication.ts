/** What publishing is given, and what it answers. */
import type { Verdict } from '../engine/records.js';
import type { Bundle } from '../history/manifest.js';
import type { FileSource } from '../workflow/files.js';
import type { Workflow } from '../workflow/model.js';
import type { PullRequest } from './pull-requests.js';
import { describeRefusal, type Refusal } from './refusals.js';
import type { Repository } from './repository.js';
import type { Trigger } from './trigger.js';

/** One run's bundle, and the artifact that holds it if there is one. */
export interface Attempt extends Bundle {
  artifact?: { id: number; url: string };
}

export interface PublishRequest {
  repository: Repository;
  env: NodeJS.ProcessEnv;
  trigger: Trigger;
  /** `push` goes onto the trigger's branch, and `pr` onto one of ours. */
  delivery: 'push' | 'pr';
  signCommits: boolean;
  /** Tells apart the branches of jobs that have no workflow file. */
  scope: string;
  /** Once it is aborted, nothing more is pushed. */
  signal?: AbortSignal;
  /** Gates another commit, with a patch or as it is. Absent where the repository's code may not run. */
  regate?: (start: string, patchFile: string | undefined, attempt: Attempt) => Promise<Verdict>;
  /** For bundles from another job: finds the workflow whose protected paths hold, in a tree that lies at `top`. */
  trustedWorkflow?: (attempt: Attempt, files: FileSource, top: string) => Promise<Workflow | undefined>;
}

/** What became of one attempt. With neither `commit` nor `refusal`, there was nothing to publish. */
export interface Publication {
  attempt: Attempt;
  commit?: string;
  branch?: string;
  /** The pull request that we opened or updated. */
  pullRequest?: PullRequest;
  refusal?: Refusal;
  /** Plain sentences that a reviewer should read. */
  notes: string[];
}

/** What became of it, as plain lines for a terminal or a log. */
export function describePublication({ commit, branch, pullRequest, refusal, notes }: Publication): string[] {
  return [
    ...(commit === undefined ? [] : [`Pushed ${commit} to ${branch}.`]),
    ...(pullRequest ? [`Pull request: ${pullRequest.url}`] : []),
    ...notes,
    ...(refusal ? [describeRefusal(refusal)] : []),
  ];
}
