import { join } from 'node:path';
import { type Bundle, FINAL_PATCH_FILE } from '../manifest.js';
import { DIGEST_TRAILER, RUN_TRAILER } from '../trailers.js';
import { type Check, checked, short, skipped } from './check.js';
import type { Clone } from './clone.js';

interface Commit {
  id: string;
  tree: string;
  parent: string | undefined;
  lines: string[];
}

async function commitsOfRun({ repository }: Clone, runId: string): Promise<Commit[]> {
  const trailer = `${RUN_TRAILER}: ${runId}`;
  const search = ['--all', '--fixed-strings', `--grep=${trailer}`];
  const found = await repository.git.fields(['log', ...search, '--no-show-signature', '-z', '--format=%H %T %P%n%B']);
  return found.flatMap((text) => {
    const [header = '', ...lines] = text.split(/\r?\n/);
    const [id = '', tree = '', parent] = header.split(' ');
    return lines.includes(trailer) ? { id, tree, parent: parent || undefined, lines } : [];
  });
}

/** GitHub lists the squashed commits' messages like this, with their trailers. */
const isSquash = ({ lines }: Commit): boolean => lines.filter((line) => line.startsWith('* ')).length > 1;

/** Compares the commits that name this run with its final tree and its bundle's digest. */
export async function checkCommits({ directory, manifest, digest }: Bundle, clone: Clone): Promise<Check> {
  const { tree } = manifest.final ?? manifest.start;
  const [differences, confirmed, unchecked]: [string[], string[], string[]] = [[], [], []];
  for (const commit of await commitsOfRun(clone, manifest.runId)) {
    const name = `commit ${short(commit.id)}`;
    const digests = commit.lines.filter((line) => line.startsWith(`${DIGEST_TRAILER}: `));
    if (digests.length > 0 && !digests.includes(`${DIGEST_TRAILER}: ${digest}`)) {
      differences.push(`${name} carries "${digests[0]}", and this bundle's digest is ${digest}`);
    }
    const carries = digests.length > 0 ? "and carries this bundle's digest" : 'and carries no digest';
    const patchFile = join(directory, FINAL_PATCH_FILE);
    if (commit.tree === tree) confirmed.push(`${name} has the final tree, ${carries}`);
    else if (commit.parent === undefined) unchecked.push(`${name} has another tree, and this clone lacks its parent`);
    else if ((await clone.apply(commit.parent, patchFile, { merge: true })) === commit.tree) {
      confirmed.push(`${name} is exactly ${FINAL_PATCH_FILE} on another base, ${carries}`);
    } else if (isSquash(commit)) unchecked.push(`${name} squashes several commits, so its tree was not compared`);
    else differences.push(`${name} names this run, but has tree ${short(commit.tree)} in place of ${short(tree)}`);
  }
  if (differences.length + confirmed.length > 0) return checked('commits', differences, [...confirmed, ...unchecked]);
  return skipped('commits', 'no commit in this clone could be compared; fetch the published branch', ...unchecked);
}
