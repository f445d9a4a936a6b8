/** Stand-ins for the Python programs on PATH, which restore the redirect when a command has switched it off. */
import { closeSync, mkdirSync, openSync, readdirSync, readSync, writeFileSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { quote } from 'shell-quote';

const INTERPRETER = /^(?:python|pypy)[\d.]*$/;
/** These count by name, since a version manager's shim has no Python in its first line. */
const TEST_PROGRAM = /^(?:pytest(?:-3)?|py\.test|coverage|nose2|django-admin)$/;
/** The second form is pip's, for a path that is too long for the first. */
const PYTHON_SCRIPT = /^#!.*python|^#!\/bin\/sh\n'''exec'/;
/** They hold thousands of programs, and pip installs none there. */
const SYSTEM_FOLDER = /^(?:\/usr)?\/s?bin\/?$/;

/** The value of PYTHONSAFEPATH that stands for `-I`. It is for one process, and not for its children. */
export const ISOLATED = 'untilgreen';

/** `-I` and `-E` ignore PYTHONPATH, so they give way to what else they do. `-R` does nothing. */
const TRANSLATE_FLAGS = `next=flag
for word do
  shift
  case $next:$word in
    value:*) next=flag ;;
    flag:-[WX]) next=value ;;
    flag:-[WX]*) ;;
    flag:-[cm]* | flag:-*[!A-Za-z]* | flag:-) next=rest ;;
    flag:-*)
      case $word in *I*) export PYTHONSAFEPATH=${ISOLATED} ;; esac
      case $word in *[IE]*) PYTHONPATH= word=$(echo "x$word" | tr IE sR); word=\${word#x} ;; esac
      case $word in *[cm]) next=rest ;; *[WX]) next=value ;; esac ;;
    *) next=rest ;;
  esac
  set -- "$@" "$word"
done`;

/** Both a shell script and a Python script, so that `coverage run $(which pytest)` still works. */
function launcher(name: string, folder: string, searchPath: string): string {
  return `#!/bin/sh
""":"
folder=${quote([folder])}
program=$(PATH=${quote([searchPath])}; command -v ${quote([name])})
${INTERPRETER.test(name) ? TRANSLATE_FLAGS : ''}
case $PYTHONPATH: in "$folder":*) ;; *) export PYTHONPATH="$folder\${PYTHONPATH:+:$PYTHONPATH}" ;; esac
# A version manager that looks for the system's Python must not find this file again.
path=:$PATH:
case $path in *:"$folder"/bin:*) path=\${path%%:"$folder"/bin:*}:\${path#*:"$folder"/bin:}; path=\${path#:}; PATH=\${path%:} ;; esac
exec "$program" "$@"
"""
import runpy, shutil
runpy.run_path(shutil.which(${JSON.stringify(name)}, path=${JSON.stringify(searchPath)}), run_name="__main__")
`;
}

function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function opening(file: string): string {
  const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(256)];
  try {
    return bytes.toString('latin1', 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function pythonProgramsIn(folder: string): string[] {
  const isPython = (name: string): boolean =>
    INTERPRETER.test(name) ||
    TEST_PROGRAM.test(name) ||
    (!SYSTEM_FOLDER.test(folder) && PYTHON_SCRIPT.test(opening(join(folder, name))));
  return orNone(() => readdirSync(folder)).flatMap((name) => orNone(() => (isPython(name) ? [name] : [])));
}

/** Returns the folder that has to come first on PATH. `coming` names programs that `setup` will make. */
export function writeLaunchers(folder: string, searchPath: string, coming: string[]): string {
  const bin = join(folder, 'bin');
  mkdirSync(bin, { recursive: true });
  const found = searchPath.split(delimiter).filter(isAbsolute).flatMap(pythonProgramsIn);
  for (const name of new Set([...found, ...coming]))
    writeFileSync(join(bin, name), launcher(name, folder, searchPath), { mode: 0o755 });
  return bin;
}
