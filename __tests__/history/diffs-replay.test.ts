import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { iterationFolder } from '../../src/history/manifest.js';
import { project, tempFolder } from '../support/project.js';

const TURNS = 6;
/** Few, so that changes meet. `a` is a file at one time and a folder at another. */
const PATHS = ['a', 'a/b', 'two words ', '-"quoted"\\', 'tab\tand\nnewline', '日本/*'];
const PIECES = ['one\n', 'two \r\n', '\n', 'no end', '-- a/b\n', '\\ No newline at end of file\n', '\xff\n'];

const text = fc.array(fc.constantFrom(...PIECES)).map((pieces) => Buffer.from(pieces.join(''), 'latin1'));
const binary = fc.uint8Array().map((bytes) => Buffer.from([0, ...bytes]));
const change = fc.record({
  path: fc.constantFrom(...PATHS),
  kind: fc.constantFrom('write', 'append', 'delete', 'chmod', 'link'),
  content: fc.oneof(text, binary),
  target: fc.constantFrom(...PATHS),
});
const changes = fc.array(change, { minLength: 4, maxLength: 8 });

function apply(files, { path, kind, content, target }) {
  const { content: old = Buffer.alloc(0), mode = 0o644 } = files.get(path) ?? {};
  for (const other of files.keys())
    if (`${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`)) files.delete(other);
  if (kind === 'write') files.set(path, { content, mode });
  if (kind === 'append') files.set(path, { content: Buffer.concat([old, content]), mode });
  if (kind === 'chmod') files.set(path, { content: old, mode: mode ^ 0o111 });
  if (kind === 'link') files.set(path, { target });
}

/** A new folder with these files. */
function written(files) {
  const folder = tempFolder();
  for (const [path, { content, mode, target }] of files) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (target === undefined) writeFileSync(file, content, { mode });
    else symlinkSync(target, file);
  }
  return folder;
}

async function replays(rounds) {
  const files = new Map();
  const [first, ...states] = rounds.map((round, turn) => {
    for (const each of round) apply(files, each);
    return written([...files, ['turn', { content: `${turn}\n` }]]);
  });
  const repo = project();
  const become = (state) => `rm -rf data; cp -RP ${state} data`;
  const take = (state) => execFileSync('sh', ['-c', become(state)], { cwd: repo.dir });
  take(first);
  repo.commit({
    '.untilgreen/fix.yaml': {
      version: 1,
      sandbox: 'off',
      agents: { scripted: repo.agent(...states.map(become)).spec },
      brake: { identical_gate_failures: TURNS },
      steps: [{ agent: 'scripted', max_iterations: TURNS, gate: { run: `grep -qx ${TURNS} data/turn` } }],
    },
  });
  const bundle = join(repo.outside, 'bundle');
  const { result } = await repo.run(['--bundle', bundle]);
  expect(result).toMatchObject({ status: 'succeeded', totalIterations: TURNS });

  const trees = states.map((state) => {
    take(state);
    repo.git('add', '-A');
    return repo.git('write-tree');
  });
  const patched = (patch) => {
    repo.git('apply', '--cached', join(bundle, patch));
    return repo.git('write-tree');
  };
  repo.git('read-tree', 'HEAD');
  expect(states.map((_, index) => patched(`${iterationFolder(index + 1)}/diff.patch`))).toEqual(trees);
  repo.git('read-tree', 'HEAD');
  expect([patched('final.patch'), repo.git('rev-parse', `${result.commit}^{tree}`)]).toEqual([
    trees.at(-1),
    trees.at(-1),
  ]);
}

test('the recorded diffs replay to the files that the agent left, turn by turn and all at once', async () => {
  const rounds = fc.array(changes, { minLength: TURNS + 1, maxLength: TURNS + 1 });
  await fc.assert(fc.asyncProperty(rounds, replays), { seed: 8, numRuns: 3, endOnFailure: true });
});
