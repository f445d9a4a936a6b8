/** What `doctor` looks at. */
import { probeAgent } from '../agents/probe.js';
import { dollars, duration, plural } from '../engine/wording.js';
import { messageOf } from '../errors.js';
import { loadDriver } from '../history/driver.js';
import { pickEnvironment } from '../process/environment.js';
import { trySandbox } from '../process/sandbox.js';
import { BUILT_IN_AGENTS, type BuiltInAgent } from '../workflow/model.js';
import { Git } from '../workspace/git.js';
import { isTooOld, OLDEST_GIT } from '../workspace/repository.js';
import { fullest } from './disk.js';
import { Ledger } from './ledger.js';
import { deadRuns } from './live-runs.js';
import { loadPolicies, type Policy } from './policy.js';
import { makeRunFolder, removeRunFolder, runsFolder } from './run-folder.js';

export interface Check {
  subject: string;
  /** `fail`: no run can work. `warn`: runs work with a loss. `absent`: not installed, which is no fault. */
  level: 'ok' | 'absent' | 'warn' | 'fail';
  finding: string;
  remedy?: string;
}

type Outcome = Omit<Check, 'subject'>;

const GIB = 2 ** 30;
const DISK = { warnBelow: 2 * GIB, failBelow: 0.1 * GIB };

async function check(subject: string, remedy: string, look: () => Outcome | Promise<Outcome>): Promise<Check> {
  try {
    return { subject, ...(await look()) };
  } catch (error) {
    return { subject, level: 'fail', finding: messageOf(error), remedy };
  }
}

export async function checkMachine(env: NodeJS.ProcessEnv, cwd: string): Promise<Check[]> {
  const policies = loadPolicies(env);
  const installGit = `Install git ${OLDEST_GIT} or later.`;
  const freeSpace = 'Free some space there. Each run makes two checkouts, with their dependencies.';
  return Promise.all([
    check('git', installGit, () => git(env, installGit)),
    check('sqlite', 'Install untilgreen again, with its install scripts allowed, or use Node 22.14 or later.', sqlite),
    ...BUILT_IN_AGENTS.map((id) => check(id, 'Install it again.', () => agent(id, env))),
    check('sandbox', 'Point XDG_STATE_HOME to a folder that you can write to.', async () =>
      sandbox(env, await policies.catch(() => [])),
    ),
    check('disk', freeSpace, () => disk([runsFolder(env), cwd], freeSpace)),
    check('policy', 'Correct the file, and make its ledger readable.', async () => policy(await policies)),
    check('dead runs', 'Make the folder readable.', () => leftovers(env)),
  ]);
}

async function git(env: NodeJS.ProcessEnv, remedy: string): Promise<Outcome> {
  const finding = await new Git('/', pickEnvironment(env, [])).text(['version']);
  return isTooOld(finding) ? { level: 'fail', finding, remedy } : { level: 'ok', finding };
}

async function sqlite(): Promise<Outcome> {
  const Driver = await loadDriver();
  new Driver(':memory:').close();
  return { level: 'ok', finding: `loads on Node ${process.versions.node}` };
}

async function agent(id: BuiltInAgent, env: NodeJS.ProcessEnv): Promise<Outcome> {
  const { path, version, testedVersion, credentials, remedy } = await probeAgent(id, env);
  if (path === undefined) return { level: 'absent', finding: 'not installed', remedy };
  const tested = testedVersion === undefined ? 'never tested' : `tested with ${testedVersion}`;
  const login = credentials === undefined ? 'no key or login found' : `signs in with ${credentials}`;
  const finding = `${version ?? 'does not start'} (${tested}), ${login}`;
  return { level: remedy === undefined ? 'ok' : 'warn', finding, remedy };
}

async function sandbox(env: NodeJS.ProcessEnv, policies: Policy[]): Promise<Outcome> {
  // Beside the real runs, since the file system decides whether overlays work.
  const runDirectory = makeRunFolder(env, `doctor-${process.pid}`);
  const trial = await trySandbox({ env, hidden: [], readable: [], runDirectory }).finally(() =>
    removeRunFolder(env, runDirectory),
  );
  if ('problem' in trial) {
    const isRequired = policies.some(({ sandboxRequired }) => sandboxRequired);
    const finding = isRequired ? `the policy requires one, but ${trial.problem}` : trial.problem;
    return { level: isRequired ? 'fail' : 'warn', finding, remedy: trial.remedy };
  }
  if (trial.home === 'overlay') return { level: 'ok', finding: 'bubblewrap works' };
  return {
    level: 'warn',
    finding: 'bubblewrap works, but overlays do not, so each checkout starts with empty caches',
    remedy: 'Use Linux 5.11 or later, with the home on a local disk and nothing mounted inside it.',
  };
}

function disk(folders: string[], remedy: string): Outcome {
  const { folder, free } = fullest(folders);
  const finding = `${(free / GIB).toFixed(1)} GiB free for ${folder}`;
  if (free >= DISK.warnBelow) return { level: 'ok', finding };
  return { level: free < DISK.failBelow ? 'fail' : 'warn', finding, remedy };
}

function policy(policies: Policy[]): Outcome {
  const spent = ({ ledger }: Policy): number => new Ledger(ledger).spentToday();
  const describe = (one: Policy): string =>
    [
      one.maxUsdPerRun !== undefined && `${dollars(one.maxUsdPerRun)} a run`,
      one.maxUsdPerDay !== undefined && `${dollars(spent(one))} of ${dollars(one.maxUsdPerDay)} spent today`,
      one.allowedAgents && `agents: ${one.allowedAgents.join(', ') || 'none'}`,
      one.sandboxRequired && 'sandbox required',
      one.maxConcurrentRuns !== undefined && `${plural(one.maxConcurrentRuns, 'run')} at a time`,
      one.keepHistoryMs !== undefined && `history kept for ${duration(one.keepHistoryMs)}`,
    ]
      .filter(Boolean)
      .join('; ');
  const finding = policies.map((one) => `${one.file}: ${describe(one) || 'no limits'}`).join('\n') || 'none';
  return policies.some((one) => spent(one) >= (one.maxUsdPerDay ?? Infinity))
    ? { level: 'warn', finding, remedy: 'Wait until 00:00 UTC, or raise max_usd_per_day.' }
    : { level: 'ok', finding };
}

function leftovers(env: NodeJS.ProcessEnv): Outcome {
  const { length } = deadRuns(env);
  return length === 0
    ? { level: 'ok', finding: 'none' }
    : { level: 'warn', finding: `${length} not cleaned up`, remedy: 'Run `untilgreen clean`.' };
}
