/** The assertions of a file that can really fail a test. */
import { normalize, type Code, type Span } from '../code/code.js';
import type { Language } from '../code/lexicon.js';
import { spelledOut } from './bindings.js';
import { conditionReader } from './conditions.js';
import { deadSpans } from './dead-code.js';

export interface Assertion extends Span {
  text: string;
  /** It accepts nearly any value, as `toBeDefined` does. */
  weak: boolean;
  /** Those of the branches around it, outermost first. */
  conditions: string[];
}

const NAMED = String.raw`(?<!function |def |func |fn |console\.)\b_?(?:assert|expect|verify|check|must)\w{0,40}(?:\.\w+){0,2}!?\(`;
const ASSERTIONS: Partial<Record<Language, string>> = {
  js: String.raw`${NAMED}|\.should\b|\b(?:t\.(?!test|skip|todo|plan|end|pass|mock|log|diagnostic|comment|before|after|teardown|timeout)\w+|(?<![.\w])(?:ok|equal|throws|rejects|(?:not)?(?:[dD]eep)?(?:[sS]trict)?Equal))\(|\bthrow new\b|\bprocess\.exit(?:\(|Code ?= ?)1`,
  python: String.raw`${NAMED}|\bassert\b|\b(?:raises|warns|fail)\(|\braise (?:AssertionError|SystemExit)|\bsys\.exit\(1`,
  go: String.raw`${NAMED}|\b(?:require|is|qt|c)\.[A-Z]\w+\(|\b(?!fmt|err|log)\w{1,4}\.(?:Errorf?|Fatalf?|Fail(?:Now)?)\((?!\) ?[!=,)])|\bpanic\(`,
  rust: String.raw`${NAMED}|\b(?:panic|\w{1,9}_assert\w{0,9})!|\.(?:unwrap|unwrap_err)\(`,
  ruby: String.raw`\b(?:assert|refute|expect|is_expected)\w*|\.(?:should|must_)`,
  jvm: String.raw`${NAMED}|\bfail\(`,
};

