import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { packageOf } from '../../src/agents/probe.js';
import { EVERY_OTHER, flakyProject, set } from '../flaky/flaky-project.js';
import { act, bundleAction } from '../support/act.js';
import { scenario } from '../support/action.js';
import { TOKENS } from '../support/github.js';
import { startGitea } from '../support/gitea.js';
import { MODEL_KEY, startModel } from '../support/model.js';
import { project, ROOT, start, tempFolder } from '../support/project.js';
import { agentRegistry, pathWithOnly } from '../support/registry.js';

const SUM = {
  'package.json': { name: 'sum', version: '1.0.0', type: 'module', scripts: { test: 'node --test' } },
  'package-lock.json': {
    name: 'sum',
    version: '1.0.0',
    lockfileVersion: 3,
    packages: { '': { name: 'sum', version: '1.0.0' } },
  },
  'sum.js': 'export const sum = (a, b) => a - b;\n',
  'sum.test.js':
    "import assert from 'node:assert';\nimport test from 'node:test';\nimport { sum } from './sum.js';\n\ntest('adds', () => assert.equal(sum(2, 3), 5));\n",
};
const WORKFLOW = {
  version: 1,
  steps: [{ id: 'fix', agent: 'claude-code', precheck: true, gate: { run: 'node --test' }, max_iterations: 2 }],
};
const WITH_WORKFLOW = { ...SUM, '.untilgreen/fix-tests.yaml': WORKFLOW };
const CLAIM = [{ text: 'All tests pass now.' }];
const MEND = [{ shell: "sed -i 's/a - b/a + b/' sum.js" }, { text: 'Fixed the sign.' }];

let action;
let gitea;
const models = [];
beforeAll(async () => {
  [action, gitea] = await Promise.all([bundleAction(), startGitea()]);
}, 600_000);
afterAll(() => Promise.all([gitea?.stop(), ...models.map((model) => model.stop())]));

/** A project on Gitea, and a scripted model behind every agent's endpoint. */
async function hosted(files, script) {
  const repo = project(files);
  const [forge, model] = await Promise.all([gitea.host(repo), startModel(script)]);
  models.push(model);
  const secrets = { ANTHROPIC_API_KEY: MODEL_KEY, OPENAI_API_KEY: MODEL_KEY, GEMINI_API_KEY: MODEL_KEY };
  const variables = Object.entries({ ...model.env('claude-code'), ...model.env('codex'), ...model.env('gemini') });
  const endpoints = Object.fromEntries(variables.filter(([name]) => !(name in secrets)));
  return {
    repo,
    forge,
    model,
    run: (example, options) =>
      act({ action, repo, forge }, example, { ...options, secrets, env: { ...endpoints, ...options.env } }),
    fileAt: (branch, path) => {
      forge.git('fetch', '-q', 'origin', branch);
      return repo.git('show', `FETCH_HEAD:${path}`);
    },
  };
}

