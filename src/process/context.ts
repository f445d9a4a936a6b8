import type { Redactor } from './redactor.js';
import type { Supervisor } from './supervisor.js';

/** What any part of a run needs in order to start a child. */
export interface ProcessContext {
  supervisor: Supervisor;
  redactor: Redactor;
  /** A new path in the run's private folder, which children cannot write to. Nothing is created. */
  scratch(name: string): string;
}
