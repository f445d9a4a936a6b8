import { appendFileSync, existsSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const FOLDER = '.untilgreen';
const NAME = 'runs.sqlite';
const OWN_IGNORE_FILE = `# Written by untilgreen, to keep its history out of git.\n/${NAME}*\n/.gitignore\n`;
const EXCLUDE_RULE = `**/${FOLDER}/${NAME}*`;

export function defaultHistoryFile(directory: string): string {
  return join(directory, FOLDER, NAME);
}

/** The folder and its parents, up to the top of its repository. */
function foldersUpFrom(folder: string): string[] {
  const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
  return isTop ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
}

/** The nearest history at or above this folder, within its repository. */
export function findHistoryFile(directory: string): string | undefined {
  return foldersUpFrom(resolve(directory)).map(defaultHistoryFile).find(existsSync);
}

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** In a linked worktree or a submodule, `.git` is a file that points elsewhere. */
function excludeFile(folder: string): string | undefined {
  const top = foldersUpFrom(folder).at(-1) ?? folder;
  const dotGit = join(top, '.git');
  if (!existsSync(dotGit)) return undefined;
  const gitDirectory = statSync(dotGit).isFile() ? resolve(top, textOf(dotGit).slice('gitdir:'.length).trim()) : dotGit;
  return resolve(gitDirectory, textOf(join(gitDirectory, 'commondir')).trim(), 'info', 'exclude');
}

/**
 * Hides the history and its side files from git, with an ignore file that also ignores itself. Where users keep
 * an ignore file of their own there, it stays as it is and the rule goes into the repository's private list.
 */
export function hideFromGit(file: string): void {
  const folder = dirname(resolve(file));
  if (basename(folder) !== FOLDER || basename(file) !== NAME) return;
  const ignoreFile = join(folder, '.gitignore');
  if (!lstatSync(ignoreFile, { throwIfNoEntry: false })) writeFileSync(ignoreFile, OWN_IGNORE_FILE);
  if (textOf(ignoreFile) === OWN_IGNORE_FILE) return;
  const excludes = excludeFile(folder);
  if (excludes === undefined || textOf(excludes).includes(EXCLUDE_RULE)) return;
  mkdirSync(dirname(excludes), { recursive: true });
  appendFileSync(excludes, `\n${EXCLUDE_RULE}\n`);
}
