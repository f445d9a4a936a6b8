/** What the main step tells the post step. The runner hands it over even when the main step is killed. */
import { saveState } from '@actions/core';

type Duty = 'upload' | 'verdict';

export interface Progress {
  /** The step's own folder. */
  root: string;
  runIds: string[];
  /** Set once there is a history to save. */
  cachePrefix?: string;
  /** From then on, a killed step may have pushed. */
  isPublishing?: boolean;
  /** What still has to be done, by the post step if not before. */
  owed: Duty[];
}

const NAME = 'progress';

/** Undefined in the main step. */
export function savedProgress(env: NodeJS.ProcessEnv): Progress | undefined {
  const saved = env[`STATE_${NAME}`];
  return saved ? (JSON.parse(saved) as Progress) : undefined;
}

export function record(progress: Progress, change: Partial<Progress> = {}): void {
  saveState(NAME, JSON.stringify(Object.assign(progress, change)));
}

export function owe(progress: Progress, duty: Duty): void {
  record(progress, { owed: [...progress.owed, duty] });
}

export function settle(progress: Progress, duty: Duty): void {
  record(progress, { owed: progress.owed.filter((owed) => owed !== duty) });
}
