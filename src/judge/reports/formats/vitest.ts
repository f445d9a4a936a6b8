import type { Details } from '../details.js';
import { figuresIn, type Format, type Identity, type Tally } from '../tally.js';
import { CODE_FRAME } from './jest.js';

const SUMMARY = /^ {6}Tests {2}(?:no tests|\d+ [a-z].*\(\d+\))$/;
const HEADING = /^⎯+ (\D+?)(?: \d+)? ⎯+$/;
/** Only the verbose reporter prints these. The default one names a passing test only beside a failure. */
const LISTED = /^ ([✓×↓□]) (.* > .*)$/;
const NOTES = / \d+ms(?: \((?:retry|repeat) x\d+\)){0,2}(?: \d+ MB heap used)?(?: \[[^[\]]*\])?$/;

function identify(text: string, tally: Tally): Identity {
  // A project's name stands between bars, or in a coloured badge.
  const [path = '', ...titles] = text.replace(/^\|[^|]+\| |^ \S+(?: \S+)? {2}/, '').split(' > ');
  const file = tally.file((path.split(' [ ')[0] ?? '').replace(/:\d+(?::\d+)?$/, ''));
  return { file, name: titles.join(' > ') || file };
}

export const vitest: Format = {
  runner: 'vitest',
  marker: SUMMARY,
  reader(tally) {
    let section: string | undefined;
    let details: Details | undefined;
    /** Tests that fail with one error are listed together above it. */
    let afterName = false;

    return {
      line(text) {
        const heading = HEADING.exec(text)?.[1];
        const isName = section !== undefined && text.startsWith(' FAIL ');
        if (isName) {
          const test = identify(text.slice(' FAIL  '.length), tally);
          const entry = tally.failure(section === 'Failed Suites' ? { ...test, kind: 'suite' } : test);
          if (afterName && details) entry.details = details;
          details = entry.details;
        } else if (heading) {
          section = heading;
          const isStray = /^(?:Unhandled (?:Rejection|Error)|Uncaught Exception)$/.test(heading);
          details = isStray ? tally.failure({ name: heading, kind: 'suite' }).details : undefined;
        } else if (SUMMARY.test(text)) {
          const figure = figuresIn(text);
          tally.count({
            passed: figure('passed', 'expected'),
            failed: figure('failed'),
            skipped: figure('skipped', 'todo'),
          });
          section = undefined;
        } else if (section === undefined) {
          const [, mark, rest = ''] = LISTED.exec(text) ?? [];
          const outcome = mark === '✓' ? 'passed' : mark === '×' ? 'failed' : 'skipped';
          if (mark) tally.add(identify(rest.replace(NOTES, ''), tally), outcome);
        } else if (/^⎯|^ Test Files /.test(text)) details = undefined;
        else if (!CODE_FRAME.test(text.trimStart())) details?.add(text);
        afterName = isName;
      },
    };
  },
};
