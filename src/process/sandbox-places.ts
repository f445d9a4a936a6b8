/** Where machines keep credentials and caches. */
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { BuiltInAgent } from '../workflow/model.js';
import { accountHomes, inHome, inUserFolder, ownFolder, usualRunsFolder } from './user-folders.js';

export interface Places {
  home: string;
  /** Hidden from every child. */
  credentials: string[];
  /** Each agent's folders, hidden from gates and from other vendors' agents, and the files in them that hold its login. */
  agents: Record<BuiltInAgent, { folders: string[]; logins: string[] }>;
  /** Folders that variables point tools to, wherever they lie. */
  relocated: string[];
  /** Folders that tools fill by themselves, and can fill again. */
  caches: string[];
}

const words = (text: string): string[] => text.trim().split(/\s+/);

const TOOL_HOMES = words(`XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME CARGO_HOME RUSTUP_HOME GOPATH
  GRADLE_USER_HOME GEM_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL UV_PYTHON_INSTALL_DIR PLAYWRIGHT_BROWSERS_PATH`);
const CACHE_VARIABLES = words(`npm_config_cache YARN_CACHE_FOLDER DENO_DIR PIP_CACHE_DIR UV_CACHE_DIR POETRY_CACHE_DIR
  GOCACHE GOMODCACHE`);
const RUNNER_CREDENTIALS = words('.credentials .credentials_rsaparams .credentials_migrated .runner .env _diag');

/** CI jobs often put a token into git's settings. Without one the file stays, for its other settings. */
function holdsToken(gitConfig: string): boolean {
  try {
    return /extraheader|https?:\/\/[^\s/]+@/i.test(readFileSync(gitConfig, 'utf8'));
  } catch {
    return false;
  }
}

/** Java and ssh take the home from `accounts`, whatever HOME says. */
export function placesOf(env: NodeJS.ProcessEnv, accounts = accountHomes()): Places {
  const home = inHome(env);
  const named = (names: string[]): string[] => names.map((name) => env[name] ?? '').filter(isAbsolute);
  const folder = (name: string, usual: string): string => named([name])[0] ?? usual;
  const within = (parent: string, paths: string): string[] => words(paths).map((path) => join(parent, path));
  const inAccounts = (paths: string): string[] =>
    accounts.flatMap((account) => (account === home ? [] : within(account, paths)));
  /** The logins lie in the first folder. */
  const agent = (folders: [string, ...string[]], ...logins: string[]): Places['agents'][BuiltInAgent] => ({
    folders,
    logins: logins.map((name) => join(folders[0], name)),
  });
  const state = inUserFolder('state', env);
  const config = inUserFolder('config', env);
  const data = inUserFolder('data', env);
  const cargo = folder('CARGO_HOME', join(home, '.cargo'));
  return {
    home,
    credentials: [
      ...within(home, '.git-credentials .git-credential-cache .cache/git/credential .netrc .ssh .gnupg'),
      ...inAccounts('.ssh'),
      ...within(config, 'git/credentials gh hub glab-cli'),
      ...[join(home, '.gitconfig'), join(config, 'git/config')].filter(holdsToken),
      ...within(data, 'keyrings'),
      ownFolder('state', env),
      usualRunsFolder(env),
      ...named(['GH_CONFIG_DIR', 'SSH_AUTH_SOCK']),
      ...named(words('GITHUB_ENV GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY')),
      // The session bus opens the keyring, and systemd starts processes outside the sandbox.
      ...within(folder('XDG_RUNTIME_DIR', `/run/user/${process.getuid?.()}`), 'bus systemd keyring gcr gnupg'),
      // A runner's temp folder is <runner>/_work/_temp.
      ...named(['RUNNER_TEMP']).flatMap((temp) => RUNNER_CREDENTIALS.map((name) => join(temp, '../..', name))),
    ],
    agents: {
      'claude-code': agent(
        [folder('CLAUDE_CONFIG_DIR', join(home, '.claude')), join(home, '.claude.json')],
        '.credentials.json',
      ),
      codex: agent([folder('CODEX_HOME', join(home, '.codex'))], 'auth.json'),
      gemini: agent([join(folder('GEMINI_CLI_HOME', home), '.gemini')], 'oauth_creds.json', 'gemini-credentials.json'),
      opencode: agent([join(data, 'opencode'), join(state, 'opencode'), join(config, 'opencode')], 'auth.json'),
      copilot: agent([folder('COPILOT_HOME', join(home, '.copilot'))]),
      cursor: agent([join(config, 'cursor'), join(home, '.cursor')], 'auth.json'),
    },
    relocated: [
      ...named([...TOOL_HOMES, ...CACHE_VARIABLES]).filter((path) => !path.includes(':')),
      ...inAccounts('.gradle .m2').filter(existsSync),
    ],
    caches: [
      ...named(CACHE_VARIABLES),
      ...within(home, '.npm .yarn/berry .bun/install/cache .m2/repository .nuget/packages .bundle/cache .node-gyp'),
      ...within(
        inUserFolder('cache', env),
        'go-build pip uv pypoetry yarn pnpm node node-gyp deno composer ccache sccache copilot opencode',
      ),
      ...within(folder('PNPM_HOME', join(data, 'pnpm')), 'store'),
      ...within(folder('GOPATH', join(home, 'go')), 'pkg'),
      ...[folder('GRADLE_USER_HOME', join(home, '.gradle')), ...inAccounts('.gradle')].flatMap((gradle) =>
        within(gradle, 'caches daemon native wrapper .tmp'),
      ),
      ...inAccounts('.m2/repository'),
      ...within(cargo, 'registry git .package-cache .package-cache-mutate .global-cache'),
    ],
  };
}
