import { setTimeout as sleep } from 'node:timers/promises';
import { CONTENDERS, fromRoot, makeTask } from './contenders.js';
import { median, ratio, table, time } from './measure.js';

const ROUNDS = 3;
const FILES = 10;
const STAGGER_MS = 1500;

const each = (make) => Object.fromEntries(Array.from({ length: FILES }, (_, index) => make(index)));
const manifest = (test) => JSON.stringify({ scripts: { test } });

/** Ten tests that wait, in ten files, and one more that fails until `value` is right. */
const SUITES = {
  'node:test': (ms) => ({
    gate: 'npm test',
    source: ['value.js', 'exports.value = '],
    files: {
      'package.json': manifest('node --test --test-concurrency=1'),
      'value.test.js':
        "require('node:test')('value', () => require('node:assert').equal(require('./value.js').value, 100));",
      ...each((n) => [
        `wait${n}.test.js`,
        `require('node:test')('waits ${n}', () => new Promise((r) => setTimeout(r, ${ms})));`,
      ]),
    },
  }),
  jest: (ms) => ({
    gate: 'npm test',
    source: ['value.js', 'exports.value = '],
    files: {
      'package.json': manifest(`${fromRoot('node_modules/.bin/jest')} --runInBand`),
      'value.test.js': "test('value', () => expect(require('./value.js').value).toBe(100));",
      ...each((n) => [`wait${n}.test.js`, `test('waits ${n}', () => new Promise((r) => setTimeout(r, ${ms})));`]),
    },
  }),
  pytest: (ms) => ({
    gate: 'python3 -m pytest',
    source: ['value.py', 'value = '],
    files: {
      '.gitignore': '__pycache__\n',
      'test_value.py': 'from value import value\n\ndef test_value():\n    assert value == 100\n',
      ...each((n) => [`test_wait${n}.py`, `import time\n\ndef test_waits():\n    time.sleep(${ms / 1000})\n`]),
    },
  }),
};

const GRID = [
  { runner: 'node:test', agent: 1, suite: 10, call: 4 },
  { runner: 'jest', agent: 1, suite: 10, call: 4 },
  { runner: 'pytest', agent: 1, suite: 10, call: 4 },
  { runner: 'node:test', agent: 1, suite: 10, call: 1 },
  { runner: 'jest', agent: 1, suite: 10, call: 1 },
  { runner: 'pytest', agent: 1, suite: 10, call: 1 },
  { runner: 'node:test', agent: 10, suite: 3, call: 4 },
  { runner: 'node:test', agent: 10, suite: 3, call: 1 },
];

function taskFor({ runner, agent, suite, call }) {
  const { gate, files, source } = SUITES[runner]((suite * 1000) / FILES);
  const [file, prefix] = source;
  const script = `sleep ${agent}; n=$(( $(grep -o '[0-9]*' ${file}) + 1 )); echo "${prefix}$(( n == ${call} ? 100 : n ))" >${file}`;
  return makeTask({ gate, files: { ...files, [file]: `${prefix}0\n` }, agent: script });
}

/** The suites mostly wait, so the three contenders run side by side, each in a repository of its own. */
export async function timeToGreen() {
  const row = table('Time to green', 'Runner', 'Agent call', 'Suite', 'Fixed on call', 'Plain loop', 'CLI', 'Action');
  for (const cell of GRID) {
    const [plain, cli, action] = await Promise.all(
      Object.values(CONTENDERS).map(async (contender, index) => {
        const task = taskFor(cell);
        const times = [];
        await sleep(index * STAGGER_MS);
        while (times.length < ROUNDS) times.push((await contender(task)).ms);
        return median(times);
      }),
    );
    row(
      cell.runner,
      `${cell.agent} s`,
      `${cell.suite} s`,
      cell.call,
      time(plain),
      ...[cli, action].map((ms) => `${time(ms)}, **${ratio(plain, ms)}**`),
    );
  }
}
