import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { UsageError } from '../../src/errors.js';
import { admitRun } from '../../src/runner/admission.js';
import { thisProcess } from '../../src/process/owner.js';
import { tempFolder, writeFiles } from '../support/project.js';

const vendor = (use, name = use) => ({ kind: 'vendor', name, use });
const command = (path, name = 'mine') => ({ kind: 'command', name, command: path });

function machine(policy, files = {}) {
  const home = tempFolder();
  const folder = join(home, '.config/untilgreen');
  writeFiles(folder, { ...(policy !== undefined && { 'policy.yaml': policy }), ...files });
  const notices = [];
  let runs = 0;
  const admit = ({ agents = [vendor('codex')], maxUsd = 10, timeoutMs = 60_000, env = {}, ...more } = {}) =>
    admitRun({
      workflow: { budget: { maxUsd, timeoutMs }, sandbox: 'off', steps: [{ id: 'fix', agents }] },
      env: { HOME: home, ...env },
      runId: `run-${++runs}`,
      signal: new AbortController().signal,
      onNotice: (text) => notices.push(text),
      ...more,
    });
  return { folder, notices, admit };
}

afterEach(() => {
  jest.useRealTimers();
});

test('with no policy nothing changes', async () => {
  const admission = await machine().admit();
  expect(admission.workflow).toMatchObject({ budget: { maxUsd: 10 }, sandbox: 'off' });
  expect([admission.spend(5), admission.keepHistoryMs]).toEqual([Infinity, undefined]);
});

test('a policy tightens a workflow and never loosens it', async () => {
  const { admit, notices } = machine('\uFEFFmax_usd_per_run: 2\r\nsandbox: required\r\nkeep_history_days: 2\r\n');
  const admission = await admit();
  expect(admission).toMatchObject({
    workflow: { budget: { maxUsd: 2 }, sandbox: 'required' },
    keepHistoryMs: 172_800_000,
  });
  expect(notices).toEqual([expect.stringContaining("lowers this run's budget to $2.00")]);
  expect((await admit({ maxUsd: 1 })).workflow.budget.maxUsd).toBe(1);
});

test('a policy that a variable names adds to the others', async () => {
  const { admit, folder } = machine(
    { max_usd_per_run: 2 },
    { 'loose.yaml': { max_usd_per_run: 9, sandbox: 'required' } },
  );
  const { workflow } = await admit({
    env: { UNTILGREEN_POLICY: join(folder, 'loose.yaml'), XDG_CONFIG_HOME: '/none' },
  });
  expect(workflow).toMatchObject({ budget: { maxUsd: 2 }, sandbox: 'required' });
  await expect(admit({ env: { UNTILGREEN_POLICY: join(folder, 'gone.yaml') } })).rejects.toThrow(/gone\.yaml.*ENOENT/);
});

test.each([
  ['max_usd: 1', /Unknown key max_usd\. The keys are max_usd_per_run/],
  ['max_usd_per_day: lots', /max_usd_per_day: .*expected number/],
  ['allowed_agents: [claude]', /Expected one of claude-code/],
  ['sandbox: [', /policy\.yaml/],
])('the broken policy %j stops every run', async (text, message) => {
  const admission = machine(text).admit();
  await expect(admission).rejects.toThrow(UsageError);
  await expect(admission).rejects.toThrow(message);
});

test('an agent counts as what it runs, not as what it is called', async () => {
  const { admit } = machine({ allowed_agents: ['codex', '/opt/agent'] });
  await admit({ agents: [vendor('codex', 'cheap'), command('/opt/agent')] });
  for (const agent of [vendor('gemini', 'codex'), command('./agent.sh', 'codex'), command('codex')])
    await expect(admit({ agents: [vendor('codex'), agent] })).rejects.toThrow(/does not allow/);
});

test("runs share the day's dollars, and the next day starts afresh", async () => {
  jest.useFakeTimers({ now: new Date('2030-01-01T23:59:00Z') });
  const { admit } = machine({ max_usd_per_day: 5 });
  const [first, second] = [await admit(), await admit()];
  expect([first.spend(1), second.spend(1.5), first.spend(2), first.spend(0.5), second.spend(4)]).toEqual([
    4, 2.5, 1.5, 1.5, -1,
  ]);
  await expect(admit()).rejects.toThrow(/Today's \$5\.00 .* is spent/);
  jest.setSystemTime(new Date('2030-01-02T00:01:00Z'));
  expect(first.spend(3)).toBe(4);
  expect((await admit()).spend(0)).toBe(4);
});

test('a ledger that cannot be kept refuses the run', async () => {
  await expect(machine({ max_usd_per_day: 5, ledger: 'policy.yaml/ledger' }).admit()).rejects.toThrow(/Cannot keep/);
});

test('a run waits for a slot, and gives up at its time limit', async () => {
  const { admit } = machine({ max_concurrent_runs: 1 });
  const first = await admit();
  await expect(admit({ timeoutMs: 1 })).rejects.toThrow(/allows 1 at a time/);
  const order = [];
  await admit({
    onNotice(text) {
      order.push(text);
      first.release();
    },
  });
  expect(order).toEqual([expect.stringContaining('Waiting for another run')]);
});

test('a cancellation ends the wait', async () => {
  const { admit } = machine({ max_concurrent_runs: 1 });
  await admit();
  const cancel = new AbortController();
  (await admit({ signal: cancel.signal, onNotice: () => cancel.abort() })).release();
  await expect(admit({ timeoutMs: 1 })).rejects.toThrow(/allows 1 at a time/);
});

test('the slot of a dead run is free, also when its pid is in use again', async () => {
  const claim = (owner) => ({ owner: { ...thisProcess(), ...owner }, expiresAt: Date.now() + 60_000 });
  const { admit, notices } = machine(
    { max_concurrent_runs: 1 },
    {
      'ledger/running/ended.json': claim({ pid: spawnSync('true').pid }),
      'ledger/running/reused.json': claim({ startedAt: '1' }),
      'ledger/running/expired.json': { ...claim({ host: 'another' }), expiresAt: 1 },
    },
  );
  await admit();
  expect(notices).toEqual([]);
});
