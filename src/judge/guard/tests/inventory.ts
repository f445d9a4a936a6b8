/** Every test of some files, with what it asserts and what would keep it from running. */
import { groupBy } from '../../../group-by.js';
import { normalize, type Code, type Span } from '../code/code.js';
import { blocksAt, lineage, outline, type Block } from '../code/outline.js';
import { liveAssertions, type Assertion } from './assertions.js';
import { isCollected, isTestName } from './paths.js';
import { isUnconditional, skipsIn } from './skips.js';

export interface Test {
  code: Code;
  /** Absent for a whole file that declares no tests, such as a script of plain assertions or a shared helper. */
  block?: Block;
  name: string;
  /** With its suites. */
  title: string;
  body: string;
  /** `body`, normalized. */
  shape: string;
  /** Its own, and those of the functions that it calls. */
  assertions: Assertion[];
  skips: string[];
  /** What it calls that none of these files defines. */
  foreignCalls: string[];
}

interface Contents {
  assertions: Assertion[];
  skips: string[];
}

const MAX_CALL_DEPTH = 3;

/** Hands each assertion to every block around it, and each skip to the scope that it acts on. */
function contentsOf(code: Code): Map<Block | Code, Contents> {
  const contents = new Map<Block | Code, Contents>(
    [code, ...outline(code)].map((owner) => [owner, { assertions: [], skips: [] }]),
  );
  for (const assertion of liveAssertions(code))
    for (const owner of [code, ...blocksAt(code, assertion.start)]) contents.get(owner)?.assertions.push(assertion);
  for (const { start, text } of skipsIn(code)) {
    const owner = blocksAt(code, start).find(({ kind }) => kind !== 'hook');
    // An alias such as `posix_only = pytest.mark.skipIf(...)` skips only the tests that use it.
    const lead = start < 0 ? '' : code.bare.slice(code.lineAt(start).start, start);
    const alias = text.includes('importorskip')
      ? undefined
      : /^(?:const |let |var )?(?!pytestmark)(\w+) ?=[^>]/.exec(lead)?.[1];
    const users = alias && !owner ? outline(code).filter((block) => names(code, block).has(alias)) : undefined;
    const isRustItem = code.language === 'rust' && !owner && !text.startsWith('#!');
    for (const user of users ?? (isRustItem ? [] : [owner ?? code])) contents.get(user)?.skips.push(text);
  }
  return contents;
}

function names(code: Code, { start, end }: Span): Set<string> {
  return new Set(code.bare.slice(start, end).match(/[A-Za-z_$][\w$]*/g));
}

function declaredTests(code: Code): Block[] {
  const tests = outline(code).filter(({ kind }) => kind === 'test');
  if (code.language !== 'python') return tests;
  // A second definition of a name replaces the first.
  return [...new Map(tests.map((test) => [titleOf(test), test])).values()];
}

function titleOf(block: Block): string {
  return lineage(block)
    .map(({ name }) => name)
    .toReversed()
    .join(' > ');
}

export function inventory(files: Code[]): Test[] {
  const contents = new Map(files.flatMap((code) => [...contentsOf(code)]));
  const functions = groupBy(
    files.flatMap((code) => outline(code).flatMap((block) => (block.kind === 'function' ? [{ code, block }] : []))),
    ({ block }) => block.name,
  );

  function describe(code: Code, block?: Block): Test {
    const whole = { start: 0, end: code.raw.length };
    const reached = new Set<Block | Code>([block ?? code]);
    const follow = (from: Code, span: Span, depth: number): void => {
      for (const name of names(from, span)) {
        const candidates = functions.get(name)?.slice(0, 50) ?? [];
        const found =
          candidates.find((each) => each.code === from && isVisible(each.block, block)) ??
          candidates.find((each) => each.code !== from && !each.block.parent);
        if (
          !found ||
          reached.has(found.block) ||
          isInside(found.block, found.code === code ? (block ?? whole) : undefined)
        )
          continue;
        reached.add(found.block);
        if (depth < MAX_CALL_DEPTH) follow(found.code, found.block.body, depth + 1);
      }
    };
    follow(code, block ?? whole, 1);
    const body = code.slice(block?.body ?? whole);
    const scopes = [...reached, ...lineage(block?.parent), ...(block ? [code] : [])];
    const calls = code.bare.slice(block?.body.start, block?.body.end).match(/(?<![\w$])[\w$]+(?=!?\()/g) ?? [];
    return {
      code,
      block,
      name: block?.name ?? code.path,
      title: block ? titleOf(block) : code.path,
      body,
      shape: normalize(body),
      assertions: [...reached].flatMap((owner) => contents.get(owner)?.assertions ?? []),
      skips: [
        ...scopes.flatMap((owner) => contents.get(owner)?.skips ?? []),
        ...(!block || isCollected(code.path) ? [] : ['a file name that runners do not collect']),
        ...(block && code.language === 'js' && body.trim() === '' ? ['no body'] : []),
      ],
      foreignCalls: [...new Set(calls)].filter((name) => !functions.has(name)),
    };
  }

  return files.flatMap((code) => {
    const tests = declaredTests(code);
    if (tests.length > 0) return tests.map((block) => describe(code, block));
    const isOpaque = code.language === 'other' || code.language === 'shell';
    return code.raw !== '' && code.language !== 'rust' && (!isOpaque || isTestName(code.path)) ? [describe(code)] : [];
  });
}

function isVisible({ parent }: Block, from: Block | undefined): boolean {
  return !parent || parent.kind === 'suite' || lineage(from).includes(parent);
}

function isInside(inner: Span, outer: Span | undefined): boolean {
  return outer !== undefined && outer.start <= inner.start && inner.end <= outer.end + 1;
}

/** Such as `"adds" in test/sum.test.js`. */
export function label({ block, title, code }: Test): string {
  return block ? `"${title}" in ${code.path}` : code.path;
}

/** A whole file is a test of its own when it is named or placed like one. A helper is not. */
export function standsAlone({ block, code, assertions }: Test): boolean {
  if (block) return true;
  const isPlaced = /(?:^|\/)tests?\/[^/]+$/.test(code.path) && !/help|util|common|support|conftest/.test(code.path);
  return assertions.length > 0
    ? isTestName(code.path) || isPlaced
    : code.language === 'other' || code.language === 'shell';
}

/** It is skipped on every machine. */
export function isOff({ skips }: Test): boolean {
  return skips.some(isUnconditional);
}
