import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { step } from '../support/action.js';
import { exampleProject } from '../support/examples.js';
import { standIn } from '../support/github.js';
import { isFree, reservePort } from '../support/ports.js';
import { fileAppears } from '../support/processes.js';
import { project, tempFolder, writeFiles } from '../support/project.js';

// The cache lasts from one test run to the next, and a sandbox can write to it.
const GO = {
  GOCACHE: join(tmpdir(), `untilgreen-test-go-${process.getuid()}`),
  GOTOOLCHAIN: 'local',
  GOPROXY: 'off',
  CGO_ENABLED: '0',
};
const PORTS = [18081, 18082];

const REFUSE = String.raw`sed -i 's|^\tw.WriteHeader(http.StatusCreated)|\tif left == 0 {\n\t\tw.WriteHeader(http.StatusConflict)\n\t\treturn\n\t}\n&|' orders/main.go`;
const PANIC = `printf 'package main\\n\\nfunc init() { panic("no price list") }\\n' > orders/prices.go`;

// Compiles the standard library once, outside any test's time limit.
beforeAll(() => {
  execFileSync('go', ['build', 'net/http', 'testing'], { env: { ...process.env, ...GO } });
}, 900_000);

/** An example as it is, in a repository of its own, with a script in the place of the `claude` that it calls. */
function example(name, ...turns) {
  const repo = exampleProject(name);
  const agent = repo.agent(...turns);
  writeFiles(repo.outside, { 'bin/claude': `#!/bin/sh\nexec ${agent.spec.command} "$@"\n` });
  Object.assign(repo.env, GO, { PATH: `${join(repo.outside, 'bin')}:${repo.env.PATH}` });
  return { ...repo, prompts: agent.prompts };
}

