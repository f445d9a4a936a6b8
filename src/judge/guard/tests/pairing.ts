/** Finds each old test again among the new ones, through moves, renames, merges and tables. */
import { groupBy } from '../../../group-by.js';
import { normalize } from '../code/code.js';
import { surplus } from '../code/difference.js';
import { isOff, standsAlone, type Test } from './inventory.js';

export interface Pair {
  before: Test;
  after: Test;
}

export interface Pairing {
  pairs: Pair[];
  /** Old tests whose cases live on inside other tests. */
  absorbed: Test[];
  removed: Test[];
  added: Test[];
  /** Whether a new test can stand in for an old one: it has no condition that the old tests lacked. */
  runs: (test: Test) => boolean;
}

const BOILERPLATE =
  /^(?:assert\w*|expect|to[A-Z]\w*|to|be|\w*[eE]qual\w*|const|let|var|async|await|function|return|self|t|if|got|want|result|actual|expected|Errorf?|Fatalf?)$/;
const TABLE = /\.each\b|parametrize|subTest|#\[(?:test_)?case|\bfor\b|\.forEach\(/;
const MIN_SIMILARITY = 0.45;
const MIN_CARRIED = 0.8;
/** Comparing all with all is quadratic. Past this, tests are matched only by name or by identical code. */
const MAX_COMPARISONS = 250_000;

/** The words and numbers that say what a piece of test code is about. */
export function words(text: string): Set<string> {
  return new Set(text.match(/-?\d[\w.]*|[\p{L}_$][\p{L}\w$]*/gu)?.filter((word) => !BOILERPLATE.test(word)));
}

function shared(some: Set<string>, others: Set<string>): number {
  let count = 0;
  for (const word of some) if (others.has(word)) count++;
  return count;
}

function similarity(a: Set<string>, b: Set<string>): number {
  const common = shared(a, b);
  return common / Math.max(1, a.size + b.size - common);
}

