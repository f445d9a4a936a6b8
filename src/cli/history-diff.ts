import { StringDecoder } from 'node:string_decoder';
import { pipeline } from 'node:stream/promises';
import picocolors from 'picocolors';
import { printable } from '../engine/printable.js';
import { plural } from '../engine/wording.js';
import { codeOf, UsageError } from '../errors.js';
import type { History } from '../history/database.js';
import type { RecordedRun } from '../history/recorded-run.js';
import { STORED, StoredFiles } from '../history/stored-files.js';

function storedName({ runId, iterations }: RecordedRun, which: string): string {
  if (which === 'final') return STORED.finalDiff;
  const iteration = iterations.find(({ number }) => /^\d+$/.test(which) && number === Number(which));
  if (iteration?.candidate) return STORED.diff(iteration.number);
  if (iteration) throw new UsageError(`Iteration ${which} of run ${runId} left no diff.`);
  const has = plural(iterations.length, 'iteration');
  throw new UsageError(`Run ${runId} has ${has}, and none is "${which}". Give --diff a number, or "final".`);
}

function* forTerminal(chunks: Iterable<Buffer>, env: NodeJS.ProcessEnv): Generator<string> {
  const { green, red, cyan } = picocolors.createColors(!env.NO_COLOR && env.TERM !== 'dumb');
  const paint = (line: string): string => (line.startsWith('+') ? green : line.startsWith('-') ? red : cyan)(line);
  const decoder = new StringDecoder();
  for (const chunk of chunks) yield printable(decoder.write(chunk)).replace(/(?<=\n)[-+@].*/g, paint);
}

/** A pipe or a file gets the exact patch, for `git apply`. A terminal gets it coloured, and nothing to act on. */
export async function printDiff(
  history: History,
  run: RecordedRun,
  which: string,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const chunks = new StoredFiles(history, run.runId).read(storedName(run, which));
  try {
    await pipeline(process.stdout.isTTY ? forTerminal(chunks, env) : chunks, process.stdout, { end: false });
  } catch (error) {
    if (codeOf(error) !== 'EPIPE') throw error;
  }
}
