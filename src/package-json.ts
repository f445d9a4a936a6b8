import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Nothing in it has been checked. */
export interface PackageJson extends Record<string, unknown> {
  scripts?: object;
}

/** Empty when the text is not valid. */
export function parseManifest(text: string): PackageJson {
  try {
    return Object(JSON.parse(text.trimStart())) as PackageJson;
  } catch {
    return {};
  }
}

/** Empty when the directory has no valid package.json. */
export function readManifest(directory: string): PackageJson {
  try {
    return parseManifest(readFileSync(join(directory, 'package.json'), 'utf8'));
  } catch {
    return {};
  }
}

/** The globs of a workspace's packages, from pnpm-workspace.yaml's data or the `workspaces` of package.json. */
export function workspaceGlobs(declared: unknown): string[] {
  const globs: unknown = (Object(declared) as { packages?: unknown }).packages ?? declared;
  return Array.isArray(globs) ? globs.map(String) : [];
}
