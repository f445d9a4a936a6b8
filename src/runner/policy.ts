import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { messageOf, UsageError } from '../errors.js';
import { accountHomes } from '../process/user-folders.js';

/** What a machine's owner allows. Every policy that is found applies, so one more can only tighten. */
export interface Policy {
  file: string;
  maxUsdPerRun?: number;
  maxUsdPerDay?: number;
  /** Built-in agents' ids, and absolute paths of commands. */
  allowedAgents?: string[];
  sandboxRequired: boolean;
  maxConcurrentRuns?: number;
  keepHistoryMs?: number;
  /** The folder where runs share what they spend and that they are running. */
  ledger: string;
}

const MACHINE_POLICY = '/etc/untilgreen/policy.yaml';
const USER_POLICY = '.config/untilgreen/policy.yaml';

export async function loadPolicies(env: NodeJS.ProcessEnv): Promise<Policy[]> {
  const homes = [...accountHomes(), ...(env.HOME ? [env.HOME] : [])];
  const found = [MACHINE_POLICY, ...homes.map((home) => join(home, USER_POLICY))].filter((file) => existsSync(file));
  const files = [...new Set([...found, ...(env.UNTILGREEN_POLICY ? [resolve(env.UNTILGREEN_POLICY)] : [])])];
  if (files.length === 0) return [];
  const { parsePolicy } = await import('./policy-file.js');
  return files.map((file) => {
    try {
      const { ledger, ...limits } = parsePolicy(readFileSync(file, 'utf8'));
      const usual = file === MACHINE_POLICY ? join(homes[0] ?? '/', '.local/state/untilgreen/ledger') : 'ledger';
      return {
        ...limits,
        file,
        ledger: resolve(dirname(file), ledger?.replace(/^~(?=\/|$)/, () => homes[0] ?? '~') ?? usual),
      };
    } catch (error) {
      throw new UsageError(
        `Cannot use the policy ${file}: ${messageOf(error)}\nNothing runs until its owner fixes it.`,
      );
    }
  });
}
