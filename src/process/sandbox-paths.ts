import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';

/** A bwrap option whose last path is the place in the sandbox. */
export type Mount = [flag: string, ...paths: string[]];

export const isWithin = (path: string, parent: string): boolean => `${path}/`.startsWith(`${parent}/`);
export const isWithinAny = (path: string, parents: string[]): boolean =>
  parents.some((parent) => isWithin(path, parent));
export const ancestors = (path: string): string[] => (path === '/' ? [] : [...ancestors(dirname(path)), dirname(path)]);

/** Those of the paths that exist and can be reached, with their links resolved: a mount cannot lie on a link. */
export function real(paths: string[]): string[] {
  const resolved = paths.flatMap((path) => {
    try {
      return [realpathSync.native(path)];
    } catch {
      return [];
    }
  });
  return [...new Set(resolved)].filter((path) => path !== '/');
}
