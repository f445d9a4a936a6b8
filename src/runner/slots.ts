import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../errors.js';
import { Claims } from './claims.js';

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

/** Waits until fewer than `limit` runs hold a slot, or for the signal. Returns what gives the slot back. */
export async function takeSlot({ folder, limit, runId, timeoutMs, signal, onWait }: SlotRequest): Promise<() => void> {
  const claims = new Claims(join(folder, 'running'), { runId, timeoutMs });
  const isFull = (): boolean => claims.rivals().length >= limit;
  const deadline = Date.now() + timeoutMs;
  for (let waited = false; !signal.aborted;) {
    if (!isFull()) {
      claims.stake({});
      if (!isFull()) break;
      claims.release();
    }
    if (Date.now() > deadline)
      throw new UsageError(
        `This machine allows ${limit} at a time, and no run ended within this one's time limit. Try again later.`,
      );
    if (!waited) onWait();
    waited = true;
    await sleep(POLL_MS * (0.5 + Math.random()));
  }
  return claims.release;
}
