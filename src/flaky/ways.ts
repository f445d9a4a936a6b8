import { focusCommand } from '../judge/focus/command.js';
import type { Gate } from '../workflow/model.js';
import { WHOLE_GATE, type Suspect } from './reading.js';

/** One way to run a test. */
export interface Way {
  scope: 'test' | 'file' | 'gate';
  gate: Gate;
}

export const SCOPES: Record<Way['scope'], string> = {
  test: 'alone',
  file: 'with its file',
  gate: 'in the whole gate',
};

/** The cheapest first. The whole gate is always the last. */
export function waysToRun(test: Suspect, gate: Gate, directory: string): Way[] {
  const whole: Way = { scope: 'gate', gate };
  if (test.id === WHOLE_GATE.id || gate.focus === 'off' || gate.passWhen.exitCode !== 0) return [whole];
  const [alone, withFile] = (['test', 'file'] as const).map((scope) =>
    focusCommand({ gateCommand: gate.run, directory, tests: [{ ...test, outcome: 'failed' }], scope }),
  );
  const narrowed = (scope: Way['scope'], run: string | undefined): Way[] =>
    run === undefined ? [] : [{ scope, gate: { ...gate, run, passWhen: { exitCode: 0 } } }];
  return [...narrowed('test', alone === withFile ? undefined : alone), ...narrowed('file', withFile), whole];
}
