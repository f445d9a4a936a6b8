import { spawn } from 'node:child_process';

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs Node with these arguments. A wrong exit code is an error, so that no failed run is ever timed. */
export function timeNode(args, { expect = 0, ...options } = {}) {
  const began = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (data) => chunks.push({ at: performance.now() - began, text: String(data) }));
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => {
      const output = chunks.map(({ text }) => text).join('');
      if (code !== expect) reject(new Error(`node ${args.join(' ')} exited with ${code}:\n${output.slice(-3000)}`));
      resolve({ ms: performance.now() - began, output, chunks });
    }),
  );
}

/** The median of each job's answers. The jobs take turns, so that a slow spell of the machine hits them all. */
export async function medians(rounds, jobs) {
  const answers = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) answers[name].push(await job());
  }
  return Object.fromEntries(Object.entries(answers).map(([name, values]) => [name, median(values)]));
}

export const ratio = (a, b) => `${(a / b).toFixed(2)}x`;
export const time = (ms) => (ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** Prints a Markdown table's head, and returns a function that prints a row. */
export function table(title, ...columns) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
  return row;
}
