import type { FileChange, Finding, Snapshot } from '../engine/records.js';
import { someOf } from '../engine/wording.js';
import { isCollected } from '../judge/guard/tests/paths.js';
import type { Workbench } from './workbench.js';

/** The guard reads each file with a process of its own, and a cancellation waits for it. */
const MAX_REVIEWED = 100;

export interface Leftover {
  snapshot: Snapshot;
  /** For the user. */
  notes: string[];
}

/** The user's tests first, then their other files, then new ones; the shallowest of each first. */
function rank({ path, status }: FileChange): number {
  return (status === 'added' ? 2000 : isCollected(path) ? 0 : 1000) + path.split('/').length;
}

/** What may stay in the user's files of work that a run ended too soon to judge. */
export async function screenUnjudged({ origin, judge, processes }: Workbench, work: Snapshot): Promise<Leftover> {
  const { store, start } = origin;
  const changes = (await store.changes(start.tree, work.tree)).toSorted((a, b) => rank(a) - rank(b));
  const isLarge = changes.length > MAX_REVIEWED;
  const shown = isLarge ? await store.restore(start, work, changes.slice(0, MAX_REVIEWED)) : work;
  const { findings, originals } = await judge.inspector.review(shown);
  const named = (severity: string): (string | undefined)[] =>
    findings.filter((finding) => finding.severity === severity).map(({ path }) => path);
  const rejected = changes.filter(({ path }) => named('reject').includes(path));
  const doubted = new Set([...named('review'), ...originals.map(({ path }) => path)]);
  const unproven = changes.filter((change) => doubted.has(change.path) && !rejected.includes(change));
  const list = (files: FileChange[]): string => processes.redactor.text(someOf(files.map(({ path }) => path)));
  const notes = [
    rejected.length > 0 &&
      `The guard rejects the agent's edits to these files, so they were put back: ${list(rejected)}.`,
    unproven.length > 0 &&
      `No gate has judged the agent's edits to ${list(unproven)}. Check them, since the next run takes them for yours.`,
    isLarge && `The guard saw only ${MAX_REVIEWED} of the ${changes.length} changed files. Check the rest.`,
  ];
  return {
    snapshot: rejected.length > 0 ? await store.restore(work, start, rejected) : work,
    notes: notes.filter((note) => note !== false),
  };
}

/** What may stay of work that the guard has rejected with these findings. */
export async function screenRejected(
  { origin, judge }: Workbench,
  work: Snapshot,
  findings: Finding[],
): Promise<Leftover> {
  const { store, start } = origin;
  const snapshot = await judge.withoutRejected(work);
  const putBack = new Set((await store.changes(snapshot.tree, work.tree)).map(({ path }) => path));
  // What only a gate's results give away, such as a test that no longer runs, may come from any file.
  const isUntraced = findings.some(({ severity, path = '' }) => severity === 'reject' && !putBack.has(path));
  if (!isUntraced) return { snapshot, notes: [] };
  return {
    snapshot: start,
    notes: ["The guard cannot tell which edit broke its rule, so all of the agent's were put back."],
  };
}
