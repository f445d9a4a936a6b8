import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { cancelInTime, looping, processesOf, SLOW_CLOCK, stateOf, statusesOf, until } from '../runner/runner-rig.js';
import { project, writeFiles } from '../support/project.js';

const KILLS_IN_EACH_MODE = 25;

test.each([
  ['off', 1],
  ['required', 2],
])(
  'with sandbox: %s, an engine killed at any point loses no finished iteration and leaves nothing running',
  async (sandbox, seed) => {
    const repo = project({ 'lines.txt': '' });
    const gated = join(repo.outside, 'gated');
    const linger = '(setsid sleep 300 &); sleep 300 &';
    looping(repo, {
      sandbox,
      turns: [`${linger} echo "line $(( $(wc -l <lines.txt) + 1 ))" >>lines.txt`],
      gate: `${linger} wc -l <lines.txt | tee -a ${gated}; grep -q 'line 3' lines.txt`,
    });
    // Each run starts from a tree of its own, so that none can replay an earlier one's change.
    let round = 0;
    const begin = () => {
      repo.commit({ round: String(++round) });
      writeFiles(repo.outside, { gated: '' });
      return repo.start(['run']);
    };
    // An iteration that a gate has seen is finished.
    const finishedSoFar = () => Math.max(0, ...readFileSync(gated, 'utf8').split('\n').map(Number));
    /** Returns how long each stage took. Stage n begins when n iterations are finished. */
    const wholeRun = async () => {
      const { done } = begin();
      const marks = [performance.now()];
      for (const count of [1, 2, 3]) {
        await until(() => finishedSoFar() >= count);
        marks.push(performance.now());
      }
      expect(await done).toMatchObject({ code: 0 });
      return marks.map((mark, stage) => (marks[stage + 1] ?? performance.now()) - mark);
    };
    let stageMs = await wholeRun();
    const seen = new Set();

    const points = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed, numRuns: KILLS_IN_EACH_MODE });
    for (const [index, permille] of points.entries()) {
      const run = begin();
      const stage = index % stageMs.length;
      await until(() => finishedSoFar() >= stage);
      await sleep((stageMs[stage] * permille) / 1000);
      run.child.kill('SIGKILL');
      await run.done;
      await until(() => processesOf(repo).length === 0);

      const finished = finishedSoFar();
      seen.add(finished);
      const [newest] = JSON.parse((await repo.cli(['history', '--json'])).stdout);
      for (let number = 1; number <= finished; number++)
        expect((await repo.cli(['history', newest.runId, '--diff', String(number)])).stdout).toContain(
          `+line ${number}`,
        );
      expect(repo.git('status', '--porcelain')).toBe('');
      stageMs = await wholeRun();
    }

    expect(seen.size).toBeGreaterThan(2);
    expect(await repo.cli(['clean'])).toMatchObject({ code: 0 });
    expect([stateOf(repo, 'runs'), stateOf(repo, 'live')]).toEqual([[], []]);
    expect(new Set(await statusesOf(repo))).toEqual(new Set(['succeeded', 'canceled']));
    repo.git('fsck', '--connectivity-only');
  },
  600_000,
);

test.each([
  ['an agent', 'off'],
  ['an agent', 'required'],
  ['a gate', 'off'],
  ['a gate', 'required'],
])("the runner's cancellation ends %s that ignores signals, with sandbox: %s", async (stubborn, sandbox) => {
  const repo = project({ 'a.txt': '' });
  const [ready, bundle] = [join(repo.outside, 'ready'), join(repo.outside, 'bundle')];
  const ignore = `trap '' INT TERM HUP; (setsid sleep 300 &); touch ${ready}; while :; do sleep 1; done`;
  looping(repo, {
    sandbox,
    turns: [`echo work >a.txt; ${stubborn === 'an agent' ? ignore : ''}`],
    gate: `grep -q work a.txt; ${ignore}`,
  });
  const run = repo.start(['run', '--json', '--bundle', bundle], { env: SLOW_CLOCK });
  await until(() => existsSync(ready));

  const { code, stdout } = await cancelInTime(run);

  expect(code).toBe(1);
  expect(JSON.parse(stdout).status).toBe('canceled');
  expect(readFileSync(join(bundle, 'iterations/001/diff.patch'), 'utf8')).toContain('+work');
  expect((await repo.cli(['audit', bundle])).stdout).toContain('canceled');
  expect([processesOf(repo), stateOf(repo, 'runs')]).toEqual([[], []]);
});
