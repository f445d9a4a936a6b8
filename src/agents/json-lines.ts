import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LineReader, MAX_EVENT_LENGTH } from '../process/lines.js';

/** Hands the line to `onRecord` if it is a JSON object of a shape that it can read, and says whether it was. */
export function readRecord(line: string, onRecord: (record: object) => void): boolean {
  if (!line.startsWith('{')) return false;
  try {
    onRecord(JSON.parse(line) as object);
    return true;
  } catch {
    // Other versions of a CLI write other shapes, and none of them may end the run.
    return false;
  }
}

/** Returns a function that reads what is new in the `.jsonl` files under a folder, which need not exist yet. */
export function followRecords(folder: string, onRecord: (record: object) => void): () => void {
  const readers = new Map<string, LineReader>();
  return () => {
    const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
    // The agent can write here, and opening a named pipe would block for good.
    for (const entry of entries.filter((found) => found.isFile() && found.name.endsWith('.jsonl'))) {
      const file = join(entry.parentPath, entry.name);
      const reader = readers.get(file) ?? new LineReader(file, MAX_EVENT_LENGTH);
      readers.set(file, reader);
      for (const line of reader.finishedLines()) readRecord(line, onRecord);
    }
  };
}
