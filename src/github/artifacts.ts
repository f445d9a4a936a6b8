import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf, UsageError } from '../errors.js';
import { configuredHost, isOnHost, tokenIn } from './address.js';
import { connect } from './repository.js';
import { statusOf } from './retry.js';

/** Every artifact's name starts with this, unless `artifact-name` says otherwise. */
export const DEFAULT_ARTIFACT_NAME = 'untilgreen';

const RUN_PATH = /^\/([\w.-]+)\/([\w.-]+)\/actions\/runs\/(\d+)(?:\/artifacts\/(\d+))?(?:\/|$)/;
const MAX_ARTIFACT_BYTES = 2 * 2 ** 30;
const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;

interface RunAddress {
  owner: string;
  repo: string;
  runId: number;
  artifactId?: number;
}

function parseRunUrl(text: string, env: NodeJS.ProcessEnv): RunAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, owner, repo, run, artifact] = RUN_PATH.exec(url?.pathname ?? '') ?? [];
  if (!url || owner === undefined || repo === undefined) {
    throw new UsageError(
      "That is not an Actions run's address. It looks like https://github.com/OWNER/REPO/actions/runs/123.",
    );
  }
  const host = configuredHost(env);
  if (!isOnHost(url, host)) {
    throw new UsageError(
      `That run is on ${url.origin}, and the token is sent only to ${host.serverUrl}. ` +
        `If that is your GitHub, set GITHUB_SERVER_URL=${url.origin}.`,
    );
  }
  return { owner, repo, runId: Number(run), artifactId: artifact === undefined ? undefined : Number(artifact) };
}

async function download(run: RunAddress, token: string, env: NodeJS.ProcessEnv, directory: string): Promise<string[]> {
  const { owner, repo, runId, artifactId } = run;
  const api = connect(configuredHost(env).apiUrl, token);
  const all = await api.paginate(api.rest.actions.listWorkflowRunArtifacts, {
    owner,
    repo,
    run_id: runId,
    per_page: 100,
  });
  const named = all.filter(({ id, name }) => (artifactId ? id === artifactId : name.startsWith(DEFAULT_ARTIFACT_NAME)));
  const wanted = (named.length > 0 || artifactId ? named : all).filter(({ expired }) => !expired);
  if (wanted.length === 0) {
    throw new UsageError(`Run ${runId} has no such artifact. It may have expired, or the run may still be going.`);
  }
  await mkdir(directory, { recursive: true });
  const files: string[] = [];
  for (const { id, name, size_in_bytes: size } of wanted) {
    if (size > MAX_ARTIFACT_BYTES) throw new UsageError(`Artifact "${name}" is over the limit of 2 GiB.`);
    // The answer redirects to a storage host, and fetch drops the token on the way there.
    const request = { parseSuccessResponseBody: false, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) };
    const { data } = await api.rest.actions.downloadArtifact({
      owner,
      repo,
      artifact_id: id,
      archive_format: 'zip',
      request,
    });
    const file = join(directory, `${id}.zip`);
    await pipeline(data as AsyncIterable<Uint8Array>, createWriteStream(file));
    files.push(file);
  }
  return files;
}

/** Saves the artifacts of the Actions run at this address, or the one artifact that it names. Returns the zip files. */
export async function downloadRunArtifacts(url: string, env: NodeJS.ProcessEnv, directory: string): Promise<string[]> {
  const run = parseRunUrl(url, env);
  const token = tokenIn(env);
  if (token === undefined) {
    throw new UsageError(
      "GitHub hands out artifacts only for a token. Set GITHUB_TOKEN, or download the zip from the run's page.",
    );
  }
  try {
    return await download(run, token, env, directory);
  } catch (error) {
    if (statusOf(error) === undefined) throw error;
    throw new UsageError(
      `GitHub did not hand over the artifacts of run ${run.runId}: ${messageOf(error)}. ` +
        'Check the address, and that the token is valid and has "actions: read".',
    );
  }
}
