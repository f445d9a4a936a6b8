import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const MAX_INSTRUCTION_BYTES = 256 * 1024;

/** The folders from the top of the checkout down to `cwd`, in which a CLI looks for a repository's files. */
export function foldersDownTo(cwd: string, checkout: string): string[] {
  return cwd.startsWith(`${checkout}/`) ? [...foldersDownTo(dirname(cwd), checkout), cwd] : [cwd];
}

/**
 * The repository's instruction files as one text, for a CLI that skips them along with the repository's settings.
 * `@path` imports are followed. Nothing outside the checkout is read, by an import or through a link.
 */
export function readInstructions(names: string[], { cwd, checkout }: { cwd: string; checkout: string }): string {
  const top = realpathSync(checkout);
  const files = new Set<string>();
  const add = (path: string): void => {
    if (existsSync(path) && realpathSync(path).startsWith(`${top}/`)) files.add(realpathSync(path));
  };
  for (const folder of foldersDownTo(cwd, checkout)) for (const name of names) add(join(folder, name));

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