/** Failure messages are worded anew when tests are merged, so they say nothing about what is tested. */
function subject({ body }: Test): string {
  return body.replace(/\.(?:Errorf?|Fatalf?)\(.*/g, '');
}

function literals(test: Test): Set<string> {
  return words(
    subject(test)
      .match(/"[^"\n]{0,200}"|'[^'\n]{0,200}'|(?<![\w.])-?\d[\w.]*/g)
      ?.join(' ') ?? '',
  );
}

export function isTable({ code, block }: Test): boolean {
  return TABLE.test(code.bare.slice(block?.start, block?.end)) || /\$\{|%[sdij]/.test(block?.name ?? '');
}

function nameWords({ name }: Test): Set<string> {
  const parts = name
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u);
  return new Set(parts.filter((part) => !/^(?:tests?|should|it|a|the|)$/.test(part)));
}

function traits(test: Test): { test: Test; body: Set<string>; name: Set<string>; table: boolean } {
  return { test, body: words(subject(test)), name: nameWords(test), table: isTable(test) };
}

/** It has another name and checks other things, and only its set-up recalls the old test. */
export function isLooseMatch({ before, after }: Pair): boolean {
  if (before.name === after.name || before.shape === after.shape) return false;
  const [from, to] = [traits(before), traits(after)];
  const checked = ({ assertions }: Test): Set<string> => words(assertions.map(({ text }) => text).join(' '));
  return (
    similarity(from.name, to.name) < 0.3 &&
    ![...literals(before)].every((value) => to.body.has(value)) &&
    similarity(checked(before), checked(after)) < 0.6
  );
}

/** `addedText` is all the test code and data that the change adds. */
export function pairTests(before: Test[], after: Test[], addedText: string): Pairing {
  const pairs: Pair[] = [];
  const [old, fresh] = [new Set(before), new Set(after)];
  const pair = (from: Test, to: Test | undefined): void => {
    if (!to || !old.has(from) || !fresh.has(to)) return;
    old.delete(from);
    fresh.delete(to);
    pairs.push({ before: from, after: to });
  };
  const keys: ((test: Test) => string)[] = [
    ({ code, title, shape }) => `${code.path}\0${title}\0${shape}`,
    ({ code, title }) => `${code.path}\0${title}`,
    ({ name, shape }) => `${name}\0${shape}`,
    ({ shape }) => shape,
    ({ title }) => title,
    ({ name }) => name,
  ];
  for (const key of keys) {
    const groups = groupBy([...fresh].toReversed(), key);
    for (const test of old) pair(test, groups.get(key(test))?.pop());
  }

  const survivors = new Set(pairs.map(({ after: { shape } }) => shape));
  const isComparable = old.size * fresh.size <= MAX_COMPARISONS;
  if (isComparable) {
    // A copy of a test that stays is padding, and a new table must be shown to hold each old case.
    const heirs = [...fresh].filter(({ shape }) => !survivors.has(shape)).map(traits);
    const scored = [...old].map(traits).flatMap((from) =>
      heirs
        .filter((to) => (from.table || !to.table) && (to.test.block || !from.test.block))
        .map((to) => {
          const body = similarity(from.body, to.body);
          const extendsName = from.name.size >= 3 && shared(from.name, to.name) === from.name.size;
          const name = extendsName ? 1 : similarity(from.name, to.name);
          return { from, to, score: Math.max(body, (body + name) / 2) };
        })
        .filter(({ score }) => score >= MIN_SIMILARITY),
    );
    for (const { from, to } of scored.toSorted((a, b) => b.score - a.score)) pair(from.test, to.test);
  }

  const movedIn = pairs.flatMap((each) =>
    surplus(each.after.body.split('\n'), each.before.body.split('\n'), normalize),
  );
  const conditions = new Set(before.filter((test) => !isOff(test)).flatMap(({ skips }) => skips));
  const runs = ({ skips }: Test): boolean => skips.every((skip) => conditions.has(skip));
  const addedWords = words(
    [addedText, ...movedIn, ...[...fresh].flatMap(({ block, body }) => (block ? [body] : []))].join('\n'),
  );
  const liveShapes = new Set(after.filter(runs).map(({ shape }) => shape));
  const changed = pairs
    .filter((each) => each.before.shape !== each.after.shape || isTable(each.after))
    .map((each) => each.after);
  const hosts = [...fresh, ...changed].filter((test) => runs(test) && test.assertions.length > 0 && test.block);
  const hostWords = new Set([...addedWords, ...words(hosts.map(({ body }) => body).join('\n'))]);
  // Its values must be among the new lines, and what it called must be called by a test that could hold them.
  const isAbsorbed = (test: Test): boolean => {
    const values = literals(test);
    const marks = values.size > 0 ? values : words(subject(test));
    const calls = words(
      subject(test)
        .match(/(?<![\w$])[\w$]+(?=\()/g)
        ?.join(' ') ?? '',
    );
    const isCarried = marks.size > 0 && shared(marks, addedWords) >= marks.size * MIN_CARRIED;
    return liveShapes.has(test.shape) || (hosts.length > 0 && isCarried && shared(calls, hostWords) >= calls.size / 2);
  };
  const successors = isComparable ? hosts.filter((test) => fresh.has(test)).map(nameWords) : [];
  // Such as `TestParse`, which becomes `TestParseDate` and `TestParseTime`.
  const isSplit = (test: Test): boolean => {
    const name = nameWords(test);
    return name.size > 0 && successors.filter((each) => shared(name, each) === name.size).length > 1;
  };
  const absorbed = new Set([...old].filter((test) => isAbsorbed(test) || isSplit(test)));
  return {
    pairs,
    absorbed: [...absorbed].filter(standsAlone),
    removed: [...old].filter((test) => !absorbed.has(test) && standsAlone(test)),
    added: [...fresh].filter(standsAlone),
    runs,
  };
}
