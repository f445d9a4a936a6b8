import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';

/** Also removes what is closed to its owner, as Go's module cache and an overlay's work folder are. */
export async function removeFolder(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 2 });
  try {
    await remove();
  } catch {
    await new Promise((done) => execFile('/bin/chmod', ['-R', 'u+rwX', path], done));
    await remove();
  }
}
