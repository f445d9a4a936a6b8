import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ProcessContext } from '../../process/context.js';
import type { ProcessEntry } from '../../process/process-table.js';
import { shell, type Child, type ProcessResult, type ProcessSpec } from '../../process/supervisor.js';
import { sweep } from '../../process/sweep.js';
import type { Service } from '../../workflow/model.js';
import type { Place } from '../site.js';
import { Brand } from './brand.js';
import { ServiceLog } from './service-log.js';

/** One run of a service's `start` or `restart` command. */
export interface Launch {
  verb: 'start' | 'restart';
  script: string;
  child: Child;
  logFile: string;
  /** When the command began, and once it has returned, when it did. */
  since: number;
  result?: ProcessResult;
  /** Processes were seen to live on after the command. */
  detached?: boolean;
}

/** How a command failed, if it did. */
export function failureOf({ ending, exitCode, startError }: ProcessResult): string | undefined {
  if (startError !== undefined) return `could not run (${startError})`;
  if (ending !== 'exited') return 'was cut short';
  if (exitCode === null) return 'was killed by a signal';
  return exitCode === 0 ? undefined : `exited with ${exitCode}`;
}

/** A service's commands, and the processes that they have left. */
export class Launches {
  readonly log: ServiceLog;
  readonly cwd: string;
  private readonly service: Service;
  private readonly place: Place;
  private readonly context: ProcessContext;
  private readonly brand = new Brand();
  private all: Launch[] = [];
  private recallStop: (() => void) | undefined;

  constructor(service: Service, place: Place, context: ProcessContext) {
    this.service = service;
    this.place = place;
    this.context = context;
    this.cwd = resolve(place.path, service.workDir);
    this.log = new ServiceLog(context, place.root, this.cwd);
  }

  get latest(): Launch | undefined {
    return this.all.at(-1);
  }

  async launch(verb: Launch['verb'], script: string): Promise<Launch> {
    const spent = this.all.filter(({ child }) => child.pids().length === 0);
    await Promise.all(spent.map(({ child }) => child.stop()));
    this.all = this.all.filter((launch) => !spent.includes(launch));
    const kept = this.all.map(({ logFile }) => logFile);
    const logFile = this.log.open(script, kept);
    const { supervisor } = this.context;
    const { stop } = this.service;
    if (stop !== undefined) this.recallStop ??= supervisor.ifKilled(this.specOf(stop));
    const child = supervisor.start({ ...this.specOf(this.brand.apply(script)), logFile });
    const launch: Launch = { verb, script, child, logFile, since: performance.now() };
    void child.exited.then((result) => {
      launch.since = performance.now();
      launch.result = existsSync(this.cwd) ? result : { ...result, startError: `there is no folder ${this.cwd}` };
      launch.detached = this.living().length > 0;
    });
    this.all.push(launch);
    return launch;
  }

  /** Runs a command to its end, and leaves nothing of it. */
  run(script: string, signal: AbortSignal): Promise<ProcessResult> {
    return this.context.supervisor.run({ ...this.specOf(script), logFile: this.context.scratch('service'), signal });
  }

  living(): ProcessEntry[] {
    const entries = this.brand.bearers(this.all.flatMap(({ child }) => child.pids()));
    this.log.follow(entries);
    return entries;
  }

  async end(): Promise<void> {
    await Promise.all(this.all.splice(0).map(({ child }) => child.stop()));
    const groups = this.living().map(({ group }) => group);
    // They have lost the run's marker, and no other service may be swept with them.
    if (groups.length > 0) await sweep({ runId: 'none', groups });
    this.recallStop?.();
    this.recallStop = undefined;
  }

  private specOf(script: string): Omit<ProcessSpec, 'logFile'> {
    return {
      ...shell(script),
      cwd: this.cwd,
      env: { ...this.place.env, ...this.service.env },
      confine: { writable: [this.place.root], network: true, detaches: true },
    };
  }
}
