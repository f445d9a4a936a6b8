/** Whether the product's own code refers to a folder or module that is named like a part of the tests. */
import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { Code } from '../code/code.js';
import { languageOf } from '../code/lexicon.js';
import type { Trees } from '../review.js';
import { isSupportName, isTestName, testFolder } from './paths.js';

const MAX_NEIGHBOURS = 60;
const TOOLING = /(?:^|[/.])(?:config|conf|setup|check|verify|scripts|noxfile|tasks|bench\w*|docs|examples)[./]/;

async function neighboursMatch(trees: Trees, target: string, reference: RegExp): Promise<boolean> {
  const parent = posix.dirname(target);
  const neighbours = (await trees.paths())
    .filter((path) => (parent === '.' || path.startsWith(`${parent}/`)) && languageOf(path) !== 'other')
    .filter((path) => !isTestName(path) && !isSupportName(path) && !testFolder(posix.relative(parent, path)))
    .filter((path) => path !== target && !path.startsWith(`${target}/`) && !TOOLING.test(posix.relative(parent, path)))
    .slice(0, MAX_NEIGHBOURS);
  const uses = async (path: string): Promise<boolean> => {
    // Rust declares its test modules from ordinary files.
    const { text } = new Code(path, await trees.before(path));
    return reference.test(text.split('#[cfg(test)]')[0] ?? '');
  };
  return (await Promise.all(neighbours.map(uses))).includes(true);
}

/** By any mention of its name, as of a product's own `fixtures`. */
export function isUsedByProduct(trees: Trees, target: string): Promise<boolean> {
  const name = escapeRegExp(posix.parse(target).name);
  const reference = String.raw`\b(?:import|from|mod) [\w.]{0,200}\b${name}\b|["'/]${name}(?:\.\w+)?["'/]`;
  return neighboursMatch(trees, target, new RegExp(reference));
}

/** By an import of this very folder. The word "test" stands in much code that has no use for the tests. */
export function isImportedByProduct(trees: Trees, folder: string): Promise<boolean> {
  const [name, parent] = [folder, posix.dirname(folder)].map((path) => escapeRegExp(posix.basename(path)));
  const dotted = String.raw`\b(?:import|from|mod) (?:\.{0,9}|[\w.]{0,200}\b${parent}\.)${name}\b`;
  const slashed = String.raw`(?:\b(?:from |import[ (]|require\()|^\t(?:\w+ )?)["'](?:[^"'\n]{0,200}\b${parent}|[./]{0,30}\.|[@~#])/${name}["'/]`;
  return neighboursMatch(trees, folder, new RegExp(`${dotted}|${slashed}`, 'm'));
}
