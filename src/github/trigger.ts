/** What an event asks for. Decided from the payload alone, before anything is fetched, run or spent. */
import { UsageError } from '../errors.js';
import { BRANCH_PREFIX } from './branch-names.js';

interface RepositoryId {
  id?: number;
  full_name?: string;
}

interface Side {
  ref: string;
  sha: string;
  repo?: RepositoryId | null;
}

/** The parts of the webhook payloads that are read here. */
export interface Payload {
  action?: string;
  deleted?: boolean;
  label?: { name: string };
  sender?: { login: string; type?: string };
  repository?: RepositoryId;
  pull_request?: { number: number; title?: string; state?: string; head?: Side; base?: Side };
  issue?: { number: number; title: string; body?: string | null };
  workflow_run?: { head_branch: string; head_sha: string; head_repository?: RepositoryId | null };
}

export interface GitHubEvent {
  name: string;
  payload: Payload;
  /** GITHUB_REF and GITHUB_SHA. */
  ref: string;
  sha: string;
}

export interface Subject {
  kind: 'pull-request' | 'issue';
  number: number;
  title: string;
}

export interface Trigger {
  /** The branch that the work starts from; absent for a tag. */
  branch?: string;
  /** The commit to work on, where the event fixes it. Otherwise it is the one that is checked out. */
  head?: string;
  /** Where `head` is set: the branch that the workflow is read from. */
  trustedBranch?: string;
  /** The test merge that GitHub made of a pull request. */
  merge?: string;
  subject?: Subject;
  /** The label that asked, to be taken off at the end. */
  label?: string;
  /** Whoever must be allowed to write, where GitHub has not seen to that. */
  asker?: string;
  task?: string;
  /** Set when the code is not this repository's. */
  fork?: boolean;
}

export interface Ignored {
  ignored: string;
}

const NEW_CODE = ['opened', 'reopened', 'synchronize', 'ready_for_review'];

/** Names can be reused and ids cannot. A fork that was deleted has no repository at all. */
function isSame(theirs: RepositoryId | null | undefined, ours: RepositoryId | null | undefined): boolean {
  if (theirs?.id !== undefined && ours?.id !== undefined) return theirs.id === ours.id;
  return theirs?.full_name !== undefined && theirs.full_name === ours?.full_name;
}

function branchOf(ref: string): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

function labelled({ action, label, sender }: Payload, ours: string): Trigger | Ignored {
  if (action !== 'labeled') return { ignored: `"${action}" does not ask for a fix. The label "${ours}" does.` };
  if (label?.name.toLowerCase() !== ours.toLowerCase())
    return { ignored: `The label "${label?.name}" is not "${ours}".` };
  return { label: label.name, asker: sender?.login ?? '' };
}

function unlessOurs(trigger: Trigger): Trigger | Ignored {
  return trigger.branch?.startsWith(BRANCH_PREFIX)
    ? { ignored: `${trigger.branch} is untilgreen's own branch.` }
    : trigger;
}

function fromPullRequest({ name, payload, sha }: GitHubEvent, label: string): Trigger | Ignored {
  const { pull_request: pull, sender, action = '' } = payload;
  if (!pull) return { ignored: 'The event holds no pull request.' };
  if (pull.state === 'closed') return { ignored: `Pull request ${pull.number} is closed.` };
  if (!pull.number || !pull.head?.ref || !pull.base?.ref || pull.head.repo === undefined)
    throw new UsageError('The event is incomplete. Its pull_request needs number, head.ref, head.repo and base.ref.');
  // An app has no entry among the collaborators, and only one that may write can have pushed the branch.
  const asked = NEW_CODE.includes(action)
    ? unlessOurs({ branch: pull.head.ref, asker: sender?.type === 'Bot' ? undefined : (sender?.login ?? '') })
    : labelled(payload, label);
  if ('ignored' in asked) return asked;
  return {
    ...asked,
    branch: pull.head.ref,
    head: pull.head.sha,
    trustedBranch: pull.base.ref,
    merge: name === 'pull_request' && sha !== pull.head.sha ? sha : undefined,
    subject: { kind: 'pull-request', number: pull.number, title: pull.title ?? '' },
    fork: !isSame(pull.head.repo, { ...payload.repository, ...pull.base.repo }),
  };
}

/** Code shows a comment as text. */
const COMMENT_OR_CODE =
  /\\.|^(?<fence>```|~~~)[^]*?(?:^\k<fence>|$(?![^]))|(?<!`)(?<ticks>`{1,9})[^`\n]{1,500}\k<ticks>(?!`)|<!--[^]*?(?:-->|$(?![^]))/gm;

/** Whoever applied the label saw the issue rendered, and so did not see its HTML comments. */
function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_CODE, (found) => (found.startsWith('<!--') ? '' : found));
}

function fromIssue({ payload, ref }: GitHubEvent, label: string): Trigger | Ignored {
  if (!payload.issue) return { ignored: 'The event holds no issue.' };
  const asked = labelled(payload, label);
  if ('ignored' in asked) return asked;
  const { number, title, body } = payload.issue;
  const task = `${title}\n\n${withoutComments(body ?? '')}`.trim();
  return { ...asked, branch: branchOf(ref), subject: { kind: 'issue', number, title }, task };
}

function fromWorkflowRun({ payload: { workflow_run: run, repository }, ref }: GitHubEvent): Trigger | Ignored {
  if (!run) return { ignored: 'The event holds no workflow run.' };
  const fork = !isSame(run.head_repository, repository);
  return unlessOurs({ branch: run.head_branch, head: run.head_sha, trustedBranch: branchOf(ref), fork });
}

export function readTrigger(event: GitHubEvent, label: string): Trigger | Ignored {
  switch (event.name) {
    case 'pull_request':
    case 'pull_request_target':
      return fromPullRequest(event, label);
    case 'issues':
      return fromIssue(event, label);
    case 'workflow_run':
      return fromWorkflowRun(event);
    case 'push':
      return event.payload.deleted
        ? { ignored: 'The branch was deleted.' }
        : unlessOurs({ branch: branchOf(event.ref) });
    case 'schedule':
    case 'workflow_dispatch':
    case 'repository_dispatch':
      return { branch: branchOf(event.ref) };
    default:
      throw new UsageError(
        `untilgreen does not run on "${event.name}", where it cannot tell who asked for what. ` +
          'Use pull_request or issues with a label, push, schedule, workflow_dispatch or workflow_run.',
      );
  }
}
