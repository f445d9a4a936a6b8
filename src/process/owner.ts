import { hostname } from 'node:os';
import { procLink } from './proc-files.js';
import { startTimeOf } from './process-table.js';

/** Names one process for good, also after its pid is reused. */
export interface Owner {
  pid: number;
  startedAt: string;
  host: string;
  /** Containers can share a host name and a home, and still not see each other's processes. */
  namespace?: string;
}

export function thisProcess(): Owner {
  return {
    pid: process.pid,
    startedAt: startTimeOf(process.pid) ?? '',
    host: hostname(),
    namespace: procLink('self', 'ns/pid') || undefined,
  };
}

export function fateOf(owner: Owner): 'alive' | 'dead' | 'unknown' {
  const { host, namespace } = thisProcess();
  if (owner.host !== host || owner.namespace !== namespace) return 'unknown';
  return startTimeOf(owner.pid) === owner.startedAt ? 'alive' : 'dead';
}
