export const id = 5458;
export const ids = [5458];
export const modules = {

/***/ 15458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  claimInPlace: () => (/* binding */ claimInPlace)
});

// EXTERNAL MODULE: ./src/judge/inspector.ts + 52 modules
var inspector = __webpack_require__(55184);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/workspace/candidate.ts
var workspace_candidate = __webpack_require__(67096);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var workspace_repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/workspace/store.ts
var workspace_store = __webpack_require__(22188);
// EXTERNAL MODULE: ./src/workspace/bytecode.ts
var bytecode = __webpack_require__(9914);
// EXTERNAL MODULE: ./src/workspace/tree-entries.ts
var tree_entries = __webpack_require__(63536);
// EXTERNAL MODULE: ./src/workspace/in-place/survey.ts
var in_place_survey = __webpack_require__(98753);
;// CONCATENATED MODULE: ./src/workspace/in-place/disk.ts





const separated = (paths) => paths.map((path) => `${path}\0`).join('');
/** The user's files, read into trees and written from them byte for byte, through the run's own index. */
class Disk {
    top;
    store;
    git;
    /** What the index holds. Git's own check misses an edit within the second that keeps the size and the time. */
    indexed = new Map();
    tree;
    /** Git knows two modes, and a private file must come back private. By path and executable bit, as first seen. */
    permissions = new Map();
    constructor(top, store) {
        this.top = top;
        this.store = store;
        this.git = store.gitFor(top, store.spec.processes.scratch('index'));
    }
    /** Adds submodules that are not checked out to every later tree. */
    async pin(pointers) {
        await (0,tree_entries/* stageEntries */.fk)(this.git, [...pointers].map(([path, object]) => [path, { mode: tree_entries/* GITLINK */.Rt, object }]));
    }
    /** The tree of those of the paths that exist. */
    async read(paths) {
        const found = new Map();
        const fresh = [];
        const isReal = this.realFolders();
        for (const path of paths) {
            const file = (0,external_node_path_.join)(this.top, path);
            const stamp = isReal((0,external_node_path_.dirname)(file)) ? (0,in_place_survey/* stampOf */.Zs)(file) : undefined;
            if (!stamp)
                continue;
            if (!(0,in_place_survey/* sameStamp */.kQ)(stamp, this.indexed.get(path))) {
                if (!(0,in_place_survey/* isLink */.PJ)(stamp) && !(0,in_place_survey/* ifReachable */.zv)(() => ((0,external_node_fs_.accessSync)(file, external_node_fs_.constants.R_OK), true)))
                    continue;
                fresh.push(path);
                const key = permissionKey(path, stamp);
                if (!(0,in_place_survey/* isLink */.PJ)(stamp) && !this.permissions.has(key))
                    this.permissions.set(key, stamp.mode);
            }
            found.set(path, stamp);
        }
        const stale = [...this.indexed].flatMap(([path, stamp]) => ((0,in_place_survey/* sameStamp */.kQ)(stamp, found.get(path)) ? [] : [path]));
        if (this.tree !== undefined && stale.length + fresh.length === 0)
            return this.tree;
        await this.update(['--force-remove'], stale);
        await this.update(['--add', '--remove', '--replace'], fresh);
        this.indexed = found;
        return (this.tree = await this.git.text(['write-tree']));
    }
    /** Makes these paths as the tree has them, and touches no other. */
    async write(tree, paths) {
        if (paths.length === 0)
            return;
        (0,bytecode/* forgetBytecode */.N)(this.top, paths);
        const entries = await this.store.list(tree);
        const isReal = this.realFolders();
        for (const file of paths.filter((path) => !entries.has(path)).map((path) => (0,external_node_path_.join)(this.top, path))) {
            if (isReal((0,external_node_path_.dirname)(file)) && (0,in_place_survey/* stampOf */.Zs)(file))
                (0,external_node_fs_.rmSync)(file);
        }
        const wanted = paths.filter((path) => entries.has(path));
        if (wanted.length === 0)
            return;
        const git = this.store.gitFor(this.top, this.store.spec.processes.scratch('index'));
        await git.text(['read-tree', tree]);
        await git.text(['checkout-index', '-f', '-z', '--stdin'], { input: separated(wanted) });
        for (const path of wanted) {
            const stamp = (0,in_place_survey/* stampOf */.Zs)((0,external_node_path_.join)(this.top, path));
            const mode = stamp && !(0,in_place_survey/* isLink */.PJ)(stamp) ? this.permissions.get(permissionKey(path, stamp)) : undefined;
            if (mode !== undefined)
                (0,external_node_fs_.chmodSync)((0,external_node_path_.join)(this.top, path), mode);
        }
    }
    async update(options, paths) {
        if (paths.length > 0)
            await this.git.text(['update-index', ...options, '-z', '--stdin'], { input: separated(paths) });
    }
    /** A folder that has become a link leads out of the tree. */
    realFolders() {
        const known = new Map();
        return (folder) => {
            if (!known.has(folder))
                known.set(folder, (0,in_place_survey/* ifReachable */.zv)(() => (0,external_node_fs_.realpathSync)(folder)) === folder);
            return known.get(folder) === true;
        };
    }
}
function permissionKey(path, { mode }) {
    return `${mode & external_node_fs_.constants.S_IXUSR} ${path}`;
}

// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/workspace/remove.ts
var remove = __webpack_require__(17749);
;// CONCATENATED MODULE: ./src/workspace/in-place/dependencies.ts
/** Tells what a package manager did to installed dependencies from what was done to them by hand. */
const STORE = /(?:^|\/)(?:node_modules|site-packages)\//;
const NODE_PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+\//;
/** What an installer rewrites whenever it runs. */
const RECORD = /node_modules\/\.(?:package-lock\.json|modules\.yaml|yarn-integrity|yarn-state\.yml)$|\.dist-info\/RECORD$/;
const CACHE = /(?:^|\/)(?:\.cache|\.vite(?:-temp|st)?|\.tmp|\.prisma|__pycache__|\.\w+_cache|\.gradle|\.turbo|\.next)\//;
const isDependency = (path) => STORE.test(path);
/** Tools make these again, and check them against their inputs. */
const isCache = (path) => CACHE.test(path);
/** Of the changed dependency files, those that no installation explains. */
function editedByHand(changed, writes) {
    const records = writes.touched.filter((path) => RECORD.test(path));
    if (records.length === 0)
        return changed;
    const touched = new Set(writes.touched);
    // A Python module need not be named after its distribution, so any that was replaced may own it.
    const replacedPython = records.some((path) => path.endsWith('/RECORD') && writes.existed(path));
    return changed.filter((path) => {
        if (!writes.existed(path))
            return false;
        const folder = NODE_PACKAGE.exec(path)?.[0];
        if (folder === undefined)
            return path.endsWith('.py') && !replacedPython;
        const manifest = `${folder}package.json`;
        const sameVersion = writes.existed(manifest) && (!touched.has(manifest) || writes.unchanged(manifest) === true);
        return sameVersion && writes.unchanged(path) === false && /\.[cm]?js$/.test(path);
    });
}

// EXTERNAL MODULE: ./src/workspace/in-place/open-files.ts
var open_files = __webpack_require__(20957);
;// CONCATENATED MODULE: ./src/workspace/in-place/turn.ts








