import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../errors.js';
import { isWithin } from '../paths.js';
import { Claims } from '../runner/claims.js';
import { claimsFolder } from './claims-folder.js';

const TRIES = 4;
const BACK_OFF_MS = 80;

/** Keeps other in-place runs out of these folders, of those around them and of those in them. Returns the release. */
export async function lockFolders(runId: string, folders: string[], timeoutMs: number): Promise<() => void> {
  const claims = new Claims<{ folders: string[] }>(claimsFolder('in-place'), { runId, timeoutMs });
  const overlaps = (theirs: string): boolean =>
    folders.some((ours) => isWithin(ours, theirs) || isWithin(theirs, ours));
  for (let tries = 1; ; tries++) {
    claims.stake({ folders });
    const rival = claims.rivals().find(([, claim]) => claim.folders.some(overlaps));
    if (!rival) return claims.release;
    claims.release();
    const [name, claim] = rival;
    if (tries === TRIES) {
      throw new UsageError(
        `Another in-place run (${name}, pid ${claim.owner.pid}) is already working in ${claim.folders.find(overlaps)}. ` +
          'Wait for it to end, or stop it.',
      );
    }
    await sleep(BACK_OFF_MS * (0.5 + Math.random()));
  }
}
