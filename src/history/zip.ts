import { createWriteStream, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { messageOf, UsageError } from '../errors.js';

const MAX_UNPACKED_BYTES = 2 ** 30;
const MAX_ENTRIES = 20_000;

const TYPE_BITS = 0o170000;
/** None stated, a file, a folder. */
const ORDINARY_TYPES = [0, 0o100000, 0o040000];

/** yauzl itself refuses absolute paths and `..` here, and later any entry that is longer than it claims. */
async function checkedFiles(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has more than the limit of ${MAX_ENTRIES} entries`);
  const files: Entry[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    if (!ORDINARY_TYPES.includes((entry.externalFileAttributes >>> 16) & TYPE_BITS)) {
      throw new Error(`${entry.fileName} is a link or a special file`);
    }
    bytes += entry.uncompressedSize;
    if (bytes > MAX_UNPACKED_BYTES) throw new Error('it unpacks to more than the limit of 1 GiB');
    if (!entry.fileName.endsWith('/')) files.push(entry);
  }
  return files;
}

/** Every entry is checked before the first is written. */
export async function unzip(file: string, directory: string): Promise<void> {
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(file, { autoClose: false });
    for (const entry of await checkedFiles(zip)) {
      const target = join(directory, entry.fileName);
      mkdirSync(dirname(target), { recursive: true });
      // Of two entries with one name, another unzip program might show the other.
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target, { flags: 'wx' }));
    }
  } catch (error) {
    throw new UsageError(`The zip ${file} is refused: ${messageOf(error).replace(/\.$/, '')}.`);
  } finally {
    zip?.close();
  }
}
