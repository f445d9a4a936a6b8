#!/usr/bin/env node
/** The one entry of the CLI and of the Action's main and post steps. Each loads only what it needs. */
import { VERSION } from './version.js';

const [node = '', script = '', ...args] = process.argv;
const self = [node, script];

if (args.length === 1 && args[0] === '--version') {
  console.log(VERSION);
} else if (process.platform === 'win32') {
  console.error(
    'untilgreen runs on Linux and macOS. On Windows, use it inside WSL: https://learn.microsoft.com/windows/wsl/install',
  );
  process.exitCode = 2;
} else if (args.length === 0 && Object.keys(process.env).some((name) => name.startsWith('INPUT_'))) {
  const { runAction } = await import('./action/main.js');
  process.exitCode = await runAction(process.env, self);
} else {
  const { runProgram } = await import('./cli/program.js');
  process.exitCode = await runProgram(args, { cwd: process.cwd(), env: process.env, self });
}