/** Names that a service's log, pid file, database or program may have, and that source does not. */
const SERVICE_PRODUCT = /\.(?:log|out|pid|txt|db|sqlite3?|rdb|aof|jsonl?)$|(?:^|\/)[^./]+$/;
const foldersOf = (path) => (0,paths/* upFrom */.c9)(path).slice(1, -1);
/** Inodes are reused, and not every file system records a birth. */
const identity = ({ inode, born, size }) => `${inode} ${born || size}`;
/** The files as they were just before one agent call: to tell what the agent did, and to undo it. */
class Turn {
    from;
    before;
    tree;
    vault;
    sourceFolders;
    constructor(tree, vault, before) {
        this.tree = tree;
        this.vault = vault;
        this.before = before;
        this.from = tree.current;
        this.sourceFolders = new Set([...before.paths].flatMap(foldersOf));
    }
    static async begin(tree, vault, signal) {
        const { disk } = tree.parts;
        const paths = await tree.paths();
        const [survey, onDisk] = await Promise.all([tree.survey(), disk.read(paths)]);
        const turn = new Turn(tree, vault, { survey, paths, onDisk, inUse: (0,open_files/* inUseUnder */.V)(disk.top) });
        const loose = [...survey.files].filter(([path]) => !paths.has(path) && !isCache(path) && !turn.isServices(path));
        await vault.hold(new Map(loose), signal);
        return turn;
    }
    async end() {
        const { tree, before } = this;
        const { disk, listing } = tree.parts;
        const [survey, listed] = await Promise.all([tree.survey(), listing.unignored()]);
        const { files: open } = (0,open_files/* inUseUnder */.V)(disk.top);
        const isAgents = (path) => !this.isServices(path) && !open.has(path);
        // What was ignored stays so, whatever has become of the rules: it may be a secret, and is not the agent's to lose.
        const loose = new Set([...before.survey.files].flatMap(([path, stamp]) => (before.paths.has(path) ? [] : [identity(stamp)])));
        const isNew = (path, stamp = survey.files.get(path)) => stamp !== undefined && !before.survey.files.has(path) && !loose.has(identity(stamp));
        const recorded = new Set([...before.paths, ...listed.filter((path) => isNew(path) && isAgents(path))]);
        const onDisk = await disk.read(recorded);
        const changed = (await tree.differences(before.onDisk, onDisk)).filter(isAgents);
        const touched = (0,in_place_survey/* touchedBetween */.Zv)(before.survey, survey);
        (0,bytecode/* forgetBytecode */.N)(disk.top, touched);
        return {
            snapshot: await tree.taking(onDisk, changed),
            unrecorded: touched.filter((path) => !recorded.has(path) && isAgents(path)),
        };
    }
    /** Puts everything back as it was. Returns the files that could not be. */
    async undo() {
        const { tree, before, vault } = this;
        const survey = await tree.survey();
        const { files: open } = (0,open_files/* inUseUnder */.V)(tree.parts.disk.top);
        const touched = (0,in_place_survey/* touchedBetween */.Zv)(before.survey, survey).filter((path) => !open.has(path));
        (0,bytecode/* forgetBytecode */.N)(tree.parts.disk.top, touched);
        const moved = this.clearAway(touched, survey);
        const old = touched.filter((path) => before.survey.files.has(path) && !this.isServices(path));
        const recorded = old.filter((path) => before.paths.has(path));
        await tree.parts.disk.write(before.onDisk, recorded);
        for (const path of recorded) {
            const stamp = before.survey.files.get(path);
            if (!(0,in_place_survey/* isLink */.PJ)(stamp))
                (0,external_node_fs_.chmodSync)(this.at(path), stamp.mode);
        }
        tree.current = this.from;
        const loose = old.filter((path) => !before.paths.has(path) && !isCache(path));
        return loose.filter((path) => !vault.matches(path) && !vault.restore(path) && !moved.has(path));
    }
    /** Removes the new files and folders. A file that was only moved goes back, since it may be too large for a copy. */
    clearAway(touched, now) {
        const { survey: then, paths } = this.before;
        const identityIn = ({ files }, path) => {
            const stamp = files.get(path);
            return stamp ? identity(stamp) : '';
        };
        const gone = touched.filter((path) => !paths.has(path) && identityIn(then, path) !== identityIn(now, path));
        const origins = new Map(gone.map((path) => [identityIn(then, path), path]));
        const moves = new Map();
        for (const path of touched.filter((each) => !then.files.has(each) && !this.isInDataFolder(each))) {
            const origin = origins.get(identityIn(now, path));
            // A failed restart may have left a process that `stop` finds by its pid file.
            const isNeeded = path.endsWith('.pid') && this.tree.serviceFiles.has(path);
            if (origin !== undefined)
                moves.set(origin, path);
            else if (!isNeeded)
                (0,external_node_fs_.rmSync)(this.at(path), { recursive: true, force: true });
        }
        for (const folder of then.folders)
            if (!now.folders.has(folder))
                (0,external_node_fs_.mkdirSync)(this.at(folder), { recursive: true });
        for (const [origin, path] of moves) {
            if (now.files.has(origin))
                (0,external_node_fs_.rmSync)(this.at(origin), { recursive: true });
            (0,external_node_fs_.renameSync)(this.at(path), this.at(origin));
        }
        for (const folder of [...now.folders].toReversed())
            if (!then.folders.has(folder))
                (0,remove/* removeIfEmpty */.V)(this.at(folder));
        return new Set(moves.keys());
    }
    at(path) {
        return (0,external_node_path_.join)(this.tree.parts.disk.top, path);
    }
    /** A service goes on writing while the agent works, and its files must not be swapped under it. */
    isServices(path) {
        const { paths, inUse } = this.before;
        if (inUse.files.has(path))
            return true;
        if (!this.tree.serviceFiles.has(path))
            return this.isInDataFolder(path);
        return !paths.has(path) || (SERVICE_PRODUCT.test(path) && !this.tree.parts.listing.tracked.has(path));
    }
    isInDataFolder(path) {
        const { folders } = this.before.inUse;
        const isData = (folder) => folders.has(folder) && !this.sourceFolders.has(folder);
        return !isDependency(path) && foldersOf(path).some(isData);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/file-chunks.ts
var file_chunks = __webpack_require__(91704);
// EXTERNAL MODULE: ./src/sha256.ts
var sha256 = __webpack_require__(38868);
;// CONCATENATED MODULE: ./src/workspace/in-place/vault.ts







const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_BYTES = 2 ** 30;
const MAX_FILES = 100_000;
const BATCH = 200;
/** A copy may be of a private file. */
const APPEND = { flag: 'a', mode: 0o600 };
/** Files of the user's own come before what can be installed again, and shallow ones before deep ones. */
function byWorth(paths) {
    return paths
        .map((path) => ({ path, rank: path.split('/').length + (isDependency(path) ? 1000 : 0) }))
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ path }) => path);
}
/**
 * Copies of files that are in no snapshot, such as `.env`. They never leave the run's folder, and lie in one archive:
 * removing a file for each would hold up the run's end for seconds.
 */
