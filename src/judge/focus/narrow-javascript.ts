import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { covers, optionsWithout } from './arguments.js';
import { distinct, escapePattern, literals, type Narrowing, type Selection } from './narrowing.js';

/** Runners match against the titles joined by a space or by ` > `, and a title may itself hold that. */
function fullNames({ tests }: Selection): string {
  return `(?:${distinct(tests.map(({ name }) => name.split(' > ').map(escapePattern).join(' (?:> )?'))).join('|')})$`;
}

/** A subtest runs only if the test around it is selected too. A `describe` need not be, and would bring all its tests. */
function nodeTitles({ name, path }: Selection['tests'][number], directory: string): string[] {
  const file = join(directory, path ?? 'none');
  const source = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const isSuite = (title: string): boolean =>
    new RegExp(`\\b(?:describe|suite)\\(\\s*.${escapePattern(title)}['"\`]`).test(source);
  const titles = name.split(' > ');
  const first = titles.findIndex((title) => !isSuite(title));
  const rest = titles.slice(first);
  return [...rest, rest.join(' > ')];
}

export const nodeTest: Narrowing = {
  runner: 'node:test',
  program: /^(?:node|tsx) (?=(?:\S+ )*?--test )/,
  switches:
    /^--(?:test|test-only|test-force-exit|test-update-snapshots|experimental-(?!loader|test-isolation).*|no-.*|enable-source-maps|expose-gc|trace-.*)$/,
  narrow(args, { tests, files, byName, directory }) {
    // With source maps, a failure names a source file and the gate runs the built one.
    const isDirect = files?.every(
      ({ text }) => args.operands.length === 0 || args.operands.some((operand) => covers(operand, text)),
    );
    if (!isDirect && !byName) return undefined;
    const titles = distinct(tests.flatMap((test) => nodeTitles(test, directory))).map(escapePattern);
    return [
      ...optionsWithout(args, /^--test-shard$|^--(?:experimental-)?test-coverage/, byName && /^--test-name-pattern$/),
      ...(byName ? literals(`--test-name-pattern=^(?:${titles.join('|')})$`) : []),
      ...((isDirect && files) || args.operands),
    ];
  },
};

export const jest: Narrowing = {
  runner: 'jest',
  program: /^(?:jest(?:\.js)?|(?:react-scripts|craco) test) /,
  switches:
    /^(?:-[ibeou]|--(?:no-.*|ci|runInBand|verbose|silent|coverage|collectCoverage|forceExit|detectOpenHandles|passWithNoTests|colors?|bail|expand|logHeapUsage|noStackTrace|onlyChanged|randomize|runTestsByPath|findRelatedTests|watchAll))$/,
  lists:
    /^--(?:reporters|projects|selectProjects|ignoreProjects|roots|setupFiles.*|testMatch|testRegex|.*Patterns?|coverageReporters|collectCoverageFrom)$/,
  narrow(args, selection) {
    const { files, byName } = selection;
    if (!files && !byName) return undefined;
    const selectors =
      /^--(?:testPathPatterns?|runTestsByPath|findRelatedTests|onlyChanged|changedSince|lastCommit)$|^-o$/;
    return [
      ...(files ? literals(...files.map(({ text }) => `${escapePattern(text)}$`)) : args.operands),
      ...optionsWithout(
        args,
        /^--(?:shard|coverage|collectCoverage)$/,
        !!files && selectors,
        byName && /^(?:-t|--testNamePattern)$/,
      ),
      // A part of the suite cannot reach the whole suite's coverage threshold.
      ...literals('--coverage=false', ...(byName ? [`--testNamePattern=^${fullNames(selection)}`] : [])),
    ];
  },
};

export const vitest: Narrowing = {
  runner: 'vitest',
  program: /^vitest(?:\.mjs)? (?:run |(?!related |bench |list ))/,
  switches:
    /^--(?:no-.*|run|globals|coverage(?:\.enabled)?|passWithNoTests|silent|dom|isolate|typecheck|allowOnly|logHeapUsage|color)$/,
  narrow(args, selection) {
    if (!selection.files) return undefined;
    return [
      ...selection.files,
      ...optionsWithout(
        args,
        /^--(?:shard|changed|coverage(?:\..*)?)$/,
        selection.byName && /^(?:-t|--testNamePattern)$/,
      ),
      ...literals(
        '--coverage.enabled=false',
        ...(selection.byName ? [`--testNamePattern=(?:^| )${fullNames(selection)}`] : []),
      ),
    ];
  },
};

export const mocha: Narrowing = {
  runner: 'mocha',
  program: /^(?:_|ts-)?mocha(?:\.js)? /,
  switches:
    /^(?:-[bcCAipS]|--(?:no-.*|recursive|exit|bail|colors?|parallel|check-leaks|forbid-.*|full-trace|invert|sort|async-only|fail-zero|inline-diffs))$/,
  narrow(args, selection) {
    if (!selection.byName) return selection.files && [...selection.files, ...optionsWithout(args)];
    // Every file is still loaded, because any of them may hold root hooks.
    const kept = optionsWithout(args, /^(?:-[gfi]|--f?grep|--invert)$/);
    return [...args.operands, ...kept, ...literals(`--grep=^${fullNames(selection)}`)];
  },
};
