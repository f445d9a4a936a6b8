import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse, stringify } from 'yaml';
import { buildProgram } from '../../src/cli/program.js';
import { resolveWorkflow } from '../../src/run/resolve.js';
import { loadPolicies } from '../../src/runner/policy.js';
import { jsonSchema } from '../../src/workflow/json-schema.js';
import { ROOT, tempFolder, writeFiles } from '../support/project.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  'examples/README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));
const ACTION = parse(read('action.yml'));
const sorted = (names) => [...new Set(names)].toSorted((a, b) => a.localeCompare(b));

function section(page, heading) {
  return (
    read(page)
      .split(/^## /m)
      .find((part) => part.startsWith(heading)) ?? ''
  );
}

test.each(['inputs', 'outputs'])('docs/action.md lists exactly the %s of action.yml', (kind) => {
  const listed = section('docs/action.md', kind[0].toUpperCase() + kind.slice(1)).match(/(?<=^\| `)[\w-]+/gm);
  expect(sorted(listed)).toEqual(sorted(Object.keys(ACTION[kind])));
});

describe('the schema', () => {
  const keysOf = (node) =>
    typeof node === 'object' && node !== null
      ? [...(node.type === 'object' ? Object.keys(node.properties ?? {}) : []), ...Object.values(node).flatMap(keysOf)]
      : [];

  test('is the one in schema/workflow.json', () => {
    expect(JSON.parse(read('schema/workflow.json'))).toEqual(jsonSchema());
  });

  test('has every key in docs/workflows.md', () => {
    const keys = keysOf(jsonSchema());
    expect(keys).toContain('output_matches');
    expect(keys.filter((key) => !new RegExp(`\`${key}[\`:]`).test(read('docs/workflows.md')))).toEqual([]);
  });
});

describe('the CLI', () => {
  const commandsOf = (command) =>
    command
      .createHelp()
      .visibleCommands(command)
      .filter((child) => child.name() !== 'help')
      .flatMap((child) => [child, ...commandsOf(child)]);
  const commands = commandsOf(buildProgram({}, () => {})).map((command) => [command.name(), command]);

  test.each(commands)('%s has an example in its help, and exactly its flags in docs/cli.md', (_, command) => {
    const name = String(command.name());
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples?:\\n +untilgreen .*${name}`));
    const part = read('docs/cli.md')
      .split(/^## /m)
      .find((text) => new RegExp(`^.*\\b${name}\\b`).test(text));
    const firstCells = part.match(/^\| `--.*? \| /gm)?.join('') ?? '';
    expect(sorted(firstCells.match(/--[\w-]+/g) ?? [])).toEqual(sorted(command.options.map((option) => option.long)));
  });
});

const usesOf = (node) =>
  typeof node === 'object' && node !== null
    ? [...(String(node.uses).startsWith('untilgreen/') ? [node] : []), ...Object.values(node).flatMap(usesOf)]
    : [];

/** A block may show only some keys, of a workflow or of a step. */
function completed(block) {
  const step = { gate: { run: 'true' } };
  if (Array.isArray(block)) return { version: 1, steps: block };
  return 'gate' in block || 'constraints' in block
    ? { version: 1, steps: [{ ...step, ...block }] }
    : { version: 1, steps: [step], ...block };
}

test.each(
  PAGES.flatMap((page) =>
    [...read(page).matchAll(/^```ya?ml\n([^]*?)^```/gm)].map(([, text], index) => [page, index + 1, text]),
  ),
)('%s: YAML block %i is valid', async (_page, _number, text) => {
  const block = parse(text);
  const cwd = tempFolder();
  if (usesOf(block).length > 0) {
    expect(Object.keys(ACTION.inputs)).toEqual(
      expect.arrayContaining(usesOf(block).flatMap((step) => Object.keys(step.with ?? {}))),
    );
  } else if ('max_usd_per_day' in block) {
    writeFiles(cwd, { 'policy.yaml': text });
    expect(await loadPolicies({ HOME: cwd, UNTILGREEN_POLICY: join(cwd, 'policy.yaml') })).toMatchObject([
      { maxUsdPerDay: block.max_usd_per_day },
    ]);
  } else {
    const file = 'test_command' in block ? block : completed(block);
    writeFiles(cwd, { 'block.yaml': stringify(file), 'PROMPT.md': 'Fix it.' });
    expect((await resolveWorkflow({ cwd, config: 'block.yaml' })).warnings).toEqual([]);
    if (file !== block)
      expect(new Ajv({ strict: false, validateFormats: false }).validate(jsonSchema(), file)).toBe(true);
  }
});

test.each(PAGES)('%s has no broken link', (page) => {
  const targets = read(page).match(/(?<=\]\()(?!https?:|#)[^)#\s]+/g) ?? [];
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
