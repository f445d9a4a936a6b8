/** A bundle follows from its history. `audit` derives it again, so any change to this output is a new format. */
import {
  BUNDLE_FORMAT,
  FINAL_PATCH_FILE,
  iterationFolder,
  lfsPath,
  type Manifest,
  manifestSchema,
} from './manifest.js';
import { type RecordedGate, type RecordedRun, totalMs } from './recorded-run.js';
import { STORED, type StoredFiles } from './stored-files.js';

export const REPLAYED_PATCH_FILE = 'replayed/diff.patch';
export const START_LOG_FILE = 'start/gate.log';

const MAX_CLAIM_LENGTH = 1000;

function* gateLog(files: StoredFiles, gates: RecordedGate[]): Generator<Buffer> {
  for (const { position, step, purpose, command, tree, passed, exitCode, timedOut, durationMs } of gates) {
    const ending = timedOut ? 'timed out' : `exit ${exitCode ?? 'by signal'}`;
    yield Buffer.from(`=== ${step} (${purpose}) on tree ${tree}\n$ ${command}\n`);
    yield* files.read(STORED.gateLog(position));
    yield Buffer.from(`\n=== ${passed ? 'passed' : 'failed'}, ${ending}, ${Math.round(durationMs)} ms\n\n`);
  }
}

/** Every file but the manifest, the database and the report, by its path. Each can be read once. */
export function derivedFiles(run: RecordedRun, files: StoredFiles): Map<string, Iterable<Buffer>> {
  const contents = new Map([[FINAL_PATCH_FILE, files.read(STORED.finalDiff)]]);
  if (run.gates.length > 0) contents.set(START_LOG_FILE, gateLog(files, run.gates));
  if (run.replayed) contents.set(REPLAYED_PATCH_FILE, files.read(STORED.replayedDiff));
  for (const { number, gates } of run.iterations) {
    const folder = iterationFolder(number);
    contents.set(`${folder}/diff.patch`, files.read(STORED.diff(number)));
    contents.set(`${folder}/prompt.txt`, files.read(STORED.prompt(number)));
    contents.set(`${folder}/agent.log`, files.read(STORED.agentLog(number)));
    contents.set(`${folder}/gate.log`, gateLog(files, gates));
  }
  for (const oid of run.result?.final?.lfsObjects ?? []) contents.set(lfsPath(oid), files.read(STORED.lfsObject(oid)));
  return contents;
}

/** The schema picks the fields that belong in a manifest, and drops the rest. */
export function deriveManifest(run: RecordedRun, hashes: Manifest['files']): Manifest {
  const agents = run.iterations.flatMap(({ agent, call }) => (call?.version ? [[agent, call.version]] : []));
  return manifestSchema.parse({
    ...run.start,
    format: BUNDLE_FORMAT,
    versions: { ...run.start.versions, agents: Object.fromEntries(agents) },
    final: run.result?.final ?? null,
    result: run.result,
    iterations: run.iterations.map((iteration) => ({
      ...iteration,
      claim: iteration.call?.claim.slice(0, MAX_CLAIM_LENGTH) ?? '',
      agentMs: iteration.call?.durationMs ?? 0,
      gateMs: totalMs(iteration.gates),
    })),
    files: hashes,
  });
}
