import type { Snapshot } from '../../engine/records.js';
import { duration, someOf } from '../../engine/wording.js';
import type { Environment } from '../../process/environment.js';
import type { Service } from '../../workflow/model.js';
import type { Obstacle, Stage } from '../site.js';
import { RunningService, type ServiceContext } from './running-service.js';

/** What all `stop` commands share once the run is cancelled: the Actions runner waits about 7 s for everything. */
const HURRIED_MS = 2500;

/** A stage whose services run the code that it presents. */
export class ServiceStage implements Stage {
  readonly sharedWithAgent: boolean;
  readonly root: string;
  readonly path: string;
  readonly env: Environment;
  private readonly files: Stage;
  private readonly services: RunningService[];
  private readonly context: ServiceContext;
  /** The commit that the services run. Each agent turn makes a new one, even of the same tree. */
  private serving: string | undefined;

  constructor(files: Stage, services: Service[], context: ServiceContext) {
    ({ sharedWithAgent: this.sharedWithAgent, root: this.root, path: this.path, env: this.env } = files);
    this.files = files;
    this.context = context;
    this.services = services.map((service) => new RunningService(service, files, context));
  }

  async present(snapshot: Snapshot, signal: AbortSignal): Promise<Obstacle | undefined> {
    if (this.services.length === 0 || this.serving === snapshot.commit) {
      const unprepared = await this.presentFiles(snapshot, signal);
      if (unprepared || !(await this.casualty())) return unprepared;
    }
    this.serving = undefined;
    const obstacle = await this.renew(snapshot, signal);
    if (!obstacle) this.serving = snapshot.commit;
    return obstacle;
  }

  preserving<T>(work: () => Promise<T>): Promise<T> {
    return this.files.preserving(work);
  }

  /** The first service that has died since it came up. */
  async casualty(): Promise<Obstacle | undefined> {
    return (await Promise.all(this.services.map((service) => service.casualty()))).find(Boolean);
  }

  /** Stops the services in reverse order, and hurries once `cancellation` fires. */
  async stop(cancellation: AbortSignal): Promise<void> {
    let deadline: number | undefined;
    const waiting = this.services.splice(0);
    for (let service = waiting.pop(); service; service = waiting.pop()) {
      const limit = new AbortController();
      const hurry = (): void => {
        deadline ??= performance.now() + HURRIED_MS;
        const share = Math.max(deadline - performance.now(), HURRIED_MS / 8) / (waiting.length + 1);
        setTimeout(() => limit.abort(), share).unref();
      };
      if (cancellation.aborted) hurry();
      cancellation.addEventListener('abort', hurry);
      await service.stop(limit.signal).finally(() => cancellation.removeEventListener('abort', hurry));
    }
  }

  /** Brings the services up without what they built or saved on an earlier commit. */
  private async renew(snapshot: Snapshot, signal: AbortSignal): Promise<Obstacle | undefined> {
    const stopping = this.services.filter(({ service }) => service.restart === undefined);
    const unprepared = await this.presentWithout(stopping, snapshot, signal);
    if (unprepared) return unprepared;
    await this.context.ports.take(signal);
    const removed = await this.tidy();
    const restarts = this.services.some((running) => running.mayRun && !stopping.includes(running));
    // A restart leaves no moment to clean between the old process's last write and the new one's first read.
    const watched = restarts && this.services.every((running) => running.canStop);
    const strays = watched ? await this.files.preserved?.watch() : undefined;
    const obstacle = await this.preserving(() => this.bringUp(signal));
    const written = obstacle ? [] : ((await strays?.()) ?? []);
    // A restart may count on something that only `start` makes.
    if (written.length === 0 && !(obstacle && removed && restarts)) return obstacle;
    const cause = obstacle?.summary ?? `The restart wrote ${someOf(written)}, which may hold old data`;
    this.context.tell('info', `${cause}. The services are stopped and started, as on a clean checkout.`);
    const stillUnprepared = await this.presentWithout(this.services, snapshot, signal);
    if (stillUnprepared) return stillUnprepared;
    await this.tidy();
    return this.preserving(() => this.bringUp(signal));
  }

  /** They stop first, since a service may save its data as it ends. */
  private async presentWithout(
    services: RunningService[],
    snapshot: Snapshot,
    signal: AbortSignal,
  ): Promise<Obstacle | undefined> {
    for (const running of services.toReversed()) {
      await running.stop(signal);
      signal.throwIfAborted();
    }
    return this.presentFiles(snapshot, signal);
  }

  private presentFiles(snapshot: Snapshot, signal: AbortSignal): Promise<Obstacle | undefined> {
    return this.files.present(
      snapshot,
      signal,
      this.services.some((service) => service.mayRun),
    );
  }

  /** True if it took files from under a service that may still run. */
  private async tidy(): Promise<boolean> {
    const { preserved } = this.files;
    if (this.services.some((service) => service.mayRun)) return (await preserved?.removeBuilds()) ?? false;
    await preserved?.removeAll();
    return false;
  }

  private async bringUp(signal: AbortSignal): Promise<Obstacle | undefined> {
    for (const running of this.services) {
      const began = performance.now();
      const obstacle = await running.bringUp(signal);
      if (obstacle) return obstacle;
      this.context.tell('info', `Service "${running.service.name}" is up (${duration(performance.now() - began)}).`);
    }
    return this.casualty();
  }
}
