/** Manifests as flat lists of keys, so that they can be judged by key and not by file. */
import { posix } from 'node:path';
import { parse as parseIni } from 'ini';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import type { Code } from '../code/code.js';

export interface Setting {
  /** Such as `scripts.test`. An item of a list of tables is keyed by its `name`. */
  key: string;
  before?: string;
  after?: string;
}

/** Python's dialect continues a value on indented lines, and also writes `key: value`. */
const parsePythonIni = (text: string): unknown =>
  parseIni(
    text
      .replace(/^[ \t]*[#;].*\n?/gm, '')
      .replace(/[#;]/g, '_')
      .replace(/\n[ \t]+/g, ' ')
      .replace(/^(\w+):/gm, '$1='),
  );

const PARSERS: Record<string, (text: string) => unknown> = {
  '.json': (text) => parseJson(text),
  '.jsonc': (text) => parseJson(text),
  '.toml': (text) => parseToml(text),
  '.yaml': (text) => parseYaml(text, { logLevel: 'error' }),
  '.yml': (text) => parseYaml(text, { logLevel: 'error' }),
  '.cfg': parsePythonIni,
  '.ini': parsePythonIni,
};

function flatten(value: unknown, key: string): [string, string][] {
  const join = (name: string): string => (key === '' ? name : `${key}.${name}`);
  if (Array.isArray(value)) {
    const tables = value as ({ name?: unknown } | null)[];
    if (value.length === 0 || tables.some((item) => typeof item?.name !== 'string'))
      return [[key, JSON.stringify(value)]];
    return tables.flatMap((item) => flatten(item, join(String(item?.name))));
  }
  if (typeof value !== 'object' || value === null)
    return value === undefined ? [] : [[key, typeof value === 'string' ? value : JSON.stringify(value)]];
  return Object.entries(value).flatMap(([name, inner]) => flatten(inner, join(name)));
}

/** Undefined for a format that has no parser here, and for text that does not parse. */
export function settingsOf({ path, raw }: Code): Map<string, string> | undefined {
  const parse = PARSERS[posix.extname(path)];
  try {
    return parse && new Map(raw.trim() === '' ? [] : flatten(parse(raw), ''));
  } catch {
    return undefined;
  }
}

export function changedSettings(before: Code, after: Code): Setting[] | undefined {
  const [old, now] = [settingsOf(before), settingsOf(after)];
  if (!old || !now) return undefined;
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((key) => ({ key, before: old.get(key), after: now.get(key) }))
    .filter((setting) => setting.before !== setting.after);
}
