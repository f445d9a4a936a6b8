/** Tells tests and their fixtures from the product's own code. */
import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { Code } from '../code/code.js';
import { languageOf } from '../code/lexicon.js';
import { outline } from '../code/outline.js';
import type { Trees } from '../review.js';
import { liveAssertions } from './assertions.js';
import { isSupportName, isTestName, testFolder } from './paths.js';

const MAX_NEIGHBOURS = 60;

export function declaresTests(code: Code): boolean {
  return outline(code).some(({ kind }) => kind === 'test');
}

/** Whether ordinary code beside `folder` imports from it, as with a product's own `fixtures` or `test` module. */
async function isImportedByProduct(trees: Trees, folder: string): Promise<boolean> {
  const parent = posix.dirname(folder);
  const name = escapeRegExp(posix.basename(folder));
  const imports = new RegExp(
    String.raw`\b(?:import|from|require)\b.{0,200}[./ "']${name}[./ "']|^\t.{0,200}/${name}"$`,
    'm',
  );
  const neighbours = (await trees.paths())
    .filter((path) => (parent === '.' || path.startsWith(`${parent}/`)) && !/^other|rust$/.test(languageOf(path)))
    .filter((path) => !isTestName(path) && !isSupportName(path) && !testFolder(posix.relative(parent, path)))
    .filter((path) => !/\.(?:config|conf|setup)\./.test(path))
    .slice(0, MAX_NEIGHBOURS);
  for (const path of neighbours) if (imports.test((await trees.before(path)) ?? '')) return true;
  return false;
}

/** `local` is the path as seen from where the gate runs, since a whole project may lie in a folder called `e2e`. */
export async function isTestFile(trees: Trees, { path, local }: { path: string; local: string }): Promise<boolean> {
  if (isSupportName(path) || path.endsWith('_test.go')) return true;
  const found = testFolder(local);
  if (!found && !isTestName(path)) return false;
  const language = languageOf(path);
  if (found?.certain && (language === 'other' || !found.folder.includes('/'))) return true;
  if (language === 'other' || language === 'shell')
    return isTestName(path)
      ? !/\.(?:md|rst|ya?ml|json|toml|html)$/.test(path)
      : !/^specs?$/.test(posix.basename(found?.folder ?? '')) && !path.endsWith('.md');
  const code = new Code(path, (await trees.before(path)) ?? (await trees.after(path)));
  if (declaresTests(code) || /\.(?:test|spec)\.\w+$/.test(path)) return true;
  // `ab_test.py` and `speed-test.js` may be features.
  if (!found) return /\bassert|\bexpect\(|exit/.test(code.bare) && liveAssertions(code).length > 0;
  if (/__|^specs?$|src\/test$/.test(found.folder) && language !== 'python' && language !== 'go') return true;
  return !(await isImportedByProduct(trees, path.slice(0, path.length - local.length) + found.folder));
}
