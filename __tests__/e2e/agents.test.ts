/** Each real CLI through `untilgreen run`: the loop, its cost and its constraints. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { MODEL_KEY, startModel } from '../support/model.js';
import { writeFiles } from '../support/project.js';
import { CLIS, FIX, redProject, runAgainst, withoutKey } from './agents-run.js';

/** The list price of three replies of 1000 and 100 tokens, on each CLI's model. */
const THREE_REPLIES = { 'claude-code': 0.0135, codex: 0.0084, gemini: 0.00675, opencode: 0.0135, copilot: 0.0084 };

describe.each(CLIS)('%s', (id) => {
  test.concurrent.each(['required', 'off'])('claims too early, then passes, with sandbox: %s', async (sandbox) => {
    const repo = redProject(id, { sandbox });
    const { result, stderr, model } = await runAgainst(repo, id, [[{ text: 'All tests pass now.' }], [FIX]]);
    expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2, costUnknown: false });
    expect(result.totalUsd).toBeCloseTo(THREE_REPLIES[id], 6);
    expect(stderr).toContain('All tests pass now.');
    expect(model.prompts()[1]).toContain('the answer is 41');
    expect(JSON.stringify(model.requests.at(-1))).not.toContain('All tests pass now.');
    expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('answer');
  });

  test.concurrent('is stopped when it passes max_usd, and its cost is kept', async () => {
    const repo = redProject(id, { budget: { max_usd: 1 }, agent: { price: { input: 0, output: 1000 } } });
    const costly = { shell: 'true', usage: { output: 600 } };
    const { result } = await runAgainst(repo, id, [[costly, costly, { hang: true }]]);
    expect(result).toMatchObject({ status: 'aborted:budget_usd', totalIterations: 1, totalUsd: 1.2 });
  });
});

test.concurrent('claude-code stops itself at max_usd on a model that only it can price', async () => {
  const repo = redProject('claude-code', { budget: { max_usd: 0.05 }, agent: { model: undefined } });
  const { result } = await runAgainst(repo, 'claude-code', [
    [{ shell: 'true', usage: { output: 50_000 } }, { hang: true }],
  ]);
  expect(result).toMatchObject({ status: 'aborted:budget_usd', totalIterations: 1, costUnknown: false });
});

test.concurrent('claude-code gets max_usd once, not once a call, on a model with no known price', async () => {
  const repo = redProject('claude-code', { budget: { max_usd: 1 }, agent: { model: 'home-made' } });
  const { result } = await runAgainst(repo, 'claude-code', [[{ shell: 'touch a', usage: { output: 500_000 } }]]);
  expect(result).toMatchObject({ status: 'aborted:budget_usd', totalIterations: 1, costUnknown: true });
});

test.concurrent.each(['opencode', 'copilot'])('%s goes on after a compaction, which is counted', async (id) => {
  const repo = redProject(id, { agent: { price: { input: 0, output: 10_000 } } });
  const script = [[{ shell: 'true', usage: { input: 195_000 } }, FIX], [{ text: 'Summary.' }], [FIX]];
  const { result, model } = await runAgainst(repo, id, script);
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 1 });
  expect(model.requests.some(({ prompt }) => /conversation so far/.test(prompt))).toBe(true);
  // Copilot compacts in the background, and may finish its work first.
  expect(result.costUnknown || result.totalUsd === model.requests.length).toBe(true);
});

// Not concurrent, since the CLI has only the grace period to tell it.
test('a killed claude-code still tells its cost', async () => {
  const model = await startModel([[{ shell: 'true' }, { hang: true }]]);
  const repo = redProject('claude-code', { agent: { model: undefined } });
  const run = repo.start(['run', '--json'], { env: model.env('claude-code') });
  await Promise.race([model.hanging, run.done]);
  run.child.kill('SIGTERM');
  const result = JSON.parse((await run.done.finally(() => model.stop())).stdout);
  expect(result.status).toBe('canceled');
  expect(result.costUnknown).toBe(false);
  expect(result.totalUsd).toBeGreaterThan(0);
});

test.concurrent('codex on a model with no known price costs unknown, and the run says so', async () => {
  const { result, stderr } = await runAgainst(redProject('codex', { agent: { model: 'home-made' } }), 'codex', [[FIX]]);
  expect(result).toMatchObject({ status: 'succeeded', costUnknown: true });
  expect(stderr).toContain('No price is known for home-made');
});

test.concurrent.each(['codex', 'gemini'])('%s works with its default model', async (id) => {
  const { result } = await runAgainst(redProject(id, { agent: { model: undefined } }), id, [[FIX]]);
  expect(result.status).toBe('succeeded');
});

const EDITS = {
  'claude-code': (path) => ({ tool: { name: 'Write', args: { file_path: path, content: 'new\n' } } }),
  codex: (path) => ({ shell: `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+new\n*** End Patch\nEND` }),
  opencode: (path) => ({ tool: { name: 'write', args: { filePath: path, content: 'new\n' } } }),
  copilot: (path) => ({ tool: { name: 'create', args: { path, file_text: 'new\n' } } }),
};

