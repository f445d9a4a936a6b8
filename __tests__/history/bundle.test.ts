import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { auditBundle } from '../../src/history/audit/audit.js';
import { findBundles, openBundle, writeBundle } from '../../src/history/bundle.js';
import { openHistory } from '../../src/history/database.js';
import { closeDeadRun } from '../../src/history/dead-runs.js';
import { MAX_BUNDLE_LOG_BYTES } from '../../src/history/export.js';
import { listRuns } from '../../src/history/runs.js';
import { tempFolder, writeFiles } from '../support/project.js';
import { newHistory, recording } from './recording.js';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('a bundle holds one run, every hash, and nothing that names the machine', async () => {
  const history = await newHistory();
  recording(history).iterate({ claim: 'Another run.' }).finish();
  const run = recording(history);
  run.gate(null, { purpose: 'start', log: 'at the start' });
  run.iterate({ usd: null }).iterate({ outcome: 'pass', gate: { log: 'the full gate' } });
  run.gate(2, { purpose: 'originals', passed: true, log: 'the original tests' });
  run.finish('succeeded', { lfsObjects: [{ oid: sha256('large'), file: run.file('large') }] });
  const bundle = await writeBundle(history, run.runId, join(tempFolder(), 'new/folder'));
  const read = (path) => readFileSync(join(bundle.directory, path), 'latin1');

  const perIteration = ['agent.log', 'diff.patch', 'gate.log', 'prompt.txt'];
  expect(Object.keys(bundle.manifest.files)).toEqual([
    'final.patch',
    'history.sqlite',
    ...['001', '002'].flatMap((number) => perIteration.map((name) => `iterations/${number}/${name}`)),
    `lfs/${sha256('large')}`,
    'report.html',
    'start/gate.log',
  ]);
  expect(bundle.digest).toBe(`sha256:${sha256(readFileSync(join(bundle.directory, 'manifest.json')))}`);
  expect(bundle.manifest.iterations).toMatchObject([{ usd: null }, { verdict: { outcome: 'pass' }, gateMs: 1600 }]);
  expect(read('iterations/002/gate.log')).toMatch(/the full gate[^]*\(originals\)[^]*the original tests/);
  expect(await openBundle(bundle.directory)).toEqual(bundle);
  for (const path of ['manifest.json', 'history.sqlite']) {
    for (const text of [run.runDirectory, `"${hostname()}"`, 'Another run.']) expect(read(path)).not.toContain(text);
  }
  const copy = await openHistory(join(bundle.directory, 'history.sqlite'), { readonly: true });
  expect(listRuns(copy)).toMatchObject([{ runId: run.runId }]);
  copy.close();
});

test('a killed run gets a bundle that passes the audit', async () => {
  const history = await newHistory();
  const run = recording(history).iterate();
  run.begin(2);
  await expect(writeBundle(history, run.runId, tempFolder())).rejects.toThrow(/no ending/);
  await closeDeadRun(history, run.runId);
  const { directory, manifest } = await writeBundle(history, run.runId, tempFolder());
  expect(manifest.iterations[1]).toMatchObject({ verdict: null, usd: null });
  expect((await auditBundle(directory, undefined)).checks.map(({ result }) => result)).toEqual(['ok', 'ok', 'skipped']);
});

test('only an earlier bundle, whole or half written, is ever replaced', async () => {
  const history = await newHistory();
  const [long, short] = [recording(history).iterate().iterate().finish(), recording(history).iterate().finish()];
  for (const files of [{ 'notes.txt': 'mine' }, { 'manifest.json': { name: 'my app' } }]) {
    const folder = tempFolder();
    writeFiles(folder, files);
    await expect(writeBundle(history, long.runId, folder)).rejects.toThrow(/not part of an earlier bundle/);
    expect(readdirSync(folder)).toEqual(Object.keys(files));
  }
  const folder = tempFolder();
  writeFiles(folder, { '.untilgreen-unfinished': '', 'history.sqlite': 'half' });
  await writeBundle(history, long.runId, folder);
  await writeBundle(history, short.runId, join(folder, 'more/1'));
  await writeBundle(history, long.runId, folder);
  expect(findBundles(join(folder, 'more/..'))).toEqual([folder, join(folder, 'more/1')]);
  await openBundle(folder);

  writeFiles(folder, { 'more/1/notes.txt': 'mine' });
  await expect(writeBundle(history, short.runId, folder)).rejects.toThrow(/notes\.txt/);
  writeFiles(folder, { 'more/1/notes.txt': null });
  await writeBundle(history, short.runId, folder);
  expect(['more', 'iterations/002'].filter((path) => existsSync(join(folder, path)))).toEqual([]);
});

test('long logs share a limit, and keep their start and their end', async () => {
  const history = await newHistory();
  const run = recording(history).iterate();
  const logFile = run.file(`START${'x'.repeat(MAX_BUNDLE_LOG_BYTES / 2.5)}END`);
  for (let count = 0; count < 3; count++) run.gate(1, { logFile });
  const { directory } = await writeBundle(history, run.finish('canceled').runId, tempFolder());
  const log = join(directory, 'iterations/001/gate.log');
  expect(statSync(log).size).toBeLessThanOrEqual(MAX_BUNDLE_LOG_BYTES);
  expect(
    readFileSync(log, 'latin1')
      .match(/gate output|START|left out|END/g)
      .join(),
  ).toBe(`gate output${',START,left out,END'.repeat(3)}`);
});
