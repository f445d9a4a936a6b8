import { randomBytes } from 'node:crypto';
import { CONTENDERS, makeTask } from './contenders.js';
import { median, ratio, table, time } from './measure.js';

const ROUNDS = 3;
const ITERATIONS = 12;

/** When each iteration began, from the line that every contender prints for it. */
function startsOf({ chunks }) {
  return chunks.flatMap(({ at, text }) => [...text.matchAll(/iteration \d+\//g)].map(() => at));
}

export async function overhead() {
  const row = table('Overhead, with an instant agent and gate', 'Files', 'Measure', 'Plain loop', 'CLI', 'Action');
  for (const count of [1000, 50_000]) {
    const files = Array.from({ length: count }, (_, n) => [
      `src/d${n % 250}/f${n}.js`,
      `// ${randomBytes(1000).toString('hex')}\n`,
    ]);
    const task = makeTask({
      files: { ...Object.fromEntries(files), 'count.js': '0\n' },
      gate: `read n <count.js; test $n = ${ITERATIONS}`,
      agent: 'read n <count.js; echo $((n + 1)) >count.js',
      iterations: ITERATIONS,
    });
    const runs = Object.values(CONTENDERS).map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, contender] of Object.values(CONTENDERS).entries()) runs[index].push(await contender(task));
    }
    const measures = {
      'One more iteration': (run) => (startsOf(run).at(-1) - startsOf(run)[1]) / (ITERATIONS - 2),
      'Set-up, to the first call': (run) => startsOf(run)[0],
      [`The whole run of ${ITERATIONS}`]: (run) => run.ms,
    };
    for (const [name, measure] of Object.entries(measures)) {
      const [plain, ...ours] = runs.map((rounds) => median(rounds.map(measure)));
      row(count.toLocaleString('en'), name, time(plain), ...ours.map((ms) => `${time(ms)}, **${ratio(ms, plain)}**`));
    }
  }
}
