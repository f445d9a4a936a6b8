import { parse } from 'diff2html';
import type { DiffFile, DiffLine } from 'diff2html/lib/types.js';
import { changedLines } from '../../engine/derived.js';
import { clip } from '../../engine/printable.js';
import type { FileChange } from '../../engine/records.js';
import { plural } from '../../engine/wording.js';
import type { StoredFiles } from '../stored-files.js';
import { type Html, markup } from './html.js';

const SCANNED_BYTES = 2 ** 20;
const MAX_LINE_LENGTH = 300;
const MAX_LISTED_FILES = 100;

export interface StoredDiff {
  name: string;
  /** Where the bundle has all of it. */
  path: string;
  changes: FileChange[];
}

/** At most `maxLines` of the patch, shared so that one huge file does not hide those after it. */
function excerpt(text: string, maxLines: number): { patch: string; cut: boolean } {
  const sections = text.split(/(?<=\n)(?=diff --git )/);
  const share = Math.max(30, Math.floor(maxLines / sections.length));
  const kept: string[] = [];
  let cut = false;
  for (const section of sections) {
    const [readable = ''] = section.split(/(?<=\nGIT binary patch\n)/, 1);
    const lines = readable.replace(/\n$/, '').split('\n', share + 1);
    cut ||= kept.length >= maxLines || lines.length > share;
    if (kept.length >= maxLines) break;
    for (const line of lines.slice(0, share)) {
      // The parser would take a lone carriage return for the end of a line.
      kept.push(clip(line.replace(/\r$/, ''), MAX_LINE_LENGTH).replaceAll('\r', '␍'));
    }
  }
  return { patch: `${kept.join('\n')}\n`, cut };
}

function row({ type, oldNumber, newNumber, content }: DiffLine): Html {
  return markup`<tr class="${type}"><td>${oldNumber}<td>${newNumber}<td>${content}`;
}

function fileTable({ isDeleted, isNew, isBinary, oldName, newName, oldMode, newMode, blocks }: DiffFile): Html {
  const traits = [isNew && 'added', isDeleted && 'deleted', isBinary && 'binary', oldMode && `mode ${newMode}`];
  const hunks = blocks.map(({ header, lines }) => [
    !isBinary && markup`<tr class="hunk"><td><td><td>${header}`,
    lines.map(row),
  ]);
  return markup`<div class="file"><p>${isDeleted ? oldName : newName} <small>${traits.filter(Boolean).join(', ')}</small></p>
    <table>${hunks}</table></div>`;
}

function size(changes: FileChange[]): Html {
  const { insertions, deletions } = changedLines(changes);
  return markup`<span class="good">+${insertions}</span> <span class="bad">−${deletions}</span>`;
}

function fileList(changes: FileChange[]): Html {
  const items = changes.slice(0, MAX_LISTED_FILES).map((change) => markup`<li>${change.path} ${size([change])}`);
  const more = changes.length - items.length;
  return markup`<ul class="mono">${items}${more > 0 && markup`<li>and ${more} more`}</ul>`;
}

export function diffView(
  files: StoredFiles,
  { name, path, changes }: StoredDiff,
  { maxLines, open }: { maxLines: number; open: boolean },
): Html {
  if (changes.length === 0) return markup`<p class="quiet">No change.</p>`;
  const { patch, cut } = excerpt(files.head(name, SCANNED_BYTES), maxLines);
  const whole = markup`<p class="quiet">This is a part. All of it is in <a href="${path}">${path}</a>:</p>`;
  return markup`<details${open && ' open'}><summary>Diff: ${plural(changes.length, 'file')}, ${size(changes)}</summary>
    ${parse(patch).map(fileTable)}${(cut || files.size(name) > SCANNED_BYTES) && [whole, fileList(changes)]}</details>`;
}
