/** Tells a second look at something that is under way from a second try. */
import type { Code, Span } from '../code/code.js';
import { blocksAt, outline, type Block } from '../code/outline.js';

export const WAITS =
  /sleep|delay|wait(?<!await)|setTimeout|setImmediate|tick|poll|deadline|Gosched|yield|<-|\.now\(|monotonic|time\.(?:time|Now|Since)/i;
const CALL = /(?<![\w$.])[\w$.]{1,80}(?=\()/g;
const STARTS_NOTHING =
  /^(?:if|for|while|catch|func|function|async|range|len|print|Promise|t\.\w+|console\.\w+|\.(?:not\.)?to\w+|\.Add|\.Before)$|assert|expect|eventually|^require\./i;
const SHARED_VALUE = /^(?:const |let |var )?(\w{1,80}) ?= ?(?:await |new )?(?!require\b)[\w.]{1,80}\(/gm;
const MAX_LEAD = 4000;

/** What a piece of a test calls, other than to wait or to assert. */
export function actionsIn(bare: string): string[] {
  return (bare.match(CALL) ?? []).filter((name) => !STARTS_NOTHING.test(name) && !WAITS.test(`${name}(`));
}

/** A hook, a fixture or the top of the file may have begun something for the test. */
function isPrepared(code: Code, test: Block, repeated: string): boolean {
  if (outline(code).some(({ kind, name }) => kind === 'hook' && !/tear/i.test(name))) return true;
  const header = code.bare.slice(test.start, Math.min(test.start + MAX_LEAD, test.body.start));
  const fixtures = /\bdef \w{1,200}\(([^)]{0,400})/.exec(header)?.[1]?.match(/\w+/g) ?? [];
  const shared = [...code.bare.slice(0, MAX_LEAD).matchAll(SHARED_VALUE)].map(([, name = '']) => name);
  const used = new Set(repeated.match(/\w+/g));
  return [...fixtures, ...shared].some((name) => name !== 'self' && used.has(name));
}

/** The repeated code acts, and the test began nothing else before it. */
export function hasNothingToAwait(code: Code, { start, end }: Span): boolean {
  const [test] = blocksAt(code, start);
  if (test?.kind !== 'test' || start - test.body.start > MAX_LEAD) return false;
  const repeated = code.bare.slice(start, end);
  // `emit('go')` and `emit('done')` are two actions, so a call counts as repeated only with its arguments.
  const isRepeated = (line: string): boolean => {
    const [first] = actionsIn(line);
    return !first || code.slice({ start, end }).includes(line.slice(line.indexOf(`${first}(`)).replace(/;$/, ''));
  };
  const lead = code.text.slice(test.body.start, start).split('\n');
  return actionsIn(repeated).length > 0 && lead.every(isRepeated) && !isPrepared(code, test, repeated);
}
