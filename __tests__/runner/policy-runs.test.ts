import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { writeFiles } from '../support/project.js';
import { sumProject } from '../support/sum-project.js';

const POLICY = '.config/untilgreen/policy.yaml';

/** A project whose `claude` says that each call cost $3, and whose workflow gives it this price for output. */
function pricedProject(policy, { output = 0, costBasis = 'list' } = {}) {
  const modelUsage = { 'home-made': { inputTokens: 1000, outputTokens: 1_000_000, costUSD: 3, costBasis } };
  const closing = { type: 'result', subtype: 'success', result: 'Done.', total_cost_usd: 3, modelUsage };
  const repo = sumProject({
    step: { agent: 'priced', max_iterations: 1 },
    workflow: { sandbox: 'off', agents: { priced: { use: 'claude-code', price: { input: 0, output } } } },
  });
  writeFiles(repo.home, {
    [POLICY]: policy,
    'bin/claude': `#!/bin/sh\necho "$@" > "$HOME/../repo/args"\necho '${JSON.stringify(closing)}'\n`,
  });
  return { ...repo, run: () => repo.run([], { env: { PATH: `${join(repo.home, 'bin')}:${repo.env.PATH}` } }) };
}

test.each([
  [{ max_usd_per_run: 1 }, {}, 3],
  [{ max_usd_per_day: 1 }, {}, 3],
  [{ max_usd_per_run: 1 }, { costBasis: 'unknown' }, 3],
  [{ max_usd_per_run: 1 }, { output: 5 }, 5],
])("under %j, a workflow's price can only raise the cost: %j", async (policy, options, totalUsd) => {
  const repo = pricedProject(policy, options);
  expect((await repo.run()).result).toMatchObject({ totalUsd, costUnknown: false });
  expect(repo.read('args')).toContain('--max-budget-usd');
});

test("a policy with no dollar limit leaves the workflow's price alone", async () => {
  const repo = pricedProject({ keep_history_days: 1 });
  expect((await repo.run()).result.totalUsd).toBe(0);
  expect(repo.read('args')).not.toContain('--max-budget-usd');
});

test("a run that leaves the history takes its refs along, and no branch and no other run's", async () => {
  const repo = sumProject();
  const { result: old } = await repo.run();
  repo.git('update-ref', `refs/untilgreen/${old.runId}0/1`, 'HEAD');
  repo.git('symbolic-ref', `refs/untilgreen/${old.runId}/2`, `refs/heads/${old.branch}`);
  writeFiles(repo.home, { [POLICY]: { keep_history_days: 1e-9 } });
  const { result } = await repo.run();
  expect(repo.git('for-each-ref', '--format=%(refname:lstrip=2)', 'refs/untilgreen').split('\n').toSorted()).toEqual(
    [`${old.runId}0/1`, `${result.runId}/1`].toSorted(),
  );
  expect(repo.git('rev-parse', old.branch)).toBe(old.commit);
});
