/** How pytest, unittest, go test, cargo test and rspec are told to run fewer tests. */
import { hasOption, optionsWithout } from './arguments.js';
import { DOCTEST } from '../reports/formats/cargo.js';
import { withoutParents } from '../reports/formats/go.js';
import { distinct, escapePattern, literals, type Narrowing } from './narrowing.js';

export const pytest: Narrowing = {
  runner: 'pytest',
  program: /^py\.?test /,
  switches:
    /^(?:-[qvxsl]+|-[qvxsl]*[kmprncoW]\S+|--(?:no-.*|verbose|quiet|exitfirst|strict.*|showlocals|disable-.*|doctest-modules|cov-(?:branch|append)|full-trace|cache-clear|lf|ff|pyargs))$/,
  narrow(args, { tests, files, byName }) {
    if (!files || hasOption(args, /^--pyargs$/)) return undefined;
    const nodeIds = tests.map(
      ({ path, name }) => `${path}::${name.replace(/^[^[]*/, (titles) => titles.replaceAll(' > ', '::'))}`,
    );
    return [
      ...(byName ? literals(...distinct(nodeIds)) : files),
      ...optionsWithout(args),
      // A part of the suite cannot reach the coverage threshold, and is over before a pool of workers has started.
      ...(hasOption(args, /^--cov/) ? literals('--no-cov') : []),
      ...(byName && hasOption(args, /^(?:-n|--numprocesses)/) ? literals('-n0') : []),
    ];
  },
};

export const unittest: Narrowing = {
  runner: 'unittest',
  program: /^unittest /,
  switches: /^(?:-[vqfcb]+|--(?:verbose|quiet|failfast|catch|buffer|locals))$/,
  narrow(args, { tests, byName }) {
    if (tests.some(({ kind }) => kind)) return undefined;
    const names = distinct(
      tests.map(({ name }) => (byName ? name.replace(' > ', '.') : name.replace(/\.\w+ > .*/, ''))),
    );
    const options = optionsWithout(args, byName && /^-k$/);
    if (args.operands[0]?.text !== 'discover' && !hasOption(args, /^(?:-[spt]|--start-directory|--pattern)$/))
      return [...options, ...literals(...names)];
    // Discovery decides what the modules are called, so it has to stay.
    return [
      ...args.operands,
      ...options,
      ...literals(...names.flatMap((name) => ['-k', byName ? `*${name}` : `${name}.*`])),
    ];
  },
};

export const go: Narrowing = {
  runner: 'go',
  program: /^go test /,
  separator: '-args',
  switches: /^--?(?:[avx]|json|race|msan|asan|cover|short|failfast|benchmem|trimpath|fullpath)$/,
  narrow(args, { tests, byName }, passedOn) {
    const parts = withoutParents(tests).map(({ name }) => name.split(' > '));
    const packages = distinct(parts.map(([importPath = '']) => importPath));
    if (packages.includes('command-line-arguments') || hasOption(args, /^-C$/)) return undefined;
    const levels = (name: string): string =>
      name
        .split('/')
        .map((level) => `^${escapePattern(level)}$`)
        .join('/');
    return [
      ...literals(...packages),
      ...optionsWithout(args, byName && /^--?run$/),
      // Go would replay a cached pass, and would not say which tests ran.
      ...literals(
        ...(hasOption(args, /^--?count$/) ? [] : ['-count=1']),
        ...(hasOption(args, /^--?(?:v|json)$/) ? [] : ['-v']),
      ),
      ...(byName ? literals(`-run=${distinct(parts.map(([, name = '']) => levels(name))).join('|')}`) : []),
      ...(passedOn.length > 0 ? [...literals('-args'), ...passedOn] : []),
    ];
  },
};

function cargoTarget({ name, file = '' }: { name: string; file?: string }): string | undefined {
  if (name.split(' ')[0] === DOCTEST) return '--doc';
  if (file.endsWith('src/lib.rs')) return '--lib';
  if (/src\/(?:main\.rs$|bin\/)/.test(file)) return '--bins';
  const test = /(?:^|\/)tests\/([^/]+?)(?:\/main)?\.rs$/.exec(file)?.[1];
  return test && `--test=${test}`;
}

export const cargo: Narrowing = {
  runner: 'cargo',
  program: /^cargo (?:\+\S+ )?test /,
  separator: '--',
  switches:
    /^(?:-[qvr]+|--(?:no-.*|all.*|workspace|release|locked|frozen|offline|quiet|verbose|lib|bins|tests|examples|benches|doc))$/,
  narrow(args, { tests, byName }, passedOn) {
    const targets = distinct(tests.map((test) => cargoTarget(test) ?? ''));
    const hasDoctest = targets.includes('--doc');
    // Cargo refuses --doc beside any other target.
    const canSelect = !targets.includes('') && (!hasDoctest || targets.length === 1);
    if (!canSelect && !byName) return undefined;
    const options = optionsWithout(
      args,
      canSelect && /^--(?:all-targets|lib|doc|(?:bin|test|example)s?|bench(?:es)?)$/,
    );
    const selected = [...options, ...(canSelect ? literals(...targets) : [])];
    if (!byName) return [...args.operands, ...selected, ...literals('--'), ...passedOn];
    // A doctest's full name holds its line number, so it cannot be matched exactly.
    const filters = tests.map(({ name, file = '' }) =>
      name === DOCTEST ? file.replace(/.*\//, '') : name.replace(`${DOCTEST} `, ''),
    );
    const kept = passedOn.filter(({ text }) => text !== '--exact');
    return [
      ...selected,
      ...literals('--'),
      ...kept,
      ...literals(...(hasDoctest ? [] : ['--exact']), ...distinct(filters)),
    ];
  },
};

export const rspec: Narrowing = {
  runner: 'rspec',
  program: /^rspec /,
  switches: /^(?:-[bcw]|-f\w+|--(?:no-.*|colou?r|force-colou?r|backtrace|warnings|fail-fast))$/,
  narrow(args, { tests, files, byName }) {
    // An example with no description gets one only by running.
    const canName = byName && tests.every(({ name }) => !/\b(?:is expected|should|example at) /.test(name));
    if (!files && !canName) return undefined;
    return [
      ...(files ?? args.operands),
      ...optionsWithout(args, canName && /^(?:-[eE]|--example(?:-matches)?)$/),
      ...(canName ? literals(...distinct(tests.map(({ name }) => `--example=${name}`))) : []),
    ];
  },
};
