import { RunEnded } from '../../engine/endings.js';
import type { Lane } from '../../engine/ports.js';
import type { Candidate, Snapshot } from '../../engine/records.js';
import { someOf } from '../../engine/wording.js';
import { WIPED, type Candidates } from '../candidate.js';
import type { SiteRequest } from '../site.js';
import { Turn } from './turn.js';
import { screen } from './unrecorded.js';
import { Vault } from './vault.js';
import type { WorkingTree } from './working-tree.js';

/** The agent's work on the user's own files. */
export class InPlaceLane implements Lane {
  readonly path: string;
  /** What the agent left last, less what has been rolled back. */
  work: Snapshot;
  /** The paths that the setup, the services and the gate had changed before any agent worked. */
  regenerated: Set<string> | undefined;
  /** Set once the files hold a change that may fool the gate and cannot be undone. */
  taint: RunEnded | undefined;
  private readonly tree: WorkingTree;
  private readonly candidates: Candidates;
  private readonly request: SiteRequest;
  private readonly vault: Vault;
  private turn: Turn | undefined;

  constructor(tree: WorkingTree, candidates: Candidates, request: SiteRequest) {
    this.tree = tree;
    this.candidates = candidates;
    this.request = request;
    this.path = tree.parts.roots.directory;
    this.work = tree.current;
    this.vault = new Vault(tree.parts.disk.top, (name) => request.processes.scratch(name));
  }

  async moveTo(snapshot: Snapshot): Promise<void> {
    const { tree } = this;
    await tree.moveTo(snapshot);
    this.work = snapshot;
    this.turn = await Turn.begin(tree, this.vault, this.request.signal);
    this.regenerated ??= new Set(await tree.differences(snapshot.tree, this.turn.before.onDisk));
  }

  async snapshot(iteration: number, parent: Snapshot): Promise<Candidate> {
    const { tree } = this;
    const turn = this.turn as Turn;
    const { snapshot, unrecorded } = await turn.end();
    const wiped = turn.before.paths.size > 1 && (await tree.parts.store.list(snapshot.tree)).size === 0;
    const candidate = await this.candidates.make(snapshot.tree, parent, iteration, wiped ? WIPED : undefined);
    this.work = tree.current = candidate;
    if (candidate.refusal) await this.undoTurn();
    else candidate.notes.push(...(await this.screen(unrecorded, turn)));
    return candidate;
  }

  /** Puts every file back as it was before the last agent call, ignored ones included. */
  async undoTurn(): Promise<void> {
    const { turn } = this;
    if (!turn) return;
    this.turn = undefined;
    const lost = await turn.undo();
    this.work = turn.from;
    if (lost.length > 0) this.request.warn(`No copy was kept of ${someOf(lost)}, so the rollback left that out.`);
  }

  /** Returns what the agent is to be told. */
  private async screen(unrecorded: string[], turn: Turn): Promise<string[]> {
    const { request } = this;
    const { kept, undone, stuck } = await screen(unrecorded, this.tree, turn, this.vault);
    if (kept.length > 0) request.warn(`The agent also changed ignored files, which no diff shows: ${someOf(kept)}.`);
    if (stuck.length > 0) {
      const reason = `The agent changed ${someOf(stuck)}, which could fool the gate, and no copy was kept.`;
      this.taint = new RunEnded({ status: 'failed:setup', reason, remedy: 'Install or restore that again.' });
    }
    if (undone.length === 0 || stuck.length > 0) return [];
    const note = `Changes to ignored files that decide how the tests run were undone: ${someOf(undone)}.`;
    request.warn(note);
    return [request.processes.redactor.text(`${note} Fix the code under test instead.`)];
  }
}
