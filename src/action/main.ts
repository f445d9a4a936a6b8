import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput } from '@actions/core';
import { messageOf } from '../errors.js';
import { ACTION_MARKER } from '../process/environment.js';
import { readEvent } from './event.js';
import { annotate, warn } from './log.js';
import { record, savedProgress, type Progress } from './state.js';

/** The Action's `main` and `post`. Returns the exit code. */
export async function runAction(given: NodeJS.ProcessEnv, self: string[]): Promise<number> {
  const env: NodeJS.ProcessEnv = { ...given, [ACTION_MARKER]: 'true' };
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
  try {
    // The toolkit writes only to files that exist, and only a runner makes them first.
    for (const file of [env.GITHUB_OUTPUT, env.GITHUB_STATE]) if (file) appendFileSync(file, '');
    record(progress);
    // First, because GitHub's client parses the event as it loads, and does not say what it stumbled on.
    const event = readEvent(env);
    return await (await import('./main-step.js')).mainStep({ env, event, self }, progress);
  } catch (error) {
    annotate('error', messageOf(error));
    setOutput('status', 'error');
    return 1;
  }
}
