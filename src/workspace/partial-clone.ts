import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../errors.js';
import { GitError } from './git.js';
import type { Repository } from './repository.js';

function isPartial({ objects }: Repository): boolean {
  const packs = join(objects, 'pack');
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));
}

/** Has a partial clone fetch the tree's files. Only it knows the remote, and the run's git directories borrow from it. */
export async function completeTree(repository: Repository, tree: string, signal: AbortSignal): Promise<void> {
  if (!isPartial(repository)) return;
  const git = repository.git.with({ signal });
  try {
    // Listing fetches the folders, which a clone with --filter=tree:0 lacks too.
    await git.text(['ls-tree', '-r', '-d', tree], { outputFile: '/dev/null' });
    const objects = await git.text(['rev-list', '--objects', '--no-object-names', '--missing=print', tree]);
    const missing = objects.match(/(?<=^\?).+/gm);
    if (!missing) return;
    // Of the commands that fetch what they lack, this one takes a list and asks for all of it at once.
    await git.text(['pack-objects', '-q', '--stdout', '--window=0'], {
      input: `${missing.join('\n')}\n`,
      outputFile: '/dev/null',
    });
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof GitError)) throw error;
    throw new UsageError(
      'This is a partial clone, and git could not fetch the files that it lacks. Give git access to the remote, or clone ' +
        `without --filter (in actions/checkout: without "filter" and "sparse-checkout").\n${error.stderr.trim()}`,
    );
  }
}
