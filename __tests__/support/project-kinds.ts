const scripts = { test: 'vitest' };

/** Each kind of project that `init` knows: its files, its gate and its setup. */
export const PROJECTS = [
  [
    'npm',
    { 'package.json': `\uFEFF${JSON.stringify({ scripts })}`, 'package-lock.json': '{}', '.nvmrc': '24' },
    'npm test',
    'npm ci',
  ],
  ['npm with nothing to install', { 'package.json': { scripts } }, 'npm test', undefined],
  ['pnpm', { 'package.json': { scripts }, 'pnpm-lock.yaml': '' }, 'pnpm test', 'pnpm install --frozen-lockfile'],
  ['yarn 1', { 'package.json': { scripts }, 'yarn.lock': '' }, 'yarn test', 'yarn install --frozen-lockfile'],
  [
    'yarn 4',
    { 'package.json': { scripts, packageManager: 'yarn@4.1.0' }, 'yarn.lock': '' },
    'yarn test',
    'yarn install --immutable',
  ],
  ['bun', { 'package.json': {}, 'bun.lock': '' }, 'bun test', 'bun install --frozen-lockfile'],
  [
    'uv',
    { 'pyproject.toml': '[dependency-groups]\ntest = ["pytest"]', 'uv.lock': '' },
    'uv run pytest',
    'uv sync --locked --group test',
  ],
  [
    'Poetry',
    { 'pyproject.toml': '[tool.poetry]\nname = "x"' },
    'poetry run pytest',
    'POETRY_VIRTUALENVS_IN_PROJECT=true poetry install',
  ],
  [
    'pip',
    { 'pyproject.toml': '[project]\noptional-dependencies.test = ["pytest"]' },
    'python -m pytest',
    "pip install -e '.[test]' pytest",
  ],
  [
    'pip with requirements',
    { 'requirements.txt': '', 'package.json': {} },
    'python -m pytest',
    'pip install -r requirements.txt pytest',
  ],
  ['Go', { 'go.mod': '', Makefile: 'test:' }, 'go test ./... -v', 'go mod download'],
  ['Cargo', { 'Cargo.toml': '[workspace]' }, 'cargo test --workspace --no-fail-fast', 'cargo fetch'],
  ['Maven', { 'pom.xml': '', mvnw: '' }, './mvnw -B test', undefined],
  ['Gradle', { 'build.gradle.kts': '', gradlew: '' }, './gradlew test --no-daemon', undefined],
  [
    'Bundler',
    { Gemfile: '', '.rspec': '' },
    'bundle exec rspec',
    'bundle config set --local path vendor/bundle && bundle install',
  ],
  ['Make', { Makefile: 'test := 1\r\ncheck: all\r\n' }, 'make check', undefined],
];
