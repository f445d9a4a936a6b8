/** Tells a gate that found no command to run from one whose tests failed. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Ending } from '../../engine/endings.js';
import { oneLine, printable } from '../../engine/printable.js';
import type { GateRun } from '../../engine/records.js';
import { readTail } from '../../process/lines.js';
import type { Workflow } from '../../workflow/model.js';

const TAIL_BYTES = 2048;

/** Each captures the name that was not found. */
const NO_PROGRAM = /^\S*sh: (?:line \d+: |\d+: )?(\S+): (?:command )?not found$/m;
const NO_FILE = /^\S*sh: (?:line \d+: )?(\S+): No such file or directory$/m;
const NO_TOOL = [
  NO_PROGRAM,
  /^Unknown command: "(\S+)"$/m,
  /^go (\S+): unknown command$/m,
  /^error: no such command: `(\S+)`$/m,
  /^error: Failed to spawn: `(\S+)`$/m,
  // Any other module may be the one that the agent is to write.
  /^\S*python[\d.]*: No module named (pytest|coverage|nose2|tox|nox|mypy|pyright|pylint|ruff|flake8|black|isort|django)$/m,
  /^(?:bundler: c|C)ommand not found: (\S+)$/m,
];
const NO_SCRIPT = [
  /^(?:npm (?:error|ERR!)| ?\W?ERR_PNPM_NO_SCRIPT\W?) +Missing script: "?([^\s"]+)/m,
  /(?:^error|ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\W?) +Command "(\S+)" not found/m,
  /^Usage Error: Couldn't find a script named "(\S+)"/m,
  /^error: Script not found "(\S+)"$/m,
  /^g?make: \*\*\* No rule to make target [`'](\S+)'\. {2}Stop\.$/m,
];

/**
 * The ending for a failed run that no change to the code could mend. The missing name must be a word of the gate or
 * of its package script: one that the project's own code calls may be the very bug to fix.
 */
export function unrunnable(
  { command, logFile, results }: Pick<GateRun, 'command' | 'logFile' | 'results'>,
  { setup, guard, directory }: Pick<Workflow, 'setup' | 'guard' | 'directory'>,
): Ending | undefined {
  if (results?.tests.length) return undefined;
  const log = printable(readTail(logFile, TAIL_BYTES));
  const words = command.split(/[\s;&|()'"]+/);
  const ending = (evidence: string, remedy: string): Ending => ({
    status: 'failed:setup',
    reason: `The gate "${oneLine(command, 80)}" cannot run, whatever an agent does:\n${oneLine(evidence)}`,
    remedy,
  });
  const inGate = (patterns: RegExp[]): RegExpExecArray | null | undefined =>
    patterns.map((pattern) => pattern.exec(log)).find((match) => words.includes(match?.[1] ?? '\n'));

  const tool = inGate(NO_TOOL);
  if (tool && !tool[1]?.includes('/'))
    return ending(tool[0], `Check the spelling of "${tool[1]}". If it is right, install it, or have "setup" do so.`);
  // The guard lets no agent define the gate, unless the workflow allows it.
  const script = guard.allow.length === 0 && inGate(NO_SCRIPT);
  if (script)
    return ending(script[0], `Check the spelling of "${script[1]}". If it is new, add it yourself, then run again.`);
  // With a setup, an agent could add the dependency.
  if (setup !== undefined) return undefined;
  const file = inGate([NO_FILE]);
  if (file && existsSync(join(directory, file[1] ?? '')))
    return ending(
      file[0],
      `"${file[1]}" is not in git, so the gate's checkout lacks it. Give a "setup" command that makes it.`,
    );
  const program = NO_PROGRAM.exec(log);
  const calledByScript = (name?: string): boolean =>
    log.split('\n').some((line) => /^[>$] /.test(line) && line.split(' ').includes(name ?? '\n'));
  if (program && !program[1]?.includes('/') && calledByScript(program[1]))
    return ending(program[0], 'Install the dependencies here first, or give a "setup" command such as "npm ci".');
  return undefined;
}
