import { join } from 'node:path';
import { RecordFolder } from './record-folder.js';

/** What each run has spent on each UTC day, shared by all jobs under one policy. */
export class Ledger {
  private readonly folder: string;
  private day = today();
  private total = 0;
  /** The part of `total` that earlier days carry. */
  private carried = 0;

  constructor(folder: string) {
    this.folder = folder;
  }

  record(runId: string, totalUsd: number): void {
    if (today() !== this.day) [this.day, this.carried] = [today(), this.total];
    this.total = Math.max(this.total, totalUsd);
    this.page(this.day).write(runId, this.total - this.carried);
  }

  spentToday(): number {
    return this.page(today())
      .entries()
      .reduce((sum, [, usd]) => sum + usd, 0);
  }

  private page(day: string): RecordFolder<number> {
    return new RecordFolder(join(this.folder, day));
  }
}

function today(): string {
  return new Date().toISOString().slice(0, 10);
}