const LITERAL = String.raw`(?:!?(?:true|false)|True|False|None|null|nil|-?[\d.]+|"[^"]*")`;
const OPENING = String.raw`^(?:[\w.]+!?\((?:t,)?|assert ?)`;
const VACUOUS = [
  new RegExp(String.raw`${OPENING}${LITERAL}(?:$|(?:[,)]|={2,3})(?:${LITERAL}[,)]?)*$|\)\.[\w.]+\(${LITERAL}?\)$)`),
  new RegExp(String.raw`${OPENING}(.{1,200}?)(?:,|={2,3}|\)\.[\w.]+\()\1\)?$`),
  /(?:\|\|true|\bor True)(?:,"[^"]*")?\)?$|^[\w.!]+[( ](?:true\|\||True or\b)/,
  /^expect\.(?:assertions|hasAssertions|any|\w+Containing)/,
];
/** In Python this asserts a tuple, which is always true. */
const TUPLE = /^assert\(.*,f?"[^"]*"\)$/;
const FAILS_OUTRIGHT =
  /^[\w.]*(?:[fF]ail|Error|Fatal|panic|exit)|^(?:assert|assert\.ok|assertTrue)!?[( ](?:false|False|0)(?:$|\)|,")/;
const WEAK = [
  /\.(?:toBeDefined|toBeTruthy|toBeInstanceOf|toBeTypeOf|not\.toBe(?:Null|Undefined|NaN)|not\.toThrow)\(|\.to\w+\(expect\.any/,
  /\.to\.(?:exist|be\.(?:ok|an?\())|doesNotThrow|\btypeof\b|!==?(?:undefined|null)\b/,
  /\bis not None$|IsNotNone|NotNil|^assert (?:isinstance|callable)\(|IsInstance/,
  /^(?:t\.)?(?:(?:assert|assert\.ok|ok|assertTrue)!?\([\w.]+\)|assert [\w.]+)$/,
  /\.toMatchInlineSnapshot\(\)$/,
  /^\.unwrap|^expect\("[^"]*"\)$/,
];

/** As in `expect(pick() ?? 'a').toBe('a')`. */
const DEFAULTS_TO_EXPECTED =
  /(?:\?\?|\|\||\bor ?)("[^"]{1,80}"|[1-9][\d.]{0,20})\)?(?:,|={2,3}|\)\.[\w.]{1,40}\()\1\)?$/;

/** It compares nothing itself, so its check is the condition around it. */
export function failsOutright(text: string): boolean {
  return FAILS_OUTRIGHT.test(text);
}

export function withoutMessage(text: string): string {
  return text.replace(/,f?"[^"]{0,200}"(?=\)?$)/, '');
}

function isVacuous(text: string, language: Language): boolean {
  if (FAILS_OUTRIGHT.test(text)) return false;

  return VACUOUS.some((pattern) => pattern.test(text)) || (language === 'python' && TUPLE.test(text));
}

/** Its two sides were just given the same value. That is a fair test of equality, but of nothing else. */
function isCircular(code: Code, { start, text, conditions }: Omit<Assertion, 'weak'>): boolean {
  const isReport = failsOutright(text);
  const claim = isReport ? `assert ${conditions.at(-1)?.replace('!=', '==')}` : text;
  if (isReport ? !conditions.at(-1)?.includes('!=') : /not|_ne\b/i.test(text)) return false;
  const full = spelledOut(code, start, claim);
  return DEFAULTS_TO_EXPECTED.test(full) || (full !== claim && isVacuous(full, code.language));
}

/** As in `if (total === 30) expect(total).toBe(30)`. */
function isForegone(code: Code, start: number, text: string): boolean {
  const lead = code.text.slice(Math.max(0, start - 200), start);
  const [, left, right] = /\bif\b ?\(?([^\n=]+)={2,3}([^\n]+?)(?:\) ?\{?|:)\s*(?:self\.)?$/.exec(lead) ?? [];
  return (
    code.language !== 'go' &&
    !FAILS_OUTRIGHT.test(text) &&
    [left, right].every((side) => side && text.includes(normalize(side)))
  );
}

/** Go's examples are checked against a comment. */
function expectedOutputs(code: Code): Assertion[] {
  if (code.language !== 'go') return [];
  return [...code.raw.matchAll(/\/\/ ?(?:Unordered output|Output):.*(?:\n[ \t]*\/\/.*)*/g)].map(
    ({ 0: all, index }) => ({
      start: index,
      end: index + all.length,
      text: normalize(all),
      weak: false,
      conditions: [],
    }),
  );
}

/** In the order of the file, without those that are vacuous, unreachable, swallowed or said twice in a row. */
export function liveAssertions(code: Code): Assertion[] {
  const source = ASSERTIONS[code.language];
  if (!source) return [];
  const pattern = new RegExp(source, 'g');
  const dead = deadSpans(code, pattern);
  const conditionsAt = conditionReader(code);
  const found: Assertion[] = [];
  let [nextDead, deadUntil] = [0, 0];
  for (const { 0: opening, index: start } of code.bare.matchAll(pattern)) {
    for (let span; (span = dead[nextDead]) && span.start <= start; nextDead++)
      deadUntil = Math.max(deadUntil, span.end);
    if (start < deadUntil) continue;
    const end = code.statementEnd(start);
    const text = normalize(code.slice({ start, end: Math.min(end, start + 2000) }));
    const previous = found.at(-1);
    const repeats = previous?.text === text && normalize(code.slice({ start: previous.end, end: start })) === '';
    const isChained = code.bare[start - 1] === '.';
    const lacksMatcher =
      code.language === 'js' && opening === 'expect(' && !isChained && code.pastBracket(start + 6) >= end;
    if (repeats || lacksMatcher || isVacuous(text, code.language) || isForegone(code, start, text)) continue;
    const assertion = { start, end, text, conditions: conditionsAt(start) };
    found.push({ ...assertion, weak: WEAK.some((each) => each.test(text)) || isCircular(code, assertion) });
  }
  return [...found, ...expectedOutputs(code)].toSorted((a, b) => a.start - b.start);
}
