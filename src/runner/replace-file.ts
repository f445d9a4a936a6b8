import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { startTimeOf } from '../process/process-table.js';

/**
 * Readers see the old text or the new, also on a full disk. An existing file keeps its mode, and a link stays a link.
 * write-file-atomic does the same, but needs `__filename`, which the bundle does not have.
 */
export function replaceFile(path: string, text: string, modeIfNew = 0o666): void {
  const exists = existsSync(path);
  const file = exists ? realpathSync(path) : path;
  const draft = `${file}.${process.pid}.draft`;
  try {
    writeFileSync(draft, text, { mode: exists ? statSync(file).mode : modeIfNew });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function isAbandonedDraft(name: string): boolean {
  const [, writer] = /\.(\d+)\.draft$/.exec(name) ?? [];
  return writer !== undefined && startTimeOf(Number(writer)) === undefined;
}
