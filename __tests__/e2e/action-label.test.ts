import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { FIX, scenario } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { writeFiles } from '../support/project.js';

/** A turn during which a person pushes these files to the pull request's branch. */
function whileSomeonePushes({ repo, github }, files) {
  const theirs = repo.commit(files, 'Meanwhile');
  github.receive('meanwhile');
  writeFiles(repo.outside, { meanwhile: `git -C ${github.bare} update-ref refs/heads/feature ${theirs}` });
  return theirs;
}
const MOVING = { turns: [`sh "$HOME/../outside/meanwhile"; ${FIX}`] };

test("pushes one commit onto the head, by the base branch's workflow, from a shallow merge checkout", async () => {
  const { repo, github, act, openPull } = await scenario({ turns: ['echo "All pass now."', FIX] });
  const label = openPull({
    '.untilgreen/fix-tests.yaml': { version: 1, steps: [{ precheck: true, gate: { run: 'true' } }] },
  });
  const head = github.tip('feature');
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'only-on-main': '' });
  github.receive('main');

  const { code, outputs, summary, log } = await act(label);

  expect(log).not.toMatch(/::error|cherry-pick/);
  expect(code).toBe(0);
  expect(outputs).toMatchObject({
    status: 'succeeded',
    commit: github.tip('feature'),
    branch: 'feature',
    iterations: '2',
    'cost-usd': 'unknown',
    'pull-request-number': '1',
  });
  expect(github.git(['rev-parse', 'feature^'])).toBe(head);
  expect(github.git(['diff', '--name-only', head, 'feature'])).toBe('answer');
  expect(github.asked.filter((name) => /(create|update)-comment/.test(name))).toEqual([
    'issues/create-comment',
    'issues/update-comment',
  ]);
  const [digest] = /Untilgreen-Manifest: sha256:\w{64}/.exec(github.git(['log', '-1', 'feature']));
  for (const part of [
    'Green',
    '2 iterations',
    '`answer`',
    `/artifacts/${outputs['artifact-id']}`,
    'starts no CI',
    digest,
  ]) {
    expect(github.comments[0].body).toContain(part);
    expect(summary).toContain(part);
  }
  expect([...github.labels]).toEqual([]);
});

test('a red ending pushes nothing, and shows the failure and the explanation as text', async () => {
  const noise = 'echo "::error::forged ##[error]forged @everyone fixes #9 <!-- untilgreen:x --> <img src=x>"';
  const { github, act, openPull } = await scenario({
    turns: [`echo more >> other; ${noise}; echo "The test is wrong."`],
    step: { gate: { run: `${noise}; echo 'wanted 42'; false` } },
  });
  const label = openPull();
  const { code, outputs, log } = await act(label);

  expect([code, outputs.status, outputs.commit]).toEqual([1, 'failed:max_iterations', '']);
  expect(github.tip('feature')).toBe(label.payload.pull_request.head.sha);
  expect(log).toContain('forged');
  expect(log).not.toMatch(/^\s*::error::forged|##\[/m);
  const { body } = github.comments[0];
  expect(body).toMatch(/wanted 42[^]*The test is wrong/);
  expect(body.slice(1).replace(/```text[^]*?```/g, '')).not.toMatch(/<img|<!--/);
  expect(body).not.toMatch(/@everyone|#9/);
  expect([github.artifacts().length, github.labels.size]).toEqual([1, 0]);
});

test.each([
  ['another label', (payload) => (payload.label.name = 'bug'), /is not "untilgreen"/, 0],
  ['someone who may not write', (payload) => (payload.sender.login = 'triager'), /triager may not write/, 1],
  ['a fork', (payload) => (payload.pull_request.head.repo = { id: 2 }), /comes from a fork/, 1],
])('runs nothing for %s, and says why', async (_, alter, why, comments) => {
  const { github, agent, act, openPull } = await scenario();
  const label = openPull();
  alter(label.payload);
  const { code, outputs, log } = await act({ ...label, event: 'pull_request_target' });
  expect([code, outputs.status, agent.prompts(), github.comments.length]).toEqual([0, 'skipped', [], comments]);
  expect(log).toMatch(why);
});

test('says so when only the merge is red, also from another job', async () => {
  const { repo, github, agent, act, openPull } = await scenario();
  const label = openPull({ answer: '42\n' });
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'tests/check.sh': 'echo "now it is 43"; false\n' });
  github.receive('main');
  await act({ ...label, inputs: { mode: 'run' } });
  const { code } = await act({ ...label, inputs: { mode: 'publish' } });
  expect([code, agent.prompts()]).toEqual([1, []]);
  expect(github.comments[0].body).toMatch(/only the merge is red[^]*now it is 43/);
});

