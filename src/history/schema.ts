import { UsageError } from '../errors.js';
import type { Connection } from './driver.js';

/** "untg", in the file's header. */
const APPLICATION_ID = 0x756e7467;

/** Entry n takes a database from version n to n + 1. A released entry never changes. */
const MIGRATIONS = [
  `CREATE TABLE runs (
     id TEXT PRIMARY KEY, started_at TEXT NOT NULL, workflow TEXT NOT NULL, replay_key TEXT NOT NULL,
     status TEXT NOT NULL DEFAULT 'running', verified INTEGER NOT NULL DEFAULT 0,
     total_usd REAL NOT NULL DEFAULT 0, cost_unknown INTEGER NOT NULL DEFAULT 0,
     total_iterations INTEGER NOT NULL DEFAULT 0, duration_ms REAL NOT NULL DEFAULT 0,
     commit_id TEXT, branch TEXT
   );
   CREATE INDEX runs_by_time ON runs (started_at);
   CREATE INDEX runs_by_replay_key ON runs (replay_key);

   CREATE TABLE run_details (
     run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE, start TEXT NOT NULL, replayed TEXT, result TEXT
   );
   CREATE TABLE owners (
     run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
     owner TEXT NOT NULL, run_directory TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE iterations (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, number INTEGER NOT NULL, position INTEGER NOT NULL,
     step TEXT NOT NULL, attempt INTEGER NOT NULL, max_attempts INTEGER NOT NULL, agent TEXT NOT NULL,
     started_at TEXT NOT NULL, usd REAL, call TEXT, candidate TEXT, verdict TEXT,
     PRIMARY KEY (run_id, number)
   );
   CREATE TABLE gates (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, position INTEGER NOT NULL, iteration INTEGER,
     step TEXT NOT NULL, purpose TEXT NOT NULL, command TEXT NOT NULL, tree TEXT NOT NULL, passed INTEGER NOT NULL,
     exit_code INTEGER, timed_out INTEGER NOT NULL, duration_ms REAL NOT NULL, counts TEXT,
     PRIMARY KEY (run_id, position)
   ) WITHOUT ROWID;
   CREATE TABLE notes (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, position INTEGER NOT NULL, note TEXT NOT NULL,
     PRIMARY KEY (run_id, position)
   );
   CREATE TABLE chunks (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, name TEXT NOT NULL, number INTEGER NOT NULL,
     bytes INTEGER NOT NULL, deflated BLOB NOT NULL,
     PRIMARY KEY (run_id, name, number)
   );
   CREATE TABLE test_counts (
     workflow TEXT NOT NULL, test_id TEXT NOT NULL, run_id TEXT NOT NULL, name TEXT NOT NULL, file TEXT,
     date TEXT NOT NULL, failed INTEGER NOT NULL, runs INTEGER NOT NULL,
     PRIMARY KEY (workflow, test_id, run_id)
   ) WITHOUT ROWID;`,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Zero for an empty file. Refuses what this version must neither read nor change. */
export function versionOf(db: Connection): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version === 0 && !db.prepare('SELECT 1 FROM sqlite_schema').get()) return 0;
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new UsageError(`${db.name} is a SQLite database, but not an untilgreen history. It was left as it is.`);
  }
  if (version > SCHEMA_VERSION) {
    throw new UsageError(
      `${db.name} was written by a newer untilgreen (history format ${version}; this version knows ` +
        `${SCHEMA_VERSION}). It was left as it is. Upgrade untilgreen, or move that file away.`,
    );
  }
  return version;
}

/** A downloaded file could put a query that never ends in a table's place. Users' own views are no concern. */
export function refuseViewsAsTables(db: Connection): void {
  const views = db.prepare<[], string>("SELECT lower(name) FROM sqlite_schema WHERE type = 'view'").pluck().all();
  const view = views.find((name) => MIGRATIONS.some((statements) => statements.includes(`CREATE TABLE ${name} (`)));
  if (view) throw new UsageError(`${db.name} holds a view where an untilgreen history has the table ${view}.`);
}

export function migrate(db: Connection, from: number): void {
  if (from === SCHEMA_VERSION) return;
  db.transaction(() => {
    for (const statements of MIGRATIONS.slice(from)) db.exec(statements);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${SCHEMA_VERSION}`);
  }).immediate();
}
