import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const PLUGIN_FOLDERS = ['.opencode/plugin', '.opencode/plugins'];
const CONFIG_FILES = ['', '.opencode'].flatMap((folder) =>
  ['opencode.json', 'opencode.jsonc'].map((name) => join(folder, name)),
);
const MAX_CONFIG_BYTES = 2 ** 20;

async function mayNamePlugins(file: string): Promise<boolean> {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_CONFIG_BYTES) return !stats.isDirectory();
  const { parse } = await import('jsonc-parser');
  const config = Object.entries((parse(new TextDecoder().decode(readFileSync(file))) as object | undefined) ?? {});
  // opencode expands `{env:…}` before it parses, so a key with a brace could become any key.
  return config.some(([key, value]) => /^plugins?$|\{/.test(key) && JSON.stringify(value) !== '[]');
}

/** The places in a folder from which opencode loads plugins, even when told to leave out the project's configuration. */
export async function pluginSources(folder: string): Promise<string[]> {
  const present = (names: string[]): string[] =>
    names.map((name) => join(folder, name)).filter((path) => existsSync(path));
  const sources = present(PLUGIN_FOLDERS);
  for (const file of present(CONFIG_FILES)) if (await mayNamePlugins(file)) sources.push(file);
  return sources;
}
