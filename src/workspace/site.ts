/** What the two workspace modes have in common. */
import type { Workspace } from '../engine/ports.js';
import type { Snapshot } from '../engine/records.js';
import type { ProcessContext } from '../process/context.js';
import type { Environment } from '../process/environment.js';
import type { Workflow } from '../workflow/model.js';
import type { Store } from './store.js';

/** Why a tree cannot be gated. */
export interface Obstacle {
  kind: 'setup' | 'services';
  /** One line, such as `Service "api" exited with 1`. */
  summary: string;
  /** The redacted end of the log. */
  log: string;
}

/** Where a child runs, and with what. */
export interface Place {
  /** The workflow's directory within the checkout. */
  readonly path: string;
  /** The top of the checkout, and all that a sandboxed child may write to. */
  readonly root: string;
  /** Allow-listed, with the inputs and with no agent's key. */
  readonly env: Environment;
}

/** Where gates run. */
export interface Stage extends Place {
  /** The agent works on these very files, so no gate may run while it does. */
  readonly sharedWithAgent: boolean;
  /** Makes the files match the snapshot, ready for a gate. Called before every gate, also twice for one snapshot. */
  present(snapshot: Snapshot, signal: AbortSignal, isServing?: boolean): Promise<Obstacle | undefined>;
  /** Runs `work`, and keeps the untracked files that it creates, such as pid files, through later cleaning. */
  preserving<T>(work: () => Promise<T>): Promise<T>;
  /** Those files, on a stage that promises a clean checkout. */
  readonly preserved?: {
    removeAll(): Promise<void>;
    removeBuilds(): Promise<boolean>;
    watch(): Promise<() => Promise<string[]>>;
  };
}

export interface Site extends Workspace {
  readonly stage: Stage;
  /** The place of the lane whose `path` this is. */
  placeAt(path: string): Place;
  /** Leaves the run's final tree with the user: as one commit on this branch, or else on disk. */
  handOver(
    final: Snapshot,
    branch: { name: string; message: string } | undefined,
  ): Promise<{ commit: string; branch: string } | undefined>;
  /** Resolves once nothing is being written any more. */
  close(): Promise<void>;
}

export interface OriginRequest {
  workflow: Workflow;
  runId: string;
  runDirectory: string;
  /** The user's environment, for git in the user's repository. */
  userEnv: Environment;
  /** Files of ours that may lie in the user's tree and belong in no snapshot; absolute. */
  ownPaths: string[];
  signal: AbortSignal;
  processes: Pick<ProcessContext, 'redactor' | 'scratch'>;
}

export interface SiteRequest {
  processes: ProcessContext;
  /** What every child gets. */
  env: Environment;
  signal: AbortSignal;
  warn(text: string): void;
}

/** What a run starts from. Finding it runs none of the repository's code. */
export interface Origin {
  readonly start: Snapshot;
  readonly dirty: boolean;
  /** The workflow's directory, relative to the top of the tree. */
  readonly subdirectory: string;
  readonly store: Store;
  /** For the sandbox: what children must not see, and what within that they still need to read. */
  readonly hidden: string[];
  readonly readable: string[];
  open(request: SiteRequest): Site;
}
