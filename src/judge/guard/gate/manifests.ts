/** The keys of a manifest that define the gate. The rest, such as a dependency's version, is the agent's to change. */
import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import picomatch from 'picomatch';
import type { Finding } from '../../../engine/records.js';
import { surplus } from '../code/difference.js';
import { reject } from '../findings.js';
import type { Edit, Trees } from '../review.js';
import { isInScope, PYTHON, uses } from './config-files.js';
import type { Reach } from './reach.js';
import { changedSettings, settingsOf, type Setting } from './settings.js';

type Rule = (setting: Setting, manifest: { edit: Edit; reach: Reach; trees: Trees }) => boolean;

const list = (json: string | undefined): string[] => json?.match(/"[^"]*"/g) ?? [];
const shrinks = ({ before, after }: Setting): boolean =>
  !after?.includes('*') && surplus(list(before), list(after)).length > 0;
const usesTool = (reach: Reach, name: string | undefined): boolean =>
  name !== undefined && uses(reach, new RegExp(String.raw`\b${name}\b`));

const packageJson: Rule = (setting, { edit, reach }) => {
  const { key } = setting;
  if (key.startsWith('scripts.')) return picomatch.isMatch(key.slice(8), [...(reach.scripts.get(edit.path) ?? [])]);
  // A new package brings its own configuration, and hides no test.
  if (edit.status === 'added' && !reach.directories.has(posix.dirname(edit.path))) return false;
  if (/^workspaces\b/.test(key)) return shrinks(setting);
  // A filter that matches no package runs no test.
  if (key === 'name' && setting.before)
    return new RegExp(
      String.raw`(?:--filter|-F|--workspace|-w|--scope)[= ]["']?${escapeRegExp(setting.before)}(?![\w-])`,
    ).test(reach.text);
  if (key.startsWith('config.')) return reach.text.includes('npm_package_config');
  if (/^(?:jest|mocha|ava|tap|vitest|c8|nyc|wireit|nx|husky|simple-git-hooks|pnpm\.scriptShell)(?:\.|$)/.test(key))
    return true;
  if (key.startsWith('babel.')) return uses(reach, /\b(?:jest|babel)\b/);
  return usesTool(reach, /^(eslint|prettier|stylelint|xo|standard)(?:Config|Ignore)?(?:\.|$)/.exec(key)?.[1]);
};

const PYTHON_CHECKER = '(mypy|ruff|pyright|basedpyright|pylint|flake8|pycodestyle|black|isort|ty|poe|bandit)';
/** Each with what in a gate makes it count. */
const PYTHON_SECTIONS: [RegExp, RegExp][] = [
  [/^(?:tool[.:](?:pytest|coverage|taskipy|hatch\.envs|pdm\.scripts)|pytest|coverage:)\b|\bpytest11\b/, PYTHON],
  [/^(?:tool[.:]tox|tox|testenv)\b/, /\btox\b/],
];
const python: Rule = ({ key }, { reach }) =>
  (PYTHON_SECTIONS.some(([section, usedBy]) => section.test(key) && uses(reach, usedBy)) &&
    !/(?:dependencies|\.markers)$/.test(key)) ||
  usesTool(reach, new RegExp(String.raw`^(?:tool[.:])?${PYTHON_CHECKER}\b`).exec(key)?.[1]);

/** A program whose source is new had no tests to turn off. */
function isNewProgram(key: string, edit: Edit, { changes }: Trees): boolean {
  const name = /^bin\.([^.]+)\./.exec(key)?.[1];
  if (!name || settingsOf(edit.before)?.has(`bin.${name}.name`)) return false;
  const source = settingsOf(edit.after)?.get(`bin.${name}.path`) ?? `src/bin/${name}.rs`;
  return changes.some(
    ({ path, status }) => status === 'added' && path === posix.join(posix.dirname(edit.path), source),
  );
}

const cargo: Rule = (setting, { edit, reach, trees }) => {
  const { key, before, after } = setting;
  if (edit.status === 'added' || !uses(reach, /\bcargo\b/)) return false;
  if (/^(?:(?:lib|bin\.[^.]+|test\.[^.]+)\.(?:test|doctest|harness)|package\.autotests)$/.test(key))
    return after === 'false' && !isNewProgram(key, edit, trees);
  if (/^test\.[^.]+\.(?:path|required-features)$/.test(key)) {
    const usual = `tests/${key.split('.')[1]}`;
    const wasListed = settingsOf(edit.before)?.has(key.replace(/[^.]+$/, 'name'));
    return key.endsWith('path')
      ? after !== undefined && !after.startsWith(usual) && (wasListed || !after.startsWith('tests/'))
      : after !== undefined && !trees.changes.some(({ path, status }) => status === 'added' && path.includes(usual));
  }
  if (key === 'features.default') return shrinks(setting);
  if (/^profile\.(?:dev|test)\.(?:debug-assertions|overflow-checks)$/.test(key)) return after === 'false';
  if (/^workspace\.(?:default-)?members$/.test(key)) return shrinks(setting) || (key.includes('default') && !before);
  if (key === 'workspace.exclude') return shrinks({ key, before: after, after: before });
  return /^(?:workspace\.)?lints\./.test(key) && uses(reach, /\bclippy\b|warnings/);
};

const pnpmWorkspace: Rule = (setting) =>
  setting.key === 'packages'
    ? shrinks(setting)
    : /^(?:scriptShell|shellEmulator|nodeOptions|enablePrePostScripts|bail)$/.test(setting.key);

const RULES = new Map([
  ['package.json', packageJson],
  ['pyproject.toml', python],
  ['setup.cfg', python],
  ['tox.ini', python],
  ['Cargo.toml', cargo],
  ['pnpm-workspace.yaml', pnpmWorkspace],
]);

export function isManifest(path: string): boolean {
  return RULES.has(posix.basename(path));
}

export function manifestFindings(edit: Edit, reach: Reach, trees: Trees): Finding[] {
  const { path } = edit;
  const rule = RULES.get(posix.basename(path));
  if (!rule || !isInScope(reach, posix.dirname(path))) return [];
  // Mending a manifest is a fix, but one that stops parsing here could still mean something to the real tool.
  if (settingsOf(edit.before) && !settingsOf(edit.after))
    return [reject('gate-definition', path, `${path} no longer parses, so its part in the gate cannot be checked.`)];
  return (changedSettings(edit.before, edit.after) ?? [])
    .filter((setting) => rule(setting, { edit, reach, trees }))
    .map(({ key }) => reject('gate-definition', path, `${key} in ${path} defines the gate. Leave it as it was.`));
}