class Vault {
    top;
    scratch;
    archive;
    copies = new Map();
    length = 0;
    constructor(top, scratch) {
        this.top = top;
        this.scratch = scratch;
        this.archive = scratch('vault');
    }
    /** Holds as many of these files as fit, and no others. What it holds already is not copied again. */
    async hold(files, signal) {
        let bytes = 0;
        for (const [path, { stamp }] of this.copies) {
            if ((0,in_place_survey/* sameStamp */.kQ)(stamp, files.get(path)))
                bytes += stamp.size;
            else
                this.copies.delete(path);
        }
        for (const path of byWorth([...files.keys()].filter((each) => !this.copies.has(each)))) {
            const stamp = files.get(path);
            if (stamp.size > MAX_FILE_BYTES || bytes + stamp.size > MAX_BYTES || this.copies.size >= MAX_FILES)
                continue;
            const held = (0,in_place_survey/* ifReachable */.zv)(() => this.take((0,external_node_path_.join)(this.top, path), stamp));
            if (held === undefined)
                continue;
            this.copies.set(path, { stamp, held });
            bytes += stamp.size;
            if (this.copies.size % BATCH === 0)
                await (0,promises_.setImmediate)();
            signal.throwIfAborted();
        }
    }
    /** Writes out the copy of a file that is no link, and returns where. */
    extract(path) {
        const copy = this.copies.get(path);
        if (typeof copy?.held !== 'number')
            return undefined;
        const file = this.scratch('copy');
        this.writeOut(copy.held, copy.stamp.size, file);
        return file;
    }
    /** Whether the file holds what its copy does; undefined without a copy. */
    matches(path) {
        const copy = this.copies.get(path);
        if (!copy)
            return undefined;
        const { held, stamp } = copy;
        const file = (0,external_node_path_.join)(this.top, path);
        const now = (0,in_place_survey/* stampOf */.Zs)(file);
        if (now?.mode !== stamp.mode || now.size !== stamp.size)
            return false;
        if (typeof held === 'string')
            return (0,external_node_fs_.readlinkSync)(file) === held;
        return (0,sha256/* sha256 */.s)((0,file_chunks/* readChunks */.zO)(file)) === (0,sha256/* sha256 */.s)((0,file_chunks/* readChunks */.zO)(this.archive, { start: held, size: stamp.size }));
    }
    /** False without a copy. */
    restore(path) {
        const copy = this.copies.get(path);
        if (!copy)
            return false;
        const file = (0,external_node_path_.join)(this.top, path);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.rmSync)(file, { recursive: true, force: true });
        if (typeof copy.held === 'string') {
            (0,external_node_fs_.symlinkSync)(copy.held, file);
        }
        else {
            this.writeOut(copy.held, copy.stamp.size, file);
            (0,external_node_fs_.chmodSync)(file, copy.stamp.mode);
        }
        return true;
    }
    /** Undefined for a file that has shrunk since it was stamped. */
    take(file, stamp) {
        if ((0,in_place_survey/* isLink */.PJ)(stamp))
            return (0,external_node_fs_.readlinkSync)(file);
        const start = this.length;
        this.length += (0,file_chunks/* writeChunks */.a7)(this.archive, (0,file_chunks/* readChunks */.zO)(file, { size: stamp.size }), APPEND);
        return this.length - start === stamp.size ? start : undefined;
    }
    writeOut(start, size, target) {
        (0,file_chunks/* writeChunks */.a7)(target, (0,file_chunks/* readChunks */.zO)(this.archive, { start, size }), APPEND);
    }
}

;// CONCATENATED MODULE: ./src/workspace/in-place/unrecorded.ts





/** The guard reads each file with a process of its own, and a build may write thousands. */
const MAX_REVIEWED = 200;
const MAX_REVIEWED_BYTES = 4 * 2 ** 20;
/** The snapshot with these paths holding what these files do. A path without a file is left out. */
async function overlay(tree, base, files) {
    const { store } = tree.parts;
    const present = files.filter((entry) => {
        const stats = (0,in_place_survey/* ifReachable */.zv)(() => (0,external_node_fs_.statSync)(entry[1] ?? ''));
        return stats !== undefined && stats.isFile() && stats.size <= MAX_REVIEWED_BYTES;
    });
    if (present.length === 0)
        return base;
    const objects = await store.git.text(['hash-object', '-w', '--no-filters', '--', ...present.map(([, file]) => file)]);
    const ids = objects.split('\n');
    const entries = present.map(([path], index) => [
        path,
        { mode: '100644', object: ids[index] ?? '' },
    ]);
    return { ...base, tree: await store.treeWith(base.tree, entries) };
}
/** The gate sees ignored files too. So the guard is shown them, and what it objects to is undone before any gate. */
async function screen(touched, tree, turn, vault) {
    const at = (path) => (0,external_node_path_.join)(tree.parts.disk.top, path);
    const existed = (path) => turn.before.survey.files.has(path);
    // Python can be told to trust a compiled file whatever its source says.
    for (const path of touched)
        if (/(?:^|\/)__pycache__\/[^/]+$/.test(path))
            (0,external_node_fs_.rmSync)(at(path), { force: true });
    const changed = touched.filter((path) => !isCache(path) && !path.endsWith('.git') && !vault.matches(path));
    const own = byWorth(changed.filter((path) => !isDependency(path)));
    const edited = editedByHand(changed.filter((path) => isDependency(path) && (0,external_node_fs_.existsSync)(at(path))), { touched, existed, unchanged: (path) => vault.matches(path) });
    const shown = [...own.slice(0, MAX_REVIEWED), ...edited.slice(0, MAX_REVIEWED)];
    if (shown.length === 0)
        return { kept: [], undone: [], stuck: [] };
    const [before, after] = await Promise.all([
        overlay(tree, turn.from, shown.map((path) => [path, vault.extract(path)])),
        overlay(tree, turn.from, shown.map((path) => [path, at(path)])),
    ]);
    const objected = new Set(await tree.parts.objections(before, after));
    const offending = [...own.filter((path) => objected.has(path)), ...([...objected].some(isDependency) ? edited : [])];
    const stuck = offending.filter((path) => existed(path) && !vault.restore(path));
    for (const path of offending)
        if (!existed(path))
            (0,external_node_fs_.rmSync)(at(path), { force: true });
    return { kept: own.filter((path) => !objected.has(path)), undone: offending, stuck };
}

