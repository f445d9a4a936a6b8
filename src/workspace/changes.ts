import type { FileChange } from '../engine/records.js';

export const GITLINK = '160000';
export const ABSENT = '000000';

const STATUS: Record<string, FileChange['status']> = { A: 'added', D: 'deleted' };

/** Reads the fields of `diff-tree -z --raw --numstat`: two for each file, then one more for each. */
export function parseChanges(fields: string[]): FileChange[] {
  const count = fields.length / 3;
  return Array.from({ length: count }, (_, index) => {
    const [oldMode = '', newMode = '', , , status = ''] = (fields[2 * index] ?? '').slice(1).split(' ');
    const [insertions, deletions] = (fields[2 * count + index] ?? '').split('\t');
    return {
      path: fields[2 * index + 1] ?? '',
      status: STATUS[status] ?? 'modified',
      oldMode,
      newMode,
      insertions: Number(insertions) || 0,
      deletions: Number(deletions) || 0,
      binary: insertions === '-',
    };
  });
}

export interface TreeEntry {
  mode: string;
  object: string;
}

/** Reads the fields of `ls-tree -z`. */
export function parseTree(fields: string[]): Map<string, TreeEntry> {
  return new Map(
    fields.map((field) => {
      const tab = field.indexOf('\t');
      const [mode = '', , object = ''] = field.slice(0, tab).split(' ');
      return [field.slice(tab + 1), { mode, object }];
    }),
  );
}
