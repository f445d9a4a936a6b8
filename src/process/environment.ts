import picomatch from 'picomatch';
import { isSecretName } from './secrets.js';

export type Environment = Record<string, string>;

export const DEFAULT_ALLOWLIST = [
  'PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE LC_* TMPDIR TMP TEMP CI XDG_{CACHE,CONFIG,DATA,STATE}_HOME',
  '{HTTP,HTTPS,ALL,NO}_PROXY {http,https,all,no}_proxy',
  'SSL_CERT_{FILE,DIR} NODE_EXTRA_CA_CERTS {REQUESTS,CURL}_CA_BUNDLE GIT_SSL_CAINFO PIP_CERT',
  'LD_LIBRARY_PATH PKG_CONFIG_PATH DEVELOPER_DIR SDKROOT RUNNER_TOOL_CACHE {ASDF,MISE}_DATA_DIR',
  'NVM_DIR {VOLTA,PNPM,COREPACK}_HOME BUN_INSTALL DENO_DIR PLAYWRIGHT_BROWSERS_PATH npm_config_cache YARN_CACHE_FOLDER',
  'PYENV_{ROOT,VERSION} CONDA_PREFIX {PIP,UV,POETRY}_CACHE_DIR UV_PYTHON UV_PYTHON_INSTALL_DIR',
  'GO{ROOT,PATH,CACHE,MODCACHE,PROXY,TOOLCHAIN,PRIVATE} {CARGO,RUSTUP}_HOME RUSTUP_TOOLCHAIN',
  '{JAVA,MAVEN,M2,GRADLE_USER,ANDROID}_HOME GEM_{HOME,PATH} RBENV_{ROOT,VERSION} DOTNET_ROOT',
].flatMap((line) => line.split(' '));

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