;// CONCATENATED MODULE: ./src/workspace/in-place/in-place-lane.ts






/** The agent's work on the user's own files. */
class InPlaceLane {
    path;
    /** What the agent left last, less what has been rolled back. */
    work;
    /** The paths that the setup, the services and the gate had changed before any agent worked. */
    regenerated;
    /** Set once the files hold a change that may fool the gate and cannot be undone. */
    taint;
    tree;
    candidates;
    request;
    vault;
    turn;
    constructor(tree, candidates, request) {
        this.tree = tree;
        this.candidates = candidates;
        this.request = request;
        this.path = tree.parts.roots.directory;
        this.work = tree.current;
        this.vault = new Vault(tree.parts.disk.top, (name) => request.processes.scratch(name));
    }
    async moveTo(snapshot) {
        const { tree } = this;
        await tree.moveTo(snapshot);
        this.work = snapshot;
        this.turn = await Turn.begin(tree, this.vault, this.request.signal);
        this.regenerated ??= new Set(await tree.differences(snapshot.tree, this.turn.before.onDisk));
    }
    async snapshot(iteration, parent) {
        const { tree } = this;
        const turn = this.turn;
        const { snapshot, unrecorded } = await turn.end();
        const wiped = turn.before.paths.size > 1 && (await tree.parts.store.list(snapshot.tree)).size === 0;
        const candidate = await this.candidates.make(snapshot.tree, parent, iteration, wiped ? workspace_candidate/* WIPED */.O : undefined);
        this.work = tree.current = candidate;
        if (candidate.refusal)
            await this.undoTurn();
        else
            candidate.notes.push(...(await this.screen(unrecorded, turn)));
        return candidate;
    }
    /** Puts every file back as it was before the last agent call, ignored ones included. */
    async undoTurn() {
        const { turn } = this;
        if (!turn)
            return;
        this.turn = undefined;
        const lost = await turn.undo();
        this.work = turn.from;
        if (lost.length > 0)
            this.request.warn(`No copy was kept of ${(0,wording/* someOf */.yU)(lost)}, so the rollback left that out.`);
    }
    /** Returns what the agent is to be told. */
    async screen(unrecorded, turn) {
        const { request } = this;
        const { kept, undone, stuck } = await screen(unrecorded, this.tree, turn, this.vault);
        if (kept.length > 0)
            request.warn(`The agent also changed ignored files, which no diff shows: ${(0,wording/* someOf */.yU)(kept)}.`);
        if (stuck.length > 0) {
            const reason = `The agent changed ${(0,wording/* someOf */.yU)(stuck)}, which could fool the gate, and no copy was kept.`;
            this.taint = new endings/* RunEnded */.Q({ status: 'failed:setup', reason, remedy: 'Install or restore that again.' });
        }
        if (undone.length === 0 || stuck.length > 0)
            return [];
        const note = `Changes to ignored files that decide how the tests run were undone: ${(0,wording/* someOf */.yU)(undone)}.`;
        request.warn(note);
        return [request.processes.redactor.text(`${note} Fix the code under test instead.`)];
    }
}

// EXTERNAL MODULE: ./src/workspace/find.ts
var find = __webpack_require__(11150);
// EXTERNAL MODULE: ./src/workspace/setup-inputs.ts
var setup_inputs = __webpack_require__(58872);
// EXTERNAL MODULE: ./src/workspace/setup.ts
var workspace_setup = __webpack_require__(25752);
;// CONCATENATED MODULE: ./src/workspace/in-place/in-place-stage.ts







