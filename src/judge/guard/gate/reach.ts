/** Follows the workflow's commands through package scripts, make files and shell scripts, in the start tree. */
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { upFrom } from '../../../paths.js';
import { programIndex } from '../../commands/launchers.js';
import { lifecycle, parseScripts, scriptCall, type ScriptCall } from '../../commands/package-scripts.js';
import { parseScript, type SimpleCommand } from '../../commands/shell.js';
import { Code } from '../code/code.js';
import type { GuardContext, Trees } from '../review.js';
import { isTestName, testFolder } from '../tests/paths.js';
import {
  configuredFiles,
  executedFile,
  loopedScripts,
  nestedCommands,
  workspaceTasks,
} from '../../commands/invocation.js';
import { withCall, type MakeUse } from './make-use.js';
import { makeCall, MAKEFILES, parseMakefile } from '../../commands/makefile.js';
import { partOf, TOOLING_FOLDER, type Part } from './scripts.js';
import { runsNoTests } from './tools.js';

export interface Reach {
  /** For each package.json, globs of the script names that are run, or would be if they existed. */
  scripts: Map<string, Set<string>>;
  /** Files that are run or loaded, whether or not they exist yet. */
  files: Map<string, Part>;
  makefiles: Map<string, MakeUse>;
  /** Shell files that are read into a script, so that their `exit` is the script's. */
  sourced: Set<string>;
  /** False when the gate consists of linters and formatters alone. */
  mayRunTests: boolean;
  /** Every path that a command mentions. */
  mentioned: Set<string>;
  directories: Set<string>;
  /** The gate's command lines, and the text of the scripts that they run. */
  text: string;
}

interface Place {
  directory: string;
  /** False for setup and services. */
  inGate: boolean;
  /** The script that holds the command. */
  script?: string;
}

const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepublish', 'preprepare', 'prepare', 'postprepare'];
const MAX_VISITS = 2000;

