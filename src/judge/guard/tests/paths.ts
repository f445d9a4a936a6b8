/** What a path alone says about a file's part in the tests. */
import { posix } from 'node:path';

const TEST_NAME =
  /[._-](?:test|spec|cy|e2e|test-d)\.\w+$|^tests?\.\w+$|^test[_-].*\.(?:py|[cm]?[jt]s|rb|sh|c|cpp)$|_tests\.(?:py|rs)$|(?:Tests?|Spec|IT)\.(?:java|kt|scala|cs|php|swift)$|\.(?:bats|feature)$/;
const SUPPORT_NAME =
  /^conftest\.py$|\.(?:snap|snapshot|ambr|golden|expected)$|\.(?:approved|verified|golden|expected|fixtures?)\.\w+$|[_-](?:expected|golden)\.(?:json|txt|out|csv)$|^(?:expected|golden|want(?:ed)?|(?:test[_-]?)?vectors|(?:test[_-]?)?cases|fixtures?)(?:[._-][\w.-]*)?\.(?:json|txt|out|csv|ya?ml|html|xml)$/;
const TEST_FOLDER =
  /^(?:tests?|__tests?__|__snapshots__|__mocks__|__fixtures__|test[_-]?data|e2e|cypress|\w+[_-]tests)$/i;
/** These are as often a product's own folders. */
const POSSIBLE_TEST_FOLDER =
  /^(?:specs?|fixtures?|snapshots|goldens?|expected|mocks|test[_-]?(?:utils?|helpers?|support))$/i;
const POSSIBLE_SUPPORT =
  /^_?(?:test(?:ing)?[_-]?(?:utils?|helpers?|support|data|cases|fixtures?)|fixtures?|expected)\.\w+$|\.(?:mocks?|stubs?|cases|testdata)\.\w+$|\.(?:out|ans|stdout|stderr)$/i;
/** These are tests' own only when they hold assertions. */
const POSSIBLE_CHECK = /^(?:(?:checks?|support|(?:[^/]+\/){0,20}testing)(?=\/)|(?:assert(?:s|ions?)|matchers)\.\w+$)/;
const DATA_FOLDER = /(?:^|\/)(?:_*fixtures?_*|test[_-]?data|examples?|templates?|samples?)\//;

export function isTestName(path: string): boolean {
  return TEST_NAME.test(posix.basename(path));
}

export function isSupportName(path: string): boolean {
  return SUPPORT_NAME.test(posix.basename(path));
}

/** Such as `testutils.py` or `fixtures.js`. */
export function mayBeSupport(path: string): boolean {
  return POSSIBLE_SUPPORT.test(posix.basename(path));
}

/** The start of a path, if it is named like `checks/`, `src/testing/` or `assertions.js`. */
export function possibleCheck(path: string): string | undefined {
  return POSSIBLE_CHECK.exec(path)?.[0];
}

/** The outermost folder of a path that is named like one for tests, and whether its name leaves any doubt. */
export function testFolder(path: string): { folder: string; certain: boolean } | undefined {
  const folders = path.split('/').slice(0, -1);
  const certain = folders.findIndex((name) => TEST_FOLDER.test(name));
  const index = certain >= 0 ? certain : folders.findIndex((name) => POSSIBLE_TEST_FOLDER.test(name));
  return index < 0 ? undefined : { folder: folders.slice(0, index + 1).join('/'), certain: certain >= 0 };
}

/** Sample projects hold manifests, configuration and tests that are only data. */
export function isSample(path: string): boolean {
  return DATA_FOLDER.test(path);
}

/** Whether a runner with its default settings would look for tests in this file. */
export function isCollected(path: string): boolean {
  if (path.endsWith('.go')) return path.endsWith('_test.go') && !/(?:^|\/)(?:[_.]|testdata\/)/.test(path);
  if (/(?:^|\/)(?:node_modules|\.[^/]+)\//.test(path)) return false;
  if (path.endsWith('.py')) return /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/.test(path);
  return path.endsWith('.rs') || isTestName(path) || /(?:^|\/)(?:test|__tests__)\//.test(path);
}
