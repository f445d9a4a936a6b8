import { readdir, readFile, stat } from 'node:fs/promises';
import { UsageError } from '../errors.js';

/** Where a workflow's files come from: the disk, or on a pull request the base branch. Paths are absolute. */
export interface FileSource {
  read(path: string): Promise<Buffer | undefined>;
  list(folder: string): Promise<string[]>;
}

export const MAX_FILE_BYTES = 2 ** 20;

function refuseIfLarge(path: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new UsageError(`${path} is over the limit of 1 MiB for a workflow or a prompt file.`);
}

export const disk: FileSource = {
  async read(path) {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile()) return undefined;
    refuseIfLarge(path, found.size);
    return readFile(path);
  },
  list: (folder) => readdir(folder).catch(() => []),
};

export async function readText(files: FileSource, path: string): Promise<string | undefined> {
  const bytes = await files.read(path);
  if (bytes === undefined) return undefined;
  refuseIfLarge(path, bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${path} is not UTF-8 text. Save it with the UTF-8 encoding.`);
  }
}
