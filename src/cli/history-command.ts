import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { codeOf, UsageError } from '../errors.js';
import { faultAsUsageError, type History, openHistory } from '../history/database.js';
import { findHistoryFile } from '../history/location.js';
import { listRuns, listRunsAsJson, readRun } from '../history/runs.js';
import type { Invocation } from './invocation.js';
import { printJson, printJsonBytes } from './print-json.js';

export interface HistoryFlags {
  json?: boolean;
  diff?: string;
  db?: string;
}

const NO_RUNS = 'No runs yet. Start one with "untilgreen run", or name another history with --db.';

/** The database that `--db` means. A zip is unpacked into `scratch()`. */
async function databaseIn(path: string, scratch: () => string): Promise<string> {
  let folder = path;
  if (path.toLowerCase().endsWith('.zip')) {
    folder = scratch();
    await (await import('../history/zip.js')).unzip(path, folder);
  } else if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  const [{ findBundles }, { HISTORY_FILE }] = await Promise.all([
    import('../history/bundle-folder.js'),
    import('../history/manifest.js'),
  ]);
  const [bundle] = findBundles(folder);
  if (bundle === undefined) throw new UsageError(`There is no bundle in ${path}. Name a bundle or a database file.`);
  return join(bundle, HISTORY_FILE);
}

async function show(
  history: History,
  id: string | undefined,
  flags: HistoryFlags,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const isListing = id === undefined && flags.diff === undefined;
  if (isListing && flags.json) return printJsonBytes(listRunsAsJson(history));
  const wanted = id === undefined || id === 'latest' ? listRuns(history, { limit: 1 })[0]?.runId : id;
  if (wanted === undefined) return showNothing(id, flags);
  const run = readRun(history, wanted);
  if (flags.json) return printJson(run);
  if (flags.diff !== undefined) return (await import('./history-diff.js')).printDiff(history, run, flags.diff, env);
  const [{ listLines, timelineLines }, { Terminal }] = await Promise.all([
    import('./history-lines.js'),
    import('./terminal.js'),
  ]);
  new Terminal(process.stdout, env).print([...(isListing ? listLines(history) : []), ...timelineLines(run)]);
}

function showNothing(id: string | undefined, { json, diff }: HistoryFlags): void {
  if (id !== undefined || diff !== undefined) throw new UsageError(NO_RUNS);
  console.log(json ? '[]' : NO_RUNS);
}

export async function historyCommand(
  id: string | undefined,
  flags: HistoryFlags,
  { cwd, env }: Invocation,
): Promise<number> {
  let unpacked: string | undefined;
  let history: History | undefined;
  const scratch = (): string => (unpacked = mkdtempSync(join(tmpdir(), 'untilgreen-history-')));
  try {
    const file = flags.db === undefined ? findHistoryFile(cwd) : await databaseIn(resolve(cwd, flags.db), scratch);
    if (file === undefined) showNothing(id, flags);
    else await show((history = await openHistory(file, { readonly: true })), id, flags, env);
    return 0;
  } catch (error) {
    if (!history || !codeOf(error)?.startsWith('SQLITE_')) throw error;
    throw faultAsUsageError(history.file, error);
  } finally {
    history?.close();
    if (unpacked !== undefined) rmSync(unpacked, { recursive: true });
  }
}
