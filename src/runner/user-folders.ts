import { userInfo } from 'node:os';
import { isAbsolute, join } from 'node:path';

const BASES = { state: ['XDG_STATE_HOME', '.local/state'], data: ['XDG_DATA_HOME', '.local/share'] } as const;

export function userFolder(kind: keyof typeof BASES, env: NodeJS.ProcessEnv): string {
  const [variable, usual] = BASES[kind];
  const named = env[variable] ?? '';
  return join(isAbsolute(named) ? named : join(env.HOME || userInfo().homedir, usual), 'untilgreen');
}
