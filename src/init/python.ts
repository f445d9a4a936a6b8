import { parse } from 'smol-toml';
import type { JobStep, ProjectFiles, Toolchain } from './project-files.js';

interface PyProject {
  project: { 'optional-dependencies'?: Record<string, unknown> };
  'dependency-groups': Record<string, unknown>;
  tool: { poetry?: unknown; uv?: unknown };
}

const TEST_GROUPS = ['test', 'tests', 'testing', 'dev'];
const REQUIREMENTS = /^((dev|tests?)[-_])?requirements([-_](dev|tests?|testing))?\.txt$/;

/** The first of the usual groups that brings pytest. */
function groupWithPytest(groups: Record<string, unknown> = {}): string | undefined {
  return TEST_GROUPS.find((name) => JSON.stringify(groups[name] ?? '').includes('pytest'));
}

export function python(files: ProjectFiles): Toolchain | undefined {
  const requirements = files.list().filter((name) => REQUIREMENTS.test(name));
  const hasTests = ['.', 'tests', 'test'].some((folder) =>
    files.list(folder).some((name) => /^test_.*\.py$|_test\.py$/.test(name)),
  );
  if (!hasTests && requirements.length === 0 && !files.has('pyproject.toml', 'setup.py', 'pytest.ini', 'tox.ini'))
    return undefined;
  const { project, tool, 'dependency-groups': groups } = files.parsed<PyProject>('pyproject.toml', parse);
  const [extra, group] = [groupWithPytest(project?.['optional-dependencies']), groupWithPytest(groups)];

  if (files.hasHereOrAbove('uv.lock') || tool?.uv) {
    const choice = group ? (group === 'dev' ? '' : ` --group ${group}`) : extra ? ` --extra ${extra}` : '';
    const setup = `uv sync${files.hasHereOrAbove('uv.lock') ? ' --locked' : ''}${choice}`;
    const gate = `uv run ${files.text('pyproject.toml').includes('pytest') ? '' : '--with pytest '}pytest`;
    return { gate, setup, steps: [{ uses: 'astral-sh/setup-uv@v7' }] };
  }
  const pinned = files.nearest('.python-version');
  const interpreter: JobStep = {
    uses: 'actions/setup-python@v6',
    with: pinned ? { 'python-version-file': pinned } : { 'python-version': '3.x' },
  };
  if (files.has('poetry.lock') || tool?.poetry) {
    // Poetry would otherwise leave an environment in the user's cache for every checkout.
    const setup = `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install${extra ? ` --extras ${extra}` : ''}`;
    return { gate: 'poetry run pytest', setup, steps: [interpreter, { run: 'pipx install poetry' }] };
  }
  const wanted = [
    ...(project || files.has('setup.py') ? [extra ? `-e '.[${extra}]'` : '-e .'] : []),
    ...(group && !extra ? [`--group ${group}`] : []),
    ...requirements.map((name) => `-r ${name}`),
    'pytest',
  ];
  return { gate: 'python -m pytest', setup: `pip install ${wanted.join(' ')}`, steps: [interpreter] };
}
