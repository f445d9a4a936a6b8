/** Linux's files about a process. It can end, or turn out to be another user's, between any two reads. */
import { constants, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

export const procText = (pid: number, name: string): string =>
  orElse('', () => readFileSync(`/proc/${pid}/${name}`, 'latin1'));

export const procLink = (pid: number | 'self', name: string): string =>
  orElse('', () => readlinkSync(`/proc/${pid}/${name}`));

export const descriptorsOf = (pid: number): string[] => orElse([], () => readdirSync(`/proc/${pid}/fd`));

/** The files that it has open for writing. A link's own mode says how its file was opened. */
export function filesWrittenBy(pid: number): { descriptor: number; file: string }[] {
  return descriptorsOf(pid)
    .filter((name) => orElse(0, () => lstatSync(`/proc/${pid}/fd/${name}`).mode) & constants.S_IWUSR)
    .map((name) => ({ descriptor: Number(name), file: procLink(pid, `fd/${name}`) }));
}
