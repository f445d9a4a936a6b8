import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { messageOf, UsageError } from '../errors.js';

export type Driver = typeof Sqlite;
export type Connection = Sqlite.Database;

/** Named one by one, because the bundler ships only the binaries that it can see. */
const PREBUILT: Record<string, () => Promise<{ default: Driver }>> = {
  'linux-x64': () => import('better-sqlite3/linux-x64'),
  'linux-arm64': () => import('better-sqlite3/linux-arm64'),
  'linuxmusl-x64': () => import('better-sqlite3/linuxmusl-x64'),
  'linuxmusl-arm64': () => import('better-sqlite3/linuxmusl-arm64'),
  'darwin-x64': () => import('better-sqlite3/darwin-x64'),
  'darwin-arm64': () => import('better-sqlite3/darwin-arm64'),
};

/** The prebuilt binaries crash the process under an older Node-API. */
const PREBUILT_NAPI = 10;

function platform(): string {
  const musl = process.platform === 'linux' && readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-');
  return `${process.platform}${musl ? 'musl' : ''}-${process.arch}`;
}

/** The package is built for one Node version at install time, so the bundler must not see its name. */
function loadInstalled(): Driver {
  return Reflect.apply(createRequire(import.meta.url), undefined, ['better-sqlite3-12']) as Driver;
}

/** The binary loads with the first connection. */
function proven(driver: Driver): Driver {
  new driver(':memory:').close();
  return driver;
}

/** better-sqlite3 13 where its binaries run, and otherwise version 12, an optional dependency with the same API. */
export async function loadDriver(): Promise<Driver> {
  const prebuilt = Number(process.versions.napi) >= PREBUILT_NAPI ? PREBUILT[platform()] : undefined;
  try {
    // A C library older than the binaries need also leads to version 12.
    const shipped = await prebuilt?.()
      .then((module) => proven(module.default))
      .catch(() => undefined);
    return shipped ?? proven(loadInstalled());
  } catch (error) {
    throw new UsageError(
      `Cannot load SQLite on Node ${process.versions.node} (${platform()}): ${messageOf(error).split(/ Tried:|\n/)[0]}\n` +
        'Use Node 22.14 or later (on Linux, with glibc 2.34 or musl), or install untilgreen again under this Node ' +
        'with optional dependencies and install scripts allowed.',
    );
  }
}
