/** Tests that are made from the product's own data, one for each locale or export, go when their entry goes. */
import type { TestCase, TestRun } from '../../../engine/records.js';
import type { Edit, Removal } from '../review.js';
import { words } from '../tests/pairing.js';

/** Among more words than this, a test's name would find one by chance. */
const MAX_WORDS = 200;

/** The words that a file no longer holds, or the name of a file that is gone. */
export function removalOf({ path, status, before, after }: Edit): Removal | undefined {
  const kept = words(after.text);
  const gone = [...words(status === 'deleted' ? path : before.text)].filter((word) => !kept.has(word));
  // A copy, since a slice would keep the whole file in memory.
  return gone.length > 0 && gone.length <= MAX_WORDS ? { path, words: structuredClone(gone) } : undefined;
}

/** Finds the file that a test came from: it lost a word that tells the test from all that still run. */
export function originFinder(removals: Removal[], candidate: TestRun): (test: TestCase) => string | undefined {
  const common = words(candidate.tests.map(({ name }) => name).join('\n'));
  const origins = new Map(removals.flatMap(({ path, words: gone }) => gone.map((word) => [word, path] as const)));
  return ({ name }) => origins.get([...words(name)].find((word) => !common.has(word) && origins.has(word)) ?? '');
}
