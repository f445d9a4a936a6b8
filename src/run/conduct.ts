import { randomBytes } from 'node:crypto';
import { deadline } from '../engine/budget.js';
import type { Emit } from '../engine/events.js';
import type { RunResult } from '../engine/records.js';
import { messageOf, UsageError } from '../errors.js';
import { openHistory, type History } from '../history/database.js';
import { recordRun } from '../history/recorder.js';
import { readRun } from '../history/runs.js';
import type { Redactor } from '../process/redactor.js';
import { admitRun } from '../runner/admission.js';
import { fullDiskAdvice } from '../runner/disk.js';
import { registerRun } from '../runner/live-runs.js';
import { isFullyRecorded } from '../runner/rescue.js';
import { makeRunFolder, removeRunFolder, runsFolder } from '../runner/run-folder.js';
import type { RunOptions } from './options.js';
import { perform, type Plan } from './perform.js';
import { refuseConstraintsThatNeedOne } from './preflight.js';
import { pruneOldRuns } from './prune.js';
import { assembleSession, type Session } from './session.js';
import { testEdits } from './test-edits.js';
import { openWorkbench, redactorFor } from './workbench.js';

function newRunId(): string {
  const time = new Date().toISOString().replace(/\D/g, '');
  return `${time.slice(0, 8)}-${time.slice(8, 14)}-${randomBytes(3).toString('hex')}`;
}

/** Takes what one run needs from the machine, and gives it back in reverse order. */
class Conductor {
  private readonly options: RunOptions;
  private readonly runId = newRunId();
  private readonly redactor: Redactor;
  private readonly undo: (() => unknown)[] = [];
  private record: Emit | undefined;
  /** The history lacks some work, so the run's folder must stay. */
  private holdsUnsavedWork = false;

  constructor(options: RunOptions) {
    this.options = options;
    this.redactor = redactorFor(options);
  }

  async open(): Promise<Session> {
    const { options, runId, redactor, undo, emit } = this;
    const { historyFile, bundleDirectory } = options;
    const admission = await admitRun({ ...options, runId, onNotice: this.inform });
    undo.push(() => admission.release());
    const { workflow, keepHistoryMs } = admission;
    const startedAt = new Date().toISOString();
    const limit = deadline(workflow.budget, options.signal);
    undo.push(() => limit.clear());
    const { runDirectory, owner } = this.claimFolder();
    const ownPaths = [
      ['', '-wal', '-shm', '-lock'].map((suffix) => historyFile + suffix),
      bundleDirectory ?? [],
    ].flat();
    const request = { ...options, workflow, runId, runDirectory, redactor, ownPaths, emit, signal: limit.signal };
    const bench = await openWorkbench(request);
    undo.push(() => bench.stop());
    options.signal.addEventListener('abort', () => bench.processes.supervisor.hurry());
    if (!bench.processes.supervisor.sandboxed) refuseConstraintsThatNeedOne(workflow);
    const history = await this.startRecording(keepHistoryMs);
    return assembleSession(request, { bench, history, startedAt, owner, allowance: (usd) => admission.spend(usd) });
  }

  async run(session: Session, plan: Plan): Promise<RunResult> {
    const { runId, start, context, bench, history } = session;
    const { meter } = context;
    const { bundleDirectory } = this.options;
    const conclusion = await perform(session, plan);
    const edits = await testEdits(bench, conclusion).catch((error: unknown) =>
      this.warn(`The test edits cannot be shown: ${messageOf(error)}`),
    );
    await bench.stop();
    const result: RunResult = {
      runId,
      ...conclusion,
      ...(edits && { testEdits: this.redactor.text(edits) }),
      reason: this.redactor.text(conclusion.reason),
      totalUsd: meter.totalUsd,
      costUnknown: meter.costUnknown,
      totalIterations: meter.iterations,
      durationMs: Date.now() - Date.parse(start.startedAt),
    };
    this.holdsUnsavedWork = meter.iterations > 0;
    this.emit({ type: 'run-finished', result });
    this.holdsUnsavedWork &&= !isFullyRecorded(readRun(history, runId));
    if (bundleDirectory !== undefined) {
      const { writeBundle } = await import('../history/bundle.js');
      await writeBundle(history, runId, bundleDirectory).catch((error: unknown) =>
        this.warn(`No bundle was written: ${messageOf(error)}`),
      );
    }
    return result;
  }

  async close(): Promise<void> {
    for (const step of this.undo.toReversed()) {
      try {
        await step();
      } catch (error) {
        this.warn(messageOf(error));
      }
    }
  }

  private claimFolder(): Pick<Session['start'], 'runDirectory' | 'owner'> {
    const { runId } = this;
    const { historyFile, env, workflow } = this.options;
    const { keep } = workflow.workspace;
    const registration = registerRun({ runId, historyFile, keep, env });
    const runDirectory = makeRunFolder(env, runId);
    this.undo.push(async () => {
      if (this.holdsUnsavedWork) {
        this.warn(`Some work is only in ${runDirectory}. Once the cause is mended, "untilgreen clean" saves it.`);
        return;
      }
      if (keep) this.inform(`The checkouts are kept in ${runDirectory}`);
      else await removeRunFolder(env, runDirectory);
      registration.unregister();
    });
    return { runDirectory, owner: registration.owner };
  }

  private async startRecording(keepMs: number | undefined): Promise<History> {
    const history = await openHistory(this.options.historyFile, { onNotice: this.warn });
    this.undo.push(() => {
      this.record = undefined;
      history.close();
    });
    if (keepMs !== undefined)
      await pruneOldRuns(history, keepMs, this.options).catch((error: unknown) =>
        this.warn(`Old runs were not fully removed: ${messageOf(error)}`),
      );
    this.record = recordRun(history);
    return history;
  }

  private readonly emit: Emit = (given) => {
    const event = given.type === 'notice' ? { ...given, text: this.redactor.text(given.text) } : given;
    this.record?.(event);
    this.options.onEvent(event);
  };

  private readonly inform = (text: string): void => this.emit({ type: 'notice', level: 'info', text });

  /** Not recorded, since it may be about the history itself. */
  private readonly warn = (text: string): void =>
    this.options.onEvent({ type: 'notice', level: 'warning', text: this.redactor.text(text) });
}

/** Everything around a plan: policy, history, checkouts, the result and the bundle. Throws only before the run starts. */
export async function conductRun(options: RunOptions, plan: Plan): Promise<RunResult> {
  const conductor = new Conductor(options);
  try {
    return await conductor.run(await conductor.open(), plan);
  } catch (error) {
    const advice =
      !(error instanceof UsageError) && fullDiskAdvice([runsFolder(options.env), options.workflow.directory]);
    throw advice ? new Error(`${messageOf(error)}\n${advice}`, { cause: error }) : error;
  } finally {
    await conductor.close();
  }
}
