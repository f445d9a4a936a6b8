import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses, type ProcessEntry } from './process-table.js';

/** Every child carries its run and its number here. Gemini CLI hands its tools only variables with this prefix. */
export const MARKER_VARIABLE = 'GEMINI_CLI_UNTILGREEN_CHILD';

/** A group misses `setsid`, parents miss orphans and the marker misses `env -i`, so all are used together. */
export interface Family {
  runId: string;
  /** One child's number; absent for the whole run. */
  child?: number;
  groups: number[];
  logFile?: string;
  /** Pids that were there before the family began, and need no look. */
  elders?: ReadonlySet<number>;
}

export function markerOf({ runId, child }: Pick<Family, 'runId' | 'child'>): string {
  return child === undefined ? `${runId}/` : `${runId}/${child}/`;
}

/** `known` holds earlier finds, which stay members after their parents die. */
export function findMembers(family: Family, known: ProcessEntry[] = []): ProcessEntry[] {
  const marker = `${MARKER_VARIABLE}=${markerOf(family)}`;
  const all = listProcesses(family.elders).filter((entry) => entry.pid !== process.pid);
  const members = new Set(
    all.filter(
      (entry) =>
        family.groups.includes(entry.group) ||
        known.some((found) => found.pid === entry.pid && found.startedAt === entry.startedAt) ||
        entry.environment().includes(marker) ||
        (family.logFile !== undefined && entry.output() === family.logFile),
    ),
  );
  // A set's iterator also visits what is added on the way.
  for (const member of members) for (const entry of all) if (entry.parent === member.pid) members.add(entry);
  return [...members];
}

function signalAll(members: ProcessEntry[], signal: NodeJS.Signals): void {
  for (const { pid } of members) {
    try {
      process.kill(pid, signal);
    } catch {
      // It ended by itself, or it is not ours to end.
    }
  }
}

export const GRACE_MS = 2000;
const POLL_MS = 10;
const KILL_ROUNDS = 100;

/** Asks the family to end, then makes it. Resolves to the number of processes that it found. */
export async function sweep(
  family: Family,
  { signal = 'SIGTERM', graceMs = GRACE_MS }: { signal?: NodeJS.Signals; graceMs?: number } = {},
): Promise<number> {
  let members = findMembers(family);
  const found = members.length;
  signalAll(members, signal);
  const deadline = Date.now() + graceMs;
  while (members.length > 0 && Date.now() < deadline) {
    await sleep(POLL_MS);
    members = findMembers(family, members);
  }
  for (let round = 0; members.length > 0 && round < KILL_ROUNDS; round++) {
    signalAll(members, 'SIGKILL');
    await sleep(POLL_MS);
    members = findMembers(family, members);
  }
  return found;
}
