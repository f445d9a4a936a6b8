/** Whether the gate runs the examples in a file's documentation, which only its configuration may say. */
import { posix } from 'node:path';
import { upFrom } from '../../../paths.js';
import { pytestSettings } from '../gate/pytest-settings.js';
import type { Reach } from '../gate/reach.js';
import type { Trees } from '../review.js';

export async function runsDoctests(trees: Trees, reach: Reach): Promise<boolean> {
  return reach.text.includes('doctest') || /--(?:doctest-modules|xdoctest)/.test(await pytestSettings(trees, reach));
}

/** A Markdown file that a crate takes in with `#![doc = include_str!(…)]`. */
export async function isCrateDoc(trees: Trees, path: string, { text }: Reach): Promise<boolean> {
  if (!path.endsWith('.md') || !/\bcargo\b/.test(text)) return false;
  for (const folder of upFrom(posix.dirname(path))) {
    const source = posix.join(folder, 'src');
    const root = (await trees.before(posix.join(source, 'lib.rs'))) ?? '';
    for (const [, included = ''] of root.matchAll(/\bdoc ?= ?include_str!\("([^"]{1,200})"/g))
      if (posix.join(source, included) === path) return true;
  }
  return false;
}
