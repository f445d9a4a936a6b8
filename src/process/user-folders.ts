import { userInfo } from 'node:os';
import { isAbsolute, join } from 'node:path';

const USUAL = { state: '.local/state', data: '.local/share', config: '.config', cache: '.cache' };

/** From the user database, because a workflow can set HOME. A container's user may not be in it. */
export function accountHomes(): string[] {
  try {
    return [userInfo().homedir];
  } catch {
    return [];
  }
}

export function inHome(env: NodeJS.ProcessEnv, ...path: string[]): string {
  return join(env.HOME || userInfo().homedir, ...path);
}

/** A path in one of the XDG base folders. Their specification calls a relative one invalid. */
export function inUserFolder(kind: keyof typeof USUAL, env: NodeJS.ProcessEnv, ...path: string[]): string {
  const named = env[`XDG_${kind.toUpperCase()}_HOME`] ?? '';
  return join(isAbsolute(named) ? named : inHome(env, USUAL[kind]), ...path);
}

export function ownFolder(kind: 'state' | 'data', env: NodeJS.ProcessEnv, ...path: string[]): string {
  return inUserFolder(kind, env, 'untilgreen', ...path);
}

/** Never beneath a hidden folder, where code can behave differently: Express refuses to send files from there. */
export function usualRunsFolder(env: NodeJS.ProcessEnv): string {
  const state = ownFolder('state', env, 'runs');
  return state.includes('/.') ? inHome(env, 'untilgreen-runs') : state;
}
