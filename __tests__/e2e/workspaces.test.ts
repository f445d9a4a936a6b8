// The gate must load the candidate's code, and never the user's checkout, whatever links the two.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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

describe.each([
  ['pnpm, from a folder', 'file:../lib', 'pnpm install --offline'],
  ['pnpm, injected', 'workspace:*', 'pnpm install --offline'],
  ['npm, with install-links', 'file:../lib', 'cd app; npm install --offline --install-links'],
])('a package that is installed as a copy by %s', (_, specifier, install) => {
  test.each([[undefined], [install]])('with setup %s', async (setup) => {
    const code = (value) => `exports.value = ${value};`;
    const manifest = (name, more) => ({ name, version: '1.0.0', ...more });
    const repo = project({
      '.gitignore': 'node_modules\n',
      'package.json': { private: true },
      'pnpm-workspace.yaml': {
        packages: ['app', 'lib', 'core'],
        injectWorkspacePackages: true,
        dedupeInjectedDeps: false,
      },
      'core/package.json': manifest('core'),
      'core/index.js': code(1),
      'lib/package.json': manifest('lib', { bin: 'bin.js', dependencies: { core: specifier.replace('lib', 'core') } }),
      'lib/bin.js': '// No shebang, so that it is committed without the right to run.\n',
      'lib/index.js': "module.exports = require('core');",
      'app/package.json': manifest('app', { dependencies: { lib: specifier } }),
      'app/check.js': "require('node:assert').strictEqual(require('lib').value, 2);",
    });
    inShell(repo, install);
    repo.commit();
    const gate = 'test -x app/node_modules/.bin/lib; node app/check.js';
    await expectFixed(repo, { file: 'core/index.js', code, gate, setup });
    expect(repo.read('core/index.js')).toBe(code(1));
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

describe("Python imports what the user's environment does, from the run's checkout", () => {
  const VENV = 'python -m venv --system-site-packages .venv; . .venv/bin/activate';
  const PIP = 'pip install -q --no-index --no-build-isolation';
  const SITE = '$(echo .venv/lib/python3.*/site-packages)';
  const code = (value) => `VALUE = ${value}`;
  const manifest = (name, layout) => `[project]\nname = "${name}"\nversion = "1"\n[tool.setuptools]\n${layout}\n`;
  const FOUND_IN_LIB = 'packages = { find = { where = ["lib"] } }';
  const RENAMED = 'packages = ["calc"]\npackage-dir = { calc = "lib/calc" }';
  const gate = 'python -P -m pytest';

  function installed(install, files) {
    const repo = project({
      '.gitignore': '.venv\n*.egg-info\n__pycache__\nbuild\ndist\n',
      'pyproject.toml': manifest('calc', FOUND_IN_LIB),
      'lib/calc/__init__.py': '',
      'lib/calc/core.py': code(1),
      'tests/test_calc.py': 'from calc import core\n\ndef test_value():\n    assert core.VALUE == 2\n',
      ...files,
    });
    inShell(repo, `${VENV}; ${install}`);
    repo.env.PATH = `${repo.dir}/.venv/bin:${repo.env.PATH}`;
    return repo;
  }

  test.each([
    ['a .pth file', `${PIP} -e .`],
    ['an editable finder', `${PIP} -e .`, { 'pyproject.toml': manifest('calc', RENAMED) }],
    [
      'the finder of a namespace package',
      `${PIP} -e .`,
      { 'pyproject.toml': manifest('calc', RENAMED), 'lib/calc/__init__.py': null },
    ],
    ['a tree of links', `${PIP} -e . --config-settings editable_mode=strict`],
    ['a link to the package', `ln -s "$PWD/lib/calc" ${SITE}/`],
    ['an installed copy', `${PIP} .`],
    ['a wheel', `pip wheel -q --no-index --no-build-isolation -w dist .; ${PIP} dist/*.whl`],
  ])('through %s', async (_, install, files = {}) => {
    await expectFixed(installed(install, files), { file: 'lib/calc/core.py', code, gate });
  });

  test('through PYTHONPATH, with its own sitecustomize', async () => {
    const repo = installed(`echo 'import os; os.environ["CUSTOMIZED"] = "1"' > ${SITE}/sitecustomize.py`);
    repo.env.PYTHONPATH = join(repo.dir, 'lib');
    const customized = `python -c 'import os; os.environ["CUSTOMIZED"]'; ${gate}`;
    await expectFixed(repo, { file: 'lib/calc/core.py', code, gate: customized });
  });

  test.each([[undefined], [`${PIP} pytest`]])('and no other project, with setup %s', async (setup) => {
    const repo = installed(`${PIP} -e .`, {
      'api/pyproject.toml': manifest('api', 'packages = ["calc"]'),
      'api/calc/__init__.py': '',
      'api/calc/core.py': code(2),
      'api/types.py': 'raise SystemExit("not the standard library")',
    });
    await expectFixed(repo, { file: 'lib/calc/core.py', code, gate, setup });
  });

  test.each([
    ['PYTHONPATH=. python -P -m pytest'],
    ['make test'],
    ['env -i PATH="$PATH" calc-check'],
    ['PYTHONPATH=tests python "$(command -v calc-check)"'],
    ['python -Im pytest'],
    ['python -W ignore -E -m pytest -k "not -I"'],
    ['PYTHONPATH=. pytest', `${PIP} pytest`],
  ])('also under %s', async (...[command, setup]) => {
    const repo = installed(`${PIP} -e .`, {
      'pyproject.toml': `${manifest('calc', FOUND_IN_LIB)}[project.scripts]\ncalc-check = "pytest:console_main"\n`,
      Makefile: 'export PYTHONPATH = tests\ntest:\n\tpython -m pytest\n',
    });
    await expectFixed(repo, { file: 'lib/calc/core.py', code, gate: command, setup });
  });

  test('and -I still keeps the current folder out, for that process alone', async () => {
    const repo = project({ 'here.py': '' });
    const child = 'import subprocess, sys; subprocess.check_call([sys.executable, "-c", "import here"])';
    const run = `python -Ic '${child}'; if python -Ic 'import here'; then exit 1; fi`;
    expect((await repo.run(['--gate', run, '--agent', repo.agent('true').spec.command])).code).toBe(0);
  });

  test('with its variables as they were given', async () => {
    const repo = project({
      'check.py': 'import os\nassert [os.environ[name] for name in ("app.mode", "folder")] == ["a", "b"]\n',
    });
    const run = 'env app.mode=a folder=b python check.py';
    expect((await repo.run(['--gate', run, '--agent', repo.agent('true').spec.command])).code).toBe(0);
  });

  test("through a version manager's shim, which looks for the next Python on PATH", async () => {
    const repo = installed(`${PIP} -e .`);
    const shims = join(repo.dir, '.venv/shims');
    const shim = `#!/bin/bash\nexec "$(PATH=\${PATH/"${shims}:"}; command -v python)" "$@"\n`;
    mkdirSync(shims);
    writeFileSync(join(shims, 'python'), shim, { mode: 0o755 });
    repo.env.PATH = `${shims}:${repo.env.PATH}`;
    await expectFixed(repo, { file: 'lib/calc/core.py', code, gate: `PYTHONPATH=. ${gate}` });
  });

  test('so a deleted module is gone', async () => {
    const repo = installed(`${PIP} -e .`, { 'pyproject.toml': manifest('calc', RENAMED) });
    const agent = repo.agent('rm lib/calc/core.py; touch done');
    const run = 'python -P -c "import calc.core"; test -f done';
    expect((await repo.run(['--gate', run, '--agent', agent.spec.command])).code).toBe(1);
    expect(agent.prompts()[1]).toContain("No module named 'calc.core'");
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
    'grep new a.bin; grep kept b.bin; touch -t 200001010000 *.bin; git diff --exit-code',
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
