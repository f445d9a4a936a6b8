import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { sandboxedMachine } from '../runner/sandbox-rig.js';
import { writeFiles } from '../support/project.js';

describe.each([
  ['a copy-on-write home', true],
  ['a mirrored home', false],
])('ordinary builds with %s', (_name, overlay) => {
  const packaged = (machine) => {
    writeFiles(machine.base, {
      'package/package.json': { name: 'dep', version: '1.0.0' },
      'package/index.js': 'module.exports = 42',
    });
    execFileSync('tar', ['--owner=1234', '-czf', join(machine.checkouts.judge, 'dep.tgz'), 'package'], {
      cwd: machine.base,
    });
    return {
      'package.json': {
        name: 'app',
        dependencies: { dep: 'file:dep.tgz' },
        scripts: { test: `node -p "require('dep')"` },
      },
    };
  };
  const pythonTest = () => ({ 'test_a.py': 'def test_a(tmp_path):\n    (tmp_path / "a").write_text("a")\n' });

  test.each([
    [
      'npm',
      packaged,
      'npm i --package-lock-only --offline; npm ci --offline',
      'npm test',
      '42',
      ['node_modules', 'package-lock.json'],
    ],
    ['pnpm', packaged, 'pnpm install --offline', 'pnpm test', '42', ['node_modules', 'pnpm-lock.yaml']],
    [
      'pytest in a venv',
      pythonTest,
      'python -m venv --system-site-packages .venv',
      '.venv/bin/python -B -m pytest',
      '1 passed',
      ['.pytest_cache', '.venv'],
    ],
    [
      'uv',
      () => ({ 'pyproject.toml': '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.12"\n' }),
      'uv sync --offline',
      'uv run --offline python -c "print(6 * 7)"',
      '42',
      ['.venv', 'uv.lock'],
    ],
    [
      'go',
      () => ({ 'go.mod': 'module app\n', 'main.go': 'package main\nfunc main() { println(6 * 7) }\n' }),
      'go build -o /dev/null .',
      'go run .',
      '42',
      [],
    ],
    [
      'cargo',
      () => ({ 'Cargo.toml': '[package]\nname = "app"\nedition = "2021"\n', 'src/lib.rs': '#[test]\nfn a() {}\n' }),
      'cargo fetch --offline',
      'cargo test --offline --lib',
      '1 passed',
      ['Cargo.lock', 'target'],
    ],
  ])('%s', async (_tool, files, setup, gate, expected, products) => {
    const machine = await sandboxedMachine({ overlay });
    writeFiles(machine.checkouts.judge, files(machine));
    const before = readdirSync(machine.checkouts.judge);
    await machine.output('judge', setup);
    expect(await machine.output('judge', gate)).toContain(expected);
    expect(readdirSync(machine.checkouts.judge).filter((name) => !before.includes(name))).toEqual(products);
  });
});
