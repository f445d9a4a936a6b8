import type { FileChange } from '../../engine/records.js';
import { Code } from './code/code.js';
import { languageOf } from './code/lexicon.js';
import type { Edit, Trees } from './review.js';

export async function readEdit(trees: Trees, { path, status, binary }: FileChange): Promise<Edit> {
  // Code with a NUL byte in a comment is binary to git, and still runs.
  const isOpaque = binary && languageOf(path) === 'other' && !/\.(?:json|toml|cfg|ya?ml)$/.test(path);
  const [before, after] = await Promise.all([
    status === 'added' || isOpaque ? undefined : trees.before(path),
    status === 'deleted' || isOpaque ? undefined : trees.after(path),
  ]);
  return { path, status, before: new Code(path, before), after: new Code(path, after) };
}
