import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { EVERY_OTHER, flakyProject } from '../flaky/flaky-project.js';
import { FIX, scenario, step } from '../support/action.js';
import { standIn, TOKENS } from '../support/github.js';
import { tempFolder, writeFiles } from '../support/project.js';

const RUN = { mode: 'run', 'github-token': TOKENS.readOnly };
const manifestIn = (outputs) => JSON.parse(readFileSync(join(outputs['bundle-path'], 'manifest.json'), 'utf8'));

test("an earlier step's own commit stops the job before any spend", async () => {
  const { repo, agent, act } = await scenario();
  const prepare = (cwd) => execFileSync('git', ['commit', '-qm', 'Local', '--allow-empty'], { cwd, env: repo.env });
  const { code, log } = await act({ prepare });
  expect([code, agent.prompts(), log]).toEqual([1, [], expect.stringContaining('Push main first')]);
});

test('each flaky test gets one pull request, and a second only after a merge', async () => {
  const mend =
    'for name in coin dice; do if [[ "${@: -1}" == *"$name lost"* ]]; then echo 1 > cases/$name; break; fi; done';
  const repo = flakyProject({ coin: EVERY_OTHER, dice: EVERY_OTHER }, { turns: [mend], flaky: { max_tests: 2 } });
  const github = await standIn(repo);
  const night = async () => [
    (await step(repo, github, { event: 'schedule' }).done).code,
    repo.prompts().length,
    github.pulls.length,
  ];
  github.mayOpenPulls = false;
  expect(await night()).toEqual([1, 2, 0]);
  expect(await night()).toEqual([0, 2, 0]);
  github.mayOpenPulls = true;
  const [closed, merged] = github
    .branches()
    .slice(1)
    .map((branch) => github.addPull(branch, 'main', { state: 'closed' }));
  expect(await night()).toEqual([0, 2, 2]);
  merged.merged_at = '2027-01-01T00:00:00Z';
  expect(await night()).toEqual([0, 3, 3]);
  expect([closed.state, github.pulls[2].head.ref]).toEqual(['closed', merged.head.ref]);
});

test('a labelled issue is the task, with no workflow file', async () => {
  const { github, agent, act } = await scenario();
  const issue = { number: 5, title: 'Answer properly, fixes #1', body: 'It should be {{ iteration }} 42.' };
  const payload = { action: 'labeled', label: { name: 'untilgreen' }, sender: { login: 'writer' }, issue };
  const { code } = await act({ event: 'issues', payload, inputs: { gate: 'true', agent: agent.spec.command } });
  expect([code, agent.prompts()]).toEqual([0, [expect.stringContaining(issue.body)]]);
  expect(github.show(github.pulls[0].head.ref, 'answer')).toBe('42');
  expect(github.pulls[0].body).toContain('Closes #5.');
  expect(github.pulls[0].title + github.git(['log', '-1', github.pulls[0].head.ref])).not.toContain('#1');
  expect([github.comments[0].issue, github.labels.size]).toEqual([5, 0]);
});

test.each([
  ['in-place', {}],
  ['isolated', { '.gitattributes': '*.md text eol=crlf\n' }],
])('a verity.yaml is published from its bundle, %s with %j', async (mode, files) => {
  const { repo, github, agent, act, openPull } = await scenario();
  const verity = { agent: agent.spec, prompt_file: 'PROMPT.md', test_command: 'sh tests/check.sh' };
  repo.commit({ '.untilgreen': null, 'verity.yaml': verity, 'PROMPT.md': 'Fix it.\n', ...files });
  github.receive('main');
  const { code, outputs } = await act(openPull());
  expect([code, manifestIn(outputs).mode, github.show('feature', 'answer')]).toEqual([0, mode, '42']);
});

test('a result that no gate judged is not published', async () => {
  const { github, act } = await scenario({ step: { gate: undefined, precheck: false, prompt: 'Go.' } });
  const { code, summary } = await act();
  expect([code, github.branches(), summary]).toEqual([1, ['main'], expect.stringContaining('Unverified')]);
});

