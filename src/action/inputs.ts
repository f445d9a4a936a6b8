import { parse } from 'yaml';
import { messageOf, UsageError } from '../errors.js';
import { tokenIn } from '../github/address.js';
import { DEFAULT_ARTIFACT_NAME } from '../github/artifacts.js';
import { suggest } from '../workflow/diagnostics.js';
import type { GuardPolicy } from '../workflow/model.js';

export interface Inputs {
  workflow?: string;
  inputs: Record<string, string>;
  /** Why `inputs` could not be read. It often holds an event's text, so whoever asked must get an answer. */
  inputsFault?: string;
  gate?: string;
  agent?: string;
  setup?: string;
  token: string;
  mode: 'all' | 'run' | 'publish';
  publish: 'auto' | 'push' | 'pr' | 'none';
  label: string;
  guardTests?: GuardPolicy['tests'];
  workingDirectory: string;
  artifactName: string;
  retentionDays?: number;
  signCommits: boolean;
  installAgents: boolean;
  failOnRed: boolean;
}

function parseMap(text: string): Pick<Inputs, 'inputs' | 'inputsFault'> {
  const remedy = 'Write one "name: value" a line, and quote a value that holds a colon.';
  let parsed: unknown;
  try {
    // The failsafe schema keeps `1.10` and `no` as they were typed.
    parsed = parse(text, { schema: 'failsafe' }) ?? {};
  } catch (error) {
    // The further lines quote the text, which may hold a secret.
    const [cause = ''] = messageOf(error).split(/:?\n/);
    return { inputs: {}, inputsFault: `"inputs" is not valid YAML: ${cause}. ${remedy}` };
  }
  const isMap = typeof parsed === 'object' && !Array.isArray(parsed);
  if (isMap && Object.values(parsed as object).every((value) => typeof value === 'string'))
    return { inputs: parsed as Record<string, string> };
  return { inputs: {}, inputsFault: `"inputs" must be a YAML map of names to text. ${remedy}` };
}

export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const text = (name: string): string | undefined => env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
  function choice<Value extends string>(name: string, valid: Value[]): Value | undefined {
    const given = text(name);
    const found = valid.find((value) => value === given?.toLowerCase());
    if (given === undefined || found !== undefined) return found;
    throw new UsageError(`"${name}" cannot be "${given}". ${suggest(given, valid)}`);
  }
  function matching(name: string, pattern: RegExp, rule: string): string | undefined {
    const given = text(name);
    if (given === undefined || pattern.test(given)) return given;
    throw new UsageError(`"${name}" cannot be "${given}". It must be ${rule}.`);
  }
  const flag = (name: string): string | undefined => choice(name, ['true', 'false']);

  if (text('gate') !== undefined && text('workflow') !== undefined)
    throw new UsageError('Give "gate" or "workflow", not both.');
  if (text('setup') !== undefined && text('gate') === undefined) {
    throw new UsageError('"setup" goes with "gate". A workflow file has a "setup" key of its own.');
  }
  return {
    workflow: text('workflow'),
    ...parseMap(text('inputs') === undefined ? '' : (env.INPUT_INPUTS ?? '')),
    gate: text('gate'),
    agent: text('agent'),
    setup: text('setup'),
    // An input that is there and empty is a secret with a wrong name, and no other token may take its place.
    token: (env['INPUT_GITHUB-TOKEN'] ?? tokenIn(env) ?? '').trim(),
    mode: choice('mode', ['all', 'run', 'publish']) ?? 'all',
    publish: choice('publish', ['auto', 'push', 'pr', 'none']) ?? 'auto',
    label: text('label') ?? 'untilgreen',
    guardTests: choice('guard-tests', ['original', 'editable']),
    workingDirectory: text('working-directory') ?? '.',
    artifactName:
      matching('artifact-name', /^[^"':<>|*?\r\n\\/]{1,200}$/, 'a name without quotes, slashes or any of :<>|*?') ??
      DEFAULT_ARTIFACT_NAME,
    retentionDays: Number(matching('retention-days', /^\d{1,3}$/, 'a whole number of days')) || undefined,
    signCommits: flag('sign-commits') === 'true',
    installAgents: flag('install-agents') !== 'false',
    failOnRed: flag('fail-on-red') !== 'false',
  };
}
