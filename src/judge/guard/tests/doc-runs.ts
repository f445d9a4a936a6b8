/** Whether the gate runs the examples in a file's documentation, which only its configuration may say. */
import { posix } from 'node:path';
import { upFrom } from '../../../paths.js';
import type { Reach } from '../gate/reach.js';
import type { Trees } from '../review.js';

const PYTEST_CONFIGS = ['pytest.ini', '.pytest.ini', 'pytest.toml', 'pyproject.toml', 'setup.cfg', 'tox.ini'];

export async function runsDoctests(trees: Trees, { text, directories }: Reach): Promise<boolean> {
  if (text.includes('doctest')) return true;
  const folders = new Set([...directories].flatMap((directory) => upFrom(directory)));
  const paths = [...folders].flatMap((folder) => PYTEST_CONFIGS.map((name) => posix.join(folder, name)));
  const configs = await Promise.all(paths.map((path) => trees.before(path)));
  return configs.some((config) => /--(?:doctest-modules|xdoctest)/.test(config ?? ''));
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
