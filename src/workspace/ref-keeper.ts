import type { Repository } from './repository.js';
import type { Store } from './store.js';

/** Copies the run's commits into the user's repository under refs, so that they outlive the run and `git gc`. */
export class RefKeeper {
  private readonly repository: Pick<Repository, 'git'>;
  private readonly store: Pick<Store, 'path'>;
  private readonly runId: string;
  private waiting: string[] = [];
  private copying: Promise<void> = Promise.resolve();

  constructor(repository: Pick<Repository, 'git'>, store: Pick<Store, 'path'>, runId: string) {
    this.repository = repository;
    this.store = store;
    this.runId = runId;
  }

  /** Copies in the background, while the gate runs. */
  keepIteration(commit: string, iteration: number): void {
    this.waiting.push(`${commit}:refs/untilgreen/${this.runId}/${iteration}`);
    this.settle().catch(() => {});
  }

  keepBranch(commit: string, branch: string): Promise<void> {
    this.waiting.push(`${commit}:refs/heads/${branch}`);
    return this.settle();
  }

  /** Copies all that waits, including what an earlier copy failed on. */
  settle(): Promise<void> {
    const copy = async (): Promise<void> => {
      const refspecs = [...this.waiting];
      if (refspecs.length === 0) return;
      const config = [
        'protocol.file.allow=always',
        'protocol.version=2',
        'core.bigFileThreshold=16m',
        'fetch.writeCommitGraph=false',
      ];
      const quietly = ['-q', '--no-tags', '--no-write-fetch-head', '--no-prune', '--no-recurse-submodules'];
      await this.repository.git.text([
        ...config.flatMap((setting) => ['-c', setting]),
        'fetch',
        ...quietly,
        this.store.path,
        ...refspecs,
      ]);
      this.waiting = this.waiting.slice(refspecs.length);
    };
    return (this.copying = this.copying.then(copy, copy));
  }
}
