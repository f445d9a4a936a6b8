import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { FIX, labelled, scenario, step } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { writeFiles } from '../support/project.js';

const RUN = { mode: 'run' };

async function until(condition) {
  while (!condition()) await setTimeout(50);
}

test("a person's commit under a label fix is not replaced by the next run", async () => {
  const { repo, github, act } = await scenario();
  const { branch } = (await act()).outputs;
  repo.git('fetch', '-q', github.bare, branch);
  repo.git('checkout', '-q', '-b', 'mine', 'FETCH_HEAD');
  github.pulls[0].head.sha = repo.commit({ precious: 'work', answer: '41\n' });
  github.receive(branch);
  expect((await act({ event: 'pull_request', payload: labelled(github.pulls[0]) })).outputs.branch).toBe(branch);
  expect((await act({ event: 'schedule' })).outputs.branch).toBe(`${branch}-2`);
  expect(github.show(branch, 'precious')).toBe('work');
});

test('each task has a pull request of its own', async () => {
  const { github, act } = await scenario({ workflow: { inputs: { task: {} } } });
  for (const task of ['One', 'Two', 'One']) await act({ inputs: { inputs: `task: ${task}` } });
  expect(github.pulls.map(({ title }) => title)).toEqual(['One', 'Two']);
});

test.each([
  ['fix-tests', 1],
  ['', 2],
])('a green for another gate is no rival, when the publish job names %j', async (workflow, headings) => {
  const lint = {
    version: 1,
    agents: { x: { command: 'true' } },
    steps: [{ agent: 'x', precheck: true, gate: { run: 'true' } }],
  };
  const { github, act, openPull } = await scenario({ turns: ['true'], files: { '.untilgreen/lint.yaml': lint } });
  const label = openPull();
  await act({ ...label, inputs: { ...RUN, workflow: 'fix-tests' } });
  await act({ ...label, inputs: { ...RUN, workflow: 'lint', 'artifact-name': 'untilgreen-lint' } });
  expect((await act({ ...label, inputs: { mode: 'publish', workflow } })).code).toBe(1);
  expect(github.comments[0].body).toContain('Not green');
  expect(github.comments[0].body.match(/^### /gm)).toHaveLength(headings);
});

test("a publish job finds the workflow in the run job's folder", async () => {
  const { repo, github, agent, act } = await scenario();
  const steps = [{ agent: 'a', gate: { run: 'grep 42 answer' } }];
  repo.commit({ 'web/answer': '0\n', 'web/.untilgreen/web.yaml': { version: 1, agents: { a: agent.spec }, steps } });
  github.receive('main');
  await act({ inputs: { ...RUN, 'working-directory': 'web' } });
  const { code, outputs } = await act({ inputs: { mode: 'publish', workflow: 'web' } });
  expect([code, github.show(outputs.branch, 'web/answer')]).toEqual([0, '42']);
});

test('a moved head that holds the fix and is red does not pass', async () => {
  const { repo, github, act, openPull } = await scenario({
    step: { gate: { run: 'test ! -e bad; sh tests/check.sh' } },
  });
  const label = openPull();
  const prepare = () => {
    repo.commit({ answer: '42\n', bad: '' });
    github.receive('feature');
  };
  expect((await act({ ...label, prepare })).code).toBe(1);
  expect(github.comments[0].body).toContain('red all the same');
});

test('a pull request that was merged meanwhile gets no push', async () => {
  const { github, act, openPull } = await scenario();
  const label = openPull();
  Object.assign(github.pulls[0], { state: 'closed', merged_at: '2027-01-01T00:00:00Z' });
  const { code, log } = await act(label);
  expect([code, github.show('feature', 'answer')]).toEqual([1, '0']);
  expect(log).toContain('merged during the run');
});

test('a cancellation during the second gate opens no pull request', async () => {
  const gate = { run: 'if [ -e moved ]; then touch "$HOME/../outside/gating"; sleep 600; fi; sh tests/check.sh' };
  const { repo, github, openPull } = await scenario({ turns: [FIX], step: { gate } });
  const prepare = () => {
    repo.commit({ moved: '' });
    github.receive('feature');
  };
  const running = step(repo, github, { ...openPull(), prepare });
  await until(() => existsSync(`${repo.outside}/gating`));
  running.child.kill('SIGINT');
  expect([(await running.done).code, github.branches().toSorted()]).toEqual([1, ['feature', 'main']]);
});

test('an in-place gate that needs what earlier steps installed does not call the merge red', async () => {
  const { act, openPull } = await scenario({
    workflow: { workspace: { mode: 'in-place' } },
    step: { gate: { run: 'sh vendor/runner' } },
    files: { '.gitignore': 'vendor\n' },
  });
  const { code, log } = await act({ ...openPull(), prepare: (folder) => writeFiles(folder, { 'vendor/runner': '' }) });
  expect([code, log]).toEqual([0, expect.stringContaining('could not be gated')]);
});

test('--publish from a detached HEAD prefers the default branch to one beside it', async () => {
  const { repo, github } = await scenario();
  github.receive('a-draft');
  repo.git('fetch', '-q', github.bare, '+refs/heads/*:refs/remotes/origin/*');
  repo.git('checkout', '-q', '--detach');
  await repo.run(['--publish'], { env: { ...github.env, GITHUB_TOKEN: TOKENS.person } });
  expect(github.pulls.map(({ base }) => base.ref)).toEqual(['main']);
});

test('an interrupt ends the wait of --publish for a rate limit', async () => {
  const { repo, github } = await scenario();
  github.failOnce('pulls/create', { status: 429, headers: { 'retry-after': '600' }, body: { message: 'Slow down' } });
  const running = repo.start(['run', '--publish'], { env: { ...github.env, GITHUB_TOKEN: TOKENS.person } });
  await until(() => github.asked.includes('pulls/create'));
  running.child.kill('SIGINT');
  const { code, stderr } = await running.done;
  expect([code, github.pulls, stderr]).toEqual([1, [], expect.stringContaining('Publishing was canceled')]);
});

test.each([
  ['API_TOKEN=made-up-4711 sh tests/check.sh', 0, 'the gate passes'],
  ['test $(printf db://app:hunter2hunter2@host | wc -c) = 28; sh tests/check.sh', 1, 'the record masks'],
])('audit --regate runs the masked form of %s', async (gate, exitCode, said) => {
  const { repo, agent } = await scenario();
  const bundle = `${repo.outside}/bundle`;
  const { result } = await repo.run(['--gate', gate, '--agent', agent.spec.command, '--bundle', bundle]);
  const { code, stdout } = await repo.cli(['audit', bundle, '--regate']);
  expect([result.status, code, stdout]).toEqual(['succeeded', exitCode, expect.stringContaining(said)]);
});

test("an error's comment masks a secret that is written in the gate", async () => {
  const { github, act, openPull } = await scenario();
  const inputs = { gate: 'API_TOKEN=made-up-4711 true', agent: 'made-up-4711' };
  expect((await act({ ...openPull(), inputs })).outputs.status).toBe('error');
  expect(github.comments[0].body).toContain('Unknown agent "***"');
});
