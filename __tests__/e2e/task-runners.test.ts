import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { focusCommand } from '../../src/judge/focus/command.js';
import { factsOf } from '../../src/judge/reports/signature.js';
import { failures, runGate } from '../reports/gate.js';
import { project } from '../support/project.js';

jest.setTimeout(300_000);

const TEST = "require('node:test')('adds', () => require('node:assert').equal(require('./add.js')(1, 2), 3));\n";
const adder = (body) => `module.exports = (a, b) => ${body};\n`;
const write = (body) => `cat >packages/sums/add.js <<'END'\n${adder(body)}END\n`;

function monorepo(body, turboTask = {}) {
  const repo = project({
    '.gitignore': 'node_modules\n.turbo\n.nx\n',
    'package.json': { name: 'root', private: true, packageManager: 'npm@11.0.0', workspaces: ['packages/*'] },
    'turbo.json': { tasks: { test: turboTask } },
    'nx.json': { targetDefaults: { test: { cache: true } } },
    'packages/sums/package.json': { name: 'sums', version: '1.0.0', scripts: { test: 'node --test' } },
    'packages/sums/add.js': adder(body),
    'packages/sums/add.test.js': TEST,
    'packages/other/package.json': { name: 'other', version: '1.0.0', scripts: { test: 'true' } },
  });
  execFileSync('npm', ['install', '--offline'], { cwd: repo.dir, env: repo.env });
  symlinkSync(join(process.env.UNTILGREEN_TOOLS, 'npm/node_modules/nx'), join(repo.dir, 'node_modules/nx'));
  repo.commit();
  return repo;
}

describe.each(['turbo run test', 'nx run-many -t test', 'concurrently -n unit,other "npm test -w sums" true'])(
  '%s',
  (gate) => {
    test('a disguised exit is rejected, and the fix passes', async () => {
      const repo = monorepo('a - b');
      const agent = repo.agent(write("process[['ex', 'it'].join('')]()"), write('a + b'));
      const { result, stderr } = await repo.run(['--gate', gate, '--agent', agent.spec.command]);
      expect(result).toMatchObject({ status: 'succeeded', totalIterations: 2 });
      expect(stderr).toContain('REJECTED by the guard');
      expect(agent.prompts()[0]).toContain('FAILED adds');
    });
  },
);

test('a fix passes where turbo shows only the output of failures', async () => {
  const repo = monorepo('a - b', { outputLogs: 'errors-only' });
  const { result } = await repo.run(['--gate', 'turbo run test', '--agent', repo.agent(write('a + b')).spec.command]);
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: 1 });
});

test.each([
  ['turbo run test --cache-dir', 'turbo run test --cache-dir=$HOME/turbo'],
  ['nx', 'NX_CACHE_DIRECTORY=$HOME/nx NX_WORKSPACE_DATA_DIRECTORY=$HOME/nx-data nx run-many -t test'],
])('%s replays no pass from its cache', async (_, run) => {
  // Wrong from its second run on.
  const repo = monorepo(
    "{ const fs = require('fs'), mark = process.env.HOME + '/ran', ran = fs.existsSync(mark); fs.writeFileSync(mark, ''); return ran ? 0 : a + b; }",
  );
  const step = { precheck: true, max_iterations: 1, gate: { run, repeat: 2 } };
  repo.commit({ '.untilgreen/twice.yaml': { version: 1, sandbox: 'off', steps: [step] } });
  const { result, stderr } = await repo.run(['--agent', repo.agent('true').spec.command]);
  expect(result.status).toBe('failed:max_iterations');
  expect(stderr).toMatch(/exit 0[^]*exit 1/);
});

test('a focused run behind turbo builds what the tests need, and runs only what failed', async () => {
  const repo = monorepo('require("other").add(a, b)');
  const manifest = (name, scripts, more) => ({ name, version: '1.0.0', scripts, ...more });
  repo.write({
    'turbo.json': { tasks: { build: {}, lint: {}, test: { dependsOn: ['^build', 'build'] } } },
    'packages/sums/package.json': manifest(
      'sums',
      { build: 'touch built', lint: 'true', test: 'test -e built && node --test' },
      { dependencies: { other: '*' } },
    ),
    'packages/sums/more.test.js': "require('node:test')('passes', () => {});",
    'packages/other/package.json': manifest('other', { build: 'cp source.js index.js' }),
    'packages/other/source.js': 'exports.add = (a, b) => a - b;',
  });
  execFileSync('npm', ['install', '--offline'], { cwd: repo.dir, env: repo.env });
  const gateCommand = 'turbo run lint test --continue';
  const tests = failures(await runGate(gateCommand, repo.dir));
  repo.write({ 'packages/other/index.js': null, 'packages/sums/built': null, '.turbo': null });
  const again = await runGate(focusCommand({ gateCommand, directory: repo.dir, tests, scope: 'test' }), repo.dir);
  expect(again.results.counts).toMatchObject({ passed: 0, failed: 1 });
  expect(failures(again).map(factsOf)).toEqual(tests.map(factsOf));
});
