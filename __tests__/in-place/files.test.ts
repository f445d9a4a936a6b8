import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { fileAppears } from '../support/processes.js';
import { tempFolder } from '../support/project.js';
import { FIX, FIXED, QUICK_GATE, wrong } from '../support/sum-project.js';
import { contentsOf, FRAGILE, inPlaceProject } from './rig.js';

const paths = (result) => result.changes.map(({ path }) => path);

test('the change stays on disk, and nothing in the git directory is written', async () => {
  const repo = inPlaceProject({ files: { notes: 'one' } });
  repo.write({ notes: 'stashed' });
  repo.git('stash');
  repo.write({ staged: 'staged' });
  repo.git('add', 'staged');
  const before = contentsOf(join(repo.dir, '.git'));
  const { code, result } = await repo.run();
  expect([code, result.commit, result.branch, paths(result)]).toEqual([0, null, null, ['sum.js']]);
  expect(contentsOf(join(repo.dir, '.git'))).toEqual(before);
  expect(repo.git('status', '--porcelain')).toBe('A  staged\n M sum.js');
});

test('a clean repository starts from its HEAD, and the patch applies to that', async () => {
  const repo = inPlaceProject();
  const bundle = join(repo.outside, 'bundle');
  await repo.run(['--bundle', bundle]);
  expect(readFileSync(join(bundle, 'manifest.json'), 'utf8')).toContain(repo.git('rev-parse', 'HEAD'));
  repo.git('checkout', '.');
  repo.git('apply', join(bundle, 'final.patch'));
  expect(repo.read('sum.js')).toBe(FIXED);
  expect((await repo.cli(['audit', bundle])).code).toBe(0);
});

test('a rollback is exact, whatever the agent did and whatever git ignores', async () => {
  const havoc = [
    'touch poison; echo changed >> notes; echo changed > draft; printf "a\\nb\\n" > dos.txt; rm private link',
    'echo LEAK=1 >> .env; rm -r build; mkdir -p new/deep; touch new/deep/file empty/file build.log; chmod +x sum.js',
    'rm -r lib; ln -s empty lib; rm plain; mkdir plain; touch plain/file; git init -q nested; touch nested/file',
    'mv data moved; rm .gitignore',
  ];
  const repo = inPlaceProject({
    turns: [havoc.join('\n')],
    step: { max_iterations: 1 },
    workflow: { services: [FRAGILE] },
    files: { '.gitignore': '.env\nbuild\n*.log\ndata\n', '.gitattributes': '* text=auto', notes: 'a', 'lib/a': 'a' },
  });
  repo.write({ notes: 'uncommitted', draft: 'untracked', 'dos.txt': 'a\r\nb\r\n', private: 'mine', plain: 'file' });
  repo.write({ '.env': 'HIDDEN=1\n', 'build/out': 'built', 'data/huge': '' });
  truncateSync(join(repo.dir, 'data/huge'), 65 * 2 ** 20);
  for (const name of ['private', '.env']) chmodSync(join(repo.dir, name), 0o600);
  symlinkSync('notes', join(repo.dir, 'link'));
  mkdirSync(join(repo.dir, 'empty'));
  const state = () => contentsOf(repo.dir, /^\.untilgreen|^data\/huge/);
  const before = state();
  const bundle = join(repo.outside, 'bundle');
  const { result, stderr } = await repo.run(['--bundle', bundle]);
  expect(result.verdict.outcome).toBe('rolled_back');
  expect(state()).toEqual(before);
  expect(existsSync(join(repo.dir, 'data/huge'))).toBe(true);
  expect(stderr).not.toContain('No copy');
  expect(readFileSync(join(bundle, 'iterations/001/diff.patch'), 'utf8')).not.toContain('HIDDEN');
});

test("a rollback keeps the agent's earlier turns, and a red ending leaves them", async () => {
  const repo = inPlaceProject({
    turns: [`${wrong(1)}; touch kept`, `${wrong(2)}; touch poison`],
    step: { max_iterations: 2 },
    workflow: { services: [FRAGILE] },
  });
  const { code, result } = await repo.run();
  expect([code, paths(result)]).toEqual([1, ['kept', 'sum.js']]);
  expect(repo.read('sum.js')).toContain('+ 1');
  expect(repo.git('status', '--porcelain')).toBe(' M sum.js\n?? kept');
});

