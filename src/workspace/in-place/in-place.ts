import { writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Snapshot } from '../../engine/records.js';
import { real } from '../../paths.js';
import { Candidates } from '../candidate.js';
import { resolveCommit, type Repository } from '../repository.js';
import type { Origin, OriginRequest, Site, SiteRequest } from '../site.js';
import { Store } from '../store.js';
import { Disk } from './disk.js';
import { InPlaceLane } from './in-place-lane.js';
import { InPlaceStage } from './in-place-stage.js';
import { Listing } from './listing.js';
import type { Roots } from './roots.js';
import { WorkingTree, type Objections } from './working-tree.js';

export interface InPlaceRequest extends OriginRequest {
  roots: Roots;
  /** Asks the guard about a change that is in no candidate. */
  objections(origin: Pick<Origin, 'store' | 'start' | 'subdirectory'>, changed: Snapshot): Promise<string[]>;
}

export interface InPlaceSite extends Site {
  /** Puts every file back as it was before the last agent call. */
  undoTurn: () => Promise<void>;
}

export interface InPlaceOrigin extends Origin {
  open(request: SiteRequest): InPlaceSite;
}

function openStore({ roots, runDirectory, userEnv, processes }: InPlaceRequest): Store {
  const repositories = roots.all.flatMap(({ repository }) => repository ?? []);
  const objectFormat = repositories[0]?.objectFormat ?? 'sha1';
  const lending = repositories.filter((repository) => repository.objectFormat === objectFormat);
  const store = new Store({
    path: join(runDirectory, 'store.git'),
    alternates: [...new Set(lending.map(({ objects }) => objects))],
    objectFormat,
    env: { PATH: userEnv.PATH ?? '' },
    processes,
  });
  // These outrank every .gitattributes, so that a blob is its file's very bytes.
  writeFileSync(join(store.path, 'info/attributes'), '* -text -filter -ident -working-tree-encoding\n');
  store.exclude(['node_modules/', '__pycache__/', '.venv/']);
  return store;
}

/** One tree that holds all that the repositories have committed, to be searched. */
async function committedIn(repositories: Repository[], store: Store): Promise<string> {
  const lending = repositories.filter(({ objects }) => store.spec.alternates.includes(objects));
  const heads = await Promise.all(lending.map((repository) => resolveCommit(repository, 'HEAD')));
  const input = heads.flatMap((head, index) => (head ? [`040000 tree ${head.tree}\t${index}\n`] : [])).join('');
  return store.git.text(['mktree'], { input });
}

/** Resolves the links in a path whose end may not exist yet. */
function resolved(path: string): string {
  return real([path])[0] ?? (dirname(path) === path ? path : join(resolved(dirname(path)), basename(path)));
}

function openSite(tree: WorkingTree, request: InPlaceRequest, candidates: Candidates, site: SiteRequest): InPlaceSite {
  const { store, start } = tree.parts;
  const lane = new InPlaceLane(tree, candidates, site);
  const stage = new InPlaceStage(request.workflow, tree, lane, site);
  return {
    start,
    stage,
    lane: () => Promise.resolve(lane),
    placeAt: () => stage,
    diff: (from, to, maxLines) => store.diffForPrompt(from, to, maxLines),
    undoTurn: () => lane.undoTurn(),
    async handOver(final) {
      await tree.moveTo((lane.work = final));
      return undefined;
    },
    // An ending may come while the original tests are on disk.
    close: () => tree.moveTo(lane.work),
  };
}

/** Agents and gates work on the user's own files. Their repositories are read, and never written. */
export async function inPlaceOrigin(request: InPlaceRequest): Promise<InPlaceOrigin> {
  const { roots } = request;
  const store = openStore(request);
  const ownPaths = [...request.ownPaths, dirname(request.runDirectory)].map(resolved);
  const listing = new Listing(roots, store, ownPaths);
  const disk = new Disk(roots.top, store);
  const paths = await listing.first(request.userEnv);
  await disk.pin(listing.pointers);
  const { repositories } = listing;
  const whole = repositories.find(({ top }) => top === roots.top);
  const [files, head, committed] = await Promise.all([
    disk.read(paths),
    whole && resolveCommit(whole, 'HEAD'),
    committedIn(repositories, store),
  ]);
  const start = head?.tree === files ? head : await store.commit(files, undefined, 'The files that the run began with');
  const subdirectory = relative(roots.top, roots.directory);
  const objections: Objections = (before, after) => request.objections({ store, start: before, subdirectory }, after);
  const tree = new WorkingTree({ roots, store, disk, listing, ownPaths, start, objections });
  const gitDirectories = repositories.map(({ gitDirectory }) => gitDirectory);
  return {
    start,
    dirty: start !== head,
    subdirectory,
    store,
    // A checkout's credentials are in its configuration, which git can do without unless it names another hash.
    hidden: repositories
      .filter((each) => each.objectFormat === 'sha1')
      .map((each) => join(each.gitDirectory, 'config')),
    readable: gitDirectories,
    open: (site) => openSite(tree, request, new Candidates(store, committed), site),
  };
}
