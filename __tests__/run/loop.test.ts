import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { fileAppears } from '../support/processes.js';
import { BROKEN, FIX, FIXED, QUICK_GATE, sumProject, wrong } from '../support/sum-project.js';

describe('the main job', () => {
  test('a claim of success is rejected, the failure is fed back, and the fix is one commit on a branch', async () => {
    const repo = sumProject({ turns: [wrong(1), FIX], step: { gate: { run: 'node --test' } } });
    const head = repo.git('rev-parse', 'HEAD');
    const { code, result, stderr } = await repo.run();

    expect(result).toMatchObject({ status: 'succeeded', verified: true, totalIterations: 2, costUnknown: true });
    expect(code).toBe(0);
    expect(stderr).toMatch(
      /agent: +"All tests pass!"[^]*REJECTED: exit 1, 2 tests failed[^]*PASS: exit 0, 2 tests passed/,
    );
    expect(stderr).toContain('cost unknown');
    expect(repo.prompts()[0]).not.toContain('adds');
    expect(repo.prompts()[1]).toMatch(/adds[^]*6 !== 5/);

    repo.git('gc', '-q', '--prune=now');
    expect(result.branch).toMatch(/^untilgreen\/fix-/);
    expect(repo.git('rev-list', `${head}..${result.branch}`)).toBe(result.commit);
    expect(repo.git('diff', '--name-only', head, result.commit)).toBe('sum.js');
    expect(repo.git('show', `${result.commit}:sum.js`)).toBe(FIXED.trim());
    expect(repo.git('show', `refs/untilgreen/${result.runId}/1:sum.js`)).toContain('a + b + 1');
    expect([repo.git('status', '--porcelain'), repo.git('rev-parse', 'HEAD'), repo.read('sum.js')]).toEqual([
      '',
      head,
      BROKEN,
    ]);
  });

  test('the form with no file prechecks, and --apply puts the change in the working tree', async () => {
    const repo = sumProject();
    const args = ['--gate', 'node --test', '--agent', repo.spec.command];
    expect((await repo.run([...args, '--apply'])).code).toBe(0);
    expect(repo.prompts()[0]).toMatch(/change nothing and explain[^]*-1 !== 5/);
    expect(repo.git('status', '--porcelain')).toBe(' M sum.js');
    expect((await repo.run(args)).result).toMatchObject({
      status: 'succeeded',
      totalIterations: 0,
      commit: null,
      branch: null,
    });
  });

  test('templates substitute once, and commands read inputs from the environment', async () => {
    const task = '{{ iteration }} $(touch pwned) "$&';
    const repo = sumProject({
      turns: ['pwd > where'],
      workflow: { inputs: { task: { required: true }, 'max-size': { default: 3 } } },
      step: {
        prompt: '{{inputs.task}}|{{ iteration }}|{{ gate.output }}|{{ workspace.path }}|style={{ a: 1 }}',
        gate: {
          run: 'test "$UNTILGREEN_INPUT_MAX_SIZE" = 3 && echo "$UNTILGREEN_INPUT_TASK"',
          pass_when: { exit_code: 0, output_matches: String.raw`^\{\{ it.*pwned` },
        },
      },
    });
    const { result } = await repo.run(['--input', `task=${task}`]);
    expect(repo.prompts()).toEqual([`${task}|1||${repo.git('show', `${result.commit}:where`)}|style={{ a: 1 }}`]);
  });

  test("a task that starts with a dash is no option of a built-in CLI's command", async () => {
    const repo = sumProject({ step: { prompt: '--json prints twice' } });
    symlinkSync(repo.spec.command, join(repo.outside, 'claude'));
    repo.configure({ agents: { scripted: { command: join(repo.outside, 'claude') } } });
    await repo.run();
    expect(repo.prompts()).toEqual(['Task:\n--json prints twice']);
  });

  test('an ungated result is unverified and is not handed over as green', async () => {
    const { result, stderr, code } = await sumProject({ step: { gate: undefined, prompt: 'Go' } }).run();
    expect(code).toBe(1);
    expect(result).toMatchObject({ status: 'succeeded', verified: false, commit: null, branch: null });
    expect(stderr).toMatch(/has no gate[^]*unverified change is on the branch untilgreen\/fix-\S+-unverified/);
  });
});

