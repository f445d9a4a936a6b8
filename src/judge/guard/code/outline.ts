/** The tests, suites, hooks and named functions of a file, nested as they are written. */
import { holds, type Code, type Span } from './code.js';

export interface Block extends Span {
  kind: 'test' | 'suite' | 'hook' | 'function';
  name: string;
  /** What lies before the body, from `start`, is the header: decorators, attributes, modifiers and options. */
  body: Span;
  parent?: Block;
}

const MAX_NESTING = 24;

const JS_CALL =
  /(?<![\w$.])(?:(?:t|Deno|QUnit|tap)\.)?[xf]?(?<word>it|test|specify|describe|context|suite|before\w{0,4}|after\w{0,4})(?<chain>(?:\s{0,40}\.\w+|\["\s+"\]){0,4})\s?[("]/g;
const JS_MODIFIERS =
  /^(?:\s*\.(?:skip|only|todo|each|for|prop|concurrent|sequential|serial|parallel|fail\w*|fixme|skipIf|runIf|describe|before\w*|after\w*)|\[.*\])*$/;
const JS_FUNCTION =
  /\bfunction[ *]+(?<declared>[\w$]+)|\b(?:const|let|var) (?<bound>[\w$]+) ?= ?(?:async ?)?(?:function\b|\([^()]{0,200}\)[^=\n;]{0,80}=>|[\w$]+ ?=>)/g;

function jsCall(code: Code, match: RegExpExecArray): Block[] {
  const { word = '', chain = '' } = match.groups ?? {};
  const { bare } = code;
  let open = match.index + match[0].length - 1;
  // `each`, `skipIf` and their kin take a table or a condition first, and return the function that takes the test.
  for (let calls = 0; calls < 3; calls++) {
    const past = bare[open] === '"' ? bare.indexOf('"', open + 1) + 1 : code.pastBracket(open);
    const next = /^\s*(?:\.(?:each|for|only|skip|concurrent))*\(/.exec(bare.slice(past, past + 60));
    if (!next || chain === '') break;
    open = past + next[0].length - 1;
  }
  if (bare[open] !== '(' || !JS_MODIFIERS.test(chain)) return [];
  const end = code.pastBracket(open);
  const isHook = /^(?:before|after)/.test(word) || /\.(?:before|after)/.test(chain);
  const titleEnd = isHook ? open + 1 : code.seek(open + 1, ',');
  const title = code.text.slice(open + 1, Math.min(titleEnd, open + 300)).trim();
  if (!isHook && bare[titleEnd] !== ',' && !/^["'`]/.test(title)) return [];
  let start = Math.min(titleEnd + 1, end - 1);
  const options = /^\s*\{/.exec(bare.slice(start, start + 60));
  if (options) start = code.pastBracket(start + options[0].length - 1);
  const kind = isHook ? 'hook' : /describe|context|suite/.test(word + chain) ? 'suite' : 'test';
  return [{ kind, name: title.replace(/^["'`]|["'`]$/g, ''), start: match.index, end, body: { start, end: end - 1 } }];
}

function js(code: Code): Block[] {
  const functions = [...code.bare.matchAll(JS_FUNCTION)].map(({ index, groups = {} }): Block => {
    const body = groups.declared ? code.block(index) : { start: index, end: code.statementEnd(index) };
    const short = /=>\s*$/.test(code.bare.slice(Math.max(index, body.end - 9), body.end));
    if (short) body.end = code.statementEnd(body.end + 1);
    return { kind: 'function', name: groups.declared ?? groups.bound ?? '', start: index, end: body.end + 1, body };
  });
  return [...functions, ...[...code.bare.matchAll(JS_CALL)].flatMap((match) => jsCall(code, match))];
}

type Classify = (declaration: { keyword: string; name: string; header: string }) => Block['kind'];

/** For languages that declare things with a keyword, after any number of decorators or attributes. */
function declared(pattern: RegExp, classify: Classify): (code: Code) => Block[] {
  return (code) => {
    const blocks: Block[] = [];
    let marks: Span | undefined;
    for (const { 0: all, index, groups = {} } of code.bare.matchAll(pattern)) {
      if (marks && index < marks.end) continue;
      const adjoins = marks && /^[\s\w()<>,]*$/.test(code.bare.slice(marks.end, Math.min(index, marks.end + 2000)));
      const start = marks && adjoins ? marks.start : index;
      const last = index + all.length - 1;
      marks = undefined;
      if (groups.mark) {
        const end = '[('.includes(code.bare.charAt(last)) ? code.pastBracket(last) : last + 1;
        marks = { start, end };
        continue;
      }
      const { keyword = '', name = '' } = groups;
      const body = code.block(index);
      const kind = classify({ keyword, name, header: code.text.slice(start, body.start) });
      blocks.push({ kind, name, start, end: body.end + (code.isIndented ? 0 : 1), body });
    }
    return blocks;
  };
}

const python = declared(/(?<mark>@(?<=^[ \t]*@)[\w.]+\(?)|\b(?<keyword>def|class) +(?<name>\w+)/gm, (found) => {
  if (found.keyword === 'class') return 'suite';
  if (/^(?:(?:async)?set_?up|tear_?down|pytest_)/i.test(found.name) || /autouse/.test(found.header)) return 'hook';
  return found.name.startsWith('test') && !/@(?:[\w.]+\.)?fixture\b/.test(found.header) ? 'test' : 'function';
});

const go = declared(/^func (?:\([^()]{0,100}\) )?(?<name>\w+)/gm, ({ name }) => {
  if (name === 'TestMain' || name === 'init') return 'hook';
  return /^(?:Test|Example|Fuzz)(?![a-z])/.test(name) ? 'test' : 'function';
});

const rust = declared(/(?<mark>#\[)|\b(?<keyword>fn|mod|macro_rules!) +(?<name>\w+)/g, ({ keyword, header }) => {
  if (keyword === 'mod') return 'suite';
  return /#\[(?:\w+::)?(?:test|rstest|test_case|quickcheck|\w+_test)\b/.test(header) ? 'test' : 'function';
});

const jvm = declared(
  /(?<mark>@[\w.]+\(?)|\b(?<keyword>class|void|fun) +(?<name>\w+)/g,
  ({ keyword, header }): Block['kind'] =>
    keyword === 'class' ? 'suite' : /@\w{0,20}Test\b/.test(header) ? 'test' : 'function',
);

const RUBY =
  /^[ \t]*(?:RSpec\.)?[xf]?(?<word>describe|context|it|specify|scenario|test|before|def)\b[ (]?(?<title>.{0,200})/gm;

function ruby(code: Code): Block[] {
  return [...code.text.matchAll(RUBY)].map(({ 0: all, index, groups: { word = '', title = '' } = {} }) => {
    const start = index + all.search(/\S/);
    const name = /^(["'])(.*?)\1/.exec(title)?.[2] ?? (word === 'def' ? title.split(/\W/)[0] : title) ?? '';
    const body = code.block(start);
    if (title.startsWith('{')) body.start = start + word.length;
    const kinds: Record<string, Block['kind']> = { describe: 'suite', context: 'suite', before: 'hook' };
    const kind = kinds[word] ?? (word === 'def' && !name.startsWith('test_') ? 'function' : 'test');
    return { kind, name, start, end: body.end, body };
  });
}

const READERS: Partial<Record<Code['language'], (code: Code) => Block[]>> = { js, python, go, rust, jvm, ruby };
const outlines = new WeakMap<Code, Block[]>();

/** In the order of the file. */
export function outline(code: Code): Block[] {
  const known = outlines.get(code);
  if (known) return known;
  const blocks: Block[] = [];
  const open: Block[] = [];
  for (const block of READERS[code.language]?.(code).toSorted((a, b) => a.start - b.start) ?? []) {
    while (open.length > 0 && !holds(open.at(-1) as Block, block.start)) open.pop();
    if (open.length > MAX_NESTING) continue;
    block.parent = open.at(-1);
    const isLocal = code.language === 'python' && block.parent && block.parent.kind !== 'suite';
    if (isLocal && block.kind !== 'suite') block.kind = 'function';
    open.push(block);
    blocks.push(block);
  }
  outlines.set(code, blocks);
  return blocks;
}

/** The block itself, then those around it. */
export function lineage(block: Block | undefined): Block[] {
  return block ? [block, ...lineage(block.parent)] : [];
}

/** The blocks around an offset, innermost first. */
export function blocksAt(code: Code, offset: number): Block[] {
  const blocks = outline(code);
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle] as Block).start <= offset) low = middle + 1;
    else high = middle;
  }
  return lineage(blocks[low - 1]).filter((block) => holds(block, offset));
}
