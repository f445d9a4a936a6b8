// The fixtures were written by the first release. Never write them again: every later version must open them as they are.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { writeBundle } from '../../src/history/bundle.js';
import { findReplay } from '../../src/history/replay.js';
import { listRuns, readRun, unfinishedRuns } from '../../src/history/runs.js';
import { readTestCounts } from '../../src/history/test-counts.js';
import { project, ROOT, tempFolder } from '../support/project.js';
import { newHistory, recording } from './recording.js';

const FIXTURES = join(ROOT, '__tests__/fixtures/format-1');
const read = (path) => readFileSync(join(FIXTURES, path), 'utf8');

test('a bundle of format 1 passes every check of the audit', async () => {
  const repo = project();
  repo.git('fetch', '-q', join(FIXTURES, 'repository.bundle'), 'refs/heads/*:refs/remotes/origin/*');
  const { stdout } = await repo.cli(['audit', join(FIXTURES, 'bundle'), '--regate', '--json']);
  expect(JSON.parse(stdout).bundles[0].checks.map(({ result }) => result)).toEqual(Array(5).fill('ok'));
  const shown = await repo.cli(['history', '--db', join(FIXTURES, 'bundle')]);
  expect(shown.stdout).toMatch(/All tests pass![^]*REJECTED[^]*PASS/);
});

test('a history of format 1 is read, replayed, bundled and added to', async () => {
  const file = join(tempFolder(), 'runs.sqlite');
  cpSync(join(FIXTURES, 'runs.sqlite'), file);
  const history = await newHistory(file);
  const manifest = JSON.parse(read('bundle/manifest.json'));
  expect(history.notices).toEqual([]);
  expect(listRuns(history).map(({ status }) => status)).toEqual(['running', 'succeeded', 'succeeded']);
  expect(unfinishedRuns(history)).toMatchObject([{ owner: { host: 'example.test' } }]);
  expect(readTestCounts(history, 'nightly')).toMatchObject([{ name: 'adds', failed: 2, runs: 30 }]);

  const replay = findReplay(history, manifest.replayKey, `${file}.patch`);
  expect(readFileSync(replay.patchFiles[0], 'utf8')).toBe(read('bundle/final.patch'));
  expect(readRun(history, replay.runId).replayed.fromRunId).toBe(manifest.runId);
  expect((await writeBundle(history, manifest.runId, tempFolder())).manifest.result).toMatchObject(manifest.result);
  recording(history, { runId: 'new' }).iterate().finish();
  expect(listRuns(history)).toHaveLength(4);
});
