import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { detectToolchains } from '../../src/init/detect.js';
import { planInit } from '../../src/init/plan.js';
import { ProjectFiles } from '../../src/init/project-files.js';
import { PROJECTS } from '../support/project-kinds.js';
import { project, ROOT, start, tempFolder, writeFiles } from '../support/project.js';
import { TINY_PROJECTS } from '../support/tiny-projects.js';

test.each(Object.entries(TINY_PROJECTS))(
  'what init writes for %s goes from red to a green with the fix alone in it',
  async (_, { files, lock, source }) => {
    const repo = project(files);
    if (lock) execSync(lock, { cwd: repo.dir, env: repo.env, stdio: 'pipe' });
    repo.commit();
    expect((await repo.cli(['init'])).code).toBe(0);
    const agent = repo.agent(`sed -i 's/a - b/a + b/' ${source}`);
    const { result } = await repo.run(['fix-tests', '--agent', agent.spec.command]);
    expect(result).toMatchObject({ status: 'succeeded', totalIterations: 1, changes: [{ path: source }] });
    expect(agent.prompts()[0]).toMatch(/The gate failed[^]*adds/i);
  },
);

function actionsWorkflows() {
  const written = PROJECTS.flatMap(([, files]) => {
    const folder = tempFolder();
    writeFiles(folder, files);
    const [toolchain] = detectToolchains(new ProjectFiles(folder));
    const plan = planInit(new ProjectFiles(folder), toolchain, { agent: 'codex', github: true });
    writeFiles('/', Object.fromEntries(plan.files));
    return [...plan.files.keys()].filter((path) => path.includes('/.github/'));
  });
  const own = join(ROOT, '.github/workflows');
  return [...written, ...readdirSync(own).map((name) => join(own, name))];
}

/** The examples' policy of following release tags, widened to the toolchains' own setup actions. */
function zizmorPolicy() {
  const policy = parse(readFileSync(join(ROOT, 'examples/zizmor.yml'), 'utf8'));
  for (const action of ['pnpm/action-setup', 'oven-sh/setup-bun', 'astral-sh/setup-uv', 'ruby/setup-ruby'])
    policy.rules['unpinned-uses'].config.policies[action] = 'ref-pin';
  const folder = tempFolder();
  writeFiles(folder, { 'zizmor.yml': policy });
  return join(folder, 'zizmor.yml');
}

test.each([
  ['actionlint', []],
  ['zizmor', ['--offline', '--config', zizmorPolicy()]],
])("what init --github writes, and this project's own workflows, pass %s", async (linter, args) => {
  const files = actionsWorkflows();
  expect(files.length).toBeGreaterThan(PROJECTS.length * 2);
  const { code, stdout } = await start(linter, [...args, ...files], { cwd: ROOT }).done;
  expect(code === 0 ? '' : `exit ${code}\n${stdout}`).toBe('');
});
