/** What the guard is given, and what it answers. Paths are relative to the top of the tree. */
import type { FileChange, Finding } from '../../engine/records.js';
import type { GuardPolicy } from '../../workflow/model.js';

export interface Trees {
  /** From the start to the candidate. */
  changes: FileChange[];
  /** A file's text at the start; undefined when it is absent or over 4 MiB. A link gives its target. */
  before(path: string): Promise<string | undefined>;
  /** The same, in the candidate. */
  after(path: string): Promise<string | undefined>;
  /** Every file of the start tree. Costly in a large repository. */
  paths(): Promise<string[]>;
}

export interface GuardContext {
  policy: GuardPolicy;
  /** Every gate, focus, setup and service command of the workflow. */
  commands: string[];
  gateCommands: string[];
  /** Where the commands run; empty at the top. */
  subdirectory: string;
  /** The workflow and its prompt files. */
  ownFiles: string[];
  flaky: boolean;
}

/** A file to put back for the second gate. Without `content`, it is as at the start, or removed if it is new. */
export interface Original {
  path: string;
  content?: string;
}

export interface Review {
  findings: Finding[];
  originals: Original[];
  /** Changed files that are or hold tests, fixtures or snapshots. */
  testEdits: string[];
}
