import { relative, resolve } from 'node:path';
import type { Verdict } from '../engine/records.js';
import type { Diagnostic } from '../workflow/diagnostics.js';
import type { Job } from './job.js';
import { annotate } from './log.js';

/** GitHub shows ten errors a step, and the ending needs one. */
const MAX_FAILURES = 9;

export function annotateDiagnostics({ directory }: Job, top: string, diagnostics: Diagnostic[]): void {
  for (const { severity, file, line, column, message } of diagnostics) {
    const place = { file: relative(top, resolve(directory, file)), startLine: line, startColumn: column };
    annotate(severity, `${place.file}:${line}:${column}: ${message}`, place);
  }
}

/** `directory` is where the gate ran. */
export function annotateFailures(top: string, directory: string, { failures }: Verdict): void {
  for (const { name, file, place, message } of failures.slice(0, MAX_FAILURES)) {
    const path = place?.file ?? file;
    const shown = path && relative(top, resolve(directory, path));
    annotate('error', message?.slice(0, 4000) || 'This test failed.', {
      title: name,
      file: shown,
      startLine: place?.line,
    });
  }
}
