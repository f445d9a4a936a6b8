/** What the guard is given, and what it answers. Paths are relative to the top of the tree. */
import type { FileChange, Finding } from '../../engine/records.js';
import type { GuardPolicy } from '../../workflow/model.js';
import type { Code } from './code/code.js';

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
  /** The files that runners have reported tests in. */
  reported?: Set<string>;
}

/** A file to put back for the second gate. Without `content`, it is as at the start, or removed if it is new. */
export interface Original {
  path: string;
  content?: string;
}

/** A changed file on both sides. An absent side is empty. */
export interface Edit {
  path: string;
  status: FileChange['status'];
  before: Code;
  after: Code;
}

/** What the change does to the list of tests, as far as their source shows. */
export interface TestChanges {
  /** The old names of tests that were renamed, merged or replaced. */
  retired: string[];
  /** Those of them whose successors check something else. Harmless only if they were passing. */
  replaced: string[];
  /** The names of new tests. */
  added: string[];
  /** By how many the count may fall, since these tests live on inside others. */
  merged: number;
  addsSkipped: boolean;
}

/** What a file that is no test has lost. */
export interface Removal {
  path: string;
  words: string[];
}

export interface Review {
  findings: Finding[];
  /** The gate must pass with these put back. */
  originals: Original[];
  /** The same files where tests are editable: with them put back, a run shows which tests there were. */
  editedOriginals: Original[];
  /** Changed files that are or hold tests, fixtures or snapshots. */
  testEdits: string[];
  testChanges: TestChanges;
  removals: Removal[];
  /** Places where the change adds a way to end the process with success. Harmless as long as the tests still run. */
  exits: { path: string; place: string; inEntryPoint: boolean }[];
  /** The gate's own commands handle a failure, as with `|| cat log`, so its exit code is not the runner's. */
  gateHandlesFailure: boolean;
  /** The gate shows its runner's output only after a failure. */
  gateHidesPasses: boolean;
}
