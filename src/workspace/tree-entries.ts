import type { Git } from './git.js';

/** The mode of a submodule's entry. */
export const GITLINK = '160000';

export interface TreeEntry {
  mode: string;
  object: string;
}

/** Every file, link and submodule of a tree, by its path. */
export async function listTree(git: Git, tree: string): Promise<Map<string, TreeEntry>> {
  return new Map(
    (await git.fields(['ls-tree', '-r', '-z', tree])).map((field) => {
      const tab = field.indexOf('\t');
      const [mode = '', , object = ''] = field.slice(0, tab).split(' ');
      return [field.slice(tab + 1), { mode, object }];
    }),
  );
}

/** Puts these entries into git's index. An object of all zeros removes its path. */
export async function stageEntries(git: Git, entries: [path: string, entry: TreeEntry][]): Promise<void> {
  const input = entries.map(([path, { mode, object }]) => `${mode} ${object}\t${path}\0`).join('');
  if (input !== '') await git.text(['update-index', '-z', '--index-info'], { input });
}