export async function findReach(trees: Trees, context: GuardContext): Promise<Reach> {
  const home = posix.join('.', context.subdirectory);
  const reach: Reach = {
    scripts: new Map(),
    files: new Map(),
    makefiles: new Map(),
    sourced: new Set(),
    mayRunTests: false,
    mentioned: new Set(),
    directories: new Set([home]),
    text: '',
  };
  const visited = new Set<string>();
  const read = async (path: string): Promise<string | undefined> =>
    /^\.\.|^\/|\n/.test(path) ? undefined : trees.before(path);

  async function commandLine(source: string, place: Place): Promise<void> {
    const key = JSON.stringify([source, place]);
    if (visited.has(key) || visited.size > MAX_VISITS) return;
    visited.add(key);
    if (place.inGate) reach.text += `${source.replace(/^[ \t]*#.*/gm, '')}\n`;
    if (place.inGate && /`|<\(/.test(source)) reach.mayRunTests = true;
    const here = { ...place };
    // `$(dirname "$0")` and variables that name a folder are resolved by trying the likely ones.
    const plain = source
      .replace(/"?\$\(dirname [^()]{0,80}\)"?\//g, () => '$HERE/')
      .replace(/\$HERE\/([^\s"]*)"/g, '$$HERE/$1');
    for (const command of parseScript(plain).commands) await simpleCommand(command, here);
    for (const [, inner = ''] of plain.matchAll(/\$\(([^()]{1,500})\)/g)) await commandLine(`${inner} | cat`, here);
    for (const glob of loopedScripts(plain)) {
      const matches = picomatch(posix.join(here.directory, glob));
      // Tests that a loop runs are put back like any others, and may be added to.
      for (const path of (await trees.paths()).filter(
        (each) => matches(each) && !isTestName(each) && !testFolder(each),
      ))
        await script(path, { ...here, directory: '.' }, { isRead: true });
    }
  }

  async function simpleCommand({ words, operator, redirections }: SimpleCommand, place: Place): Promise<void> {
    const program = words.slice(programIndex(words));
    const argv = program.map(({ text }) => text);
    const [name = '', ...args] = argv;
    const resolve = (path: string): string => posix.join(place.directory, path).replace(/(?<=.)\/$/, '');
    if (name === 'cd' && !/[$`~]|^\//.test(args[0] ?? '$')) place.directory = resolve(args[0] ?? '.');
    if (place.inGate) reach.directories.add(place.directory);
    for (const arg of args) reach.mentioned.add(resolve(arg.split('::')[0] ?? ''));
    for (const path of configuredFiles(argv)) reach.files.set(resolve(path), 'check');
    for (const nested of nestedCommands(argv)) await commandLine(nested, place);
    if (/^(?:g?make|just)$/.test(name)) await make(argv, place);

    const call = scriptCall(program);
    const everywhere = { manager: 'npm', args: [], directory: '.', workspaces: true, selected: [] };
    const installs = /^(?:(?:npm|pnpm|yarn|bun) (?:ci|i|install)\b|yarn(?: --\S+)*$)/.test(argv.join(' '));
    for (const task of [...workspaceTasks(argv), ...(installs ? INSTALL_SCRIPTS : [])])
      await packageScript({ ...everywhere, name: task }, place);
    const before = reach.text.length;
    if (call) await packageScript(call, place);
    const isFollowed = reach.text.length > before && !call?.workspaces;
    if (place.inGate && !isFollowed && !runsNoTests(argv)) reach.mayRunTests = true;

    const isModule = words.slice(0, words.length - program.length).some(({ text }) => text === '-m');
    const file = isModule ? `${name.replaceAll('.', '/')}.py` : executedFile(argv);
    const isRead = operator === '|' || redirections.some((each) => /^1?>/.test(each));
    if (!file || (isModule && (await read(resolve(file))) === undefined)) return;
    const found = await script(file, place, { isRead });
    if (found && /^(?:\.|source)$/.test(name)) reach.sourced.add(found);
  }

  async function packageScript(call: ScriptCall, place: Place): Promise<void> {
    const folders = call.workspaces
      ? new Set(trees.changes.flatMap(({ path }) => upFrom(posix.dirname(path))))
      : upFrom(posix.join(place.directory, call.directory));
    for (const directory of folders) {
      const path = posix.join(directory, 'package.json');
      const manifest = await read(path);
      // A new package of a workspace brings its own scripts.
      if (manifest === undefined && call.workspaces) continue;
      const globs = reach.scripts.get(path) ?? new Set();
      reach.scripts.set(path, globs.add(call.name).add(`pre${call.name}`).add(`post${call.name}`));
      if (manifest === undefined) continue;
      const scripts = parseScripts(manifest);
      for (const name of Object.keys(scripts).filter((each) => picomatch.isMatch(each, call.name)))
        for (const { body } of lifecycle({ ...call, name }, scripts))
          await commandLine(body, { directory, inGate: place.inGate });
      if (!call.workspaces) return;
    }
  }

  async function make([program, ...args]: string[], place: Place): Promise<void> {
    const { files: named, targets, ...call } = makeCall(args);
    const directory = posix.join(place.directory, call.directory);
    const usual = program === 'just' ? ['justfile', 'Justfile', '.justfile'] : MAKEFILES;
    const paths = new Set((named.length > 0 ? named : usual).map((name) => posix.join(directory, name)));
    let text = '';
    for (const path of paths) {
      reach.files.set(path, 'check');
      const own = (await read(path)) ?? '';
      text += `${own}\n`;
      for (const name of parseMakefile(own).includes) paths.add(posix.join(directory, name));
    }
    if (program !== 'just')
      for (const path of paths) reach.makefiles.set(path, withCall(reach.makefiles.get(path), text, targets));
    for (const line of parseMakefile(text)
      .recipes(targets)
      .flatMap(({ lines }) => lines))
      await commandLine(line, { directory, inGate: place.inGate });
  }

  /** Resolves to the file's path, unless it is known to be a check. */
  async function script(written: string, place: Place, { isRead }: { isRead: boolean }): Promise<string | undefined> {
    const relative = written.replace(/^\$\{?\w+\}?\//, '');
    const bases = relative === written ? [place.directory] : [posix.dirname(place.script ?? '.'), place.directory, '.'];
    const paths = bases.flatMap((base) => ['', '.js'].map((extension) => posix.join(base, relative + extension)));
    for (const [index, path] of paths.entries()) {
      const content = await read(path);
      if (content === undefined && index < paths.length - 1) continue;
      const found = content === undefined ? (paths[0] ?? path) : path;
      if (reach.files.get(found) === 'check' || found.includes('node_modules/')) return undefined;
      const code = new Code(found, content);
      const isVerdict = place.inGate && !isRead && !place.script;
      const part = partOf(code, { local: posix.relative(home, found), isVerdict });
      if (place.inGate || part === 'check') reach.files.set(found, part);
      if (part === 'check') await checkingScript(code, place);
      return found;
    }
    return undefined;
  }

  async function checkingScript(code: Code, place: Place): Promise<void> {
    const inside = { ...place, script: code.path };
    if (code.isShell) return commandLine(code.raw, inside);
    if (place.inGate) reach.text += `${code.text}\n`;
    if (!TOOLING_FOLDER.test(code.path)) return;
    // What it imports from its own folder is part of it. What it imports from elsewhere is what it checks.
    const imports = /(?:from |import |require\()["'](\.\/[^"']+)["']|^(?:from|import) \.?(\w+)/gm;
    for (const [, js, python] of code.text.matchAll(imports)) {
      const path = posix.join(posix.dirname(code.path), js ?? `${python}.py`);
      await script(path, { ...inside, directory: '.' }, { isRead: true });
    }
  }

  for (const command of context.commands)
    await commandLine(command, { directory: home, inGate: context.gateCommands.includes(command) });
  return reach;
}
