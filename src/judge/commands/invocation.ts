/** What one simple command asks for, read from its words alone. */
import { posix } from 'node:path';

const INTERPRETER =
  /^(?:node|nodejs|tsx|ts-node|bun|deno|zx|python[\d.]*|pypy3?|ruby|perl|php|(?:ba|z|da)?sh|source|\.)$/;
/** With these an interpreter only parses the file, or runs something else. */
const RUNS_NO_FILE = /^(?:-[cemnp]|--(?:check|eval|print|test|run))$/;
const HOOK_OPTION =
  /^(?:-[cpr]|--(?:config(?:-file|File)?|project|rcfile|require|import|(?:experimental-)?loader|(?:test-)?reporters?|file|setupFiles\w*|globalSetup|test-global-setup|ignore-path|cov-config|env-file))$/;
const FILE_LIKE = /^[^\s*:]+\.\w+$|^\.\w+rc$|^\.\.?\/\S+/;

/** The file that a command runs, as in `./check.sh` or `node --no-warnings check.js`. */
export function executedFile([program = '', ...args]: string[]): string | undefined {
  const name = posix.basename(program);
  if (name === 'go' && args[0] === 'run') return args.find((arg) => arg.endsWith('.go'));
  if (!INTERPRETER.test(name)) return /\/|\.(?:py|sh|rb)$/.test(program) ? program : undefined;
  for (const [index, arg] of args.entries()) {
    if (RUNS_NO_FILE.test(arg) && !(arg === '-e' && name.endsWith('sh'))) return undefined;
    const isValue = HOOK_OPTION.test(args[index - 1] ?? '') || /^-(?:\w*o|[WXI])$/.test(args[index - 1] ?? '');
    if (!arg.startsWith('-') && !isValue && arg !== 'run') return arg === 'test' && name !== 'node' ? undefined : arg;
  }
  return undefined;
}

/** The values of an option, whether written `--name value` or `--name=value`. */
export function optionValues(argv: string[], option: RegExp): string[] {
  return argv.flatMap((arg, index) => {
    const [name = '', inline] = arg.split('=');
    return option.test(name) ? [inline ?? argv[index + 1] ?? ''] : [];
  });
}

/** Configuration and hooks that are named by an option, as in `jest --config ci.js` or `node --import ./setup.js`. */
export function configuredFiles(argv: string[]): string[] {
  const name = posix.basename(argv[0] ?? '');
  const isCommon =
    /^(?:(?:ba|z)?sh|python[\d.]*|ruby|g?cc|g\+\+|clang\S*|grep|wc|cp|rm|mkdir|pip3?|uv|test|\[+|jq|diff)$/.test(name);
  const args = name === 'node' ? argv.filter((arg) => arg !== '-c') : argv;
  return isCommon ? [] : optionValues(args, HOOK_OPTION).filter((value) => FILE_LIKE.test(value));
}

/** Command lines that a command carries as text, as with `sh -c`, `concurrently` or `$(...)`. */
export function nestedCommands([program = '', ...args]: string[]): string[] {
  if (/^(?:ba|z)?sh$/.test(program)) return optionValues(args, /^-\w*c$/);
  if (/^(?:concurrently|eval|start-server-and-test)$/.test(program))
    return args.filter((arg) => !arg.startsWith('-')).map((arg) => arg.replace(/^(npm|pnpm|yarn):/, '$1 run '));
  if (/^(?:npm-run-all2?|run-[sp])$/.test(program))
    return args.filter((arg) => !arg.startsWith('-')).map((arg) => `npm run ${arg}`);
  return [];
}

/** The scripts that a command runs in every package of a workspace. */
export function workspaceTasks([program = '', ...args]: string[]): string[] {
  const spreads = /^(?:turbo|nx|lerna)$/.test(program) || (program === 'yarn' && /^workspaces?$/.test(args[0] ?? ''));
  return spreads ? args.flatMap((arg) => arg.split(/[=,]/)).filter((arg) => /^\w[\w:-]*$/.test(arg)) : [];
}

/** The globs whose files a loop runs, as in `for each in checks/*.sh; do bash "$each"; done`. */
export function loopedScripts(source: string): string[] {
  return [...source.matchAll(/\bfor (\w+) in ([\w./-]{0,200}\*[\w.*/-]{0,200})/g)].flatMap(
    ({ 1: name, 2: glob = '', index }) => {
      const runs = new RegExp(String.raw`(?:\b(?:do|(?:ba)?sh|node|python3?) |\n[ \t]{0,40})"?(?:\./)?\$\{?${name}\b`);
      return runs.test(source.slice(index, index + 1000)) ? [glob] : [];
    },
  );
}
