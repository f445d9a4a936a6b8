import { upFrom } from '../paths.js';
import type { Checkout } from './checkout.js';

/** Files that mark their folder as a tool's own, which the agent's commands add to as well. */
const INSTALLED = /\/(?:pyvenv\.cfg|CACHEDIR\.TAG|conda-meta\/history)$|\.egg-info\//;
/** Git tries every pattern on every untracked file. */
const MAX_FILES = 1000;

/** What the setup has made that git does not ignore: by file, since the agent may put its own beside them. */
export async function setupOutput(checkout: Checkout): Promise<string[]> {
  const made = await checkout.untracked('--exclude-standard', '--no-empty-directory');
  if (made.length === 0) return [];
  const files = await checkout.git.fields(['ls-files', '-z', '--others', '--exclude-standard']);
  const byHolder = new Map(made.map((path): [string, string[]] => [path, []]));
  for (const file of files.map((path) => path.replace(/\/$/, '')))
    byHolder.get(upFrom(file).find((path) => byHolder.has(path)) ?? '')?.push(file);
  return [...byHolder].flatMap(([holder, held]) =>
    held.length > MAX_FILES || held.some((file) => INSTALLED.test(file)) ? holder : held,
  );
}
