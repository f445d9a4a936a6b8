import { randomInt } from 'node:crypto';
import { procText } from '../../process/proc-files.js';
import { listProcesses, type ProcessEntry } from '../../process/process-table.js';

/**
 * Marks a service's processes on Linux. A daemon such as Redis leaves its group, its parent, its output and even its
 * environment behind, but keeps its limits. The kernel ignores the one on file locks, so it can carry a number.
 */
export class Brand {
  private readonly number = randomInt(2 ** 30, 2 ** 31);
  private readonly pattern = new RegExp(`^Max file locks +${this.number} `, 'm');

  /** On the script's first line, so that the shell's messages keep their line numbers. */
  apply(script: string): string {
    return process.platform === 'linux' ? `ulimit -Sx ${this.number} 2>/dev/null || :; ${script}` : script;
  }

  /** The living processes that carry it, and those with these pids. */
  bearers(pids: number[]): ProcessEntry[] {
    return listProcesses().filter(({ pid }) => pids.includes(pid) || this.pattern.test(procText(pid, 'limits')));
  }
}
