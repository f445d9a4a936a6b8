import { closest, distance } from 'fastest-levenshtein';
import { UsageError } from '../errors.js';

export interface Diagnostic {
  severity: 'error' | 'warning';
  file: string;
  line: number;
  column: number;
  /** The cause, then the remedy. */
  message: string;
}

export type KeyPath = readonly PropertyKey[];

/** A problem whose place is known by its keys, and not yet by its line. */
export interface Problem {
  severity: Diagnostic['severity'];
  path: KeyPath;
  message: string;
  /** Points at the key instead of its value. */
  atKey?: boolean;
  /** Points at this text within the value. */
  quote?: string;
}

export function formatDiagnostic({ file, line, column, severity, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${message}`;
}

export class WorkflowError extends UsageError {
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join('\n'));
    this.diagnostics = diagnostics;
  }
}

/** The remedy for a name that is not among the valid ones. */
export function suggest(given: string, valid: readonly string[]): string {
  if (valid.length === 0) return 'None is declared.';
  const name = given.slice(0, 100).toLowerCase();
  // People shorten names: "claude" is nearer to "codex" by its letters.
  const nearest = valid.find((whole) => name.length > 2 && whole.startsWith(name)) ?? closest(name, valid);
  const guess = `Did you mean "${nearest}"?`;
  return distance(name, nearest) <= 2 || valid.length === 1 ? guess : `${guess} Valid here: ${valid.join(', ')}.`;
}
