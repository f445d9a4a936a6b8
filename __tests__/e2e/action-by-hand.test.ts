/** The Action with the least around it: few variables, a bare folder as origin, and an API that knows little. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { FIX, readCommandFile } from '../support/action.js';
import { serve } from '../support/http.js';
import { project, writeFiles } from '../support/project.js';

async function smallApi() {
  const [pulls, comments] = [[], []];
  const add = (list, item) => ({ status: 201, body: list[list.push({ id: list.length + 1, ...item }) - 1] });
  const routes = {
    'GET collaborators/writer/permission': () => ({ body: { permission: 'write' } }),
    'GET pulls': () => ({ body: pulls }),
    'POST pulls': ({ head, base }) =>
      add(pulls, {
        number: 1,
        state: 'open',
        html_url: 'pull/1',
        head: { ref: head, repo: { id: 1 } },
        base: { ref: base },
      }),
    'PATCH pulls/1': () => ({ body: pulls[0] }),
    'GET issues/5/comments': () => ({ body: comments }),
    'POST issues/5/comments': (json) => add(comments, json),
    'PATCH issues/comments/1': (json) => ({ body: Object.assign(comments[0], json) }),
  };
  const url = await serve(({ method, url: { pathname }, bytes, headers }) => {
    const route = headers.authorization && routes[`${method} ${pathname.replace('/repos/acme/demo/', '')}`];
    return route ? route(JSON.parse(`${bytes}` || '{}')) : { status: 404, body: { message: 'Not Found' } };
  });
  return { url, pulls, comments };
}

async function byHand({ files = {}, turn = FIX } = {}) {
  const repo = project({ answer: '0\n', ...files });
  const [api, agent, bare] = [await smallApi(), repo.agent(turn), join(repo.outside, 'acme/demo.git')];
  repo.git('clone', '-q', '--bare', '.', bare);
  repo.git('remote', 'add', 'origin', bare);
  async function act(more = {}, payload) {
    writeFiles(repo.outside, { output: null, 'event.json': payload ?? null });
    const env = {
      INPUT_GATE: 'grep -q 42 answer',
      INPUT_AGENT: agent.spec.command,
      'INPUT_GITHUB-TOKEN': 'made-up-token',
      GITHUB_REPOSITORY: 'acme/demo',
      GITHUB_API_URL: api.url,
      GITHUB_OUTPUT: join(repo.outside, 'output'),
      GITHUB_EVENT_PATH: payload === undefined ? undefined : join(repo.outside, 'event.json'),
      ...more,
    };
    const { code, stdout, stderr } = await repo.cli([], { env });
    return { code, log: stdout + stderr, outputs: readCommandFile(env.GITHUB_OUTPUT) };
  }
  function label() {
    repo.git('checkout', '-q', '-b', 'feature');
    const head = { ref: 'feature', sha: repo.commit({ more: '' }), repo: { full_name: 'acme/demo' } };
    repo.git('push', '-q', 'origin', 'feature');
    const pull = { number: 5, head, base: { ref: 'main' } };
    return { action: 'labeled', label: { name: 'untilgreen' }, pull_request: pull };
  }
  return { repo, api, agent, bare, act, label, hosted: (path) => repo.git('-C', bare, 'show', path) };
}

const LABELLED = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_ACTOR: 'writer' };
const NO_TOKEN = { INPUT_PUBLISH: 'none', 'INPUT_GITHUB-TOKEN': undefined };

test('with no event, mode or services it opens a pull request, and a second run updates it', async () => {
  const { repo, api, act, hosted } = await byHand();
  const first = await act();
  expect(first).toMatchObject({ code: 0, log: expect.stringMatching(/::warning::.*no artifact service/) });
  expect(hosted(`${first.outputs.branch}:answer`)).toBe('42');

  repo.git('remote', 'set-url', 'origin', '../outside/acme/demo.git');
  const second = await act({ 'INPUT_GITHUB-TOKEN': undefined, GITHUB_TOKEN: 'made-up-token' }, {});
  expect(second).toMatchObject({ code: 0, outputs: { branch: first.outputs.branch, 'pull-request-number': '1' } });
  expect(api.pulls).toHaveLength(1);
});

test('a bare label event on a file:// server gets its commit and one comment', async () => {
  const { repo, api, act, label, hosted } = await byHand();
  const payload = label();
  repo.git('remote', 'remove', 'origin');
  const ended = await act({ ...LABELLED, GITHUB_SERVER_URL: `file://${repo.outside}` }, payload);
  expect(ended).toMatchObject({ code: 0, outputs: { branch: 'feature' } });
  expect(hosted('feature:answer')).toBe('42');
  expect(api.comments.map(({ body }) => body)).toEqual([expect.stringContaining('Green')]);
});

test('"publish: none" needs no token, remote or repository name', async () => {
  const { repo, act } = await byHand();
  repo.git('remote', 'remove', 'origin');
  const ended = await act({ ...NO_TOKEN, GITHUB_REPOSITORY: undefined });
  expect(ended).toMatchObject({ code: 0, outputs: { status: 'succeeded' } });
  expect(readFileSync(join(ended.outputs['bundle-path'], 'final.patch'), 'utf8')).toContain('+42');
});

test('what is missing is named, and nothing runs', async () => {
  const { agent, act, label } = await byHand();
  const payload = label();
  const elsewhere = { ...payload, pull_request: { ...payload.pull_request, base: { ref: 'gone' } } };
  for (const [env, event, cause] of [
    [LABELLED, '{', 'GITHUB_EVENT_PATH'],
    [LABELLED, { ...payload, pull_request: { number: 5 } }, 'head.ref'],
    [{ ...LABELLED, ...NO_TOKEN }, payload, 'Give one as github-token'],
    [{ 'INPUT_GITHUB-TOKEN': '', GITHUB_TOKEN: 'made-up-token' }, undefined, '"github-token" is empty'],
    [{ ...LABELLED, INPUT_GATE: undefined }, elsewhere, 'Cannot fetch refs/heads/gone from'],
    [{ INPUT_MODE: 'publish' }, undefined, 'no artifact service'],
  ]) {
    const log = expect.stringContaining(cause);
    expect(await act(env, event)).toMatchObject({ code: 1, log, outputs: { status: 'error' } });
  }
  expect(agent.prompts()).toEqual([]);
});

test('an LFS file is pushed as a pointer, and its content beside it', async () => {
  const { repo, bare, act, hosted } = await byHand({
    files: { '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n' },
    turn: `${FIX}; echo large > model.bin`,
  });
  repo.git('lfs', 'install');
  const ended = await act({ INPUT_GATE: 'grep -q large model.bin' });
  expect(ended).toMatchObject({ code: 0 });
  const [, oid] = /oid sha256:(\w+)/.exec(hosted(`${ended.outputs.branch}:model.bin`));
  expect(readFileSync(join(bare, 'lfs/objects', oid.slice(0, 2), oid.slice(2, 4), oid), 'utf8')).toBe('large\n');
});
