import { randomBytes } from 'node:crypto';
import { createAgents } from '../agents/agents.js';
import { deadline, Meter } from '../engine/budget.js';
import type { LoopContext } from '../engine/context.js';
import { endingOf, type Ending } from '../engine/endings.js';
import type { Emit } from '../engine/events.js';
import type { Outcome } from '../engine/loop.js';
import type { FlakyOutcome, RunResult, RunStart } from '../engine/records.js';
import { messageOf, UsageError } from '../errors.js';
import { openHistory, type History } from '../history/database.js';
import { recordRun } from '../history/recorder.js';
import { pruneRuns, readRun } from '../history/runs.js';
import { admitRun } from '../runner/admission.js';
import { fullDiskAdvice } from '../runner/disk.js';
import { registerRun } from '../runner/live-runs.js';
import { isFullyRecorded } from '../runner/rescue.js';
import { removeFolder } from '../workspace/remove.js';
import { handOver, type Delivery } from './hand-over.js';
import type { RunOptions } from './options.js';
import { checkAgents, refuseConstraintsThatNeedOne } from './preflight.js';
import { replayKeyOf } from './replay.js';
import { runDirectoryIn, openWorkbench, redactorFor, type Workbench } from './workbench.js';

/** A run that has started: its judge has set up the starting tree. */
export interface Session {
  runId: string;
  replayKey: string;
  context: LoopContext;
  bench: Workbench;
  history: History;
}

/** What a run does between its start and its ending. */
export type Plan = (session: Session) => Promise<Outcome & { flaky?: FlakyOutcome }>;

function newRunId(): string {
  const time = new Date().toISOString().replace(/\D/g, '');
  return `${time.slice(0, 8)}-${time.slice(8, 14)}-${randomBytes(3).toString('hex')}`;
}

type Conclusion = Ending & Delivery & Pick<RunResult, 'verified' | 'verdict' | 'explanation' | 'flaky'>;

async function perform(session: Session, plan: Plan, start: RunStart, env: NodeJS.ProcessEnv): Promise<Conclusion> {
  const { context, bench } = session;
  try {
    context.emit({ type: 'run-started', run: start });
    await checkAgents(context.workflow, env, context.emit);
    // The agent's checkout is made meanwhile. A fault in it shows when the loop asks for it.
    bench.site.lane(0).catch(() => {});
    await bench.judge.open();
    const outcome = await plan(session);
    const { verdict, claim: explanation } = outcome.position;
    const delivery = await handOver(bench, context.workflow, session.runId, outcome);
    return { ...outcome.ending, ...delivery, verified: outcome.verified, verdict, explanation, flaky: outcome.flaky };
  } catch (error) {
    const ending = endingOf(error);
    const advice = ending.status === 'failed:setup' && fullDiskAdvice([start.runDirectory, context.workflow.directory]);
    return { ...ending, ...(advice && { remedy: advice }), verified: false, commit: null, branch: null };
  }
}

