import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { upFrom } from '../../paths.js';
import { commandLine } from '../commands/launchers.js';
import { lifecycle, readScripts, scriptCall, type ScriptCall } from '../commands/package-scripts.js';
import { literal } from '../commands/shell.js';
import { literals } from './narrowing.js';
import type { Callee, Caller } from './steps.js';
import { packagesHolding } from './workspaces.js';

/** What a package manager does before a script: it enters the package and puts its programs on the PATH. */
function enter(home: string, { manager }: ScriptCall, { words, directory, search }: Caller): string {
  const above = upFrom(dirname(home)).filter((folder) => existsSync(join(folder, 'node_modules/.bin')));
  const folders = [home, ...above].map((folder) => `"$PWD/${join(relative(home, folder), 'node_modules/.bin')}"`);
  const isAnnounced = manager === 'pnpm' && home !== search.root && !/ (?:-s|--silent) /.test(commandLine(words));
  return [
    ...(home === directory ? [] : [`cd ${literal(`./${relative(directory, home)}`).raw}`]),
    // From this line of pnpm's, the reader learns which package a test's file is in.
    ...(isAnnounced ? ['echo "> package@ test $PWD"'] : []),
    `export PATH=${folders.join(':')}:"$PATH"`,
  ].join(' && ');
}

/** One after the other, and none with what an earlier one changed in its shell. */
function inSubshells(scripts: string[]): string {
  return scripts.map((script, index) => (index < scripts.length - 1 ? `(${script}) && ` : `{ ${script}; }`)).join('');
}

export function behindPackageScripts(caller: Caller): Callee | undefined {
  const { words, directory, search, stepsOf } = caller;
  const call = scriptCall(words);
  // Yarn's Plug'n'Play resolves programs in a way that PATH cannot stand in for.
  if (!call || existsSync(join(search.root, '.pnp.cjs')) || (call.workspaces && directory !== search.root))
    return undefined;
  const homes = call.workspaces ? packagesHolding(call, search) : [resolve(directory, call.directory)];
  const bodies = homes.flatMap((home) => lifecycle(call, readScripts(home)).map(({ body }) => ({ home, body })));
  const scripts = bodies.map(({ home, body }) => (/\$\{?npm_/.test(body) ? undefined : stepsOf(body, home)));
  if (scripts.length === 0 || !scripts.every((steps) => steps !== undefined)) return undefined;
  return {
    scripts,
    isPartial: call.workspaces,
    rewrite(texts) {
      const packages = homes.flatMap((home) => {
        const kept = texts.filter((text, index) => text !== '' && bodies[index]?.home === home);
        return kept.length > 0 ? [`${enter(home, call, caller)} && ${inSubshells(kept)}`] : [];
      });
      return literals('sh', '-c', packages.length > 1 ? inSubshells(packages) : packages.join(''));
    },
  };
}
