import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import which from 'which';
import { parse } from 'yaml';
import { labelFixText, nightlyFlakyText } from '../../src/init/actions-texts.js';
import { detectToolchains } from '../../src/init/detect.js';
import { planInit } from '../../src/init/plan.js';
import { ProjectFiles } from '../../src/init/project-files.js';
import { resolveWorkflow } from '../../src/run/resolve.js';
import { project, ROOT, tempFolder, writeFiles } from '../support/project.js';
import { PROJECTS } from '../support/project-kinds.js';

test.each(PROJECTS)('%s', async (_, files, gate, setup) => {
  const cwd = tempFolder();
  writeFiles(cwd, { ...files, '.git/HEAD': '' });
  const [toolchain] = detectToolchains(new ProjectFiles(cwd));
  for (const [path, text] of planInit(new ProjectFiles(cwd), toolchain, { agent: 'codex', github: true }).files)
    writeFiles('/', { [path]: text });
  for (const name of ['fix-tests', 'flaky']) {
    const { workflow, warnings } = await resolveWorkflow({ cwd, name });
    expect([workflow.steps[0].gate.run, workflow.setup, warnings]).toEqual([gate, setup, []]);
  }
});

test.each([
  ['label-fix.yml', labelFixText],
  ['nightly-flaky.yml', nightlyFlakyText],
])('--github writes what the tested example %s says', (name, text) => {
  const example = readFileSync(join(ROOT, 'examples/github', name), 'utf8');
  expect(parse(text({ steps: [], key: 'ANTHROPIC_API_KEY', subdirectory: '' }))).toEqual(parse(example));
});

/** A PATH with these empty programs and no agent that the machine may have. */
function pathWith(...programs) {
  const folder = tempFolder();
  symlinkSync(which.sync('git'), join(folder, 'git'));
  writeFiles(folder, Object.fromEntries(programs.map((name) => [name, '#!/bin/sh\n'])));
  return { env: { PATH: folder } };
}

test('it picks an installed agent, says what remains, and overwrites nothing', async () => {
  const repo = project({ 'api/go.mod': 'module x\n\ngo 1.22', 'api/.untilgreen/flaky.yml': 'mine' });
  const { code, stdout } = await repo.cli(['init', '--github'], { ...pathWith('codex'), cwd: join(repo.dir, 'api') });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Kept \.untilgreen\/flaky\.yml[^]*secret set OPENAI_API_KEY[^]*label create untilgreen[^]*Allow GitHub Actions/,
  );
  expect(repo.read('api/.untilgreen/fix-tests.yaml')).toMatch(
    /\$schema=\S+workflow\.json[^]*agent: codex[^]*precheck: true/,
  );
  expect([repo.read('api/.untilgreen/flaky.yml'), existsSync(join(repo.dir, 'api/.untilgreen/flaky.yaml'))]).toEqual([
    'mine',
    false,
  ]);
  expect(repo.read('.github/workflows/untilgreen-fix.yml')).toMatch(
    /github-hosted[^]*sysctl[^]*go-version-file: api\/go\.mod[^]*working-directory: api/,
  );
});

test('off a terminal it asks nothing: an unknown project needs --gate', async () => {
  const repo = project({ 'package.json': { scripts: { test: 'echo "Error: no test specified" && exit 1' } } });
  expect(await repo.cli(['init'], pathWith())).toMatchObject({ code: 2, stderr: expect.stringContaining('--gate') });
  const gate = `echo "a: b" # it's`;
  expect((await repo.cli(['init', '--gate', gate], pathWith())).stdout).toContain('Claude Code is not installed');
  expect((await resolveWorkflow({ cwd: repo.dir })).workflow.steps[0].gate.run).toBe(gate);
});

const detected = (files, subdirectory = '') => {
  const top = tempFolder();
  writeFiles(top, { ...files, '.git/HEAD': '' });
  const folder = new ProjectFiles(join(top, subdirectory));
  const [toolchain] = detectToolchains(folder);
  const plan = planInit(folder, toolchain, { agent: 'gemini', github: true });
  const { steps } = parse(plan.files.get(join(top, '.github/workflows/untilgreen-fix.yml'))).jobs.run;
  return { ...toolchain, inputs: steps.slice(1, -1).map((step) => step.with) };
};

test.each([
  [{ test: 'react-scripts test' }, 'CI=true npm test'],
  [{ test: 'jest --watchAll' }, 'npm test -- --no-watchAll'],
  [{ test: 'vitest --watch', 'test:ci': 'vitest run' }, 'npm run test:ci'],
  [{ test: 'jest --watchAll=false' }, 'npm test'],
  [{ test: 'jest --watchAll=true' }, 'npm test -- --no-watchAll'],
  [{ test: 'vitest watch' }, 'npm test -- --run'],
  [{ test: 'tsc && mocha -w' }, 'npm test -- --no-watch'],
  [{ test: 'jest -w 2' }, 'npm test'],
])('a gate made from the scripts %j ends', (scripts, gate) => {
  expect(detected({ 'package.json': { scripts } }).gate).toBe(gate);
});

test.each([
  [{}, 'npm install'],
  [{ workspaces: ['packages/*'] }, 'npm install'],
  [{ workspaces: ['./tools/*'] }, 'npm ci'],
])('below a lock file whose manifest is %j, the setup is %s', (top, setup) => {
  const manifest = { scripts: { test: 'jest' }, devDependencies: { jest: '*' } };
  const files = { 'package.json': top, 'package-lock.json': {}, 'tools/a/package.json': manifest };
  expect(detected(files, 'tools/a').setup).toBe(setup);
});

test("a workspace's package takes its manager and versions from the top", () => {
  const top = { 'package.json': { packageManager: 'pnpm@10.1.0' }, '.nvmrc': '24' };
  expect(detected({ ...top, 'apps/web/package.json': { scripts: { test: 'vitest' } } }, 'apps/web')).toMatchObject({
    gate: 'pnpm test',
    inputs: [{ package_json_file: 'package.json' }, { 'node-version-file': '.nvmrc' }],
  });
});

test('what a project leaves unsaid is filled in', () => {
  expect(detected({ 'go.mod': 'module x' }).inputs).toEqual([{ 'go-version': 'stable' }]);
  expect(detected({ 'pyproject.toml': '[project]', 'uv.lock': '' }).gate).toBe('uv run --with pytest pytest');
});

test('it says when a repository is missing, and claims no choice that it did not write', async () => {
  const options = { ...pathWith(), cwd: tempFolder() };
  const { cli } = project();
  expect((await cli(['init', '--gate', 'true'], options)).stdout).toMatch(/Gate: +true[^]*git init/);
  expect((await cli(['init', '--gate', 'false'], options)).stdout).toMatch(/^Kept /);
});
