import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { oneLine } from '../engine/printable.js';
import { plural, statusText } from '../engine/wording.js';
import { UsageError } from '../errors.js';
import { type Audit, auditBundle } from '../history/audit/audit.js';
import type { Check } from '../history/audit/check.js';
import { Clone } from '../history/audit/clone.js';
import { findBundles } from '../history/bundle-folder.js';
import { HISTORY_FILE, MANIFEST_FILE } from '../history/manifest.js';
import { pickEnvironment } from '../process/environment.js';
import { findRepository } from '../workspace/repository.js';
import type { Invocation } from './invocation.js';
import { printJson } from './print-json.js';
import type { ProgressLine } from './progress-lines.js';
import { Terminal } from './terminal.js';

export interface AuditFlags {
  json?: boolean;
  regate?: boolean;
}

const MAX_DETAILS = 20;
const RESULTS: Record<Check['result'], [string, ProgressLine['tone']]> = {
  ok: ['ok', 'good'],
  differs: ['DIFFERS', 'bad'],
  skipped: ['not checked', 'warning'],
};

async function unpack(zips: string[], scratch: string): Promise<string[]> {
  const { unzip } = await import('../history/zip.js');
  const folders: string[] = [];
  for (const zip of zips) {
    const folder = mkdtempSync(join(scratch, 'zip-'));
    await unzip(zip, folder);
    folders.push(folder);
  }
  return folders;
}

async function foldersOf(source: string, scratch: string, { cwd, env }: Invocation): Promise<string[]> {
  if (/^https?:\/\//i.test(source)) {
    const { downloadRunArtifacts } = await import('../github/artifacts.js');
    return unpack(await downloadRunArtifacts(source, env, join(scratch, 'downloads')), scratch);
  }
  const path = resolve(cwd, source);
  if (!existsSync(path)) throw new UsageError(`There is no ${path}. Name a bundle's folder, its zip, or a run's URL.`);
  return statSync(path).isDirectory() ? [path] : unpack([path], scratch);
}

/** A bundle that has lost its manifest is a bundle that differs. */
function bundlesIn(folder: string): string[] {
  const found = findBundles(folder);
  return existsSync(join(folder, HISTORY_FILE)) && !found.includes(folder) ? [folder, ...found] : found;
}

function auditLines({ bundle, checks }: Audit): ProgressLine[] {
  const { manifest, digest } = bundle ?? {};
  const title = manifest && `${manifest.workflow.name}: run ${manifest.runId}, ${statusText(manifest.result)}`;
  return [
    { label: '', text: oneLine(title ?? 'A bundle whose manifest cannot be read'), tone: 'heading' },
    ...(digest ? [{ label: 'digest', text: digest }] : []),
    ...checks.flatMap(({ name, result, details }) => {
      const [word, tone] = RESULTS[result];
      const more = details.length > MAX_DETAILS ? [`and ${details.length - MAX_DETAILS} more; --json lists all`] : [];
      const shown = [...details.slice(0, MAX_DETAILS), ...more];
      return shown.map((detail) => ({ label: name, text: `${word}: ${oneLine(detail, 500)}`, tone }));
    }),
  ];
}

function print(audits: Audit[], differences: string[], { json }: AuditFlags, env: NodeJS.ProcessEnv): void {
  const ok = differences.length === 0;
  if (json) {
    const bundles = audits.map(({ bundle, checks }) => ({
      runId: bundle?.manifest.runId ?? null,
      status: bundle?.manifest.result.status ?? null,
      verified: bundle?.manifest.result.verified ?? false,
      digest: bundle?.digest ?? null,
      checks,
    }));
    return printJson({ ok, differences, bundles });
  }
  const skips = audits.flatMap(({ checks }) => checks).filter(({ result }) => result === 'skipped').length;
  const passed = `The audit passed${skips > 0 ? `, with ${plural(skips, 'check')} left out` : ''}.`;
  const text = ok ? passed : `The audit failed: ${plural(differences.length, 'difference')}.`;
  new Terminal(process.stdout, env).print([
    ...audits.flatMap(auditLines),
    { label: '', text, tone: ok ? 'good' : 'bad' },
  ]);
}

export async function auditCommand(source: string, flags: AuditFlags, invocation: Invocation): Promise<number> {
  const { cwd, env } = invocation;
  const scratch = mkdtempSync(join(tmpdir(), 'untilgreen-audit-'));
  try {
    const folders = (await foldersOf(source, scratch, invocation)).flatMap(bundlesIn);
    if (folders.length === 0) throw new UsageError(`There is no bundle in ${source}: it has no ${MANIFEST_FILE}.`);
    const repository = await findRepository(cwd, pickEnvironment(env, 'inherit')).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
    });
    const clone = repository ? new Clone(repository, scratch) : undefined;
    const audits: Audit[] = [];
    for (const folder of folders) audits.push(await auditBundle(folder, clone));
    if (flags.regate) await (await import('./audit-regate.js')).regateAll(audits, clone, invocation);
    const checks = audits.flatMap((audit) => audit.checks);
    const differences = checks.flatMap(({ result, details }) => (result === 'differs' ? details : []));
    print(audits, differences, flags, env);
    return differences.length === 0 ? 0 : 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
