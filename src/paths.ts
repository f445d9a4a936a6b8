import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Both are normalised, and absolute. A folder lies within itself. */
export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);

export const isWithinAny = (path: string, folders: string[]): boolean =>
  folders.some((folder) => isWithin(path, folder));

/** The path itself, then each folder above it. The last is `/`, or `.` for a relative path. */
export function upFrom(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [path] : [path, ...upFrom(parent)];
}

/** Undefined outside a repository. It asks no git, and so also answers for a folder that does not exist yet. */
export function repositoryTop(folder: string): string | undefined {
  return upFrom(folder).find((each) => existsSync(join(each, '.git')));
}

/** The folder and those above it, as far as `top`. */
export function upTo(folder: string, top = '/'): string[] {
  return upFrom(folder).filter((each) => isWithin(each, top));
}

/** Those of the paths that exist and can be reached, with their links resolved. The root is left out. */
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
