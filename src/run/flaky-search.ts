import { endingOf, type Ending } from '../engine/endings.js';
import type { FlakyOutcome } from '../engine/records.js';
import { plural } from '../engine/wording.js';
import { messageOf } from '../errors.js';
import { label } from '../flaky/accounts.js';
import { Census } from '../flaky/census.js';
import { gateIsBroken, nothingFlaky, nothingToRepair, searchCutShort } from '../flaky/endings.js';
import type { Laboratory } from '../flaky/laboratory.js';
import { rank, REMEMBERED_DAYS, rowsOf, type Ranked } from '../flaky/ranking.js';
import { failuresIn } from '../flaky/reading.js';
import { Symptoms } from '../flaky/symptoms.js';
import { readTestCounts, recordTestCounts, type TestCount } from '../history/test-counts.js';
import type { GateOrder } from '../judge/gate-runs.js';
import type { GateOutcome } from '../judge/gate.js';
import { unrunnable } from '../judge/reports/unrunnable.js';
import type { FlakyPolicy, Gate, Step } from '../workflow/model.js';
import type { Session } from './session.js';
import type { RunOptions } from './options.js';

const DAY_MS = 86_400_000;
/** Tests beyond `max_tests` that may stand in for one that cannot be reproduced or proved. */
const RESERVES = 2;

/** What the search has found, shared by all the repairs that follow it. */
export class Search {
  readonly census = new Census();
  ranking: Ranked[] = [];
  /** The tests that still wait for a repair, worst first. */
  readonly queue: Ranked[] = [];
  /** What one run of the gate takes, with the cleaning before it. */
  gateMs = 0;
  private readonly symptoms = new Map<string, Symptoms>();
  private readonly policy: FlakyPolicy;
  private readonly skip: RunOptions['skipFlakyTest'];

  constructor(policy: FlakyPolicy, skip: RunOptions['skipFlakyTest']) {
    this.policy = policy;
    this.skip = skip;
  }

  /** Finds and ranks. Returns the ending if that leaves nothing to repair. */
  async conduct(session: Session, lab: Laboratory): Promise<Ending | undefined> {
    const { census, policy } = this;
    const next = lab.series(`Looking for flaky tests: ${policy.runs} runs of the gate.`, orderAtStart(session));
    const began = Date.now();
    try {
      while (census.runs < policy.runs) {
        const run = await next();
        // A gate that has passed can run, whatever this log says.
        const hopeless = !run.passed && !census.passingRun && unrunnable(run, session.context.workflow);
        if (hopeless) return hopeless;
        census.add(this.noteFailures(run, lab));
      }
    } catch (error) {
      if (endingOf(error).status === 'aborted:timeout') return searchCutShort(census.runs, policy.runs);
      throw error;
    } finally {
      this.ranking = rank(census, exchangeCounts(session, census));
    }
    this.gateMs = (Date.now() - began) / census.runs;
    const broken = this.ranking.filter((entry) => entry.broken);
    const flaky = this.ranking.filter((entry) => !entry.broken);
    if (broken[0]) this.warnOf(broken[0], session);
    const failedTonight = flaky.some(({ tonight }) => tonight.failed > 0);
    if (broken.length > 0) return failedTonight ? gateIsBroken(broken) : nothingFlaky(census.runs, broken);
    if (flaky.length === 0) return nothingFlaky(census.runs, []);
    lab.say(`Found ${plural(flaky.length, 'flaky test')}.`);
    return this.fillQueue(flaky, lab);
  }

  symptomsOf(id: string): Symptoms {
    const symptoms = this.symptoms.get(id) ?? new Symptoms();
    this.symptoms.set(id, symptoms);
    return symptoms;
  }

  /** Keeps how each test failed in this run on the starting tree. */
  noteFailures(run: GateOutcome, { judge }: Laboratory): GateOutcome {
    let digest: string | undefined;
    for (const { id, message, place } of failuresIn(run)) {
      const where = place ? `\nat ${place.file}:${place.line}` : '';
      this.symptomsOf(id).note(message ? message + where : (digest ??= judge.verdicts.failed(run, []).feedback));
    }
    return run;
  }

  report(): FlakyOutcome['ranking'] {
    return this.ranking.map(({ test: { name, file }, failed, runs, broken, trend }) => ({
      name,
      file,
      failed,
      runs,
      broken,
      trend,
    }));
  }

  /** A gate that cannot even start also fails every time, and a run that succeeds must not hide that. */
  private warnOf({ test }: Ranked, { context }: Session): void {
    const text = `Every run of ${label(test)} failed:\n${this.symptomsOf(test.id).list()[0]?.text ?? ''}`;
    context.emit({ type: 'notice', level: 'warning', text });
  }

  private async fillQueue(flaky: Ranked[], lab: Laboratory): Promise<Ending | undefined> {
    const skipped: string[] = [];
    for (const entry of flaky) {
      if (this.queue.length >= this.policy.maxTests + RESERVES) break;
      const reason = await this.skip?.(entry.test.id);
      if (reason === undefined) this.queue.push(entry);
      else skipped.push(`Left ${label(entry.test)} alone: ${reason.replace(/\.$/, '')}.`);
    }
    for (const sentence of skipped) lab.say(sentence);
    return this.queue.length > 0 ? undefined : nothingToRepair(skipped);
  }
}

/** A flaky-test repair has one step, and that has a gate. */
export function soleStep({ context }: Session): Step & { gate: Gate } {
  return context.workflow.steps[0] as Step & { gate: Gate };
}

export function orderAtStart(session: Session): Omit<GateOrder, 'purpose'> {
  const { id, gate } = soleStep(session);
  return { stepId: id, gate, snapshot: session.bench.origin.start, iteration: null, signal: session.context.signal };
}

/** Leaves tonight's counts in the history and returns the earlier ones. A fault there changes only what is known. */
function exchangeCounts({ history, runId, context }: Session, census: Census): TestCount[] {
  const workflow = context.redact(context.workflow.name);
  const date = new Date().toISOString();
  let earlier: TestCount[] = [];
  try {
    earlier = readTestCounts(history, workflow, { since: new Date(Date.now() - REMEMBERED_DAYS * DAY_MS) });
    const rows = census.runs > 0 ? rowsOf(census, runId) : [];
    recordTestCounts(
      history,
      rows.map((row) => ({ ...row, workflow, date })),
    );
  } catch (error) {
    context.emit({ type: 'notice', level: 'warning', text: `Tonight's counts are not kept: ${messageOf(error)}` });
  }
  return earlier;
}
