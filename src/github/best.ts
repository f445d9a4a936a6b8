import { isGreen } from '../engine/derived.js';
import { groupBy } from '../group-by.js';
import type { Manifest } from '../history/manifest.js';
import { isSupportName, isTestName, testFolder } from '../judge/guard/tests/paths.js';
import type { Attempt } from './publication.js';

function looksLikeTest(path: string): boolean {
  return isTestName(path) || isSupportName(path) || testFolder(path)?.certain === true;
}

/** A search for flaky tests that ended well and had nothing to change. */
export function repairedNothing({ result, final }: Manifest): boolean {
  return result.status === 'succeeded' && result.flaky !== undefined && !final;
}

/** Lower is better: green, then untouched tests, then the smallest diff, then the cheapest. */
function merits(manifest: Manifest): number[] {
  const changes = manifest.final?.changes ?? [];
  return [
    Number(!isGreen(manifest.result)),
    Number(manifest.result.status !== 'failed:needs_review'),
    // Of two red attempts, one that reached a gate has more to tell.
    Number(manifest.result.verdict === undefined),
    Number(changes.some(({ path, status }) => status !== 'added' && looksLikeTest(path))),
    changes.reduce((lines, { insertions, deletions }) => lines + Math.max(1, insertions + deletions), 0),
    manifest.result.totalUsd,
  ];
}

function compare(a: Attempt, b: Attempt): number {
  const theirs = merits(b.manifest);
  const differences = merits(a.manifest).map((merit, index) => merit - (theirs[index] ?? 0));
  return differences.find(Boolean) ?? a.manifest.runId.localeCompare(b.manifest.runId);
}

/** The attempts at each task, best first. Each flaky test is a task of its own, and all else is one. */
export function rivalries(attempts: Attempt[]): Attempt[][] {
  return [...groupBy(attempts.toSorted(compare), ({ manifest }) => manifest.result.flaky?.test?.id).values()];
}
