/** Pools tonight's counts with those of earlier nights. */
import { groupBy } from '../group-by.js';
import type { TestCount } from '../history/test-counts.js';
import type { Census, Count } from './census.js';
import { WHOLE_GATE, type Suspect } from './reading.js';
import { runsToSee, type Sample } from './statistics.js';

export const REMEMBERED_DAYS = 30;
const MAX_NIGHTS = 30;
/** In the order of the ranking, each night weighs this much of the one after it. */
const DECAY = 0.7;
/** A test counts as fixed once its old rate would have shown with all but this chance. */
const FADED_RISK = 0.01;

export interface Ranked extends Count {
  /** It failed every time tonight, and the gate never passed. */
  broken: boolean;
  tonight: Sample;
  /** The rate of each night, oldest first. */
  trend: number[];
}

type Row = Pick<TestCount, 'testId' | 'name' | 'file' | 'runId' | 'failed' | 'runs'>;

/** What is kept of a search: the tests that failed, and always the gate, whose row says how many runs there were. */
export function rowsOf(census: Census, runId: string): Row[] {
  const counts = census.counts();
  const gate = { test: WHOLE_GATE, failed: 0, ...counts.find(({ test }) => test.id === WHOLE_GATE.id) };
  return [...counts.filter(({ test }) => test.id !== WHOLE_GATE.id), { ...gate, runs: census.runs }].map(
    ({ test: { id, name, file }, failed, runs }) => ({ testId: id, name, file, runId, failed, runs }),
  );
}

function pool(nights: Sample[], weightOf: (age: number) => number = () => 1): Sample {
  const sum = (key: keyof Sample): number =>
    nights.reduce((total, night, index) => total + night[key] * weightOf(nights.length - 1 - index), 0);
  return { failed: sum('failed'), runs: sum('runs') };
}

export const rateOf = ({ failed, runs }: Sample): number => (runs === 0 ? 0 : failed / runs);

/** A night on which it never passed shows a bug, not a flake. */
const withPasses = (nights: Sample[]): Sample[] => nights.filter(({ failed, runs }) => failed < runs);

function isStillFlaky(nights: Sample[]): boolean {
  const end = nights.findLastIndex(({ failed }) => failed > 0) + 1;
  return end > 0 && pool(nights.slice(end)).runs < runsToSee(rateOf(pool(nights.slice(0, end))), FADED_RISK);
}

/** The history has no runner's name. To the focus, `junit` stands for any. */
function recalled({ testId, name, file }: Row, { runners }: Census): Suspect {
  const [sole = 'junit'] = runners.size === 1 ? runners : [];
  return { id: testId, name, file, runner: sole, ...(name === file && { kind: 'suite' }) };
}

/** Each earlier night's rows by test, oldest first. */
function nightsOf(rows: Row[]): Map<string, Row>[] {
  const nights = [...groupBy(rows, ({ runId }) => runId).values()].slice(1 - MAX_NIGHTS);
  return nights.map((night) => new Map(night.map((row) => [row.testId, row])));
}

/** Flaky tests, worst first and with those that failed tonight ahead of the rest, and then broken ones. */
export function rank(census: Census, earlier: Row[]): Ranked[] {
  const before = nightsOf(earlier);
  const counts = new Map<string, Count>([
    ...earlier.map((row) => [row.testId, { test: recalled(row, census), failed: 0, runs: census.runs }] as const),
    ...census.counts().map((count) => [count.test.id, count] as const),
  ]);
  const entries = [...counts.values()].flatMap(({ test, ...tonight }) => {
    const nights = [
      ...before.map((night) => night.get(test.id) ?? { failed: 0, runs: night.get(WHOLE_GATE.id)?.runs ?? 0 }),
      tonight,
    ];
    const broken = tonight.failed > 0 && tonight.failed === tonight.runs && !census.passingRun;
    const flakyNights = withPasses(nights);
    if (!broken && !isStillFlaky(flakyNights)) return [];
    const ranked = { test, ...(broken ? tonight : pool(flakyNights)), broken, tonight, trend: nights.map(rateOf) };
    const weight = broken ? -1 : Math.sign(tonight.failed) + rateOf(pool(flakyNights, (age) => DECAY ** age));
    return [{ ranked, weight }];
  });
  return entries
    .toSorted((a, b) => b.weight - a.weight || a.ranked.test.id.localeCompare(b.ranked.test.id))
    .map(({ ranked }) => ranked);
}
