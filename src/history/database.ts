import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { codeOf, messageOf, UsageError } from '../errors.js';
import { type Connection, type Driver, loadDriver } from './driver.js';
import { hideFromGit } from './location.js';
import { migrate, refuseViewsAsTables, SCHEMA_VERSION, versionOf } from './schema.js';

/** Another run may be storing a large log. */
const BUSY_TIMEOUT_MS = 60_000;
/** Checking every page of a larger file at each start would be felt. */
const ALWAYS_CHECKED_BYTES = 4 * 2 ** 20;

export interface HistoryOptions {
  /** Changes nothing, creates nothing, and refuses a damaged file instead of replacing it. */
  readonly?: boolean;
  /** Receives warnings, such as where a damaged file was moved. */
  onNotice?: (text: string) => void;
}

export class History {
  readonly db: Connection;
  readonly file: string;
  readonly warn: (text: string) => void;
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(db: Connection, { onNotice = () => {} }: HistoryOptions = {}) {
    this.db = db;
    this.file = db.name;
    this.warn = onNotice;
    // better-sqlite3's own default holds 16 MB of pages for each connection.
    db.pragma('cache_size = -2000');
  }

  /** The statement, prepared once. */
  sql<Row = unknown>(text: string): Sqlite.Statement<unknown[], Row> {
    const statement = this.statements.get(text) ?? this.db.prepare(text);
    this.statements.set(text, statement);
    return statement as Sqlite.Statement<unknown[], Row>;
  }

  /** All or nothing. It takes the write lock first, since SQLite does not wait for one that a reader asks for. */
  write<Result>(change: () => Result): Result {
    try {
      return this.db.transaction(change).immediate();
    } catch (error) {
      if (isDamage(error)) writeFileSync(suspicionFile(this.file), '');
      throw error;
    }
  }

  close(): void {
    this.db.close();
  }
}

const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');

/** Makes the next start check every page, whatever the file's size. */
const suspicionFile = (file: string): string => `${file}-suspect`;

/** Says what went wrong with the history's file, and what to do about it. */
export function explainFault(file: string, error: unknown): { reason: string; remedy: string } {
  const reason = `Cannot use the history ${file}: ${messageOf(error)}.`;
  if (isDamage(error)) return { reason, remedy: 'The next run keeps this file aside and starts a new one.' };
  if (/^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT|EFBIG)/.test(codeOf(error) ?? '')) {
    return { reason, remedy: 'Free some disk space there, and run again.' };
  }
  if (codeOf(error) === 'SQLITE_BUSY') return { reason, remedy: 'Close the program that holds it, and run again.' };
  return { reason, remedy: 'Check the permissions of that file and its folder.' };
}

export function faultAsUsageError(file: string, error: unknown): UsageError {
  const { reason, remedy } = explainFault(file, error);
  return new UsageError(`${reason} ${remedy}`);
}

function closingOnError<Result>(db: Connection, use: (db: Connection) => Result): Result {
  try {
    return use(db);
  } catch (error) {
    db.close();
    throw error;
  }
}

function connectToWrite(driver: Driver, file: string): Connection {
  return closingOnError(new driver(file, { timeout: BUSY_TIMEOUT_MS }), (db) => {
    const version = versionOf(db);
    if (statSync(file).size <= ALWAYS_CHECKED_BYTES || existsSync(suspicionFile(file))) {
      const finding = String(db.pragma('quick_check(1)', { simple: true }));
      if (finding !== 'ok') throw Object.assign(new Error(finding), { code: 'SQLITE_CORRUPT' });
      rmSync(suspicionFile(file), { force: true });
    }
    // A commit in write-ahead mode survives a kill without waiting for the disk, and readers never block it.
    db.pragma('synchronous = NORMAL');
    if (version === 0) db.pragma('auto_vacuum = INCREMENTAL');
    db.pragma('journal_mode = WAL');
    db.pragma(`journal_size_limit = ${4 * 2 ** 20}`);
    migrate(db, version);
    return db;
  });
}

function keepAside(file: string): string {
  const aside = `${file}.corrupt-${new Date().toISOString().replaceAll(':', '-')}`;
  for (const suffix of ['-wal', '-shm', '-journal', '']) {
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  }
  return aside;
}

function openToWrite(driver: Driver, file: string, { onNotice }: HistoryOptions): Connection {
  mkdirSync(dirname(file), { recursive: true });
  // One process at a time creates, migrates or replaces the file. The system frees this lock when its holder dies.
  const lock = new driver(`${file}-lock`, { timeout: BUSY_TIMEOUT_MS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    hideFromGit(file);
    return connectToWrite(driver, file);
  } catch (error) {
    if (!isDamage(error) || !lock.inTransaction) throw error;
    const aside = keepAside(file);
    onNotice?.(`The history was damaged. It is kept as ${aside}, and a new one was started.`);
    return connectToWrite(driver, file);
  } finally {
    lock.close();
  }
}

function openToRead(driver: Driver, file: string): Connection {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`There is no history at ${file}.`);
  return closingOnError(new driver(file, { readonly: true, timeout: BUSY_TIMEOUT_MS }), (db) => {
    db.pragma('trusted_schema = OFF');
    const version = versionOf(db);
    refuseViewsAsTables(db);
    if (version === SCHEMA_VERSION) return db;
    // An older file is brought up to date in memory, so that it stays as it is.
    const copy = version === 0 ? new driver(':memory:') : new driver(db.serialize());
    db.close();
    migrate(copy, version);
    return copy;
  });
}

export async function openHistory(file: string, options: HistoryOptions = {}): Promise<History> {
  const driver = await loadDriver();
  try {
    return new History(options.readonly ? openToRead(driver, file) : openToWrite(driver, file, options), options);
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    throw faultAsUsageError(file, error);
  }
}
