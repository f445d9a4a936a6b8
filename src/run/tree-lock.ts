import { lstatSync, mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../errors.js';
import { isWithin } from '../paths.js';
import { fateOf, thisProcess, type Owner } from '../process/owner.js';
import { RecordFolder } from '../runner/record-folder.js';

interface TreeClaim {
  owner: Owner;
  folders: string[];
  /** When its run must have ended, for an owner that cannot be seen from here. */
  expiresAt: number;
}

const TRIES = 4;
const BACK_OFF_MS = 80;

/** At a fixed place, since two runs in one tree need not share a HOME or a TMPDIR. */
function treeClaims(): RecordFolder<TreeClaim> {
  const folder = `/tmp/untilgreen-in-place-${process.getuid?.()}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (stats.isDirectory() && stats.uid === process.getuid?.()) return new RecordFolder(folder);
  throw new UsageError(`${folder} should be a folder of your own, for the locks of in-place runs. Have it removed.`);
}

/** Keeps other in-place runs out of these folders, of those around them and of those in them. Returns the release. */
export async function lockFolders(runId: string, folders: string[], timeoutMs: number): Promise<() => void> {
  const claims = treeClaims();
  const release = (): void => void claims.remove(runId);
  const overlaps = (theirs: string): boolean =>
    folders.some((ours) => isWithin(ours, theirs) || isWithin(theirs, ours));
  for (let tries = 1; ; tries++) {
    // Claim, then look: two that start together see each other, step back and retry at different times.
    claims.write(runId, { owner: thisProcess(), folders, expiresAt: Date.now() + timeoutMs });
    const rival = claims.entries().find(([name, claim]) => {
      const fate = fateOf(claim.owner);
      const isOver = fate === 'dead' || (fate === 'unknown' && claim.expiresAt < Date.now());
      if (isOver) claims.remove(name);
      return !isOver && name !== runId && claim.folders.some(overlaps);
    });
    if (!rival) return release;
    release();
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
