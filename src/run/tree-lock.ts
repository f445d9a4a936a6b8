import { lstatSync, mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../errors.js';
import { isWithin } from '../paths.js';
import { Claims } from '../runner/claims.js';

const TRIES = 4;
const BACK_OFF_MS = 80;

/** At a fixed place, since two runs in one tree need not share a HOME or a TMPDIR. */
function claimsFolder(): string {
  const folder = `/tmp/untilgreen-in-place-${process.getuid?.()}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (stats.isDirectory() && stats.uid === process.getuid?.()) return folder;
  throw new UsageError(`${folder} should be a folder of your own, for the locks of in-place runs. Have it removed.`);
}

/** Keeps other in-place runs out of these folders, of those around them and of those in them. Returns the release. */
export async function lockFolders(runId: string, folders: string[], timeoutMs: number): Promise<() => void> {
  const claims = new Claims<{ folders: string[] }>(claimsFolder(), { runId, timeoutMs });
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
