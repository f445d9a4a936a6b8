import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Snapshot } from '../../engine/records.js';
import { someOf } from '../../engine/wording.js';
import type { Environment } from '../../process/environment.js';
import type { Workflow } from '../../workflow/model.js';
import { writtenSince } from '../find.js';
import { isManifest } from '../setup-inputs.js';
import { runSetup } from '../setup.js';
import type { Obstacle, SiteRequest, Stage } from '../site.js';
import type { InPlaceLane } from './in-place-lane.js';
import { inUseUnder } from './open-files.js';
import type { WorkingTree } from './working-tree.js';

/** Such a setup reads the source, and its results go stale with any change. */
const BUILDS = /\b(?:build|compile|generate|make|tsc)\b/;

/** Gates on the user's own files. */
export class InPlaceStage implements Stage {
  readonly sharedWithAgent = true;
  readonly root: string;
  readonly path: string;
  readonly env: Environment;
  private readonly workflow: Workflow;
  private readonly tree: WorkingTree;
  private readonly lane: InPlaceLane;
  private readonly request: SiteRequest;
  /** The tree that the setup last ran on. */
  private installed: string | undefined;

  constructor(workflow: Workflow, tree: WorkingTree, lane: InPlaceLane, request: SiteRequest) {
    this.workflow = workflow;
    this.tree = tree;
    this.lane = lane;
    this.request = request;
    ({ top: this.root, directory: this.path } = tree.parts.roots);
    this.env = request.env;
  }

  async present(snapshot: Snapshot, signal: AbortSignal): Promise<Obstacle | undefined> {
    if (this.lane.taint) throw this.lane.taint;
    await this.tree.moveTo(snapshot);
    const obstacle = await this.setUp(snapshot, signal);
    await this.repairTests();
    return obstacle;
  }

  async preserving<T>(work: () => Promise<T>): Promise<T> {
    const marker = this.request.processes.scratch('marker');
    writeFileSync(marker, '');
    const result = await work();
    const folders = this.tree.parts.roots.outermost.map((folder) => relative(this.root, folder));
    for (const path of await writtenSince(marker, this.root, folders)) this.tree.serviceFiles.add(path);
    await this.repairTests();
    return result;
  }

  private async setUp({ tree }: Snapshot, signal: AbortSignal): Promise<Obstacle | undefined> {
    const { setup } = this.workflow;
    if (setup === undefined) return undefined;
    if (this.installed !== undefined) {
      const changed = await this.tree.differences(this.installed, tree);
      if (!changed.some((path) => isManifest(path) || BUILDS.test(setup))) return undefined;
    }
    const obstacle = await runSetup(setup, this, this.request.processes, signal);
    this.installed = obstacle ? undefined : tree;
    return obstacle;
  }

  /** The agent's code runs in gates and services too, and must not rewrite the tests from there. */
  private async repairTests(): Promise<void> {
    const { tree } = this;
    const { regenerated } = this.lane;
    if (!regenerated) return;
    const { disk, objections } = tree.parts;
    const onDisk = await disk.read(await tree.paths());
    // The workflow's files were read at the start, so the user may edit them meanwhile.
    const own = this.workflow.ownFiles.map((file) => relative(this.root, join(this.path, file)));
    const differing = await tree.differences(tree.current.tree, onDisk);
    const drifted = differing.filter((path) => !regenerated.has(path) && !own.includes(path));
    if (drifted.length === 0) return;
    const objected = await objections(tree.current, await tree.taking(onDisk, drifted));
    const { files: open } = inUseUnder(this.root);
    const spoilt = drifted.filter((path) => objected.includes(path) && !open.has(path));
    await disk.write(tree.current.tree, spoilt);
    if (spoilt.length > 0) this.request.warn(`Put back, after a change outside the agent's turn: ${someOf(spoilt)}.`);
  }
}
