import { execFile } from 'node:child_process';

/** Folders in which tools keep what they can make again. */
const TOOL_CACHES = [
  '.git',
  '.cache',
  '.vite',
  '.vite-temp',
  '.vitest',
  '.tmp',
  '__pycache__',
  '.pytest_cache',
  '.lock',
];

/** Runs find(1), which walks a large folder faster than Node does. Paths are relative to `cwd`. */
export function find(cwd: string, folders: string[], tests: string[]): Promise<string[]> {
  if (folders.length === 0) return Promise.resolve([]);
  const args = [...folders.map((folder) => `./${folder}`), ...tests, '-print0'];
  return new Promise((resolve, reject) => {
    // It exits with 1 for a folder that is gone, and still lists the rest.
    execFile('find', args, { cwd, maxBuffer: 256 * 2 ** 20 }, (error, stdout) =>
      error && error.code !== 1
        ? reject(error)
        : resolve(
            stdout
              .split('\0')
              .slice(0, -1)
              .map((path) => path.replace(/^\.\/+/, '')),
          ),
    );
  });
}

/** The files and links that were written after the marker file was. Setting a file's time back does not hide it. */
export function writtenSince(marker: string, cwd: string, folders: string[]): Promise<string[]> {
  const caches = TOOL_CACHES.flatMap((name) => ['-o', '-name', name]).slice(1);
  return find(cwd, folders, ['(', ...caches, ')', '-prune', '-o', '!', '-type', 'd', '-cnewer', marker]);
}