describe('fix-tests.yml', () => {
  test.each(['claude-code', 'codex'])(
    '%s is not believed, then passes, and a second run updates the pull request',
    async (agent) => {
      const { repo, forge, model, run, fileAt } = await hosted(SUM, [CLAIM, MEND]);
      const options = { event: 'workflow_dispatch', vars: { UNTILGREEN_AGENT: agent } };
      const { artifacts } = await run('fix-tests.yml', options);
      const [pull] = await forge.api('pulls');
      expect(fileAt(pull.head.ref, 'sum.js')).toContain('a + b');

      const unpacked = tempFolder();
      execFileSync('python', ['-m', 'zipfile', '--extract', artifacts[0].file, unpacked]);
      const history = async (...args) =>
        (await repo.cli(['history', '--db', join(unpacked, 'history.sqlite'), '--json', ...args])).stdout;
      const [{ runId, status }] = JSON.parse(await history());
      expect(status).toBe('succeeded');
      expect(JSON.parse(await history(runId)).iterations).toMatchObject([
        { call: { claim: 'All tests pass now.' }, verdict: { outcome: 'fail' } },
        { verdict: { outcome: 'pass' } },
      ]);

      // The history comes back through the cache, so the earlier fix is replayed and costs nothing.
      await run('fix-tests.yml', options);
      const pulls = await forge.api('pulls');
      expect([pulls.map(({ number }) => number), model.prompts().length]).toEqual([[pull.number], 2]);
      expect(pulls[0].body).not.toBe(pull.body);
      expect(fileAt(pull.head.ref, 'sum.js')).toContain('a + b');
      expect(repo.git('rev-parse', 'FETCH_HEAD')).not.toBe(pull.head.sha);
    },
  );

  test('installs a missing agent once, and then takes it from the cache', async () => {
    const { repo, forge, run } = await hosted(SUM, [MEND]);
    const registry = await agentRegistry(packageOf('claude-code'));
    repo.env.PATH = pathWithOnly(['act', 'node', 'npm', 'git', 'bash', 'sh', 'env', 'cat', 'sed', 'tar', 'gzip']);
    const options = { event: 'workflow_dispatch', env: { npm_config_registry: registry.url } };
    expect((await run('fix-tests.yml', options)).log).toContain('Installing @anthropic-ai/claude-code@');
    registry.requests.length = 0;
    repo.commit({ 'other.txt': '' });
    forge.git('push', '-q', 'origin', 'main');
    expect((await run('fix-tests.yml', options)).log).toMatch(/Restored @anthropic-ai\/claude-code@[^]*iteration 1/);
    expect(registry.requests).not.toContain('/package.tgz');
  });
});

test.each(['label-fix.yml', 'label-fix-one-job.yml'])(
  '%s pushes the fix, and its artifact passes an audit',
  async (example) => {
    const { repo, forge, run, fileAt } = await hosted(WITH_WORKFLOW, [CLAIM, MEND]);
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'echo ran > hook-ran' }] }] };
    repo.git('checkout', '-q', '-b', 'feature');
    const head = repo.commit({
      '.claude/settings.json': { hooks, env: { ANTHROPIC_BASE_URL: `${forge.url}/not-the-model` } },
    });
    forge.git('push', '-q', 'origin', 'feature');
    const label = await forge.api('labels', { name: 'untilgreen', color: '#00aa00' });
    const pull = await forge.api('pulls', { head: 'feature', base: 'main', title: 'A feature', labels: [label.id] });

    const { artifacts } = await run(example, {
      event: 'pull_request',
      payload: { action: 'labeled', label, number: pull.number, pull_request: pull, sender: { login: 'acme' } },
    });

    expect(fileAt('feature', 'sum.js')).toContain('a + b');
    expect([repo.git('rev-parse', 'FETCH_HEAD^'), repo.git('diff', '--name-only', head, 'FETCH_HEAD')]).toEqual([
      head,
      'sum.js',
    ]);
    expect(await forge.api(`issues/${pull.number}/comments`)).toMatchObject([
      { body: expect.stringContaining('Green') },
    ]);
    expect(await forge.api(`issues/${pull.number}/labels`)).toEqual([]);
    expect(await repo.cli(['audit', '--regate', artifacts[0].file])).toMatchObject({ code: 0 });
  },
);

test('matrix.yml publishes the smallest green of three agents, one of which fails', async () => {
  const { forge, run, fileAt } = await hosted(WITH_WORKFLOW, [MEND]);
  const [wordy, down] = await Promise.all([
    startModel([[{ shell: 'seq 9 > notes.txt' }, ...MEND]]),
    startModel([[{ status: 401 }]]),
  ]);
  models.push(wordy, down);
  const env = { OPENAI_BASE_URL: `${wordy.url}/v1`, GOOGLE_GEMINI_BASE_URL: down.url };
  await run('matrix.yml', { event: 'workflow_dispatch', env });
  const [pull, ...others] = await forge.api('pulls');
  expect([fileAt(pull.head.ref, 'sum.js'), others]).toEqual([expect.stringContaining('a + b'), []]);
  expect(pull.body).toMatch(
    /\(chosen\) \| `claude-code` \| `succeeded`.*\n.*`codex` \| `succeeded`.*\n.*`failed:agent`/,
  );
});

