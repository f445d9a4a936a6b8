import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { auditBundle } from '../../src/history/audit/audit.js';
import { Clone } from '../../src/history/audit/clone.js';
import { openBundle } from '../../src/history/bundle.js';
import { History } from '../../src/history/database.js';
import { loadDriver } from '../../src/history/driver.js';
import { STORED, StoredFiles } from '../../src/history/stored-files.js';
import { unzip } from '../../src/history/zip.js';
import { findRepository } from '../../src/workspace/repository.js';
import { serve } from '../support/http.js';
import { project, tempFolder, writeFiles } from '../support/project.js';
import { FIX, QUICK_GATE, sumProject, wrong } from '../support/sum-project.js';

let repo, result, original;

beforeAll(async () => {
  const odd = "printf '\\0\\1' > data.bin; ln -s sum.js link; echo x > 'sp ace ü.txt'";
  const gate = { run: `${QUICK_GATE.run}; test ! -e "$HOME/broken"` };
  const turns = [`${wrong(1)}; ${odd}`, 'echo "$MY_TOKEN" > leak.txt', `${FIX}; rm link`];
  repo = sumProject({ turns, step: { gate, precheck: true }, workflow: { env_allowlist: ['MY_TOKEN'] } });
  original = join(repo.outside, 'bundle');
  ({ result } = await repo.run(['--bundle', original], { env: { MY_TOKEN: 'made-up-0123456789abcdef' } }));
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 3 });
});

function copy() {
  const folder = tempFolder();
  cpSync(original, folder, { recursive: true });
  return folder;
}

/** What a careful forger does last: makes every hash right again. */
function reseal(folder, edit = () => {}) {
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  for (const path of Object.keys(manifest.files)) {
    manifest.files[path] = createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  }
  edit(manifest);
  writeFiles(folder, { 'manifest.json': manifest });
}

async function editHistory(folder, edit) {
  const history = new History(new (await loadDriver())(join(folder, 'history.sqlite')));
  edit(history);
  history.close();
  reseal(folder);
}

async function forgePatch(folder, path, name) {
  const forged = readFileSync(join(folder, path), 'utf8').replace('a + b;', 'a + b; // forged');
  writeFiles(folder, { [path]: forged });
  await editHistory(folder, (history) => new StoredFiles(history, result.runId).write(name, [Buffer.from(forged)]));
}

async function checksOf(folder, { dir, env } = repo) {
  return (await auditBundle(folder, new Clone(await findRepository(dir, env), tempFolder()))).checks;
}

async function differences(folder, clone) {
  return (await checksOf(folder, clone))
    .flatMap((check) => (check.result === 'differs' ? check.details : []))
    .join('\n');
}

function zipOf(folder) {
  const zip = join(tempFolder(), 'artifact.zip');
  const env = { ...repo.env, GIT_DIR: join(tempFolder(), 'git'), GIT_WORK_TREE: folder };
  execFileSync('sh', ['-c', `git init -q && git add -A && git archive -o ${zip} $(git write-tree)`], {
    cwd: folder,
    env,
  });
  return zip;
}

test('a true bundle passes, gate included, and the clone stays as it was', async () => {
  const state = () => [repo.git('for-each-ref'), repo.git('count-objects'), readFileSync(join(repo.dir, '.git/index'))];
  const before = state();
  const { code, stdout } = await repo.cli(['audit', zipOf(original), '--regate', '--json']);
  const { ok, bundles } = JSON.parse(stdout);
  expect(bundles[0].checks.map((check) => `${check.name} ${check.result}`)).toEqual(
    ['files', 'history', 'replay', 'commits', 'gate'].map((name) => `${name} ok`),
  );
  expect(bundles[0].checks[2].details[1]).toMatch(/002\/diff.patch was refused \(secret\)/);
  expect([ok, code]).toEqual([true, 0]);
  expect(state()).toEqual(before);
});

test('a gate that is red now is a difference', async () => {
  const home = tempFolder();
  writeFiles(home, { broken: '' });
  const { code, stdout } = await repo.cli(['audit', original, '--regate'], { env: { HOME: home } });
  expect(stdout).toMatch(/gate: +DIFFERS: the run says green, but the final tree is not green/);
  expect(code).toBe(1);
});

test('outside its clone the audit says what it left out, and cannot regate', async () => {
  const { code, stdout } = await repo.cli(['audit', original], { cwd: tempFolder() });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/replay: +not checked[^]*passed, with 1 check left out/)]);
  expect(await project().cli(['audit', original, '--regate'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('git fetch origin'),
  });
});

test.each([
  [{ 'iterations/001/gate.log': 'all fine' }, 'iterations/001/gate.log does not match its SHA-256'],
  [{ 'iterations/002/prompt.txt': null }, 'iterations/002/prompt.txt is missing'],
  [{ 'more/1/run.sh': '' }, 'more/1/run.sh is not in the manifest'],
  [{ 'manifest.json': '{' }, 'manifest.json is not JSON'],
  [{ 'manifest.json': null }, 'manifest.json is missing'],
])('%j is named', async (files, message) => {
  const folder = copy();
  writeFiles(folder, files);
  expect(await differences(folder)).toContain(message);
  await expect(openBundle(folder)).rejects.toThrow(message);
});

test("a link is not followed, and a stranger's file name is only text", async () => {
  const folder = copy();
  rmSync(join(folder, 'final.patch'));
  symlinkSync(join(original, 'final.patch'), join(folder, 'final.patch'));
  writeFiles(folder, { 'x\u001b[2J\u009by': '' });
  const { code, stdout } = await repo.cli(['audit', folder, '--regate']);
  expect(stdout).toMatch(/final.patch is not a regular file[^]* xy? is not in the manifest/);
  expect(stdout).not.toMatch(/gate:|[^\P{Cc}\n]/u);
  expect(code).toBe(1);
});

