/** The Actions cache. It only ever saves time, so no fault of it ends a job. */
import { messageOf } from '../errors.js';
import { info } from './log.js';

type Client = typeof import('@actions/cache');

/**
 * The client makes an entry's path part of its key, and takes it relative to the workspace. Absolute paths differ
 * from runner to runner, and the workspace is the user's, so for one call `folder` stands in for it.
 */
async function inFolder<T>(folder: string, use: (client: Client) => Promise<T>): Promise<T | undefined> {
  if (!process.env.ACTIONS_CACHE_URL && !process.env.ACTIONS_CACHE_SERVICE_V2) return undefined;
  const [cwd, workspace] = [process.cwd(), process.env.GITHUB_WORKSPACE];
  try {
    const client = await import('@actions/cache');
    process.chdir(folder);
    process.env.GITHUB_WORKSPACE = process.cwd();
    return await use(client);
  } catch (error) {
    info(`The cache was not used: ${messageOf(error)}`);
    return undefined;
  } finally {
    process.chdir(cwd);
    process.env.GITHUB_WORKSPACE = workspace ?? cwd;
  }
}

/** Restores `name` in `folder` from the newest entry whose key starts with `prefix`. */
export async function restore(folder: string, name: string, prefix: string): Promise<boolean> {
  return (await inFolder(folder, (client) => client.restoreCache([name], prefix, [prefix]))) !== undefined;
}

export async function save(folder: string, name: string, key: string): Promise<void> {
  await inFolder(folder, (client) => client.saveCache([name], key));
}
