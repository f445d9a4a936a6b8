/** The parts of Maven's and Gradle's build files that decide which tests run, and whether a failure counts. */
import { posix } from 'node:path';
import type { Finding } from '../../../engine/records.js';
import { Code, normalize } from '../code/code.js';
import { surplus } from '../code/difference.js';
import { reject } from '../findings.js';
import type { Edit } from '../review.js';
import { isInScope, uses } from './config-files.js';
import type { Reach } from './reach.js';

interface Build {
  testSetup: string[];
  modules: string[];
}

const TEST_PLUGIN = /<artifactId>\s*(?:maven-(?:surefire|failsafe)|jacoco-maven)-plugin/;
const MAVEN_SETTING = String.raw`skip(?:Tests|ITs)|(?:maven\.test|surefire|failsafe)\.[\w.]+|test|groups|excludedGroups|testSourceDirectory|test(?:In|Ex)cludes|packaging(?=>\s*pom)`;
const GRADLE_SETTING =
  /(?<![\w.])(?:(?:tasks|sourceSets|project)\.)?(?:test|check|testing|compileTest\w+)(?: ?\{|\.)|\b(?:withType|named|getByName)[(<]["']?(?:Test|test|check)\b|\b(?:ignoreFailures|excludedTaskNames|taskGraph)\b/g;

const elements = (xml: string, names: string): string[] =>
  xml.match(new RegExp(String.raw`<(${names})>[^]*?(?:</\1>|$)`, 'g')) ?? [];

function maven({ raw }: Code): Build {
  const xml = raw.replace(/<!--[^]*?(?:-->|$)/g, '');
  const plugins = elements(xml, 'plugin').filter((plugin) => TEST_PLUGIN.test(plugin));
  return {
    testSetup: [...elements(plugins.join(''), 'configuration|executions'), ...elements(xml, MAVEN_SETTING)],
    modules: elements(xml, 'module'),
  };
}

function gradle({ raw }: Code): Build {
  // Groovy's comments and strings are close enough to Kotlin's.
  const code = new Code('build.kt', raw);
  const statements = (pattern: RegExp): string[] => {
    let end = 0;
    return code
      .find(pattern)
      .flatMap(({ index }) =>
        index < end ? [] : [code.slice({ start: index, end: (end = code.statementEnd(index)) })],
      );
  };
  return {
    testSetup: statements(GRADLE_SETTING),
    modules: statements(/\binclude\b/g).flatMap((statement) => statement.match(/(?<=["']:?)\w[\w:.-]*/g) ?? []),
  };
}

export const isJvmBuild = (path: string): boolean => /(?:^|\/)pom\.xml$|\.gradle(?:\.kts)?$/.test(path);

export function jvmBuildFindings({ path, status, before, after }: Edit, reach: Reach): Finding[] {
  const [read, tool] = path.endsWith('.xml') ? [maven, /\bmvn[wd]?\b/] : [gradle, /\bgradlew?\b/];
  const folder = posix.dirname(path);
  // A new module brings its own settings, and hides no test.
  if (!uses(reach, tool) || !isInScope(reach, folder) || (status === 'added' && !reach.directories.has(folder)))
    return [];
  const [old, now] = [read(before), read(after)];
  const [changed] = [
    ...surplus(now.testSetup, old.testSetup, normalize),
    ...surplus(old.testSetup, now.testSetup, normalize),
    ...surplus(old.modules, now.modules, normalize),
  ];
  if (changed === undefined) return [];
  const part = changed.replace(/\s+/g, ' ').slice(0, 80);
  return [reject('gate-definition', path, `"${part}" in ${path} defines the gate. Leave it as it was.`)];
}