/** Everything around a plan: policy, history, checkouts, the result and the bundle. Throws only before the run starts. */
export async function conductRun(options: RunOptions, plan: Plan): Promise<RunResult> {
  const { env, inputs, historyFile, bundleDirectory } = options;
  const runId = newRunId();
  const redactor = redactorFor(options);
  let record: Emit | undefined;
  const emit: Emit = (given) => {
    const event = given.type === 'notice' ? { ...given, text: redactor.text(given.text) } : given;
    record?.(event);
    options.onEvent(event);
  };
  const inform = (text: string): void => emit({ type: 'notice', level: 'info', text });
  const warn = (text: string): void => options.onEvent({ type: 'notice', level: 'warning', text: redactor.text(text) });
  const undo: (() => unknown)[] = [];
  try {
    const admission = await admitRun({
      workflow: options.workflow,
      env,
      runId,
      signal: options.signal,
      onNotice: inform,
    });
    undo.push(() => admission.release());
    const { workflow } = admission;
    const startedAt = new Date();
    const limit = deadline(workflow.budget, options.signal);
    undo.push(() => limit.clear());
    const runDirectory = runDirectoryIn(options.stateDirectory, runId);
    const { keep } = workflow.workspace;
    const registration = registerRun({ runId, runDirectory, historyFile, keep, env });
    let holdsUnsavedWork = false;
    undo.push(async () => {
      if (holdsUnsavedWork) {
        warn(`Some work is only in ${runDirectory}. Once the cause is mended, "untilgreen clean" saves it.`);
        return;
      }
      if (keep) inform(`The checkouts are kept in ${runDirectory}`);
      else await removeFolder(runDirectory);
      registration.unregister();
    });
    const ownPaths = [
      ...['', '-wal', '-shm'].map((ending) => historyFile + ending),
      ...(bundleDirectory ? [bundleDirectory] : []),
    ];
    const bench = await openWorkbench({
      ...options,
      workflow,
      runId,
      runDirectory,
      redactor,
      ownPaths,
      emit,
      signal: limit.signal,
    });
    undo.push(() => bench.stop());
    options.signal.addEventListener('abort', () => bench.processes.supervisor.hurry());
    if (!bench.processes.supervisor.sandboxed) refuseConstraintsThatNeedOne(workflow);
    const history = await openHistory(historyFile, { onNotice: warn });
    undo.push(() => {
      record = undefined;
      history.close();
    });
    if (admission.keepHistoryMs !== undefined) pruneRuns(history, new Date(Date.now() - admission.keepHistoryMs));
    record = recordRun(history);

    const { origin, site, judge, processes } = bench;
    const meter = new Meter(workflow.budget, (totalUsd) => admission.spend(totalUsd));
    const agents = createAgents({
      processes,
      source: env,
      environmentFor: (cwd) => site.placeAt(cwd).env,
      checkoutOf: (cwd) => site.placeAt(cwd).root,
      directory: workflow.directory,
      onNotice: inform,
    });
    const redact = (text: string): string => redactor.text(text);
    const context = { workflow, inputs, workspace: site, agents, judge, meter, emit, redact, signal: limit.signal };
    const replayKey = replayKeyOf(workflow, inputs, origin);
    const start: RunStart = {
      runId,
      startedAt: startedAt.toISOString(),
      ...redactor.data({
        workflow: { name: workflow.name, ...workflow.source, guardTests: workflow.guard.tests },
        inputs,
      }),
      budget: workflow.budget,
      mode: workflow.workspace.mode,
      start: origin.start,
      dirty: origin.dirty,
      subdirectory: origin.subdirectory,
      replayKey,
      owner: registration.owner,
      runDirectory,
    };
    const conclusion = await perform({ runId, replayKey, context, bench, history }, plan, start, env);
    await bench.stop().catch((error: unknown) => warn(messageOf(error)));
    const result: RunResult = {
      runId,
      ...conclusion,
      reason: redact(conclusion.reason),
      totalUsd: meter.totalUsd,
      costUnknown: meter.costUnknown,
      totalIterations: meter.iterations,
      durationMs: Date.now() - startedAt.getTime(),
    };
    holdsUnsavedWork = meter.iterations > 0;
    emit({ type: 'run-finished', result });
    holdsUnsavedWork &&= !isFullyRecorded(readRun(history, runId));
    if (bundleDirectory !== undefined) {
      const { writeBundle } = await import('../history/bundle.js');
      await writeBundle(history, runId, bundleDirectory).catch((error: unknown) =>
        warn(`No bundle was written: ${messageOf(error)}`),
      );
    }
    return result;
  } catch (error) {
    const advice =
      !(error instanceof UsageError) && fullDiskAdvice([options.stateDirectory, options.workflow.directory]);
    throw advice ? new Error(`${messageOf(error)}\n${advice}`, { cause: error }) : error;
  } finally {
    for (const step of undo.toReversed())
      await Promise.resolve()
        .then(step)
        .catch((error: unknown) => warn(messageOf(error)));
  }
}
