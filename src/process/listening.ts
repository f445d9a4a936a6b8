/** Tells when a child opens a TCP port. */
import { descriptorsOf, procLink, procText } from './proc-files.js';

const POLL_MS = 200;
const LISTENING = /^ *\d+: \S+ \S+ 0A(?: +\S+){5} +(\d+)/gm;

function listeningSockets(): string[] {
  const table = procText(process.pid, 'net/tcp') + procText(process.pid, 'net/tcp6');
  return [...table.matchAll(LISTENING)].map(([, inode]) => `socket:[${inode}]`);
}

/**
 * Calls back once one of these processes listens, and at once on a system that does not tell.
 * Returns what takes a last look and ends the watch.
 */
export function watchForListener(pids: () => number[], onListening: () => void): () => void {
  if (process.platform !== 'linux') onListening();
  const seen = new Set(listeningSockets());
  function look(): void {
    const fresh = listeningSockets().filter((socket) => !seen.has(socket));
    for (const socket of fresh) seen.add(socket);
    const holdsOne = (pid: number): boolean =>
      descriptorsOf(pid).some((descriptor) => fresh.includes(procLink(pid, `fd/${descriptor}`)));
    if (fresh.length > 0 && pids().some(holdsOne)) onListening();
  }
  const poll = setInterval(look, POLL_MS);
  return () => {
    clearInterval(poll);
    look();
  };
}
