/** The rules that need only a path: our own files, `.github/`, `guard.protect` and `guard.allow`. */
import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Finding } from '../../engine/records.js';
import { reject } from './findings.js';
import type { GuardContext } from './review.js';

type Scope = Pick<GuardContext, 'policy' | 'subdirectory'>;

const OWN = /(?:^|\/)(?:\.untilgreen(?:\/|$)|verity\.ya?ml$)/i;

/** How closely the best of some globs describes a path, or -1. A folder's name covers what is in it. */
function matcher(globs: string[], subdirectory: string): (path: string) => number {
  const anchor = (glob: string): string =>
    posix.join('.', subdirectory.replace(/[^\w/.-]/g, '\\$&'), glob).replace(/\/$/, '');
  const withContents = (glob: string): string[] => [anchor(glob), posix.join(anchor(glob), '**')];
  const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => withContents(glob.slice(1)));
  const matchers = globs
    .filter((glob) => !glob.startsWith('!'))
    .map((glob) => ({
      matches: picomatch(withContents(glob), { dot: true, ignore }),
      weight: anchor(glob).replaceAll('*', '').length,
    }));
  return (path) => Math.max(-1, ...matchers.filter(({ matches }) => matches(path)).map(({ weight }) => weight));
}

/** Where both lists match a path, the more exact glob decides, and `protect` wins a tie. */
export function pathPolicy({ policy, subdirectory }: Scope): (path: string) => 'protected' | 'allowed' | undefined {
  const [protect, allow] = [matcher(policy.protect, subdirectory), matcher(policy.allow, subdirectory)];
  return (path) => {
    if (allow(path) > protect(path)) return 'allowed';
    return protect(path) >= 0 ? 'protected' : undefined;
  };
}

export function protectedPathFindings(paths: string[], context: Scope & Pick<GuardContext, 'ownFiles'>): Finding[] {
  const standing = pathPolicy(context);
  return paths.flatMap((path) => {
    if (standing(path) === 'allowed') return [];
    if (standing(path) === 'protected')
      return [reject('protected-path', path, `${path} is listed in guard.protect. Leave it as it was.`)];
    if (OWN.test(path) || context.ownFiles.includes(path))
      return [reject('gate-definition', path, `${path} is part of this workflow. Leave it as it was.`)];
    if (/^\.github(?:\/|$)/i.test(path))
      return [
        reject('gate-definition', path, `${path} is under .github/, which defines the checks. Leave it as it was.`),
      ];
    return [];
  });
}
