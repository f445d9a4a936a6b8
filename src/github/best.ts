import { isScalar, parseDocument, visit } from 'yaml';
import { isGreen } from '../engine/derived.js';
import { groupBy } from '../group-by.js';
import type { Manifest } from '../history/manifest.js';
import { isSupportName, isTestName, testFolder } from '../judge/guard/tests/paths.js';
import type { Attempt } from './publication.js';

function looksLikeTest(path: string): boolean {
  return isTestName(path) || isSupportName(path) || testFolder(path)?.certain === true;
}

/** Lower is better: green, then untouched tests, then the smallest diff, then the cheapest. */
function merits(manifest: Manifest): number[] {
  const changes = manifest.final?.changes ?? [];
  // The guard also finds tests that live in source files.
  const testEdits = manifest.result.verdict?.findings.filter(({ rule }) => rule === 'test-edit') ?? [];
  const holdsTests = (path: string): boolean => looksLikeTest(path) || testEdits.some((edit) => edit.path === path);
  return [
    Number(!isGreen(manifest.result)),
    Number(manifest.result.status !== 'failed:needs_review'),
    // Of two red attempts, one that reached a gate has more to tell.
    Number(manifest.result.verdict === undefined),
    Number(changes.some(({ path, status }) => status !== 'added' && holdsTests(path))),
    changes.reduce((lines, { insertions, deletions }) => lines + Math.max(1, insertions + deletions), 0),
    manifest.result.totalUsd,
  ];
}

function compare(a: Attempt, b: Attempt): number {
  const theirs = merits(b.manifest);
  const differences = merits(a.manifest).map((merit, index) => merit - (theirs[index] ?? 0));
  return differences.find(Boolean) ?? a.manifest.runId.localeCompare(b.manifest.runId);
}

/** The commands that must pass, as the workflow spells them. */
export function gatesOf({ workflow }: Manifest): string[] {
  const gates = new Set<string>();
  visit(parseDocument(workflow.text), {
    Pair(_, { key, value }) {
      if (isScalar(key) && isScalar(value) && /^(?:run|test_command)$/.test(String(key.value)))
        gates.add(String(value.value));
    },
  });
  return [...gates].toSorted();
}

/** Any input can choose what is asked for, or what the gate tests. */
export function givenInputs(inputs: Record<string, string>): [name: string, value: string][] {
  return Object.entries(inputs)
    .filter(([, value]) => value !== '')
    .toSorted(([a], [b]) => (a < b ? -1 : 1));
}

/** Rivals may have a workflow file each, for their agents. A green for other gates says nothing about these. */
function taskOf(manifest: Manifest): string {
  const { result, subdirectory, inputs } = manifest;
  return JSON.stringify([subdirectory, result.flaky?.test?.id ?? [gatesOf(manifest), givenInputs(inputs)]]);
}

/** The attempts at each task, best first. */
export function rivalries(attempts: Attempt[]): Attempt[][] {
  return [...groupBy(attempts.toSorted(compare), ({ manifest }) => taskOf(manifest)).values()];
}
