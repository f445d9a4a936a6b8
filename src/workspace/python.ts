import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Environment } from '../process/environment.js';
import { writeLaunchers } from './python-launchers.js';
import { redirectingModule } from './python-redirect.js';

const MAKES_ITS_OWN_ENVIRONMENT = /\b(venv|virtualenv|uv (sync|run)|poetry|pipenv|pdm|hatch|tox|conda|mamba)\b/;

/** A bare `pip install` would point the user's own environment at a checkout that is about to be removed. */
export function needsPrivatePython(setup = ''): boolean {
  return /\bpip[\d.]* install\b/.test(setup) && !MAKES_ITS_OWN_ENVIRONMENT.test(setup);
}

/**
 * Makes an environment in $VIRTUAL_ENV that takes installs, and sees the packages of the one outside, pip among them.
 * Python reads .pth files by name, and those outside must come last.
 */
export const PRIVATE_PYTHON_SCRIPT = `
rm -rf "$VIRTUAL_ENV"
outside=$(PYTHONPATH= python3 -c 'import sys; print("\\n".join("import site; site.addsitedir(%a)" % p for p in sys.path if p.endswith("-packages")))')
python3 -m venv --without-pip "$VIRTUAL_ENV"
for packages in "$VIRTUAL_ENV"/lib/python*/site-packages; do echo "$outside" >"$packages/zz-outside.pth"; done
for tool in pip pip3 pytest; do
  printf '#!/bin/sh\\nexec "%s/bin/python" -m %s "$@"\\n' "$VIRTUAL_ENV" "\${tool%3}" >"$VIRTUAL_ENV/bin/$tool"
  chmod +x "$VIRTUAL_ENV/bin/$tool"
done
`;

/** Where the modules that redirect imports lie. A sandbox must show it. */
export const redirectsFolder = (runDirectory: string): string => join(runDirectory, 'python');

/** The user's environment imports the original code, unless Python is started with these variables. */
export function redirectImports(
  { from, to, folder, isPrivate }: { from: string; to: string; folder: string; isPrivate: boolean },
  trackedPaths: string[],
  env: Environment,
): Environment {
  const sources = trackedPaths.filter((path) => path.endsWith('.py'));
  if (sources.length === 0) return {};
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'sitecustomize.py'), redirectingModule(from, to, sources));
  const launchers = writeLaunchers(folder, env.PATH ?? '', isPrivate ? ['python', 'python3', 'pytest'] : []);
  const before = (first: string, rest?: string): string => [first, rest].filter(Boolean).join(delimiter);
  return { PYTHONPATH: before(folder, env.PYTHONPATH), PATH: before(launchers, env.PATH) };
}
