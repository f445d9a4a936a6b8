/** Files that configure a runner, a package manager or a checker, and what in a gate makes each of them count. */
import { posix } from 'node:path';
import { upFrom } from '../../../paths.js';
import { isSample } from '../tests/paths.js';
import { type Reach } from './reach.js';

const NODE = /\b(?:node|npm|npx|pnpm|yarn|bunx?|deno|jest|vitest|mocha|ava|tap|tsc|tsx|playwright|cypress|eslint)\b/;
export const PYTHON =
  /\b(?:python[\d.]*|pytest|py\.test|tox|nox|uv|poetry|pdm|hatch|pipenv|coverage|mypy|ruff)\b|\.py\b/;
const ALWAYS = /^/;
/** These run tools that the guard cannot see, so every configuration file counts. */
const OPAQUE =
  /\b(?:tox|nox|turbo|nx|lerna|task|poe|invoke|pre-commit|bazel|rake|gulp|grunt|wireit|docker|mise|hatch run|pdm run)\b/;

const RC = String.raw`(?:\.\w+)?$`;
const rc = (tool: string): string => String.raw`\.${tool}(?:rc${RC}|ignore$)|${tool}\.config\.\w+$`;

type Entry = [name: string, usedBy: RegExp];

const RUNNERS: Entry[] = [
  [
    String.raw`(?:jest|vitest|ava|playwright|cypress|karma|wdio)[.-](?:[\w-]+\.)?(?:config|conf|workspace|setup)\.[\w.]+$`,
    NODE,
  ],
  [String.raw`setupTests\.\w+$|\.(?:mocha|tap|nyc|c8)rc${RC}|mocha\.opts$|jasmine\.json$|node\.config\.json$`, NODE],
  [String.raw`\.npmrc$|\.yarnrc${RC}|\.pnpmfile\.\w+$|\.pnp\.\w+$|bunfig\.toml$|\.yarn/(?:releases|plugins)/.*`, NODE],
  [String.raw`\.?pytest\.(?:ini|toml)$|tox\.toml$|noxfile\.py$|\.coveragerc$|pip\.conf$|uv\.toml$`, PYTHON],
  [String.raw`\.cargo/config${RC}|\.config/nextest\.toml$`, /\bcargo\b/],
  [String.raw`go\.(?:work|env)$`, /\bgo(?:testsum)?\b/],
  [String.raw`\.rspec(?:-local)?$|\.bundle/config$|\.simplecov$`, /\b(?:rspec|ruby|bundle)\b/],
  [String.raw`phpunit\.xml${RC}`, /\b(?:phpunit|composer|pest)\b/],
  [String.raw`\.mvn/.*|junit-platform\.properties$`, /\b(?:mvn|gradle)/],
  [String.raw`\.(?:husky|githooks)/.*|\.pre-commit-config\.yaml$|\.?lefthook\.ya?ml$`, ALWAYS],
];

const CHECKERS: Entry[] = [
  [
    String.raw`[tj]sconfig(?:\.[\w.-]+)?\.json$`,
    /\b(?:tsc|tsgo|tsx|ts-node|tsd|jest|vitest|eslint|next|svelte-check|tsup)\b/,
  ],
  [String.raw`vite\.config\.\w+$`, /\bvitest\b/],
  [`${rc('babel')}|\\.swcrc$`, /\b(?:jest|babel|swc)\b/],
  [rc('eslint'), /\b(?:eslint|next lint|xo)\b/],
  [String.raw`eslint-suppressions\.json$`, /\beslint\b/],
  [`${rc('prettier')}|\\.editorconfig$`, /\bprettier\b/],
  [rc('stylelint'), /\bstylelint\b/],
  [rc('oxlint'), /\boxlint\b/],
  [String.raw`biome\.jsonc?$`, /\bbiome\b/],
  [String.raw`deno\.jsonc?$`, /\bdeno\b/],
  [String.raw`\.?ruff\.toml$`, /\bruff\b/],
  [String.raw`\.flake8$`, /\bflake8\b/],
  [String.raw`\.?mypy\.ini$`, /\bmypy\b/],
  [String.raw`pyrightconfig\.json$`, /pyright\b/],
  [String.raw`\.?pylintrc$`, /\bpylint\b/],
  [String.raw`\.golangci\.\w+$|staticcheck\.conf$`, /\b(?:golangci-lint|staticcheck)\b/],
  [String.raw`\.?clippy\.toml$`, /\bclippy\b/],
  [String.raw`\.?rustfmt\.toml$`, /\b(?:rustfmt|cargo fmt)\b/],
  [String.raw`\.rubocop(?:_todo)?\.yml$`, /\brubocop\b/],
  [String.raw`\.shellcheckrc$`, /\bshellcheck\b/],
  [String.raw`(?:turbo|nx|lerna|project)\.json$`, /\b(?:turbo|nx|lerna)\b/],
  [String.raw`Taskfile\.ya?ml$|Rakefile$|[gG](?:ulp|runt)file\.\w+$`, /\b(?:task|rake|gulp|grunt)\b/],
];

const ENTRIES = [...RUNNERS, ...CHECKERS].map(([name, usedBy]) => ({ name: new RegExp(`(?:^|/)(?:${name})`), usedBy }));

export function uses(reach: Reach, tool: RegExp): boolean {
  return tool.test(reach.text) || OPAQUE.test(reach.text);
}

/** Whether a folder's configuration can bear on the gate: it is at, above or beneath a place where the gate runs. */
export function isInScope(reach: Reach, directory: string): boolean {
  return [...reach.directories].some(
    (home) =>
      upFrom(home).includes(directory) ||
      (upFrom(directory).includes(home) && !isSample(`${posix.relative(home, directory)}/`)),
  );
}

/** Undefined for a file that is no configuration; `unused` when this gate cannot be reading it. */
export function configStanding(path: string, reach: Reach): 'used' | 'unused' | undefined {
  for (const { name, usedBy } of ENTRIES) {
    const match = name.exec(path);
    if (match) return isInScope(reach, path.slice(0, match.index) || '.') && uses(reach, usedBy) ? 'used' : 'unused';
  }
  return undefined;
}
