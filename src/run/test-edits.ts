import { clip } from '../engine/printable.js';
import type { RunResult } from '../engine/records.js';
import { plural } from '../engine/wording.js';
import type { Workbench } from './workbench.js';

const MAX_FILES = 5;
const MAX_LINES = 150;
const MAX_LINE_LENGTH = 200;

/** The redacted diff of the files that need review. The lines are shared, so that one file does not hide the rest. */
export async function testEdits(
  { origin: { store, start } }: Workbench,
  { status, final, verdict }: Pick<RunResult, 'status' | 'final' | 'verdict'>,
): Promise<string | undefined> {
  if (status !== 'failed:needs_review' || !final) return undefined;
  const doubted = new Set(verdict?.findings.filter(({ severity }) => severity === 'review').map(({ path }) => path));
  const files = final.patch.changes.filter(({ path }) => doubted.has(path));
  const shown = files.slice(0, MAX_FILES);
  const lines: string[] = [];
  for (const { path } of shown) {
    const alone = await store.restore(start, final, [{ path }]);
    const diff = await store.diffForPrompt(start, alone, Math.floor(MAX_LINES / shown.length));
    lines.push(...diff.split('\n').map((line) => clip(line, MAX_LINE_LENGTH)));
  }
  if (files.length > shown.length) lines.push(`[and ${plural(files.length - shown.length, 'more file')}]`);
  return lines.join('\n') || undefined;
}
