/** The Markdown of pull requests, comments and job summaries. */
import { isGreen, repairedNothing } from '../engine/derived.js';
import type { Ending } from '../engine/endings.js';
import { cost, duration, plural } from '../engine/wording.js';
import type { Manifest } from '../history/manifest.js';
import { rivalries } from './best.js';
import { digestLine } from './commit.js';
import type { Attempt, Publication } from './publication.js';
import type { Refusal } from './refusals.js';
import * as details from './report-details.js';
import { block, code, prose, type Page } from './text.js';
import type { Subject } from './trigger.js';

/** The gate's verdict on GitHub's test merge, given when a pull request's head needed no fix. */
export interface RedMerge {
  commit: string;
  summary: string;
  feedback: string;
}

export interface Report {
  attempts: Attempt[];
  publications: Publication[];
  redMerge?: RedMerge;
  /** Plain sentences about the job as a whole. */
  warnings: string[];
  runUrl: string;
}

/** The engine's remedies for these two endings name a local branch, which nobody on GitHub has. */
export function remedyOf({ status, remedy }: Ending): string | undefined {
  if (status === 'failed:needs_review')
    return 'If its test edits are right, apply final.patch from the audit bundle, or run again with "guard-tests: editable".';
  return status === 'succeeded' ? undefined : remedy;
}

function heading(manifest: Manifest): string {
  const { result, final } = manifest;
  if (repairedNothing(manifest)) return '### No flaky test was repaired';
  if (isGreen(manifest.result)) return final ? '### ✅ Green' : '### ✅ Already green';
  if (result.status === 'succeeded') return '### ⚠️ Unverified: no gate passed the result';
  if (result.status === 'canceled') return '### ⏹️ Canceled';
  return `### ${result.status === 'failed:needs_review' ? '⚠️ Needs review' : '❌ Not green'}: ${code(result.status)}`;
}

function figures({ manifest: { result, workflow }, artifact }: Attempt): string {
  const parts = [
    code(workflow.name),
    plural(result.totalIterations, 'iteration'),
    `cost ${cost(result)}`,
    duration(result.durationMs),
  ];
  return [...parts, ...(artifact ? [`[audit bundle](${artifact.url})`] : [])].join(' · ');
}

function refusalText({ message, remedy, link }: Refusal): string {
  return `**${prose(message)}** ${prose(remedy)}${link === undefined ? '' : ` Or [open the pull request yourself](<${link}>).`}`;
}

function fate({ attempt, commit, branch, pullRequest, refusal }: Publication): string[] {
  const pushed = commit === undefined || branch === undefined ? undefined : `Pushed ${commit} to ${code(branch)}.`;
  const kept = attempt.manifest.final ? ' The change is `final.patch` in the audit bundle.' : '';
  return [
    refusal ? refusalText(refusal) : '',
    pullRequest ? `The fix is in #${pullRequest.number}.` : (pushed ?? `Nothing was pushed.${kept}`),
  ];
}

function attemptPage({ attempt, notes }: Publication, rivals: Attempt[], outcome: string[]): Page {
  const { manifest } = attempt;
  const { reason, flaky } = manifest.result;
  return {
    head: [
      heading(manifest),
      flaky?.test ? `Test: ${code(flaky.test.name)}` : '',
      prose(`${reason} ${remedyOf(manifest.result) ?? ''}`),
      flaky?.proof === undefined || reason.includes(flaky.proof) ? '' : prose(flaky.proof),
      ...outcome,
      ...notes.slice(-10).map((note) => `> ${prose(note, 500)}`),
      figures(attempt),
    ],
    details: [
      details.testEdits(manifest),
      details.lastFailure(manifest),
      details.findings(manifest),
      details.changes(manifest),
      details.explanation(manifest),
      details.attemptsTable(rivals, attempt),
      details.timeline(manifest),
    ].filter(Boolean),
    foot: [`<sub>${digestLine(attempt)}</sub>`],
  };
}

export function pullRequestPage(publication: Publication, rivals: Attempt[], subject: Subject | undefined): Page {
  const reference = subject && `${subject.kind === 'issue' ? 'Closes' : 'A fix for'} #${subject.number}.`;
  return attemptPage(publication, rivals, reference ? [reference] : []);
}

function redMergeParts({ commit, summary, feedback }: RedMerge): Page {
  return {
    head: [
      '### ⚠️ The head is green, and only the merge is red',
      `The gate fails on ${prose(commit)}, the merge with the base branch: ${prose(summary)}. ` +
        'Merge the base into this branch, and ask again.',
    ],
    details: [details.folded('The failure on the merge', block(feedback, 12_000))],
    foot: [],
  };
}

/** For a comment and for the job's summary. */
export function reportPage({ attempts, publications, redMerge, warnings, runUrl }: Report): Page {
  const groups = rivalries(attempts);
  const pages = publications.map((publication) => {
    const rivals = groups.find((group) => group.includes(publication.attempt)) ?? [];
    return attemptPage(publication, rivals, fate(publication));
  });
  const [first, ...further] = redMerge ? [redMergeParts(redMerge), ...pages] : pages;
  const ranking = attempts.map(({ manifest }) => details.flakyRanking(manifest)).find(Boolean);
  return {
    head: [...(first?.head ?? []), ...warnings.slice(0, 10).map((warning) => `> ${prose(warning, 500)}`)],
    details: [
      ...(first?.details ?? []),
      ...further.flatMap((page) => [page.head.filter(Boolean).join('\n\n'), ...page.details, ...page.foot]),
      ...(ranking ? [ranking] : []),
    ],
    foot: [...(first?.foot ?? []), runLink(runUrl)],
  };
}

function runLink(runUrl: string): string {
  return `<sub>[untilgreen's log](${runUrl})</sub>`;
}

export function workingPage(runUrl: string): Page {
  return { head: ['### ⏳ Working', 'This comment will turn into the verdict.'], details: [], foot: [runLink(runUrl)] };
}

/** For a job that has no bundle to show. */
export function stoppedPage(why: string, runUrl: string): Page {
  return { head: ['### ❌ Nothing was published', block(why, 6000)], details: [], foot: [runLink(runUrl)] };
}

export function interruptedPage(runUrl: string): Page {
  const advice =
    'A fix may have been pushed: look at the branch, and at those under `untilgreen/`. ' +
    "The result is in the job's audit bundle.";
  return { head: ['### ⏹️ Stopped while publishing', advice], details: [], foot: [runLink(runUrl)] };
}
