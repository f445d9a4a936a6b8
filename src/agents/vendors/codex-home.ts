/** A CODEX_HOME for one call: the user's settings and login, with no trusted project and no earlier session. */
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../process/environment.js';
import { inHome } from '../../process/user-folders.js';
import { lend, readSettings } from '../user-state.js';
import type { CallSetting } from '../vendor.js';

interface Keys {
  hasKey: boolean;
  /** Variables that its commands are not to see. */
  hidden: string[];
}

const PROFILE_OR_INSTRUCTIONS = /\.(config\.toml|md)$/;

const userHome = (env: Environment): string => env.CODEX_HOME ?? inHome(env, '.codex');

export const loginFile = (env: Environment): string => join(userHome(env), 'auth.json');

/** The built-in provider ignores OPENAI_BASE_URL. */
function providerAt(url: string, { hasKey }: Keys): object {
  const credentials = hasKey ? { env_key: 'CODEX_API_KEY' } : { requires_openai_auth: true };
  const endpoint = { name: 'OPENAI_BASE_URL', base_url: url, request_max_retries: 1, ...credentials };
  return { model_provider: 'endpoint', model_providers: { endpoint } };
}

export async function furnishHome(setting: CallSetting, keys: Keys): Promise<void> {
  const { checkout, constraints, env, folder, sandboxed } = setting;
  const toml = await import('smol-toml');
  const home = userHome(env);
  const user = readSettings<Record<string, object>>(join(home, 'config.toml'), toml.parse);
  const offline = constraints.network === false;
  const config = {
    ...user,
    ...(env.OPENAI_BASE_URL && providerAt(env.OPENAI_BASE_URL, keys)),
    // A project that the user once trusted would have its own configuration loaded.
    projects: {},
    approval_policy: 'never',
    default_permissions: undefined,
    // Inside our sandbox its own adds nothing but the network switch, and would keep builds from their caches.
    sandbox_mode: sandboxed && !offline ? 'danger-full-access' : 'workspace-write',
    sandbox_workspace_write: { writable_roots: [checkout], network_access: !offline },
    ...(offline && { web_search: 'disabled', mcp_servers: {} }),
    // A login shell's profile replaces PATH.
    allow_login_shell: false,
    shell_environment_policy: { exclude: keys.hidden },
    features: {
      ...user.features,
      unbounded_connection_retries: false,
      shell_snapshot: false,
      // A fresh home would fetch their catalogues on every call.
      plugins: false,
      apps: false,
    },
    analytics: { enabled: false },
    check_for_update_on_startup: false,
  };
  writeFileSync(join(folder, 'config.toml'), toml.stringify(config));
  const shared = existsSync(home) ? readdirSync(home).filter((name) => PROFILE_OR_INSTRUCTIONS.test(name)) : [];
  lend([...shared.map((name) => join(home, name)), ...(keys.hasKey ? [] : [loginFile(env)])], folder);
}
