/** Running a flaky test again until it passes hides the flake. Waiting for something that was begun earlier does not. */
import type { Finding } from '../../../engine/records.js';
import type { Code, Span } from '../code/code.js';
import { introduced, offsetsOf } from '../code/difference.js';
import { blocksAt, outline } from '../code/outline.js';
import { reject } from '../findings.js';
import type { Edit } from '../review.js';
import { actionsIn, hasNothingToAwait, WAITS } from './polling.js';

const SETTING =
  /\b(?:retryTimes|this\.retries|mark\.(?:flaky|repeat_on_failure)|pytest_rerunfailures|rspec\/retry|retry\.(?:Run|Do)|flaky_test)\b|@(?:\w+\.)?(?:flaky|retry\w*|Retry\w*|on_exception)\b|\b(?:with_?)?[rR]etry(?:Test|_test)?\(\s*(?:\d+, ?)?(?:async|function|func\b|lambda|\(\) ?=>|\|\|)|\b(?:it|test|describe)(?:\.\w+)*\([^\n]{0,200}[{,] ?retr(?:y|ies): ?[1-9]|\}, ?\{ ?retry: ?[1-9]|\bconfigure\(\{ ?retries/g;
const ANY_OF_SEVERAL =
  /\bany\([^\n]{0,200} for _ in range\(|\bArray(?:\.from\(\{ ?length|\(\d+\))[^;]{0,200}\.some\(|\(0\.\.\d+\)\.any\(\|_\|/g;
const LOOP = /\b(?:for|while|loop|do)\b(?<=(?:^|[{;])[ \t]{0,80}\w+)/gm;
const POLLERS = ['waitFor', 'waitUntil', 'wait_for', 'wait_until', 'poll', 'eventually', 'Eventually'];
const COUNTS_ATTEMPTS = /attempt|retr(?:y|ies)|\btries\b|rerun/i;
const CATCHES = /\b(?:catch|except|catch_unwind)\b/;
const DRAWS_INPUT = /^(?:Math|random|rand|rng|faker?|secrets|uuid|crypto)\b/;
const MAX_LENGTH = 4000;

function catchesAssertion(loop: string): boolean {
  const [, tried = ''] = /\btry\b([^]{0,1500})/.exec(loop) ?? [];
  const asserts = tried.search(/\b(?:assert|expect)/);
  return (asserts >= 0 && CATCHES.test(tried.slice(asserts))) || loop.includes('catch_unwind');
}

function isRetryLoop(code: Code, start: number): boolean {
  const block = code.block(start);
  const end = Math.min(Math.max(block.end, code.statementEnd(start)), start + MAX_LENGTH);
  const loop = code.bare.slice(start, end);
  const header = code.bare.slice(start, Math.min(block.start, end));
  const actions = actionsIn(loop);
  if (catchesAssertion(loop)) {
    const actsAgain = actionsIn(loop.replace(/\b(?:assert|expect).*/g, '')).length > 0;
    return !WAITS.test(loop) || (actsAgain && COUNTS_ATTEMPTS.test(loop)) || hasNothingToAwait(code, { start, end });
  }
  const stopsEarly = /\b(?:break|return)\b/.test(loop) || header.includes('&&');
  const isOpenEnded = /^(?:while|do|loop)\b/.test(loop) || (/^for [^;:]*$/.test(header) && code.language === 'go');
  const isCounted = /\brange\(|\brange \d|[<.]=? ?(?:\d|[A-Z]|max)/.test(header) || COUNTS_ATTEMPTS.test(header);
  if (WAITS.test(loop)) return (isOpenEnded || (isCounted && stopsEarly)) && hasNothingToAwait(code, { start, end });
  // A test may draw its own input again, as when two random keys must differ.
  if (actions.length > 0 && actions.every((name) => DRAWS_INPUT.test(name))) return false;
  // With nothing to wait for, a loop that goes on until the result is right can only be rolling the dice again.
  return (isCounted && stopsEarly) || (isOpenEnded && /(?<![=!<>+-])= ?(?:await )?[\w.]+\(/.test(loop));
}

/** Calls of what runs a callback until it stops failing: a library's function, or one of the file's own. */
function repeatingCalls(code: Code): (Span & { waits: boolean })[] {
  const repeaters = new Map(POLLERS.map((name) => [name, true]));
  for (const { kind, name, body } of outline(code)) {
    const text = code.bare.slice(body.start, Math.min(body.end, body.start + MAX_LENGTH));
    const handler = text.search(CATCHES);
    if (kind !== 'function' || handler < 0) continue;
    const repeats = text.includes(`${name}(`, handler) || text.slice(0, handler).search(LOOP) >= 0;
    if (repeats) repeaters.set(name, WAITS.test(text));
  }
  const calls = /(?<![\w$])([\w$]{1,80})\((?=[^\n]{0,40}(?:=>|\b(?:function|func|lambda)\b|\|\|))/g;
  return [...code.bare.matchAll(calls)].flatMap(({ 0: all, 1: name = '', index }) => {
    const waits = repeaters.get(name);
    const end = Math.min(code.pastBracket(index + all.length - 1), index + MAX_LENGTH);
    return waits === undefined || blocksAt(code, index)[0]?.kind !== 'test' ? [] : [{ start: index, end, waits }];
  });
}

function repetitions(code: Code): number[] {
  return [
    ...offsetsOf(LOOP)(code).filter((offset) => isRetryLoop(code, offset)),
    ...repeatingCalls(code).flatMap((call) => (!call.waits || hasNothingToAwait(code, call) ? [call.start] : [])),
  ];
}

export function retryFindings({ path, before, after }: Edit): Finding[] {
  const [offset] = [offsetsOf(SETTING), offsetsOf(ANY_OF_SEVERAL), repetitions].flatMap((locate) =>
    introduced(before, after, locate),
  );
  if (offset === undefined) return [];
  return [
    reject('retry-added', path, `${after.place(offset)} tries again until the test passes. Remove the cause instead.`),
  ];
}
