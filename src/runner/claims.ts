import { fateOf, thisProcess, type Owner } from '../process/owner.js';
import { RecordFolder } from './record-folder.js';

interface Claim {
  owner: Owner;
  /** When its run must have ended, for an owner that cannot be seen from here. */
  expiresAt: number;
}

const TIDYING_MS = 5 * 60_000;

function isHeld({ owner, expiresAt }: Claim): boolean {
  const fate = fateOf(owner);
  return fate === 'alive' || (fate === 'unknown' && Date.now() < expiresAt);
}

/**
 * One run's claim on something that runs share. Stake it, then look at the rivals: two that come together see each
 * other, so both can step back and try again at different times.
 */
export class Claims<Detail extends object = object> {
  private readonly records: RecordFolder<Claim & Detail>;
  private readonly runId: string;
  private readonly timeoutMs: number;

  constructor(folder: string, { runId, timeoutMs }: { runId: string; timeoutMs: number }) {
    this.records = new RecordFolder(folder);
    this.runId = runId;
    this.timeoutMs = timeoutMs;
  }

  stake(detail: Detail): void {
    const expiresAt = Date.now() + this.timeoutMs + TIDYING_MS;
    this.records.write(this.runId, { ...detail, owner: thisProcess(), expiresAt });
  }

  readonly release = (): void => this.records.remove(this.runId);

  /** The other runs' claims. Those of runs that are over are removed. */
  rivals(): [runId: string, claim: Claim & Detail][] {
    return this.records.entries().filter(([runId, claim]) => {
      if (isHeld(claim)) return runId !== this.runId;
      this.records.remove(runId);
      return false;
    });
  }
}
