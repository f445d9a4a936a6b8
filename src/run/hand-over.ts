import { isGreen } from '../engine/derived.js';
import type { Status } from '../engine/endings.js';
import type { Outcome } from '../engine/loop.js';
import { oneLine } from '../engine/printable.js';
import type { FlakyOutcome, RunResult } from '../engine/records.js';
import { RUN_TRAILER } from '../history/trailers.js';
import type { Redactor } from '../process/redactor.js';
import type { Workflow } from '../workflow/model.js';
import { screenRejected, screenUnjudged, type Leftover } from './leftover.js';
import type { Workbench } from './workbench.js';

export type Delivery = Pick<RunResult, 'commit' | 'branch' | 'final' | 'remedy'>;

type Result = Outcome & { flaky?: FlakyOutcome };

/** The endings that are not green and still get a branch, with the end of its name. */
const NOT_GREEN: Partial<Record<Status, string>> = { succeeded: '-unverified', 'failed:needs_review': '-review' };

function branchName(workflow: Workflow, runId: string, suffix: string): string {
  const words = workflow.name.slice(0, 60).match(/[A-Za-z0-9_]+/g) ?? ['run'];
  return `untilgreen/${[...words, runId].join('-')}${suffix}`;
}

function advice(
  { ending, verified }: Outcome,
  kept: { commit: string; branch: string } | undefined,
): string | undefined {
  const take = kept ? `git cherry-pick ${kept.commit.slice(0, 12)}` : undefined;
  const place = kept ? `on the branch ${kept.branch}` : 'in your files';
  if (ending.status === 'failed:needs_review') {
    const accept = `${take ? `take it with "${take}", or ` : 'keep it, or '}run again with --guard-tests editable (guard-tests in the Action)`;
    return `The candidate is ${place}. If its test edits are right, ${accept}.`;
  }
  if (ending.status !== 'succeeded') return ending.remedy;
  return `The ${verified ? '' : 'unverified '}change is ${place}.${take ? ` Take it with: ${take}` : ' Review it, then commit it.'}`;
}

function description({ ending, verified, position, flaky }: Result, workflow: Workflow, redactor: Redactor): string {
  // Once it is cut, a secret is no longer recognised.
  const gate = oneLine(redactor.text(position.step.gate?.run ?? ''), 50);
  if (ending.status !== 'succeeded' || !verified || !gate)
    return `Keep the result of ${oneLine(workflow.name, 40)}, which is not green`;
  if (!flaky?.test) return `Make \`${gate}\` pass`;
  return `Fix the flaky test ${oneLine(flaky.test.name, 100)}${flaky.proof ? `\n\n${flaky.proof}` : ''}`;
}

function unchanged({ position }: Outcome): string {
  return position.claim === undefined
    ? 'Nothing needed changing.'
    : 'The gate passed after the agent had worked, but no file that git would record has changed.';
}

/** Left in the user's files, an edit that the guard rejects would be the next run's starting point. */
async function leftover(bench: Workbench, { ending, position }: Outcome): Promise<Leftover> {
  const { snapshot, verdict, undone } = position;
  const whole = { snapshot, notes: [] };
  if (!bench.site.stage.sharedWithAgent || snapshot.tree === bench.origin.start.tree) return whole;
  if (verdict?.outcome === 'rejected') return screenRejected(bench, snapshot, undone ? [] : verdict.findings);
  const unjudged = verdict === undefined || verdict.outcome === 'unverified';
  return unjudged && ending.status !== 'succeeded'
    ? screenUnjudged(bench, snapshot, ending.status === 'canceled')
    : whole;
}

/** Leaves the run's last word with the user. A red tree gets no branch: its commits are under refs/untilgreen. */
export async function handOver(
  bench: Workbench,
  workflow: Workflow,
  runId: string,
  outcome: Result,
): Promise<Delivery> {
  const { origin, site, processes } = bench;
  const { store, start } = origin;
  const { ending, verified, position } = outcome;
  const { snapshot, step } = position;
  const changed = snapshot.tree !== start.tree;
  const green = isGreen({ status: ending.status, verified });
  const suffix = green ? '' : NOT_GREEN[ending.status];
  const message = processes.redactor.text(
    `${description(outcome, workflow, processes.redactor)}\n\n${RUN_TRAILER}: ${runId}`,
  );
  const branch = changed && suffix !== undefined ? { name: branchName(workflow, runId, suffix), message } : undefined;
  const left = await leftover(bench, outcome);
  const [kept, patch] = await Promise.all([
    site.handOver(left.snapshot, branch),
    store.patch(start.tree, snapshot.tree),
  ]);
  if (!changed) return { commit: null, branch: null, remedy: green ? unchanged(outcome) : ending.remedy };
  const remedy = [...left.notes, advice(outcome, kept)].filter(Boolean).join('\n');
  return {
    ...(green && kept ? kept : { commit: null, branch: null }),
    remedy: remedy || undefined,
    final: {
      commit: kept?.commit ?? snapshot.commit,
      tree: snapshot.tree,
      patch,
      step: step.id,
      lfsObjects: store.lfsObjects(patch),
    },
  };
}
