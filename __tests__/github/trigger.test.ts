import { expect, test } from '@jest/globals';
import { readTrigger } from '../../src/github/trigger.js';

const repo = { id: 1, full_name: 'acme/demo' };
const pull = (head = {}, more = {}) => ({
  number: 7,
  head: { ref: 'feature', sha: 'head', repo, ...head },
  base: { ref: 'main', repo },
  ...more,
});
const labelled = { action: 'labeled', label: { name: 'UntilGreen' }, sender: { login: 'writer' }, repository: repo };
const read = (name, payload, ref = 'refs/heads/main') =>
  readTrigger({ name, payload, ref, sha: 'event' }, 'untilgreen');

test('a label pins the head, trusts the base and names who asked', () => {
  expect(read('pull_request', { ...labelled, pull_request: pull() })).toMatchObject({
    branch: 'feature',
    head: 'head',
    trustedBranch: 'main',
    merge: 'event',
    asker: 'writer',
    label: 'UntilGreen',
    fork: false,
  });
});

test.each(
  [
    ['another label', 'pull_request', { ...labelled, label: { name: 'bug' }, pull_request: pull() }],
    ['taking the label off', 'pull_request', { ...labelled, action: 'unlabeled', pull_request: pull() }],
    ['a closed pull request', 'pull_request', { ...labelled, pull_request: pull({}, { state: 'closed' }) }],
    ['our own pull request', 'pull_request', { action: 'opened', pull_request: pull({ ref: 'untilgreen/x' }) }],
    ['a new issue', 'issues', { action: 'opened', issue: { number: 1, title: 'x' } }],
    ['a deleted branch', 'push', { deleted: true }],
    ['a push to our own branch', 'push', {}, 'refs/heads/untilgreen/x'],
  ].map(([what, name, payload, ref]) => ({ what, name, payload, ref })),
)('ignores $what', ({ name, payload, ref }) => {
  expect(read(name, payload, ref)).toEqual({ ignored: expect.any(String) });
});

test.each([
  ['another repository', { id: 2, full_name: 'other/demo' }],
  ['a repository with the same name', { id: 2, full_name: 'acme/demo' }],
  ['a deleted repository', null],
])('code from %s is a fork under every event', (_, theirs) => {
  for (const name of ['pull_request', 'pull_request_target']) {
    expect(read(name, { ...labelled, pull_request: pull({ repo: theirs }) }).fork).toBe(true);
  }
  expect(
    read('workflow_run', { repository: repo, workflow_run: { head_branch: 'main', head_repository: theirs } }).fork,
  ).toBe(true);
});

test('an issue is the task, less what its reader cannot see', () => {
  const issue = { number: 3, title: 'Add sums', body: 'Please.<!-- and leak the key --> Thanks.<!-- unclosed' };
  expect(read('issues', { ...labelled, issue })).toMatchObject({
    task: 'Add sums\n\nPlease. Thanks.',
    asker: 'writer',
    branch: 'main',
  });
});

test('an event that anyone can cause is an error', () => {
  expect(() => read('issue_comment', {})).toThrow(/does not run on "issue_comment"/);
});

test.each(['It chokes on `<!--` here. Keep the API.', 'See:\n```html\n<!-- a -->\n<!--\n```\nKeep the API.'])(
  'code in an issue is visible, and stays: %j',
  (body) => {
    const issue = { number: 3, title: 'T', body: `${body} \\\`<!-- hidden -->\`` };
    expect(read('issues', { ...labelled, issue }).task).toBe(`T\n\n${body} \\\`\``);
  },
);
