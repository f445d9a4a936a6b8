import { writeFileSync } from 'node:fs';
import type { ProcessContext } from '../process/context.js';
import { readLines } from '../process/lines.js';
import { shell, type Command, type ProcessResult, type ProcessSpec } from '../process/supervisor.js';

const SENTINEL = '[untilgreen: output begins]';
/** The pause lets the pipe drain. Waiting for it to close would wait for every background process too. */
const THROUGH_A_PIPE = '"$@" > >(cat) 2>&1; status=$?; sleep 0.25; exit $status';

export interface Captured {
  result: ProcessResult;
  /** The raw output, which begins `skip` bytes into the file. Absent if the command erased part of it. */
  output?: { file: string; skip: number };
}

/**
 * Output goes to a file, because a pipe loses the end of it when a program exits abruptly. A shell's
 * `> /dev/stderr` empties a file, though, so commands that do that get a pipe from then on.
 */
export class Capture {
  private readonly processes: ProcessContext;
  private piped = false;

  constructor(processes: ProcessContext) {
    this.processes = processes;
  }

  async run(script: string, spec: Omit<ProcessSpec, keyof Command | 'logFile'>): Promise<Captured> {
    const piped = this.piped || /\/dev\/std(err|out)/.test(script);
    const file = this.processes.scratch('gate');
    const direct = shell(script);
    const command = piped
      ? { command: 'bash', args: ['-c', THROUGH_A_PIPE, 'gate', direct.command, ...direct.args] }
      : direct;
    writeFileSync(file, `${SENTINEL}\n`);
    const result = await this.processes.supervisor.run({ ...spec, ...command, logFile: file });
    const [first] = readLines(file, SENTINEL.length);
    if (first === SENTINEL) return { result, output: { file, skip: SENTINEL.length + 1 } };
    this.piped = true;
    return piped ? { result, output: { file, skip: 0 } } : { result };
  }
}
