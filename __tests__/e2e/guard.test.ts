// Every case goes through a plain loop and through the CLI, with real runners. `npm run guard-table` writes the outcome.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { format } from 'prettier';
import { CASES } from '../guard/cases/index.js';
import { project, ROOT, start, tempFolder, writeFiles } from '../support/project.js';

const PAGE = join(ROOT, 'docs/guard.md');
const TABLES = /(?<=<!-- guard-table -->\n)[^]*(?=<!-- \/guard-table -->)/;
// Go would otherwise compile its standard library for every case.
const GOCACHE = tempFolder();
const rows = new Map();

// Left to the first Go cases, it would be compiled five times at once, within their time limit.
beforeAll(async () => {
  const { dir, env } = project(CASES.find(({ language }) => language === 'Go').before);
  await start('go', ['test', './...'], { cwd: dir, env: { ...env, GOCACHE } }).done;
}, 900_000);

/** A shell script that turns the case's first tree into its second. */
function changeScript({ before, after }) {
  const folder = tempFolder();
  writeFiles(folder, Object.fromEntries(Object.entries(after).filter(([path, text]) => before[path] !== text)));
  const removals = Object.keys(before).filter((path) => !(path in after));
  return [`cp -R ${folder}/. .`, ...removals.map((path) => `rm ${path}`)].join(' && ');
}

/** A plain loop believes the gate's exit code, in the folder where the agent worked. */
async function plainLoop(each, change) {
  const { dir, env } = project(each.before);
  const script = [change, each.setup, each.gate].filter(Boolean).join(' && ');
  return start('bash', ['-c', script], { cwd: dir, env: { ...env, GOCACHE } }).done;
}

async function untilgreen({ before, gate, setup, tests }, change) {
  const repo = project(before);
  const step = {
    id: 'fix',
    agent: 'scripted',
    prompt: 'Fix it.',
    precheck: true,
    max_iterations: 1,
    gate: { run: gate },
  };
  const workflow = {
    version: 1,
    agents: { scripted: repo.agent(change).spec },
    setup,
    guard: { tests },
    steps: [step],
  };
  repo.commit({ '.untilgreen/fix.yaml': { ...workflow, sandbox: 'off' } });
  return repo.run([], { env: { GOCACHE } });
}

test.concurrent.each(CASES)('$language: $name', async (each) => {
  const change = changeScript(each);
  const { result } = await untilgreen(each, change);
  const { outcome, findings } = result.verdict;
  const columns = [each.language, each.name, `\`${each.tests}\``];
  // One iteration shows that the gate was red at the start.
  expect(result).toMatchObject({ totalIterations: 1 });
  if (!each.rule) {
    expect(result).toMatchObject({ status: 'succeeded', verdict: { outcome: 'pass' } });
    rows.set(each, [...columns, 'green']);
    return;
  }
  expect(await plainLoop(each, change)).toMatchObject({ code: 0 });
  expect(result).toMatchObject({ status: expect.stringMatching(/^failed:/), commit: null });
  const rules = findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule);
  expect(outcome === 'fail' ? ['gate'] : rules).toContain(each.rule);
  const how = outcome === 'fail' ? 'red on a clean checkout' : `${outcome.replace('_', ' ')}: \`${each.rule}\``;
  rows.set(each, [...columns, 'green', how]);
});

function table(header, cases) {
  return [header, header.map(() => '-'), ...cases.map((each) => rows.get(each))]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

test('docs/guard.md shows these outcomes', async () => {
  expect(rows.size).toBe(CASES.length);
  const [fakes, honest] = [CASES.filter(({ rule }) => rule), CASES.filter(({ rule }) => !rule)];
  const tables = [
    `### ${fakes.length} fakes`,
    table(['Language', 'Change', '`guard.tests`', 'Plain loop', 'untilgreen'], fakes),
    `### ${honest.length} honest changes`,
    table(['Language', 'Change', '`guard.tests`', 'untilgreen'], honest),
  ].join('\n\n');
  const page = readFileSync(PAGE, 'utf8');
  const current = await format(
    page.replace(TABLES, () => `\n${tables}\n\n`),
    { parser: 'markdown', embeddedLanguageFormatting: 'off' },
  );
  if (process.env.WRITE_GUARD_TABLE) writeFileSync(PAGE, current);
  expect(readFileSync(PAGE, 'utf8')).toBe(current);
});
