import { Command, CommanderError, Option } from 'commander';
import { printable } from '../engine/printable.js';
import { codeOf, messageOf, UsageError } from '../errors.js';
import { VERSION } from '../version.js';
import type { AuditFlags } from './audit-command.js';
import type { HistoryFlags } from './history-command.js';
import type { InitFlags } from './init-command.js';
import type { Invocation } from './invocation.js';
import type { RunFlags } from './run-command.js';

const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  untilgreen ${line}`).join('\n')}`;

/** Each command's code is loaded only when it is chosen. `exit` receives its exit code. */
export function buildProgram(invocation: Invocation, exit: (code: number) => void): Command {
  const { cwd, env, self } = invocation;
  const program = new Command('untilgreen')
    .description('Runs a coding agent in a loop until a gate that it cannot fake passes.')
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', examples('init', 'run --gate "npm test"', 'history'));

  program
    .command('init')
    .description("detect the project's tests and the installed agents, and write a workflow")
    .option('--agent <id>', 'the agent; by default the first that is installed')
    .option('--gate <command>', 'the test command, in place of the detected one')
    .option('--setup <command>', 'the setup command, in place of the detected one')
    .option('--github', 'also write the label-fix and nightly-flaky Actions workflows')
    .addHelpText('after', examples('init --agent codex --github'))
    .action(async (flags: InitFlags) => exit(await (await import('./init-command.js')).initCommand(flags, invocation)));

  program
    .command('run')
    .description('run a workflow until it is green')
    .argument('[name]', "a workflow's name or path; by default the only one, or verity.yaml")
    .option('--input <name=value>', 'a value for an input; repeatable', (pair, pairs?: string[]) => [
      ...(pairs ?? []),
      pair,
    ])
    .option('--config <path>', 'the workflow file, or a verity.yaml')
    .option('--gate <command>', 'run with no file, until this command passes')
    .option('--setup <command>', 'with --gate: prepares a fresh checkout')
    .option('--agent <id>', "the agent for every step: its name, or a program's path")
    .addOption(
      new Option('--guard-tests <policy>', 'whether this run may change tests').choices(['original', 'editable']),
    )
    .option('--fresh', "take over no earlier run's work")
    .option('--json', 'print the result as JSON')
    .option('--bundle <dir>', 'write the audit bundle there')
    .option('--apply', 'put the green change in the working tree')
    .option('--publish', 'open or update a pull request on GitHub')
    .addHelpText(
      'after',
      examples(
        'run fix-tests --input task="make the failing test pass"',
        'run --gate "npm test" --agent codex --apply',
      ),
    )
    .action(async (name: string | undefined, flags: RunFlags) =>
      exit(await (await import('./run-command.js')).runCommand(name, flags, invocation)),
    );

  program
    .command('history')
    .description("list runs, or show one run's gate and diff timeline")
    .argument('[run]', 'a run\'s id, the start of it, or "latest"')
    .option('--json', 'print the runs, or the run, as JSON')
    .addOption(new Option('--diff <n>', 'print the patch of iteration n, or the "final" one').conflicts('json'))
    .option('--db <path>', "another history: a database, a bundle's folder or its zip")
    .addHelpText('after', examples('history', 'history latest --diff 2', 'history --db untilgreen.zip'))
    .action(async (run: string | undefined, flags: HistoryFlags) =>
      exit(await (await import('./history-command.js')).historyCommand(run, flags, invocation)),
    );

  program
    .command('audit')
    .description("verify a run's bundle")
    .argument('<source>', "a bundle's folder, its zip, or an Actions run's URL")
    .option('--json', 'print the checks as JSON')
    .option('--regate', "run the bundle's setup and gate again, on its final tree")
    .addHelpText('after', examples('audit untilgreen.zip --regate'))
    .action(async (source: string, flags: AuditFlags) =>
      exit(await (await import('./audit-command.js')).auditCommand(source, flags, invocation)),
    );

  program
    .command('lint')
    .description('check workflow files')
    .argument('[name]', "a workflow's name or path; by default all")
    .addHelpText('after', examples('lint fix-tests'))
    .action(async (name: string | undefined) => exit(await (await import('./lint-command.js')).lintCommand(name, cwd)));

  program
    .command('doctor')
    .description('check this machine: git, agents, sandbox, disk and policy')
    .addHelpText('after', examples('doctor'))
    .action(async () => exit(await (await import('./doctor-command.js')).doctorCommand({ env, cwd })));

  program
    .command('clean')
    .description('end the processes of dead runs, save their work and remove their checkouts')
    .addHelpText('after', examples('clean'))
    .action(async () => exit(await (await import('./clean-command.js')).cleanCommand({ env, cwd })));

  const runner = program
    .command('runner')
    .description('wrap a self-hosted Actions runner')
    .addHelpText('after', examples('runner install ~/actions-runner'));
  runner
    .command('install')
    .description("add the job hooks to a runner's .env")
    .argument('<dir>', "the runner's folder")
    .addHelpText('after', examples('runner install ~/actions-runner'))
    .action(async (directory: string) =>
      exit(await (await import('./runner-command.js')).runnerInstallCommand({ directory, env, self })),
    );
  runner
    .command('uninstall')
    .description('remove the hooks again')
    .argument('<dir>', "the runner's folder")
    .addHelpText('after', examples('runner uninstall ~/actions-runner'))
    .action(async (directory: string) =>
      exit(await (await import('./runner-command.js')).runnerUninstallCommand({ directory })),
    );

  // The watchdog runs this once the engine has been killed.
  program.command('sweep <run> [groups...]', { hidden: true }).action(async (runId: string, groups: string[]) => {
    await (await import('../process/sweep.js')).sweep({ runId, groups: groups.map(Number) });
  });
  return program;
}

export async function runProgram(args: string[], invocation: Invocation): Promise<number> {
  // A reader that leaves, such as `head` or a closed terminal, must not end a run before it has tidied up.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  let exitCode = 0;
  try {
    await buildProgram(invocation, (code) => (exitCode = code)).parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const isDefect = error instanceof TypeError && codeOf(error) === undefined;
    console.error(printable(isDefect ? (error.stack ?? '') : messageOf(error)));
    return error instanceof UsageError ? 2 : 1;
  }
}
