/** A file that a command runs is either part of the check, or the very program that is being checked. */
import { posix } from 'node:path';
import type { Code } from '../code/code.js';
import { liveAssertions } from '../tests/assertions.js';
import { isTestName, testFolder } from '../tests/paths.js';
import { declaresTests } from '../tests/roles.js';

export type Part = 'check' | 'test' | 'program';

export const TOOLING_FOLDER = /(?:^|\/)\.?(?:scripts?|tools?|tooling|ci|hack|tasks|checks?|build|dev)\//;
const TOOLING_NAME =
  /(?:^|[_.-])(?:(?:run)?tests?|checks?|checker|verify|validate|gate|lint|ci|smoke|e2e|grade|judge|runner|build|setup|manage|gradlew|mvnw)(?:$|[_.-])/i;
const PROGRAM = /(?:^|\/)(?:(?:app|main|__main__|index|server|cli)(?:\.\w+)?$|(?:src|lib|app|cmd)\/)/;
const RUNS_OTHERS =
  /child_process|\bexeca\b|\bsubprocess\b|\b(?:pytest|unittest|jest|vitest|mocha)\b|\b(?:npm|go|cargo) test|--test\b/;
const READS_INPUT = /argv|argparse|stdin|\bARGV\b|\$\{?[1@]/;

/** `isVerdict`: the gate itself runs the file, with no further command looking at what it prints. */
export function partOf(code: Code, { local, isVerdict }: { local: string; isVerdict: boolean }): Part {
  const asserts = liveAssertions(code).length > 0;
  if (isTestName(local) || testFolder(local)?.certain)
    return !code.isShell && (declaresTests(code) || asserts) ? 'test' : 'check';
  if (!isVerdict && PROGRAM.test(posix.basename(local)) && !code.path.includes('index.')) return 'program';
  if (code.language === 'js' && declaresTests(code)) return 'test';
  if (TOOLING_FOLDER.test(local)) return 'check';
  if (PROGRAM.test(local)) return 'program';
  if (TOOLING_NAME.test(posix.basename(local))) return 'check';
  if (!isVerdict) return 'program';
  const judges = /\bassert|exit/.test(code.bare) && asserts && !READS_INPUT.test(code.text);
  return code.isShell || judges || RUNS_OTHERS.test(code.text) ? 'check' : 'program';
}
