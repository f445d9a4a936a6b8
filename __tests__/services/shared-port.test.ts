import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { fileAppears, until } from '../support/processes.js';
import { tempFolder } from '../support/project.js';
import { ask, serviceProject } from './rig.js';

const waitFor = (file) => `until test -e ${file}; do sleep 0.02; done`;

/** A sound project whose service has been launched and has not yet opened its port, and a broken one with that port. */
async function rivals() {
  const folder = tempFolder();
  const [launched, open, secondLaunched] = ['launched', 'open', 'second'].map((name) => join(folder, name));
  const good = await serviceProject({
    files: { answer: 'right' },
    services: ({ api }) => [{ ...api, start: `touch ${launched}; ${waitFor(open)}; exec node server.js` }],
  });
  const { port } = good;
  const bad = await serviceProject({
    turns: ['true'],
    gate: () => `${ask(port)} | grep -x right`,
    step: { max_iterations: 1 },
    services: ({ api }) => [
      {
        ...api,
        start: `touch ${secondLaunched}; node server.js &`,
        env: { ...api.env, PORT: String(port) },
        liveness: { ...api.liveness, url: `http://127.0.0.1:${port}/` },
      },
    ],
  });
  const first = good.start(['run']);
  await fileAppears(launched);
  const second = bad.start(['run', '--json']);
  let waits = false;
  second.printed(`uses port ${port}`).then(
    () => (waits = true),
    () => {},
  );
  await until(() => waits || existsSync(secondLaunched));
  return { first, second, bad, hasLaunched: () => existsSync(secondLaunched), proceed: () => writeFileSync(open, '') };
}

test("a run waits for another that has its service's port, and is then judged by its own service", async () => {
  const { first, second, hasLaunched, proceed } = await rivals();
  const launchedEarly = hasLaunched();
  proceed();
  const [good, bad] = await Promise.all([first.done, second.done]);
  expect([launchedEarly, good.code, JSON.parse(bad.stdout).status]).toEqual([false, 0, 'failed:max_iterations']);
});

test('a run that waits for a port can be cancelled, with nothing started or spent', async () => {
  const { first, second, bad, hasLaunched, proceed } = await rivals();
  second.child.kill('SIGINT');
  const { stdout } = await second.done;
  proceed();
  expect([(await first.done).code, JSON.parse(stdout).status]).toEqual([0, 'canceled']);
  expect([hasLaunched(), bad.prompts()]).toEqual([false, []]);
});

test("a killed run's port is free", async () => {
  const { first, second } = await rivals();
  first.child.kill('SIGKILL');
  expect(JSON.parse((await second.done).stdout).status).toBe('failed:max_iterations');
});
