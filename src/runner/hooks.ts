import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { quote } from 'shell-quote';
import { UsageError } from '../errors.js';
import { ownFolder } from '../process/user-folders.js';
import { sha256 } from '../sha256.js';
import { hookIn, ourScriptsIn, scriptName, STAGES, withOurHooks, withoutOurHooks } from './env-file.js';
import { replaceFile } from './replace-file.js';

export interface HookOptions {
  /** The runner's folder, which holds `config.sh`. */
  directory: string;
  env: NodeJS.ProcessEnv;
  /** The argv that starts this program. */
  self: string[];
}

const RUNNER_FILES = ['config.sh', 'run.sh', '.runner', '.env'];

/** Returns the scripts, and the owner's hooks that they go on to run. */
export function installHooks({ directory, env, self }: HookOptions): { scripts: string[]; kept: string[] } {
  const { runner, file, text } = readRunner(directory);
  if (statSync(runner).uid !== process.getuid?.())
    throw new UsageError(
      `${runner} belongs to another user, whose jobs could not read hooks in your home. Run this as the runner's user, without sudo.`,
    );
  // GitHub asks that hooks stay out of the runner's own folder.
  const id = sha256(runner).slice(0, 12);
  const folder = ownFolder('data', env, 'hooks', id);
  if (/\s/.test(folder))
    throw new UsageError(
      `The runner cannot start a hook whose path holds a space, as ${folder} does. Set XDG_DATA_HOME to a folder without one.`,
    );
  mkdirSync(folder, { recursive: true });
  const hooks = STAGES.map((stage) => ({
    script: join(folder, scriptName(stage)),
    kept: hookIn(withoutOurHooks(text), stage),
  }));
  // The scripts come first: a hook that is named and missing fails every job.
  for (const { script, kept } of hooks) replaceFile(script, hookScript(cleaning(self), kept), 0o755);
  replaceFile(file, withOurHooks(text, folder));
  return { scripts: hooks.map((hook) => hook.script), kept: hooks.flatMap((hook) => hook.kept ?? []) };
}

/** Returns whether there was anything to undo. */
export function uninstallHooks(directory: string): boolean {
  const { file, text } = readRunner(directory);
  const restored = withoutOurHooks(text);
  if (restored === text) return false;
  replaceFile(file, restored);
  // A runner that is up still names these scripts, and would fail every job without them.
  for (const stage of STAGES) {
    const script = ourScriptsIn(text).find((path) => path.endsWith(scriptName(stage)));
    if (script !== undefined && existsSync(script)) replaceFile(script, hookScript([], hookIn(restored, stage)));
  }
  return true;
}

function readRunner(directory: string): { runner: string; file: string; text: string } {
  if (!RUNNER_FILES.some((name) => existsSync(join(directory, name))))
    throw new UsageError(`${directory} is not a runner's folder. Name the one that holds config.sh and run.sh.`);
  const runner = realpathSync(directory);
  const file = join(runner, '.env');
  return { runner, file, text: existsSync(file) ? readFileSync(file, 'utf8') : '' };
}

function hookScript(own: string[], kept: string | undefined): string {
  const handOver = kept === undefined ? [] : [`exec ${quote(commandFor(kept))}`];
  return ['#!/usr/bin/env bash', '# Written by `untilgreen runner`.', ...own, ...handOver, ''].join('\n');
}

/** A hook that fails also fails the job, so this only warns. The job's own folder and NODE_OPTIONS are left out of it. */
function cleaning(self: string[]): string[] {
  return [
    `(cd /; unset NODE_OPTIONS; exec ${quote([...self, 'clean'])}) ||`,
    "  echo '::warning::untilgreen clean failed. If untilgreen or Node has moved, run untilgreen runner install again.'",
  ];
}

/** As the runner itself would start that hook. */
function commandFor(hook: string): string[] {
  if (extname(hook) === '.js') return [process.execPath, hook];
  if (extname(hook) === '.ps1') return ['pwsh', '-command', `. '${hook}'`];
  return ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', hook];
}
