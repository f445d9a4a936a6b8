import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.js';
import { isAbandonedDraft, replaceFile } from './replace-file.js';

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

  remove(name: string): void {
    rmSync(this.fileOf(name), { force: true });
  }

  /** Of several processes that rename one record, this is true for one alone. */
  rename(name: string, newName: string): boolean {
    return orNone(() => [renameSync(this.fileOf(name), this.fileOf(newName))]).length > 0;
  }

  /** Removes what killed writers left. */
  dropDrafts(): void {
    for (const file of orNone(() => readdirSync(this.path)).filter(isAbandonedDraft))
      rmSync(join(this.path, file), { force: true });
  }

  names(): string[] {
    return orNone(() => readdirSync(this.path))
      .filter((file) => file.endsWith('.json'))
      .map((file) => file.slice(0, -'.json'.length));
  }

  /** Names with their records. */
  entries(): [string, T][] {
    return this.names().flatMap((name) =>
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
