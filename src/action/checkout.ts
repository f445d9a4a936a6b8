import { existsSync } from 'node:fs';
import { messageOf, UsageError } from '../errors.js';
import { authentication, gitIn } from '../github/git-access.js';
import { asRefusal, describeRefusal } from '../github/refusals.js';
import { afterOutage, retrying } from '../github/retry.js';
import type { Git } from '../workspace/git.js';
import { findRepository } from '../workspace/repository.js';
import type { Job } from './job.js';

/** The repository that an earlier step checked out. */
export class Checkout {
  readonly git: Git;
  readonly top: string;
  private readonly job: Job;

  private constructor(job: Job, top: string) {
    this.job = job;
    this.top = top;
    this.git = gitIn(top, job.env);
  }

  static async open(job: Job): Promise<Checkout> {
    if (!existsSync(job.directory))
      throw new UsageError(`There is no folder ${job.directory}. Check working-directory.`);
    const { top } = await findRepository(job.directory, gitIn(job.directory, job.env).env).catch((error: unknown) => {
      throw new UsageError(`This step needs actions/checkout before it. ${messageOf(error)}`);
    });
    return new Checkout(job, top);
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.git.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  }

  /** Fetches a commit or a ref, and returns the commit. No branch of the checkout moves. */
  async fetch(wanted: string): Promise<string> {
    if ((await this.commitOf(wanted)) === wanted) return wanted;
    const { repository } = this.job;
    // A depth would make a full clone shallow.
    const depth = (await this.git.text(['rev-parse', '--is-shallow-repository'])) === 'true' ? ['--depth=1'] : [];
    const args = ['fetch', '--quiet', '--no-tags', ...depth, '--end-of-options', repository.address.gitUrl, wanted];
    await retrying(() => this.git.text(args, { env: authentication(repository) }), afterOutage).catch(
      (error: unknown) => {
        const why = describeRefusal(asRefusal(error, 'contents: read'));
        throw new UsageError(`Cannot fetch ${wanted} from ${repository.address.gitUrl}. ${why}`);
      },
    );
    return this.git.text(['rev-parse', 'FETCH_HEAD']);
  }

  /** Whether the files are HEAD's byte for byte. Line endings, LFS and submodules differ without showing as changes. */
  async matchesHead(): Promise<boolean> {
    const [status, lfs, endings, submodules] = await Promise.all([
      this.git.text(['status', '--porcelain']),
      this.git.text(['ls-files', ':(attr:filter=lfs)']),
      this.git.text(['ls-files', '--eol']),
      this.git.ask(['submodule', 'status']),
    ]);
    const converted = /^i\/(\S+) +w\/(?!\1 )/m.test(endings);
    return status === '' && lfs === '' && !converted && !/^[^-]/m.test(submodules ?? '');
  }

  /** The tokens that actions/checkout left in git's configuration. */
  async persistedTokens(): Promise<string[]> {
    const headers = (await this.git.ask(['config', '--get-regexp', String.raw`^http\..*extraheader$`])) ?? '';
    return [...headers.matchAll(/authorization: basic (\S+)/gi)].map(([, encoded = '']) =>
      Buffer.from(encoded, 'base64')
        .toString()
        .replace(/^[^:]*:/, ''),
    );
  }
}