test("what gates and services write is not the agent's change, and does not fool the brake", async () => {
  const repo = inPlaceProject({
    turns: ['size=$(wc -c < old.log); until [ $(wc -c < old.log) != $size ]; do sleep 0.02; done'],
    step: { max_iterations: 5, gate: { run: `echo $$ > out-$$; echo $$ >> tracked; ${QUICK_GATE.run}` } },
    workflow: {
      services: [{ name: 'chatty', start: 'echo x >> old.log; while sleep 0.05; do echo x >> old.log; done &' }],
    },
    files: { tracked: '' },
  });
  repo.write({ 'old.log': 'from an earlier run' });
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'aborted:doom_loop', totalIterations: 2, changes: [] });
  expect(result.reason).toContain('changed nothing');
});

test("a rollback leaves a running database's folder alone", async () => {
  const database = { name: 'db', start: 'cd data; sleep 600 &' };
  const repo = inPlaceProject({
    turns: ['touch poison; echo committed >> data/table; touch data/segment'],
    step: { max_iterations: 1 },
    workflow: { services: [database, FRAGILE] },
    files: { '.gitignore': 'data' },
  });
  repo.write({ 'data/table': 'row\n' });
  expect((await repo.run()).result.verdict.outcome).toBe('rolled_back');
  expect([repo.read('data/table'), repo.read('data/segment')]).toEqual(['row\ncommitted\n', '']);
});

test('a change that holds a secret is undone, and the turn before it is not', async () => {
  const leak = 'echo made-up-secret-1234 | tee key >> sum.js';
  const repo = inPlaceProject({ turns: [wrong(1), `${FIX}; ${leak}`], step: { max_iterations: 2 } });
  const { result } = await repo.run([], { env: { DEPLOY_TOKEN: 'made-up-secret-1234' } });
  expect(result.verdict.findings).toMatchObject([{ rule: 'secret' }]);
  expect(repo.read('sum.js')).toBe(FIXED.replace('a + b', 'a + b + 1'));
  expect(repo.git('status', '--porcelain')).toBe(' M sum.js');
});

test('the setup runs once, and again for a changed manifest', async () => {
  const repo = inPlaceProject({
    turns: [wrong(1), `${FIX}; echo left-pad > requirements.txt`],
    workflow: { setup: 'echo ran >> setups' },
  });
  expect(paths((await repo.run()).result)).toEqual(['requirements.txt', 'sum.js']);
  expect(repo.read('setups')).toBe('ran\nran\n');
});

test('a second run in the tree is refused, and a killed run blocks nothing', async () => {
  const working = join(tempFolder(), 'working');
  const repo = inPlaceProject({ turns: [`touch ${working}; sleep 600`, FIX] });
  repo.commit({ 'inner/.untilgreen/fix.yaml': repo.read('.untilgreen/fix.yaml') });
  const first = repo.start(['run']);
  await fileAppears(working);
  const second = await repo.cli(['run'], { cwd: join(repo.dir, 'inner'), env: { HOME: tempFolder() } });
  first.child.kill('SIGKILL');
  await first.done;
  expect([second.code, second.stderr]).toEqual([2, expect.stringContaining('Another in-place run')]);
  expect((await repo.run()).result.status).toBe('succeeded');
});

test('a submodule is part of the tree, and its repository is left alone', async () => {
  const library = inPlaceProject();
  const repo = inPlaceProject({
    turns: [`cd library; ${FIX}`],
    step: { gate: { run: `cd library; ${QUICK_GATE.run}` } },
  });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'library');
  repo.commit();
  const { result } = await repo.run();
  expect([result.status, paths(result)]).toEqual(['succeeded', ['library/sum.js']]);
  const status = execFileSync('git', ['status', '--porcelain'], { cwd: join(repo.dir, 'library'), encoding: 'utf8' });
  expect(status).toBe(' M sum.js\n');
});
