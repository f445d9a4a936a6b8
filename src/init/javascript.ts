import type { JobStep, ProjectFiles, Toolchain } from './project-files.js';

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

function installCommand(manager: Manager, files: ProjectFiles, manifest: Partial<PackageJson>): string | undefined {
  if (!files.hasHereOrAbove(...LOCK_FILES[manager])) {
    const needsAny = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0;
    return needsAny || manifest.workspaces ? `${manager} install` : undefined;
  }
  if (manager === 'npm') return 'npm ci';
  const isBerry =
    manager === 'yarn' && (files.hasHereOrAbove('.yarnrc.yml') || /^yarn@[2-9]/.test(manifest.packageManager ?? ''));
  return `${manager} install ${isBerry ? '--immutable' : '--frozen-lockfile'}`;
}

function jobSteps(manager: Manager, files: ProjectFiles, { packageManager }: Partial<PackageJson>): JobStep[] {
  const pinned = files.first('.nvmrc', '.node-version');
  const node: JobStep = {
    uses: 'actions/setup-node@v6',
    with: pinned ? { 'node-version-file': pinned } : { 'node-version': 'lts/*' },
  };
  if (manager === 'bun') return [node, { uses: 'oven-sh/setup-bun@v2' }];
  if (manager === 'pnpm')
    return [{ uses: 'pnpm/action-setup@v4', with: packageManager ? undefined : { version: '10' } }, node];
  return manager === 'yarn' && packageManager
    ? [node, { run: 'npm install --global --force corepack && corepack enable' }]
    : [node];
}

export function javascript(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('package.json')) return undefined;
  const manifest = files.parsed<PackageJson>('package.json', JSON.parse);
  const managers = Object.keys(LOCK_FILES) as Manager[];
  const manager =
    managers.find((name) => manifest.packageManager?.startsWith(`${name}@`)) ??
    managers.find((name) => files.hasHereOrAbove(...LOCK_FILES[name])) ??
    (files.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
  const ownScript = manifest.scripts?.test !== undefined && !manifest.scripts.test.includes('no test specified');
  const withoutScript = {
    bun: 'bun test',
    pnpm: files.has('pnpm-workspace.yaml') ? 'pnpm -r test' : undefined,
    npm: manifest.workspaces ? 'npm test --workspaces --if-present' : undefined,
    yarn: undefined,
  };
  const gate = ownScript ? `${manager === 'bun' ? 'bun run' : manager} test` : withoutScript[manager];
  if (gate === undefined) return undefined;
  return { gate, setup: installCommand(manager, files, manifest), steps: jobSteps(manager, files, manifest) };
}
