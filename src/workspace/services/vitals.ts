import { setTimeout as sleep } from 'node:timers/promises';
import { duration } from '../../engine/wording.js';
import type { ProcessEntry } from '../../process/process-table.js';
import type { Service } from '../../workflow/model.js';
import { failureOf, type Launch, type Launches } from './launches.js';
import { listenersOn } from './listeners.js';
import { localPortOf, probe } from './liveness.js';

type Liveness = NonNullable<Service['liveness']>;

/** A service as it ran before a restart. */
export interface Incarnation {
  processes: ProcessEntry[];
  listeners: string[];
}

const POLL_MS = 50;
const PROBE_MS = 5000;
/** How long old processes may take to end after the restart has done its work. */
const LINGER_MS = 2000;
/** How long an unknown manager may take to open the port. */
const HAND_OFF_MS = 5000;
/** With no liveness URL: how long its processes must stay the same for a command to count as up. */
const SETTLE_MS = { returned: 250, foregroundAgain: 1000, foreground: 3000 };
const PATIENCE_MS = 30_000;

/** Programs that have another process run the service, and leave none of their own. */
const MANAGER =
  /\b(?:docker|podman|nerdctl|kubectl|helm|systemctl|systemd-run|launchctl|brew services|supervisorctl|pm2|ssh|sudo)\b/;
const ENDS_IN_BACKGROUND = /(?<![&>|])&(?=[\s)]|$)/;

/** Tells whether a service is up, dead, or still the old one. */
export class Vitals {
  private readonly liveness: Liveness | undefined;
  private readonly launches: Launches;
  private readonly port: number | undefined;
  private readonly foreground = new Set<string>();
  /** It has been seen to run as our own processes, so without any it is dead. */
  private resident = false;

  constructor({ liveness }: Service, launches: Launches) {
    this.liveness = liveness;
    this.launches = launches;
    this.port = liveness && localPortOf(liveness.url);
  }

  async answers(signal?: AbortSignal): Promise<boolean> {
    return this.liveness !== undefined && (await probe(this.liveness.url, PROBE_MS, signal)).alive;
  }

  /** How the service has died, if it has. */
  async death(): Promise<string | undefined> {
    const launch = this.launches.latest;
    if (!launch?.result) return undefined;
    const failure = failureOf(launch.result);
    if (failure) return launch.verb === 'start' ? failure : `did not restart: the command ${failure}`;
    if (this.launches.living().length > 0 || (await listenersOn(this.port)).length > 0) return undefined;
    if (this.namesManager()) return undefined;
    const ranHere = launch.detached || ENDS_IN_BACKGROUND.test(launch.script) || (this.liveness && this.resident);
    const overdue = this.port !== undefined && performance.now() - launch.since > HAND_OFF_MS;
    return (ranHere || overdue) && !(await this.answers()) ? 'ended, and left no process running' : undefined;
  }

  namesManager(): boolean {
    return MANAGER.test(`${this.launches.latest?.script}\n${this.launches.log.tail()}`);
  }

  /** Waits until the service is up, or says why it will not be. */
  readiness(launch: Launch, signal: AbortSignal): Promise<string | undefined> {
    return this.liveness ? this.firstAnswer(this.liveness, launch, signal) : this.settling(launch, signal);
  }

  /** Call before the service is ended. */
  noteResidence(): void {
    this.resident ||= this.launches.living().length > 0;
  }

  async incarnation(): Promise<Incarnation> {
    this.noteResidence();
    return { processes: this.launches.living(), listeners: await listenersOn(this.port) };
  }

  /** Waits for a restart to do away with the old service. False if some of it stays, or the command fails. */
  async replaced(old: Incarnation, launch: Launch, signal: AbortSignal): Promise<boolean> {
    const patience = this.liveness?.timeoutMs ?? PATIENCE_MS;
    let doneAt = Infinity;
    for (let wentDown = false; !(launch.result && failureOf(launch.result)); await pause(POLL_MS, signal)) {
      const [living, listeners] = [this.launches.living(), await listenersOn(this.port)];
      const held = listeners.some((listener) => old.listeners.includes(listener));
      const reopened = !held && listeners.length > 0;
      const survivors = living.filter(({ pid }) => old.processes.some((before) => before.pid === pid));
      // A gateway in front of the service keeps its port, and shows the restart by a gap in its answers.
      wentDown ||= held && old.processes.length === 0 && !(await this.answers(signal));
      // With neither a process nor a port to watch, the command's word is all there is.
      const watched = old.processes.length + old.listeners.length > 0;
      const supervises = ({ pid }: ProcessEntry): boolean => reopened && living.some(({ parent }) => parent === pid);
      if (watched ? (!held || wentDown) && survivors.every(supervises) : launch.result || !(await this.answers(signal)))
        return true;
      const now = performance.now();
      if (launch.result || reopened) doneAt = Math.min(doneAt, now);
      if (now > doneAt + LINGER_MS || now > launch.since + patience) break;
    }
    return false;
  }

  /** Waits for a stopped service to fall silent. False if it does not. */
  async silence(signal: AbortSignal): Promise<boolean> {
    const deadline = performance.now() + Math.min(HAND_OFF_MS, this.liveness?.timeoutMs ?? 0);
    while (await this.answers(signal)) {
      if (performance.now() > deadline) return false;
      await pause(POLL_MS, signal);
    }
    return true;
  }

  private async firstAnswer(liveness: Liveness, launch: Launch, signal: AbortSignal): Promise<string | undefined> {
    const { url, timeoutMs, intervalMs } = liveness;
    for (let nextProbe = 0, detail = ''; ; await pause(Math.min(POLL_MS, intervalMs), signal)) {
      const death = await this.death();
      if (death) return death;
      if (performance.now() >= nextProbe) {
        const answer = await probe(url, Math.min(timeoutMs, Math.max(PROBE_MS, intervalMs)), signal);
        if (answer.alive) return this.death();
        detail = answer.detail;
        // A closed port costs the service nothing, so only its own answers are spaced out.
        nextProbe = answer.status === undefined ? 0 : performance.now() + intervalMs;
      }
      signal.throwIfAborted();
      if (performance.now() > launch.since + timeoutMs)
        return `was not up at ${url} within ${duration(timeoutMs)} (${detail})`;
    }
  }

  private async settling(launch: Launch, signal: AbortSignal): Promise<string | undefined> {
    const calm = this.foreground.has(launch.script) ? SETTLE_MS.foregroundAgain : SETTLE_MS.foreground;
    for (let seen = '', changedAt = launch.since; ; await pause(POLL_MS, signal)) {
      const [now, pids] = [
        performance.now(),
        this.launches
          .living()
          .map(({ pid }) => pid)
          .join(),
      ];
      if (pids !== seen) [seen, changedAt] = [pids, now];
      if (launch.result) {
        if (pids === '' || now > launch.since + SETTLE_MS.returned || failureOf(launch.result)) return this.death();
      } else if (now > changedAt + calm || now > launch.since + PATIENCE_MS) {
        this.foreground.add(launch.script);
        return undefined;
      }
    }
  }
}

/** Rejects with the signal's own reason, which is the run's ending. */
async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms);
  signal.throwIfAborted();
}