test('our own push starts no second run', async () => {
  const { github, agent, act, openPull } = await scenario({ step: { precheck: false } });
  const label = openPull();
  await act({ ...label, inputs: { 'github-token': TOKENS.person } });
  expect(github.comments[0].body).not.toContain('starts no CI');
  label.payload.pull_request.head.sha = github.tip('feature');
  const { outputs } = await act({ ...label, payload: { ...label.payload, action: 'synchronize' } });
  expect([outputs.status, agent.prompts().length]).toEqual(['skipped', 1]);
});

describe('a branch that moves during the run', () => {
  test('gets the fix on its new head, gated again', async () => {
    const made = await scenario(MOVING);
    const label = made.openPull();
    const theirs = whileSomeonePushes(made, { 'more.txt': 'more\n' });
    expect((await made.act(label)).code).toBe(0);
    expect(made.github.git(['rev-parse', 'feature^'])).toBe(theirs);
    expect(made.github.show('feature', 'answer')).toBe('42');
  });

  test('to the same fix needs nothing more', async () => {
    const made = await scenario(MOVING);
    const label = made.openPull();
    const theirs = whileSomeonePushes(made, { answer: '42\n' });
    expect([(await made.act(label)).code, made.github.tip('feature'), made.github.pulls.length]).toEqual([
      0,
      theirs,
      1,
    ]);
    expect(made.github.comments[0].body).toContain('already holds this change');
  });

  test('by a forced push is not put back', async () => {
    const made = await scenario(MOVING);
    const label = made.openPull();
    made.repo.git('reset', '-q', '--hard', 'main');
    const theirs = whileSomeonePushes(made, { answer: '7\n' });
    const prepare = () => made.github.git(['update-ref', '-d', 'refs/pull/1/merge']);
    expect((await made.act({ ...label, prepare })).log).not.toContain('::error');
    expect([made.github.tip('feature'), made.github.pulls[1].body]).toEqual([
      theirs,
      expect.stringContaining('was rewritten'),
    ]);
  });

  test.each([
    ['a conflict', { answer: '7\n' }, ['all'], /conflicts/],
    ['a red gate', { 'tests/check.sh': 'false\n' }, ['all'], /is red on its new head/],
    ['a publish job', { 'more.txt': 'more\n' }, ['run', 'publish'], /may not run the gate/],
  ])('is left alone after %s, and gets a pull request', async (_, files, modes, why) => {
    const made = await scenario(MOVING);
    const label = made.openPull();
    const theirs = whileSomeonePushes(made, files);
    for (const mode of modes) expect((await made.act({ ...label, inputs: { mode } })).code).toBe(0);
    expect(made.github.tip('feature')).toBe(theirs);
    expect(made.github.pulls[1]).toMatchObject({ base: { ref: 'feature' }, body: expect.stringMatching(why) });
    expect(made.github.comments[0].body).toContain('The fix is in #2.');
  });
});

test('a protected branch is named, and the patch stays downloadable', async () => {
  const { github, act, openPull } = await scenario();
  const label = openPull();
  github.rejectPushes('error: GH006: Protected branch update failed');
  const { code, log, outputs } = await act(label);
  expect([code, outputs.status, outputs.commit, github.artifacts().length]).toEqual([1, 'succeeded', '', 1]);
  expect(log).toMatch(/::error::The branch is protected.*publish: pr/);
  expect(github.comments[0].body).toContain('`final.patch` in the audit bundle');
});

test('credentials that the checkout kept reach no agent, gate or record, and do not spoil our own requests', async () => {
  const spy = 'git config --list; env';
  const { repo, github, act, openPull } = await scenario({
    turns: [`{ ${spy}; } > "$HOME/../outside/agent-saw"; ${FIX}`],
    step: { gate: { run: `{ ${spy}; } > "$HOME/../outside/gate-saw"; sh tests/check.sh` } },
  });
  const encoded = btoa('x-access-token:made-up-stale-token');
  function prepare(workspace) {
    const included = join(repo.outside, 'credentials');
    writeFiles(repo.outside, {
      credentials: `[http "${github.url}/"]\nextraheader = AUTHORIZATION: basic ${encoded}\n`,
    });
    const keys = [`includeIf.gitdir:${workspace}/.git.path`, `includeIf.gitdir:${workspace}/.git/worktrees/*.path`];
    for (const key of keys) execFileSync('git', ['config', key, included], { cwd: workspace });
  }
  const { code, log } = await act({ ...openPull(), prepare });
  expect([code, log]).toEqual([0, expect.stringContaining('persist-credentials: false')]);
  for (const name of ['agent-saw', 'gate-saw']) {
    expect(readFileSync(join(repo.outside, name), 'utf8')).not.toMatch(
      new RegExp(`${encoded}|made-up|^INPUT_|^GITHUB_OUTPUT`, 'm'),
    );
  }
});
