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
import { find } from './find.js';

const isInside = (folder: string, path: string): boolean => relative(folder, path).split('/')[0] !== '..';

/** A link into the user's checkout would load the original code, and a relative one that leaves it would dangle. */
function repoint(link: string, from: string, to: string): void {
  const written = readlinkSync(join(to, link));
  const target = resolve(from, dirname(link), written);
  if (isInside(from, target) !== isAbsolute(written)) return;
  rmSync(join(to, link));
  symlinkSync(isInside(from, target) ? join(to, relative(from, target)) : target, join(to, link));
}

/** Copies the user's installed packages into a checkout, and returns the folders that it made. */
export async function copyNodeModules(from: string, to: string, trackedPaths: Iterable<string>): Promise<string[]> {
  const packages = [...trackedPaths].filter((path) => basename(path) === 'package.json').map(dirname);
  const folders = [...new Set(['.', ...packages])]
    .map((folder) => join(folder, 'node_modules'))
    .filter(
      (folder) =>
        existsSync(join(from, folder)) && existsSync(dirname(join(to, folder))) && !existsSync(join(to, folder)),
    );
  for (const folder of folders)
    await promisify(execFile)('cp', ['-a', realpathSync(join(from, folder)), join(to, folder)]);
  const pointers = [
    '(',
    '-type',
    'l',
    '-o',
    '-type',
    'f',
    '(',
    '-path',
    '*/.bin/*',
    '-o',
    '-name',
    '.pnpm-workspace-state*',
    ')',
    ')',
  ];
  for (const path of await find(to, folders, pointers)) {
    const file = join(to, path);
    if (lstatSync(file).isSymbolicLink()) {
      repoint(path, from, to);
      continue;
    }
    // pnpm's launchers and state name the folder that they were installed in.
    const text = readFileSync(file, 'latin1');
    const [old = '', now = ''] = [from, to].map((folder) => Buffer.from(folder).toString('latin1'));
    if (text.includes(old) && !text.includes('\0'))
      writeFileSync(
        file,
        text.replaceAll(old, () => now),
        'latin1',
      );
  }
  return folders;
}
