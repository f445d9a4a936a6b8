import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { looping, processesOf, stateOf, statusesOf } from '../runner/runner-rig.js';
import { CLI, project, start } from '../support/project.js';

test('twenty runs at once share one repository and one database', async () => {
  const repo = project({ 'a.txt': '' });
  looping(repo, {
    inputs: { name: { required: true } },
    gate: 'cat a.txt; test "$(wc -l <a.txt)" = 2',
    agents: { mine: { command: 'bash', args: ['-c', 'echo "$UNTILGREEN_INPUT_NAME" >>a.txt'] } },
  });
  const names = Array.from({ length: 20 }, (_, index) => `run-${index}`);
  const runs = await Promise.all(names.map((name) => repo.run(['--input', `name=${name}`])));

  expect(runs.map(({ result }) => repo.git('show', `${result.branch}:a.txt`))).toEqual(
    names.map((name) => `${name}\n${name}`),
  );
  expect(await statusesOf(repo)).toEqual(names.map(() => 'succeeded'));
  expect(repo.git('for-each-ref', 'refs/untilgreen').split('\n')).toHaveLength(40);
  expect([repo.git('status', '--porcelain'), processesOf(repo), stateOf(repo, 'runs')]).toEqual(['', [], []]);
}, 300_000);

describe.each(['off', 'required'])('with sandbox: %s', (sandbox) => {
  test.each([
    ['its checkout', 'cd ..; rm -rf "$OLDPWD"'],
    ['its .git', 'rm -rf .git'],
    ['its checkout, and leaves a link to the real one', 'cd ..; rm -rf "$OLDPWD" && ln -s "$1" "$OLDPWD"'],
  ])('an agent that deletes %s loses no earlier work', async (_what, deletion) => {
    const repo = project({ 'a.txt': '', 'b.txt': '' });
    looping(repo, {
      sandbox,
      turns: ['echo first >a.txt', deletion.replace('$1', repo.dir), 'git status && echo third >b.txt'],
      gate: 'cat a.txt b.txt; grep -q first a.txt && grep -q third b.txt',
    });
    repo.write({ '.git/info/exclude': 'private\n', private: 'mine' });
    const { result } = await repo.run();

    expect(result).toMatchObject({ status: 'succeeded', totalIterations: 3 });
    expect(repo.git('diff', '--name-status', 'HEAD', result.commit)).toBe('M\ta.txt\nM\tb.txt');
    expect([repo.git('status', '--porcelain'), repo.read('private'), stateOf(repo, 'runs')]).toEqual(['', 'mine', []]);
  });
});

describe.each([
  ["the runs' folder", (repo) => repo.home],
  ['the repository and its history', (repo) => repo.dir],
])('when the disk of %s is full', (_name, folderOf) => {
  /** Runs a script in a mount namespace in which that folder is a small disk. Each step's result is left in a file. */
  async function onSmallDisk(turns, script) {
    const repo = project({ 'a.txt': '' });
    const disk = folderOf(repo);
    const fill = `cat /dev/zero >${disk}/ballast 2>/dev/null`;
    looping(repo, { sandbox: 'off', turns: turns(fill), gate: 'cat a.txt; grep -q second a.txt' });
    mkdirSync(disk, { recursive: true });
    const prelude = `cp -a ${disk} ${repo.outside}/copy && mount -t tmpfs -o size=8m small ${disk} && cp -a ${repo.outside}/copy/. ${disk} || exit 9
      cd ${repo.dir}; echo ballast >>.git/info/exclude
      step() { name=$1; shift; node ${CLI} "$@" >${repo.outside}/$name 2>&1; echo "exit $?" >>${repo.outside}/$name; }`;
    const args = [
      '--map-root-user',
      '--mount',
      'bash',
      '-c',
      `${prelude}\n${script({ fill, free: `rm ${disk}/ballast` })}`,
    ];
    expect(await start('unshare', args, { env: repo.env }).done).toMatchObject({ code: 0 });
    expect(processesOf(repo)).toEqual([]);
    return (name) => readFileSync(join(repo.outside, name), 'utf8');
  }

  const expectClearEnd = (output) => {
    expect(output).toMatch(/free .*space/i);
    expect(output).not.toMatch(/^\s+at .*:\d+/m);
    expect(output).toMatch(/exit [12]\n$/);
  };

  test('a run says so before any agent is called', async () => {
    const result = await onSmallDisk(
      () => ['echo second >a.txt'],
      ({ fill, free }) => `${fill}; step full run; ${free}; step next run`,
    );
    expectClearEnd(result('full'));
    expect(result('next')).toMatch(/exit 0\n$/);
  });

  test('in the middle of a run, no work is lost and the next run works', async () => {
    const result = await onSmallDisk(
      (fill) => ['echo first >a.txt', `echo second >>a.txt; seq 100000 >b.txt; ${fill}`, 'echo second >a.txt'],
      ({ free }) => `step full run; ${free}; step clean clean; step runs history --json
        id=$(grep -o '"runId": *"[^"]*' ../outside/runs | cut -d'"' -f4)
        step first history $id --diff 1; step second history $id --diff 2
        cat ~/.local/state/untilgreen/rescued/* >>../outside/second; step next run`,
    );
    expectClearEnd(result('full'));
    expect(result('runs')).not.toMatch(/running|interrupted/);
    expect(result('first')).toContain('+first');
    expect(result('second')).toContain('+second');
    expect(result('next')).toMatch(/exit 0\n$/);
  });
});
