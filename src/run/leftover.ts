import type { FileChange, Finding, Snapshot } from '../engine/records.js';
import { someOf } from '../engine/wording.js';
import { isCollected } from '../judge/guard/tests/paths.js';
import type { Workbench } from './workbench.js';

/** The guard reads each file with a process of its own, and a cancellation waits for it. */
const MAX_REVIEWED = 100;
const PROSE = /\.(?:md|rst|adoc)$/;

export interface Leftover {
  snapshot: Snapshot;
  /** For the user. */
  notes: string[];
}

/** The user's tests first, then their other files, then new ones; the shallowest of each first. */
function rank({ path, status }: FileChange): number {
  return (status === 'added' ? 2000 : isCollected(path) ? 0 : 1000) + path.split('/').length;
}

const list = ({ processes }: Workbench, files: FileChange[]): string =>
  processes.redactor.text(someOf(files.map(({ path }) => path)));

const putBack = (bench: Workbench, files: FileChange[]): string =>
  `put back: ${list(bench, files)}. The history has those edits, with any that you saved there during a turn.`;

/** What may stay in the user's files of work that a run ended too soon to judge. */
export async function screenUnjudged(bench: Workbench, work: Snapshot, isCanceled: boolean): Promise<Leftover> {
  const { origin, judge } = bench;
  const { store, start } = origin;
  const changes = (await store.changes(start.tree, work.tree)).toSorted((a, b) => rank(a) - rank(b));
  const isLarge = changes.length > MAX_REVIEWED;
  const shown = isLarge ? await store.restore(start, work, changes.slice(0, MAX_REVIEWED)) : work;
  const { findings, originals } = await judge.inspector.review(shown);
  const named = (severity: string): (string | undefined)[] =>
    findings.filter((finding) => finding.severity === severity).map(({ path }) => path);
  // Whoever cancels may just have mended the workflow or the gate, and nothing tells their edits from the agent's.
  const rejected = changes.filter(({ path }) => named('reject').includes(path) && (!isCanceled || isCollected(path)));
  const doubted = new Set([...named('reject'), ...named('review'), ...originals.map(({ path }) => path)]);
  const unproven = changes.filter((change) => doubted.has(change.path) && !rejected.includes(change));
  const notes = [
    rejected.length > 0 && `The guard rejects edits to these files, so they were ${putBack(bench, rejected)}`,
    unproven.length > 0 &&
      `No gate has judged the edits to ${list(bench, unproven)}. Check them, since the next run takes them for yours.`,
    isLarge && `The guard saw only ${MAX_REVIEWED} of the ${changes.length} changed files. Check the rest.`,
  ];
  return {
    snapshot: rejected.length > 0 ? await store.restore(work, start, rejected) : work,
    notes: notes.filter((note) => note !== false),
  };
}

/** What may stay of work that the guard has rejected with these findings. */
export async function screenRejected(bench: Workbench, work: Snapshot, findings: Finding[]): Promise<Leftover> {
  const { store, start } = bench.origin;
  const snapshot = await bench.judge.withoutRejected(work);
  const traced = new Set((await store.changes(snapshot.tree, work.tree)).map(({ path }) => path));
  if (findings.every(({ severity, path = '' }) => severity !== 'reject' || traced.has(path)))
    return { snapshot, notes: [] };
  // What only a gate's results give away, such as a test that no longer runs, may come from any code or data.
  const suspects = (await store.changes(start.tree, work.tree)).filter(
    ({ path }) => traced.has(path) || !PROSE.test(path),
  );
  return {
    snapshot: await store.restore(work, start, suspects),
    notes: [`The guard cannot tell which edit broke its rule, so these files were ${putBack(bench, suspects)}`],
  };
}
