import picomatch from 'picomatch';
import { isSecretName } from './secrets.js';

export type Environment = Record<string, string>;

/** The Action's entry sets this in its own copy of the environment, since it can also be started by hand. */
export const ACTION_MARKER = 'UNTILGREEN_IN_ACTION';

/** No allowlist lets these through: the runner's tokens and command files, and what points git at the user's repository. */
const isWithheld = picomatch([
  '{GITHUB,GH,GH_ENTERPRISE,GITHUB_ENTERPRISE}_TOKEN',
  'ACTIONS_*',
  ACTION_MARKER,
  'GITHUB_{ENV,OUTPUT,PATH,STATE,STEP_SUMMARY,ARTIFACTS,ARTIFACTS_LIST}',
  'GIT_{DIR,WORK_TREE,INDEX_FILE,COMMON_DIR,OBJECT_DIRECTORY,PREFIX}',
]);

/** A step's inputs and state, where one of the signs is set. Elsewhere such names are the user's own. */
const isStepData = picomatch('{INPUT,STATE}_*');
const SIGNS_OF_A_STEP = [ACTION_MARKER, 'GITHUB_ACTIONS', 'GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_STATE'];

/** Nothing runs without the first two, and the runner finds a job's orphans by the last. */
const ALWAYS = ['PATH', 'HOME', 'RUNNER_TRACKING_ID'];

/** The variables of `source` that a child may see. A glob never matches a secret: that takes its exact name. */
export function pickEnvironment(source: NodeJS.ProcessEnv, allowed: string[] | 'inherit'): Environment {
  const patterns = [...ALWAYS, ...(allowed === 'inherit' ? [] : allowed)];
  const matches = picomatch(patterns);
  const isAllowed = (name: string): boolean =>
    allowed === 'inherit' || patterns.includes(name) || (matches(name) && !isSecretName(name));
  const inStep = SIGNS_OF_A_STEP.some((name) => source[name]);
  const isHidden = (name: string): boolean => isWithheld(name) || (inStep && isStepData(name));
  return Object.fromEntries(
    Object.entries(source).filter(
      (entry): entry is [string, string] => entry[1] !== undefined && isAllowed(entry[0]) && !isHidden(entry[0]),
    ),
  );
}