test.concurrent.each(Object.keys(EDITS))(
  "%s's own edit tool reaches the whole checkout from a subdirectory",
  async (id) => {
    const repo = redProject(id, {
      sandbox: 'off',
      step: { prompt: 'Work in <{{ workspace.path }}>.', gate: { run: 'test -f ../new' } },
    });
    repo.commit({ '.untilgreen': null, 'app/.untilgreen/fix.yaml': repo.read('.untilgreen/fix.yaml') });
    const inApp = { run: (args, options) => repo.run(args, { ...options, cwd: join(repo.dir, 'app') }) };
    const { result } = await runAgainst(inApp, id, ({ prompt }) => [
      EDITS[id](join(/Work in <(.*?)>/.exec(prompt)[1], '../new')),
    ]);
    expect(result).toMatchObject({ status: 'succeeded', totalIterations: 1 });
  },
);

const LOGINS = {
  'claude-code': {
    '.claude/.credentials.json': {
      claudeAiOauth: { accessToken: MODEL_KEY, expiresAt: 4e12, scopes: ['user:inference'] },
    },
  },
  codex: { '.codex/auth.json': { OPENAI_API_KEY: MODEL_KEY } },
  gemini: { '.gemini/.env': `GEMINI_API_KEY=${MODEL_KEY}\n` },
  opencode: { '.local/share/opencode/auth.json': { anthropic: { type: 'api', key: MODEL_KEY } } },
};

test.concurrent.each(Object.keys(LOGINS))('%s uses the login in the home folder', async (id) => {
  const repo = redProject(id, { sandbox: 'required' });
  writeFiles(repo.home, LOGINS[id]);
  expect((await runAgainst(repo, id, [[FIX]], withoutKey(id))).result.status).toBe('succeeded');
});

test.concurrent('in the sandbox Claude Code can change its login, and nothing else in its folder', async () => {
  const id = 'claude-code';
  // No token can be refreshed offline. A client secret is saved to the same file.
  const save = 'MCP_CLIENT_SECRET=saved claude mcp add -t http --client-id a --client-secret b http://127.0.0.1:9';
  const files = { 'work.sh': `${save} && echo {} > ~/.claude/settings.json && ${FIX.shell}` };
  const repo = redProject(id, { sandbox: 'required', files });
  writeFiles(repo.home, LOGINS[id]);
  const { result } = await runAgainst(repo, id, [[{ shell: 'sh work.sh' }]], withoutKey(id));
  expect(result.status).toBe('succeeded');
  expect(readdirSync(join(repo.home, '.claude'))).toEqual(['.credentials.json']);
  expect(readFileSync(join(repo.home, '.claude/.credentials.json'), 'utf8')).toContain('"saved"');
});

test.concurrent.each(['claude-code', 'gemini'])('%s stops at max_turns, and its work is judged', async (id) => {
  const repo = redProject(id, { step: { constraints: { max_turns: 2 } } });
  const { result, model } = await runAgainst(repo, id, [[{ shell: 'ls' }, FIX, { shell: 'rm answer' }]]);
  expect(result.status).toBe('succeeded');
  expect(model.requests).toHaveLength(2);
});

test.concurrent.each([
  ['claude-code', ['Read', 'Edit'], ['Edit', 'Read']],
  ['gemini', ['Read', 'Edit'], ['list_directory', 'read_file', 'replace']],
  ['opencode', ['Read', 'Edit'], ['edit', 'read', 'write']],
  ['copilot', ['Read', 'Edit'], ['edit', 'view']],
  ['copilot', [], []],
])('%s is offered only %j', async (id, allowed, offered) => {
  const repo = redProject(id, { step: { max_iterations: 1, constraints: { allowed_tools: allowed, network: false } } });
  const { model } = await runAgainst(repo, id, [[]]);
  expect(model.requests[0].tools.toSorted()).toEqual(offered);
});

test.concurrent('claude-code runs only the commands that a Bash rule allows', async () => {
  const repo = redProject('claude-code', {
    step: { constraints: { allowed_tools: ['Bash(sh fix.sh)'] } },
    files: { 'fix.sh': FIX.shell },
  });
  const { result } = await runAgainst(repo, 'claude-code', [[{ shell: 'touch extra' }, { shell: 'sh fix.sh' }]]);
  expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('answer');
});

test.concurrent.each([
  ['required', false, 'cut'],
  ['off', false, 'cut'],
  ['required', true, 'reached'],
  ['off', true, 'reached'],
])("with sandbox: %s and network: %s, codex's commands find the network %s", async (sandbox, network, expected) => {
  const repo = redProject('codex', { sandbox, step: { constraints: { network } } });
  let port;
  const script = () => [
    { shell: `if (: </dev/tcp/127.0.0.1/${port}); then echo reached; else echo cut; fi > knock` },
    FIX,
  ];
  const { result } = await runAgainst(repo, 'codex', script, (url) => void (port = new URL(url).port));
  expect(repo.git('show', `${result.commit}:knock`)).toBe(expected);
});
