import { posix } from 'node:path';
import { upFrom } from '../../../paths.js';
import type { Trees } from '../review.js';
import type { Reach } from './reach.js';

const FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', 'pyproject.toml', 'setup.cfg', 'tox.ini'];

/** The text of the files that may give pytest its options where the gate runs. */
export async function pytestSettings(trees: Trees, { directories }: Reach): Promise<string> {
  const folders = new Set([...directories].flatMap((directory) => upFrom(directory)));
  const paths = [...folders].flatMap((folder) => FILES.map((name) => posix.join(folder, name)));
  return (await Promise.all(paths.map((path) => trees.before(path)))).join('\n');
}
