import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { procLink, procText } from './proc-files.js';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** Opaque. With the pid it names one process for good, since a reused pid starts at another time. */
  startedAt: string;
  /** Its environment, as text to search. */
  environment(): string;
  /** The file that its standard output goes to, where the system tells. */
  output(): string;
}

const HAS_PROC = process.platform === 'linux';

function fromProc(pid: number): ProcessEntry[] {
  const stat = procText(pid, 'stat');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (stat === '' || fields[0] === 'Z') return [];
  return [
    {
      pid,
      parent: Number(fields[1]),
      group: Number(fields[2]),
      startedAt: fields[19] ?? '',
      environment: () => procText(pid, 'environ'),
      output: () => procLink(pid, 'fd/1'),
    },
  ];
}

function fromPs(): ProcessEntry[] {
  const listing = execFileSync('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,pgid=,state=,lstart=,command='], {
    encoding: 'latin1',
    env: { LC_ALL: 'C' },
    maxBuffer: 256 * 2 ** 20,
  });
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(.{24})(.*)$/gm)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    group: Number(row[3]),
    startedAt: row[4] ?? '',
    environment: () => row[5] ?? '',
    output: () => '',
  }));
}

export function listPids(): number[] {
  return HAS_PROC ? readdirSync('/proc').map(Number).filter(Boolean) : fromPs().map((entry) => entry.pid);
}

/** The living processes, less those in `except`. */
export function listProcesses(except: ReadonlySet<number> = new Set()): ProcessEntry[] {
  if (!HAS_PROC) return fromPs().filter((entry) => !except.has(entry.pid));
  return listPids()
    .filter((pid) => !except.has(pid))
    .flatMap(fromProc);
}

/** Undefined when no such process lives. */
export function startTimeOf(pid: number): string | undefined {
  return (HAS_PROC ? fromProc(pid) : fromPs()).find((entry) => entry.pid === pid)?.startedAt;
}
