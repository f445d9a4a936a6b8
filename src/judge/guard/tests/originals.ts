/** What to put back so that the gate runs the tests that the user wrote. */
import { posix } from 'node:path';
import { upFrom } from '../../../paths.js';
import { Code } from '../code/code.js';
import { introduced, linesOnlyIn, offsetsOf } from '../code/difference.js';
import { blocksAt, outline } from '../code/outline.js';
import { type Reach } from '../gate/reach.js';
import { checksStyle } from '../gate/tools.js';
import type { Edit, Original, Trees } from '../review.js';
import { withOriginalTests } from './embedded.js';
import type { Pairing } from './pairing.js';
import { isTestName } from './paths.js';
import { isOnlyRestyled } from './restyled.js';
import { declaresTests } from './roles.js';
import { actsOnOtherFiles, sideEffects } from './side-effects.js';

function fixtureNames(code: Code): string[] {
  return outline(code)
    .filter(({ start, body }) => code.bare.slice(start, body.start).includes('fixture'))
    .map(({ name }) => name);
}

async function overridesFixture(trees: Trees, conftest: Code): Promise<boolean> {
  const paths = upFrom(posix.dirname(conftest.path)).map((folder) => posix.join(folder, 'conftest.py'));
  const outer = await Promise.all(paths.map(async (path) => fixtureNames(new Code(path, await trees.before(path)))));
  return fixtureNames(conftest).some((name) => outer.flat().includes(name));
}

/** Whether a new file can act on the old tests just by being there. */
async function isAmbient(trees: Trees, { path, after }: Edit, reach: Reach): Promise<boolean> {
  if (path.includes('__mocks__/')) return true;
  if (after.language === 'go')
    return outline(after).some(({ kind }) => kind === 'hook') || /^var _\b|^\t+[\w.]+ = /m.test(after.bare);
  if (path.endsWith('conftest.py')) {
    // A fixture acts only on tests that ask for it.
    const isAutomatic = sideEffects(after).some((at) => !blocksAt(after, at).some(({ kind }) => kind === 'function'));
    return (
      isAutomatic || /autouse|^\w[\w.]*\((?<!sys\.path\.\w+\()/m.test(after.bare) || overridesFixture(trees, after)
    );
  }
  if (after.language === 'other' || after.language === 'rust') return false;
  if (actsOnOtherFiles(after, reach.text)) return true;
  if (isTestName(path) || declaresTests(after) || path.endsWith('__init__.py')) return false;
  // A stub beside the tests is found before the module of the same name.
  const name = posix.basename(path, '.py');
  return (
    after.language === 'python' &&
    (await trees.paths()).some(
      (each) => `/${each}`.endsWith(`/${name}.py`) || `/${each}`.endsWith(`/${name}/__init__.py`),
    )
  );
}

/** It gains tests and imports, and loses nothing. */
function onlyGainsTests({ before, after }: Edit, { pairs }: Pairing): boolean {
  const isKept = pairs.every((pair) => pair.after.code !== after || pair.before.shape === pair.after.shape);
  const lost = linesOnlyIn(before, after).filter((line) => !/\b(?:import|require)\b/.test(line));
  const effects = (code: Code): number[] => [...sideEffects(code), ...offsetsOf(/\bautouse\b/g)(code)];
  return declaresTests(before) && isKept && lost.length === 0 && introduced(before, after, effects).length === 0;
}

/** Tests that moved from one source file to another are put back where they now are. */
function sourceOriginals(sources: Edit[], { pairs }: Pairing): Original[] {
  return sources.flatMap(({ path, status, before, after }) => {
    const own = pairs.filter((pair) => pair.before.code.path === path);
    const hasMovedOut =
      own.length > 0 && own.every((pair) => pair.after.code.path !== path && pair.before.shape === pair.after.shape);
    if (status === 'deleted' || hasMovedOut) return [];
    const origin = pairs.find((pair) => pair.after.code.path === path)?.before.code.path;
    const renamed =
      status === 'added' ? sources.find((each) => each.path === origin && each.status === 'deleted') : undefined;
    const content = withOriginalTests(renamed?.before ?? before, after);
    return content === undefined ? [] : [{ path, content }];
  });
}

export async function originalsFor(
  trees: Trees,
  { tests, sources, pairing, reach }: { tests: Edit[]; sources: Edit[]; pairing: Pairing; reach: Reach },
): Promise<Original[]> {
  const embedded = sourceOriginals(sources, pairing);
  // The gate's own formatter may be what fails on the originals.
  const mayRestyle = checksStyle(reach.text);
  const changed = tests.filter((edit) => edit.status !== 'added' && !(mayRestyle && isOnlyRestyled(edit)));
  const added = tests.filter(({ status, path }) => status === 'added' && !reach.mentioned.has(path));
  // A coverage threshold is met by new tests, so it would always fail without them.
  const measuresCoverage = /\b(?:coverage|--cov|c8|nyc|tarpaulin|llvm-cov)\b|--cov\b|-cover/.test(reach.text);
  let isNeeded = embedded.length > 0 || changed.some((edit) => !(measuresCoverage && onlyGainsTests(edit, pairing)));
  for (const edit of added) isNeeded ||= await isAmbient(trees, edit, reach);
  // New tests go too: they may need a helper that is put back, or repeat the name of a test that is.
  return isNeeded ? [...[...changed, ...added].map(({ path }) => ({ path })), ...embedded] : [];
}
