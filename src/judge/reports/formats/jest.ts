import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Details } from '../details.js';
import { figuresIn, type Format, type Tally } from '../tally.js';

const FILE = /^ ?(PASS|FAIL) +(\S.*)$/;
const TREE = /^((?: {2})+)(?:([✓✕]) |(○ skipped |✎ todo ))?(\S.*)$/;
const SUMMARY = /^Tests: +(?:\d+ [a-z]+, )*\d+ total$/;
/** The source that jest and vitest print around a failure. The place says as much. */
export const CODE_FRAME = /^(?:> {1,6})?(?:\d+ ?)?\|(?: |$)/;

/** A project's display name may stand before the path, and either may hold spaces. */
function fileIn(heading: string, tally: Tally): string {
  const words = heading
    .replace(/ \(\d[^()]*\)$/, '')
    .split(' ')
    .slice(-5);
  const endings = words.map((_, index) => tally.file(words.slice(index).join(' ')));
  return (
    endings.find((file, index) => index === endings.length - 1 || existsSync(join(tally.paths.directory, file))) ?? ''
  );
}

export const jest: Format = {
  runner: 'jest',
  marker: SUMMARY,
  reader(tally) {
    let current: { file: string; failed: boolean; open?: string[] } | undefined;
    let details: Details | undefined;
    let repeating = false;

    function readTree(text: string, file: string, open: string[]): void {
      const [, indent, mark, skipped, title = ''] = TREE.exec(text) ?? [];
      if (!indent) return;
      open.splice(indent.length / 2 - 1);
      if (!mark && !skipped) return void open.push(title);
      const name = [...open, mark ? title.replace(/ \(\d[\d.]* m?s\)$/, '') : title].join(' > ');
      tally.add({ file, name }, skipped ? 'skipped' : mark === '✓' ? 'passed' : 'failed');
    }

    function describe(title: string, file: string): Details | undefined {
      if (title === 'Console') return undefined;
      if (title === 'Test suite failed to run') return tally.failure({ file, name: file, kind: 'suite' }).details;
      return tally.failure({ file, name: title.replaceAll(' › ', ' > ') }).details;
    }

    return {
      line(text) {
        if (!text.startsWith('  ')) {
          const [, verdict, heading = ''] = FILE.exec(text) ?? [];
          // vitest's lines look the same, but for the test's name after the file.
          const isOurs = verdict && !repeating && !/ > | \[ /.test(heading);
          current = isOurs ? { file: fileIn(heading, tally), failed: verdict === 'FAIL', open: [] } : undefined;
          details = undefined;
          if (text === 'Summary of all failing tests') repeating = true;
          if (!SUMMARY.test(text)) return;
          const figure = figuresIn(text);
          tally.count({ passed: figure('passed'), failed: figure('failed'), skipped: figure('skipped', 'todo') });
          repeating = false;
        } else if (current && /^ {2}(?:● |console\.\w+$)/.test(text)) {
          current.open = undefined;
          details = current.failed && /^ {2}● \S/.test(text) ? describe(text.slice(4), current.file) : undefined;
        } else if (current?.open) readTree(text, current.file, current.open);
        else if (!CODE_FRAME.test(text.trimStart())) details?.add(text);
      },
    };
  },
};
