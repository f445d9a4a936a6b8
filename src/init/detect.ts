import { javascript } from './javascript.js';
import type { JobStep, ProjectFiles, Toolchain } from './project-files.js';
import { python } from './python.js';

function java(files: ProjectFiles): JobStep {
  const pinned = files.nearest('.java-version');
  const version: Record<string, string> = pinned ? { 'java-version-file': pinned } : { 'java-version': '21' };
  return { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version } };
}

function go(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('go.mod')) return undefined;
  const version: Record<string, string> = /^go \d/m.test(files.text('go.mod'))
    ? { 'go-version-file': 'go.mod' }
    : { 'go-version': 'stable' };
  const steps = [{ uses: 'actions/setup-go@v6', with: version }];
  // Only -v names the tests that pass, which lets the guard miss one that has gone.
  return { gate: 'go test ./... -v', setup: 'go mod download', steps };
}

function cargo(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('Cargo.toml')) return undefined;
  const all = /^\[workspace\]/m.test(files.text('Cargo.toml')) ? ' --workspace' : '';
  return { gate: `cargo test${all} --no-fail-fast`, setup: 'cargo fetch', steps: [] };
}

function maven(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('pom.xml')) return undefined;
  const gate = `${files.has('mvnw') ? './mvnw' : 'mvn'} -B test`;
  return { gate, report: '**/target/surefire-reports/TEST-*.xml', steps: [java(files)] };
}

function gradle(files: ProjectFiles): Toolchain | undefined {
  if (!files.has(...['build', 'settings'].flatMap((name) => [`${name}.gradle`, `${name}.gradle.kts`])))
    return undefined;
  const gate = `${files.has('gradlew') ? './gradlew' : 'gradle'} test --no-daemon`;
  return { gate, report: '**/build/test-results/**/TEST-*.xml', steps: [java(files)] };
}

function bundler(files: ProjectFiles): Toolchain | undefined {
  const runner = files.has('.rspec', 'spec')
    ? 'rspec'
    : files.has('bin/rails')
      ? 'rails test'
      : files.has('Rakefile') && 'rake test';
  if (!files.has('Gemfile') || !runner) return undefined;
  const version: Record<string, string> = files.has('.ruby-version')
    ? { 'working-directory': '.' }
    : { 'ruby-version': 'ruby' };
  const steps = [{ uses: 'ruby/setup-ruby@v1', with: version }];
  return {
    gate: `bundle exec ${runner}`,
    setup: 'bundle config set --local path vendor/bundle && bundle install',
    steps,
  };
}

function make(files: ProjectFiles): Toolchain | undefined {
  const text = files.text(files.first('GNUmakefile', 'Makefile', 'makefile') ?? 'Makefile');
  const target = ['test', 'check'].find((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(text));
  return target === undefined ? undefined : { gate: `make ${target}`, steps: [] };
}

/** The likeliest first. Python comes late, because projects in other languages keep Python files for their tooling. */
export function detectToolchains(files: ProjectFiles): Toolchain[] {
  return [javascript, go, cargo, maven, gradle, bundler, python, make].flatMap((detect) => detect(files) ?? []);
}
