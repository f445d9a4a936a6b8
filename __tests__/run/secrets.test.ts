import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { writeFiles } from '../support/project.js';
import { FIX, QUICK_GATE, sumProject } from '../support/sum-project.js';

const KEY = 'made-up-agent-key-4711';
const names = (file) => readFileSync(file, 'utf8').match(/^\w+(?==)/gm);

/** All that a run printed, stored or told its agent. */
function traces(repo, bundle, { stdout, stderr }) {
  const files = readdirSync(bundle, { recursive: true })
    .map((path) => join(bundle, path))
    .filter((path) => statSync(path).isFile());
  const objects = execFileSync('git', ['cat-file', '--batch-all-objects', '--batch'], {
    cwd: repo.dir,
    encoding: 'latin1',
  });
  return [stdout, stderr, objects, ...repo.prompts(), ...files.map((file) => readFileSync(file, 'latin1'))].join('\n');
}

test('an agent gets its own key, a gate none, and neither gets the runner’s tokens or files', async () => {
  const withheld = [
    'GITHUB_TOKEN',
    'INPUT_TASK',
    'GITHUB_ENV',
    'GITHUB_OUTPUT',
    'ACTIONS_RUNTIME_TOKEN',
    'OTHER_SECRET',
  ];
  const repo = sumProject({
    turns: [`env > "$HOME/../outside/agent"; ${FIX}`],
    step: { gate: { run: 'env > "$HOME/../outside/gate"' } },
  });
  repo.configure({
    env_allowlist: ['*', 'GITHUB_TOKEN', 'MY_KEY'],
    agents: { scripted: { ...repo.spec, env: ['MY_KEY'] } },
  });
  await repo.run([], {
    env: { ...Object.fromEntries(withheld.map((name) => [name, `value-of-${name}`])), MY_KEY: KEY, PLAIN: '1' },
  });
  const [agent, gate] = ['agent', 'gate'].map((file) => names(join(repo.outside, file)));
  expect(agent).toEqual(expect.arrayContaining(['MY_KEY', 'PLAIN']));
  expect(gate).toContain('PLAIN');
  expect(gate).not.toContain('MY_KEY');
  expect([...agent, ...gate].filter((name) => withheld.includes(name))).toEqual([]);
});

test('a secret reaches no prompt, output, bundle or commit, and a diff that holds one is rejected', async () => {
  const repo = sumProject({
    turns: [
      `echo "$MY_KEY"; echo -n "$MY_KEY" | base64; echo "$MY_KEY" > config.txt; ${FIX}`,
      `printf '\\0%s' "$MY_KEY" > blob.bin; ${FIX}`,
      FIX,
    ],
    step: { precheck: true, gate: { run: `echo "$DB_URL"; ${QUICK_GATE.run}` } },
  });
  repo.configure({ env_allowlist: ['DB_URL'], agents: { scripted: { ...repo.spec, env: ['MY_KEY'] } } });
  const bundle = join(repo.outside, 'bundle');
  const env = { MY_KEY: KEY, DB_URL: 'postgres://app:hunter2hunter2@localhost/db' };
  const { result, stdout, stderr } = await repo.run(['--bundle', bundle], { env });

  expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('sum.js');
  expect(repo.prompts().slice(1)).toEqual([
    expect.stringContaining('config.txt holds'),
    expect.stringContaining('blob.bin holds'),
  ]);
  const everything = traces(repo, bundle, { stdout, stderr });
  expect(everything).toContain('postgres://app:***@localhost');
  for (const secret of [KEY, btoa(KEY), 'hunter2hunter2']) expect(everything).not.toContain(secret);
});

test('a password that the repository already holds rejects nothing', async () => {
  const repo = sumProject({
    turns: [`echo "image: postgres" >> compose.txt; ${FIX}`],
    files: { 'compose.txt': 'user: postgres\n' },
  });
  expect((await repo.run([], { env: { DB_PASSWORD: 'postgres' } })).result.totalIterations).toBe(1);
});

test('no part of a secret in a long gate reaches the subject of the commit', async () => {
  const repo = sumProject({ step: { gate: { run: `: ${'-'.repeat(30)} ${KEY}; ${QUICK_GATE.run}` } } });
  const { result } = await repo.run([], { env: { MY_KEY: KEY } });
  expect(repo.git('log', '-1', '--format=%s', result.commit)).toContain('- ***');
});

test('an untracked file that holds a secret is left out of the start, and other uncommitted work is not', async () => {
  const repo = sumProject();
  repo.write({ '.env.test': `MY_KEY=${KEY}\n`, notes: 'mine' });
  const { result, stderr } = await repo.run([], { env: { MY_KEY: KEY } });
  expect(stderr).toContain('for holding the value of a secret: .env.test');
  expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('notes\nsum.js');
});

