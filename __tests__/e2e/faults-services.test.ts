import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cancelInTime, killOutright, looping, processesOf, SLOW_CLOCK, stateOf, until } from '../runner/runner-rig.js';
import { project } from '../support/project.js';

const DEAF = "trap '' INT TERM HUP";

/** A run with a detached service, in the middle of an agent call. Both ignore signals. */
async function serving(sandbox, stop = 'true') {
  const repo = project({ 'a.txt': '' });
  const [up, ready, stops] = ['up', 'ready', 'stops'].map((name) => join(repo.outside, name));
  looping(repo, {
    sandbox,
    services: [
      {
        name: 'api',
        start: `${DEAF}; setsid sleep 300 & touch ${up}`,
        stop: `test -e a.txt && touch ${stops}; ${stop}`,
      },
    ],
    step: { precheck: true },
    turns: [`${DEAF}; echo work >a.txt; touch ${ready}; sleep 300`],
    gate: 'test -s a.txt',
  });
  const run = repo.start(['run', '--json', '--bundle', join(repo.outside, 'bundle')], { env: SLOW_CLOCK });
  await until(() => existsSync(up) && existsSync(ready));
  return { repo, run, wasStopped: () => existsSync(stops) };
}

describe.each(['off', 'required'])('with sandbox: %s', (sandbox) => {
  test("a killed engine's service is stopped by its own command, before clean takes the checkout", async () => {
    const { repo, run, wasStopped } = await serving(sandbox);
    run.child.kill('SIGKILL');
    await run.done;
    expect(await repo.cli(['clean'])).toMatchObject({ code: 0 });
    expect([wasStopped(), processesOf(repo), stateOf(repo, 'runs')]).toEqual([true, [], []]);
  });

  test('clean ends a service that outlived the watchdog too, and runs no command of the workflow', async () => {
    const { repo, run, wasStopped } = await serving(sandbox);
    await killOutright(run);
    expect(processesOf(repo)).not.toEqual([]);
    expect(await repo.cli(['clean'])).toMatchObject({ code: 0 });
    expect([wasStopped(), processesOf(repo), stateOf(repo, 'runs')]).toEqual([false, [], []]);
  });

  test("the runner's cancellation leaves a bundle in time, even when the stop command hangs", async () => {
    const { repo, run } = await serving(sandbox, `${DEAF}; sleep 300`);
    await cancelInTime(run);
    expect(readFileSync(join(repo.outside, 'bundle/manifest.json'), 'utf8')).toContain('canceled');
    await until(() => processesOf(repo).length === 0);
  });
});
