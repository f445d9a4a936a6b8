import { join } from 'node:path';
import * as z from 'zod';
import type { Status } from '../engine/endings.js';

export const BUNDLE_FORMAT = 1;
export const MANIFEST_FILE = 'manifest.json';
export const HISTORY_FILE = 'history.sqlite';
export const FINAL_PATCH_FILE = 'final.patch';
export const REPORT_FILE = 'report.html';
/** Holds further whole bundles, as `more/1/` and so on. */
export const MORE_FOLDER = 'more';

export const lfsPath = (oid: string): string => `lfs/${oid}`;
/** The folder of a run's bundle, where several runs share one. The first has the folder itself. */
export const nthBundle = (directory: string, index: number): string =>
  index === 0 ? directory : join(directory, MORE_FOLDER, String(index));
export const iterationFolder = (number: number): string => `iterations/${String(number).padStart(3, '0')}`;

const count = z.int().nonnegative();
const amount = z.number().nonnegative();
const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
/** These reach git's command line, so nothing but an object's name gets through. */
const objectId = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const snapshot = z.object({ commit: objectId, tree: objectId });
const innerPath = z
  .string()
  .refine((path) => !path.startsWith('/') && !path.split('/').includes('..'), 'must stay inside its folder');
const status = z.custom<Status>(
  (value) => typeof value === 'string' && /^(succeeded|canceled|(aborted|failed):[a-z_]+)$/.test(value),
  'is not an ending',
);

const fileChange = z.object({
  path: z.string(),
  status: z.enum(['added', 'modified', 'deleted']),
  oldMode: z.string(),
  newMode: z.string(),
  insertions: count,
  deletions: count,
  binary: z.boolean(),
});

const outcome = z.enum(['pass', 'fail', 'rejected', 'needs_review', 'rolled_back', 'unverified']);

const verdict = z.object({
  outcome,
  summary: z.string(),
  feedback: z.string(),
  signature: z.string(),
  findings: z.array(
    z.object({
      rule: z.string(),
      severity: z.enum(['reject', 'review', 'note']),
      path: z.string().optional(),
      message: z.string(),
    }),
  ),
  failures: z.array(
    z.object({
      name: z.string(),
      file: z.string().optional(),
      outcome: z.enum(['passed', 'failed', 'skipped']),
      message: z.string().optional(),
      place: z.object({ file: z.string(), line: z.number() }).optional(),
      runner: z.string(),
      kind: z.literal('suite').optional(),
    }),
  ),
  provisional: z.boolean().optional(),
});

const flaky = z.object({
  test: z.object({ id: z.string(), name: z.string(), file: z.string().optional() }).optional(),
  proof: z.string().optional(),
  ranking: z.array(
    z.object({
      name: z.string(),
      file: z.string().optional(),
      failed: count,
      runs: count,
      broken: z.boolean(),
      trend: z.array(z.number()),
    }),
  ),
});

const iteration = z.object({
  number: count,
  step: z.string(),
  agent: z.string(),
  claim: z.string(),
  /** Null when the run ended before this call was judged. */
  verdict: z.object({ outcome, summary: z.string() }).nullable(),
  /** Null when unknown. */
  usd: amount.nullable(),
  agentMs: amount,
  gateMs: amount,
});

export const manifestSchema = z.object({
  format: z.literal(BUNDLE_FORMAT),
  runId: z.string().regex(/^\w[\w.-]*$/),
  startedAt: z.string(),
  workflow: z.object({
    name: z.string(),
    file: z.string().optional(),
    text: z.string(),
    guardTests: z.enum(['original', 'editable']).optional(),
  }),
  inputs: z.record(z.string(), z.string()),
  mode: z.enum(['isolated', 'in-place']),
  replayKey: z.string(),
  versions: z.object({ untilgreen: z.string(), node: z.string(), agents: z.record(z.string(), z.string()) }),
  start: snapshot,
  dirty: z.boolean(),
  subdirectory: innerPath,
  /** Null when the tree is as it started; final.patch is then empty. */
  final: snapshot.extend({ step: z.string(), changes: z.array(fileChange), lfsObjects: z.array(sha256) }).nullable(),
  result: z.object({
    status,
    reason: z.string(),
    remedy: z.string().optional(),
    verified: z.boolean(),
    totalUsd: amount,
    costUnknown: z.boolean(),
    totalIterations: count,
    durationMs: amount,
    commit: objectId.nullable(),
    branch: z.string().nullable(),
    verdict: verdict.optional(),
    explanation: z.string().optional(),
    testEdits: z.string().optional(),
    flaky: flaky.optional(),
  }),
  iterations: z.array(iteration),
  /** The SHA-256 of every file but this one, by its path in the bundle. */
  files: z.record(innerPath, sha256),
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Bundle {
  directory: string;
  manifest: Manifest;
  /** `sha256:` and the hash of manifest.json, which in turn holds the hash of every other file. */
  digest: string;
}
