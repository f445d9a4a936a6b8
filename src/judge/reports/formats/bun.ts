import type { Details } from '../details.js';
import { figuresIn, type Format } from '../tally.js';

const SUMMARY = /^Ran \d+ tests? across \d+ files?\. /;
const FILE = /^(?:::group::)?(\S+[._](?:test|spec)\.[cm]?[jt]sx?):$/;
const RESULT = /^\((pass|fail|skip|todo)\) (.*)$/;
const SOURCE = /^ *\d+ \|(?: |$)|^ +\^$/;
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' } as const;

/** Bun prints a failure's message before its name. */
export const bun: Format = {
  runner: 'bun',
  marker: SUMMARY,
  reader(tally) {
    let file: string | undefined;
    let above = tally.details();
    let lastFailure: Details | undefined;
    let failed = 0;
    let figures = '';

    function readResult(word: keyof typeof OUTCOMES, title: string): void {
      const entry = tally.add({ file, name: title.replace(/ \[[\d.]+m?s\]$/, '') }, OUTCOMES[word]);
      if (word === 'fail') {
        entry.details = lastFailure = above;
        failed++;
      }
      above = tally.details();
    }

    return {
      line(text) {
        const [, word, title = ''] = RESULT.exec(text) ?? [];
        const path = FILE.exec(text)?.[1];
        if (SUMMARY.test(text)) {
          const figure = figuresIn(figures);
          // Its own count of failures includes files that did not load.
          tally.count({ passed: figure('pass'), failed, skipped: figure('skip', 'todo') });
          [file, failed, figures] = [undefined, 0, ''];
        } else if (/^ \d+ (?:pass|skip|todo)$/.test(text)) figures = (figures + text).slice(-100);
        else if (path) [file, above] = [tally.file(path), tally.details()];
        // A long run lists its skipped and failed tests again at the end.
        else if (/^\d+ tests? (?:skipped|todo|failed):$/.test(text)) file = undefined;
        else if (file === undefined) return;
        else if (word) readResult(word as keyof typeof OUTCOMES, title);
        else if (text === '# Unhandled error between tests')
          above = tally.failure({ file, name: file, kind: 'suite' }).details;
        else if (text.startsWith('  ^ this test ')) lastFailure?.add(text.slice(4));
        else if (!SOURCE.test(text) && !/^ \d+ [a-z]/.test(text)) above.add(text);
      },
    };
  },
};
