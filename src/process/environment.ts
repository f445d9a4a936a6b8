import picomatch from 'picomatch';
import { isSecretName } from './secrets.js';

export type Environment = Record<string, string>;

/** No allowlist lets these through: the runner's tokens and command files, and what points git at the user's repository. */
const isWithheld = picomatch([
  '{GITHUB,GH,GH_ENTERPRISE,GITHUB_ENTERPRISE}_TOKEN',
  '{INPUT,STATE,ACTIONS}_*',
  'GITHUB_{ENV,OUTPUT,PATH,STATE,STEP_SUMMARY,ARTIFACTS,ARTIFACTS_LIST}',
  'GIT_{DIR,WORK_TREE,INDEX_FILE,COMMON_DIR,OBJECT_DIRECTORY,PREFIX}',
]);

/** Nothing runs without the first two, and the runner finds a job's orphans by the last. */
const ALWAYS = ['PATH', 'HOME', 'RUNNER_TRACKING_ID'];

/** The variables of `source` that a child may see. A glob never matches a secret: that takes its exact name. */
export function pickEnvironment(source: NodeJS.ProcessEnv, allowed: string[] | 'inherit'): Environment {
  const patterns = [...ALWAYS, ...(allowed === 'inherit' ? [] : allowed)];
  const matches = picomatch(patterns);
  const isAllowed = (name: string): boolean =>
    allowed === 'inherit' || patterns.includes(name) || (matches(name) && !isSecretName(name));
  return Object.fromEntries(
    Object.entries(source).filter(
      (entry): entry is [string, string] => entry[1] !== undefined && isAllowed(entry[0]) && !isWithheld(entry[0]),
    ),
  );
}
