/** Which package.json scripts a command calls. */
import { posix } from 'node:path';
import { parseManifest, readManifest, type PackageJson } from '../../package-json.js';
import { type Word } from './shell.js';

export type Scripts = Record<string, string>;

export interface ScriptCall {
  manager: string;
  name: string;
  /** What the package manager appends to the script. */
  args: Word[];
  /** Where the package is, relative to the caller. */
  directory: string;
  /** It runs in other packages of a workspace, as with `pnpm -r` or `npm -w`. */
  workspaces: boolean;
  /** The packages that it names; absent when it means all. */
  selected?: string[];
}

const DIRECTORY_OPTION = /^(?:--prefix|--dir|--cwd|-C)$/;
const WORKSPACE_OPTION = /^(?:--workspace|--filter|-F)$/;

/** Reads `npm test`, `pnpm run x`, `yarn x` and their kin. The script need not exist: `yarn jest` runs a program. */
export function scriptCall(words: Word[]): ScriptCall | undefined {
  const manager = posix.basename(words[0]?.text ?? '');
  if (manager === 'node' && words[1]?.text === '--run' && words[2])
    return { manager, name: words[2].text, args: words.slice(4), directory: '.', workspaces: false };
  if (!['npm', 'pnpm', 'yarn', 'bun'].includes(manager)) return undefined;
  const call: ScriptCall = { manager, name: '', args: [], directory: '.', workspaces: false };
  const rest = words.slice(1);
  let hasRun = false;
  for (let word; (word = rest.shift());) {
    const [option = '', inline] = word.text.split('=');
    const value = (): string => inline ?? rest.shift()?.text ?? '.';
    if (word.text === '--') call.args.push(...rest.splice(0));
    // Only npm goes on reading its own options after the script's name.
    else if (call.name && (manager !== 'npm' || !option.startsWith('-'))) call.args.push(word);
    else if (DIRECTORY_OPTION.test(option)) call.directory = value();
    else if (WORKSPACE_OPTION.test(option) || (manager === 'npm' && option === '-w'))
      call.workspaces = (call.selected ??= []).push(value()) > 0;
    else if (/^(?:-r|--recursive|-ws|--ws|--workspaces)$/.test(option)) call.workspaces = true;
    else if (!hasRun && /^run(?:-script)?$/.test(option)) hasRun = true;
    else if (!option.startsWith('-')) call.name = !hasRun && /^(?:t|tst)$/.test(option) ? 'test' : word.text;
  }
  const needsRun = manager === 'bun' || (manager === 'npm' && call.name !== 'test' && call.name !== 'start');
  return call.name && (hasRun || !needsRun) ? call : undefined;
}

/** The scripts that a call runs, in order, with its arguments appended. Empty when there is no such script. */
export function lifecycle(call: ScriptCall, scripts: Scripts): { name: string; body: string }[] {
  if (!Object.hasOwn(scripts, call.name)) return [];
  return (call.manager === 'node' ? [call.name] : [`pre${call.name}`, call.name, `post${call.name}`])
    .filter((name) => Object.hasOwn(scripts, name))
    .map((name) => ({
      name,
      body: [scripts[name], ...(name === call.name ? call.args.map((word) => word.raw) : [])].join(' '),
    }));
}

function scriptsOf({ scripts }: PackageJson): Scripts {
  return Object.fromEntries(Object.entries(scripts ?? {}).filter(([, body]) => typeof body === 'string'));
}

/** The scripts in a package.json's text; none when it is not valid. */
export function parseScripts(manifest: string): Scripts {
  return scriptsOf(parseManifest(manifest));
}

export function readScripts(directory: string): Scripts {
  return scriptsOf(readManifest(directory));
}
