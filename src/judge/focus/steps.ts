/** A gate's command as a tree: the steps that it runs, what those call, and the test runners among them. */
import type { SimpleCommand, Word } from '../commands/shell.js';
import type { Narrowing } from './narrowing.js';

export interface Step {
  command: SimpleCommand;
  /** What its output is piped through. */
  pipe: SimpleCommand[];
  /** Absolute. */
  directory: string;
  /** Where the program starts in the command's words. */
  start: number;
  /** Set for a test runner, whose arguments begin at `argumentsAt`. */
  runs?: { narrowing: Narrowing; argumentsAt: number };
  calls?: Callee;
}

/** What a command goes on to run: package scripts, a shell script or make's recipes. */
export interface Callee {
  /** The steps of each script, in the order in which they run. */
  scripts: Step[][];
  /** It may run more than these. */
  isPartial: boolean;
  /** The program and arguments that run these texts in place of the scripts. An empty text has nothing left to do. */
  rewrite(texts: string[]): Word[] | undefined;
}

export interface Search {
  /** The gate's directory. */
  root: string;
  /** The tests' files, as the results gave them. */
  files: string[];
}

/** A command that may call others. */
export interface Caller {
  /** From the program on. */
  words: Word[];
  directory: string;
  search: Search;
  /** Undefined for a script with conditions, loops or background jobs, and for one that calls itself. */
  stepsOf: (source: string, directory: string) => Step[] | undefined;
}

export function runnerSteps(steps: Step[]): Step[] {
  return steps.flatMap((step) => (step.runs ? [step] : runnerSteps(step.calls?.scripts.flat() ?? [])));
}