const sql = (statements) => (folder) => editHistory(folder, ({ db }) => db.exec(statements));
const rewrite = (files) => async (folder) => (writeFiles(folder, files), reseal(folder));
const restate = (edit) => async (folder) => reseal(folder, edit);

test.each([
  ['agent.log differs from what the history recorded', rewrite({ 'iterations/001/agent.log': 'Nothing to see.' })],
  ['history.sqlite cannot be read', rewrite({ 'history.sqlite': 'rubbish'.repeat(100) })],
  ['result.totalUsd in manifest.json differs', restate((manifest) => (manifest.result.totalUsd = 7))],
  ['workflow.text in manifest.json differs', restate((manifest) => (manifest.workflow.text = 'version: 1'))],
  ['not valid at start.commit', restate((manifest) => (manifest.start.commit = '--output=x'))],
  ['not valid at files', restate((manifest) => (manifest.files['../x'] = '0'.repeat(64)))],
  ['no passing gate on tree', sql('UPDATE gates SET passed = 0')],
  ["status in the history's list of runs differs", sql("UPDATE runs SET status = 'canceled'")],
  ['holds a view', sql('DROP TABLE notes; CREATE VIEW notes AS SELECT 1')],
  ['final.patch gives tree', (folder) => forgePatch(folder, 'final.patch', STORED.finalDiff)],
  ['003/diff.patch gives tree', (folder) => forgePatch(folder, 'iterations/003/diff.patch', STORED.diff(3))],
])('with every hash made right again: %s', async (message, forge) => {
  const folder = copy();
  await forge(folder);
  expect(await differences(folder)).toContain(message);
});

test('a bundle of a later format is refused', async () => {
  const folder = copy();
  reseal(folder, (manifest) => (manifest.format = 2));
  await expect(openBundle(folder)).rejects.toThrow(/format 2.*Upgrade/);
});

test('published commits must carry the digest and exactly the change', async () => {
  const clone = project();
  clone.git('fetch', '-q', repo.dir, 'main');
  clone.git('reset', '-q', '--hard', 'FETCH_HEAD');
  const trailers = `Untilgreen-Run: ${result.runId}\nUntilgreen-Manifest: ${(await openBundle(original)).digest}`;
  clone.commit({ 'other.txt': 'The branch moved.' });
  clone.git('apply', join(original, 'final.patch'));
  clone.commit({}, `Fix\n\n${trailers}`);
  expect((await checksOf(original, clone)).at(-1).details).toEqual([expect.stringMatching(/on another base.*digest/)]);

  const folder = copy();
  await rewrite({ 'report.html': 'A kinder report.' })(folder);
  expect(await differences(folder, clone)).toMatch(/carries "Untilgreen-Manifest: sha256:\w+", and this bundle's/);

  clone.write({ 'other.txt': 'Slipped in.' });
  clone.git('commit', '-qa', '--amend', '--no-edit');
  expect(await differences(original, clone)).toMatch(/names this run, but has tree/);
});

test("a run's URL is downloaded and audited", async () => {
  const zip = readFileSync(zipOf(original));
  const artifacts = [{ id: 5, name: 'untilgreen', size_in_bytes: zip.length, expired: false }];
  const server = await serve(({ url }) => ({
    body: url.pathname.endsWith('/zip') ? zip : { total_count: 1, artifacts },
  }));
  const env = { GITHUB_SERVER_URL: server, GITHUB_API_URL: server, GITHUB_TOKEN: 'made-up' };
  const { code, stdout } = await repo.cli(['audit', `${server}/acme/demo/actions/runs/1`], { env });
  expect([code, stdout]).toEqual([0, expect.stringContaining(`run ${result.runId}, succeeded`)]);
});

const renamed = (name) => (zip) => Buffer.from(zip.toString('latin1').replaceAll('zz/name', name), 'latin1');
function claiming(size) {
  return (zip) => {
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };
}

test.each([
  ['a path that escapes', renamed('../name'), /invalid relative path/],
  ['an absolute path', renamed('/z/name'), /absolute path/],
  ['two entries of one name', renamed('aa/name'), /EEXIST/],
  ['more than the limit', claiming(2 ** 31), /limit of 1 GiB/],
  ['an entry longer than it says', claiming(10), /too many bytes/],
  ['no zip at all', () => Buffer.from('hello'), /not a zip file/],
])('a zip with %s is refused', async (_, spoil, message) => {
  const [folder, target] = [tempFolder(), tempFolder()];
  writeFiles(folder, { 'aa/name': 'first', 'zz/name': 'x'.repeat(5000) });
  const zip = zipOf(folder);
  writeFileSync(zip, spoil(readFileSync(zip)));
  await expect(unzip(zip, join(target, 'inside'))).rejects.toThrow(message);
  expect(existsSync(join(target, 'name'))).toBe(false);
});

test('a zip with a link is refused before anything is written', async () => {
  const [folder, target] = [copy(), tempFolder()];
  symlinkSync('..', join(folder, 'up'));
  await expect(unzip(zipOf(folder), target)).rejects.toThrow(/up is a link/);
  expect(readdirSync(target)).toEqual([]);
});

test('history --db reads a bundle as a file, a folder or a zip, and leaves it as it was', async () => {
  for (const db of [join(original, 'history.sqlite'), original, zipOf(original)]) {
    const { stdout } = await repo.cli(['history', '--db', db, '--diff', '1'], { cwd: repo.outside });
    expect(stdout).toBe(readFileSync(join(original, 'iterations/001/diff.patch'), 'utf8'));
  }
  await openBundle(original);
});
