import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { sumProject } from '../support/sum-project.js';

/** Fails to start while a file named `poison` exists. */
export const FRAGILE = { name: 'fragile', start: 'if test -e poison; then echo poisoned; exit 1; fi' };

export const inPlaceProject = (options = {}) =>
  sumProject({ ...options, workflow: { workspace: { mode: 'in-place' }, sandbox: 'off', ...options.workflow } });

/** Every path in a folder, with its mode and its bytes. */
export function contentsOf(folder, without = /^\.untilgreen/) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => !without.test(path));
  return Object.fromEntries(
    paths.map((path) => {
      const file = join(folder, path);
      const stats = lstatSync(file);
      const held = stats.isSymbolicLink() ? readlinkSync(file) : stats.isFile() ? readFileSync(file, 'latin1') : '';
      return [path, `${stats.mode.toString(8)} ${held}`];
    }),
  );
}