describe.each([false, true])('with sign-commits: %s', (sign) => {
  test('modes, links, binaries, odd names and submodules arrive as they passed', async () => {
    const odd = [
      'chmod +x tool',
      'ln -s answer link',
      'seq 2000 | gzip >> data.bin',
      'rm was-a-file',
      'mkdir -p was-a-file/deep',
      'printf "a\\r\\n" > "was-a-file/deep/é \\"x\\".txt"',
      'rm -r gone',
    ];
    const everyByte = Buffer.from(Array.from({ length: 2000 }, (_, index) => index % 256));
    const files = { tool: 'true\n', 'data.bin': everyByte, 'was-a-file': 'x', 'gone/file': 'x' };
    const { repo, github, act } = await scenario({ turns: [`${odd.join('; ')}; ${FIX}`], files });
    repo.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},vendored`);
    repo.git('commit', '-qm', 'Add a submodule');
    github.receive('main');
    const { outputs, log } = await act({ inputs: { 'sign-commits': sign } });
    expect(log).not.toContain('::error');
    expect(github.git(['rev-parse', `${outputs.branch}^{tree}`])).toBe(manifestIn(outputs).final.tree);
    expect(github.git(['ls-tree', '--format=%(objectmode)', outputs.branch, 'link', 'tool', 'vendored'])).toBe(
      '120000\n100755\n160000',
    );
    expect(github.signed).toEqual(sign ? [outputs.commit] : []);
  });
});

describe('in two jobs', () => {
  test('each refusal has its remedy, and publishing again finishes the job once', async () => {
    const { github, act } = await scenario();
    expect((await act({ inputs: RUN })).code).toBe(0);
    expect(github.asked).toEqual([]);
    const publish = (inputs) => act({ inputs: { mode: 'publish', ...inputs } });
    const refusal = async (inputs) => /^::error::(.*)/m.exec((await publish(inputs)).log)[1];

    expect(await refusal({ 'github-token': 'expired' })).toMatch(/has expired/);
    expect(await refusal({ 'github-token': TOKENS.readOnly })).toMatch(/lacks the permission "contents: write"/);
    expect(await refusal({ 'github-token': TOKENS.person, 'sign-commits': true })).toMatch(/did not sign/);
    expect(github.branches()).toEqual(['main']);
    github.mayOpenPulls = false;
    expect(await refusal()).toMatch(/may not open pull requests.*compare\/main\.\.\.untilgreen\//);
    const pushed = github.tip(github.branches()[1]);
    github.mayOpenPulls = true;
    expect(await publish()).toMatchObject({ code: 0, outputs: { commit: pushed, 'pull-request-number': '1' } });
  });

  test('a bundle from another commit, or past a protected path, is refused', async () => {
    const { repo, github, act, openPull } = await scenario();
    const label = openPull();
    await act({ ...label, inputs: RUN });
    const other = structuredClone(label);
    other.payload.pull_request.head.sha = repo.commit();
    github.receive('other');
    expect((await act({ ...other, inputs: { mode: 'publish' } })).log).toMatch(/::error::The run started from/);

    repo.git('checkout', '-q', 'main');
    repo.commit({
      '.untilgreen/fix-tests.yaml': `${repo.read('.untilgreen/fix-tests.yaml')}guard: { protect: [answer] }\n`,
    });
    github.receive('main');
    expect((await act({ ...label, inputs: { mode: 'publish' } })).log).toMatch(
      /::error::The change touches a protected path/,
    );
    expect(github.tip('feature')).toBe(label.payload.pull_request.head.sha);
  });

  test('the best green has untouched tests, then the smallest diff, and every attempt is reported', async () => {
    const { repo, github, act } = await scenario({ files: { 'old.test.js': '' } });
    const turns = {
      edits: 'echo 42 > answer; echo >> old.test.js',
      large: `${FIX}; seq 50 > notes`,
      small: `${FIX}; seq 5 > notes`,
      red: 'true',
    };
    const agents = Object.fromEntries(Object.entries(turns).map(([name, turn]) => [name, repo.agent(turn).spec]));
    repo.commit({
      '.untilgreen/fix-tests.yaml': {
        version: 1,
        sandbox: 'off',
        agents,
        steps: [{ agent: 'red', gate: { run: 'sh tests/check.sh' } }],
      },
    });
    github.receive('main');
    for (const agent of Object.keys(turns)) await act({ inputs: { ...RUN, agent, 'guard-tests': 'editable' } });
    const { code, outputs } = await act({ inputs: { mode: 'publish' } });
    expect([code, github.show(outputs.branch, 'notes')]).toEqual([0, '1\n2\n3\n4\n5']);
    const rows = [...github.pulls[0].body.matchAll(/`(\w+)` \| `(succeeded|failed|aborted)/g)];
    expect(rows.map(([, agent, ending]) => [agent, ending === 'succeeded'])).toEqual([
      ['small', true],
      ['large', true],
      ['edits', true],
      ['red', false],
    ]);
  });

  test('a bundle that was changed is not published, also with its hashes mended', async () => {
    const { github, act } = await scenario();
    const { outputs } = await act({ inputs: RUN });
    const folder = outputs['bundle-path'];
    async function publishWith(name, files) {
      writeFiles(folder, files);
      const zip = join(tempFolder(), 'changed.zip');
      execFileSync('python', ['-m', 'zipfile', '--create', zip, ...readdirSync(folder)], { cwd: folder });
      github.service.add(name, readFileSync(zip));
      return (await act({ inputs: { mode: 'publish', 'artifact-name': name } })).log;
    }
    const patch = readFileSync(join(folder, 'final.patch'), 'utf8').replace('+42', '+43');
    expect(await publishWith('edited', { 'final.patch': patch })).toMatch(
      /::error::.*final.patch does not match its SHA-256/,
    );
    const manifest = manifestIn(outputs);
    manifest.files['final.patch'] = createHash('sha256').update(patch).digest('hex');
    expect(await publishWith('mended', { 'manifest.json': manifest })).toMatch(
      /::error::.*does not give the tree that passed/,
    );
    expect(github.branches()).toEqual(['main']);
  });

  test('with no bundle, the comment says so and the label goes', async () => {
    const { github, act, openPull } = await scenario();
    const { code } = await act({ ...openPull(), inputs: { mode: 'publish' } });
    expect([code, github.labels.size, github.comments[0].body]).toEqual([1, 0, expect.stringContaining('No job left')]);
  });
});

