import { installHooks, uninstallHooks, type HookOptions } from '../runner/hooks.js';

const RESTART = 'Restart the runner: it reads .env only when it starts.';

export async function runnerInstallCommand(options: HookOptions): Promise<number> {
  const { scripts, kept } = installHooks(options);
  for (const script of scripts) console.log(`Installed ${script}`);
  for (const hook of kept) console.log(`Kept ${hook}, which now runs after untilgreen's cleaning.`);
  console.log(RESTART);
  return 0;
}

export async function runnerUninstallCommand({ directory }: { directory: string }): Promise<number> {
  console.log(uninstallHooks(directory) ? `Removed the hooks. ${RESTART}` : `${directory} has no untilgreen hooks.`);
  return 0;
}
