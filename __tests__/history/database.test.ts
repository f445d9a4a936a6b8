import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { openHistory } from '../../src/history/database.js';
import { defaultHistoryFile } from '../../src/history/location.js';
import { loadDriver } from '../../src/history/driver.js';
import { listRuns, readRun } from '../../src/history/runs.js';
import { STORED, StoredFiles } from '../../src/history/stored-files.js';
import { project, tempFolder } from '../support/project.js';
import { sumProject } from '../support/sum-project.js';
import { newHistory, recording, verdict } from './recording.js';

const keptAside = (file) => readdirSync(dirname(file)).filter((name) => /\.corrupt-.*Z$/.test(name));

test.each([
  ['no ignore file', {}],
  ['a rule that lets everything in', { '.gitignore': '!.untilgreen/**\n' }],
  ["the user's own ignore file", { '.untilgreen/.gitignore': 'notes.txt\n' }],
])('the history never shows in git status, with %s', async (_, files) => {
  const repo = project({ '.untilgreen/fix.yaml': 'version: 1\n', ...files });
  const linked = join(repo.outside, 'linked');
  repo.git('worktree', 'add', '-q', linked);
  for (const folder of [linked, repo.dir]) {
    recording(await newHistory(defaultHistoryFile(folder))).iterate();
    expect(existsSync(`${defaultHistoryFile(folder)}-wal`)).toBe(true);
    expect(repo.git('-C', folder, 'status', '--porcelain', '-uall')).toBe('');
  }
});

test('runs that start at once set a damaged database aside just once, and share the new one', async () => {
  const repo = sumProject({ step: { precheck: true, gate: { run: 'true' } }, workflow: { sandbox: 'off' } });
  repo.write({ '.untilgreen/runs.sqlite': 'not a database, '.repeat(100) });
  const ended = await Promise.all(Array.from({ length: 6 }, () => repo.run()));
  expect(ended.map(({ code }) => code)).toEqual(Array(6).fill(0));
  const listed = JSON.parse((await repo.cli(['history', '--json'])).stdout);
  expect(new Set(listed.map(({ runId }) => runId))).toEqual(new Set(ended.map(({ result }) => result.runId)));
  expect(listed.map(({ status }) => status)).toEqual(Array(6).fill('succeeded'));
  const [aside, ...others] = keptAside(defaultHistoryFile(repo.dir));
  expect(others).toEqual([]);
  expect(repo.read(`.untilgreen/${aside}`)).toBe('not a database, '.repeat(100));
  expect(ended.filter(({ stderr }) => stderr.includes(aside))).toHaveLength(1);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['overwritten in the middle', (bytes) => bytes.fill(7, 8192, 32768)],
])('a database that is %s is kept aside, byte for byte', async (_, damage) => {
  const first = await newHistory();
  recording(first).iterate().finish();
  first.close();
  const damaged = damage(readFileSync(first.file));
  writeFileSync(first.file, damaged);
  const second = await newHistory(first.file);
  const [aside] = keptAside(first.file);
  expect(second.notices).toEqual([expect.stringContaining(aside)]);
  expect(readFileSync(join(dirname(first.file), aside)).equals(damaged)).toBe(true);
  recording(second).finish();
  expect(listRuns(second)).toHaveLength(1);
});

test('damage that only a write finds in a large database stops that run, and the next starts afresh', async () => {
  const first = await newHistory();
  recording(first).iterate({ patch: randomBytes(5 * 2 ** 20) });
  const page = first.db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'runs'").pluck().get();
  first.close();
  writeFileSync(first.file, readFileSync(first.file).fill(7, (page - 1) * 4096, page * 4096));
  const second = await newHistory(first.file);
  expect(() => recording(second)).toThrow(/malformed/);
  second.close();
  expect((await newHistory(first.file)).notices).toEqual([expect.stringContaining('was damaged')]);
});

test("a newer database, or another program's, is refused and left as it is", async () => {
  const newer = await newHistory();
  newer.db.pragma('user_version = 99');
  newer.close();
  const foreign = new (await loadDriver())(join(tempFolder(), 'shop.sqlite')).exec('CREATE TABLE orders (id)').close();
  for (const [file, message] of [
    [newer.file, /newer untilgreen.*Upgrade/],
    [foreign.name, /not an untilgreen history/],
  ]) {
    const before = readFileSync(file);
    await expect(openHistory(file)).rejects.toThrow(message);
    await expect(openHistory(file, { readonly: true })).rejects.toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});

const limitRoom = (history, pages) =>
  history.db.pragma(`max_page_count = ${history.db.pragma('page_count', { simple: true }) + pages}`);

test('a log that does not fit is cut to its end, and the iteration is kept', async () => {
  const history = await newHistory();
  const run = recording(history);
  limitRoom(history, 10);
  run.iterate({ agentLog: `${randomBytes(300_000).toString('hex')}the end` });
  expect(new StoredFiles(history, run.runId).head(STORED.agentLog(1), 1e6)).toMatch(
    /^\[untilgreen left out.*\n\w+the end$/,
  );
});

test('on a full disk no new iteration starts, and what waited is written once there is room', async () => {
  const history = await newHistory();
  const run = recording(history);
  limitRoom(history, 10);
  run.iterate({ patch: randomBytes(300_000) });
  expect(history.notices).toEqual([expect.stringMatching(/disk is full.*Free some disk space/)]);
  expect(() => run.begin(2)).toThrow(/disk is full/);
  limitRoom(history, 1000);
  run.finish('failed:setup');
  expect(readRun(history, run.runId)).toMatchObject({
    status: 'failed:setup',
    iterations: [{ candidate: { changes: [{ path: 'a.js' }] }, verdict: verdict('fail') }],
  });
});

test('a run gets its ending even if one patch never fits', async () => {
  const history = await newHistory();
  const run = recording(history);
  limitRoom(history, 10);
  run.iterate({ patch: randomBytes(300_000) }).finish('failed:setup', { final: undefined });
  expect(readRun(history, run.runId)).toMatchObject({ status: 'failed:setup', iterations: [{ candidate: null }] });
});
