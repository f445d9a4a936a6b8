import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { exitText } from '../engine/wording.js';

/** What tools keep beside installed code, and check before they use it. */
export const INERT = ['.git', '__pycache__', '.pytest_cache', '.lock'];
/** Where Node's tools keep what they can make again. */
export const NODE_CACHES = ['.cache', '.vite', '.vite-temp', '.vitest', '.tmp'];

/** A test for find(1). */
export const anyNamed = (names: string[]): string[] => [
  '(',
  ...names.flatMap((name) => ['-o', '-name', name]).slice(1),
  ')',
];

/** Runs find(1), which walks a large folder faster than Node does. Paths are relative to `cwd`. */
export async function find(cwd: string, folders: string[], tests: string[]): Promise<string[]> {
  if (folders.length === 0) return [];
  const args = [...folders.map((folder) => `./${folder}`), ...tests, '-print0'];
  // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
  const child = spawn('find', args, { cwd, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const [listing] = await Promise.all([text(child.stdout), once(child, 'close')]);
  // It exits with 1 for a folder that is gone, and still lists the rest.
  if (child.exitCode !== 0 && child.exitCode !== 1) throw new Error(`find failed in ${cwd}: ${exitText(child)}`);
  return listing
    .split('\0')
    .slice(0, -1)
    .map((path) => path.replace(/^\.\/+/, ''));
}

/** The files and links that were written after the marker file was. Setting a file's time back does not hide it. */
export function writtenSince(marker: string, cwd: string, folders: string[]): Promise<string[]> {
  const caches = anyNamed([...INERT, ...NODE_CACHES]);
  return find(cwd, folders, [...caches, '-prune', '-o', '!', '-type', 'd', '-cnewer', marker]);
}