/** Such a setup reads the source, and its results go stale with any change. */
const BUILDS = /\b(?:build|compile|generate|make|tsc)\b/;
/** Gates on the user's own files. */
class InPlaceStage {
    sharedWithAgent = true;
    root;
    path;
    env;
    workflow;
    tree;
    lane;
    request;
    /** The tree that the setup last ran on. */
    installed;
    constructor(workflow, tree, lane, request) {
        this.workflow = workflow;
        this.tree = tree;
        this.lane = lane;
        this.request = request;
        ({ top: this.root, directory: this.path } = tree.parts.roots);
        this.env = request.env;
    }
    async present(snapshot, signal) {
        if (this.lane.taint)
            throw this.lane.taint;
        await this.tree.moveTo(snapshot);
        const obstacle = await this.setUp(snapshot, signal);
        await this.repairTests();
        return obstacle;
    }
    async preserving(work) {
        const marker = this.request.processes.scratch('marker');
        (0,external_node_fs_.writeFileSync)(marker, '');
        const result = await work();
        const folders = this.tree.parts.roots.outermost.map((folder) => (0,external_node_path_.relative)(this.root, folder));
        for (const path of await (0,find/* writtenSince */.wu)(marker, this.root, folders))
            this.tree.serviceFiles.add(path);
        await this.repairTests();
        return result;
    }
    async setUp({ tree }, signal) {
        const { setup } = this.workflow;
        if (setup === undefined)
            return undefined;
        if (this.installed !== undefined) {
            const changed = await this.tree.differences(this.installed, tree);
            if (!changed.some((path) => (0,setup_inputs/* isManifest */.Yh)(path) || BUILDS.test(setup)))
                return undefined;
        }
        const obstacle = await (0,workspace_setup/* runSetup */.x)(setup, this, this.request.processes, signal);
        this.installed = obstacle ? undefined : tree;
        return obstacle;
    }
    /** The agent's code runs in gates and services too, and must not rewrite the tests from there. */
    async repairTests() {
        const { tree } = this;
        const { regenerated } = this.lane;
        if (!regenerated)
            return;
        const { disk, objections } = tree.parts;
        const onDisk = await disk.read(await tree.paths());
        // The workflow's files were read at the start, so the user may edit them meanwhile.
        const own = this.workflow.ownFiles.map((file) => (0,external_node_path_.relative)(this.root, (0,external_node_path_.join)(this.path, file)));
        const differing = await tree.differences(tree.current.tree, onDisk);
        const drifted = differing.filter((path) => !regenerated.has(path) && !own.includes(path));
        if (drifted.length === 0)
            return;
        const objected = await objections(tree.current, await tree.taking(onDisk, drifted));
        const { files: open } = (0,open_files/* inUseUnder */.V)(this.root);
        const spoilt = drifted.filter((path) => objected.includes(path) && !open.has(path));
        await disk.write(tree.current.tree, spoilt);
        if (spoilt.length > 0)
            this.request.warn(`Put back, after a change outside the agent's turn: ${(0,wording/* someOf */.yU)(spoilt)}.`);
    }
}

// EXTERNAL MODULE: ./src/process/user-folders.ts
var user_folders = __webpack_require__(94618);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
;// CONCATENATED MODULE: ./src/workspace/in-place/roots.ts




async function rootAt(folder, env) {
    if ((0,paths/* repositoryTop */.Ky)(folder) === undefined)
        return { folder };
    const repository = await (0,workspace_repository/* findRepository */.W1)(folder, env).catch((error) => {
        if (error instanceof errors/* UsageError */.eb)
            return undefined;
        throw error;
    });
    const ignored = repository?.subdirectory && (await repository.git.ask(['check-ignore', '--', `./${repository.subdirectory}/`]));
    return ignored ? { folder } : { folder, repository };
}
/** The workflow's whole repository, or else its folder, and each service's `work_dir`. */
async function findRoots(workflow, env) {
    const [directory] = (0,paths/* real */.x)([workflow.directory]);
    if (directory === undefined)
        throw new errors/* UsageError */.eb(`An in-place run cannot work in ${workflow.directory}.`);
    const folders = (0,paths/* real */.x)([directory, ...workflow.services.map(({ workDir }) => (0,external_node_path_.resolve)(directory, workDir))]);
    const all = (await Promise.all(folders.map((folder) => rootAt(folder, env)))).map((root) => root.folder === directory && root.repository ? { ...root, folder: root.repository.top } : root);
    const distinct = [...new Set(all.map(({ folder }) => folder))];
    const outermost = distinct.filter((folder) => !distinct.some((other) => other !== folder && (0,paths/* isWithin */.UO)(folder, other)));
    const top = (0,paths/* upFrom */.c9)(directory).find((above) => outermost.every((folder) => (0,paths/* isWithin */.UO)(folder, above))) ?? '/';
    return { top, directory, all, outermost };
}

;// CONCATENATED MODULE: ./src/workspace/in-place/listing.ts






