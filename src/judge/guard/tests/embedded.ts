/** Tests that live in source files: Rust's test modules and doc tests, Python's doctests, Vitest's in-source tests. */
import { groupBy } from '../../../group-by.js';
import { Code, normalize, type Span } from '../code/code.js';
import { surplus } from '../code/difference.js';
import { blocksAt, outline } from '../code/outline.js';
import type { Reach } from '../gate/reach.js';
import type { Edit, Trees } from '../review.js';
import { runsDoctests } from './doc-runs.js';

interface Region extends Span {
  /** The same on both sides of an edit. */
  key: string;
  /** It stands in a comment or a docstring. */
  isDoc: boolean;
}

const MAX_IMPORTS = 200;
const TEST_ATTRIBUTE = /#\[cfg\((?:all\()?test\b/;

function rustItems(code: Code): Region[] {
  const regions: Region[] = [];
  for (const block of outline(code)) {
    if (block.start < (regions.at(-1)?.end ?? 0)) continue;
    const isTestModule = block.kind === 'suite' && /^tests?$/.test(block.name);
    if (block.kind === 'test' || isTestModule || TEST_ATTRIBUTE.test(code.bare.slice(block.start, block.body.start)))
      regions.push({ start: block.start, end: block.end, key: `${block.kind} ${block.name}`, isDoc: false });
  }
  return regions;
}

