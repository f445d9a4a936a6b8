import { spawn } from 'node:child_process';

export interface Watchdog {
  /** Names the process groups that are alive now. */
  watch(groups: number[]): void;
  dismiss(): void;
}

// The pipe closes when the engine dies, even by SIGKILL. Until then this costs one sleeping shell.
const SCRIPT = `trap '' INT TERM HUP; while read -r line; do groups=$line; done; [ "$groups" = dismissed ] || exec "$@" $groups`;

/** Runs `command`, with the live groups as further arguments, if this process dies before `dismiss`. */
export function startWatchdog(command: string[]): Watchdog {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'untilgreen-watchdog', ...command], {
    cwd: '/',
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  // Losing the watchdog must not end a healthy run.
  shell.on('error', () => {});
  shell.stdin.on('error', () => {});
  return {
    watch: (groups) => void shell.stdin.write(`${groups.join(' ')}\n`),
    dismiss: () => void shell.stdin.end('dismissed\n'),
  };
}
