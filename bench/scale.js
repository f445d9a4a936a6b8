import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { CLI, makeTask, newFolder } from './contenders.js';
import { medians, ratio, table, time, timeNode } from './measure.js';

const ROUNDS = 5;
const cli = ({ cwd, env }, args, options) => timeNode([CLI, ...args], { cwd, env, ...options });
const msOf = (start) => async () => (await start()).ms;

/** One real run, and copies of its row. */
async function historyOf(count) {
  const task = makeTask({ gate: 'true' });
  await cli(task, ['run']);
  const { default: Database } = await import(
    Number(process.versions.napi) < 10 ? 'better-sqlite3-12' : 'better-sqlite3'
  );
  const db = new Database(join(task.cwd, '.untilgreen/runs.sqlite'));
  db.exec(`WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO runs (id, started_at, workflow, replay_key, status) SELECT id || i, started_at, workflow, i, status FROM runs, n;
    INSERT OR IGNORE INTO run_details SELECT id, start, replayed, result FROM runs, (SELECT * FROM run_details LIMIT 1)`);
  db.close();
  return task;
}

export async function startUp() {
  const row = table('Start-up', 'Command', 'Time', 'Against bare Node');
  const task = await historyOf(10_000);
  const { bare, ...commands } = await medians(21, {
    bare: msOf(() => timeNode(['-e', ''], { env: task.env })),
    '`--version`': msOf(() => cli(task, ['--version'])),
    '`history`, 10,000 runs': msOf(() => cli(task, ['history'])),
    '`history --json`, 10,000 runs': msOf(() => cli(task, ['history', '--json'])),
  });
  for (const [name, ms] of Object.entries(commands)) row(name, time(ms), `**${ratio(ms, bare)}**`);
}

export async function memory() {
  const row = table("The engine's peak memory", 'Case', 'Peak', 'Time');
  const probe = join(newFolder(), 'probe.cjs');
  writeFileSync(probe, "process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS}`));");
  const line = 'a line of output that says very little at all';
  const cases = {
    '1 GB of gate output': {
      gate: `test -e done || { head -c 1000000000 < <(yes '${line}'); false; }`,
      agent: 'touch done',
    },
    'A 100 MB diff': { gate: 'test -e data.txt', agent: 'head -c 75000000 /dev/urandom | base64 >data.txt' },
  };
  for (const [name, given] of Object.entries(cases)) {
    const { cwd, env } = makeTask(given);
    const { output, ms } = await timeNode(['--require', probe, CLI, 'run', '--bundle', newFolder()], {
      cwd,
      env: { ...env, SOME_KEY: 'made-up-key' },
    });
    row(name, `**${(Number(/peak (\d+)/.exec(output)[1]) / 1024).toFixed(0)} MB**`, time(ms));
  }
}

function longRun(iterations) {
  const agent = 'read n <count; echo $((n + 1)) >count; seq $n $((n + 200)) >"part$n.txt"';
  return makeTask({ files: { count: '0\n' }, gate: `read n <count; test $n = ${iterations}`, agent, iterations });
}

/** Each makes an input of a size, and returns the job that is timed on it. */
const GROWING = {
  '`history --json`, 1,000 runs': async (times) => {
    const task = await historyOf(1000 * times);
    return msOf(() => cli(task, ['history', '--json']));
  },
  '`lint`, 20 steps': (times) => {
    const steps = Array.from({ length: 20 * times }, () => ({
      prompt: 'Fix it. {{ gate.output }}',
      gate: { run: 'true' },
    }));
    const task = makeTask({ files: { '.untilgreen/bench.yaml': stringify({ version: 1, steps }) } });
    return msOf(() => cli(task, ['lint']));
  },
  '`audit`, 10 iterations': async (times) => {
    const [task, bundle] = [longRun(10 * times), newFolder()];
    await cli(task, ['run', '--bundle', bundle]);
    return msOf(() => cli(task, ['audit', bundle]));
  },
  'The bundle and its report, 10 iterations': (times) => {
    const task = longRun(10 * times);
    return async () => {
      const { ms, chunks } = await cli(task, ['run', '--fresh', '--bundle', newFolder()]);
      return ms - chunks.find(({ text }) => text.includes('succeeded:')).at;
    };
  },
  'A run that reads 20,000 test results': (times) => {
    const count = 20_000 * times;
    const tests = Array.from({ length: count }, (_, n) => `=== RUN   Test${n}\n--- PASS: Test${n} (0.00s)\n`).join('');
    const task = makeTask({ files: { log: `${tests}PASS\nok  \texample.test/x\t0.1s\n` }, gate: 'cat log' });
    return async () => {
      const { ms, output } = await cli(task, ['run']);
      if (!output.includes(`${count} tests passed`)) throw new Error(`The results were not read:\n${output}`);
      return ms;
    };
  },
};

export async function growth() {
  const row = table('Ten times the input', 'Case', 'Time', 'With ten times as many', 'Growth');
  for (const [name, prepare] of Object.entries(GROWING)) {
    const { small, large } = await medians(ROUNDS, { small: await prepare(1), large: await prepare(10) });
    row(name, time(small), time(large), `**${ratio(large, small)}**`);
  }
}
