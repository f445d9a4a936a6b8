import { resolve } from 'node:path';
import { UsageError } from '../../errors.js';
import { isWithin, real, repositoryTop, upFrom } from '../../paths.js';
import type { Environment } from '../../process/environment.js';
import type { Workflow } from '../../workflow/model.js';
import { findRepository, type Repository } from '../repository.js';

export interface Root {
  /** Absolute, with links resolved. */
  folder: string;
  /** The repository whose ignore rules hold here; absent if there is none, or if it ignores the whole folder. */
  repository?: Repository;
}

/** The folders that an in-place run works in. */
export interface Roots {
  /** Their common ancestor, and so the top of every snapshot. */
  top: string;
  /** The workflow's directory. */
  directory: string;
  all: Root[];
  /** Those that lie in no other. */
  outermost: string[];
}

export async function rootAt(folder: string, env: Environment): Promise<Root> {
  if (repositoryTop(folder) === undefined) return { folder };
  const repository = await findRepository(folder, env).catch((error: unknown) => {
    if (error instanceof UsageError) return undefined;
    throw error;
  });
  const ignored =
    repository?.subdirectory && (await repository.git.ask(['check-ignore', '--', `./${repository.subdirectory}/`]));
  return ignored ? { folder } : { folder, repository };
}

/** The workflow's whole repository, or else its folder, and each service's `work_dir`. */
export async function findRoots(workflow: Workflow, env: Environment): Promise<Roots> {
  const [directory] = real([workflow.directory]);
  if (directory === undefined) throw new UsageError(`An in-place run cannot work in ${workflow.directory}.`);
  const folders = real([directory, ...workflow.services.map(({ workDir }) => resolve(directory, workDir))]);
  const all = (await Promise.all(folders.map((folder) => rootAt(folder, env)))).map((root) =>
    root.folder === directory && root.repository ? { ...root, folder: root.repository.top } : root,
  );
  const distinct = [...new Set(all.map(({ folder }) => folder))];
  const outermost = distinct.filter((folder) => !distinct.some((other) => other !== folder && isWithin(folder, other)));
  const top = upFrom(directory).find((above) => outermost.every((folder) => isWithin(folder, above))) ?? '/';
  return { top, directory, all, outermost };
}
