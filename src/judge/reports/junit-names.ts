/** JUnit XML has no standard, and each reporter fills `classname` in its own way. */
import { nodeIdentity } from './formats/node-spec.js';
import type { Identity, Tally } from './tally.js';

export type Attributes = Record<string, string | undefined>;

const SCRIPT = /\.[cm]?[jt]sx?$/;

/** `tests.test_a.TestMath` is a module's path and then its classes. A module that fails to load has no classname. */
function pytestIdentity(classname: string, name: string, tally: Tally): Identity {
  const parts = (classname || name).split('.');
  const length = parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1 || 1;
  const file = tally.file(`${parts.slice(0, length).join('/')}.py`);
  return classname ? { file, name: [...parts.slice(length), name].join(' > ') } : { file, name: file, kind: 'suite' };
}

export function junitIdentity(test: Attributes, suites: Attributes[], tally: Tally): Identity {
  const [name = '', classname = ''] = [test.name?.trim(), test.classname?.trim()];
  const path = test.file ?? suites.at(-1)?.file ?? (SCRIPT.test(classname) ? classname : undefined);
  const file = path ? tally.file(path) : undefined;
  const titles = suites.map((suite) => suite.name ?? '').filter(Boolean);
  if (titles[0] === 'pytest') return pytestIdentity(classname, name, tally);
  if (classname === 'test') return { file, ...nodeIdentity([...titles, name], tally) };
  if (classname === path) return name === path ? { file, name: tally.file(name), kind: 'suite' } : { file, name };
  // What Go's converters report for a package that does not build.
  if (/^(?:TestMain|\[(?:build|setup) failed\])$/.test(name))
    return { name: classname || titles.join(), kind: 'suite' };
  const repeatsFile = file?.replace(/\.\w+$/, '').replaceAll('/', '.') === classname;
  const repeatsName = name === classname || name.startsWith(`${classname} `) || name.endsWith(` ${classname}`);
  if (classname && (repeatsFile || repeatsName)) return { file, name };
  return { file, name: [...(classname ? [classname] : titles), name].join(' > ') };
}
