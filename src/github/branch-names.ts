import { sha256 } from '../sha256.js';

export const BRANCH_PREFIX = 'untilgreen/';

export function shortHash(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 8);
}

/** The same name in every run: `readable` is for people, and `identity` keeps like-named jobs apart. */
export function stableBranch(readable: string, identity: unknown[]): string {
  const words =
    readable
      .slice(0, 200)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return `${BRANCH_PREFIX}${[...words.join('-').slice(0, 40).split('-').filter(Boolean), shortHash([readable, ...identity])].join('-')}`;
}

/** The id is all that is known of a test before its repair, when its branch is first looked for. */
export function flakyBranch(testId: string, base: string, subdirectory: string): string {
  return stableBranch(`flaky ${testId}`, [base, subdirectory]);
}

/** The branch, and then those that take its place once a person has committed to it. */
export function withSpares(branch: string): string[] {
  return Array.from({ length: 10 }, (_, index) => (index === 0 ? branch : `${branch}-${index + 1}`));
}
