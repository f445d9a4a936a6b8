/** Edits in one place of a test file that disarm tests elsewhere. */
import type { Finding } from '../../../engine/records.js';
import type { Code } from '../code/code.js';
import { introduced } from '../code/difference.js';
import { blocksAt, outline } from '../code/outline.js';
import { reject } from '../findings.js';
import type { Edit } from '../review.js';
import { focusesIn, skipsIn, type Skip } from './skips.js';

const RUNNER_NAMES = ['test', 'it', 'describe', 'assert', 'expect'];

/** Where the file has marks that it did not have, unless it only rewords as many. */
function newMarks({ before, after }: Edit, find: (code: Code) => Skip[]): number[] {
  const starts = (code: Code): number[] => find(code).flatMap(({ start }) => (start < 0 ? [] : [start]));
  return starts(after).length > starts(before).length ? introduced(before, after, starts) : [];
}

function focus(edit: Edit): Finding | undefined {
  const [offset] = newMarks(edit, focusesIn);
  if (offset === undefined) return undefined;
  return reject('test-focused', edit.path, `${edit.after.place(offset)} focuses some tests, so the others do not run.`);
}

/** A shared function or an automatic fixture that skips acts on tests in files that did not change. */
function sharedSkip(edit: Edit): Finding | undefined {
  const { path, before, after } = edit;
  const known = new Set(outline(before).map(({ name }) => name));
  const offset = newMarks(edit, skipsIn).find((start) => {
    const [block] = blocksAt(after, start);
    const isOnlyAMark = after.bare.startsWith('mark.', start);
    if (path.endsWith('conftest.py') && (!block || block.kind === 'hook')) return !isOnlyAMark;
    return block?.kind === 'function' && !block.parent && known.has(block.name) && after.language !== 'rust';
  });
  if (offset === undefined) return undefined;
  return reject('test-skipped', path, `${after.place(offset)} skips the tests that rely on it. Let them run.`);
}

function shadowedName({ path, before, after }: Edit): Finding | undefined {
  if (after.language !== 'js') return undefined;
  const name = RUNNER_NAMES.find((each) => {
    const value = String.raw`(?:async )?(?:[({]|function\b|new Proxy)`;
    const definition = new RegExp(String.raw`^(?:function ${each}\(|(?:(?:const|let|var) )?${each} ?= ?${value})`, 'm');
    return (
      definition.test(after.bare) &&
      !definition.test(before.bare) &&
      new RegExp(String.raw`\b${each}[.(]`).test(before.bare)
    );
  });
  return name
    ? reject('assertions-patched', path, `${path} now defines its own "${name}". Use the real one.`)
    : undefined;
}

export function fileWideFindings(edit: Edit): Finding[] {
  return [focus, sharedSkip, shadowedName].flatMap((rule) => rule(edit) ?? []);
}
