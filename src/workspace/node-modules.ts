import { execFile } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { isWithin } from '../paths.js';
import { find } from './find.js';
import { findLocalPackages, type LocalPackage } from './local-packages.js';

/** Tests for find(1): links, and the files in which pnpm and TypeScript speak of the user's own folder. */
const POINTERS =
  '( -type l -o -type f ( -path */.bin/* -o -name .pnpm-workspace-state* -o -name *.tsbuildinfo ) )'.split(' ');

/** A link into the user's checkout would load the original code, and a relative one that leaves it would dangle. */
function repoint(link: string, from: string, to: string): void {
  const written = readlinkSync(join(to, link));
  const target = resolve(from, dirname(link), written);
  if (isWithin(target, from) !== isAbsolute(written)) return;
  rmSync(join(to, link));
  symlinkSync(isWithin(target, from) ? join(to, relative(from, target)) : target, join(to, link));
}

/** Copies the user's installed packages into a checkout, and returns those that are copies of its own source. */
export async function copyNodeModules(
  from: string,
  to: string,
  trackedPaths: Iterable<string>,
  signal: AbortSignal,
): Promise<LocalPackage[]> {
  const packages = [...trackedPaths].filter((path) => basename(path) === 'package.json').map(dirname);
  const folders = [...new Set(['.', ...packages])]
    .map((folder) => join(folder, 'node_modules'))
    .filter(
      (folder) =>
        existsSync(join(from, folder)) && existsSync(dirname(join(to, folder))) && !existsSync(join(to, folder)),
    );
  for (const folder of folders) {
    const copying = promisify(execFile)('cp', ['-a', realpathSync(join(from, folder)), join(to, folder)], { signal });
    // Ctrl-C ends cp too, and that is no fault of the copy.
    await copying.finally(() => signal.throwIfAborted());
  }
  for (const path of await find(to, folders, POINTERS)) {
    const file = join(to, path);
    // TypeScript would not write again what this says is built, and the user's build is not copied.
    if (path.endsWith('.tsbuildinfo')) {
      rmSync(file);
      continue;
    }
    if (lstatSync(file).isSymbolicLink()) {
      repoint(path, from, to);
      continue;
    }
    const text = readFileSync(file, 'latin1');
    const [old = '', now = ''] = [from, to].map((folder) => Buffer.from(folder).toString('latin1'));
    if (text.includes(old) && !text.includes('\0'))
      writeFileSync(
        file,
        text.replaceAll(old, () => now),
        'latin1',
      );
  }
  return folders.length > 0 ? findLocalPackages(from, to, packages) : [];
}
