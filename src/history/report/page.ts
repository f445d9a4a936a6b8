import type { RecordedRun } from '../recorded-run.js';
import type { StoredFiles } from '../stored-files.js';
import { STORED } from '../stored-files.js';
import { markup } from './html.js';

export function renderReport(run: RecordedRun, files: StoredFiles): string {
  return markup`<!doctype html><meta charset="utf-8"><title>${run.runId}</title><h1>${run.status}</h1>
    <p>${run.result?.reason}</p><pre>${files.head(STORED.finalDiff, 65536)}</pre>`.markup;
}
