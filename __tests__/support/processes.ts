import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startTimeOf } from '../../src/process/process-table.js';

export async function until(condition, what = String(condition)) {
  for (const deadline = Date.now() + 60_000; !(await condition()); await sleep(25)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for: ${what}`);
  }
}

export const fileAppears = (file) => until(() => existsSync(file), file);

/** Those of the pids in this file that still live. */
export const survivors = (pidFile) =>
  readFileSync(pidFile, 'utf8')
    .trim()
    .split(/\s+/)
    .filter((pid) => startTimeOf(Number(pid)) !== undefined);
