import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLI, makeTask } from './contenders.js';
import { medians, ratio, table, time, timeNode } from './measure.js';
import { setValue, SUITES } from './waiting-suites.js';

const ROUNDS = 3;
const SUITE_MS = 10_000;
const RUNNERS = ['node:test', 'jest', 'pytest'];
/** It fails every other run, alone too. */
const COIN = '100 * (random() < 0.5)';

/** The proof's runs, and the time from its announcement to its end. */
function proofIn({ output, chunks }) {
  const when = (words) => chunks.find(({ text }) => text.includes(words)).at;
  return { runs: Number(/Proving the change: (\d+)/.exec(output)[1]), ms: when('were clean') - when('Proving') };
}

async function compare(runner) {
  const { gate, source, files } = SUITES[runner](SUITE_MS, COIN);
  const workflow = JSON.stringify({ version: 1, flaky: { runs: 12 }, steps: [{ gate: { run: gate } }] });
  const { cwd, env, agent } = makeTask({
    gate,
    files: { ...files, '.untilgreen/bench.yaml': workflow },
    agent: setValue(source, 100),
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
  const results = await Promise.all(RUNNERS.map(compare));
  for (const [index, { proof, suiteMs }] of results.entries()) {
    const plainMs = suiteMs * proof.runs;
    row(RUNNERS[index], proof.runs, time(proof.ms), time(suiteMs), `${time(plainMs)}, **${ratio(plainMs, proof.ms)}**`);
  }
}
