import { mkdirSync, readdirSync, readFileSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.js';
import { replaceFile } from './replace-file.js';

/** Small JSON records that processes share without a lock: each writes only its own, and writes it whole. */
export class RecordFolder<T> {
  private readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  write(name: string, record: T): void {
    mkdirSync(this.path, { recursive: true });
    replaceFile(this.fileOf(name), JSON.stringify(record));
  }

  /** Of several processes that remove one record, this is true for one alone. */
  remove(name: string): boolean {
    return orNone(() => [unlinkSync(this.fileOf(name))]).length > 0;
  }

  /** Names with their records. */
  entries(): [string, T][] {
    return orNone(() => readdirSync(this.path))
      .filter((file) => file.endsWith('.json'))
      .map((file) => file.slice(0, -'.json'.length))
      .flatMap((name) =>
        orNone((): [string, T][] => [[name, JSON.parse(readFileSync(this.fileOf(name), 'utf8')) as T]]),
      );
  }

  private fileOf(name: string): string {
    return join(this.path, `${name}.json`);
  }
}

/** A record's owner may remove it at any time, and a power cut can leave it empty. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || error instanceof SyntaxError) return [];
    throw error;
  }
}
