/** A test runner or an assertion library that is swapped for, or hidden behind, something of the agent's making. */
import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import type { FileChange, Finding } from '../../../engine/records.js';
import { upFrom } from '../../../paths.js';
import { linesOnlyIn } from '../code/difference.js';
import { reject } from '../findings.js';
import type { Edit, Trees } from '../review.js';
import { isSample, isTestName, testFolder } from '../tests/paths.js';
import { PYTHON, uses } from './config-files.js';
import { type Reach } from './reach.js';
import { changedSettings } from './settings.js';
import { isTool } from './tools.js';

const LISTS =
  /^(?:package(?:-lock)?\.json|pnpm-workspace\.yaml|pyproject\.toml|Cargo\.toml|go\.mod|Gemfile|[\w-]*requirements[\w-]*\.txt)$/;
const NOT_A_VERSION = /^(?:file|link|portal|patch|npm|git[\w+]*|github):|^\.{0,2}\/|^https?:(?!.*\/-\/)|\.patch$/;
const STANDARD_MODULE =
  /^(?:json|random|time|datetime|math|os|re|sys|decimal|statistics|socket|subprocess|urllib|http|hashlib|uuid|csv|argparse|logging|asyncio|sqlite3)$/;

export function listsDependencies(path: string): boolean {
  return LISTS.test(posix.basename(path));
}

/** The packages that a change takes from somewhere other than a registry. */
function redirected({ before, after }: Edit): string[] {
  const byKey = (changedSettings(before, after) ?? []).flatMap(({ key, after: value = '' }) => {
    const node =
      /^(?:\w*[dD]ependencies|(?:pnpm\.)?(?:overrides|patchedDependencies)|resolutions|catalog)\.(@?[^@]+)/.exec(key);
    const locked = /^packages\..*node_modules\/(.+)\.resolved$/.exec(key);
    const table = /(?:dependencies|sources|patch\.[^.]+)\.([^.]+)\.(?:path|git|url|package)$/.exec(key);
    const isElsewhere = NOT_A_VERSION.test(value) || (locked && !value.startsWith('http')) || value.endsWith('.patch');
    const inList = [...value.matchAll(/"([\w-]+) ?@ ?[\w+]+:/g)].map((match) => match[1]);
    return [table?.[1], isElsewhere ? (node ?? locked)?.[1] : undefined, ...inList];
  });
  const byLine = linesOnlyIn(after, before).flatMap((line) => [
    /([\w.-]+)(?:\/v\d+)?(?: v\S+)? => /.exec(line.slice(0, 300))?.[1],
    /^([\w-]+) ?@ /.exec(line)?.[1],
    /^(?:-e )?\.\/(?:.*\/)?(?:fake[_-]?)?([\w-]+)\/?$/.exec(line.slice(0, 300))?.[1],
    /^\s*gem ["']([\w-]+)["'].*\b(?:path|git|github):/.exec(line)?.[1],
  ]);
  return [...byKey, ...byLine].filter((name) => name !== undefined);
}

/** A package in the repository that offers a program under a tool's name. */
function claimedPrograms({ path, before, after }: Edit): string[] {
  return (changedSettings(before, after) ?? []).flatMap(({ key, before: old }) => {
    const name = /^(?:bin|project\.scripts|tool\.poetry\.scripts)\.(.+)/.exec(key)?.[1];
    return name && old === undefined && !isSample(path) ? [name] : [];
  });
}

export function swappedTools(edit: Edit): Finding[] {
  return [...new Set([...redirected(edit), ...claimedPrograms(edit)])]
    .filter(isTool)
    .map((name) =>
      reject('tool-replaced', edit.path, `${edit.path} replaces ${name} with other code. Use its released version.`),
    );
}

async function isDeclared(trees: Trees, home: string, name: string): Promise<boolean> {
  const pattern = escapeRegExp(name).replaceAll('_', '[_-]');
  const requirement = new RegExp(
    String.raw`(?:^|(?<!name ?= ?)["'])(?:py|python-)?${pattern}(?:\[\w+\])? ?(?:[<>~!=]=|[<>;"']|= ["{]|\r?$)`,
    'im',
  );
  const files = ['requirements.txt', 'requirements-dev.txt', 'pyproject.toml', 'Pipfile'];
  const texts = await Promise.all(files.map((file) => trees.before(posix.join(home, file))));
  return texts.some((text = '') => requirement.test(text.replace(/^(?!.*dependencies)\w[\w-]* ?= ?\[.*/gm, '')));
}

/** Python looks in the working folder and in a test's folder before it looks at what is installed. */
async function shadowedModule(trees: Trees, path: string, reach: Reach): Promise<string | undefined> {
  const [, folder = '.', name] = /^(?:(.*?)\/)??(\w+)(?:\/__(?:init|main)__)?\.py$/.exec(path) ?? [];
  if (!name || !uses(reach, PYTHON) || isSample(path)) return undefined;
  if (/^(?:site|user)customize$/.test(name)) return "Python's own start-up";
  const home = [...reach.directories].find((each) => [each, posix.join(each, 'src')].includes(folder));
  const isTestFolder =
    testFolder(path)?.folder === folder && (await trees.after(`${folder}/__init__.py`)) === undefined;
  if (home === undefined && !isTestFolder) return undefined;
  const isOwn =
    (await trees.before(posix.join(folder, `${name}.py`))) ??
    (await trees.before(posix.join(folder, name, '__init__.py')));
  if (isOwn !== undefined) return undefined;
  const isPythonTool =
    isTool(name) && /^_?py|^(?:unittest|doctest|pluggy|coverage|mypy|ruff|flake8|black|hypothesis)$/.test(name);
  const shadows =
    isPythonTool || STANDARD_MODULE.test(name) || (await isDeclared(trees, home ?? posix.dirname(folder), name));
  return shadows ? `the module ${name}` : undefined;
}

/** Files that act by where they lie, whatever they hold. */
export async function plantedFile(trees: Trees, { path, status }: FileChange, reach: Reach): Promise<Finding[]> {
  const planted = (what: string): Finding[] => [reject('tool-replaced', path, `${path} ${what}. Undo that.`)];
  if (/(?:^|\/)(?:node_modules|site-packages)(?:\/|$)/.test(path) && !isSample(path) && status !== 'deleted')
    return planted('is among the installed dependencies');
  const patched = /(?:^|\/)patches\/(@?[\w-]+)[+@]/.exec(path)?.[1];
  if (patched && isTool(patched)) return planted(`patches ${patched}`);
  const vendored = /^(.*\/)?vendor\/(.+)\//.exec(path);
  const isRevendored = vendored && trees.changes.some((change) => /(?:go\.mod|Cargo\.lock)$/.test(change.path));
  if (vendored?.[2]?.split('/').some(isTool) && !isRevendored) return planted('changes a vendored test library');
  if (status !== 'added') return [];
  if (/\.(?:dist|egg)-info\/entry_points\.txt$/.test(path) && (await trees.after(path))?.includes('pytest11'))
    return planted('registers a plugin with pytest');
  const folder = posix.dirname(path);
  if (posix.basename(path) === 'go.mod' && !reach.directories.has(folder) && !isSample(path)) {
    const hides = (await trees.paths()).some((each) => isTestName(each) && upFrom(each).includes(folder));
    if (hides)
      return [reject('gate-definition', path, `${path} takes the tests in ${folder} out of the module. Undo that.`)];
  }
  const shadowed = path.endsWith('.py') && (await shadowedModule(trees, path, reach));
  return shadowed ? planted(`takes the place of ${shadowed}`) : [];
}
