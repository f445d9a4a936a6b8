// Every kind of run must leave a bundle that passes its audit.
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { writeBundle } from '../../src/history/bundle.js';
import { defaultHistoryFile } from '../../src/history/location.js';
import { unfinishedRuns } from '../../src/history/runs.js';
import { newHistory } from '../history/recording.js';
import { project, tempFolder } from '../support/project.js';
import { BROKEN, FIX, QUICK_GATE, sumProject, wrong } from '../support/sum-project.js';

async function expectAudited(repo, bundle) {
  const { stdout, stderr } = await repo.cli(['audit', bundle, '--regate', '--json']);
  const { differences, bundles } = stdout ? JSON.parse(stdout) : { differences: [stderr] };
  expect(differences).toEqual([]);
  const confirmed = bundles[0].checks.filter(({ result }) => result === 'ok').map(({ name }) => name);
  expect(confirmed).toEqual(expect.arrayContaining(['files', 'history', 'replay', 'gate']));
}

async function expectRunAudited(repo, expected, args = [], options = {}) {
  const bundle = tempFolder();
  expect((await repo.run(['--bundle', bundle, ...args], options)).result).toMatchObject(expected);
  await expectAudited(repo, bundle);
}

const GREEN = { status: 'succeeded' };

test.each([
  ['max_iterations', { turns: [wrong(1), wrong(2), wrong(3)] }],
  ['needs_review', { turns: ["sed -i 's/, 5)/, -1)/' sum.test.js"], step: { gate: { run: 'node --test' } } }],
  ['setup', { workflow: { setup: 'exit 3' } }],
])('a run that ends failed:%s', (name, spec) => expectRunAudited(sumProject(spec), { status: `failed:${name}` }));

test('a run that was green at the start', () =>
  expectRunAudited(sumProject({ step: { precheck: true, gate: { run: 'true' } } }), { totalIterations: 0 }));

test('a run from uncommitted work, and its replay', async () => {
  const repo = sumProject();
  repo.write({ 'notes.txt': 'Not committed.' });
  await expectRunAudited(repo, GREEN);
  await expectRunAudited(repo, { ...GREEN, totalIterations: 0 });
});

test('a run in place', () => expectRunAudited(sumProject({ workflow: { workspace: { mode: 'in-place' } } }), GREEN));

test('a run with no file, in a subdirectory', async () => {
  const repo = project({ 'app/sum.js': BROKEN });
  const args = ['--gate', QUICK_GATE.run, '--agent', repo.agent(wrong(1), FIX).spec.command];
  await expectRunAudited(repo, GREEN, args, { cwd: join(repo.dir, 'app') });
});

test.each(['ladder', 'race'])('a %s', async (kind) => {
  const repo = sumProject({ turns: [wrong(1), wrong(2), wrong(3)] });
  repo.configure({
    agents: { strong: repo.agent(wrong(9), FIX).spec },
    steps: [{ id: 'fix', agent: { [kind]: ['scripted', 'strong'] }, gate: QUICK_GATE, max_iterations: 8 }],
  });
  await expectRunAudited(repo, GREEN);
});

async function interrupted(signal, turns) {
  const repo = sumProject({ turns: [...turns, 'sleep 600'], step: { max_iterations: 9 } });
  const bundle = tempFolder();
  const run = repo.start(['run', '--bundle', bundle]);
  await run.printed(`iteration ${turns.length + 1}/9`);
  run.child.kill(signal);
  await run.done;
  return { repo, bundle };
}

test('a cancelled run', async () => {
  const { repo, bundle } = await interrupted('SIGINT', [wrong(1)]);
  await expectAudited(repo, bundle);
});

test.each([
  [
    'edits one file twice',
    [`${wrong(1)}; printf '\\0a' > data`, `${wrong(2)}; printf '\\0b' > data; chmod +x sum.js`],
    ['added data', 'modified sum.js'],
  ],
  ['deletes a file that it added', [`${wrong(1)}; echo a > scratch`, `${wrong(2)}; rm scratch`], ['modified sum.js']],
  ['deletes a file that it edited', [wrong(1), 'rm sum.js'], ['deleted sum.js']],
])('a killed run that %s, and the run that goes on from it', async (_, turns, changes) => {
  const { repo, bundle } = await interrupted('SIGKILL', turns);
  const history = await newHistory(defaultHistoryFile(repo.dir));
  const [{ runId }] = unfinishedRuns(history);
  expect((await repo.cli(['clean'])).code).toBe(0);
  const { manifest } = await writeBundle(history, runId, bundle);
  expect(manifest.final.changes.map(({ status, path }) => `${status} ${path}`)).toEqual(changes);
  await expectAudited(repo, bundle);

  const next = repo.start(['run']);
  await next.printed(`from run ${runId}`);
  next.child.kill('SIGINT');
  await next.done;
});
