/** GitHub signs a commit that an app's token makes through the API with no author of its own. */
import type { Mirror } from './mirror.js';
import { Refusal } from './refusals.js';
import type { Repository } from './repository.js';

/** A file goes up as base64 inside JSON, and so is held in memory several times over. */
const MAX_FILE_BYTES = 20 * 2 ** 20;
const WITHOUT_SIGNING = 'Turn off sign-commits, or apply the patch by hand.';

type Entry = Parameters<Repository['api']['rest']['git']['createTree']>[0] extends { tree: (infer E)[] } | undefined
  ? E
  : never;

async function uploadFile({ api, name }: Repository, { git }: Mirror, id: string, path: string): Promise<void> {
  if (Number(await git.text(['cat-file', '-s', id])) > MAX_FILE_BYTES) {
    throw new Refusal(`${path} is over the limit of 20 MiB for a file in a signed commit.`, WITHOUT_SIGNING);
  }
  const content = (await git.bytes(['cat-file', 'blob', id])).toString('base64');
  await api.rest.git.createBlob({ ...name, content, encoding: 'base64' });
}

/** Sends each folder whole, so that modes, links and submodules need no cases of their own. */
async function uploadFolder({ api, name }: Repository, { git }: Mirror, id: string, path: string): Promise<void> {
  const tree = (await git.fields(['ls-tree', '-z', id])).map((line) => {
    const [mode, type, sha] = line.split(/[ \t]/, 3);
    return { mode, type, sha, path: line.slice(line.indexOf('\t') + 1) } as Entry;
  });
  const { data } = await api.rest.git.createTree({ ...name, tree });
  if (data.sha !== id)
    throw new Refusal(`GitHub stored ${path} differently from the tree that passed.`, WITHOUT_SIGNING);
}

/** Makes a verified commit with exactly this tree, and brings it into the mirror. No branch moves. */
export async function signedCommit(
  repository: Repository,
  mirror: Mirror,
  { tree, parent, message }: { tree: string; parent: string; message: string },
): Promise<string> {
  const fields = await mirror.git.fields([
    'diff-tree',
    '-r',
    '-t',
    '-z',
    '--no-renames',
    '--diff-filter=d',
    parent,
    tree,
  ]);
  // git lists a folder before what it holds, and GitHub wants it after.
  for (let index = fields.length - 2; index >= 0; index -= 2) {
    const [, mode, , id = ''] = (fields[index] ?? '').split(' ');
    const path = fields[index + 1] ?? '';
    if (mode === '040000') await uploadFolder(repository, mirror, id, path);
    else if (mode !== '160000') await uploadFile(repository, mirror, id, path);
  }
  await uploadFolder(repository, mirror, tree, 'the top folder');

  const { data } = await repository.api.rest.git.createCommit({ ...repository.name, message, tree, parents: [parent] });
  if (!data.verification.verified) {
    throw new Refusal(
      'GitHub did not sign the commit.',
      "It signs for the job's own token and for an app's, and not for a personal token. Use one of those as github-token.",
    );
  }
  // With its parent: a push is refused if our history ends at a commit that no branch holds.
  await mirror.fetch(data.sha, { depth: 2 });
  if ((await mirror.read(data.sha)).tree !== tree) {
    throw new Refusal("The signed commit's tree is not the one that passed.", WITHOUT_SIGNING);
  }
  return data.sha;
}
