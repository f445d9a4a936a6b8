import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isWithin } from '../../paths.js';
import type { ProcessContext } from '../../process/context.js';
import { readTail } from '../../process/lines.js';
import type { ProcessEntry } from '../../process/process-table.js';
import { writtenSince } from '../find.js';

const TAIL_LENGTH = 4000;
const MAX_FOUND = 3;
/** Read before the tail and thrown away after redaction, so that the cut does not fall inside a secret. */
const MARGIN = 64 * 1024;
const REDIRECTION = />\s?["']?([\w./-]{1,200}\.(?:log|out))\b/g;

/** What a service has printed: to us, or to a file that its commands send their output to. */
export class ServiceLog {
  private readonly processes: ProcessContext;
  private readonly root: string;
  private readonly cwd: string;
  /** Written just before the latest command. */
  private readonly marker: string;
  private readonly captured = new Set<string>();
  private readonly diverted = new Set<string>();
  /** The files that the latest command writes to, or wrote to through a process that it kept. */
  private current: string[] = [];

  constructor(processes: ProcessContext, root: string, cwd: string) {
    this.processes = processes;
    this.root = root;
    this.cwd = cwd;
    this.marker = processes.scratch('marker');
  }

  /** A new file for a command's output. `kept` are those of earlier commands whose processes still run. */
  open(script: string, kept: string[]): string {
    const file = this.processes.scratch('service');
    writeFileSync(this.marker, '');
    this.captured.add(file);
    this.current = [...kept, file];
    for (const [, name = ''] of script.matchAll(REDIRECTION)) this.diverted.add(resolve(this.cwd, name));
    return file;
  }

  follow(entries: ProcessEntry[]): void {
    for (const file of entries.map((entry) => entry.output())) {
      if (/^\/(?!dev\/)/.test(file) && !this.captured.has(file)) this.diverted.add(file);
    }
  }

  /** A script may start a process that dies before its output's place is seen. Its folder's fresh logs stand in. */
  async search(): Promise<void> {
    if (this.diverted.size > 0 || !existsSync(this.cwd)) return;
    const logs = (await writtenSince(this.marker, this.cwd, [''])).filter((path) => /\.(?:log|out)$/.test(path));
    for (const path of logs.slice(0, MAX_FOUND)) this.diverted.add(resolve(this.cwd, path));
  }

  /** Redacted. */
  tail(): string {
    const texts = [...this.current, ...[...this.diverted].filter((file) => this.mayRead(file))]
      .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
      .map((file) => this.processes.redactor.text(readTail(file, TAIL_LENGTH + MARGIN)).trim())
      .filter(Boolean);
    return texts.map((text) => text.slice(-Math.floor(TAIL_LENGTH / texts.length))).join('\n');
  }

  /** A sandboxed service must not get a file that it cannot see quoted to the agent. */
  private mayRead(file: string): boolean {
    return !this.processes.supervisor.sandboxed || (existsSync(file) && isWithin(realpathSync(file), this.root));
  }
}