test('a failed upload is a warning, and the bundle stays on disk', async () => {
  const { github, act } = await scenario();
  github.service.broken = true;
  const { code, log, outputs } = await act();
  expect([code, github.pulls.length, outputs['artifact-id']]).toEqual([0, 1, '']);
  expect(log).toMatch(/::warning::The audit bundle was not uploaded/);
  expect(existsSync(join(outputs['bundle-path'], 'history.sqlite'))).toBe(true);
});

describe('--publish', () => {
  test('opens the pull request from the command line, and updates it', async () => {
    const { repo, github } = await scenario();
    for (const _ of [1, 2])
      expect((await repo.run(['--publish'], { env: { ...github.env, GH_TOKEN: TOKENS.person } })).code).toBe(0);
    expect(github.pulls.map(({ head }) => github.show(head.ref, 'answer'))).toEqual(['42']);
  });

  test.each([
    ['no token', '', () => {}, /Set GITHUB_TOKEN or GH_TOKEN/],
    ['a bad token', 'expired', () => {}, /has expired/],
    ['no remote', TOKENS.person, (repo) => repo.git('remote', 'remove', 'origin'), /needs a remote "origin"/],
    ['an unpushed commit', TOKENS.person, (repo) => repo.commit(), /Push main first/],
    ['uncommitted work', TOKENS.person, (repo) => repo.write({ answer: '1\n' }), /uncommitted/],
  ])('spends nothing with %s', async (_, token, alter, message) => {
    const { repo, github, agent } = await scenario();
    alter(repo);
    const { code, stderr } = await repo.cli(['run', '--publish'], { env: { ...github.env, GITHUB_TOKEN: token } });
    expect([code, stderr, agent.prompts()]).toEqual([2, expect.stringMatching(message), []]);
  });
});