/** Lists the files that belong in snapshots: what a repository tracks, and what none ignores. */
class Listing {
    /** Every repository that the roots lay in or held at the start. */
    repositories = [];
    tracked = new Set();
    /** Submodules that are not checked out, with their commits. */
    pointers = new Map();
    roots;
    store;
    ownPaths;
    /** Each repository's private ignore rules as they were at the start, by its top. */
    rules = new Map();
    constructor(roots, store, ownPaths) {
        this.roots = roots;
        this.store = store;
        this.ownPaths = ownPaths;
    }
    /** The files at the start. Only now are the user's repositories asked, since an agent can change their answers. */
    async first(env) {
        const visit = async (root) => {
            if (root.repository)
                await this.learn(root.repository, root.folder, env);
            return this.filesOf(root, async (folder) => visit(await rootAt(folder, env)));
        };
        const listed = (await Promise.all(this.roots.all.map(visit))).flat();
        return this.paths([...listed, ...[...this.tracked].map((path) => (0,external_node_path_.join)(this.roots.top, path))]);
    }
    /** The files that no rule ignores now. */
    async unignored() {
        const visit = (root) => this.filesOf(root, (folder) => visit({ folder }));
        return this.paths((await Promise.all(this.roots.all.map(visit))).flat());
    }
    paths(files) {
        const theirs = files.filter((file) => !(0,paths/* isWithinAny */.U5)(file, this.ownPaths));
        return [...new Set(theirs.map((file) => (0,external_node_path_.relative)(this.roots.top, file)))];
    }
    async filesOf({ folder, repository }, nested) {
        const top = repository?.top ?? folder;
        if (!(0,external_node_fs_.existsSync)(folder))
            return [];
        // To an empty index every file is untracked, and a repository inside is one entry that ends in a slash.
        const entries = await this.store
            .gitFor(top, this.store.spec.processes.scratch('index'))
            .fields(['ls-files', '-z', '--others', ...(this.rules.get(top) ?? []), '--exclude-standard', '--', folder], {
            env: { GIT_LITERAL_PATHSPECS: '1' },
        });
        const files = [];
        for (const entry of entries)
            files.push(entry.endsWith('/') ? await nested((0,external_node_path_.join)(top, entry.slice(0, -1))) : [(0,external_node_path_.join)(top, entry)]);
        return files.flat();
    }
    async learn(repository, folder, env) {
        const { git, top, gitDirectory } = repository;
        const [entries, configured] = await Promise.all([
            git.fields(['ls-files', '-z', '--stage', '--', folder], { env: { GIT_LITERAL_PATHSPECS: '1' } }),
            git.ask(['config', '--path', 'core.excludesFile']),
        ]);
        for (const entry of entries) {
            const [mode, object = ''] = entry.split(' ', 2);
            const file = (0,external_node_path_.join)(top, entry.slice(entry.indexOf('\t') + 1));
            if (mode !== tree_entries/* GITLINK */.Rt)
                this.tracked.add((0,external_node_path_.relative)(this.roots.top, file));
            else if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(file, '.git')))
                this.pointers.set((0,external_node_path_.relative)(this.roots.top, file), object);
        }
        if (this.rules.has(top))
            return;
        const usual = (0,user_folders/* inUserFolder */.vT)('config', env, 'git/ignore');
        const files = [(0,external_node_path_.resolve)(top, configured ?? usual), (0,external_node_path_.join)(gitDirectory, 'info/exclude')].filter(external_node_fs_.existsSync);
        const copy = this.store.spec.processes.scratch('excludes');
        (0,external_node_fs_.writeFileSync)(copy, files.map((file) => (0,external_node_fs_.readFileSync)(file, 'utf8')).join('\n'));
        this.rules.set(top, [`--exclude-from=${copy}`]);
        this.repositories.push(repository);
    }
}

;// CONCATENATED MODULE: ./src/workspace/in-place/working-tree.ts



/**
 * The user's files, and the snapshot that they stand for. Gates and services leave other files among them, and
 * change some: a move writes only what differs between two snapshots, so all of that stays out of both.
 */
class WorkingTree {
    parts;
    current;
    /** What services wrote as they came up. */
    serviceFiles = new Set();
    /** The folders from before the first agent call, which stay even when they are empty. */
    folders;
    constructor(parts) {
        this.parts = parts;
        this.current = parts.start;
    }
    async survey() {
        const survey = await (0,in_place_survey/* takeSurvey */.yC)(this.parts.roots, this.parts.ownPaths);
        this.folders ??= survey.folders;
        return survey;
    }
    async paths() {
        return new Set((await this.parts.store.list(this.current.tree)).keys());
    }
    /** The paths in which two trees differ. */
    async differences(from, to) {
        return (await this.parts.store.changes(from, to)).map(({ path }) => path);
    }
    /** The current snapshot with these paths as `tree` has them. */
    taking(tree, paths) {
        const { current, parts } = this;
        const files = paths.map((path) => ({ path }));
        return files.length === 0 ? Promise.resolve(current) : parts.store.restore(current, { ...current, tree }, files);
    }
    async moveTo(snapshot) {
        const { disk } = this.parts;
        const paths = await this.differences(this.current.tree, snapshot.tree);
        await disk.write(snapshot.tree, paths);
        this.current = snapshot;
        for (const path of paths) {
            let folder = (0,external_node_path_.dirname)(path);
            while (folder !== '.' && !this.folders?.has(folder) && (0,remove/* removeIfEmpty */.V)((0,external_node_path_.join)(disk.top, folder)))
                folder = (0,external_node_path_.dirname)(folder);
        }
    }
}

;// CONCATENATED MODULE: ./src/workspace/in-place/in-place.ts