test.each(['sum.js', 'new.test.js'])('uncommitted work in %s that holds a secret is refused', async (path) => {
  const repo = sumProject();
  repo.write({ [path]: `// ${KEY}\n` });
  const { code, stderr } = await repo.cli(['run'], { env: { MY_KEY: KEY } });
  expect([code, repo.prompts()]).toEqual([2, []]);
  expect(stderr).toContain(`${path} holds the value of a secret`);
});

test('a secret that a tool colours or wraps is in no trace of the run, and rejects a diff', async () => {
  const key = `made-up-live-${'0123456789'.repeat(9)}`;
  const colour = 'echo "bad key $SVC_KEY" | grep --color=always live';
  const repo = sumProject({
    turns: [`${colour}; echo $SVC_KEY | base64 | tee key.b64; ${FIX}`, FIX],
    step: { precheck: true, gate: { run: `${colour}; ${QUICK_GATE.run}` } },
    workflow: { env_allowlist: ['SVC_KEY'] },
  });
  const bundle = join(repo.outside, 'bundle');
  const run = await repo.run(['--bundle', bundle], { env: { SVC_KEY: key } });
  expect(repo.prompts()).toEqual([expect.stringContaining('bad key ***'), expect.stringContaining('key.b64 holds')]);
  for (const part of [key.slice(-40), btoa(key).slice(0, 40)]) expect(traces(repo, bundle, run)).not.toContain(part);
});

test('a secret that is assigned in a command reaches that command alone', async () => {
  const repo = sumProject();
  const bundle = join(repo.outside, 'bundle');
  const gate = `: ${'-'.repeat(40)}; export API_TOKEN="${KEY} of two words"; echo $API_TOKEN; ${QUICK_GATE.run}`;
  const setup = 'NPM_TOKEN=made-up-npm-token printenv NPM_TOKEN | grep -q npm-';
  const run = await repo.run(['--gate', gate, '--setup', setup, '--agent', repo.spec.command, '--bundle', bundle]);
  expect(run.result.status).toBe('succeeded');
  expect(repo.prompts()[0]).toContain('export API_TOKEN="***"; echo');
  for (const secret of [KEY, 'made-up-npm-token']) expect(traces(repo, bundle, run)).not.toContain(secret);
});

test('a value that a committed gate assigns rejects nothing', async () => {
  const repo = sumProject({
    turns: [`echo only-for-tests > notes; ${FIX}`],
    step: { gate: { run: `export JWT_SECRET=only-for-tests; ${QUICK_GATE.run}` } },
  });
  const { result } = await repo.run();
  expect(repo.git('show', `${result.commit}:notes`)).toBe('only-for-tests');
});

test('a new workflow file that assigns a secret runs, and stays out of the commit', async () => {
  const repo = sumProject();
  const text = repo.read('.untilgreen/fix.yaml').replace('cat sum.js', `A_KEY=${KEY} cat sum.js`);
  repo.write({ '.untilgreen/fix-tests.yaml': text });
  const { result } = await repo.run(['fix-tests']);
  expect(repo.git('diff', '--name-only', 'HEAD', result.commit)).toBe('sum.js');
});

test("a secret is masked in a report's line that is too long to keep whole", async () => {
  const xml = '<testsuite><testcase name="a"><failure>Bearer $LONG_TOKEN</failure></testcase></testsuite>';
  const repo = sumProject({
    workflow: { env_allowlist: ['LONG_TOKEN'] },
    step: {
      precheck: true,
      max_iterations: 1,
      gate: { run: `echo "${xml.replaceAll('"', "'")}" > out.xml; false`, report: 'out.xml' },
    },
  });
  const bundle = join(repo.outside, 'bundle');
  const ended = await repo.run(['--bundle', bundle], { env: { LONG_TOKEN: KEY + 'x'.repeat(600) } });
  expect(repo.prompts()[0]).toContain('Bearer ***');
  expect(traces(repo, bundle, ended)).not.toContain(KEY);
});

test("the token of a CLI's login is a secret", async () => {
  const repo = sumProject({ turns: [`tee notes < ~/.codex/auth.json; ${FIX}`, FIX], workflow: { sandbox: 'off' } });
  writeFiles(repo.home, { '.codex/auth.json': { tokens: { refresh_token: KEY } } });
  const bundle = join(repo.outside, 'bundle');
  const ended = await repo.run(['--bundle', bundle]);
  expect(ended.result).toMatchObject({ status: 'succeeded', totalIterations: 2 });
  expect(traces(repo, bundle, ended)).not.toContain(KEY);
});
