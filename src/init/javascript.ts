import { dirname, join, relative } from 'node:path';
import picomatch from 'picomatch';
import { parse as parseYaml } from 'yaml';
import { workspaceGlobs } from '../package-json.js';
import { ProjectFiles, type JobStep, type Toolchain } from './project-files.js';

interface PackageJson {
  scripts: Record<string, string>;
  packageManager: string;
  dependencies: object;
  devDependencies: object;
  workspaces: unknown;
}

const LOCK_FILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Manager = keyof typeof LOCK_FILES;

/** The `packageManager` field, which a workspace keeps at its top. */
function declaredManager(files: ProjectFiles): { name: string; file: string } | undefined {
  for (let folder: ProjectFiles | undefined = files; folder; folder = folder.parent) {
    const name = folder.parsed<PackageJson>('package.json', JSON.parse).packageManager;
    if (typeof name === 'string')
      return { name, file: relative(files.directory, join(folder.directory, 'package.json')) };
  }
  return undefined;
}

/** A lock file further up counts only for the members of its workspace. */
function isLocked(manager: Manager, files: ProjectFiles): boolean {
  const lock = files.nearest(...LOCK_FILES[manager]);
  if (!lock?.startsWith('..')) return lock !== undefined;
  const top = new ProjectFiles(join(files.directory, dirname(lock)));
  const workspace = top.has('pnpm-workspace.yaml')
    ? top.parsed('pnpm-workspace.yaml', parseYaml)
    : top.parsed<PackageJson>('package.json', JSON.parse).workspaces;
  return workspaceGlobs(workspace).some((glob) =>
    picomatch.isMatch(relative(top.directory, files.directory), glob.replace(/\/$/, ''), { nonegate: true }),
  );
}

function installCommand(manager: Manager, files: ProjectFiles, manifest: Partial<PackageJson>): string | undefined {
  if (!isLocked(manager, files)) {
    const needsAny = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0;
    return needsAny || manifest.workspaces ? `${manager} install` : undefined;
  }
  if (manager === 'npm') return 'npm ci';
  const isBerry =
    manager === 'yarn' &&
    (files.hasHereOrAbove('.yarnrc.yml') || /^yarn@[2-9]/.test(declaredManager(files)?.name ?? ''));
  return `${manager} install ${isBerry ? '--immutable' : '--frozen-lockfile'}`;
}

function jobSteps(manager: Manager, files: ProjectFiles): JobStep[] {
  const pinned = files.nearest('.nvmrc', '.node-version');
  const node: JobStep = {
    uses: 'actions/setup-node@v6',
    with: pinned ? { 'node-version-file': pinned } : { 'node-version': 'lts/*' },
  };
  const declared = declaredManager(files);
  if (manager === 'bun') return [node, { uses: 'oven-sh/setup-bun@v2' }];
  if (manager === 'pnpm') {
    const version: Record<string, string> = declared ? { package_json_file: declared.file } : { version: '10' };
    return [{ uses: 'pnpm/action-setup@v6', with: version }, node];
  }
  return manager === 'yarn' && declared
    ? [node, { run: 'npm install --global --force corepack && corepack enable' }]
    : [node];
}

/** Each with the flag that makes it run once. */
const WATCHERS: [RegExp, string][] = [
  [/\bvitest (?:watch|dev)\b/, '--run'],
  [/ --watchAll(?:=true)?(?: |$)/, '--no-watchAll'],
  [/ --watch(?:=true)?(?: |$)|\b(?:mocha|vitest|ava)\b[^&;|]* -w(?: |$)|^ng test$/, '--no-watch'],
];

/** A gate must end, and some test scripts watch for ever. */
function scriptGate(manager: Manager, scripts: Record<string, string>): string | undefined {
  const { test } = scripts;
  if (test === undefined || test.includes('no test specified')) return undefined;
  const gate = `${manager === 'bun' ? 'bun run' : manager} test`;
  if (/\b(react-scripts|craco|react-app-rewired) test\b/.test(test) && !test.includes('--watch'))
    return `CI=true ${gate}`;
  const [watcher, off] = WATCHERS.find(([pattern]) => pattern.test(test)) ?? [];
  if (!watcher) return gate;
  const once = ['test:ci', 'test:run', 'test:once'].find((name) => name in scripts);
  if (once) return `${manager} run ${once}`;
  // A flag reaches only the script's last command.
  const isLast = watcher.test(test.split(/&&|;|\|/).at(-1) ?? '');
  return isLast ? `${gate}${manager === 'npm' ? ' --' : ''} ${off}` : undefined;
}

export function javascript(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('package.json')) return undefined;
  const manifest = files.parsed<PackageJson>('package.json', JSON.parse);
  const managers = Object.keys(LOCK_FILES) as Manager[];
  const manager =
    managers.find((name) => declaredManager(files)?.name.startsWith(`${name}@`)) ??
    managers.find((name) => files.hasHereOrAbove(...LOCK_FILES[name])) ??
    (files.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
  const withoutScript = {
    bun: 'bun test',
    pnpm: files.has('pnpm-workspace.yaml') ? 'pnpm -r test' : undefined,
    npm: manifest.workspaces ? 'npm test --workspaces --if-present' : undefined,
    yarn: undefined,
  };
  const gate = scriptGate(manager, manifest.scripts ?? {}) ?? withoutScript[manager];
  if (gate === undefined) return undefined;
  return { gate, setup: installCommand(manager, files, manifest), steps: jobSteps(manager, files) };
}
