import { basename, dirname, resolve } from 'node:path';
import { executedFile } from '../commands/invocation.js';
import { literals } from './narrowing.js';
import { scriptText } from './script-text.js';
import type { Callee, Caller } from './steps.js';

const SHELL = /^(?:ba|da)?sh$/;
const SHEBANG = /^#!.*\b(?:ba|da)?sh\b(?: (-[a-z]+)$)?/m;
const OWN_FOLDER = /\$\(dirname (?:-- )?"?\$(?:0|\{0\}|BASH_SOURCE|\{BASH_SOURCE(?:\[0\])?\})"?\)/g;
/** A run that cannot enter the folder names no failing test, and is passed over anyway. */
const CHECKED_CD = /^([ \t]*cd .{1,200}) \|\| exit(?: \d+)?$/gm;

/** The narrowed text runs with the script's own name and arguments. */
export function behindShellScript({ words, directory, search, stepsOf }: Caller): Callee | undefined {
  const argv = words.map(({ text }) => text);
  const path = executedFile(argv);
  const text = path !== undefined && /^[\w./-]+$/.test(path) ? scriptText(resolve(directory, path), search) : undefined;
  if (path === undefined || text === undefined) return undefined;
  const at = argv.indexOf(path);
  const shebang = at === 0 && text.startsWith('#!') ? SHEBANG.exec(text) : null;
  if (!shebang && !SHELL.test(basename(argv[0] ?? ''))) return undefined;
  const source = text.replace(OWN_FOLDER, dirname(path)).replace(CHECKED_CD, '$1');
  const steps = source.includes('BASH_SOURCE') ? undefined : stepsOf(source, directory);
  const options = shebang?.[1] === undefined ? words.slice(1, at) : literals(shebang[1]);
  return (
    steps && {
      scripts: [steps],
      isPartial: false,
      rewrite: ([narrowed = '']) => [...literals('bash'), ...options, ...literals('-c', narrowed), ...words.slice(at)],
    }
  );
}
