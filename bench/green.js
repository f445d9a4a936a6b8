import { setTimeout as sleep } from 'node:timers/promises';
import { CONTENDERS, makeTask } from './contenders.js';
import { median, ratio, table, time } from './measure.js';
import { setValue, SUITES } from './waiting-suites.js';

const ROUNDS = 3;
const STAGGER_MS = 1500;

const GRID = [
  { runner: 'node:test', agent: 1, suite: 10, call: 4 },
  { runner: 'jest', agent: 1, suite: 10, call: 4 },
  { runner: 'pytest', agent: 1, suite: 10, call: 4 },
  { runner: 'pytest behind make', agent: 1, suite: 10, call: 4 },
  { runner: 'node:test behind a script', agent: 1, suite: 10, call: 4 },
  { runner: 'node:test', agent: 1, suite: 10, call: 1 },
  { runner: 'jest', agent: 1, suite: 10, call: 1 },
  { runner: 'pytest', agent: 1, suite: 10, call: 1 },
  { runner: 'node:test', agent: 10, suite: 3, call: 4 },
  { runner: 'node:test', agent: 10, suite: 3, call: 1 },
];

function taskFor({ runner, agent, suite, call }) {
  const { gate, files, source } = SUITES[runner](suite * 1000, 0);
  const next = `n=$(( $(grep -o '[0-9][0-9]*' ${source}) + 1 ))`;
  return makeTask({
    gate,
    files,
    agent: `sleep ${agent}; ${next}; ${setValue(source, `$(( n == ${call} ? 100 : n ))`)}`,
  });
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
