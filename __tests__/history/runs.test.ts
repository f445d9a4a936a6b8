import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { closeDeadRun } from '../../src/history/dead-runs.js';
import { findReplay } from '../../src/history/replay.js';
import { listRuns, pruneRuns, readRun, unfinishedRuns } from '../../src/history/runs.js';
import { STORED, StoredFiles } from '../../src/history/stored-files.js';
import { readTestCounts, recordTestCounts } from '../../src/history/test-counts.js';
import { thisProcess } from '../../src/process/owner.js';
import { tempFolder } from '../support/project.js';
import { change, newHistory, recording, snapshot } from './recording.js';

function replayed(history) {
  const replay = findReplay(history, 'key', join(tempFolder(), 'patch'));
  return replay && { ...replay, patches: replay.patchFiles.map((file) => readFileSync(file, 'utf8')) };
}

test('another connection sees each event at once, and files come back byte for byte', async () => {
  const history = await newHistory();
  const patch = randomBytes(700_000);
  const run = recording(history, { owner: thisProcess() }).iterate({ patch, claim: 'Ünïcode \u{1f600} "quoted" \0' });
  const reader = await newHistory(history.file);
  expect(readRun(reader, run.runId)).toMatchObject({
    status: 'running',
    totalUsd: 0.25,
    totalIterations: 1,
    iterations: [{ call: { claim: 'Ünïcode \u{1f600} "quoted" \0' }, gates: [{ passed: false, exitCode: 1 }] }],
  });
  expect(Buffer.concat([...new StoredFiles(reader, run.runId).read(STORED.diff(1))]).equals(patch)).toBe(true);
});

test('amounts come back to the last bit, since an audit compares them', async () => {
  const history = await newHistory();
  const run = recording(history)
    .iterate({ usd: 0.1 + 0.2 })
    .finish('canceled', { totalUsd: 1 / 3 });
  expect(readRun(history, run.runId)).toMatchObject({ totalUsd: 1 / 3, iterations: [{ usd: 0.1 + 0.2 }] });
});

test('a run is found by its id, or by a start that only it has', async () => {
  const history = await newHistory();
  for (const runId of ['ab', 'abc-1', 'abd-1']) recording(history, { runId }).finish();
  expect(listRuns(history).map(({ runId }) => runId)).toEqual(['abd-1', 'abc-1', 'ab']);
  expect(['ab', 'abd'].map((id) => readRun(history, id).runId)).toEqual(['ab', 'abd-1']);
  expect(() => readRun(history, 'a')).toThrow(/Several runs/);
  expect(() => readRun(history, '%')).toThrow(/no run %/);
});

test('a dead run is closed once, with what it had spent and reached', async () => {
  const history = await newHistory();
  const run = recording(history).iterate({ patch: 'one\n' }).iterate({ patch: 'two\n', claim: 'Second.' });
  run.begin(3);
  run.emit({ type: 'spend', iteration: 3, usd: 0.5, totalUsd: 1 });
  expect(listRuns(history)).toMatchObject([{ status: 'interrupted' }]);
  expect(unfinishedRuns(history)).toEqual([{ runId: run.runId, owner: run.owner, runDirectory: run.runDirectory }]);
  const differ = (name) => async (from, to) => ({ file: run.file(`${name} ${from} ${to}`), changes: [change(name)] });
  await Promise.all(['first', 'rival'].map((name) => closeDeadRun(history, run.runId, differ(name))));
  await closeDeadRun(history, run.runId, differ('late'));
  expect(readRun(history, run.runId).result).toMatchObject({
    status: 'canceled',
    totalUsd: 1,
    costUnknown: true,
    totalIterations: 3,
    verified: false,
    explanation: 'Second.',
    final: { tree: snapshot(2).tree, changes: [{ path: 'first' }] },
  });
  expect(unfinishedRuns(history)).toEqual([]);
  expect(replayed(history).patches).toEqual([`first ${snapshot(0).tree} ${snapshot(2).tree}`]);
});

