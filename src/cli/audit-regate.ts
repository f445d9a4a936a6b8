/** `audit --regate`. */
import { join } from 'node:path';
import { RunEnded } from '../engine/endings.js';
import { printable } from '../engine/printable.js';
import type { Verdict } from '../engine/records.js';
import { UsageError } from '../errors.js';
import type { Audit } from '../history/audit/audit.js';
import { type Check, checked, skipped } from '../history/audit/check.js';
import type { Clone } from '../history/audit/clone.js';
import { type Bundle, FINAL_PATCH_FILE, type Manifest } from '../history/manifest.js';
import { regate, reloadWorkflow } from '../run/regate.js';
import { cancelOnSignals } from '../run/signals.js';
import { filesOfCommit } from '../workspace/commit-files.js';
import type { Repository } from '../workspace/repository.js';
import type { Invocation } from './invocation.js';
import { Terminal } from './terminal.js';

const MAX_FLAKY_TRIES = 10;
const MASKED = 'its commands hold ***, which may be a secret that the record masks and the gate needs';

/** A repair mends one test, and the run's other flaky tests go on failing now and then. */
function isBadLuck({ result: { flaky, verified } }: Manifest, { outcome, failures }: Verdict): boolean {
  const others = flaky?.ranking.filter(({ name, broken }) => !broken && name !== flaky.test?.name) ?? [];
  const isKnown = ({ name }: { name: string }): boolean => others.some((other) => other.name === name);
  return verified && outcome === 'fail' && failures.length > 0 && failures.every(isKnown);
}

function compare(manifest: Manifest, verdict: Verdict): Check {
  if (isBadLuck(manifest, verdict)) return skipped('gate', `other flaky tests failed all ${MAX_FLAKY_TRIES} tries`);
  const { result } = manifest;
  const { outcome, summary } = verdict;
  const passes = outcome === 'pass';
  const now = passes ? `the gate passes on the final tree (${summary})` : `the final tree is not green (${summary})`;
  if (result.verified) return checked('gate', passes ? [] : [`the run says green, but ${now}`], [now]);
  const wasRed = result.verdict?.outcome === 'fail' && !result.flaky;
  return checked('gate', wasRed && passes ? [`the run says red, but ${now}`] : [], [`${now}; the run claims no green`]);
}

async function regateBundle(
  { directory, manifest }: Bundle,
  { git, top }: Repository,
  { env, self }: Invocation,
  signal: AbortSignal,
): Promise<Check> {
  const { start, final, inputs, subdirectory } = manifest;
  const files = filesOfCommit(git, start.commit, top);
  const workflow = await reloadWorkflow({ ...manifest.workflow, directory: join(top, subdirectory), files });
  if (!workflow.steps.some(({ gate }) => gate))
    return manifest.result.verified
      ? checked('gate', ['the run says green, but its workflow has no gate'], [])
      : skipped('gate', 'the workflow has no gate');
  const terminal = new Terminal(process.stderr, env);
  const gate = (): Promise<Verdict> =>
    regate({
      workflow,
      inputs,
      startCommit: start.commit,
      patchFile: final ? join(directory, FINAL_PATCH_FILE) : undefined,
      step: final?.step,
      env,
      self,
      signal,
      onEvent: (event) => terminal.show(event),
    });
  try {
    let verdict = await gate();
    for (let tries = 1; tries < MAX_FLAKY_TRIES && isBadLuck(manifest, verdict); tries++) verdict = await gate();
    if (verdict.outcome !== 'pass') terminal.print([{ label: 'failure', text: printable(verdict.feedback).trim() }]);
    return compare(manifest, verdict);
  } catch (error) {
    if (signal.aborted) throw new Error('The audit was interrupted.', { cause: error });
    if (error instanceof RunEnded) return checked('gate', [`the gate could not run: ${error.message}`], []);
    throw error;
  }
}

/** Adds a `gate` check to each audit. Nothing is run from a bundle that differs. */
export async function regateAll(audits: Audit[], clone: Clone | undefined, invocation: Invocation): Promise<void> {
  const signal = cancelOnSignals();
  for (const { bundle, checks } of audits) {
    if (!bundle || checks.some(({ result }) => result === 'differs')) continue;
    const replay = checks.find(({ name }) => name === 'replay');
    if (!clone || replay?.result !== 'ok') throw new UsageError(`Cannot run the gate again: ${replay?.details[0]}.`);
    const check = await regateBundle(bundle, clone.repository, invocation, signal);
    if (check.result === 'differs' && bundle.manifest.workflow.text.includes('***')) check.details.push(MASKED);
    checks.push(check);
  }
}
