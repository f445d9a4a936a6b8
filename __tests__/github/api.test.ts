import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { locateRepository } from '../../src/github/address.js';
import { downloadRunArtifacts } from '../../src/github/artifacts.js';
import { propose } from '../../src/github/pull-requests.js';
import { asRefusal } from '../../src/github/refusals.js';
import { Repository } from '../../src/github/repository.js';
import { afterRateLimit } from '../../src/github/retry.js';
import { Thread } from '../../src/github/thread.js';
import { distrust } from '../../src/github/trust.js';
import { standIn, TOKENS } from '../support/github.js';
import { project, tempFolder } from '../support/project.js';

const github = await standIn(project());
github.git(['branch', 'fix', 'main']);
const address = await locateRepository({ ...github.env, GITHUB_REPOSITORY: 'acme/demo' });
const as = (token = TOKENS.job) => new Repository(address, token);
const proposal = { branch: 'fix', base: 'main', title: 'Fix', body: 'First' };
const page = (text) => ({ head: [text], details: [], foot: [] });
const thread = (token) => new Thread(as(token), { kind: 'pull-request', number: 1 }, 'topic');

beforeEach(() => {
  for (const list of [github.pulls, github.comments, github.asked]) list.length = 0;
  github.mayOpenPulls = true;
});

describe('trust', () => {
  test('only someone who may write is trusted', async () => {
    expect(await distrust(as(), { asker: 'writer' })).toBeUndefined();
    for (const asker of ['triager', 'stranger', ''])
      expect((await distrust(as(), { asker })).message).toMatch(/may not write/);
    expect((await distrust(as(), { asker: 'writer', fork: true })).message).toMatch(/fork/);
  });

  test('no answer is not a yes', () => expect(distrust(as('expired'), { asker: 'writer' })).rejects.toThrow());
});

describe('pull requests', () => {
  test("updates its own, past a page of forks' branches of the same name", async () => {
    for (const id of [2, 3, 4]) github.addPull('fix', 'main', { head: { ref: 'fix', repo: { id } } });
    expect(await propose(as(), proposal)).toMatchObject({ number: 4 });
    expect(await propose(as(), { ...proposal, body: 'Second' })).toMatchObject({ number: 4 });
    expect(github.pulls.map(({ body }) => body)).toEqual([undefined, undefined, undefined, 'Second']);
  });

  test('waits out a rate limit, and does not repeat a request that took effect', async () => {
    github.failOnce('pulls/list', { status: 429, headers: { 'retry-after': '0' } });
    github.failOnce('pulls/create', { status: 502, tookEffect: true });
    expect(await propose(as(), proposal)).toMatchObject({ number: 1 });
    expect(github.asked).toEqual(['pulls/list', 'pulls/list', 'pulls/create', 'pulls/list']);
  });

  test('gives the compare link where Actions may not open one', async () => {
    github.mayOpenPulls = false;
    await expect(propose(as(), proposal)).rejects.toMatchObject({
      message: expect.stringContaining('may not open pull requests'),
      link: `${github.url}/acme/demo/compare/main...fix?expand=1`,
    });
  });

  test.each([
    [TOKENS.noPulls, /lacks the permission "pull-requests: write"/],
    ['expired', /has expired/],
  ])('names what is wrong with the token %s', (token, message) =>
    expect(propose(as(token), proposal)).rejects.toThrow(message),
  );
});

describe('the comment', () => {
  test.each([TOKENS.job, TOKENS.app, TOKENS.person])('stays one, and is not a forged one (%s)', async (token) => {
    const forged = [1, 2, 3].map((id) => ({
      id,
      issue: 1,
      body: '<!-- untilgreen:topic -->',
      user: { login: 'stranger' },
    }));
    github.comments.push(...structuredClone(forged));
    await thread(token).say(page('Working'));
    await thread(token).say(page('Green'));
    expect(github.comments).toEqual([
      ...forged,
      expect.objectContaining({ body: '<!-- untilgreen:topic -->\n\nGreen' }),
    ]);
  });

  test('is not doubled by an outage', async () => {
    github.failOnce('issues/create-comment', { status: 504, tookEffect: true });
    await thread().say(page('Green'));
    expect(github.comments).toHaveLength(1);
  });

  test('a label that is already gone is no error', async () => {
    for (const _ of [1, 2]) await thread().removeLabel('untilgreen');
    expect(github.labels.size).toBe(0);
  });
});

test("rate limits are waited for as GitHub's docs say", () => {
  const wait = (status, headers, message = '') => afterRateLimit({ status, message, response: { headers } }, 1);
  const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${Date.now() / 1000 + 600}` };
  expect(wait(403, { ...spent, 'retry-after': '7' })).toBe(7);
  expect(wait(403, spent)).toBeCloseTo(600, -2);
  expect(wait(403, {}, 'You have exceeded a secondary rate limit')).toBe(120);
  expect(wait(429, {})).toBe(120);
  expect(wait(403, {}, 'Resource not accessible by integration')).toBeUndefined();
});

test.each([
  ['GH006: Protected branch update failed for refs/heads/main.', /publish: pr/],
  ['GH013: Repository rule violations found. Commits must have verified signatures.', /sign-commits/],
  [
    'refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission',
    /workflows permission/,
  ],
  ['Permission to acme/demo.git denied to github-actions[bot].', /contents: write/],
  ["Authentication failed for 'https://github.com/acme/demo/'", /lasts an hour/],
])('a push refused with "%s" has its own remedy', (said, remedy) => {
  expect(asRefusal(new Error(`git push failed: remote: ${said}`), 'contents: write').remedy).toMatch(remedy);
});

describe("a run's artifacts", () => {
  const env = { ...github.env, GH_TOKEN: TOKENS.readOnly };

  test('are downloaded without showing the token to the storage host', async () => {
    for (const name of ['coverage', 'untilgreen-a', 'untilgreen-b']) github.service.add(name, Buffer.from(name));
    const files = await downloadRunArtifacts(`${github.url}/acme/demo/actions/runs/7/job/1`, env, tempFolder());
    expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(['untilgreen-a', 'untilgreen-b']);
    expect(github.artifacts()[1].downloadedWith).not.toHaveProperty('authorization');
  });

  test('are not asked of another host', async () => {
    const asking = downloadRunArtifacts(`${github.service.url}/acme/demo/actions/runs/7`, env, tempFolder());
    await expect(asking).rejects.toThrow(/the token is sent only to/);
  });
});
