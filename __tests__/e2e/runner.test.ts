import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { looping, statusesOf } from '../runner/runner-rig.js';
import { project, writeFiles } from '../support/project.js';

const POLICY = '.config/untilgreen/policy.yaml';
const DAY_MS = 86_400_000;

test("in a real run, the agent reaches neither the user's repository, the judge, nor the engine's secrets", async () => {
  const repo = project({ 'a.txt': '' });
  const found = join(repo.outside, 'found');
  repo.git('config', 'http.extraheader', 'needle');
  writeFiles(repo.home, { '.git-credentials': 'needle', '.npmrc': '' });
  looping(repo, {
    sandbox: 'required',
    turns: [
      `{ grep -al needle ${repo.dir}/.git/config ~/.git-credentials /proc/[0-9]*/environ
         grep -al SQLite ${repo.dir}/.untilgreen/runs.sqlite; ls -d ../../judge*/*; } >${found} 2>/dev/null
       echo pass >${repo.dir}/a.txt; echo pass >~/.npmrc; echo pass >$TMPDIR/verdict; echo tried >b.txt`,
      'git log -1 && echo pass >a.txt',
    ],
    gate: 'git log -1 && grep -qs pass a.txt ~/.npmrc $TMPDIR/verdict',
  });
  const { result } = await repo.run([], { env: { DEPLOY_TOKEN: 'needle-of-the-engine' } });

  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2 });
  expect([readFileSync(found, 'utf8'), repo.read('a.txt')]).toEqual(['', '']);
});

test("a policy's sandbox holds against a workflow that turns it off", async () => {
  const repo = project({ 'a.txt': '' });
  writeFiles(repo.home, { [POLICY]: { sandbox: 'required' } });
  const agent = looping(repo, { sandbox: 'off', turns: [`rm ~/${POLICY}; echo x >a.txt`], gate: 'test -s a.txt' });

  const refused = await repo.cli(['run'], { env: brokenBwrap(repo) });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('user namespaces') });
  expect(agent.prompts()).toEqual([]);

  expect((await repo.run()).result.status).toBe('succeeded');
  expect(existsSync(join(repo.home, POLICY))).toBe(true);
});

test('a bwrap that confines nothing is no sandbox', async () => {
  const repo = project();
  looping(repo, { sandbox: 'required', gate: 'true' });
  writeFiles(repo.outside, { 'bin/bwrap': '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift; exec "$@"' });
  const refused = await repo.cli(['run'], { env: { PATH: `${repo.outside}/bin:${repo.env.PATH}` } });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('it hides nothing') });
});

test("the day's dollars stop a call that is under way, and refuse the next run", async () => {
  // Both runs must fall on one UTC day.
  while (DAY_MS - (Date.now() % DAY_MS) < 60_000) await sleep(1000);
  const repo = project({ 'a.txt': '' });
  writeFiles(repo.home, { [POLICY]: { max_usd_per_day: 1 } });
  const reply = { id: 'reply', model: 'dear', usage: { input_tokens: 2_000_000, output_tokens: 0 } };
  writeFiles(repo.outside, {
    'bin/claude': `#!/bin/sh\necho work >a.txt; echo '${JSON.stringify({ type: 'assistant', message: reply })}'; sleep 300`,
  });
  looping(repo, {
    agents: { mine: { use: 'claude-code', model: 'dear', price: { input: 1, output: 1 } } },
    gate: 'false',
  });
  const env = {
    PATH: `${repo.outside}/bin:${repo.env.PATH}`,
    ANTHROPIC_API_KEY: 'made-up-key',
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:9',
  };

  expect((await repo.run([], { env })).result).toMatchObject({
    status: 'aborted:budget_usd',
    totalUsd: 2,
    totalIterations: 1,
  });
  expect(await repo.cli(['run'], { env })).toMatchObject({ code: 2, stderr: expect.stringContaining("Today's $1.00") });
});

test('runs that are older than the policy allows leave the history', async () => {
  const repo = project();
  looping(repo, { turns: ['true'], gate: 'true' });
  await repo.run();
  await repo.run();
  expect(await statusesOf(repo)).toHaveLength(2);
  writeFiles(repo.home, { [POLICY]: { keep_history_days: 1e-9 } });
  await repo.run();
  expect(await statusesOf(repo)).toHaveLength(1);
});

test('sandbox: auto says in one line that it does not work, and goes on', async () => {
  const repo = project({ 'a.txt': '' });
  looping(repo, { turns: ['echo x >a.txt'], gate: 'test -s a.txt' });
  const { code, stderr } = await repo.cli(['run'], { env: brokenBwrap(repo) });
  expect(code).toBe(0);
  expect(stderr.split('\n').filter((line) => /sandbox/i.test(line))).toEqual([
    expect.stringContaining('Permission denied'),
  ]);
});

test('six jobs under a limit of two never have three agents at work', async () => {
  const repo = project({ 'a.txt': '' });
  const log = join(repo.outside, 'log');
  writeFiles(repo.home, { [POLICY]: { max_concurrent_runs: 2 } });
  looping(repo, {
    inputs: { job: { required: true } },
    agents: { mine: { command: 'bash', args: ['-c', `echo 1 >>${log}; sleep 0.5; echo -1 >>${log}; echo x >a.txt`] } },
    gate: 'test -s a.txt',
  });
  const runs = await Promise.all([1, 2, 3, 4, 5, 6].map((job) => repo.run(['--input', `job=${job}`])));

  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0, 0]);
  let working = 0;
  const counts = readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((change) => (working += Number(change)));
  expect(counts).toHaveLength(12);
  expect(Math.max(...counts)).toBeLessThanOrEqual(2);
});

function brokenBwrap(repo) {
  writeFiles(repo.outside, {
    'bin/bwrap': '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1',
  });
  return { PATH: `${repo.outside}/bin:${repo.env.PATH}` };
}

test.each([
  ['is the checkout', (repo) => repo.dir],
  ['cannot be made', () => '/dev/null/home'],
])('a run works where the home %s', async (_name, homeOf) => {
  const repo = project({ 'a.txt': '' });
  looping(repo, { sandbox: 'required', turns: ['pwd >a.txt'], gate: 'test -s a.txt' });
  const { result } = await repo.run([], { env: { HOME: homeOf(repo), TMPDIR: repo.outside } });

  expect(repo.git('show', `${result.commit}:a.txt`)).toContain(repo.outside);
  expect([repo.git('rev-parse', `${result.commit}^`), repo.git('status', '--porcelain')]).toEqual([
    repo.git('rev-parse', 'HEAD'),
    '',
  ]);
});
