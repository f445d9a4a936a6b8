import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project, tempFolder, writeFiles } from '../support/project.js';
import { FRAGILE } from './rig.js';

const TASK = 'Make {{ both }} say yes.';

/** A verity.yaml in `folder`, which is in no repository unless a test makes one. It is run from elsewhere. */
function verityProject(turns, config = {}, folder = tempFolder()) {
  const elsewhere = project();
  const agent = elsewhere.agent(...turns);
  writeFiles(folder, {
    'PROMPT.md': TASK,
    'verity.yaml': {
      agent: { ...agent.spec, args: ['-p'], ...config.agent },
      prompt_file: './PROMPT.md',
      test_command: 'test -f done',
      ...Object.fromEntries(Object.entries(config).filter(([key]) => key !== 'agent')),
    },
  });
  return {
    folder,
    prompts: agent.prompts,
    read: (path) => readFileSync(join(folder, path), 'utf8'),
    run: (options = {}, from = folder) => elsewhere.run(['--config', join(from, 'verity.yaml')], options),
  };
}

test('a test that already passes costs no agent call, and sees the environment less the runner’s', async () => {
  const verity = verityProject([''], { test_command: 'test "$MINE/${GITHUB_TOKEN-}/${GITHUB_OUTPUT-}" = mine//' });
  const { code } = await verity.run({ env: { MINE: 'mine', GITHUB_TOKEN: 'made-up', GITHUB_OUTPUT: '/nowhere' } });
  expect([code, verity.prompts()]).toEqual([0, []]);
});

test("the agent may be a script beside the file, and gets the user's key and the prompt last", async () => {
  const verity = verityProject([''], { agent: { command: './agent.sh' } });
  writeFiles(verity.folder, { 'agent.sh': '#!/bin/sh\necho "$# $1 ${#MODEL_API_KEY} $2" > done' });
  expect((await verity.run({ env: { MODEL_API_KEY: 'made-up-key' } })).code).toBe(0);
  expect(verity.read('done').split('\n')[0]).toBe(`2 -p 11 ${TASK}`);
});

test('every prompt has the task, and later ones the diff, each within its limit', async () => {
  const verity = verityProject(['seq -f "added %g" 50 > list', 'touch done'], {
    test_command: 'seq -f "output %g" 50; test -f done',
    context: { max_diff_lines: 10, max_test_output_lines: 5 },
  });
  const link = join(tempFolder(), 'link');
  symlinkSync(verity.folder, link);
  expect((await verity.run({}, link)).result.changes).toMatchObject([{ path: 'done' }, { path: 'list' }]);
  const [first, second] = verity.prompts();
  for (const prompt of [first, second]) {
    expect(prompt.startsWith(TASK)).toBe(true);
    expect(prompt).toContain('output 50');
    expect(prompt.match(/^output \d+$/gm).length).toBeLessThanOrEqual(5);
  }
  expect(first).not.toContain('+added');
  expect(second).toMatch(/\+added 4\n\[diff truncated/);
});

test('a prompt too large for one argument loses context, and none of its task', async () => {
  const task = 'All of this matters. '.repeat(5000);
  const verity = verityProject(['seq -f "%0100g" 5000 > list', 'touch done'], { context: { max_diff_lines: 9999 } });
  writeFiles(verity.folder, { 'PROMPT.md': task });
  expect((await verity.run()).code).toBe(0);
  expect(verity.prompts()[1].startsWith(task)).toBe(true);
  expect(verity.prompts()[1]).toContain('[cut to fit]');
});

test('three timeouts in a row end the run, and are not empty diffs', async () => {
  const { code, result } = await verityProject(['sleep 600'], { agent: { timeout: '200ms' } }).run();
  expect([code, result.status, result.totalIterations]).toEqual([1, 'failed:agent_timeouts', 3]);
});

test('each work_dir may be a repository, a part of one or a plain folder, beside the file or below it', async () => {
  const [sibling, partial] = [project({ code: 'no', '.gitignore': 'junk' }), project({ 'part/code': 'no', rest: '' })];
  const folder = tempFolder();
  writeFiles(folder, { 'plain/code': 'no', 'own/code': 'no' });
  execFileSync('git', ['init', '-q', join(folder, 'own')]);
  const workDirs = ['plain', 'own', sibling.dir, join(partial.dir, 'part')];
  const all = (word) => workDirs.map((each) => `printf ${word} > ${each}/code`).join('; ');
  const verity = verityProject(
    [
      `${all('broken')}; touch own/poison ${sibling.dir}/junk`,
      `test "$(cat ${workDirs.map((each) => `${each}/code`).join(' ')})" = nononono && { ${all('yes')}; touch done; }`,
    ],
    { services: workDirs.map((each, index) => ({ ...FRAGILE, name: `s${index}`, work_dir: each })) },
    folder,
  );
  const { result } = await verity.run();
  expect([result.status, result.changes.length]).toEqual(['succeeded', 5]);
  expect(verity.prompts()[1].match(/^\+broken$/gm)).toHaveLength(4);
  expect(existsSync(join(sibling.dir, 'junk'))).toBe(false);
  expect([sibling, partial].map((repo) => repo.git('status', '--porcelain'))).toEqual([' M code', ' M part/code']);
});

test('from a subfolder the whole repository is seen, unless it ignores that folder', async () => {
  const repo = project({ '.gitignore': 'scratch/', 'lib/code': 'no' });
  const changed = async (name, turn) =>
    (await verityProject([turn], {}, join(repo.dir, name)).run()).result.changes.map(({ path }) => path);
  expect(await changed('acceptance', 'echo yes > ../lib/code; touch done')).toEqual(['acceptance/done', 'lib/code']);
  expect(await changed('scratch', 'touch done')).toEqual(['done']);
});
