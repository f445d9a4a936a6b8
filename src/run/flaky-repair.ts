import type { Ending } from '../engine/endings.js';
import { runLoop, type Outcome } from '../engine/loop.js';
import type { FlakyOutcome } from '../engine/records.js';
import { briefing, label, proofText, trialText } from '../flaky/accounts.js';
import { notReproduced, withOwnRemedy } from '../flaky/endings.js';
import type { Laboratory } from '../flaky/laboratory.js';
import { ProofJudge } from '../flaky/proof-judge.js';
import { isExcused, type ProofPlan } from '../flaky/proof.js';
import { rateOf, type Ranked } from '../flaky/ranking.js';
import { read } from '../flaky/reading.js';
import { reproduce, type Reproduction } from '../flaky/reproduce.js';
import { cleanRunsNeeded, failuresToMeasure, riskPerCandidate, runsToSee } from '../flaky/statistics.js';
import { SCOPES, waysToRun } from '../flaky/ways.js';
import type { FlakyPolicy, Step, Template } from '../workflow/model.js';
import type { Session } from './session.js';
import { orderAtStart, soleStep, type Search } from './flaky-search.js';

/** The chance that other flakes fail every run of the whole gate, and so veto a good fix after all. */
const VETO_RISK = 0.0001;
const MAX_GATE_TRIES = 100;

export interface Repair {
  session: Session;
  lab: Laboratory;
  search: Search;
  policy: FlakyPolicy;
}

export type Repaired = Outcome & Omit<FlakyOutcome, 'ranking'>;

/** The most changes that the loop can bring to the proof. */
function candidatesOf(session: Session): number {
  const { maxIterations, strategy, agents } = soleStep(session);
  const lanes = strategy === 'race' ? agents.length : 1;
  return Math.min(maxIterations * lanes, session.context.workflow.budget.maxIterations);
}

function reproduction({ session, lab, search }: Repair, entry: Ranked, risk: number): Promise<Reproduction> {
  const { test } = entry;
  return reproduce({
    test,
    ways: waysToRun(test, soleStep(session).gate, session.bench.site.stage.path),
    expectedRate: Math.max(rateOf(entry), rateOf(entry.tonight)),
    risk,
    failures: failuresToMeasure(risk),
    gateMs: search.gateMs,
    timeLeft: () => lab.timeLeft(),
    series({ scope, gate }, aim) {
      const what = aim === 'probe' ? 'Trying whether' : 'Measuring how often';
      const next = lab.series(`${what} ${label(test)} fails ${SCOPES[scope]}.`, { ...orderAtStart(session), gate });
      return async () => read(search.noteFailures(await next(), lab));
    },
  });
}

/** The briefing leads the first `gate.output`. A prompt without one gets both at its end, since it names no test. */
function briefed(step: Step, text: string): Step {
  const at = step.prompt.findIndex((part) => typeof part !== 'string' && part.kind === 'gate-output');
  const prompt: Template =
    at < 0 ? [...step.prompt, `\n\n${text}\n\n`, { kind: 'gate-output' }] : step.prompt.toSpliced(at, 0, `${text}\n\n`);
  // A precheck could only pass by luck.
  return { ...step, prompt, precheck: false };
}

/** The whole gate must really pass. It gets further tries while nothing fails but other known flakes. */
function prepareGate({ session, search }: Repair, { test, otherFlakes }: ProofPlan): number {
  const { gates } = session.bench.judge;
  const { gate } = soleStep(session);
  const { passingRun } = search.census;
  const passRate = search.census.passRateWithout(test);
  if (passingRun) gates.remember(gate, passingRun);
  gates.excuse({
    tries: Math.min(MAX_GATE_TRIES, runsToSee(passRate, VETO_RISK)),
    applies: (run) => isExcused(read(run), otherFlakes),
  });
  return (search.gateMs * gate.repeat) / passRate;
}

/** Reproduces one test and has it repaired. A bare ending says why no agent was called. */
export async function repairTest(repair: Repair, entry: Ranked): Promise<Repaired | Ending> {
  const { session, lab, search, policy } = repair;
  const { context, bench } = session;
  const { test } = entry;
  const candidates = candidatesOf(session);
  const risk = riskPerCandidate(policy.confidence, candidates);
  const found = await reproduction(repair, entry, risk);
  const { measurement, dismissed } = found;
  if (!measurement) return notReproduced(entry, found);

  const otherFlakes = new Set([...search.ranking.map((other) => other.test.id), ...measurement.failing]);
  otherFlakes.delete(test.id);
  const plan = { test, measurement, otherFlakes, cleanRuns: cleanRunsNeeded(measurement, risk) };
  const judge = new ProofJudge({ lab, origin: bench.origin, plan, gateMs: prepareGate(repair, plan) });
  const shortfall = judge.shortfall();
  if (shortfall) return shortfall.ending;
  lab.say(`It failed ${trialText(measurement)}, so a fix needs ${plan.cleanRuns} clean runs.`);

  const text = briefing({ plan, searched: entry, dismissed, symptoms: search.symptomsOf(test.id) });
  const workflow = { ...context.workflow, steps: [briefed(soleStep(session), text)] };
  const outcome = await runLoop({ ...context, workflow, judge });
  const subject = { id: test.id, name: test.name, file: test.file };
  if (!outcome.verified) return { ...outcome, ending: withOwnRemedy(outcome.ending), test: subject };
  const ending = { ...outcome.ending, reason: `The fix of ${label(test)} is proved, and the gate passed.` };
  return { ...outcome, ending, test: subject, proof: proofText(plan, { confidence: policy.confidence, candidates }) };
}
