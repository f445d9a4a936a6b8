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
    /go-version-file: api\/go\.mod[^]*working-directory: api/,
  );
});

test('off a terminal it asks nothing: an unknown project needs --gate', async () => {
  const repo = project({ 'package.json': { scripts: { test: 'echo "Error: no test specified" && exit 1' } } });
  expect(await repo.cli(['init'], pathWith())).toMatchObject({ code: 2, stderr: expect.stringContaining('--gate') });
  const gate = `echo "a: b" # it's`;
  expect((await repo.cli(['init', '--gate', gate], pathWith())).stdout).toContain('Claude Code is not installed');
  expect((await resolveWorkflow({ cwd: repo.dir })).workflow.steps[0].gate.run).toBe(gate);
});
