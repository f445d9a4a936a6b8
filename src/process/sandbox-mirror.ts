import { lstatSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isWithin } from '../paths.js';
import type { Places } from './sandbox-places.js';

/** A bwrap option whose last path is the place in the sandbox. */
export type Mount = [flag: string, ...paths: string[]];

const SETTINGS = /\.(jsonc?|toml|md|env)$/;

/**
 * For kernels that refuse an overlay: `copy` is mounted on `root`, and these mounts put the real entries back,
 * read-only. Caches are left out, so that tools fill their own, and so is all but the settings in an agent's folder.
 */
export function mirror(root: string, copy: string, { caches, agents }: Places): Mount[] {
  const agentFolders = Object.values(agents).flatMap((agent) => agent.folders);
  const opened = [root, ...caches, ...agentFolders];
  const visit = (folder: string): Mount[] => {
    if (caches.includes(folder)) return [];
    mkdirSync(join(copy, relative(root, folder)), { recursive: true });
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry): Mount[] => {
      const path = join(folder, entry.name);
      if (caches.includes(path) || (agentFolders.includes(folder) && !SETTINGS.test(entry.name))) return [];
      if (entry.isDirectory() && opened.some((open) => isWithin(open, path))) return visit(path);
      if (!entry.isSymbolicLink()) return [['--ro-bind-try', path, path]];
      // A mount would follow the link, and so show what is hidden at its other end.
      const link = join(copy, relative(root, path));
      if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(readlinkSync(path), link);
      return [];
    });
  };
  return visit(root);
}
