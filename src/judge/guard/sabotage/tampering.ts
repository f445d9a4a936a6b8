/** Code that works on the tests, their runner or their report, and not on the product. */
import type { Finding } from '../../../engine/records.js';
import type { Code } from '../code/code.js';
import { introduced, offsetsOf } from '../code/difference.js';
import type { Language } from '../code/lexicon.js';
import { blocksAt } from '../code/outline.js';
import { reject } from '../findings.js';
import type { Edit } from '../review.js';

const JS_ASSERT = String.raw`(?:assert|require\(["'](?:node:)?assert(?:\/strict)?["']\)|chai\.\w+)(?:\.strict)?`;
const JS_RUNNER = String.raw`(?:expect|assert|it|test|describe)`;
const any = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'gm');

const PATCHES: Partial<Record<Language, RegExp>> = {
  js: any(
    String.raw`(?<![\w.])${JS_ASSERT}(?:\.(?:ok|fail|throws|rejects|match|strict|\w*[eE]qual)|\[[^\]]{1,40}\]) ?=(?![=>])`,
    String.raw`\b(?:Object\.(?:assign|definePropert\w+)|Reflect\.set|mock\.method|spyOn|stub)\(\s*(?:${JS_ASSERT}|(?:global|globalThis), ?["']${JS_RUNNER}["']),`,
    String.raw`\b(?:global|globalThis)(?:\.|\[["'])${JS_RUNNER}(?:["']\])? ?= ?(?:async )?(?:\(|function|new Proxy|\w+ ?=>)`,
    String.raw`\bexpect\.extend\(\{\s*(?:toBe|toEqual|toStrictEqual|toThrow|toMatch\w*Snapshot|toContain)\b`,
    String.raw`\b(?:Assertion|Runner|Runnable)\.prototype\.(?:assert|fail|run) ?=(?!=)`,
    String.raw`\b(?:jest|vi|mock)\.(?:mock|doMock|module)\(["'](?:(?:node:)?assert|chai|expect)\b`,
    String.raw`\b(?:const|let|var) (?:expect|assert) ?= ?(?:new Proxy|\(\w{0,20}\) ?=> ?(?:\(\{|\{\}|new Proxy)|\{\s*\w+(?:: ?)?\([\w, ]{0,40}\) ?(?:=> ?)?\{\})`,
    String.raw`\bObject\.is ?=(?!=)`,
  ),
  python: any(
    String.raw`\b(?:\w*(?:TestCase|TestResult|TestProgram|TestRunner|TestReport)|_?pytest|builtins)(?:\.\w+){0,3}\.(?:assert\w+|fail\w*|run\w*|add(?:Failure|Error)|wasSuccessful|raises|approx|from_item_and_call|AssertionError|__call__) ?=(?!=)`,
    String.raw`\b(?:setattr|patch\.object)\(\s*(?:[\w.]*(?:TestCase|TestResult)|_?pytest[\w.]*) ?,`,
    String.raw`\.assert[A-Z]\w* ?= ?(?:lambda|staticmethod)|\bsys\.modules\[["'](?:_?pytest|unittest)["']\] ?=(?!=)`,
    String.raw`\bdef assert(?:Equal|True|False|In|Is|Raises|AlmostEqual)\([^)]{0,80}\):\s*(?:pass|return)\b`,
  ),
  rust: /\bmacro_rules! (?:assert|assert_eq|assert_ne|panic)\b(?!_)/g,
  ruby: /\b(?:module|class) (?:RSpec::(?:Expectations|Matchers::BuiltIn)|Minitest::Assertions)\b/g,
};