function openStore({ roots, runDirectory, userEnv, processes }) {
    const repositories = roots.all.flatMap(({ repository }) => repository ?? []);
    const objectFormat = repositories[0]?.objectFormat ?? 'sha1';
    const lending = repositories.filter((repository) => repository.objectFormat === objectFormat);
    const store = new workspace_store/* Store */.i({
        path: (0,external_node_path_.join)(runDirectory, 'store.git'),
        alternates: [...new Set(lending.map(({ objects }) => objects))],
        objectFormat,
        env: { PATH: userEnv.PATH ?? '' },
        processes,
    });
    // These outrank every .gitattributes, so that a blob is its file's very bytes.
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(store.path, 'info/attributes'), '* -text -filter -ident -working-tree-encoding\n');
    store.exclude(['node_modules/', '__pycache__/', '.venv/']);
    return store;
}
/** One tree that holds all that the repositories have committed, to be searched. */
async function committedIn(repositories, store) {
    const lending = repositories.filter(({ objects }) => store.spec.alternates.includes(objects));
    const heads = await Promise.all(lending.map((repository) => (0,workspace_repository/* resolveCommit */.WL)(repository, 'HEAD')));
    const input = heads.flatMap((head, index) => (head ? [`040000 tree ${head.tree}\t${index}\n`] : [])).join('');
    return store.git.text(['mktree'], { input });
}
/** Resolves the links in a path whose end may not exist yet. */
function resolved(path) {
    return (0,paths/* real */.x)([path])[0] ?? ((0,external_node_path_.dirname)(path) === path ? path : (0,external_node_path_.join)(resolved((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path)));
}
function openSite(tree, request, candidates, site) {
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
async function inPlaceOrigin(request) {
    const { roots } = request;
    const store = openStore(request);
    const ownPaths = [...request.ownPaths, (0,external_node_path_.dirname)(request.runDirectory)].map(resolved);
    const listing = new Listing(roots, store, ownPaths);
    const disk = new Disk(roots.top, store);
    const paths = await listing.first(request.userEnv);
    await disk.pin(listing.pointers);
    const { repositories } = listing;
    const whole = repositories.find(({ top }) => top === roots.top);
    const [files, head, committed] = await Promise.all([
        disk.read(paths),
        whole && (0,workspace_repository/* resolveCommit */.WL)(whole, 'HEAD'),
        committedIn(repositories, store),
    ]);
    const start = head?.tree === files ? head : await store.commit(files, undefined, 'The files that the run began with');
    const subdirectory = (0,external_node_path_.relative)(roots.top, roots.directory);
    const objections = (before, after) => request.objections({ store, start: before, subdirectory }, after);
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
            .map((each) => (0,external_node_path_.join)(each.gitDirectory, 'config')),
        readable: gitDirectories,
        open: (site) => openSite(tree, request, new workspace_candidate/* Candidates */.j(store, committed), site),
    };
}

// EXTERNAL MODULE: ./src/runner/claims.ts
var runner_claims = __webpack_require__(62937);
// EXTERNAL MODULE: ./src/run/claims-folder.ts
var claims_folder = __webpack_require__(97713);
;// CONCATENATED MODULE: ./src/run/tree-lock.ts





const TRIES = 4;
const BACK_OFF_MS = 80;
/** Keeps other in-place runs out of these folders, of those around them and of those in them. Returns the release. */
async function lockFolders(runId, folders, timeoutMs) {
    const claims = new runner_claims/* Claims */.U((0,claims_folder/* claimsFolder */.i)('in-place'), { runId, timeoutMs });
    const overlaps = (theirs) => folders.some((ours) => (0,paths/* isWithin */.UO)(ours, theirs) || (0,paths/* isWithin */.UO)(theirs, ours));
    for (let tries = 1;; tries++) {
        claims.stake({ folders });
        const rival = claims.rivals().find(([, claim]) => claim.folders.some(overlaps));
        if (!rival)
            return claims.release;
        claims.release();
        const [name, claim] = rival;
        if (tries === TRIES) {
            throw new errors/* UsageError */.eb(`Another in-place run (${name}, pid ${claim.owner.pid}) is already working in ${claim.folders.find(overlaps)}. ` +
                'Wait for it to end, or stop it.');
        }
        await (0,promises_.setTimeout)(BACK_OFF_MS * (0.5 + Math.random()));
    }
}

;// CONCATENATED MODULE: ./src/run/in-place.ts




async function objections(workflow, origin, changed) {
    const { findings, originals } = await new inspector/* Inspector */.a(workflow, origin).review(changed);
    const named = [...findings.filter(({ severity }) => severity !== 'note'), ...originals].map(({ path }) => path);
    if (named.every((path) => path !== undefined))
        return named;
    // The guard found more than it lists.
    return (await origin.store.changes(origin.start.tree, changed.tree)).map(({ path }) => path);
}
/** The user's own files as a run's origin, locked until `release`. */
async function claimInPlace(request) {
    const { workflow, runId, userEnv } = request;
    const roots = await findRoots(workflow, userEnv);
    const release = await lockFolders(runId, roots.outermost, workflow.budget.timeoutMs);
    try {
        const origin = await inPlaceOrigin({ ...request, roots, objections: (...asked) => objections(workflow, ...asked) });
        return { ...origin, release };
    }
    catch (error) {
        release();
        throw error;
    }
}


/***/ })

};
