// The gate must load the candidate's code, and never the user's checkout, whatever links the two.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { project } from '../support/project.js';

const inShell = (repo, script) =>
  execFileSync('bash', ['-ec', script], { cwd: repo.dir, env: repo.env, encoding: 'utf8', stdio: 'pipe' });

/** The first attempt is wrong in a way of its own, so its message proves whose code ran. */
async function expectFixed(repo, { file, code, gate, setup }) {
  const agent = repo.agent(...[77, 2].map((value) => `echo '${code(value)}' > ${file}`));
  const { result, stderr } = await repo.run([
    '--gate',
    gate,
    '--agent',
    agent.spec.command,
    ...(setup ? ['--setup', setup] : []),
  ]);
  expect([result.status, result.changes.map(({ path }) => path), stderr]).toEqual([
    'succeeded',
    [file],
    expect.any(String),
  ]);
  expect(agent.prompts()[1]).toMatch(/77 !?==/);
  expect(repo.git('status', '--porcelain')).toBe('');
}

describe.each([
  ['npm', '*', 'npm install --offline', 'npm ci --offline', 'npm test --workspace app'],
  [
    'pnpm',
    'workspace:*',
    'pnpm install --offline',
    'pnpm install --offline --frozen-lockfile',
    'pnpm --filter app test',
  ],
])('%s workspaces', (_, version, install, setupCommand, gate) => {
  test.each([[undefined], [setupCommand]])('with setup %s', async (setup) => {
    const code = (value) => `exports.value = ${value};`;
    const repo = project({
      '.gitignore': 'node_modules\n',
      'package.json': { private: true, workspaces: ['packages/*'] },
      'pnpm-workspace.yaml': { packages: ['packages/*'] },
      'packages/lib/package.json': { name: 'lib', version: '1.0.0', bin: { 'lib-test': 'bin.js' } },
      'packages/lib/bin.js': "#!/usr/bin/env node\nrequire(process.cwd() + '/app.test.js');\n",
      'packages/lib/index.js': code(1),
      'packages/app/package.json': {
        name: 'app',
        version: '1.0.0',
        dependencies: { lib: version },
        scripts: { test: 'lib-test' },
      },
      'packages/app/app.test.js':
        "require('node:test')('value', () => require('node:assert').strictEqual(require('lib').value, 2));",
    });
    inShell(repo, install);
    repo.commit();
    await expectFixed(repo, { file: 'packages/lib/index.js', code, gate, setup });
  });
});

describe("a src-layout Python project that is installed editable in the user's environment", () => {
  const install = 'pip install -q --no-index --no-build-isolation';
  test.each([
    [undefined],
    [`${install} -e .`],
    [`python -m venv --system-site-packages .venv; .venv/bin/${install} .`],
  ])('with setup %s', async (setup) => {
    const code = (value) => `VALUE = ${value}`;
    const repo = project({
      '.gitignore': '.venv\n*.egg-info\n__pycache__\n',
      'pyproject.toml': '[project]\nname = "calc"\nversion = "1"\n',
      'src/calc/__init__.py': code(1),
      'tests/test_calc.py': 'import calc\n\ndef test_value():\n    assert calc.VALUE == 2\n',
    });
    inShell(repo, `python -m venv --system-site-packages .venv; .venv/bin/${install} -e .`);
    repo.env.PATH = `${repo.dir}/.venv/bin:${repo.env.PATH}`;
    const gate = `${setup?.includes('venv') ? '.venv/bin/' : ''}python -m pytest`;
    await expectFixed(repo, { file: 'src/calc/__init__.py', code, gate, setup });
    expect(inShell(repo, 'python -c "import calc; print(calc.__file__)"').trim()).toBe(
      join(repo.dir, 'src/calc/__init__.py'),
    );
  });
});

test('LFS files reach the gate as contents, and the result as pointers whose objects the user has', async () => {
  const repo = project();
  inShell(repo, 'git lfs install --local; git lfs track "*.bin"; echo old > a.bin; echo kept > b.bin');
  repo.commit();
  const agent = repo.agent('grep old a.bin && echo new > a.bin');
  const bundle = join(repo.outside, 'bundle');
  const { result } = await repo.run([
    '--gate',
    'grep new a.bin; grep kept b.bin',
    '--agent',
    agent.spec.command,
    '--bundle',
    bundle,
  ]);
  expect(result.changes.map(({ path }) => path)).toEqual(['a.bin']);
  expect(repo.git('show', `${result.commit}:a.bin`)).toContain('oid sha256:');
  expect(JSON.parse(readFileSync(join(bundle, 'manifest.json'), 'utf8')).final.lfsObjects).toHaveLength(1);
  repo.git('checkout', '-q', result.branch);
  expect(repo.read('a.bin')).toBe('new\n');
});
