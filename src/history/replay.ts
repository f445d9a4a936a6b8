import { isGreen } from '../engine/derived.js';
import type { Resumption } from '../engine/loop.js';
import { writeChunks } from '../file-chunks.js';
import type { History } from './database.js';
import { lineage, stepOf } from './lineage.js';
import type { RecordedRun, RunSummary } from './recorded-run.js';
import { readRun, runsWithKey } from './runs.js';
import { STORED, StoredFiles } from './stored-files.js';

export interface Replay {
  runId: string;
  status: RunSummary['status'];
  step: string;
  progress: Resumption['progress'];
  tree: string;
  /** Applied in order to the start tree, these give `tree`. Only a run that died and has no final patch needs more than the first. */
  patchFiles: string[];
}

const CUT_SHORT: RunSummary['status'][] = ['aborted:timeout', 'canceled', 'interrupted'];

/**
 * Work that a new run can take over: the newest verified green with this key, or else what the newest run with
 * this key had reached when it was cut short. Writes `patchFile`, and further patches beside it.
 */
export function findReplay(history: History, replayKey: string, patchFile: string): Replay | undefined {
  const earlier = runsWithKey(history, replayKey).filter((run) => run.status !== 'running');
  const green = earlier.find(isGreen);
  if (green) return workOf(history, readRun(history, green.runId), true, patchFile);
  for (const { runId, status } of earlier) {
    if (!CUT_SHORT.includes(status)) break;
    // One that was cut short in its setup holds nothing.
    const replay = workOf(history, readRun(history, runId), false, patchFile);
    if (replay) return replay;
  }
  return undefined;
}

function workOf(history: History, run: RecordedRun, green: boolean, patchFile: string): Replay | undefined {
  const final = run.result?.final;
  const chain = final || green ? [] : lineage(run);
  const tree = final?.tree ?? chain.at(-1)?.candidate.tree;
  const step = final?.step ?? stepOf(run, chain);
  if (tree === undefined || step === undefined) return undefined;

  const files = new StoredFiles(history, run.runId);
  const patchFiles = (final ? [STORED.finalDiff] : chain.map((link) => link.patch)).map((name, index) => {
    const file = index === 0 ? patchFile : `${patchFile}.${index + 1}`;
    writeChunks(file, files.read(name));
    return file;
  });
  const last = run.iterations.findLast((iteration) => iteration.step === step);
  const wasStopped = last !== undefined && (last.call?.outcome ?? 'stopped') === 'stopped';
  const progress = green ? 'green' : wasStopped ? 'mid-call' : 'called';
  return { runId: run.runId, status: run.status, step, progress, tree, patchFiles };
}
