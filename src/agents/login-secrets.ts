import { readFileSync } from 'node:fs';
import type { Environment } from '../process/environment.js';
import { VENDORS } from './vendors.js';

/** As in `refresh_token`, `accessToken`, `OPENAI_API_KEY`, and opencode's `refresh`, `access` and `key`. */
const TOKEN_FIELD = /"\w*(?:token|key|secret|refresh|access)"\s*:\s*"([^"\\\s]{16,})"/gi;

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** The tokens of the CLIs that are logged in on this machine. An agent can read them. */
export function loginSecrets(env: Environment): string[] {
  return Object.values(VENDORS)
    .flatMap((vendor) => vendor.loginFiles(env))
    .flatMap((file) => Array.from(textOf(file).matchAll(TOKEN_FIELD), ([, token = '']) => token));
}