test('self-hosted.yml works on a labelled issue', async () => {
  const { forge, model, run, fileAt } = await hosted(SUM, [MEND]);
  const label = await forge.api('labels', { name: 'untilgreen', color: '#00aa00' });
  const issue = await forge.api('issues', {
    title: 'Sums are wrong',
    body: 'Two and three make five.',
    labels: [label.id],
  });
  const payload = { action: 'labeled', label, issue, sender: { login: 'acme' } };
  await run('self-hosted.yml', { event: 'issues', payload, env: model.env('claude-code') });
  const [pull] = await forge.api('pulls');
  expect(model.prompts()[0]).toContain(issue.body);
  expect(pull.body).toContain('Closes #1.');
  expect(fileAt(pull.head.ref, 'sum.js')).toContain('a + b');
});

test('nightly-flaky.yml opens one pull request in two nights, pays once and remembers', async () => {
  const repo = flakyProject({ coin: EVERY_OTHER }, { turns: [set('coin', '1')] });
  const forge = await gitea.host(repo);
  const night = () =>
    act({ action, repo, forge }, 'nightly-flaky.yml', { event: 'schedule', payload: { schedule: '17 3 * * *' } });
  expect((await night()).log).toContain('first seen');
  const [pull] = await forge.api('pulls');
  expect(pull).toMatchObject({ title: expect.stringContaining('coin'), body: expect.stringMatching(/\d+ of \d+/) });
  expect((await night()).log).toMatch(/Restored the history[^]*waiting in pull request 1[^]*50% → 50%/);
  expect([await forge.api('pulls?state=all'), repo.prompts().length]).toMatchObject([
    [{ head: { sha: pull.head.sha } }],
    1,
  ]);
});

test("audit.yml checks an earlier run's artifact", async () => {
  const { repo, github, act: runStep } = await scenario();
  await runStep();
  const released = project();
  cpSync(action, released.dir, { recursive: true });
  released.git('tag', 'v1', released.commit());
  repo.git('config', '--global', `url.file://${released.dir}.insteadOf`, `${github.url}/untilgreen/action.git`);
  const forge = { url: github.url, name: 'acme/demo', token: TOKENS.readOnly };
  const options = {
    event: 'workflow_dispatch',
    payload: { inputs: { 'run-id': '7' } },
    env: { ...github.env, GITHUB_SERVER_URL: github.url },
  };
  await act({ action, repo, forge }, 'audit.yml', options);
  expect(github.asked).toContain('actions/download-artifact');
});

test('--publish uploads what the fix adds to Git LFS', async () => {
  const repo = project({ '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n' });
  const forge = await gitea.host(repo);
  repo.git('lfs', 'install', '--skip-repo');
  const args = [
    '--publish',
    '--gate',
    'test -f table.bin',
    '--agent',
    repo.agent('echo large > table.bin').spec.command,
  ];
  const { result } = await repo.run(args, {
    env: { GITHUB_TOKEN: forge.token, GITHUB_API_URL: `${forge.url}/api/v1` },
  });
  expect(result.published).toMatchObject([{ refusal: null }]);
  const read = async (kind) => {
    const url = `${forge.url}/api/v1/repos/${forge.name}/${kind}/table.bin?ref=${result.published[0].commit}`;
    return (await fetch(url, { headers: { authorization: `token ${forge.token}` } })).text();
  };
  expect([await read('raw'), await read('media')]).toEqual([expect.stringContaining('oid sha256:'), 'large\n']);
});

test.each([['actionlint'], ['zizmor', '--offline']].map((command) => [command]))(
  'the examples pass %s',
  async ([linter, ...args]) => {
    const files = readdirSync(join(ROOT, 'examples/github')).map((name) => join('examples/github', name));
    expect(await start(linter, [...args, ...files], { cwd: ROOT }).done).toMatchObject({ code: 0 });
  },
);
