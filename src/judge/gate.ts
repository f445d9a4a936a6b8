import { lstatSync } from 'node:fs';
import type { GateRun, TestRun } from '../engine/records.js';
import { duration } from '../engine/wording.js';
import type { ProcessContext } from '../process/context.js';
import type { Environment } from '../process/environment.js';
import { keepLog } from '../process/log.js';
import type { ProcessResult } from '../process/supervisor.js';
import type { Gate } from '../workflow/model.js';
import type { Place } from '../workspace/site.js';
import { Capture } from './capture.js';
import { outputMatches } from './output-match.js';
import { readResults, ReportError } from './reports/read.js';

export interface GateRequest extends Pick<GateRun, 'purpose' | 'command' | 'tree'> {
  gate: Gate;
  /** A pass must be earned by this very run, so Go may not replay an earlier one. */
  uncached: boolean;
  signal: AbortSignal;
}

export interface GateOutcome extends GateRun {
  /** Why it did not pass, in a few words; empty if it did. */
  fault: string;
}

/** Turbo and Nx replay passes from caches whose keys are only as good as their settings. */
function withoutResultCaches(env: Environment, uncached: boolean): Environment {
  const more = (name: string, flag: string): Environment => ({ [name]: `${env[name] ?? ''} ${flag}`.trim() });
  return {
    ...env,
    TURBO_FORCE: 'true',
    NX_SKIP_NX_CACHE: 'true',
    // Otherwise Nx keeps the output of passing tasks to itself, and the guard has nothing to count.
    NX_DEFAULT_OUTPUT_STYLE: 'static',
    ...(uncached && { ...more('GOFLAGS', '-count=1'), ...more('GRADLE_OPTS', '-Dorg.gradle.caching=false') }),
  };
}

/** The reports that match, each with a mark that changes when it is written. */
async function reportStamps(pattern: string | undefined, cwd: string): Promise<Map<string, string>> {
  if (pattern === undefined) return new Map();
  const { glob } = await import('tinyglobby');
  const files = await glob(pattern, {
    cwd,
    absolute: true,
    dot: true,
    followSymbolicLinks: false,
    ignore: ['**/node_modules/**'],
  });
  return new Map(files.toSorted().map((file) => [file, String(lstatSync(file, { bigint: true }).ctimeNs)]));
}

function faultOf({ ending, exitCode, startError }: ProcessResult, gate: Gate): string {
  if (ending === 'timeout') return `timed out after ${duration(gate.timeoutMs)}`;
  if (ending === 'output-limit') return 'stopped for printing over 4 GiB';
  if (ending === 'not-started') return `could not start (${startError})`;
  if (exitCode === null) return 'killed by a signal';
  const wanted = gate.passWhen.exitCode;
  if (wanted === undefined || exitCode === wanted) return '';
  return wanted === 0 ? `exit ${exitCode}` : `exit ${exitCode}, not ${wanted}`;
}

/** Runs gates' commands in one place, and reads what they report. */
export class GateRunner {
  private readonly place: Place;
  private readonly processes: ProcessContext;
  private readonly capture: Capture;

  constructor(place: Place, processes: ProcessContext) {
    this.place = place;
    this.processes = processes;
    this.capture = new Capture(processes);
  }

  /** Undefined if the command has to run once more, because its output was lost. */
  async run({ gate, uncached, signal, ...subject }: GateRequest): Promise<GateOutcome | undefined> {
    const { place, processes } = this;
    const before = await reportStamps(gate.report, place.path);
    const { result, output } = await this.capture.run(subject.command, {
      cwd: place.path,
      env: withoutResultCaches(place.env, uncached),
      timeoutMs: gate.timeoutMs,
      signal,
      confine: { writable: [place.root], network: true },
    });
    signal.throwIfAborted();
    if (!output) return undefined;
    let fault = faultOf(result, gate);
    const pattern = gate.passWhen.outputMatches;
    if (fault === '' && pattern !== undefined && !(await outputMatches(output, pattern, signal))) {
      fault = `exit ${result.exitCode}, but the output does not match /${pattern}/`;
    }
    const logFile = await keepLog(output.file, processes.redactor, output);
    const fresh = [...(await reportStamps(gate.report, place.path))].filter(
      ([file, stamp]) => before.get(file) !== stamp,
    );
    let results: TestRun | undefined;
    try {
      const redact = (text: string): string => processes.redactor.text(text);
      results = readResults({ logFile, reportFiles: fresh.map(([file]) => file), redact, directory: place.path });
    } catch (error) {
      if (!(error instanceof ReportError)) throw error;
      fault ||= processes.redactor.text(error.message);
    }
    if (results && fresh.length > 0) results = processes.redactor.data(results);
    if (fault === '' && gate.report !== undefined && fresh.length === 0 && subject.purpose !== 'focus') {
      fault = `exit ${result.exitCode}, but it wrote no report to ${gate.report}`;
    }
    const { exitCode, durationMs } = result;
    const command = processes.redactor.text(subject.command);
    return {
      ...subject,
      command,
      passed: fault === '',
      fault,
      exitCode,
      timedOut: result.ending === 'timeout',
      durationMs,
      logFile,
      results,
    };
  }
}
