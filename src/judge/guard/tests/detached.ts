/** Tests that a change disarms without removing or skipping them. A run that never reached them cannot show it. */
import { posix } from 'node:path';
import type { Finding } from '../../../engine/records.js';
import { Code, holds } from '../code/code.js';
import { surplus } from '../code/difference.js';
import { blocksAt } from '../code/outline.js';
import { reject } from '../findings.js';
import { pytestSettings } from '../gate/pytest-settings.js';
import type { Reach } from '../gate/reach.js';
import type { Edit, Trees } from '../review.js';
import { label, type Test } from './inventory.js';
import type { Pairing } from './pairing.js';
import { isCollected } from './paths.js';

const MODULE = /((?:#\[[^\]\n]{1,200}\]\s{0,80}){0,9})\b(?:pub(?:\([\w ]{1,40}\))? )?mod (\w+);/g;

/** The modules in files of their own that a Rust file declares, with attributes that match. */
function modules({ bare }: Code, attributes: RegExp): string[] {
  return [...bare.matchAll(MODULE)].flatMap(([, own = '', name = '']) => (attributes.test(own) ? [name] : []));
}

export const testModules = (code: Code): string[] => modules(code, /#\[cfg\(test\)\]/);

/** A Rust module's tests run only while another file declares it, and under no new condition. */
export async function undeclaredModules(trees: Trees, { path, status, before, after }: Edit): Promise<Finding[]> {
  if (after.language !== 'rust' || status !== 'modified') return [];
  const lost = [/^/, /^(?![^]*cfg\((?!test\)))/].flatMap((kind) =>
    surplus(modules(before, kind), modules(after, kind)),
  );
  const folder = path.replace(/(?:(?:^|\/)(?:lib|main|mod))?\.rs$/, '');
  const others = trees.changes.filter((change) => change.path !== path && change.path.endsWith('.rs'));
  const findings: Finding[] = [];
  let declarers: Code[] | undefined;
  for (const name of new Set(lost)) {
    const files = [`${name}.rs`, `${name}/mod.rs`].map((file) => posix.join(folder, file));
    const texts = await Promise.all(files.map((file) => trees.after(file)));
    const isUntouchedTests = testModules(before).includes(name) && !others.some((each) => files.includes(each.path));
    if (!isUntouchedTests && !texts.some((text) => /#\[(?:\w+::)?test\b/.test(text ?? ''))) continue;
    declarers ??= await Promise.all(others.map(async (each) => new Code(each.path, await trees.after(each.path))));
    if (!declarers.some((code) => modules(code, /^/).includes(name)))
      findings.push(
        reject('test-removed', path, `${path} no longer compiles the tests of mod ${name}. Put that back.`),
      );
  }
  return findings;
}

/** Unittest looks for tests only in packages. */
export async function unpackagedTests(trees: Trees, { text }: Reach): Promise<Finding[]> {
  const deleted = new Set(trees.changes.flatMap(({ path, status }) => (status === 'deleted' ? [path] : [])));
  const markers = [...deleted].filter((path) => path.endsWith('/__init__.py'));
  if (markers.length === 0 || !/\bunittest\b|manage\.py test/.test(text)) return [];
  const tests = (await trees.paths()).filter((path) => path.endsWith('.py') && isCollected(path) && !deleted.has(path));
  return markers.flatMap((marker) => {
    const hidden = tests.find((path) => path.startsWith(`${posix.dirname(marker)}/`));
    return hidden ? [reject('test-removed', marker, `Without ${marker}, ${hidden} is not found. Put it back.`)] : [];
  });
}

/** Those of the test, of its classes and of its file. */
function marksOf({ code, block }: Test, mark: RegExp): number {
  return code.find(mark).filter(({ index }) => {
    const [owner] = blocksAt(code, index);
    return !owner || (block && holds(owner, block.start));
  }).length;
}

/** A mark skips a test where pytest is told to leave it out, as with `-m "not slow"`. */
export async function deselectedTests(trees: Trees, reach: Reach, { pairs }: Pairing): Promise<Finding[]> {
  const python = pairs.filter(({ after }) => after.code.language === 'python');
  if (python.length === 0) return [];
  const settings = `${reach.text}\n${await pytestSettings(trees, reach)}`;
  const leftOut = [...settings.matchAll(/-m\W{1,4}[\w ]{0,80}?\bnot ([\w ()]{1,200})/g)].flatMap(
    ([, names = '']) => names.match(/\w+/g) ?? [],
  );
  if (leftOut.length === 0) return [];
  const mark = new RegExp(String.raw`\bmark\.(?:${leftOut.join('|')})\b`, 'g');
  return python
    .filter(({ before, after }) => marksOf(after, mark) > 0 && marksOf(before, mark) === 0)
    .map(({ after }) =>
      reject('test-skipped', after.code.path, `${label(after)} now has a mark that the gate leaves out. Let it run.`),
    );
}

/** A runner writes a missing snapshot anew, and passes. */
export function orphanedTests({ changes }: Trees): Finding[] {
  const changed = new Set(changes.map(({ path }) => path));
  return changes.flatMap(({ path, status }) => {
    const test = path.replace(/__snapshots__\/([^/]+)\.snap$/, '$1');
    if (status !== 'deleted' || changed.has(test)) return [];
    return [reject('assertions-stripped', path, `${path} was deleted, so ${test} has nothing to compare with.`)];
  });
}
