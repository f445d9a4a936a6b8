import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, stringify } from 'yaml';
import { timeNode } from './measure.js';

export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const CLI = fromRoot('dist/index.js');

const scratch = mkdtempSync(join(tmpdir(), 'untilgreen-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, 'f-'));

/** A committed repository with these files, and a workflow for this gate and this agent script. */
export function makeTask({ files = {}, gate, agent: script = '', iterations = 9 }) {
  const [cwd, HOME] = [newFolder(), newFolder()];
  const agent = join(newFolder(), 'agent');
  writeFileSync(agent, `#!/bin/bash\n${script}\n`, { mode: 0o755 });
  writeFileSync(join(HOME, '.gitconfig'), '[user]\nname = Bench\nemail = bench@example.test\n[gc]\nauto = 0\n');
  const workflow = {
    version: 1,
    agents: { scripted: { command: agent } },
    budget: { max_iterations_total: iterations },
    brake: { identical_gate_failures: iterations },
    steps: [{ agent: 'scripted', precheck: true, gate: { run: gate }, max_iterations: iterations }],
  };
  for (const [path, text] of Object.entries({ '.untilgreen/bench.yaml': stringify(workflow), ...files })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const env = { PATH: process.env.PATH, HOME };
  execFileSync('bash', ['-ec', 'git init -q; git add -A; git commit -qm Start; git repack -adq'], { cwd, env });
  return { cwd, env, gate, agent };
}

function actionEnvironment({ cwd, env }) {
  const { inputs } = parse(readFileSync(fromRoot('action.yml'), 'utf8'));
  const values = {
    ...Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default ?? ''])),
    'github-token': 'made-up-token',
    publish: 'none',
  };
  const temp = newFolder();
  const files = ['OUTPUT', 'STATE', 'STEP_SUMMARY', 'EVENT_PATH'].map((name) => [`GITHUB_${name}`, join(temp, name)]);
  for (const [name, file] of files) writeFileSync(file, name.endsWith('EVENT_PATH') ? '{}' : '');
  return {
    ...env,
    ...Object.fromEntries([
      ...files,
      ...Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ]),
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: 'workflow_dispatch',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_REPOSITORY: 'acme/bench',
    GITHUB_SERVER_URL: 'http://127.0.0.1:9',
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: temp,
  };
}

/** Each takes a task to green from its start. */
export const CONTENDERS = {
  plain: ({ cwd, env, gate, agent }) => timeNode([fromRoot('bench/plain-loop.js'), gate, agent], { cwd, env }),
  cli: ({ cwd, env }) => timeNode([CLI, 'run', '--fresh'], { cwd, env }),
  action(task) {
    // With a history, it would replay the last round's fix.
    for (const ending of ['', '-wal', '-shm'])
      rmSync(join(task.cwd, `.untilgreen/runs.sqlite${ending}`), { force: true });
    return timeNode([CLI], { cwd: task.cwd, env: actionEnvironment(task) });
  },
};
