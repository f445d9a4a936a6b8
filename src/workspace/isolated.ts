import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../errors.js';
import { AgentLane } from './agent-lane.js';
import { Candidates } from './candidate.js';
import type { CheckoutPlan, FileSettings } from './checkout.js';
import { JudgeStage } from './judge-stage.js';
import { completeTree } from './partial-clone.js';
import { redirectsFolder } from './python.js';
import { RefKeeper } from './ref-keeper.js';
import { findRepository, type Repository } from './repository.js';
import type { Origin, OriginRequest, Place, Site, SiteRequest } from './site.js';
import { findStart, withheldNotice } from './start.js';
import { Store } from './store.js';
import { findSubmodules, objectsOf } from './submodules.js';

/** The settings that decide how files map to blobs. Filters other than LFS stay behind: they run the repository's code. */
const CARRIED_SETTINGS = String.raw`^(core\.(autocrlf|eol|ignorecase|precomposeunicode|excludesfile)|filter\.lfs\.(clean|process))$`;

async function carriedSettings(repository: Repository): Promise<FileSettings> {
  const settings = ((await repository.git.ask(['config', '-z', '--get-regexp', CARRIED_SETTINGS])) ?? '')
    .split('\0')
    .slice(0, -1);
  const core = settings
    .filter((setting) => setting.startsWith('core.'))
    .map((setting) => {
      const [key = '', value = 'true'] = setting.split('\n');
      return `${key.slice('core.'.length)} = ${JSON.stringify(value)}`;
    });
  return { core, usesLfs: settings.some((setting) => setting.startsWith('filter.')) };
}

function openStore(
  repository: Repository,
  { core, usesLfs }: FileSettings,
  { runDirectory, userEnv, processes }: OriginRequest,
): Store {
  const lfsStorage = usesLfs ? join(repository.gitDirectory, 'lfs') : undefined;
  const lfs =
    lfsStorage &&
    `[filter "lfs"]\nprocess = git-lfs filter-process\nrequired = true\n[lfs]\nstorage = ${JSON.stringify(lfsStorage)}\nskipdownloaderrors = true`;
  const store = new Store({
    path: join(runDirectory, 'store.git'),
    alternates: [repository.objects],
    objectFormat: repository.objectFormat,
    config: [...core, lfs ?? ''].join('\n'),
    env: { PATH: userEnv.PATH ?? '', HOME: userEnv.HOME ?? '' },
    processes,
    lfsStorage,
  });
  const excludeFile = join(repository.gitDirectory, 'info/exclude');
  store.exclude(['node_modules/', '__pycache__/', existsSync(excludeFile) ? readFileSync(excludeFile, 'utf8') : '']);
  return store;
}

function openSite(plan: CheckoutPlan, keeper: RefKeeper, candidates: Candidates, request: SiteRequest): Site {
  const { start, store } = plan;
  const lanes = new Map<number, { lane: AgentLane; ready: Promise<void> }>();
  return {
    start,
    stage: new JudgeStage(plan),
    diff: (from, to, maxLines) => store.diffForPrompt(from, to, maxLines),
    async lane(index) {
      let entry = lanes.get(index);
      if (!entry) {
        const lane = new AgentLane({
          plan,
          name: `agent-${index + 1}`,
          candidates,
          signal: request.signal,
          onCandidate: ({ commit }, iteration) => keeper.keepIteration(commit, iteration),
        });
        lanes.set(index, (entry = { lane, ready: lane.prepare() }));
      }
      await entry.ready;
      return entry.lane;
    },
    placeAt: (path) => [...lanes.values()].find(({ lane }) => lane.path === path)?.lane.checkout as Place,
    async handOver(final, branch) {
      if (!branch) return undefined;
      const { commit } = await store.commit(final.tree, start, branch.message);
      // Git cannot have a branch "untilgreen" and branches under "untilgreen/".
      const name = / refs\/heads\/untilgreen$/m.test(plan.refs) ? branch.name.replace('/', '-') : branch.name;
      await keeper.keepBranch(commit, name);
      return { commit, branch: name };
    },
    async close() {
      await Promise.allSettled([...lanes.values()].map(({ ready }) => ready));
      await keeper
        .settle()
        .catch((error: unknown) =>
          request.warn(`The iterations' commits are only in the history: ${messageOf(error)}`),
        );
    },
  };
}

/** The default mode: agents and gates work in checkouts of their own, and the user's is left alone. */
export async function isolatedOrigin(request: OriginRequest): Promise<Origin> {
  const { workflow, runDirectory, userEnv } = request;
  const repository = await findRepository(workflow.directory, userEnv);
  const carrying = carriedSettings(repository);
  const opening = carrying.then((settings) => openStore(repository, settings, request));
  const [{ start, committed, withheld }, fileSettings, store, refs] = await Promise.all([
    findStart(repository, opening, request),
    carrying,
    opening,
    repository.git.text([
      'for-each-ref',
      '--format=%(objectname) %(refname)',
      'refs/heads',
      'refs/remotes',
      'refs/tags',
    ]),
  ]);
  await completeTree(repository, start.tree, request.signal);
  const entries = await store.list(start.tree);
  const submodules = await findSubmodules(repository.top, entries, userEnv);
  return {
    start,
    dirty: start.commit !== committed?.commit,
    subdirectory: repository.subdirectory,
    store,
    hidden: [repository.gitDirectory],
    readable: [
      repository.top,
      repository.objects,
      store.objects,
      redirectsFolder(runDirectory),
      ...objectsOf(submodules),
    ],
    open(site) {
      if (withheld.length > 0) site.warn(withheldNotice(withheld));
      const startPaths = [...entries.keys()];
      const plan = {
        workflow,
        repository,
        store,
        start,
        startPaths,
        submodules,
        refs,
        fileSettings,
        runDirectory,
        processes: site.processes,
        env: site.env,
      };
      return openSite(
        plan,
        new RefKeeper(repository, store, request.runId),
        new Candidates(store, committed?.tree),
        site,
      );
    },
  };
}
