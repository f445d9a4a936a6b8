/** Carries bundles from the jobs that ran to the job that publishes, and to whoever audits them. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { messageOf, UsageError } from '../errors.js';
import type { Attempt } from '../github/publication.js';
import type { RedMerge, Report } from '../github/report.js';
import { findBundles, openBundle } from '../history/bundle.js';
import type { Job } from './job.js';

type Client = typeof import('@actions/artifact').default;
export type Findings = Pick<Report, 'attempts' | 'redMerge' | 'warnings'>;

/** Lies beside the bundle, since it is about a commit that the run never saw. */
const MERGE_FILE = 'merge.json';
const mergeSchema = z.object({ commit: z.string(), summary: z.string(), feedback: z.string() });

async function loadClient({ env }: Job): Promise<Client> {
  if (!env.ACTIONS_RUNTIME_TOKEN || !env.ACTIONS_RESULTS_URL)
    throw new UsageError(
      'This runner has no artifact service: ACTIONS_RESULTS_URL or ACTIONS_RUNTIME_TOKEN is not set.',
    );
  return (await import('@actions/artifact')).default;
}

function linkTo({ runUrl }: Job, id: number): Attempt['artifact'] {
  return { id, url: `${runUrl}/artifacts/${id}` };
}

export function keepRedMerge({ files }: Job, redMerge: RedMerge): void {
  writeFileSync(join(files.artifact, MERGE_FILE), JSON.stringify(redMerge));
}

export async function readBundles(folder: string): Promise<Omit<Findings, 'warnings'>> {
  const mergeFile = join(folder, MERGE_FILE);
  return {
    attempts: await Promise.all(findBundles(folder).map(openBundle)),
    redMerge: existsSync(mergeFile) ? mergeSchema.parse(JSON.parse(readFileSync(mergeFile, 'utf8'))) : undefined,
  };
}

async function upload(job: Job, root: string, runId: string): Promise<number | undefined> {
  const { inputs } = job;
  const client = await loadClient(job);
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const send = async (name: string): Promise<number | undefined> =>
    (await client.uploadArtifact(name, paths, root, { retentionDays: inputs.retentionDays })).id;
  // Another job of a matrix, or an earlier attempt, may have the name.
  return send(inputs.artifactName).catch((error: unknown) =>
    messageOf(error).includes('(409)') ? send(`${inputs.artifactName}-${runId}`) : Promise.reject(error),
  );
}

/** Uploads what this step's runs left. A failed upload is a warning. */
export async function uploadBundles(job: Job): Promise<Findings> {
  const { files } = job;
  const found = await readBundles(files.artifact);
  const runId = found.attempts[0]?.manifest.runId;
  if (runId === undefined) return { ...found, warnings: [] };
  try {
    const id = await upload(job, found.redMerge ? files.artifact : files.bundle, runId);
    for (const attempt of found.attempts) attempt.artifact = id === undefined ? undefined : linkTo(job, id);
    return { ...found, warnings: [] };
  } catch (error) {
    return {
      ...found,
      warnings: [`The audit bundle was not uploaded, and stays in ${files.bundle}. ${messageOf(error)}`],
    };
  }
}

/** The bundles that this workflow run's other jobs uploaded. One that is damaged is a warning. */
export async function downloadBundles(job: Job): Promise<Findings> {
  const client = await loadClient(job);
  const { artifacts } = await client.listArtifacts({ latest: true });
  const findings: Findings = { attempts: [], warnings: [] };
  for (const { id, name } of artifacts.filter((artifact) =>
    `${artifact.name}-`.startsWith(`${job.inputs.artifactName}-`),
  )) {
    const path = join(job.files.artifact, `${id}`);
    try {
      await client.downloadArtifact(id, { path });
      const { attempts, redMerge } = await readBundles(path);
      findings.attempts.push(...attempts.map((attempt) => ({ ...attempt, artifact: linkTo(job, id) })));
      findings.redMerge ??= redMerge;
    } catch (error) {
      findings.warnings.push(`The artifact "${name}" was left out. ${messageOf(error)}`);
    }
  }
  return findings;
}
