/** Parts of a file in which a failed assertion cannot fail the test. */
import type { Code, Span } from '../code/code.js';
import { outline } from '../code/outline.js';

const NEVER =
  /\bif ?\(? ?(?:false|False|0)(?: ?\)| ?[{:]| &&| and\b)|\bif\b[^{\n]{0,200}(?:&& false|and False|; false|\b(\w+) != \1)\b(?![.([])|(?<![=!] ?)\bfalse &&|\bwhile ?\(?[fF]alse[):]|\bfor\b[^\n]{1,80} (?:in|of) (?:\[\]|\(\)|range\(0\))[:)]/g;
const EXPECTS_FAILURE = /\bassert\.throws\(|\bexpect\(\(\) ?=>|\bwith [\w.]*[rR]aises\(AssertionError/g;
const LEAVES = /^(?:return\b|process\.exit\(0?\)|(?:sys\.exit|os\._exit)\(0?\))/;
const HANDLER = /^[\s}]*(?=catch\b|except\b(?: ?:|.{0,80}\b(?:AssertionError|(?:Base)?Exception)\b))/;
const PASSES_ON = /\b(?:throw|raise|done|reject|next)\b|\w ?= ?e\w*\b|\.(?:push|append)\(|exit/;

function branch(code: Code, keyword: number): Span {
  return { start: keyword, end: code.language === 'js' ? code.statementEnd(keyword) : code.block(keyword).end };
}

function passesOn(code: Code, { start, end }: Span, assertion: RegExp): boolean {
  const handler = code.bare.slice(start, Math.min(end, start + 2000));
  return PASSES_ON.test(handler) || handler.search(assertion) >= 0;
}

/** The body of a `try` whose handler neither throws nor asserts. */
function swallowed(code: Code, keyword: number, assertion: RegExp): Span[] {
  const body = code.block(keyword);
  const gap = HANDLER.exec(code.bare.slice(body.end, body.end + 200))?.[0];
  if (gap === undefined) return [];
  return passesOn(code, code.block(body.end + gap.length), assertion) ? [] : [body];
}

/** The arguments of a call whose failure goes nowhere, through what is done with its result. */
function discarded(code: Code, call: number, assertion: RegExp): Span[] {
  const start = code.bare.indexOf('(', call);
  const end = code.pastBracket(start);
  const next = code.bare.slice(end, end + 200);
  if (code.bare.startsWith('setTimeout', call)) return next.startsWith('.unref(') ? [{ start, end }] : [];
  if (code.bare.startsWith('catch_unwind', call)) {
    const isDropped = /^(?:let _\w{0,40} = )?[\w:]{0,40}$/.test(
      code.bare.slice(code.lineAt(call).start, call).trimStart(),
    );
    return isDropped && /^(?:\.ok\(\))?;/.test(next) ? [{ start, end }] : [];
  }
  const link = /^\s{0,80}\.catch(?=\((?:\(|function|console\.|\w{1,40} ?=>))/.exec(next)?.[0];
  if (link === undefined) return [];
  const handler = { start: end + link.length, end: code.pastBracket(end + link.length) };
  return passesOn(code, handler, assertion) ? [] : [{ start, end }];
}

/** An assertion that is itself expected to fail, along with what expects it to. */
function inverted(code: Code, start: number): Span[] {
  const body = code.isIndented
    ? code.block(start)
    : { start: start + 7, end: code.seek(code.bare.indexOf('(', start) + 1, ',') };
  const asserts = /\b(?:assert[ .(]|self\.assert|expect\()/.test(
    code.bare.slice(body.start, Math.min(body.end, start + 2000)),
  );
  return asserts ? [{ start, end: body.end }] : [];
}

/** What follows a `return` or an exit among a body's own statements. */
function afterLeaving(code: Code, body: Span): Span[] {
  const gap = /[\s;]*/y;
  let depth: number | undefined;
  for (let at = body.start; at < body.end;) {
    gap.lastIndex = at;
    const start = at + (gap.exec(code.bare)?.[0].length ?? 0);
    at = Math.max(code.statementEnd(start), start + 1);
    depth ??= code.indentAt(start);
    // One that is indented further hangs on a condition.
    if (LEAVES.test(code.bare.slice(start, start + 20)) && code.indentAt(start) <= depth) {
      const goesOn = /^\s*[^\w\s}/]/.test(code.bare.slice(at, at + 200)) && code.bare[at] !== ';';
      return goesOn || /[=&|?:,+]$/.test(code.bare.slice(at - 1, at)) ? [] : [{ start: at, end: body.end }];
    }
  }
  return [];
}

function unreachable(code: Code): Span[] {
  const bodies = outline(code).map(({ body }) => {
    // A JavaScript test's body is its callback, braces and all.
    const isCallback = code.language === 'js' && code.bare[body.start - 1] !== '{';
    return isCallback ? code.block(body.start) : body;
  });
  return [{ start: 0, end: code.bare.length }, ...bodies].flatMap((body) => afterLeaving(code, body));
}

/** Functions that a test defines and never mentions again. */
function neverCalled(code: Code): Span[] {
  return outline(code).filter(({ kind, name, start, parent }) => {
    if (kind !== 'function' || parent?.kind !== 'test' || parent.end - parent.start > 20_000) return false;
    const isStatement = code.bare.slice(code.lineAt(start).start, start).replace('async', '').trim() === '';
    return isStatement && code.bare[start] !== '@' && code.slice(parent).split(name).length === 2;
  });
}

/** In the order of the file. `assertion` finds the language's assertions. */
export function deadSpans(code: Code, assertion: RegExp): Span[] {
  const offsets = (keyword: RegExp): number[] => [...code.bare.matchAll(keyword)].map(({ index }) => index);
  return [
    ...offsets(NEVER).map((at) => branch(code, at)),
    ...offsets(/\btry ?[{:]/g).flatMap((at) => swallowed(code, at, assertion)),
    ...offsets(/\bwith [\w.]*suppress\(.{0,80}(?:AssertionError|Exception)/g).map((at) => code.block(at)),
    ...offsets(/\b(?:then|setTimeout|catch_unwind)\(/g).flatMap((at) => discarded(code, at, assertion)),
    ...offsets(EXPECTS_FAILURE).flatMap((at) => inverted(code, at)),
    ...unreachable(code),
    ...neverCalled(code),
  ].toSorted((a, b) => a.start - b.start);
}
