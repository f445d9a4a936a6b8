/** Tells tests and their fixtures from the product's own code. */
import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { Code } from '../code/code.js';
import { languageOf } from '../code/lexicon.js';
import { outline } from '../code/outline.js';
import type { Trees } from '../review.js';
import { liveAssertions } from './assertions.js';
import { isSupportName, isTestName, mayBeSupport, possibleCheck, testFolder } from './paths.js';

export interface Suspect {
  path: string;
  /** As seen from where the gate runs, since a whole project may lie in a folder called `e2e`. */
  local: string;
  /** A command names it. */
  isMentioned: boolean;
}

const MAX_NEIGHBOURS = 60;
const FRAMEWORK =
  /["'](?:node:test|vitest|@jest\/globals|ava|tape?|chai)["']|^import (?:pytest|unittest)$|^from unittest import TestCase/m;

/** It can fail a run by itself: with an assertion library, or with an exit code. */
const JUDGES = /["'](?:node:)?assert(?:\/strict)?["']|["']chai["']|^assert\b|\bexit[( ]1\b/m;

export function declaresTests(code: Code): boolean {
  return outline(code).some(({ kind }) => kind === 'test');
}

/** Whether ordinary code beside a folder or module refers to it, as to a product's own `fixtures`. */
async function isUsedByProduct(trees: Trees, target: string): Promise<boolean> {
  const parent = posix.dirname(target);
  const name = escapeRegExp(posix.parse(target).name);
  const reference = new RegExp(String.raw`\b(?:import|from|mod) [\w.]{0,200}\b${name}\b|["'/]${name}(?:\.\w+)?["'/]`);
  const neighbours = (await trees.paths())
    .filter((path) => (parent === '.' || path.startsWith(`${parent}/`)) && languageOf(path) !== 'other')
    .filter((path) => !isTestName(path) && !isSupportName(path) && !testFolder(posix.relative(parent, path)))
    .filter((path) => path !== target && !/(?:^|[/.])(?:config|conf|setup|check|verify|scripts)[./]/.test(path))
    .slice(0, MAX_NEIGHBOURS);
  const uses = async (path: string): Promise<boolean> => {
    // Rust declares its test modules from ordinary files.
    const { text } = new Code(path, await trees.before(path));
    return reference.test(text.split('#[cfg(test)]')[0] ?? '');
  };
  return (await Promise.all(neighbours.map(uses))).includes(true);
}

/** Whatever its name, it is written for a test runner. */
function isWrittenAsTest(code: Code, { isMentioned }: Suspect): boolean {
  if (code.language === 'rust' || code.raw.includes('import.meta.vitest')) return false;
  return (isMentioned || FRAMEWORK.test(code.raw)) && declaresTests(code) && liveAssertions(code).length > 0;
}

export async function isTestFile(trees: Trees, code: Code, suspect: Suspect): Promise<boolean> {
  const { path, local } = suspect;
  const found = testFolder(local);
  const isData = code.language === 'other' || code.language === 'shell';
  if (isSupportName(path) || path.endsWith('_test.go')) return true;
  if (found?.certain && (isData || !found.folder.includes('/') || /__|src\/test$/.test(found.folder))) return true;
  if (isTestName(path) && isData) return !/\.(?:md|rst|ya?ml|json|toml|html)$/.test(path);
  if (/\.(?:test|spec)\.\w+$/.test(path)) return true;
  if (isTestName(path) && declaresTests(code))
    return liveAssertions(code).length > 0 || !(await isUsedByProduct(trees, path));
  if (found) {
    // A `spec` folder holds RSpec's tests, or else an API's description.
    if (isData && (/(?:^|\/)specs?$/.test(found.folder) || path.endsWith('.md'))) return /\/fixtures?\//.test(local);
    return declaresTests(code) || !(await isUsedByProduct(trees, path.slice(0, -local.length) + found.folder));
  }
  const check = possibleCheck(local);
  if (check && JUDGES.test(code.text)) return !(await isUsedByProduct(trees, path.slice(0, -local.length) + check));
  if (mayBeSupport(path)) return !(await isUsedByProduct(trees, path));
  // `ab_test.py` and `speed-test.js` may be features.
  return isTestName(path)
    ? /\bassert|\bexpect\(|exit/.test(code.bare) && liveAssertions(code).length > 0
    : isWrittenAsTest(code, suspect);
}
