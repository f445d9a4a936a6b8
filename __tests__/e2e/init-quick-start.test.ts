import { execSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { startModel } from '../support/model.js';
import { project } from '../support/project.js';
import { JAVASCRIPT } from '../support/tiny-projects.js';

const TASK = ['--input', 'task=make the failing test pass'];

/** The real Claude Code, whose model first only claims success and then fixes the code. */
async function withClaude(use) {
  const model = await startModel([
    [{ text: 'All tests pass now!' }],
    [{ shell: "sed -i 's/a - b/a + b/' sum.js" }, { text: 'It subtracted.' }],
  ]);
  try {
    await use({ env: model.env('claude-code') }, model);
  } finally {
    await model.stop();
  }
}

test('init, run and history take a red project to a commit that can be picked', () =>
  withClaude(async (options, model) => {
    const repo = project(JAVASCRIPT);
    expect((await repo.cli(['init'], options)).stdout).toContain('Wrote .untilgreen/fix-tests.yaml');
    const { code, stderr } = await repo.cli(['run', 'fix-tests', ...TASK], options);
    expect(stderr).toMatch(/All tests pass now![^]*REJECTED[^]*PASS[^]*succeeded: 2 iterations, .*cost \$0\.\d*[1-9]/);
    expect(code).toBe(0);
    expect(model.prompts()[1]).toMatch(/make the failing test pass[^]*FAILED adds/);
    expect((await repo.cli(['history'])).stdout).toMatch(/#1 fix[^]*REJECTED[^]*#2 fix[^]*sum\.js \(\+1 -1\)[^]*PASS/);
    repo.git('cherry-pick', /git cherry-pick (\w+)/.exec(stderr)[1]);
    expect(repo.git('show', '--name-only', '--format=')).toBe('sum.js');
  }));

const BY_HAND = `version: 1
name: fix-tests
inputs:
  task: { required: true }
defaults:
  agent: claude-code
budget: { max_usd: 2, max_iterations_total: 10, timeout_minutes: 10 }
steps:
  - id: mend
    prompt: |
      Try {{ iteration }} at this: {{ inputs.task }}
      Last time: {{ gate.output }}
    gate:
      run: pnpm test
    on_pass: success
    on_fail: retry
    max_iterations: 4
`;

test('a workflow with its own prompt and no setup runs on the dependencies that pnpm installed', () =>
  withClaude(async (options, model) => {
    const repo = project({ ...JAVASCRIPT, '.untilgreen/fix-tests.yaml': BY_HAND });
    execSync('pnpm install --offline', { cwd: repo.dir, env: repo.env, stdio: 'pipe' });
    repo.commit();
    const { result } = await repo.run(['fix-tests', ...TASK], options);
    expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2, changes: [{ path: 'sum.js' }] });
    expect(model.prompts()[1]).toMatch(/Try 2 at this: make the failing test pass\nLast time: [^]*FAILED adds/);
  }));
