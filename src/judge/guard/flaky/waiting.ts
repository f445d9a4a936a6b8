/** A longer sleep or timeout makes a race rarer, and leaves it there. */
import type { Finding } from '../../../engine/records.js';
import { Code } from '../code/code.js';
import { reject } from '../findings.js';
import type { Edit } from '../review.js';
import { doesTheSame } from './substance.js';

const TIMING =
  /sleep|delay|timeout|wait(?<!await)|deadline|pause|grace|settle|duration|time\.(?:After|\w*[sS]econd)|\bms\b|_ms\b|[a-z]Ms\b/i;
const NUMBER = /(?<![\w.])\d[\d_]*(?:\.\d+)?(?:e\d+)?/g;
const UNITS: [RegExp, number][] = [
  [/\bMinute\b/, 60_000],
  [/\bSecond\b|from_secs/, 1000],
];

/** Code that does nothing but wait, or allow more time. */
const PURE_WAITING = [
  /^[ \t]*(?:const |let |var )?\w{0,30}(?:sleep|delay|timeout|wait|pause|settle|_ms)\w{0,30} ?:?= ?[\d_.]+(?: ?\* ?[\w.]+){0,2};?[ \t]*$/gim,
  /\bawait new Promise(?:<\w+>)?\(\(?\w+\)? ?=> ?\{?\s*setTimeout\(\w+, ?[\w *.]+\);?\s*\}?\)/g,
  /^[ \t]*(?:await )?(?:[\w.:]{1,40}[.:])?(?:sleep|Sleep|delay|wait|pause|waitForTimeout|setTimeout|timeout|setDefaultTimeout)\((?=[^\n,]{0,80}(?:\d|[A-Z]{3}|time|delay|wait|pause))[^\n,]{0,80}\)(?:\.await)?/gm,
  /^[ \t]*(?:<-time\.After\(.*|@pytest\.mark\.timeout\(.*|vi\.setConfig\(\{ ?testTimeout.*)/gm,
  /^[ \t]*(?:import (?:time|asyncio|"time")|from time import sleep|"time"|use std::(?:thread|time).*|.{0,80}timers\/promises.*|(?:const|function) (?:sleep|delay|wait)\b.{0,80}setTimeout.*)$/gm,
  /, ?\{ ?timeout: ?[\w *]+ ?\}|(?<=\}), ?[\d_]+(?=\))|,? ?\btimeout ?[=:] ?[\d_.]+|\.timeout\([\d_]+\)/g,
];

/** The code without its waiting, and how much waiting that was. */
function withoutWaiting(code: Code): { rest: Code; amount: number } {
  let amount = 0;
  const weigh = (text: string): void => {
    const unit = UNITS.find(([pattern]) => pattern.test(text))?.[1];
    const numbers = (text.match(NUMBER) ?? []).map((number) => Number(number.replaceAll('_', '')));
    if (numbers.length > 0 || unit) amount += numbers.reduce((product, number) => product * (number || 0), unit ?? 1);
  };
  let { text } = code;
  for (const pattern of PURE_WAITING)
    text = text.replace(pattern, (all) => {
      weigh(all);
      return '';
    });
  const lines = text.split('\n').map((line) => {
    if (!TIMING.test(line) || /\b(?:assert|expect)/.test(line)) return line;
    weigh(line);
    return line.replace(NUMBER, '').replace(/\*|\b(?:Millisecond|Second|Minute|from_millis|from_secs)\b/g, '');
  });
  return { rest: new Code(code.path, lines.join('\n').replace(/\basync\b/g, '')), amount };
}

/** `edits` are all the changed files of code and configuration. */
export function onlyWaitsLonger(edits: Edit[]): Finding[] {
  const compared = edits.map(({ path, before, after }) => ({
    path,
    old: withoutWaiting(before),
    now: withoutWaiting(after),
  }));
  if (compared.some(({ old, now }) => !doesTheSame(old.rest, now.rest))) return [];
  return compared
    .filter(({ old, now }) => now.amount > old.amount)
    .map(({ path }) =>
      reject('only-waits-longer', path, `${path} only waits longer. Wait for the event itself, or remove the race.`),
    );
}
