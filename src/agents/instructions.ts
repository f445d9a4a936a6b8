import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isWithin, upTo } from '../paths.js';

const MAX_INSTRUCTION_BYTES = 256 * 1024;

/**
 * The repository's instruction files as one text, for a CLI that skips them along with the repository's settings.
 * `@path` imports are followed. Nothing outside the checkout is read, by an import or through a link.
 */
export function readInstructions(names: string[], { cwd, checkout }: { cwd: string; checkout: string }): string {
  const top = realpathSync(checkout);
  const files = new Set<string>();
  const add = (path: string): void => {
    if (existsSync(path) && isWithin(realpathSync(path), top)) files.add(realpathSync(path));
  };
  for (const folder of upTo(cwd, checkout).toReversed()) for (const name of names) add(join(folder, name));

  let room = MAX_INSTRUCTION_BYTES;
  const parts: string[] = [];
  for (const file of files) {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > room) continue;
    room -= stats.size;
    const text = new TextDecoder().decode(readFileSync(file));
    parts.push(`Project instructions from ${relative(top, file)}:\n\n${text}`);
    for (const [path] of text.matchAll(/(?<=(?:^|\s)@)[\w./-]*\w/g)) add(join(dirname(file), path));
  }
  return parts.join('\n\n');
}
