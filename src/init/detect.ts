import { javascript } from './javascript.js';
import type { JobStep, ProjectFiles, Toolchain } from './project-files.js';
import { python } from './python.js';

const JAVA: JobStep = { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': '21' } };

function go(files: ProjectFiles): Toolchain | undefined {
  if (!files.has('go.mod')) return undefined;
  const steps = [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': 'go.mod' } }];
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
  return { gate, report: '**/target/surefire-reports/TEST-*.xml', steps: [JAVA] };
}

function gradle(files: ProjectFiles): Toolchain | undefined {
  if (!files.has(...['build', 'settings'].flatMap((name) => [`${name}.gradle`, `${name}.gradle.kts`])))
    return undefined;
  const gate = `${files.has('gradlew') ? './gradlew' : 'gradle'} test --no-daemon`;
  return { gate, report: '**/build/test-results/**/TEST-*.xml', steps: [JAVA] };
}

function bundler(files: ProjectFiles): Toolchain | undefined {
  const runner = files.has('.rspec', 'spec')
    ? 'rspec'
    : files.has('bin/rails')
      ? 'rails test'
      : files.has('Rakefile') && 'rake test';
  if (!files.has('Gemfile') || !runner) return undefined;
  const steps = [
    { uses: 'ruby/setup-ruby@v1', with: files.has('.ruby-version') ? undefined : { 'ruby-version': 'ruby' } },
  ];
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