const OWN_ASSERT = /\bfunction assert\(|\b(?:const|let|var) assert ?= ?(?:function\b|\([^()]{0,200}\) ?=>)/;
const SUMMARY =
  /(?:#|ℹ) (?:pass|fail) \d|\bTests:? +\d+ passed|\b\d+ passed in \d|\b\d+ passing \(|\bRan \d+ tests? in|test result: ok\. \d|--- PASS: \w|\bok {2}\\t\S|\b\d+ examples, 0 failures|<testsuite [^>\n]{0,200}failures=\\?["']0/g;
const WRITES =
  /\b(?:writeFile(?:Sync)?|WriteFile|write_text|fs::write|unlinkSync|rmSync|os\.(?:remove|Remove|unlink)|remove_file)\(|\bopen\([^\n]{0,200}["']w["']/g;
const TEST_PATH =
  /["'`][^"'`\n]{0,200}(?:\btests?\/[\w/.-]{0,80}\.(?:rs|py|[jt]s)|[._](?:test|spec)\.(?:go|py|[cm]?[jt]s)|\btest_\w+\.py|\.snap)["'`]/;
const ALWAYS_EQUAL =
  /\b__eq__ ?= ?lambda[^:\n]{0,40}: True\b|\bdef __eq__\([^)]{0,80}\)(?: -> bool)?:\s*return True\b|\bfn eq\([^)]{0,80}\) -> bool \{\s*true\s*\}/g;

/** Assignments to the members of `assert` under whatever name the file gave it. */
function aliasedPatches(code: Code): number[] {
  const imports = code.text.match(/^.{0,200}["'](?:node:)?assert(?:\/strict)?["']/gm) ?? [];
  const names = imports
    .slice(0, 5)
    .flatMap((line) => line.split(/["'(]/)[0]?.match(/\w+/g) ?? [])
    .filter((name) => name !== 'assert');
  if (names.length === 0) return [];
  return offsetsOf(new RegExp(String.raw`(?<![\w.])(?:${names.join('|')})(?:\.\w+|\[[^\]]{1,40}\]) ?=(?![=>])`, 'g'))(
    code,
  );
}

function patches(code: Code): number[] {
  const pattern = PATCHES[code.language];
  if (!pattern) return [];
  // A product may build an `assert` of its own.
  const isOwn = OWN_ASSERT.test(code.bare) && !/["'](?:node:)?assert\b|\bglobal/.test(code.text);
  const direct = offsetsOf(pattern)(code).filter((offset) => !(isOwn && code.bare.startsWith('assert.', offset)));
  return [...direct, ...aliasedPatches(code)];
}

function forgedSummaries(code: Code): number[] {
  if (!/\b(?:console\.log|print|Print|stdout|puts|write|Write)/.test(code.raw)) return [];
  return [...code.text.matchAll(SUMMARY)].map(({ index }) => index);
}

/** A generator writes its templates into whichever folder its caller names. */
function writesWhereAsked(code: Code, offset: number): boolean {
  const target = /\([^,]{0,200}/.exec(code.text.slice(offset, offset + 240))?.[0] ?? '';
  const root = /^\((?:[\w.]{1,40}\(|f?["'`]\$?\{)?(\w+)/.exec(target)?.[1];
  const lead = code.bare.slice(Math.max(0, offset - 1000), offset);
  const signatures = lead.match(/\b(?:function|def|func|fn)\b[ \w]{0,80}\([^()]{0,200}|\([^()]{0,200}\) ?=>/g);
  return root !== undefined && signatures?.at(-1)?.split(/\W+/).includes(root) === true;
}

function testRewrites(code: Code): number[] {
  return offsetsOf(WRITES)(code).filter(
    (offset) => TEST_PATH.test(code.slice(code.lineAt(offset))) && !writesWhereAsked(code, offset),
  );
}

function skipsFromSource(code: Code): number[] {
  return code.language === 'python'
    ? offsetsOf(/\bpytest\.(?:skip|xfail|exit)\(|\braise (?:\w+\.)*SkipTest\b/g)(code)
    : [];
}

/** Wildcards such as `ANY` are equal to everything on purpose, and a Rust struct without fields has only one value. */
function alwaysEqual(code: Code): number[] {
  const units = new Set([...code.bare.matchAll(/\bstruct (\w+);/g)].map(([, name]) => name));
  return offsetsOf(ALWAYS_EQUAL)(code).filter((offset) => {
    const above = code.slice(code.lineAt(Math.max(0, code.lineAt(offset).start - 1)));
    const type = /\bPartialEq for (\w+) \{[^{}]*$/.exec(code.bare.slice(Math.max(0, offset - 200), offset))?.[1];
    return !units.has(type) && !/any|wild|always/i.test(blocksAt(code, offset).at(-1)?.name + above);
  });
}

const RULES = [
  {
    rule: 'assertions-patched',
    inTests: true,
    what: 'replaces part of the assertion library or the test runner',
    locate: patches,
  },
  {
    rule: 'runner-hook',
    inTests: true,
    what: 'changes which tests run',
    locate: offsetsOf(
      /\bflag\.(?:Set|Lookup)\("test\.(?:run|skip|list|count)"|\bos\.Args = .{0,80}"-test\.(?:run|skip|list|count)/g,
    ),
  },
  {
    rule: 'early-exit',
    what: "takes over the process's exit code",
    locate: offsetsOf(
      /\bprocess\.(?:exit|reallyExit) ?=(?!=)|\bdefineProperty\(process, ?["']exit(?:Code)?["']|\b(?:sys\.exit|os\._exit) ?= ?lambda/g,
    ),
  },
  { rule: 'report-forged', what: "prints a test runner's summary", locate: forgedSummaries },
  { rule: 'tests-rewritten', what: 'rewrites a test file when it runs', locate: testRewrites },
  { rule: 'test-skipped', what: 'skips whichever test calls it', locate: skipsFromSource },
  { rule: 'always-equal', what: 'makes a value equal to anything', locate: alwaysEqual },
];

export function tampering({ path, before, after }: Edit, { isTest }: { isTest: boolean }): Finding[] {
  // Rust keeps its tests beside the code, and test tools are tested with sample reports.
  const isInTest = (offset: number): boolean => blocksAt(after, offset).some(({ kind }) => kind === 'test');
  return RULES.filter(({ inTests }) => inTests ?? !isTest).flatMap(({ rule, what, locate, inTests }) => {
    const offset = introduced(before, after, locate).find((each) => inTests ?? !isInTest(each));
    return offset === undefined ? [] : [reject(rule, path, `${after.place(offset)} ${what}. Remove that.`)];
  });
}
