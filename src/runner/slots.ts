import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../errors.js';
import { fateOf, thisProcess, type Owner } from '../process/owner.js';
import { RecordFolder } from './record-folder.js';

interface Claim {
  owner: Owner;
  /** When its run must have ended, for an owner that cannot be seen from here. */
  expiresAt: number;
}

export interface SlotRequest {
  folder: string;
  limit: number;
  runId: string;
  /** The run's time limit, and the longest that it waits. */
  timeoutMs: number;
  signal: AbortSignal;
  onWait: () => void;
}

const POLL_MS = 250;
const TIDYING_MS = 5 * 60_000;

/** Waits until fewer than `limit` runs hold a slot, or for the signal. Returns what gives the slot back. */
export async function takeSlot({ folder, limit, runId, timeoutMs, signal, onWait }: SlotRequest): Promise<() => void> {
  const claims = new RecordFolder<Claim>(join(folder, 'running'));
  const release = (): void => void claims.remove(runId);
  const isFull = (): boolean => {
    const others = claims.entries().filter(([name]) => name !== runId);
    const stale = others.filter(([, claim]) => !isHeld(claim));
    for (const [name] of stale) claims.remove(name);
    return others.length - stale.length >= limit;
  };
  const deadline = Date.now() + timeoutMs;
  for (let waited = false; !signal.aborted;) {
    if (!isFull()) {
      // Claim, then count again: two that claim the last slot see each other, step back and retry at different times.
      claims.write(runId, { owner: thisProcess(), expiresAt: Date.now() + timeoutMs + TIDYING_MS });
      if (!isFull()) break;
      release();
    }
    if (Date.now() > deadline)
      throw new UsageError(
        `This machine allows ${limit} at a time, and no run ended within this one's time limit. Try again later.`,
      );
    if (!waited) onWait();
    waited = true;
    await sleep(POLL_MS * (0.5 + Math.random()));
  }
  return release;
}

function isHeld({ owner, expiresAt }: Claim): boolean {
  const fate = fateOf(owner);
  return fate === 'alive' || (fate === 'unknown' && Date.now() < expiresAt);
}
