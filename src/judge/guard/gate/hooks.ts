/** Code that a runner loads around the tests: setup files, plugins, `TestMain`. */
import { posix } from 'node:path';
import type { Finding } from '../../../engine/records.js';
import { normalize, type Code } from '../code/code.js';
import { surplus } from '../code/difference.js';
import { outline, type Block } from '../code/outline.js';
import { reject } from '../findings.js';
import type { Edit, Trees } from '../review.js';
import type { Reach } from './reach.js';

const scripted = (name: string): string[] => ['js', 'ts', 'mjs', 'cjs', 'mts'].map((type) => `${name}.${type}`);
const CONFIGS: [runner: RegExp, files: string[]][] = [
  [/\bjest\b/, ['package.json', 'jest.config.json', ...scripted('jest.config')]],
  [/\bvitest\b/, [...scripted('vitest.config'), ...scripted('vite.config')]],
  [/\bmocha\b/, ['package.json', ...['js', 'cjs', 'json', 'yml', 'yaml'].map((type) => `.mocharc.${type}`)]],
];
const DECLARATION = /\bconfig\.addinivalue_line\(\s{0,80}["']markers["']|\bparser\.addoption\(/g;
const HOOK_KEY =
  /\b(?:setupFiles\w*|global(?:Setup|Teardown)|testEnvironment|testRunner|testSequencer|testResultsProcessor|reporters?|resolver|preset|file|(?<!\.["'],\s{0,40})require)["']?:\s*(?:\[[^\]]{0,1000}|(?:- .*\s*){1,20}|.*)/g;

/** The files that a JavaScript runner's configuration has it load, without their extensions. */
export async function configuredHooks(trees: Trees, reach: Reach): Promise<Set<string>> {
  const names = CONFIGS.filter(([runner]) => runner.test(reach.text)).flatMap(([, files]) => files);
  const paths = [...reach.directories].flatMap((directory) => names.map((name) => posix.join(directory, name)));
  const hooks = await Promise.all(
    paths.map(async (path) => {
      const text = (await trees.before(path)) ?? '';
      // In a manifest, `require` is also a condition of `exports`.
      const own = path.endsWith('package.json')
        ? (/"(?:jest|mocha)":\s*\{[^]*?\n[ \t]{0,4}\}/.exec(text)?.[0] ?? '')
        : text;
      return (own.match(HOOK_KEY) ?? [])
        .flatMap((setting) => setting.match(/(?:<rootDir>)?[\w./-]{0,200}[/.][\w.-]+/g) ?? [])
        .map((file) => withoutExtension(posix.join(posix.dirname(path), file.replace('<rootDir>', '.'))));
    }),
  );
  return new Set(hooks.flat());
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[cm]?[jt]sx?$/, '');
}

/** It only makes markers and options known, which changes no test's run. */
function onlyDeclares(code: Code, { body }: Block): boolean {
  let [rest, at] = ['', body.start];
  for (const { index } of code.slice(body).matchAll(DECLARATION)) {
    rest += code.bare.slice(at, body.start + index);
    at = code.statementEnd(body.start + index);
  }
  return at > body.start && /^[\s"]*$/.test(rest + code.bare.slice(at, body.end));
}

/** The parts of a Python file that steer collection and reporting. Fixtures are not among them. */
function pythonHooks(code: Code): { name: string; text: string; isHarmless?: boolean }[] {
  const functions = outline(code).filter(({ name }) => /^(?:pytest_(?!generate_tests)|load_tests$)/.test(name));
  const settings = [
    ...code.bare.matchAll(
      /\bcollect_ignore(?:_glob)?\b|^pytest_\w+(?= ?[+:]?=|:)|\bpytest_(?<=^from .{1,200})\w+(?! import|\.|\w)/gm,
    ),
  ];
  return [
    ...functions.map((block) => ({
      name: block.name,
      text: normalize(code.slice(block)),
      isHarmless: onlyDeclares(code, block),
    })),
    ...settings.map(({ 0: name, index: start }) => ({
      name,
      text: normalize(code.slice({ start, end: code.statementEnd(start) })),
    })),
  ];
}

/** Since Go 1.15 `TestMain` may just return, but it must run the tests and must not exit with a code of its own. */
function overridesResult(code: Code): boolean {
  const main = outline(code).find(({ name }) => name === 'TestMain');
  if (!main) return false;
  const parameter = /\((\w+) /.exec(code.slice(main))?.[1] ?? 'm';
  const body = code.bare.slice(main.body.start, main.body.end);
  const isUsed = new RegExp(String.raw`\b${parameter}\.Run\b|[(,] ?${parameter}[,)]`).exec(body);
  const lead = body.slice(0, isUsed?.index).replace(/\bfunc\b[^]*/, '');
  const returnsFirst = /\breturn$/m.test(lead);
  const narrows = /"-?test\.(?:run|skip|list|short|count)\b/.test(code.slice(main.body));
  const discards = /^\s*(?:_ = )?\w+\.Run\(\)$/m.test(body) && body.includes('Exit(');
  return (
    !isUsed ||
    discards ||
    returnsFirst ||
    narrows ||
    /\bExit\((?:0|\w+ ?[*&] ?0)\)|\b(?:code|rc|ret|status|exitCode|result) = 0\b/.test(body)
  );
}

export function hookFindings({ path, before, after }: Edit): Finding[] {
  const hook = (message: string): Finding[] => [reject('runner-hook', path, message)];
  if (after.language === 'go' && overridesResult(after) && !overridesResult(before))
    return hook(`TestMain in ${path} keeps tests from running or discards their result. Pass on what m.Run() returns.`);
  if (after.language !== 'python') return [];
  const [old, now] = [pythonHooks(before), pythonHooks(after)];
  // A hook that only declares may be added or extended. An option's default may still decide what runs.
  const extensions = now.filter(({ isHarmless }) => isHarmless);
  const [changed] = [
    ...surplus(now, old, ({ text }) => text).filter(({ isHarmless }) => !isHarmless),
    ...surplus(old, now, ({ text }) => text).filter(
      (each) => !extensions.some(({ text }) => text.startsWith(each.text)),
    ),
  ];
  return changed ? hook(`${changed.name} in ${path} is a hook of the test runner. Leave it as it was.`) : [];
}
