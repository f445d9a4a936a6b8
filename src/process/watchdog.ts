import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from './environment.js';
import { listProcesses } from './process-table.js';

export interface Errand {
  command: string;
  args: string[];
  cwd: string;
  env: Environment;
}

export interface Watchdog {
  /** Names the process groups that are alive now. */
  watch(groups: number[]): void;
  /** Names what to run, in this order, once those groups have ended. */
  entrust(errands: Errand[]): void;
  dismiss(): void;
}

const ERRANDS_SECONDS = 60;
const RUN_VARIABLE = 'UNTILGREEN_WATCHDOG';
const POLL_MS = 50;

// The pipe closes when the engine dies, even by SIGKILL. Until then this costs one sleeping shell.
const SCRIPT = `trap '' INT TERM HUP; newline='
'
while read -r kind rest; do
  case $kind in groups) groups=$rest ;; errands) errands=$rest ;; dismissed) exit ;; esac
done
[ -n "$errands" ] || exec "$@" $groups
"$@" $groups
(trap - INT TERM HUP; eval "$errands") & worker=$! waited=0
while kill -0 $worker && [ $waited -lt ${ERRANDS_SECONDS} ]; do sleep 1; waited=$((waited + 1)); done
[ $waited -lt ${ERRANDS_SECONDS} ] || kill -KILL $worker
exec "$@"`;

/** One shell word with no line break in it, since each message is a line. */
const word = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`).replaceAll('\n', `'"$newline"'`)}'`;

/** Variables are exported, because as arguments of `env` any user could read them. */
function scriptOf({ command, args, cwd, env }: Errand): string {
  const variables = Object.entries(env).filter(([name]) => /^[a-z_]\w*$/i.test(name));
  const exports = variables.map(([name, value]) => `export ${name}=${word(value)}; `).join('');
  return `(${exports}cd ${word(cwd)} && exec ${[command, ...args].map(word).join(' ')})`;
}

/** Runs `command`, with the live groups as further arguments, if this process dies before `dismiss`. */
export function startWatchdog(runId: string, command: string[]): Watchdog {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'untilgreen-watchdog', ...command], {
    cwd: '/',
    detached: true,
    env: { [RUN_VARIABLE]: `${runId}/` },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  // Losing the watchdog must not end a healthy run.
  shell.on('error', () => {});
  shell.stdin.on('error', () => {});
  return {
    watch: (groups) => void shell.stdin.write(`groups ${groups.join(' ')}\n`),
    entrust: (errands) => void shell.stdin.write(`errands ${errands.map(scriptOf).join('; ')}\n`),
    dismiss: () => void shell.stdin.end('dismissed\n'),
  };
}

/** Resolves once a dead run's watchdog has finished, or has had its time. */
export async function outwaitWatchdog(runId: string): Promise<void> {
  const deadline = Date.now() + ERRANDS_SECONDS * 1000;
  const isAtWork = (): boolean =>
    listProcesses().some((entry) => entry.environment().includes(`${RUN_VARIABLE}=${runId}/`));
  while (isAtWork() && Date.now() < deadline) await sleep(POLL_MS);
}