test('a dead run whose trees are gone is replayed patch by patch', async () => {
  const history = await newHistory();
  const run = recording(history).iterate({ patch: 'edit\n' });
  run.iterate({ patch: 'delete\n', changes: [change('a.js', 'deleted')] });
  await closeDeadRun(history, run.runId);
  expect(readRun(history, run.runId).result.final).toBeUndefined();
  expect(replayed(history)).toMatchObject({ tree: snapshot(2).tree, step: 'fix', patches: ['edit\n', 'delete\n'] });
});

test("a dead run's replay follows the last lane, and leaves out what was undone", async () => {
  const history = await newHistory();
  recording(history)
    .iterate({ patch: 'other lane\n' })
    .iterate({ patch: 'first\n', candidate: { parent: snapshot(0) } })
    .iterate({ patch: 'second\n' })
    .iterate({ patch: 'undone\n', outcome: 'rolled_back' })
    .iterate({
      patch: 'secret\n',
      outcome: 'rejected',
      candidate: { parent: snapshot(3), refusal: { rule: 'secret' } },
    });
  expect(replayed(history)).toMatchObject({ status: 'interrupted', patches: ['first\n', 'second\n'] });
});

test('a replay takes a verified green before anything newer, and never a red, unverified or live run', async () => {
  const history = await newHistory();
  recording(history, { replayKey: 'other' }).iterate({ outcome: 'pass' }).finish();
  recording(history, { owner: thisProcess() }).iterate();
  recording(history).iterate().finish('succeeded', { verified: false });
  expect(replayed(history)).toBeUndefined();
  recording(history).iterate({ patch: 'late\n' }).finish('aborted:timeout');
  expect(replayed(history)).toMatchObject({ status: 'aborted:timeout', patches: ['late\n'] });
  recording(history).iterate().finish('failed:max_iterations');
  expect(replayed(history)).toBeUndefined();
  const green = recording(history).iterate({ outcome: 'pass', patch: 'green\n' }).finish();
  recording(history).iterate().finish('canceled');
  expect(replayed(history)).toMatchObject({ runId: green.runId, patches: ['green\n'] });
});

const pages = (history) => history.db.pragma('page_count', { simple: true });

test('pruning gives back the room of old runs, and spares unfinished ones', async () => {
  const history = await newHistory();
  recording(history, { startedAt: '2020-01-01T00:00:00.000Z' })
    .iterate({ patch: randomBytes(2 ** 20) })
    .finish();
  const kept = [recording(history).finish(), recording(history, { startedAt: '2020-01-02T00:00:00.000Z' })];
  expect(pruneRuns(history, new Date('2021-01-01'))).toHaveLength(1);
  expect(listRuns(history).map(({ runId }) => runId)).toEqual(kept.map(({ runId }) => runId));
  expect(pages(history)).toBeLessThan(50);
});

test('a passing repeat costs little, however much it prints', async () => {
  const history = await newHistory();
  const run = recording(history);
  const logFile = run.file(randomBytes(100_000).toString('hex'));
  for (let count = 0; count < 200; count++) run.gate(null, { purpose: 'repeat', passed: true, logFile });
  expect(readRun(history, run.runId).gates).toHaveLength(200);
  expect(pages(history)).toBeLessThan(150);
});

test('test counts come back by workflow, oldest first, and a recount replaces', async () => {
  const history = await newHistory();
  const count = { workflow: 'nightly', testId: 't', name: 'adds', runId: 'b', date: '2026-02-02', failed: 1, runs: 30 };
  const older = { ...count, file: 'a.test.js', runId: 'a', date: '2026-01-01' };
  recordTestCounts(history, [count, older, { ...count, workflow: 'other' }]);
  recordTestCounts(history, [{ ...count, failed: 2 }]);
  expect(readTestCounts(history, 'nightly')).toEqual([older, { ...count, failed: 2 }]);
  expect(readTestCounts(history, 'nightly', { since: new Date('2026-02-01') })).toHaveLength(1);
});
