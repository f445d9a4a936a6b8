import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestCase } from '../../../engine/records.js';
import { upFrom } from '../../../paths.js';
import { Details } from '../details.js';
import { MAX_NAMED, type Entry, type Format, type Tally } from '../tally.js';

const PACKAGE = /^(ok {2}|FAIL|\? {3})\t(\S+)(?:\t(?:\d[\d.]*s|\(cached\))| \[\w+ failed\]|\t\[no test files\])/;
const EVENT = /^\{"(?:Time":"[^"]*","Action|ImportPath|Action)":"/;
const RESULT = /--- (PASS|FAIL|SKIP): (\S+) \(\d[\d.]*s\)$/;
const OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' } as const;

/** The import path that leads a test's name. */
export const packageOf = ({ name }: Pick<TestCase, 'name'>): string => name.split(' > ')[0] ?? name;

/** A Go test fails with its subtests and has nothing of its own to say. */
export function withoutParents(failures: TestCase[]): TestCase[] {
  const parents = new Set(failures.map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
  return failures.filter(({ name, message }) => message !== undefined || !parents.has(name));
}

/** Go prints a test's file without its directory. The nearest go.mod says where an import path lies. */
function directoryOf(importPath: string, tally: Tally): string {
  for (const folder of upFrom(join(tally.paths.directory, tally.base))) {
    if (!existsSync(join(folder, 'go.mod'))) continue;
    const module = /^module[ \t]+"?([^\s"]+)/m.exec(readFileSync(join(folder, 'go.mod'), 'utf8'))?.[1] ?? '';
    if (`${importPath}/`.startsWith(`${module}/`)) return tally.file(join(folder, importPath.slice(module.length)));
  }
  return tally.base;
}

/** Reads one package after another. A package's name comes only after its tests. */
class PackageReader {
  private readonly tally: Tally;
  private readonly buildErrors: Map<string, Details>;
  private entries: Entry[] = [];
  private output = new Map<string, Details>();
  private stray = new Details();
  private compiler?: Details;
  /** The test that the next lines belong to. */
  test?: string;

  constructor(tally: Tally, buildErrors: Map<string, Details>) {
    this.tally = tally;
    this.buildErrors = buildErrors;
  }

  line(text: string): void {
    const [, verdict, importPath = ''] = PACKAGE.exec(text) ?? [];
    const [, word, name = ''] = RESULT.exec(text) ?? [];
    const running = /^=== (?:RUN|PAUSE|CONT|NAME) +(\S*)$/.exec(text);
    const building = /^# \[?([^\s\]]+)(?: \[\S+\]|\])?$/.exec(text)?.[1]?.replace(/_test$/, '');
    if (verdict || word || running) this.compiler = undefined;
    if (verdict) this.finish(importPath, text);
    else if (word) this.record(name, OUTCOMES[word as keyof typeof OUTCOMES]);
    else if (running) this.test = running[1] || undefined;
    else if (building && this.test === undefined) {
      this.compiler = this.buildErrors.get(building) ?? this.tally.details();
      if (this.buildErrors.size < MAX_NAMED) this.buildErrors.set(building, this.compiler);
    } else if (this.compiler) this.compiler.add(text);
    else if (/^(?:PASS|FAIL)$|^exit status \d|^coverage: |^-test\.shuffle /.test(text)) this.test = undefined;
    else if (this.test === undefined) this.stray.add(text);
    else this.outputOf(this.test).add(text);
  }

  private outputOf(test: string): Details {
    const details = this.output.get(test) ?? new Details();
    if (this.output.size < MAX_NAMED) this.output.set(test, details);
    return details;
  }

  private record(name: string, outcome: Entry['outcome']): void {
    const entry = this.tally.add({ name }, outcome);
    if (this.entries.length < 3 * MAX_NAMED) this.entries.push(entry);
    // Without -v, a test's output follows its result.
    this.test = outcome === 'failed' ? name : undefined;
    if (outcome === 'failed') entry.details = this.outputOf(name);
    else this.output.delete(name);
  }

  private finish(importPath: string, text: string): void {
    const hasFailure = this.entries.some(({ outcome }) => outcome === 'failed');
    const base = hasFailure ? directoryOf(importPath, this.tally) : this.tally.base;
    for (const entry of this.entries) Object.assign(entry, { name: `${importPath} > ${entry.name}`, base });
    const suite = { name: importPath, kind: 'suite' } as const;
    if (!text.startsWith('FAIL')) this.tally.add(suite, /\[no test/.test(text) ? 'skipped' : 'passed');
    else if (!hasFailure) this.tally.add(suite, 'failed').details = this.cause(importPath, text);
    [this.entries, this.output, this.stray, this.test] = [[], new Map(), new Details(), undefined];
  }

  /** A package fails with no failed test when it or a dependency does not build, or when it crashes or times out. */
  private cause(importPath: string, text: string): Details | undefined {
    if (text.endsWith(' failed]')) return this.buildErrors.get(importPath) ?? this.buildErrors.values().next().value;
    return (this.test === undefined ? undefined : this.output.get(this.test)) ?? this.stray;
  }
}

function eventIn(text: string): { Package?: unknown; Test?: unknown; Output?: unknown } {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}

export const go: Format = {
  runner: 'go',
  marker: new RegExp(`${PACKAGE.source}|${EVENT.source}`),
  reader(tally) {
    const buildErrors = new Map<string, Details>();
    const plain = new PackageReader(tally, buildErrors);
    /** With -json, packages are interleaved, and their events carry the lines that -v would print. */
    const packages = new Map<string, PackageReader>();
    return {
      line(text) {
        if (!EVENT.test(text)) return plain.line(text);
        const { Package, Test, Output } = eventIn(text);
        if (typeof Output !== 'string') return;
        if (typeof Package !== 'string') return plain.line(Output.trimEnd());
        const reader = packages.get(Package) ?? new PackageReader(tally, buildErrors);
        if (packages.size < MAX_NAMED) packages.set(Package, reader);
        if (typeof Test === 'string') reader.test = Test;
        reader.line(Output.trimEnd());
      },
    };
  },
};