describe('routing', () => {
  test('goto carries one step’s failure to another, and is bounded by max_iterations', async () => {
    const repo = sumProject({ turns: ['date +%N >> notes'] });
    repo.configure({
      steps: [
        { id: 'write', prompt: 'write: {{ steps.review.gate.output }}', gate: { run: 'true' }, max_iterations: 2 },
        {
          id: 'review',
          prompt: 'review',
          gate: { run: 'echo needs work; false' },
          on_fail: 'goto:write',
          max_iterations: 9,
        },
      ],
    });
    const { result, code } = await repo.run();
    expect([result.status, result.commit, code]).toEqual(['failed:max_iterations', null, 1]);
    expect(repo.prompts()).toEqual(['write: ', 'review', expect.stringContaining('needs work'), 'review']);
  });

  test('prechecks that pass for ever still end', async () => {
    const repo = sumProject();
    repo.configure({
      steps: [
        { id: 'fix', precheck: true, gate: { run: 'true' }, on_pass: 'goto:fix', on_fail: 'goto:end' },
        { id: 'end', gate: QUICK_GATE },
      ],
    });
    expect((await repo.run()).result).toMatchObject({ status: 'failed:max_iterations', totalIterations: 0 });
  });
});

describe('endings', () => {
  const many = { max_iterations: 9 };
  const noAgent = { agents: { scripted: { command: 'no-such-agent' } } };
  test.each([
    ['failed:on_fail', 1, { turns: [wrong(1)], step: { on_fail: 'fail' } }],
    [
      'aborted:budget_iterations',
      2,
      { turns: [wrong(1), wrong(2)], step: many, workflow: { budget: { max_iterations_total: 2 } } },
    ],
    ['succeeded', 1, { workflow: { budget: { max_iterations_total: 1 } } }],
    ['aborted:doom_loop', 2, { turns: ['echo Done.'], step: many }],
    ['aborted:doom_loop', 3, { turns: [wrong(1), wrong(2), wrong(1)], step: many }],
    ['aborted:doom_loop', 3, { turns: ['date +%N >> notes'], step: { ...many, gate: { run: 'node --test' } } }],
    ['failed:setup', 0, { workflow: { setup: 'echo no such package; exit 3' } }],
    ['failed:agent', 0, { workflow: noAgent }],
    ['failed:agent', 0, { workflow: noAgent, step: { precheck: true } }],
    ['succeeded', 0, { workflow: noAgent, step: { precheck: true }, files: { 'sum.js': FIXED } }],
  ])('%s after %i calls', async (status, totalIterations, options) => {
    const { result } = await sumProject(options).run();
    expect(result).toMatchObject({ status, totalIterations, remedy: expect.any(String) });
  });

  test('three agent timeouts end the run, and are not empty diffs', async () => {
    const repo = sumProject({ turns: ['sleep 600'], step: many });
    repo.configure({ agents: { scripted: { ...repo.spec, timeout: '500ms' } } });
    const bundle = join(repo.outside, 'bundle');
    const { result } = await repo.run(['--bundle', bundle]);
    expect(result).toMatchObject({ status: 'failed:agent_timeouts', totalIterations: 3 });
    // The agent may be stopped before it has noted its prompt.
    expect(readFileSync(join(bundle, 'iterations/003/prompt.txt'), 'utf8')).toContain('stopped at its time limit');
  });

  test('a gate that times out has failed, whatever it printed', async () => {
    const gate = { run: 'echo ok; sleep 600', timeout_seconds: 0.3, pass_when: { output_matches: 'ok' } };
    const { result } = await sumProject({ step: { gate, max_iterations: 1 } }).run();
    expect(result.verdict.summary).toContain('timed out');
    expect(result.status).toBe('failed:max_iterations');
  });

  test('the time limit stops a call', async () => {
    const { result } = await sumProject({
      turns: ['sleep 600'],
      workflow: { budget: { timeout_minutes: 0.02 } },
    }).run();
    expect(result.status).toBe('aborted:timeout');
  });

  test('cancelling keeps the work, and the next run goes on from it', async () => {
    const repo = sumProject({ turns: ['echo half > half; touch "$HOME/../outside/busy"; sleep 600', FIX] });
    const running = repo.start(['run', '--json']);
    await fileAppears(`${repo.outside}/busy`);
    running.child.kill('SIGINT');
    const { code, stdout } = await running.done;
    expect([code, JSON.parse(stdout).status]).toEqual([1, 'canceled']);
    const { result } = await repo.run();
    expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('half\nsum.js');
  });

  test('every repeat must pass, and the same tree gets no second chance', async () => {
    const run =
      'grep -q "a + b;" sum.js; echo >> "$HOME/../outside/runs"; test "$(wc -l < "$HOME/../outside/runs")" != 2';
    const repo = sumProject({ step: { gate: { run, repeat: 3 }, max_iterations: 2 } });
    expect((await repo.run()).result.status).toBe('failed:max_iterations');
    expect(repo.prompts()[1]).toContain('All 3 runs must pass, and run 2 did not');
  });
});
