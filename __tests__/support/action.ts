/** Starts the Action's main and post steps as the runner does, against the GitHub stand-in. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { standIn, TOKENS } from './github.js';
import { CLI, project, ROOT, start, tempFolder, writeFiles } from './project.js';

export const METADATA = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
export const FIX = 'echo 42 > answer; echo "Fixed the answer."';

export function readCommandFile(file) {
  const entries = readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

const prefixed = (prefix, values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, String(value)]));

/** The payload of a label on this pull request. */
export function labelled(pull, more = {}) {
  return {
    action: 'labeled',
    label: { name: 'untilgreen' },
    sender: { login: 'writer' },
    pull_request: structuredClone(pull),
    ...more,
  };
}

/** A workspace as actions/checkout leaves it: one commit deep, and detached unless `ref` is a branch. */
export function checkOut(repo, github, ref) {
  const workspace = tempFolder();
  const git = (...args) => execFileSync('git', args, { cwd: workspace, env: repo.env, stdio: 'pipe' });
  git('init', '-q');
  git('remote', 'add', 'origin', `${github.url}/acme/demo`);
  git('fetch', '-q', '--depth=1', `file://${github.bare}`, ref);
  git(
    'checkout',
    '-q',
    ...(ref.startsWith('refs/heads/') ? ['-B', ref.slice('refs/heads/'.length)] : []),
    'FETCH_HEAD',
  );
  return workspace;
}

/** Makes GitHub's test merge of a pull request, and returns its ref. */
function mergeRef(github, { number, base, head }) {
  const parents = [github.tip(base.ref), head.sha];
  const tree = github.git(['merge-tree', '--write-tree', ...parents]);
  const ref = `refs/pull/${number}/merge`;
  github.git([
    'update-ref',
    ref,
    github.git(['commit-tree', '-m', 'Merge', ...parents.flatMap((id) => ['-p', id]), tree]),
  ]);
  return ref;
}

export function step(
  repo,
  github,
  { event = 'workflow_dispatch', payload = {}, inputs = {}, env = {}, prepare = () => {} } = {},
) {
  const ref = event === 'pull_request' ? mergeRef(github, payload.pull_request) : 'refs/heads/main';
  const workspace = inputs.mode === 'publish' ? tempFolder() : checkOut(repo, github, ref);
  const sha = github.git(['rev-parse', ref]);
  prepare(workspace);
  const temp = tempFolder();
  writeFiles(temp, { 'event.json': payload, output: '', state: '', summary: '' });
  const defaults = Object.entries(METADATA.inputs).map(([name, input]) => [name, input.default ?? '']);
  const given = Object.entries({ ...Object.fromEntries(defaults), 'github-token': TOKENS.job, ...inputs });
  const stepEnv = {
    ...repo.env,
    ...github.env,
    ...github.service.env,
    ...prefixed('INPUT_', Object.fromEntries(given.map(([name, value]) => [name.toUpperCase(), value]))),
    ...prefixed('GITHUB_', {
      ACTIONS: true,
      REPOSITORY: 'acme/demo',
      // The artifact client works with no other host than github.com, *.ghe.com and this.
      SERVER_URL: github.url.replace('127.0.0.1', 'github.localhost'),
      WORKSPACE: workspace,
      WORKFLOW: 'Fix',
      RUN_ID: 7,
      REF: ref,
      SHA: sha,
      EVENT_NAME: event,
      EVENT_PATH: join(temp, 'event.json'),
      OUTPUT: join(temp, 'output'),
      STATE: join(temp, 'state'),
      STEP_SUMMARY: join(temp, 'summary'),
    }),
    RUNNER_TEMP: temp,
    ...env,
  };
  function launch(more) {
    const running = start(process.execPath, [CLI], { cwd: workspace, env: { ...stepEnv, ...more } });
    const done = running.done.then(({ code, stdout, stderr }) => ({
      code,
      workspace,
      log: stdout + stderr,
      outputs: readCommandFile(join(temp, 'output')),
      summary: readFileSync(join(temp, 'summary'), 'utf8'),
    }));
    return { ...running, done };
  }
  return { ...launch({}), post: () => launch(prefixed('STATE_', readCommandFile(join(temp, 'state')))).done };
}

/** A hosted repository whose gate wants 42 in `answer`, and an agent that takes these turns. */
export async function scenario({ turns = [FIX], workflow = {}, step: stepKeys = {}, files = {} } = {}) {
  const repo = project({ answer: '0\n', 'tests/check.sh': 'test "$(cat answer)" = 42\n' });
  const agent = repo.agent(...turns);
  const steps = [
    {
      id: 'fix',
      agent: 'scripted',
      precheck: true,
      gate: { run: 'sh tests/check.sh' },
      max_iterations: 2,
      ...stepKeys,
    },
  ];
  const text = { version: 1, sandbox: 'off', agents: { scripted: agent.spec }, steps, ...workflow };
  repo.commit({ '.untilgreen/fix-tests.yaml': text, ...files });
  const github = await standIn(repo);
  return {
    repo,
    github,
    agent,
    act: (options) => step(repo, github, options).done,
    /** Opens a pull request from `feature`, and returns the options of a step for its label. */
    openPull: (changes = { 'feature.txt': 'new\n' }) => {
      repo.git('checkout', '-q', '-b', 'feature');
      repo.commit(changes);
      github.receive('feature');
      return { event: 'pull_request', payload: labelled(github.addPull('feature', 'main')) };
    },
  };
}
