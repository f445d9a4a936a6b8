import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLI, fromRoot, makeTask } from './contenders.js';
import { medians, ratio, table, time, timeNode } from './measure.js';

const ROUNDS = 3;
const FILES = 10;
const SUITE_MS = 10_000;
const WAIT_MS = SUITE_MS / FILES;

const each = (make) => Object.fromEntries(Array.from({ length: FILES }, (_, index) => make(index)));

const javascript = (command, prelude) => ({
  gate: 'npm test',
  source: 'coin.js',
  files: {
    'package.json': JSON.stringify({ scripts: { test: command } }),
    'coin.js': 'exports.heads = Math.random() < 0.5;',
    'coin.test.js': `${prelude}test('heads', () => require('node:assert').ok(require('./coin.js').heads));`,
    ...each((n) => [
      `wait${n}.test.js`,
      `${prelude}test('waits ${n}', () => new Promise((r) => setTimeout(r, ${WAIT_MS})));`,
    ]),
  },
});

/** Ten tests that wait, in ten files, and one more that fails every other run, alone too. */
const SUITES = {
  'node:test': javascript('node --test --test-concurrency=1', "const test = require('node:test');\n"),
  jest: javascript(`${fromRoot('node_modules/.bin/jest')} --runInBand`, ''),
  pytest: {
    gate: 'python3 -m pytest',
    source: 'coin.py',
    files: {
      'coin.py': 'import random\n\nheads = random.random() < 0.5\n',
      'test_coin.py': 'from coin import heads\n\ndef test_heads():\n    assert heads\n',
      ...each((n) => [`test_wait${n}.py`, `import time\n\ndef test_waits():\n    time.sleep(${WAIT_MS / 1000})\n`]),
    },
  },
};

/** The proof's runs, and the time from its announcement to its end. */
function proofIn({ output, chunks }) {
  const when = (words) => chunks.find(({ text }) => text.includes(words)).at;
  return { runs: Number(/Proving the change: (\d+)/.exec(output)[1]), ms: when('were clean') - when('Proving') };
}

async function compare({ gate, source, files }) {
  const workflow = JSON.stringify({ version: 1, flaky: { runs: 12 }, steps: [{ gate: { run: gate } }] });
  const { cwd, env, agent } = makeTask({
    gate,
    files: { ...files, '.untilgreen/bench.yaml': workflow },
    agent: `sed 's/0.5/1/' ${source} >fixed; mv fixed ${source}`,
  });
  const proof = proofIn(await timeNode([CLI, 'run', '--agent', agent, '--apply'], { cwd, env }));
  const { suiteMs } = await medians(ROUNDS, {
    async suiteMs() {
      const began = performance.now();
      await promisify(execFile)('bash', ['-c', gate], { cwd, env });
      return performance.now() - began;
    },
  });
  return { proof, suiteMs };
}

/** The suites mostly wait, so the three run side by side. */
export async function proofTime() {
  const row = table(
    'Proof of a flaky test that fails alone',
    'Runner',
    'Clean runs',
    'Proof',
    'One suite',
    'As many suites',
  );
  const results = await Promise.all(Object.values(SUITES).map(compare));
  for (const [index, { proof, suiteMs }] of results.entries()) {
    const plainMs = suiteMs * proof.runs;
    row(
      Object.keys(SUITES)[index],
      proof.runs,
      time(proof.ms),
      time(suiteMs),
      `${time(plainMs)}, **${ratio(plainMs, proof.ms)}**`,
    );
  }
}
