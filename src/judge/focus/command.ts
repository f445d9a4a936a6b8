/** Rewrites a gate's command so that it runs only some of its tests. */
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { TestCase } from '../../engine/records.js';
import { isWithin } from '../../paths.js';
import { commandLine, withoutPackageRunner } from '../commands/launchers.js';
import { covers, splitArguments, type Arguments } from './arguments.js';
import { stepsOf } from './gate-steps.js';
import { distinct, literals } from './narrowing.js';
import { Paths } from '../reports/paths.js';
import { spell, type Word } from '../commands/shell.js';
import { runnerSteps, type Step } from './steps.js';

/** More tests than this are rerun by file. */
const MAX_NAMES = 100;
/** Well within the 128 KiB that Linux allows one argument. */
const MAX_COMMAND_BYTES = 64 * 1024;
/** Programs that only check the code, so that no test depends on them. */
const CHECK =
  /^(?:eslint|oxlint|stylelint|standard|xo|mypy|pyright|flake8|pylint|rubocop|golangci-lint|staticcheck|go vet|cargo (?:clippy|check)|biome (?:lint|check|ci)|ruff check|(?:vue-)?tsc (?=.*--noEmit )|(?:prettier|black|isort|ruff format|cargo fmt) (?=.*--check ))(?:(?<= )| )(?!.*--(?:fix|write) )/;

export interface FocusOptions {
  gateCommand: string;
  /** The gate's absolute working directory, where package.json is read. */
  directory: string;
  /** As `readResults` gave them when they failed. */
  tests: TestCase[];
  scope: 'test' | 'file';
}

const fileOf = (test: TestCase): string | undefined => test.file ?? test.place?.file;

function argumentsOf({ command, runs }: Step): { args: Arguments; passedOn: Word[] } {
  const words = command.words.slice(runs?.argumentsAt);
  const separator = words.findIndex(({ text }) => text === runs?.narrowing.separator);
  const own = separator < 0 ? words : words.slice(0, separator);
  return { args: splitArguments(own, runs?.narrowing ?? { switches: /^/ }), passedOn: words.slice(own.length + 1) };
}

/** The test's file as seen from the step. After a `cd`, runners print paths relative to where they are. */
function pathFrom(step: Step, test: TestCase, root: string): string | undefined {
  const file = fileOf(test);
  if (file === undefined || file.startsWith('../')) return undefined;
  if (isWithin(join(root, file), step.directory)) return relative(step.directory, join(root, file));
  return existsSync(join(step.directory, file)) ? file : undefined;
}

/** The one step that runs this test, or one in each package that has a file of that name. */
function ownersOf(test: TestCase, runners: Step[], root: string): Step[] {
  const filters = [
    ({ runs }: Step): boolean => test.runner === 'junit' || runs?.narrowing.runner === test.runner,
    (step: Step): boolean => pathFrom(step, test, root) !== undefined,
    (step: Step): boolean =>
      argumentsOf(step).args.operands.some((operand) => covers(operand, pathFrom(step, test, root) ?? '')),
  ];
  let candidates = runners;
  for (const [index, filter] of filters.entries()) {
    candidates = candidates.filter(filter);
    const folders = distinct(candidates.map(({ directory }) => directory));
    const areApart = index > 0 && folders.length === candidates.length && !folders.includes(root);
    if (candidates.length === 1 || areApart) return candidates;
  }
  return [];
}

function narrow(step: Step, wanted: TestCase[], { directory, scope }: FocusOptions): Word[] | undefined {
  const tests = wanted.map((test) => ({ ...test, path: pathFrom(step, test, directory) }));
  const paths = tests.map(({ path }) => (path?.startsWith('-') ? `./${path}` : path));
  const files = paths.every((path) => path !== undefined) ? literals(...distinct(paths)) : undefined;
  const byName = scope === 'test' && tests.length <= MAX_NAMES && tests.every(({ kind }) => !kind);
  const { args, passedOn } = argumentsOf(step);
  const narrowed = step.runs?.narrowing.narrow(args, { tests, files, byName, directory: step.directory }, passedOn);
  return narrowed && [...step.command.words.slice(0, step.runs?.argumentsAt), ...narrowed];
}

/** Writes the steps up to the last narrowed one, less checks and other tests. Takes each from `narrowed` as it goes. */
function render(steps: Step[], narrowed: Map<Step, Word[]>): string {
  let script = '';
  let operator = '';
  for (const step of steps) {
    const words = narrowed.size > 0 ? wordsFor(step, narrowed) : undefined;
    if (!words) continue;
    const pipeline = [{ ...step.command, words }, ...step.pipe];
    script +=
      operator +
      pipeline
        .map((command, index) => spell(command) + (index < step.pipe.length ? ` ${command.operator} ` : ''))
        .join('');
    operator = pipeline.at(-1)?.operator === ';' ? '; ' : ' && ';
  }
  return script;
}

function wordsFor(step: Step, narrowed: Map<Step, Word[]>): Word[] | undefined {
  const { words } = step.command;
  if (step.runs) {
    const own = narrowed.get(step);
    narrowed.delete(step);
    return own;
  }
  if (!step.calls) return CHECK.test(commandLine(words.slice(step.start))) ? undefined : words;
  const texts = step.calls.scripts.map((steps) => render(steps, narrowed));
  const hasWork = texts.some(Boolean);
  if (runnerSteps([step]).length === 0) return hasWork || step.calls.isPartial ? words : undefined;
  const rewritten = hasWork ? step.calls.rewrite(texts) : undefined;
  return rewritten && [...withoutPackageRunner(words.slice(0, step.start)), ...rewritten];
}

/** A bash command that runs only these tests, or their files, as the gate would. Undefined when in doubt. */
export function focusCommand(options: FocusOptions): string | undefined {
  const root = new Paths(options.directory).directory;
  const files = options.tests.flatMap((test) => fileOf(test) ?? []);
  const steps = stepsOf(options.gateCommand, root, { root, files: distinct(files) }) ?? [];
  const runners = runnerSteps(steps);
  const wanted = new Map<Step, TestCase[]>();
  for (const test of options.tests) {
    const owners = ownersOf(test, runners, root);
    if (owners.length === 0) return undefined;
    for (const owner of owners) if (!wanted.get(owner)?.push(test)) wanted.set(owner, [test]);
  }
  const narrowed = new Map<Step, Word[]>();
  for (const [step, tests] of wanted) {
    const words = narrow(step, tests, { ...options, directory: root });
    if (!words) return undefined;
    narrowed.set(step, words);
  }
  const command = render(steps, narrowed);
  return command !== '' && !command.includes('\0') && Buffer.byteLength(command) <= MAX_COMMAND_BYTES
    ? command
    : undefined;
}
