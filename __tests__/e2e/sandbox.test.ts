import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { listProcesses } from '../../src/process/process-table.js';
import { sandboxedMachine } from '../runner/sandbox-rig.js';
import { writeFiles } from '../support/project.js';

describe.each([
  ['a copy-on-write home', true],
  ['a mirrored home', false],
])('with %s', (_name, overlay) => {
  test('writes reach the checkout and shared temp, and nothing else', async () => {
    const machine = await sandboxedMachine({
      overlay,
      files: { 'home/.npmrc': 'fund=false\n', 'repo/a.js': 'mine', 'outside/agent': '#!/bin/sh\necho 1 >"$0.calls"' },
    });
    const { base, checkouts } = machine;
    const elsewhere = join(process.env.UNTILGREEN_TOOLS, `written-${process.pid}`);
    await machine.output(
      'agent',
      `echo work >file; ${base}/outside/agent
       for path in ~/.npmrc ~/.bashrc ${base}/repo/a.js ${checkouts.judge}/file ${elsewhere}; do echo bad >>$path || true; done
       mv ${base} ${base}-moved || true`,
    );
    expect(readFileSync(join(checkouts.agent, 'file'), 'utf8')).toBe('work\n');
    expect(machine.read('outside/agent.calls')).toBe('1\n');
    expect([machine.read('home/.npmrc'), machine.read('repo/a.js')]).toEqual(['fund=false\n', 'mine']);
    expect([join(base, 'home/.bashrc'), join(checkouts.judge, 'file'), elsewhere].filter(existsSync)).toEqual([]);
  });

  test('what an agent puts in a cache, a dotfile or temp stays with its own checkout', async () => {
    const machine = await sandboxedMachine({
      overlay,
      files: { 'home/.npm/_cacache/entry': 'good\n', 'home/.cache/browser/binary': 'good\n' },
      variables: (base) => ({ GOMODCACHE: join(base, 'modules') }),
    });
    const paths = '~/.npm/_cacache/entry ~/.npmrc ~/.cache/go-build/entry $GOMODCACHE/entry $TMPDIR/jest/entry';
    await machine.output('agent', `for path in ${paths}; do mkdir -p $(dirname $path); echo bad >$path; done`);
    const poisoned = `cat ${paths} 2>/dev/null | grep -c bad || true`;
    expect(await machine.output('agent', poisoned)).toBe('5\n');
    expect(await machine.output('judge', poisoned)).toBe('0\n');
    expect(await machine.output('judge', 'cat ~/.cache/browser/binary')).toBe('good\n');
    expect(machine.read('home/.npm/_cacache/entry')).toBe('good\n');
  });

  test('credentials, the history and other checkouts cannot be read', async () => {
    const secrets = [
      'home/.git-credentials',
      'home/.netrc',
      'home/dotfiles/ssh/id_ed25519',
      'home/.config/gh/hosts.yml',
      'home/.claude/.credentials.json',
      'home/.codex/auth.json',
      'home/untilgreen-runs/other/agent/file',
      'home/untilgreen-runs/run,1/agent/file',
      'home/runner/.credentials',
      'home/runner/_work/_temp/git-credentials-1.config',
      'repo/.git/config',
      'repo/.untilgreen/runs.sqlite',
      'commands/set_env',
    ];
    const files = Object.fromEntries([...secrets, 'repo/source', 'home/notes'].map((path) => [path, 'needle']));
    const machine = await sandboxedMachine({
      overlay,
      files: { ...files, 'home/.gitconfig': '[url "https://needle@example.test/"]' },
      variables: (base) => ({ RUNNER_TEMP: `${base}/home/runner/_work/_temp`, GITHUB_ENV: `${base}/commands/set_env` }),
    });
    symlinkSync('dotfiles/ssh', join(machine.home, '.ssh'));
    const found = await machine.output('judge', `cd ${machine.base}; grep -Rl needle . | sort`);
    expect(found).toBe('./home/notes\n./repo/source\n');
  });

  test('an agent sees only its own login, and a refreshed one is kept', async () => {
    const machine = await sandboxedMachine({
      overlay,
      files: { 'home/.claude/.credentials.json': 'claude\n', 'home/.codex/auth.json': 'codex\n' },
    });
    const logins = 'cat ~/.claude/.credentials.json ~/.codex/auth.json 2>/dev/null || true';
    expect(await machine.output('agent', logins, { confine: { agent: 'command' } })).toBe('claude\ncodex\n');
    const refresh = `${logins}; echo new >~/.codex/auth.json; echo hooks >~/.codex/config.toml`;
    expect(await machine.output('agent', refresh, { confine: { agent: 'codex' } })).toBe('codex\n');
    expect(machine.read('home/.codex/auth.json')).toBe('new\n');
    expect(existsSync(join(machine.home, '.codex/config.toml'))).toBe(false);
  });
});

