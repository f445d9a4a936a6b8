import { RunEnded } from '../engine/endings.js';
import { exitText } from '../engine/wording.js';
import type { ProcessContext } from '../process/context.js';
import { readTail } from '../process/lines.js';
import { keepLog } from '../process/log.js';
import { shell } from '../process/supervisor.js';
import type { Obstacle, Place } from './site.js';

const LOG_TAIL_BYTES = 4096;

export async function runSetup(
  script: string,
  place: Place,
  processes: ProcessContext,
  signal: AbortSignal,
): Promise<Obstacle | undefined> {
  const logFile = processes.scratch('setup');
  const { exitCode, startError } = await processes.supervisor.run({
    ...shell(script),
    cwd: place.path,
    env: place.env,
    logFile,
    signal,
    confine: { writable: [place.root], network: true },
  });
  signal.throwIfAborted();
  if (exitCode === 0) return undefined;
  const log = readTail(await keepLog(logFile, processes.redactor), LOG_TAIL_BYTES).trim();
  return {
    kind: 'setup',
    summary: `The setup command failed (${startError ?? exitText({ exitCode })})`,
    log,
  };
}

/** The ending for an obstacle that no agent caused. */
export function blockedBy({ kind, summary, log }: Obstacle): RunEnded {
  const remedy =
    kind === 'setup'
      ? 'Make "setup" work in a fresh clone. A variable that it needs must be in env_allowlist.'
      : 'Make the service start by hand, then run it again.';
  return new RunEnded({ status: `failed:${kind}`, reason: `${summary}.${log && `\n${log}`}`, remedy });
}
