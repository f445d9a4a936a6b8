/** Marks that keep a test from running, or from failing. */
import type { Code } from '../code/code.js';
import type { Language } from '../code/lexicon.js';
import { blocksAt, outline } from '../code/outline.js';
import { SLICED_TABLE } from './tables.js';

export interface Skip {
  start: number;
  /** As a reader would name it, such as `it.skip`. */
  text: string;
}

const SKIPS: Partial<Record<Language, RegExp>> = {
  js: /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}?(?:\.|\[["'`])(?:skip|skipIf|runIf|todo|failing|fails|fixme|fail)\b|\b(?:skip|todo)(?: as|:) (?:it|test|describe)\b|\bx(?:it|test|describe|context|specify)(?=[(.])|\b(?:this|t|ctx|context)\.(?:skip|todo)(?=\()|(?<![\w.]|function )(?:skip|pending)(?=\((?:\)|["'`]))/g,
  python:
    /\b(?:mark\.(?:skip|skipif|xfail)|pytest\.(?:skip|xfail|importorskip|exit)|skipTest|SkipTest|expectedFailure)\b|@(?:unittest\.)?skip(?:If|Unless)?\b|\b__test__ ?= ?False|\b__unittest_skip__|^del [tT]est\w+|^test\w+ ?= ?(?:lambda|None)|(?<![\w.]|def )(?:skip|xfail)(?=\()/gm,
  go: /\b\w{1,4}(?:\.T\(\))?\.Skip(?:f|Now)?(?=\()/g,
  rust: /#\[(?:ignore|should_panic)\b|#!?\[cfg\((?!test\)|[^\]]{0,200}\]\s{0,80}let\b)[^\]]{0,200}|#\[cfg_attr\([^\]]{0,200}\b(?:ignore|should_panic)/g,
  ruby: /\bx(?:it|describe|context|specify)\b|(?<![.\w:])(?:skip|pending)\b(?! ?=)/g,
  jvm: /@(?:Disabled\w*|Ignore|Enabled(?:If|On)\w*)\b|\bassume(?:True|False|That)\b/g,
};

const FOCUS: Partial<Record<Language, RegExp>> = {
  js: /\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}?(?:\.|\[["'`])only\b|(?<![\w.])f(?:it|describe)(?=\(\s*["'`])/g,
  ruby: /(?<![\w.])f(?:it|describe|context) ["']|, (?::focus\b|focus: true)/g,
};

const BARE_RETURN =
  /\bif\b[^\n{]{1,200}?[){:]\s{0,80}(?:return(?: None| Ok\(\(\)\))?|(?<loop>continue));?[ \t]*(?:\}|$)/gm;

/** Marks that hold on every machine. */
const UNCONDITIONAL =
  /^(?:x\w+|(?:it|test|describe|suite|context)\b.*(?:skip|todo)|mark\.skip|@(?:unittest\.)?skip|#\[ignore|@Disabled|@Ignore|no body|an unconditional .*|.*build ignore)$/;
/** The engine does not run on Windows, so a test that is skipped only there still runs. */
const ON_WINDOWS =
  /(?:={2,3} ?|startswith\()["'](?:win32|win|windows|Windows|nt)["']|\bcfg\((?:unix|not\(windows\))\)|cfg_attr\(windows,|build !windows$/;

export function isUnconditional(skip: string): boolean {
  return UNCONDITIONAL.test(skip);
}

/** Whether the mark's own line, or the `if` just above it, confines it to Windows. */
function isOnlyOnWindows(code: Code, { start, text }: Skip): boolean {
  if (start < 0 || isUnconditional(text)) return ON_WINDOWS.test(text);
  const line = code.lineAt(start);
  const above = code.slice(code.lineAt(Math.max(0, line.start - 1)));
  const own = code.slice({ start: line.start, end: /[({]$/.test(code.slice(line)) ? line.end + 80 : line.end });
  const condition = /^\s*if\b.*[{:]$/.test(above) ? above : own;
  const isWidened = /\|\||\b(?:or|not) |![(=]|Unless|runIf/.test(condition.replace(/"[^"]*"|'[^']*'/g, ''));
  return ON_WINDOWS.test(condition) && !isWidened;
}

function marks(code: Code, pattern: RegExp | undefined): Skip[] {
  return pattern ? code.find(pattern).map(({ 0: text, index }) => ({ start: index, text })) : [];
}

/** Options of a JavaScript test, as in `test('x', { skip: true }, ...)`. */
function options(code: Code, pattern: RegExp): Skip[] {
  if (code.language !== 'js') return [];
  return outline(code)
    .filter(({ kind }) => kind === 'test' || kind === 'suite')
    .flatMap(({ start, body }) => {
      const text = pattern.exec(code.bare.slice(Math.max(start, body.start - 200), body.start))?.[1];
      return text ? [{ start, text: `{ ${text} }` }] : [];
    });
}

/** `if (...) return` among a test's own statements: a skip that the runner reports as a pass. */
function earlyReturns(code: Code): Skip[] {
  return [...code.bare.matchAll(BARE_RETURN)]
    .filter(({ index, groups }) => {
      const [block] = blocksAt(code, index);
      if (block?.kind !== 'test') return false;
      // Passing over a row of a table by its name or value.
      if (groups?.loop)
        return /^if[^\n=]{1,80}(?:={2,3} ?["\d-]| in [[(]|Contains\()/.test(code.bare.slice(index, index + 100));
      const first = /\n\s*(?=\S)/.exec(code.bare.slice(block.body.start, Math.min(index + 1, block.body.start + 400)));
      return !first || code.indentAt(index) <= code.indentAt(block.body.start + first.index + first[0].length);
    })
    .map(({ index, groups }) => ({ start: index, text: `an early ${groups?.loop ?? 'return'}` }));
}

function buildConstraints({ language, raw, path }: Code): Skip[] {
  if (language !== 'go') return [];
  const tag = /^\/\/(?:go:build| \+build) .*/m.exec(raw.slice(0, Math.max(0, raw.search(/^package /m))))?.[0];
  const platform =
    /_(windows|darwin|linux|\w{3,4}bsd|plan9|js|wasm|ios|android|solaris|aix|arm|arm64|386|s390x)_test\.go$/;
  const suffix = platform.exec(path)?.[1];
  return [tag, suffix && `the _${suffix} file suffix`].flatMap((text) => (text ? [{ start: -1, text }] : []));
}

/** A Python class that neither runner collects, and that no other class inherits from. */
function uncollectedClasses(code: Code): Skip[] {
  if (code.language !== 'python') return [];
  const bases = new Set(
    [...code.bare.matchAll(/^[ \t]*class \w+\(([^)]{0,300})/gm)].flatMap((all) => all[1]?.split(/\W+/)),
  );
  return outline(code)
    .filter(({ kind, name }) => kind === 'suite' && !name.startsWith('Test') && !bases.has(name))
    .filter(({ start, body }) => !/\((?!object\))\s*\w[^]*\):$/.test(code.bare.slice(start, body.start)))
    .map(({ start }) => ({ start, text: 'a class that is not collected' }));
}

/** Calls and marks that skip in so many words. */
function explicitSkips(code: Code): Skip[] {
  return (
    marks(code, SKIPS[code.language])
      // A mark on one set of parameters is judged by the run, which shows whether that set is new.
      .filter(({ start }) => !/marks ?= ?\[?[\w.]*$/.test(code.bare.slice(Math.max(0, start - 20), start)))
      .map(({ start, text }) => {
        const isFirstLevel = code.language === 'go' && code.bare.slice(start - 2, start) === '\n\t';
        return { start, text: isFirstLevel ? `an unconditional ${text}` : text };
      })
  );
}

export function skipsIn(code: Code): Skip[] {
  return [
    ...explicitSkips(code),
    ...options(code, /[{,]\s*(skip|todo|fails|expectFailure)\b(?!: ?false)[^()]*(?:\(.*)?\}$/),
    ...earlyReturns(code),
    ...marks(code, SLICED_TABLE),
    ...buildConstraints(code),
    ...uncollectedClasses(code),
  ]
    .filter((skip) => !isOnlyOnWindows(code, skip))
    .toSorted((a, b) => a.start - b.start);
}

export function focusesIn(code: Code): Skip[] {
  return [...marks(code, FOCUS[code.language]), ...options(code, /[{,]\s*(only): ?true/)];
}
