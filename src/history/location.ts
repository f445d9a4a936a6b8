import { appendFileSync, existsSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { repositoryTop, upTo } from '../paths.js';

const FOLDER = '.untilgreen';
const NAME = 'runs.sqlite';
const OWN_IGNORE_FILE = `# Written by untilgreen, to keep its history out of git.\n/${NAME}*\n/.gitignore\n`;
const EXCLUDE_RULE = `**/${FOLDER}/${NAME}*`;

export function defaultHistoryFile(directory: string): string {
  return join(directory, FOLDER, NAME);
}

/** The nearest history at or above this folder, within its repository. */
export function findHistoryFile(directory: string): string | undefined {
  return upTo(directory, repositoryTop(directory)).map(defaultHistoryFile).find(existsSync);
}

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** In a linked worktree or a submodule, `.git` is a file that points elsewhere. */
function excludeFile(folder: string): string | undefined {
  const top = repositoryTop(folder);
  if (top === undefined) return undefined;
  const dotGit = join(top, '.git');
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
