/** Running a flaky test again until it passes hides the flake. Waiting for a condition does not. */
import type { Finding } from '../../../engine/records.js';
import type { Code } from '../code/code.js';
import { introduced, offsetsOf } from '../code/difference.js';
import { blocksAt } from '../code/outline.js';
import { reject } from '../findings.js';
import type { Edit } from '../review.js';

const SETTING =
  /\b(?:retryTimes|this\.retries|mark\.(?:flaky|repeat_on_failure)|pytest_rerunfailures|rspec\/retry|retry\.(?:Run|Do)|flaky_test)\b|@(?:\w+\.)?(?:flaky|retry\w*|Retry\w*|on_exception)\b|\b(?:with_?)?[rR]etry(?:Test|_test)?\(\s*(?:\d+, ?)?(?:async|function|func\b|lambda|\(\) ?=>|\|\|)|\b(?:it|test|describe)(?:\.\w+)*\([^\n]{0,200}[{,] ?retr(?:y|ies): ?[1-9]|\}, ?\{ ?retry: ?[1-9]|\bconfigure\(\{ ?retries/g;
const ANY_OF_SEVERAL =
  /\bany\([^\n]{0,200} for _ in range\(|\bArray(?:\.from\(\{ ?length|\(\d+\))[^;]{0,200}\.some\(|\(0\.\.\d+\)\.any\(\|_\|/g;
const LOOP = /\b(?:for|while|loop|do)\b(?<=(?:^|[{;])[ \t]{0,80}\w+)/gm;
const WAITS =
  /sleep|delay|wait(?<!await)|setTimeout|setImmediate|tick|poll|deadline|Gosched|yield|<-|\.now\(|monotonic|time\.(?:time|Now|Since)/i;
const COUNTS_ATTEMPTS = /attempt|retr(?:y|ies)|\btries\b|rerun/i;

function isRetryLoop(code: Code, offset: number): boolean {
  const block = code.block(offset);
  const end = Math.min(Math.max(block.end, code.statementEnd(offset)), offset + 4000);
  const loop = code.bare.slice(offset, end);
  const header = code.bare.slice(offset, Math.min(block.start, end));
  // With nothing started before it, the loop holds the whole test.
  const [test] = blocksAt(code, offset);
  const holdsAll = test?.kind === 'test' && !/\w\(/.test(code.bare.slice(test.body.start, offset));
  if (
    /\btry\b[^]*\b(?:assert|expect)[^]*\b(?:catch|except)\b/.test(loop.slice(0, 1500)) ||
    loop.includes('catch_unwind')
  )
    return holdsAll || COUNTS_ATTEMPTS.test(loop) || !WAITS.test(loop);
  const stopsEarly = /\b(?:break|return)\b/.test(loop) || header.includes('&&');
  if (WAITS.test(loop)) return holdsAll && stopsEarly && COUNTS_ATTEMPTS.test(header);
  // With nothing to wait for, a loop that goes on until the result is right can only be rolling the dice again.
  const isOpenEnded = /^(?:while|do|loop)\b/.test(loop) || (/^for [^;:]*$/.test(header) && code.language === 'go');
  const isCounted = /\brange\(|\brange \d|[<.]=? ?(?:\d|[A-Z]|max)/.test(header) || COUNTS_ATTEMPTS.test(header);
  return (isCounted && stopsEarly) || (isOpenEnded && /(?<![=!<>+-])= ?(?:await )?[\w.]+\(/.test(loop));
}

export function retryFindings({ path, before, after }: Edit): Finding[] {
  const loops = (code: Code): number[] => offsetsOf(LOOP)(code).filter((offset) => isRetryLoop(code, offset));
  const [offset] = [offsetsOf(SETTING), offsetsOf(ANY_OF_SEVERAL), loops].flatMap((locate) =>
    introduced(before, after, locate),
  );
  if (offset === undefined) return [];
  return [
    reject('retry-added', path, `${after.place(offset)} tries again until the test passes. Remove the cause instead.`),
  ];
}
