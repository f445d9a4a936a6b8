import { runLoop } from '../engine/loop.js';
import type { RunResult } from '../engine/records.js';
import { conductRun } from './conduct.js';
import type { RunOptions } from './options.js';
import { earlierWork } from './replay.js';

/** Runs a workflow. There is one result, or one for each flaky test that it repairs. */
export async function executeRun(options: RunOptions): Promise<RunResult[]> {
  const { workflow, bundleDirectory } = options;
  if (bundleDirectory !== undefined) (await import('../history/bundle-folder.js')).checkBundleFolder(bundleDirectory);
  if (workflow.flaky) return (await import('./flaky.js')).repairFlakyTests(options, workflow.flaky);
  const mayReplay = !options.fresh && workflow.workspace.mode === 'isolated';
  return [
    await conductRun(options, async (session) =>
      runLoop(session.context, mayReplay ? await earlierWork(session) : undefined),
    ),
  ];
}
