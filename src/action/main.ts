import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../errors.js';
import { annotate, warn } from './log.js';
import { record, savedProgress, type Progress } from './state.js';

/** The Action's `main` and `post`. Returns the exit code. */
export async function runAction(env: NodeJS.ProcessEnv, self: string[]): Promise<number> {
  const saved = savedProgress(env);
  if (saved) {
    // Tidying up must not turn a green job red.
    if (saved.owed.length > 0 || saved.runIds.length > 0)
      await (await import('./post-step.js')).postStep(env, saved).catch((error: unknown) => warn(messageOf(error)));
    return 0;
  }
  const progress: Progress = {
    root: join(env.RUNNER_TEMP || tmpdir(), `untilgreen-${randomUUID()}`),
    runIds: [],
    owed: [],
  };
  record(progress);
  try {
    return await (await import('./main-step.js')).mainStep(env, self, progress);
  } catch (error) {
    annotate('error', messageOf(error));
    return 1;
  }
}
