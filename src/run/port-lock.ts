import { setTimeout as sleep } from 'node:timers/promises';
import { procLink } from '../process/proc-files.js';
import { Claims } from '../runner/claims.js';
import type { Workflow } from '../workflow/model.js';
import { localPortOf } from '../workspace/services/liveness.js';
import { claimsFolder } from './claims-folder.js';

interface Ports {
  ports: number[];
  /** Containers may share /tmp and each have ports of their own. */
  network: string;
}

const POLL_MS = 250;

/** Keeps other runs off the ports of this run's services, since a probe cannot tell whose service answers. */
export class PortLock {
  private readonly runId: string;
  private readonly workflow: Workflow;
  private readonly onWait: (text: string) => void;
  private held: Claims<Ports> | undefined;

  constructor(runId: string, workflow: Workflow, onWait: (text: string) => void) {
    this.runId = runId;
    this.workflow = workflow;
    this.onWait = onWait;
  }

  /** Waits for all the ports at once, so that no two runs wait for each other. Rejects with the signal's reason. */
  async take(signal: AbortSignal): Promise<void> {
    const { services, budget } = this.workflow;
    const ports = services.flatMap(({ liveness }) => (liveness && localPortOf(liveness.url)) ?? []);
    if (this.held || ports.length === 0) return;
    const network = procLink('self', 'ns/net');
    const claims = new Claims<Ports>(claimsFolder('ports'), { runId: this.runId, timeoutMs: budget.timeoutMs });
    const wanted = (port: number): boolean => ports.includes(port);
    for (let waited = false; ; waited = true) {
      signal.throwIfAborted();
      claims.stake({ ports, network });
      const rival = claims.rivals().find(([, claim]) => claim.network === network && claim.ports.some(wanted));
      if (!rival) break;
      claims.release();
      const [name, { owner, ports: theirs }] = rival;
      if (!waited) this.onWait(`Waiting for run ${name} (pid ${owner.pid}), which uses port ${theirs.find(wanted)}.`);
      await sleep(POLL_MS * (0.5 + Math.random()));
    }
    this.held = claims;
  }

  release(): void {
    this.held?.release();
  }
}
