import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sha256 } from '../../sha256.js';
import { derivedFiles, deriveManifest } from '../bundle-contents.js';
import { type History, openHistory } from '../database.js';
import { type Bundle, HISTORY_FILE, MANIFEST_FILE, REPORT_FILE } from '../manifest.js';
import type { RecordedRun } from '../recorded-run.js';
import { countRuns, readRun } from '../runs.js';
import { StoredFiles } from '../stored-files.js';
import { short } from './check.js';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** The dotted paths at which two JSON values differ. */
function differingFields(a: unknown, b: unknown, path: string[] = []): string[] {
  if (!isObject(a) || !isObject(b)) return isDeepStrictEqual(a, b) ? [] : [path.join('.')];
  return Object.keys({ ...a, ...b }).flatMap((key) => differingFields(a[key], b[key], [...path, key]));
}

/** Stops soon after the length that is expected, so that a crafted database cannot unpack without end. */
function* upTo(bytes: number, chunks: Iterable<Buffer>): Generator<Buffer> {
  for (const chunk of chunks) {
    yield chunk;
    if ((bytes -= chunk.length) < 0) return;
  }
}

function fileDisagreements({ directory, manifest }: Bundle, history: History, run: RecordedRun): string[] {
  const derived = derivedFiles(run, new StoredFiles(history, run.runId));
  const listed = new Map(Object.entries(manifest.files));
  return [...new Set([...derived.keys(), ...listed.keys()])].flatMap((path) => {
    const chunks = derived.get(path);
    if (!chunks) return path === HISTORY_FILE || path === REPORT_FILE ? [] : `${path} is not in the history`;
    if (!listed.has(path)) return `${path} is in the history, but not in the bundle`;
    const hash = sha256(upTo(statSync(join(directory, path)).size, chunks));
    return hash === listed.get(path) ? [] : `${path} differs from what the history recorded`;
  });
}

function unsupportedGreen(run: RecordedRun): string[] {
  if (!run.result?.verified) return [];
  const { tree } = run.result.final ?? run.start.start;
  const gates = [...run.gates, ...run.iterations.flatMap((iteration) => iteration.gates)];
  const passed = gates.some((gate) => gate.passed && gate.tree === tree && gate.purpose !== 'focus');
  return passed ? [] : [`the result is called verified, but the history has no passing gate on tree ${short(tree)}`];
}

/** Derives the bundle from its database again, and compares. Rejects if the database cannot be read. */
export async function compareWithHistory(bundle: Bundle): Promise<{ run: RecordedRun; differences: string[] }> {
  const { directory, manifest } = bundle;
  const history = await openHistory(join(directory, HISTORY_FILE), { readonly: true });
  try {
    const run = readRun(history, manifest.runId);
    const fields = differingFields(deriveManifest(run, manifest.files), manifest);
    const listing = differingFields(run, { ...run, ...run.result }).filter((field) => Object.hasOwn(run, field));
    const differences = [
      ...(countRuns(history) > 1 ? [`${HISTORY_FILE} holds other runs too`] : []),
      ...fields.map((field) => `${field} in ${MANIFEST_FILE} differs from the history`),
      ...listing.map((field) => `${field} in the history's list of runs differs from the run's result`),
      ...fileDisagreements(bundle, history, run),
      ...unsupportedGreen(run),
    ];
    return { run, differences };
  } finally {
    history.close();
  }
}
