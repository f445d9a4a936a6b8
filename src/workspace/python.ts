import { basename, delimiter, dirname, join } from 'node:path';
import type { Environment } from '../process/environment.js';

const PROJECT_FILES = new Set(['pyproject.toml', 'setup.py', 'setup.cfg']);
const NOT_OURS = /(^|\/)(tests?|fixtures|testdata|examples?|docs|vendor|third_party)\//;
const MAKES_ITS_OWN_ENVIRONMENT = /\b(venv|virtualenv|uv (sync|run)|poetry|pipenv|pdm|hatch|tox|conda|mamba)\b/;

/** A bare `pip install` would point the user's own environment at a checkout that is about to be removed. */
export function needsPrivatePython(setup = ''): boolean {
  return /\bpip[\d.]* install\b/.test(setup) && !MAKES_ITS_OWN_ENVIRONMENT.test(setup);
}

/** Makes an environment in $VIRTUAL_ENV that takes installs, and sees the packages of the one outside, pip among them. */
export const PRIVATE_PYTHON_SCRIPT = `
rm -rf "$VIRTUAL_ENV"
python=$(command -v python3)
"$python" -m venv --without-pip "$VIRTUAL_ENV"
outside=$(PYTHONPATH= "$python" -c 'import sys; print("\\n".join(p for p in sys.path if p.endswith("-packages")))')
for packages in "$VIRTUAL_ENV"/lib/python*/site-packages; do echo "$outside" >"$packages/outside.pth"; done
for tool in pip pip3 pytest; do
  printf '#!/bin/sh\\nexec "%s/bin/python" -m %s "$@"\\n' "$VIRTUAL_ENV" "\${tool%3}" >"$VIRTUAL_ENV/bin/$tool"
  chmod +x "$VIRTUAL_ENV/bin/$tool"
done
`;

/** An editable install in the user's environment imports the original code, unless the checkout's comes first. */
export function pythonPath(root: string, trackedPaths: string[], setup = '', env: Environment = {}): Environment {
  if (MAKES_ITS_OWN_ENVIRONMENT.test(setup)) return {};
  const projects = new Set(
    trackedPaths.filter((path) => PROJECT_FILES.has(basename(path)) && !NOT_OURS.test(path)).map(dirname),
  );
  const folders = [...projects].slice(0, 100).flatMap((project) => {
    const source = `${join(project, 'src')}/`;
    const modules = trackedPaths.filter((path) => path.startsWith(source) && path.endsWith('.py'));
    return modules.length > 0 && !modules.includes(`${source}__init__.py`) ? join(project, 'src') : project;
  });
  if (folders.length === 0) return {};
  return {
    PYTHONPATH: [...folders.map((folder) => join(root, folder)), env.PYTHONPATH].filter(Boolean).join(delimiter),
  };
}
