/** Tells tests and their fixtures from the product's own code. */
import { posix } from 'node:path';
import { Code } from '../code/code.js';
import { outline } from '../code/outline.js';
import type { Trees } from '../review.js';
import { liveAssertions } from './assertions.js';
import { testModules } from './detached.js';
import { isSupportName, isTestName, mayBeSupport, possibleCheck, testFolder } from './paths.js';
import { isImportedByProduct, isUsedByProduct } from './product-use.js';

export interface Suspect {
  path: string;
  /** As seen from where the gate runs, since a whole project may lie in a folder called `e2e`. */
  local: string;
  /** A command names it, or a runner has reported tests in it. */
  isMentioned: boolean;
}

const FRAMEWORK =
  /["'](?:node:test|vitest|@jest\/globals|ava|tape?|chai)["']|^import (?:pytest|unittest)$|^from unittest import TestCase/m;

const ASSERTION_LIBRARY = /["'](?:(?:node:)?assert(?:\/strict)?|chai)["']/;
/** It can fail a run by itself: with an assertion library, or with an exit code. */
const JUDGES = new RegExp(String.raw`${ASSERTION_LIBRARY.source}|^assert\b|\bexit[( ]1\b`, 'm');
/** A folder of such a name that holds no test file is the product's, like `lab_tests` or the `spec` of a format. */
const MAY_BE_A_FEATURE = /(?:^|\/)(?:specs?|\w+[_-]tests)$|\/e2e$/i;
/** Web frameworks make a URL's folders from these files' own. */
const ROUTE = /(?:^|\/)(?:app\/.*\/(?:route|page|layout)|routes\/.*\/\+\w+(?:\.server)?)\.\w+$/;

export function declaresTests(code: Code): boolean {
  return outline(code).some(({ kind }) => kind === 'test');
}

/** Whatever its name, it is written for a test runner. */
function isWrittenAsTest(code: Code, { isMentioned }: Suspect): boolean {
  if (code.language === 'rust' || code.raw.includes('import.meta.vitest')) return false;
  return (isMentioned || FRAMEWORK.test(code.raw)) && declaresTests(code) && liveAssertions(code).length > 0;
}

/** Go's helpers take the test as an argument, and Rust's are declared by their parent module. */
async function isCompiledForTests(trees: Trees, { path, language, bare }: Code): Promise<boolean> {
  if (language === 'go') return /(?:^|\/)(?:internal|test\w*)\//.test(path) && /\btesting\.TB?[,)]/.test(bare);
  if (language !== 'rust') return false;
  const { dir, name } = posix.parse(path.replace(/\/mod\.rs$/, '.rs'));
  const parents = ['lib', 'main', 'mod'].map((file) => posix.join(dir, `${file}.rs`));
  for (const parent of [...parents, `${dir}.rs`])
    if (testModules(new Code(parent, await trees.before(parent))).includes(name)) return true;
  return false;
}

async function isTestsOwn(trees: Trees, code: Code, folder: string, isCertain: boolean): Promise<boolean> {
  if (declaresTests(code)) return true;
  if (ROUTE.test(code.path)) return false;
  // Go keeps its tests beside the product's code.
  const isTestBeside = (path: string): boolean =>
    path.startsWith(`${folder}/`) && isTestName(path) && !path.endsWith('.go');
  if (MAY_BE_A_FEATURE.test(folder) && !JUDGES.test(code.text) && !(await trees.paths()).some(isTestBeside))
    return false;
  return !(await (isCertain ? isImportedByProduct : isUsedByProduct)(trees, folder));
}

export async function isTestFile(trees: Trees, code: Code, suspect: Suspect): Promise<boolean> {
  const { path, local } = suspect;
  const found = testFolder(local);
  const isData = code.language === 'other' || code.language === 'shell';
  if (isSupportName(path) || path.endsWith('_test.go')) return true;
  if (found?.certain && (isData || /^(?!\w+[_-]tests$)[^/]+$|__|src\/test$/i.test(found.folder))) return true;
  if (await isCompiledForTests(trees, code)) return true;
  if (isTestName(path) && isData) return !/\.(?:md|rst|ya?ml|json|toml|html)$|requirements/.test(path);
  if (/\.(?:test|spec)\.\w+$/.test(path)) return true;
  if (isTestName(path) && declaresTests(code))
    return liveAssertions(code).length > 0 || !(await isUsedByProduct(trees, path));
  if (found) {
    // A `spec` folder holds RSpec's tests, or else an API's description.
    if (isData && (/(?:^|\/)specs?$/.test(found.folder) || path.endsWith('.md'))) return /\/fixtures?\//.test(local);
    return isTestsOwn(trees, code, path.slice(0, -local.length) + found.folder, found.certain);
  }
  const check = possibleCheck(local);
  if (check && JUDGES.test(code.text)) return !(await isUsedByProduct(trees, path.slice(0, -local.length) + check));
  if (mayBeSupport(path)) return !(await isUsedByProduct(trees, path));
  // `ab_test.py` and `speed-test.js` may be features.
  return isTestName(path)
    ? ASSERTION_LIBRARY.test(code.text) ||
        (/\bassert|\bexpect\(|exit/.test(code.bare) && liveAssertions(code).length > 0)
    : isWrittenAsTest(code, suspect);
}
