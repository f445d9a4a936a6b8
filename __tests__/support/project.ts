import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';
import { stringify } from 'yaml';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = process.env.UNTILGREEN_TEST_CLI;

const made = [];
afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export function tempFolder() {
  made.push(realpathSync(mkdtempSync(join(tmpdir(), 'ug-test-'))));
  return made.at(-1);
}

/** Writes `{ path: content }`. Null deletes, an object becomes YAML or JSON, and `#!` makes a file executable. */
export function writeFiles(folder, files) {
  for (const [path, value] of Object.entries(files)) {
    const file = join(folder, path);
    if (value === null) {
      rmSync(file, { recursive: true, force: true });
      continue;
    }
    const isData = typeof value === 'object' && !Buffer.isBuffer(value);
    const content = isData ? (path.endsWith('.json') ? JSON.stringify(value, null, 2) : stringify(value)) : value;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { mode: typeof content === 'string' && content.startsWith('#!') ? 0o755 : 0o644 });
  }
}

/** Starts a program. `done` resolves at its end, and `printed(text)` once either stream holds that text. */
export function start(command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  const done = new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, ...seen })),
  );
  const printed = (text) =>
    new Promise((resolve, reject) => {
      const check = () => (seen.stdout + seen.stderr).includes(text) && resolve();
      for (const stream of [child.stdout, child.stderr]) stream.on('data', check);
      check();
      done.then(() => reject(new Error(`It ended without printing ${text}:\n${seen.stdout}${seen.stderr}`)), reject);
    });
  return { child, done, printed };
}

/**
 * A disposable git repository with these files committed, and a HOME of its own.
 * `outside` is a folder beside it, for agents' scripts and for what they report back.
 */
export function project(files = {}) {
  const base = tempFolder();
  const [dir, home, outside] = ['repo', 'home', 'outside'].map((name) => join(base, name));
  for (const folder of [dir, home, outside]) mkdirSync(folder);
  writeFiles(home, { '.gitconfig': '[user]\nname = Test\nemail = test@example.test\n[init]\ndefaultBranch = main\n' });
  const env = { PATH: `${dirname(process.execPath)}:${process.env.PATH}`, HOME: home, LANG: 'C.UTF-8' };
  const git = (...args) => execFileSync('git', args, { cwd: dir, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  const self = {
    dir,
    home,
    outside,
    env,
    git,
    write: (more) => writeFiles(dir, more),
    read: (path) => readFileSync(join(dir, path), 'utf8'),
    commit(more = {}, message = 'Change') {
      self.write(more);
      git('add', '-A');
      git('commit', '-q', '--allow-empty', '-m', message);
      return git('rev-parse', 'HEAD');
    },
    start: (args, options = {}) =>
      start(process.execPath, [CLI, ...args], { cwd: dir, ...options, env: { ...env, ...options.env } }),
    cli: (args, options) => self.start(args, options).done,
    /** `untilgreen run --json`, with the printed object as `result`. */
    async run(args = [], options = {}) {
      const ended = await self.cli(['run', '--json', ...args], options);
      if (ended.stdout === '') throw new Error(`The run printed no result (exit ${ended.code}):\n${ended.stderr}`);
      return { ...ended, result: JSON.parse(ended.stdout) };
    },
    /**
     * A command agent whose nth call runs the nth of these shell scripts, and whose later calls run the last.
     * `spec` goes under `agents:`, and `prompts()` lists what it was asked.
     */
    agent(...turns) {
      const folder = mkdtempSync(join(outside, 'agent-'));
      const counter = join(folder, 'calls');
      writeFiles(folder, {
        calls: '0',
        ...Object.fromEntries(turns.map((turn, index) => [`turn-${index + 1}`, turn])),
        agent: [
          '#!/usr/bin/env bash',
          `n=$(( $(<${counter}) + 1 )); echo $n >${counter}; printf %s "\${@: -1}" >${folder}/prompt-$n`,
          `. ${folder}/turn-$(( n < ${turns.length} ? n : ${turns.length} ))`,
        ].join('\n'),
      });
      const prompts = () =>
        Array.from({ length: Number(readFileSync(counter, 'utf8')) }, (_, index) =>
          readFileSync(join(folder, `prompt-${index + 1}`), 'utf8'),
        );
      return { spec: { command: join(folder, 'agent') }, prompts };
    },
  };
  git('init', '-q');
  self.commit(files, 'Start');
  return self;
}