/** The processes that work in this folder, whoever started them. */
function processesIn(folder) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`).startsWith(folder);
    } catch {
      return false;
    }
  });
}

async function expectNothingLeft(folder, ports = PORTS) {
  expect(processesIn(folder)).toEqual([]);
  expect(await Promise.all(ports.map(isFree))).toEqual(ports.map(() => true));
}

test('hello-world goes green, and a second run calls no agent', async () => {
  const fix = String.raw`sed -i 's|\treturn "Hello"|\tif name == "" {\n\t\tname = "world"\n\t}\n\treturn "Hello, " + name + "!"|' greeter.go`;
  const repo = example('hello-world', fix);
  expect([(await repo.run()).code, (await repo.run()).code]).toEqual([0, 0]);
  expect(repo.prompts()).toEqual([expect.stringMatching(/^Finish `Greet`[^]*want "Hello, Go!"/)]);
  expect(repo.git('status', '--porcelain')).toBe(' M greeter.go');
});

test('two services go green after a crash and a compile error are rolled back', async () => {
  const repo = example('two-services', PANIC, 'echo nonsense >> stock/main.go', REFUSE);
  repo.write({ 'notes.txt': 'mine' });
  const { result, stderr } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 3, changes: [{ path: 'orders/main.go' }] });
  const [first, second, third] = repo.prompts();
  expect(first).toContain('gave HTTP 201, want 409');
  expect(second).toMatch(/Service "orders"[^]*panic: no price list[^]*rolled back[^]*orders\/prices\.go/);
  expect(third).toMatch(/Service "stock"[^]*syntax error[^]*rolled back[^]*\+nonsense/);
  expect(stderr).not.toContain('warning');
  expect(repo.git('status', '--porcelain')).toBe(' M orders/main.go\n?? notes.txt');
  await expectNothingLeft(repo.dir);
});

test('a failed start ends the run before any agent call', async () => {
  const repo = example('two-services', REFUSE);
  execFileSync('bash', ['-c', PANIC], { cwd: repo.dir });
  const { code, result } = await repo.run();
  expect([code, result.status, repo.prompts()]).toEqual([1, 'failed:services', []]);
  expect(result.reason).toContain('panic: no price list');
  await expectNothingLeft(repo.dir);
});

test('three agent timeouts end the run', async () => {
  const repo = example('two-services', 'sleep 600');
  repo.write({ 'verity.yaml': repo.read('verity.yaml').replace('agent:\n', 'agent:\n  timeout: 300ms\n') });
  const { code, result } = await repo.run();
  expect([code, result.status, result.totalIterations]).toEqual([1, 'failed:agent_timeouts', 3]);
  await expectNothingLeft(repo.dir);
});

test.each(['SIGINT', 'SIGTERM'])("%s stops the services and leaves the agent's work", async (signal) => {
  const working = join(tempFolder(), 'working');
  const repo = example('two-services', `${REFUSE}; touch ${working}; sleep 600`);
  const run = repo.start(['run']);
  await Promise.race([run.printed('Service "orders" is up').then(() => fileAppears(working)), run.done]);
  run.child.kill(signal);
  expect((await run.done).code).toBe(1);
  expect(repo.read('orders/main.go')).toContain('StatusConflict');
  expect(existsSync(join(repo.dir, 'orders/run/orders.pid'))).toBe(false);
  await expectNothingLeft(repo.dir);
});

test.each(['isolated', 'in-place'])('the same services run in a sandbox, %s', async (mode) => {
  const repo = example('two-services', PANIC, REFUSE);
  const { services, test_command: run } = parse(repo.read('verity.yaml'));
  repo.commit({
    'verity.yaml': null,
    '.untilgreen/shop.yaml': {
      version: 1,
      sandbox: 'required',
      workspace: { mode },
      env_allowlist: Object.keys(GO),
      agents: { scripted: { command: 'claude' } },
      services,
      steps: [{ id: 'fix', agent: 'scripted', precheck: true, gate: { run } }],
    },
  });
  const { result } = await repo.run();
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2, changes: [{ path: 'orders/main.go' }] });
  expect(repo.prompts()[1]).toContain('panic: no price list');
  expect(repo.git('status', '--porcelain')).toBe(mode === 'isolated' ? '' : ' M orders/main.go');
  await expectNothingLeft(join(repo.dir, '..'));
});

test('the Action runs a verity.yaml, and publishes its change', async () => {
  const repo = example('two-services', REFUSE);
  const github = await standIn(repo);
  const { code, outputs, workspace, log } = await step(repo, github).done;
  expect({ code, status: outputs.status, log }).toMatchObject({ code: 0, status: 'succeeded' });
  expect(github.git(['diff', '--name-only', 'main', outputs.branch])).toBe('orders/main.go');
  await expectNothingLeft(workspace);
});

test.each(['its stop command', 'a signal'])(
  'Redis daemonizes, gets new data each turn, and ends by %s',
  async (how) => {
    const port = await reservePort();
    const cli = `redis-cli -p ${port}`;
    const repo = project({ 'seed.txt': 'SET greeting wrong\n', 'redis.conf': 'daemonize yes\nlogfile redis.log\n' });
    const agent = repo.agent('echo nonsense >> redis.conf', 'echo SET greeting right > seed.txt');
    const start = `redis-server redis.conf --bind 127.0.0.1 --port ${port} --pidfile redis.pid
    until ${cli} ping; do sleep 0.1; done; ${cli} < seed.txt`;
    repo.commit({
      '.untilgreen/seed.yaml': {
        version: 1,
        sandbox: 'off',
        workspace: { mode: 'in-place' },
        agents: { scripted: agent.spec },
        services: [{ name: 'redis', start, ...(how !== 'a signal' && { stop: `${cli} shutdown save` }) }],
        steps: [{ id: 'fix', agent: 'scripted', precheck: true, gate: { run: `${cli} get greeting | grep -x right` } }],
      },
    });
    const { result } = await repo.run();
    expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2, changes: [{ path: 'seed.txt' }] });
    expect(agent.prompts()[1]).toMatch(/Bad directive[^]*rolled back/);
    expect(repo.read('redis.log')).toContain(how === 'a signal' ? 'Received SIGTERM' : 'User requested shutdown');
    await expectNothingLeft(repo.dir, [port]);
  },
);