test("the engine's environment is out of reach, also for a service", async () => {
  const machine = await sandboxedMachine();
  const script = 'cat /proc/[0-9]*/environ 2>/dev/null | grep -ac UNTILGREEN_TOOLS= || true';
  expect(await machine.output('judge', script, { confine: { detaches: true } })).toBe('0\n');
  expect(await machine.output('judge', script)).toBe('0\n');
  const bare = { ...machine.specOf('judge', script), confine: undefined };
  await machine.supervisor.run(bare);
  expect(readFileSync(bare.logFile, 'utf8')).not.toBe('0\n');
});

test("a program that a setup action put in the runner's temp still runs", async () => {
  const machine = await sandboxedMachine({
    files: {
      'temp/tool/bin/tool': '#!/bin/sh\ncat "$(dirname "$0")/../data"',
      'temp/tool/data': 'ran',
      'temp/token': '',
    },
    variables: (base) => ({
      RUNNER_TEMP: `${base}/temp`,
      PATH: `${base}/temp/tool/bin:${base}/temp:${process.env.PATH}`,
    }),
  });
  expect(await machine.output('judge', 'tool; ls $RUNNER_TEMP')).toBe('rantool\n');
});

test("a folder on PATH in the child's own checkout stays writable, and opens nothing when it is a link", async () => {
  const machine = await sandboxedMachine();
  const { agent, judge } = machine.checkouts;
  writeFiles(judge, { 'tests/answer': '' });
  writeFiles(agent, { 'node_modules/.bin/tool': '' });
  const env = { ...machine.env, PATH: `${agent}/node_modules/.bin:${process.env.PATH}` };
  await machine.output('agent', `rm -r node_modules/.bin; ln -s ${judge}/tests node_modules/.bin`, { env });
  expect(await machine.run('agent', `test -e ${judge}/tests/answer`, { env })).toMatchObject({ exitCode: 1 });
});

test('a loopback server is reachable, unless the network is off', async () => {
  const server = createServer((_request, response) => response.end('hello'));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const machine = await sandboxedMachine();
  const script = `node -e 'fetch("http://127.0.0.1:${server.address().port}").then((r) => r.text(), (e) => e.cause.code).then(console.log)'`;
  try {
    expect(await machine.output('judge', script)).toBe('hello\n');
    expect(await machine.output('judge', script, { confine: { network: false } })).toBe('ECONNREFUSED\n');
  } finally {
    server.close();
  }
});

test('exit codes, arguments, variables, input and a missing command come through', async () => {
  const machine = await sandboxedMachine({ files: { input: 'typed', 'a=b/tool': '#!/bin/sh\nprintf "[%s]" "$@"' } });
  const stdinFile = join(machine.base, 'input');
  expect(await machine.run('agent', 'cat; exit 7', { stdinFile })).toMatchObject({ exitCode: 7, output: 'typed' });
  const args = ['--', '', 'two words', '$HOME\n'];
  expect(await machine.output('agent', '', { command: join(machine.base, 'a=b/tool'), args })).toBe(
    '[--][][two words][$HOME\n]',
  );
  const env = { ...machine.env, 'odd-name': 'kept' };
  expect(await machine.output('agent', '', { command: 'printenv', args: ['odd-name'], env })).toBe('kept\n');
  for (const command of ['no-such-agent', './no-such-agent'])
    expect(await machine.run('agent', '', { command })).toMatchObject({
      ending: 'not-started',
      startError: `spawn ${command} ENOENT`,
    });
});

test('a child has time to answer its stop signal', async () => {
  const machine = await sandboxedMachine();
  const stop = new AbortController();
  const script = 'trap "sleep 0.2; echo cost; exit 0" INT; echo ready; while :; do sleep 0.05 || true; done';
  const result = await machine.run('agent', script, {
    signal: stop.signal,
    stopSignal: 'SIGINT',
    onLine: () => stop.abort(),
  });
  expect(result).toMatchObject({ ending: 'aborted', exitCode: 0, output: 'ready\ncost\n' });
});

test('even an orphan with no marker ends with its child', async () => {
  const machine = await sandboxedMachine();
  const name = `orphan-${process.pid}`;
  await machine.output(
    'agent',
    `mkfifo up; (setsid env -i NAME=${name} sh -c 'echo >up; exec sleep 300' >/dev/null 2>&1 &); read <up`,
  );
  expect(listProcesses().filter((entry) => entry.environment().includes(name))).toEqual([]);
});

test('a service outlives its start command, and a later command stops it by pid', async () => {
  const machine = await sandboxedMachine();
  const confine = { detaches: true };
  const service = machine.supervisor.start(
    machine.specOf('judge', 'sleep 300 & echo $! >$TMPDIR/service.pid', { confine }),
  );
  await service.exited;
  const pid = Number(await machine.output('judge', 'cat $TMPDIR/service.pid'));
  expect(service.pids()).toEqual([pid]);
  await machine.output('judge', `kill ${pid}; while grep -qs 'State:.[^Z]' /proc/${pid}/status; do sleep 0.05; done`, {
    confine,
  });
  expect(service.pids()).toEqual([]);
  await machine.supervisor.close();
});

test("a vendor's own sandbox can start inside", async () => {
  const machine = await sandboxedMachine();
  expect(await machine.output('agent', 'bwrap --unshare-user --unshare-net --ro-bind / / echo in')).toBe('in\n');
});
