/** A flaky-test repair: one run that searches and repairs the worst test, and one more for each further test. */
import { join } from 'node:path';
import { endingOf, type Ending } from '../engine/endings.js';
import type { RunResult, RunStart } from '../engine/records.js';
import { Laboratory } from '../flaky/laboratory.js';
import { MORE_FOLDER } from '../history/manifest.js';
import { Obstructed } from '../judge/gate-runs.js';
import type { Budget, FlakyPolicy } from '../workflow/model.js';
import { blockedBy } from '../workspace/setup.js';
import { conductRun } from './conduct.js';
import { repairTest, type Repair, type Repaired } from './flaky-repair.js';
import { Search, soleStep } from './flaky-search.js';
import type { RunOptions } from './options.js';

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
    result = endingOf(error instanceof Obstructed ? blockedBy(error.obstacle) : error);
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

export async function repairFlakyTests(options: RunOptions, policy: FlakyPolicy): Promise<RunResult[]> {
  const { workflow, bundleDirectory, signal } = options;
  const search = new Search(policy, options.skipFlakyTest);
  const { result, start } = await conductRepair(options, { search, policy });
  const results = [result];
  const workspace = { ...workflow.workspace, baseRef: start.start.commit };
  while (results.length < policy.maxTests && search.queue.length > 0) {
    if (signal.aborted || results.some(({ status }) => FINAL.test(status))) break;
    const budget = budgetLeft(start, results);
    if (Math.min(budget.maxUsd, budget.maxIterations, budget.timeoutMs) <= 0) {
      options.onEvent({ type: 'notice', level: 'info', text: 'The budget is spent, so other flaky tests must wait.' });
      break;
    }
    const further = {
      ...options,
      workflow: { ...workflow, workspace, budget },
      bundleDirectory: bundleDirectory && join(bundleDirectory, MORE_FOLDER, String(results.length)),
    };
    results.push((await conductRepair(further, { search, policy })).result);
  }
  return results;
}
