import type { Details } from '../details.js';
import { frameOf } from '../frames.js';
import { indentOf } from '../message.js';
import { MAX_NAMED, type Format } from '../tally.js';

const PASSING = /^ {2}(\d+) passing \(\d+[a-z]+\)$/;
const LOAD_ERROR = /^ Exception during run: /;
const TREE = /^((?: {2})+)(?:([✔✓-]|\d+\)) )?(\S.*)$/;
/** What tests log is mixed into the tree. An indented line of an object or a stack is no suite. */
const LOGGED = /[,{[]$|^(?:at |[\]}'"]|\w+: (?:['"\d[{]|true$|false$|null$|undefined$))/;
const DOTS = /^ {2}[.,!․]+$/;
const HOOK = /^"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite/;

export const mocha: Format = {
  runner: 'mocha',
  marker: new RegExp(`${PASSING.source}|${LOAD_ERROR.source}`),
  reader(tally) {
    const open: string[] = [];
    /** Other runners draw similar trees, so only the last lines before mocha's summary are taken as its own. */
    let listed = { passed: [] as string[], skipped: [] as string[] };
    let pending: string[] = [];
    let toDescribe = 0;
    let titles: string[] | undefined;
    let failure: { details: Details; inStack: boolean } | undefined;

    function readTree(text: string): void {
      if (DOTS.test(text)) listed = { passed: [], skipped: [] };
      const [, indent, mark, title = ''] = TREE.exec(text) ?? [];
      if (!indent || (!mark && LOGGED.test(title))) return;
      open.splice(indent.length / 2 - 1);
      if (!mark) return void open.push(title);
      const names = mark === '-' ? listed.skipped : listed.passed;
      if (!mark.endsWith(')') && names.length < MAX_NAMED)
        names.push([...open, title.replace(/ \(\d+ms\)$/, '')].join(' > '));
    }

    function count(outcome: 'passed' | 'skipped', total: number, names: string[]): void {
      tally.count({ [outcome]: total });
      if (names.length >= total) for (const name of names.slice(names.length - total)) tally.add({ name }, outcome);
    }

    /** A failure's heading has a line for each suite, each indented further. */
    function readHeading(text: string, above: string[]): void {
      if (indentOf(text) === 5 + 2 * above.length) return void above.push(text.trim());
      const name = above.join(' > ').replace(/:$/, '');
      // A test that calls `done` twice is counted as passed, and then again as failed.
      const isNoTest = HOOK.test(above.at(-1) ?? '') || text.includes('done() called multiple times');
      if (isNoTest) tally.correct({ failed: -1 });
      failure = { details: tally.failure(isNoTest ? { name, kind: 'suite' } : { name }).details, inStack: false };
      titles = undefined;
    }

    return {
      line(text) {
        if (titles) readHeading(text, titles);
        if (titles) return;
        const passing = PASSING.exec(text);
        const [, figure, label] = /^ {2}(\d+) (pending|failing)$/.exec(text) ?? [];
        const heading = toDescribe > 0 ? /^ {2}\d+\) (.*)$/.exec(text) : null;
        if (passing) {
          count('passed', Number(passing[1]), listed.passed);
          pending = listed.skipped;
          listed = { passed: [], skipped: [] };
          failure = undefined;
          open.length = 0;
        } else if (label === 'pending') count('skipped', Number(figure), pending.splice(0));
        else if (label === 'failing') tally.count({ failed: (toDescribe = Number(figure)) });
        else if (heading) {
          titles = [heading[1] ?? ''];
          toDescribe--;
        } else {
          if (LOAD_ERROR.test(text))
            failure = { details: tally.failure({ name: 'Loading the tests', kind: 'suite' }).details, inStack: false };
          const isFrame = failure !== undefined && frameOf(text) !== undefined;
          // Nothing marks the end of the last failure but the end of its stack.
          if (failure?.inStack && !isFrame && toDescribe === 0 && indentOf(text) < 5) failure = undefined;
          if (!failure) return readTree(text);
          failure.inStack ||= isFrame;
          failure.details.add(text.replace(LOAD_ERROR, ''));
        }
      },
    };
  },
};
