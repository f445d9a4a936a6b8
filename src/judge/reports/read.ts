import type { TestRun } from '../../engine/records.js';
import { bun } from './formats/bun.js';
import { cargo } from './formats/cargo.js';
import { go } from './formats/go.js';
import { jest } from './formats/jest.js';
import { mocha } from './formats/mocha.js';
import { nodeSpec } from './formats/node-spec.js';
import { nodeTap } from './formats/node-tap.js';
import { pytest } from './formats/pytest.js';
import { rspec } from './formats/rspec.js';
import { tsc } from './formats/tsc.js';
import { unittest } from './formats/unittest.js';
import { vitest } from './formats/vitest.js';
import { readJunit, type Redact } from './junit.js';
import { Paths } from './paths.js';
import { streamLines } from './streams.js';
import { Ledger, Tally, type Format, type Reader } from './tally.js';

export { ReportError } from './junit.js';
export { testId } from './tally.js';

const FORMATS = [nodeSpec, nodeTap, jest, vitest, mocha, bun, pytest, unittest, go, cargo, rspec, tsc];
const ANY_MARKER = new RegExp(FORMATS.map(({ marker }) => marker.source).join('|'));

export interface ResultSources {
  logFile: string;
  /** JUnit XML files that this run wrote. When there are any, the log is not read. */
  reportFiles?: string[];
  /** For those files. The log is redacted already. */
  redact?: Redact;
  /** The gate's absolute working directory. */
  directory: string;
}

/** Most runners name themselves only in their summary, so a first pass finds out which of them each stream holds. */
function formatsByStream(logFile: string, paths: Paths): Map<string, Set<Format>> {
  const found = new Map<string, Set<Format>>();
  for (const { stream, text } of streamLines(logFile, paths)) {
    if (!ANY_MARKER.test(text)) continue;
    const formats = found.get(stream) ?? new Set();
    for (const format of FORMATS) if (!formats.has(format) && format.marker.test(text)) formats.add(format);
    found.set(stream, formats);
  }
  return found;
}

function readLog(logFile: string, ledger: Ledger): void {
  const readers = new Map<string, { tally: Tally; reader: Reader }[]>();
  for (const [stream, formats] of formatsByStream(logFile, ledger.paths)) {
    const opened = [...formats].map((format) => {
      const tally = new Tally(ledger, format.runner);
      return { tally, reader: format.reader(tally) };
    });
    readers.set(stream, opened);
  }
  if (readers.size === 0) return;
  const blank = new Set<string>();
  for (const { stream, base, text } of streamLines(logFile, ledger.paths)) {
    if (text.trim() === '') {
      blank.add(stream);
      continue;
    }
    const context = { afterBlank: blank.delete(stream) };
    for (const { tally, reader } of readers.get(stream) ?? []) {
      tally.base = base;
      reader.line(text, context);
    }
  }
  for (const { reader } of [...readers.values()].flat()) reader.end?.();
}

/** One gate run's test results; undefined when no runner's could be found. Throws ReportError for bad JUnit XML. */
export function readResults({ logFile, reportFiles = [], redact, directory }: ResultSources): TestRun | undefined {
  const ledger = new Ledger(new Paths(directory));
  for (const file of reportFiles) readJunit(file, new Tally(ledger, 'junit'), redact);
  if (reportFiles.length === 0) readLog(logFile, ledger);
  return ledger.results();
}
