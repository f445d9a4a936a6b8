import * as z from 'zod';
import { suggest, type KeyPath, type Problem } from './diagnostics.js';
import type { YamlFile } from './yaml-file.js';

type Issue = z.core.$ZodIssue;
type Container = Record<PropertyKey, unknown>;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number, with no quotes or unit',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a map of keys',
  record: 'a map of keys',
};

function valueAt(data: unknown, path: KeyPath): unknown {
  return path.reduce((value, key) => (value as Container | null | undefined)?.[key], data);
}

/** Reads a number or a boolean as text where text is due, and a key with no value as an empty one. */
function mend(file: YamlFile, issue: Issue): void {
  const key = issue.path.at(-1);
  if (issue.code !== 'invalid_type' || key === undefined) return;
  const parent = valueAt(file.data, issue.path.slice(0, -1)) as Container;
  const value = parent[key];
  if (value === null) {
    const empty: Record<string, unknown> = { string: '', array: [], object: {}, record: {} };
    parent[key] = empty[issue.expected] ?? null;
  } else if (issue.expected === 'string' && (typeof value === 'number' || typeof value === 'boolean')) {
    parent[key] = file.sourceAt(issue.path) ?? String(value);
  }
}

function validKeys(schema: z.ZodType, path: KeyPath): string[] {
  type Described = { properties?: Record<string, Described>; items?: Described; additionalProperties?: Described };
  let node = z.toJSONSchema(schema, { io: 'input' }) as Described | undefined;
  for (const key of path) node = node?.properties?.[String(key)] ?? node?.items ?? node?.additionalProperties;
  return Object.keys(node?.properties ?? {});
}

function explain(issue: Issue, value: unknown): string {
  const name = issue.path.findLast((key) => typeof key === 'string');
  if (name === undefined) return 'The file must be a map of keys, such as "version: 1" and "steps:".';
  if (value === undefined) return `"${name}" is missing. ${issue.code === 'invalid_type' ? 'Add it.' : issue.message}`;
  const shown = typeof value === 'object' ? '' : ` (${JSON.stringify(value).slice(0, 60)})`;
  const bad = `Bad value for "${name}"${shown}.`;
  if (issue.code === 'invalid_key') return `Bad name "${name}". ${issue.issues[0]?.message ?? ''}`;
  if (issue.code !== 'invalid_type') return `${bad} ${issue.message}`;
  const quotes = issue.expected === 'string' ? ' Put quotes around a value that starts with "{" or "[".' : '';
  return `${bad} It must be ${KINDS[issue.expected] ?? issue.expected}.${quotes}`;
}

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  const size = issue.origin === 'array' ? ' in length' : '';
  if (issue.code === 'invalid_value') return `Write one of: ${issue.values.join(', ')}.`;
  if (issue.code === 'too_small')
    return `It must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}${size}.`;
  if (issue.code === 'too_big') return `It must be ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}${size}.`;
  return undefined;
}

function problemsOf(issue: Issue, file: YamlFile, schema: z.ZodType): Problem[] {
  if (issue.code !== 'unrecognized_keys') {
    return [{ severity: 'error', path: issue.path, message: explain(issue, valueAt(file.data, issue.path)) }];
  }
  const valid = validKeys(schema, issue.path);
  return issue.keys.slice(0, 30).map((key) => ({
    severity: 'error',
    path: [...issue.path, key],
    atKey: true,
    message: `Unknown key "${key}". ${valid.length > 0 ? suggest(key, valid) : 'Remove it.'}`,
  }));
}

/** The file's data as the schema has it. Throws a WorkflowError otherwise. */
export function validate<Schema extends z.ZodType>(file: YamlFile, schema: Schema): z.output<Schema> {
  const first = schema.safeParse(file.data);
  if (first.success) return first.data;
  for (const issue of first.error.issues) mend(file, issue);
  const second = schema.safeParse(file.data, { error: plainMessage });
  file.report(second.error?.issues.slice(0, 30).flatMap((issue) => problemsOf(issue, file, schema)) ?? []);
  return second.data as z.output<Schema>;
}
