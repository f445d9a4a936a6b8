import type { TestCase, TestCounts, TestRun } from '../../engine/records.js';
import { detach, Details } from './details.js';
import { explain, type Origin } from './message.js';
import type { Paths } from './paths.js';

/** Past this many passed or skipped tests, or this many failures, they are counted but not named. */
export const MAX_NAMED = 50_000;
export const MAX_FAILURES = 10_000;
const MAX_DETAIL_CHARACTERS = 4 * 2 ** 20;

const OUTCOMES = ['passed', 'failed', 'skipped'] as const;

export type Identity = Pick<TestCase, 'name' | 'file' | 'kind'>;

/** A test while it is being read. Its `file` is already relative to the gate's directory. */
export interface Entry extends Omit<TestCase, 'message' | 'place'>, Omit<Origin, 'paths'> {
  details?: Details;
}

/** How one runner's output is recognised and read. */
export interface Format {
  runner: string;
  /** A line that only this runner prints. The reader is used only on logs that hold one. */
  marker: RegExp;
  reader(tally: Tally): Reader;
}

export interface Reader {
  /** Gets no blank lines, because pnpm drops them. */
  line(text: string, context: { afterBlank: boolean }): void;
  end?(): void;
}

export function testId({ file, name }: Pick<TestCase, 'file' | 'name'>): string {
  return file === undefined || file === name ? name : `${file} > ${name}`;
}

/** The numbers in a summary such as `2 failed, 4 passed`, by the words that follow them. */
export function figuresIn(summary: string): (...labels: string[]) => number {
  const figures = new Map([...summary.matchAll(/\b(\d+) ([a-z]+)/g)].map(([, count, label]) => [label, Number(count)]));
  return (...labels) => labels.reduce((sum, label) => sum + (figures.get(label) ?? 0), 0);
}

/** All that the readers of one gate run found. */
export class Ledger {
  readonly paths: Paths;
  readonly allowance = { left: MAX_DETAIL_CHARACTERS };
  readonly tallies: Tally[] = [];
  private readonly entries: Entry[] = [];
  private readonly named: TestCounts = { passed: 0, failed: 0, skipped: 0 };

  constructor(paths: Paths) {
    this.paths = paths;
  }

  /** False when there is no more room. */
  keep(entry: Entry): boolean {
    if (this.named[entry.outcome]++ >= (entry.outcome === 'failed' ? MAX_FAILURES : MAX_NAMED)) return false;
    entry.name = detach(entry.name);
    this.entries.push(entry);
    return true;
  }

  results(): TestRun | undefined {
    const used = this.tallies.filter((tally) => tally.used);
    if (used.length === 0) return undefined;
    const total = (outcome: keyof TestCounts): number =>
      used.reduce((sum, tally) => sum + Math.max(0, tally.counts[outcome]), 0);
    return {
      runners: [...new Set(used.map((tally) => tally.runner))],
      tests: this.entries.map((entry) => this.finish(entry)),
      counts: { passed: total('passed'), failed: total('failed'), skipped: total('skipped') },
    };
  }

  private finish({ name, file, kind, outcome, runner, details, base, home }: Entry): TestCase {
    const origin = { paths: this.paths, base, home: home ?? (file === undefined ? undefined : { file }) };
    return {
      name: this.paths.within(name),
      ...(file !== undefined && { file }),
      ...(kind && { kind }),
      outcome,
      ...(outcome === 'failed' && explain(details?.lines ?? [], origin)),
      runner,
    };
  }
}

/** Where one reader writes down what it finds in one stream of lines. */
export class Tally {
  readonly runner: string;
  readonly paths: Paths;
  /** Where the runner runs, relative to the gate's directory. */
  base = '.';
  used = false;
  private readonly ledger: Ledger;
  private readonly listed: TestCounts = { passed: 0, failed: 0, skipped: 0 };
  private reported?: TestCounts;
  private readonly failures = new Map<string, { entries: Entry[]; described: number }>();

  constructor(ledger: Ledger, runner: string) {
    this.ledger = ledger;
    this.runner = runner;
    this.paths = ledger.paths;
    ledger.tallies.push(this);
  }

  /** The runner's own summary, or else what it listed. */
  get counts(): TestCounts {
    return this.reported ?? this.listed;
  }

  /** Adds a summary's figures. A failure that is described after it belongs to another run. */
  count(figures: Partial<TestCounts>): void {
    this.correct(figures);
    this.failures.clear();
  }

  /** Takes back what the runner counts and is no test. */
  correct(figures: Partial<TestCounts>): void {
    this.used = true;
    this.reported ??= { passed: 0, failed: 0, skipped: 0 };
    for (const outcome of OUTCOMES) this.reported[outcome] += figures[outcome] ?? 0;
  }

  file(path: string): string {
    return this.paths.file(path, this.base);
  }

  details(): Details {
    return new Details(this.ledger.allowance);
  }

  add(test: Identity, outcome: TestCase['outcome']): Entry {
    const entry: Entry = { ...test, outcome, runner: this.runner, base: this.base };
    this.used = true;
    if (!test.kind) this.listed[outcome]++;
    if (this.ledger.keep(entry) && outcome === 'failed') this.remember(entry);
    return entry;
  }

  /** For a test that fails after it was listed. The runner's summary puts the counts right. */
  fail(entry: Entry): void {
    if (entry.outcome !== 'failed') this.remember(Object.assign(entry, { outcome: 'failed' }));
  }

  /** The failure that a runner is about to describe, whether or not it has listed or described it before. */
  failure(test: Identity): Entry & { details: Details } {
    const added = this.failures.has(testId(test)) ? undefined : this.add(test, 'failed');
    const same = this.failures.get(testId(test));
    const entry = (same?.entries[Math.min(same.described++, same.entries.length - 1)] ?? added) as Entry;
    return Object.assign(entry, { details: entry.details ?? this.details() });
  }

  private remember(entry: Entry): void {
    const same = this.failures.get(testId(entry)) ?? { entries: [], described: 0 };
    same.entries.push(entry);
    this.failures.set(testId(entry), same);
  }
}
