/** A flaky-test repair: one run that searches and repairs the worst test, and one more for each further test. */
import { endingOf, type Ending } from '../engine/endings.js';
import type { RunResult, RunStart } from '../engine/records.js';
import { messageOf } from '../errors.js';
import { withOwnRemedy } from '../flaky/endings.js';
import { Laboratory } from '../flaky/laboratory.js';
import { nthBundle } from '../history/manifest.js';
import { Obstructed } from '../judge/gate-runs.js';
import type { Budget, FlakyPolicy } from '../workflow/model.js';
import { blockedBy } from '../workspace/setup.js';
import { conductRun } from './conduct.js';
import { repairTest, type Repair, type Repaired } from './flaky-repair.js';
import { Search, soleStep } from './flaky-search.js';
import type { RunOptions } from './options.js';
import { redactorFor } from './workbench.js';

/** After these, the next test would fare no better. */
const FINAL = /^(?:canceled|failed:(?:agent|setup|services)|aborted:budget_usd)$/;

const endOf = ({ startedAt, budget }: RunStart): number => Date.parse(startedAt) + budget.timeoutMs;

/** Takes tests from the queue until one is worth an agent. Otherwise the first one's ending is the run's. */
async function repairNext(repair: Repair): Promise<Repaired | Ending> {
  const { search, lab } = repair;
  let first: Ending | undefined;
  for (let entry = search.queue.shift(); entry; entry = search.queue.shift()) {
    const result = await repairTest(repair, entry);
    if ('ending' in result) return result;
    if (search.queue.length > 0 || first) lab.say(result.reason);
    first ??= result;
  }
  return first as Ending;
}

async function searchAndRepair(repair: Repair): Promise<Repaired> {
  const { session, search, lab } = repair;
  let result: Repaired | Ending;
  try {
    const searched = search.census.runs > 0;
    result = (searched ? undefined : await search.conduct(session, lab)) ?? (await repairNext(repair));
  } catch (error) {
    result = withOwnRemedy(endingOf(error instanceof Obstructed ? blockedBy(error.obstacle) : error));
  }
  if ('ending' in result) return result;
  const verified = result.status === 'succeeded' && search.census.passingRun !== undefined;
  return { ending: result, position: { snapshot: session.bench.origin.start, step: soleStep(session) }, verified };
}

async function conductRepair(
  options: RunOptions,
  { search, policy }: Pick<Repair, 'search' | 'policy'>,
): Promise<{ result: RunResult; start: RunStart }> {
  let start!: RunStart;
  const onEvent: RunOptions['onEvent'] = (event) => {
    if (event.type === 'run-started') start = event.run;
    options.onEvent(event);
  };
  const result = await conductRun({ ...options, onEvent }, async (session) => {
    const { bench, context } = session;
    const lab = new Laboratory({ judge: bench.judge, emit: context.emit, endsAt: endOf(start) });
    const { test, proof, ...outcome } = await searchAndRepair({ session, lab, search, policy });
    return { ...outcome, flaky: bench.processes.redactor.data({ test, proof, ranking: search.report() }) };
  });
  return { result, start };
}

function budgetLeft(first: RunStart, results: RunResult[]): Budget {
  const spent = (key: 'totalUsd' | 'totalIterations'): number => results.reduce((sum, result) => sum + result[key], 0);
  return {
    maxUsd: first.budget.maxUsd - spent('totalUsd'),
    maxIterations: first.budget.maxIterations - spent('totalIterations'),
    timeoutMs: endOf(first) - Date.now(),
  };
}

/** The same start and what is left of the one budget, or undefined if that is nothing. */
function furtherOptions(options: RunOptions, first: RunStart, results: RunResult[]): RunOptions | undefined {
  const { workflow, bundleDirectory } = options;
  const budget = budgetLeft(first, results);
  if (Math.min(budget.maxUsd, budget.maxIterations, budget.timeoutMs) <= 0) return undefined;
  return {
    ...options,
    workflow: { ...workflow, budget, workspace: { ...workflow.workspace, baseRef: first.start.commit } },
    bundleDirectory: bundleDirectory && nthBundle(bundleDirectory, results.length),
  };
}

export async function repairFlakyTests(options: RunOptions, policy: FlakyPolicy): Promise<RunResult[]> {
  const search = new Search(policy, options.skipFlakyTest);
  const { result, start } = await conductRepair(options, { search, policy });
  const results = [result];
  const giveUp = (why: string): RunResult[] => {
    const text = redactorFor(options).text(`The other flaky tests must wait: ${why}`);
    options.onEvent({ type: 'notice', level: 'warning', text });
    return results;
  };
  while (results.length < policy.maxTests && search.queue.length > 0) {
    if (options.signal.aborted || results.some(({ status }) => FINAL.test(status))) break;
    const further = furtherOptions(options, start, results);
    if (!further) return giveUp('the budget is spent.');
    try {
      results.push((await conductRepair(further, { search, policy })).result);
    } catch (error) {
      // A run that cannot start must not take the finished ones with it.
      return giveUp(messageOf(error));
    }
  }
  return results;
}
