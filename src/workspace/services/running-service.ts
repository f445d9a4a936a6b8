import { RunEnded } from '../../engine/endings.js';
import type { ProcessContext } from '../../process/context.js';
import type { Service } from '../../workflow/model.js';
import type { Obstacle, Place } from '../site.js';
import { failureOf, Launches } from './launches.js';
import { Vitals } from './vitals.js';

export interface ServiceContext {
  processes: ProcessContext;
  /** `take` resolves once no other run may use the services' ports. */
  ports: { take(signal: AbortSignal): Promise<void> };
  tell(level: 'info' | 'warning', text: string): void;
}

const STOP_MS = 20_000;

/** One service through a run. A fault of the code is an obstacle; one that no change can cure ends the run. */
export class RunningService {
  readonly service: Service;
  private readonly context: ServiceContext;
  private readonly launches: Launches;
  private readonly vitals: Vitals;
  private readonly label: string;
  private state: 'new' | 'started' | 'failed' | 'stopped' = 'new';
  private managed = false;

  constructor(service: Service, place: Place, context: ServiceContext) {
    this.service = service;
    this.context = context;
    this.launches = new Launches(service, place, context.processes);
    this.vitals = new Vitals(service, this.launches);
    this.label = `Service "${service.name}"`;
  }

  /** With no `stop`, a service that a manager runs goes on after its own processes are ended. */
  get mayRun(): boolean {
    if (this.state === 'stopped') return this.service.stop === undefined && this.managed;
    return this.state !== 'new';
  }

  get canStop(): boolean {
    return this.service.stop !== undefined || !this.vitals.namesManager();
  }

  /** Starts it, or restarts it on the files as they are now. */
  async bringUp(signal: AbortSignal): Promise<Obstacle | undefined> {
    const { restart } = this.service;
    const running = this.state === 'started' || this.state === 'failed';
    const fault = running && restart !== undefined ? await this.renew(restart, signal) : await this.start(signal);
    this.state = fault === undefined ? 'started' : 'failed';
    return fault === undefined ? undefined : this.obstacle(fault);
  }

  async casualty(): Promise<Obstacle | undefined> {
    const death = this.state === 'started' ? await this.vitals.death() : undefined;
    return death === undefined ? undefined : this.obstacle(death);
  }

  /** Runs `stop` until `signal` at most, then ends whatever is left. What we did not start is never stopped. */
  async stop(signal: AbortSignal): Promise<void> {
    if (this.state === 'new' || this.state === 'stopped') return;
    const { stop } = this.service;
    const wasUp = this.state === 'started' && (await this.vitals.death()) === undefined;
    this.vitals.noteResidence();
    this.managed = this.vitals.namesManager();
    const limit = AbortSignal.timeout(STOP_MS);
    const result = stop === undefined ? undefined : await this.launches.run(stop, AbortSignal.any([signal, limit]));
    const failure = result && failureOf(result);
    if (failure && wasUp) this.context.tell('warning', `${this.label}: its stop command ${failure}.`);
    await this.launches.end();
    // One that the run's ending cut short gets another chance.
    if (result?.ending !== 'aborted' || limit.aborted) this.state = 'stopped';
  }

  private async start(signal: AbortSignal): Promise<string | undefined> {
    const { vitals, service } = this;
    const url = service.liveness?.url;
    if (this.state === 'new' && (await vitals.answers(signal))) {
      throw this.ending(`was not started: something already answers at ${url}`, 'Stop that, or use another port.');
    }
    await this.stop(signal);
    // With no stop command, a start such as `docker compose up -d --build` may itself replace what runs.
    const lingers = service.stop === undefined ? await vitals.answers(signal) : !(await vitals.silence(signal));
    if (lingers && service.stop !== undefined) throw this.stale();
    const old = lingers ? await vitals.incarnation() : undefined;
    signal.throwIfAborted();
    this.state = 'started';
    const launch = await this.launches.launch('start', service.start);
    if (old && !(await vitals.replaced(old, launch, signal))) throw this.stale();
    return vitals.readiness(launch, signal);
  }

  private async renew(script: string, signal: AbortSignal): Promise<string | undefined> {
    const recovering = this.state === 'failed';
    const wasDead = !recovering && (await this.vitals.death()) !== undefined;
    const fault = await this.restart(script, signal);
    if (fault === undefined || !(recovering || wasDead)) return fault;
    // Many a restart command fails when it finds nothing to end. It may also be the only one that builds the code.
    return (await this.start(signal)) ?? (recovering ? undefined : this.restart(script, signal));
  }

  private async restart(script: string, signal: AbortSignal): Promise<string | undefined> {
    const { vitals } = this;
    const old = await vitals.incarnation();
    const launch = await this.launches.launch('restart', script);
    if (await vitals.replaced(old, launch, signal)) return vitals.readiness(launch, signal);
    if (launch.result && failureOf(launch.result)) return vitals.death();
    this.context.tell('warning', `${this.label}: an old process outlived the restart, so it is stopped and started.`);
    return this.start(signal);
  }

  private async obstacle(fault: string): Promise<Obstacle> {
    await this.launches.log.search();
    const summary = this.context.processes.redactor.text(`${this.label} ${fault}`);
    return { kind: 'services', summary, log: this.launches.log.tail() };
  }

  private stale(): RunEnded {
    const fault = `still answers at ${this.service.liveness?.url} from its old process, so the gate would test old code`;
    return this.ending(fault, 'Give it a "stop" or a "restart" command that ends that process.');
  }

  private ending(fault: string, remedy: string): RunEnded {
    return new RunEnded({ status: 'failed:services', reason: `${this.label} ${fault}.`, remedy });
  }
}
