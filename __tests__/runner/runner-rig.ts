import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openHistory } from '../../src/history/database.js';
import { defaultHistoryFile } from '../../src/history/location.js';
import { listRuns } from '../../src/history/runs.js';
import { listProcesses } from '../../src/process/process-table.js';
import { start } from '../support/project.js';

/** Starts a hook as actions/runner does: `.env` is loaded line by line, and the path is split at spaces. */
export function runHook(directory, stage, env = {}) {
  const lines = readFileSync(join(directory, '.env'), 'utf8').matchAll(/^([^=\n]+)=(.*)$/gm);
  const loaded = Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
  const path = loaded[`ACTIONS_RUNNER_HOOK_JOB_${stage}`];
  return start('bash', ['--noprofile', '--norc', '-e', '-o', 'pipefail', ...path.split(' ')], {
    cwd: directory,
    env: { PATH: process.env.PATH, ...env, ...loaded },
  }).done;
}

/** Waits for what sends no message, such as the end of a process that is not our child. */
export async function until(condition) {
  const deadline = Date.now() + 60_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Never true: ${condition}`);
    await sleep(20);
  }
}

/** Every process of a project's runs inherits its HOME, which no other test has. */
export const processesOf = ({ home }) =>
  listProcesses()
    .filter((entry) => entry.environment().includes(`HOME=${home}`))
    .map((entry) => entry.pid);

/** What a project's runs have in `runs`, `live` or `rescued`. */
export function stateOf({ home }, kind) {
  const folder = kind === 'runs' ? join(home, 'untilgreen-runs') : join(home, '.local/state/untilgreen', kind);
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

export async function statusesOf(repo) {
  const history = await openHistory(defaultHistoryFile(repo.dir), { readonly: true });
  const statuses = listRuns(history).map((run) => run.status);
  history.close();
  return statuses;
}

/** Kills a run's engine and its watchdog, as the kernel does when it is out of memory, so that nothing tidies up. */
export async function killOutright({ child, done }) {
  const watchdog = listProcesses().filter(
    (entry) => entry.parent === child.pid && entry.environment().includes('UNTILGREEN_WATCHDOG='),
  );
  for (const { pid } of watchdog) process.kill(pid, 'SIGKILL');
  child.kill('SIGKILL');
  await done;
}

const SLOWDOWN = 4;

/** For a run that `cancelInTime` will end. Its waits count in full, and a busy machine's delays only by a quarter. */
export const SLOW_CLOCK = {
  NODE_OPTIONS: `--import=${new URL('slow-clock.js', import.meta.url)}`,
  CLOCK_SLOWDOWN: String(SLOWDOWN),
};

/** The runner sends SIGINT, SIGTERM after 7.5 s and SIGKILL after 10 s. Nothing may be left to do by the second. */
export function cancelInTime({ child, done }) {
  child.kill('SIGINT');
  const tooLate = setTimeout(() => child.kill('SIGKILL'), 7000 * SLOWDOWN);
  return done.finally(() => clearTimeout(tooLate));
}

/** A committed workflow of one step, whose agent takes these turns. */
export function looping(repo, { turns = [], gate, step = {}, ...workflow }) {
  const agent = repo.agent(...turns);
  repo.commit({
    '.untilgreen/fix.yaml': {
      version: 1,
      agents: { mine: agent.spec },
      steps: [{ id: 'fix', agent: 'mine', prompt: 'Fix it. {{ gate.output }}', gate: { run: gate }, ...step }],
      ...workflow,
    },
  });
  return agent;
}
