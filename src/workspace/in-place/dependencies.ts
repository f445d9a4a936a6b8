/** Tells what a package manager did to installed dependencies from what was done to them by hand. */

const STORE = /(?:^|\/)(?:node_modules|site-packages)\//;
const NODE_PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+\//;
/** What an installer rewrites whenever it runs. */
const RECORD =
  /node_modules\/\.(?:package-lock\.json|modules\.yaml|yarn-integrity|yarn-state\.yml)$|\.dist-info\/RECORD$/;
const CACHE =
  /(?:^|\/)(?:\.cache|\.vite(?:-temp|st)?|\.tmp|\.prisma|__pycache__|\.\w+_cache|\.gradle|\.turbo|\.next)\//;

export const isDependency = (path: string): boolean => STORE.test(path);

/** Tools make these again, and check them against their inputs. */
export const isCache = (path: string): boolean => CACHE.test(path);

export interface Writes {
  /** Every path that was written, also with the same bytes. */
  touched: string[];
  /** Whether a path's bytes are what they were; undefined where that cannot be known. */
  unchanged(path: string): boolean | undefined;
  existed(path: string): boolean;
}

/** Of the changed dependency files, those that no installation explains. */
export function editedByHand(changed: string[], writes: Writes): string[] {
  const records = writes.touched.filter((path) => RECORD.test(path));
  if (records.length === 0) return changed;
  const touched = new Set(writes.touched);
  // A Python module need not be named after its distribution, so any that was replaced may own it.
  const replacedPython = records.some((path) => path.endsWith('/RECORD') && writes.existed(path));
  return changed.filter((path) => {
    if (!writes.existed(path)) return false;
    const folder = NODE_PACKAGE.exec(path)?.[0];
    if (folder === undefined) return path.endsWith('.py') && !replacedPython;
    const manifest = `${folder}package.json`;
    const sameVersion = writes.existed(manifest) && (!touched.has(manifest) || writes.unchanged(manifest) === true);
    return sameVersion && writes.unchanged(path) === false && /\.[cm]?js$/.test(path);
  });
}
