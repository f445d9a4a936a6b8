import { resolve } from 'node:path';
import { isGreen, repairedNothing } from '../engine/derived.js';
import { printable } from '../engine/printable.js';
import type { RunResult } from '../engine/records.js';
import { UsageError } from '../errors.js';
import { defaultHistoryFile } from '../history/location.js';
import { executeRun } from '../run/execute.js';
import { resolveWorkflow } from '../run/resolve.js';
import { cancelOnSignals } from '../run/signals.js';
import { formatDiagnostic } from '../workflow/diagnostics.js';
import { resolveInputs } from '../workflow/inputs.js';
import type { GuardPolicy } from '../workflow/model.js';
import { advised, applyResults } from './deliver.js';
import type { Invocation } from './invocation.js';
import { printJson } from './print-json.js';
import { Terminal } from './terminal.js';

export interface RunFlags {
  input?: string[];
  config?: string;
  gate?: string;
  agent?: string;
  setup?: string;
  guardTests?: GuardPolicy['tests'];
  fresh?: boolean;
  json?: boolean;
  bundle?: string;
  apply?: boolean;
  publish?: boolean;
}

function parseInputs(pairs: string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const split = pair.indexOf('=');
      if (split < 1) throw new UsageError(`--input needs a name and a value, as in --input task="fix the parser".`);
      return [pair.slice(0, split), pair.slice(split + 1)];
    }),
  );
}

/** The run's files are gone by now, so their paths are left out. */
function summarise({ final, ...result }: RunResult): object {
  return { ...result, tree: final?.tree ?? null, changes: final?.patch.changes ?? [] };
}

export async function runCommand(
  name: string | undefined,
  flags: RunFlags,
  { cwd, env, self }: Invocation,
): Promise<number> {
  const { gate, agent, setup, config, guardTests } = flags;
  if (setup !== undefined && gate === undefined)
    throw new UsageError('--setup goes with --gate. In a workflow file, write "setup:".');
  if (gate !== undefined && name !== undefined)
    throw new UsageError(
      `--gate takes no workflow's name. If "${name}" is part of it, use quotes: --gate "${gate} ${name}"`,
    );
  const adHoc = gate === undefined ? undefined : { gate, setup };
  // A program's path is typed from here, and the agent runs elsewhere.
  const chosenAgent = agent?.includes('/') ? resolve(cwd, agent) : agent;
  const { workflow, warnings } = await resolveWorkflow({ cwd, name, config, adHoc, agent: chosenAgent, guardTests });
  for (const warning of warnings) console.error(printable(formatDiagnostic(warning)));
  const inputs = resolveInputs(workflow, parseInputs(flags.input ?? []));
  const terminal = new Terminal(process.stderr, env);
  const bundle = flags.bundle && resolve(cwd, flags.bundle);
  const signal = cancelOnSignals();
  signal.addEventListener('abort', () => terminal.announceStop());
  const publisher = flags.publish
    ? await (await import('./publisher.js')).preparePublisher(workflow, env, bundle, signal)
    : undefined;
  const results = await executeRun({
    workflow,
    inputs,
    env,
    secrets: [],
    historyFile: defaultHistoryFile(workflow.directory),
    bundleDirectory: publisher?.bundleDirectory ?? bundle,
    skipFlakyTest: publisher?.skipFlakyTest,
    fresh: flags.fresh,
    self,
    signal,
    onEvent: (event) =>
      terminal.show(event.type === 'run-finished' ? { ...event, result: advised(event.result, flags) } : event),
  }).finally(() => terminal.stop());
  const applied = !flags.apply || (await applyResults(results, workflow, env, terminal));
  const published = signal.aborted ? undefined : await publisher?.publish(terminal);
  if (flags.json) {
    const [first, ...more] = results.map((result) => summarise(advised(result, flags)));
    printJson({ ...first, published, ...(more.length > 0 && { more }) });
  }
  const delivered = applied && !published?.some(({ refusal }) => refusal !== null);
  return results.every((result) => isGreen(result) || repairedNothing({ result, final: result.final })) && delivered
    ? 0
    : 1;
}
