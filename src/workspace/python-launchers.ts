/** Stand-ins for the Python programs on PATH, which restore the redirect when a command has switched it off. */
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readSync, writeFileSync } from 'node:fs';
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
const TRANSLATE_FLAGS = `_ug_next=flag
for _ug_word do
  shift
  case $_ug_next:$_ug_word in
    value:*) _ug_next=flag ;;
    flag:-[WX]) _ug_next=value ;;
    flag:-[WX]*) ;;
    flag:-[cm]* | flag:-*[!A-Za-z]* | flag:-) _ug_next=rest ;;
    flag:-*)
      case $_ug_word in *I*) export PYTHONSAFEPATH=${ISOLATED} PYTHONPATH= ;; *E*) PYTHONPATH= ;; esac
      _ug_word=\${_ug_word//I/s} _ug_word=\${_ug_word//E/R}
      case $_ug_word in *[cm]) _ug_next=rest ;; *[WX]) _ug_next=value ;; esac ;;
    *) _ug_next=rest ;;
  esac
  set -- "$@" "$_ug_word"
done`;

/**
 * Both a shell script and a Python script, so that `coverage run $(which pytest)` still works. It takes bash, since
 * dash drops variables with names such as `app.mode`, and its own variables must not be anyone else's.
 */
function launcher(name: string, folder: string, searchPath: string, bash: string): string {
  return `#!${bash} -p
""":"
_ug_folder=${quote([folder])}
_ug_program=$(PATH=${quote([searchPath])}; command -v ${quote([name])})
${INTERPRETER.test(name) ? TRANSLATE_FLAGS : ''}
case $PYTHONPATH: in "$_ug_folder":*) ;; *) export PYTHONPATH="$_ug_folder\${PYTHONPATH:+:$PYTHONPATH}" ;; esac
# A version manager that looks for the system's Python must not find this file again.
_ug_path=:$PATH: _ug_path=\${_ug_path//":$_ug_folder/bin:"/:} _ug_path=\${_ug_path#:} PATH=\${_ug_path%:}
exec "$_ug_program" "$@"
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
  const searched = searchPath.split(delimiter).filter(isAbsolute);
  // A first line cannot hold a path with a space.
  const bash = searched.map((each) => join(each, 'bash')).find((file) => !/\s/.test(file) && existsSync(file));
  for (const name of new Set([...searched.flatMap(pythonProgramsIn), ...coming]))
    writeFileSync(join(bin, name), launcher(name, folder, searchPath, bash ?? '/bin/bash'), { mode: 0o755 });
  return bin;
}