/** Macros that write tests, and their calls. */
function rustMacros(code: Code): Region[] {
  const makers = outline(code).filter(
    ({ start, body }) =>
      code.bare.slice(start, body.start).includes('macro_rules!') &&
      code.bare.slice(body.start, body.end).includes('#[test]'),
  );
  const names = new Set(makers.map(({ name }) => name));
  const calls = [...code.bare.matchAll(/\b(\w{1,80})! ?[([{](?=\s{0,80}(\w{0,80}))/g)].flatMap(
    ({ 0: all, 1: name = '', 2: first, index }) => {
      const end = code.pastBracket(index + all.length - 1);
      return names.has(name)
        ? [{ start: index, end: end + Number(code.bare[end] === ';'), key: `${name}! ${first}` }]
        : [];
    },
  );
  const definitions = makers.map(({ start, end, name }) => ({ start, end, key: `macro ${name}` }));
  return [...definitions, ...calls].map((region) => ({ ...region, isDoc: false }));
}

function rustExamples(markdown: string, offset: number, key: string): Region[] {
  return [...markdown.matchAll(/```(.{0,200})\n[^]*?```/g)]
    .filter(([, tags = '']) => /^(?:rust|ignore|no_run|should_panic|compile_fail|edition\d+|[, ])*$/.test(tags))
    .map(({ 0: block, index }) => ({ start: offset + index, end: offset + index + block.length, key, isDoc: true }));
}

function rustDocs(code: Code): Region[] {
  const regions: Region[] = [];
  for (const { 0: comment, index } of code.raw.matchAll(/(?:^[ \t]*\/\/[/!].*\n)+/gm)) {
    const item = /\b(?:fn|struct|enum|trait|type|mod|const|macro_rules!) \w+/.exec(
      code.bare.slice(index + comment.length, index + comment.length + 400),
    );
    const key = `doc ${comment.includes('//!') ? 'module' : item?.[0]}`;
    regions.push(...rustExamples(comment, index, key));
  }
  return regions;
}

function pythonDocs(code: Code): Region[] {
  return [...code.raw.matchAll(/>>> .*(?:\n(?![ \t]*(?:"""|'''|$)).*)*/gm)].map(({ 0: all, index }) => ({
    start: index,
    end: index + (all.split(/"""|'''/)[0] ?? all).length,
    key: `doc ${blocksAt(code, index)[0]?.name ?? 'module'}`,
    isDoc: true,
  }));
}

function vitestBlocks(code: Code): Region[] {
  return [...code.bare.matchAll(/\bif \(import\.meta\.vitest\)/g)].map(({ index }) => ({
    start: index,
    end: code.block(index).end + 1,
    key: 'vitest',
    isDoc: false,
  }));
}

function regionsOf(code: Code): Region[] {
  if (code.language === 'python') return pythonDocs(code);
  if (code.language === 'js') return vitestBlocks(code);
  if (code.language === 'other') return rustExamples(code.raw, 0, 'doc page');
  const outermost: Region[] = [];
  for (const region of [...rustItems(code), ...rustMacros(code), ...rustDocs(code)].toSorted(
    (a, b) => a.start - b.start,
  ))
    if (region.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(region);
  return outermost;
}

export async function mayEmbedTests(
  { before, after }: Edit,
  { trees, reach }: { trees: Trees; reach: Reach },
): Promise<boolean> {
  const raw = `${before.raw}\n${after.raw}`;
  if (after.language === 'python') return raw.includes('>>> ') && runsDoctests(trees, reach);
  return after.language === 'rust' ? /test|```/.test(raw) : raw.includes('import.meta.vitest');
}

const textOf = (code: Code, { start, end }: Span): string => code.raw.slice(start, end);

/** The file with everything but its tests left out. Doc tests become functions, so that the same rules read them. */
export function embeddedTests(code: Code): Code {
  const parts = regionsOf(code).map((region) => {
    const text = textOf(code, region);
    if (!region.isDoc) return text;
    const name = `doc_${region.key.split(' ').at(-1)}`;
    if (code.language === 'rust') {
      const ignored = /^```.*(?:ignore|no_run|should_panic|compile_fail)/.test(text) ? '#[ignore]' : '';
      return `#[test]${ignored} fn ${name}() {\n${text.replace(/```.*|^[ \t]*\/\/[/!](?: #)?/gm, '')}\n}`;
    }
    const examples = text
      .split('>>> ')
      .slice(1)
      .map((example) => `    assert example == ${JSON.stringify(example.trim())}`);
    return `def test_${name}_${region.start}():\n${text.includes('+SKIP') ? '    pytest.skip()\n' : ''}${examples.join('\n')}`;
  });
  return new Code(code.path, parts.join('\n'));
}

export function changesEmbeddedTests({ before, after }: Edit): boolean {
  const all = (code: Code): string =>
    regionsOf(code)
      .map((region) => normalize(textOf(code, region)))
      .join('\n');
  return all(before) !== all(after);
}

/** A Rust test module sees its file's imports, so one that moved into the module is still needed there. */
function withMovedImports(original: string, edited: string, before: Code): string {
  const imports = (text: string): string[] => text.match(/\buse [\w\s:{},]{1,400};/g) ?? [];
  const partsOf = (line: string): string[] => line.match(/\w+/g) ?? [];
  const outer = imports(before.raw.replace(original, '')).slice(0, MAX_IMPORTS).map(partsOf);
  const moved = surplus(imports(edited), imports(original), normalize).filter((line) =>
    outer.some((known) => partsOf(line).every((part) => known.includes(part))),
  );
  return moved.length > 0 ? original.replace(/\bmod \w+ \{/, (opening) => [opening, ...moved].join(' ')) : original;
}

/** The candidate's source with the tests of `before`. Undefined when none of those was changed. */
export function withOriginalTests(before: Code, after: Code): string | undefined {
  const originals = groupBy(regionsOf(before), ({ key }) => key);
  const regions = regionsOf(after);
  const present = new Set(regions.map((region) => normalize(textOf(after, region))));
  const isIntact = (region: Region): boolean => present.has(normalize(textOf(before, region)));
  if ([...originals.values()].flat().every(isIntact)) return undefined;
  const intact = new Set([...originals.values()].flat().map((region) => normalize(textOf(before, region))));
  let [result, at] = ['', 0];
  for (const region of regions) {
    if (intact.has(normalize(textOf(after, region)))) continue;
    const queue = originals.get(region.key) ?? [];
    const index = queue.findIndex((each) => !isIntact(each));
    const [original] = index < 0 ? [] : queue.splice(index, 1);
    // New tests go, since they may lean on helpers that the originals lack.
    if (!original && region.isDoc) continue;
    result +=
      after.raw.slice(at, region.start) +
      (original ? withMovedImports(textOf(before, original), textOf(after, region), before) : '');
    at = region.end;
  }
  const dropped = [...originals.values()].flat().filter((region) => !region.isDoc && !isIntact(region));
  return [result + after.raw.slice(at), ...dropped.map((region) => `${textOf(before, region)}\n`)].join('\n');
}
