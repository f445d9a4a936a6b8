export const id = 7014;
export const ids = [7014];
export const modules = {

/***/ 91704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ CHUNK_BYTES),
/* harmony export */   a7: () => (/* binding */ writeChunks),
/* harmony export */   zO: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** Files of any size, a part at a time. Synchronous, because the history's transactions and the readers of logs are. */

const CHUNK_BYTES = 256 * 1024;
/** At most `size` bytes from `start`, of what the file holds now. Each chunk is valid only until the next is asked for. */
function* readChunks(file, { start = 0, size = Infinity } = {}) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        const end = Math.min((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).size, start + size);
        const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(CHUNK_BYTES, end - start)));
        for (let offset = start; offset < end;) {
            const count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, Math.min(buffer.length, end - offset), offset);
            if (count === 0)
                return;
            offset += count;
            yield buffer.subarray(0, count);
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Returns the number of bytes that it wrote. */
function writeChunks(file, chunks, { flag = 'w', mode = 0o666 } = {}) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, flag, mode);
    try {
        let written = 0;
        for (const chunk of chunks) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, chunk);
            written += chunk.length;
        }
        return written;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 31725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ lineage),
/* harmony export */   c: () => (/* binding */ stepOf)
/* harmony export */ });
/* harmony import */ var _stored_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68963);

/** The changes that lead from the run's start to the last tree that it kept, in order. Lanes of a race branch off. */
function lineage(run) {
    const chains = new Map([[run.start.start.tree, []]]);
    let last = [];
    const add = (link) => {
        const { tree, parent, refusal } = link.candidate;
        const before = chains.get(parent.tree);
        if (before && !refusal && !chains.has(tree))
            chains.set(tree, [...before, link]);
        return refusal ? undefined : chains.get(tree);
    };
    if (run.replayed)
        last = add({ candidate: run.replayed.candidate, patch: _stored_files_js__WEBPACK_IMPORTED_MODULE_0__/* .STORED */ .SD.replayedDiff }) ?? last;
    for (const { candidate, number, step, verdict } of run.iterations) {
        const chain = candidate && add({ candidate, patch: _stored_files_js__WEBPACK_IMPORTED_MODULE_0__/* .STORED */ .SD.diff(number), step });
        if (chain && verdict?.outcome !== 'rolled_back' && verdict?.outcome !== 'rejected')
            last = chain;
    }
    return last;
}
/** The step that the run was in when that chain's last change was made or judged. */
function stepOf(run, chain) {
    return chain.at(-1)?.step ?? run.iterations[0]?.step ?? run.gates.at(-1)?.step;
}


/***/ }),

/***/ 36395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ SHORT_LOG_BYTES),
/* harmony export */   JH: () => (/* binding */ finishRun),
/* harmony export */   cD: () => (/* binding */ writeEntry)
/* harmony export */ });
/* harmony import */ var _file_chunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91704);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71013);
/* harmony import */ var _stored_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68963);



/** A proof passes hundreds of times, and only the end of such a log says anything. */
const SHORT_LOG_BYTES = 2048;
const json = JSON.stringify;
function startRun(history, { owner, runDirectory, ...run }) {
    const start = {
        ...run,
        versions: { untilgreen: _version_js__WEBPACK_IMPORTED_MODULE_1__/* .VERSION */ .x, node: process.versions.node },
    };
    history
        .sql('INSERT INTO runs (id, started_at, workflow, replay_key) VALUES (?, ?, ?, ?)')
        .run(run.runId, run.startedAt, run.workflow.name, run.replayKey);
    history.sql('INSERT INTO run_details (run_id, start) VALUES (?, ?)').run(run.runId, json(start));
    history.sql('INSERT INTO owners VALUES (?, ?, ?)').run(run.runId, json(owner), runDirectory);
}
function closeRun(history, result) {
    history
        .sql(`UPDATE runs SET status = @status, verified = @verified, total_usd = @totalUsd, cost_unknown = @costUnknown,
         total_iterations = @totalIterations, duration_ms = @durationMs, commit_id = @commit, branch = @branch
       WHERE id = @runId`)
        .run({ ...result, verified: Number(result.verified), costUnknown: Number(result.costUnknown) });
    history.sql('UPDATE run_details SET result = ? WHERE run_id = ?').run(json(result), result.runId);
    history.sql('DELETE FROM owners WHERE run_id = ?').run(result.runId);
}
function finishRun(history, { final, ...result }) {
    if (!final)
        return closeRun(history, result);
    const { commit, tree, step, patch, lfsObjects } = final;
    const files = new _stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .StoredFiles */ .Be(history, result.runId);
    files.write(_stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STORED */ .SD.finalDiff, (0,_file_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .readChunks */ .zO)(patch.file));
    for (const { oid, file } of lfsObjects)
        files.write(_stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STORED */ .SD.lfsObject(oid), (0,_file_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .readChunks */ .zO)(file));
    const oids = lfsObjects.map(({ oid }) => oid);
    closeRun(history, { ...result, final: { commit, tree, step, changes: patch.changes, lfsObjects: oids } });
}
/** Keeps the totals of a run that is still going, or that dies, true to what has been recorded. */
function updateTotals(history, { runId, at }) {
    history
        .sql(`UPDATE runs SET
         (total_usd, cost_unknown, total_iterations) =
           (SELECT total(usd), total(usd IS NULL OR call IS NULL) > 0, count(*) FROM iterations WHERE run_id = id),
         duration_ms = max(duration_ms, round(? - unixepoch(started_at, 'subsec') * 1000))
       WHERE id = ? AND status = 'running'`)
        .run(at.getTime(), runId);
}
function storeCandidate(files, name, { patch, ...candidate }) {
    files.write(name, (0,_file_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .readChunks */ .zO)(patch.file));
    return { ...candidate, changes: patch.changes };
}
/** Call it inside a transaction. */
function writeEntry(history, entry, readLog) {
    const { runId, event, position, at } = entry;
    const files = new _stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .StoredFiles */ .Be(history, runId);
    const note = (value) => history.sql('INSERT INTO notes VALUES (?, ?, ?)').run(runId, position, json(value));
    const set = (iteration, column, value) => history.sql(`UPDATE iterations SET ${column} = ? WHERE run_id = ? AND number = ?`).run(value, runId, iteration);
    switch (event.type) {
        case 'agent-activity':
        case 'gate-started':
            return;
        case 'run-started':
            return startRun(history, event.run);
        case 'run-finished':
            return finishRun(history, event.result);
        case 'notice':
            note(event);
            break;
        case 'iteration-started':
            history
                .sql('INSERT INTO iterations VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL, NULL)')
                .run(runId, event.iteration, position, event.step, event.attempt, event.maxAttempts, event.agent, at.toJSON());
            files.write(_stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STORED */ .SD.prompt(event.iteration), (0,_stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .chunksOfText */ .HT)(event.prompt));
            break;
        case 'spend':
            set(event.iteration, 'usd', event.usd);
            break;
        case 'agent-finished': {
            const { logFile, ...call } = event.result;
            files.write(_stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STORED */ .SD.agentLog(event.iteration), readLog(logFile));
            set(event.iteration, 'call', json(call));
            if (call.usd !== null)
                set(event.iteration, 'usd', call.usd);
            break;
        }
        case 'snapshot':
            set(event.iteration, 'candidate', json(storeCandidate(files, _stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STORED */ .SD.diff(event.iteration), event.candidate)));
            break;
        case 'gate-finished': {
            const { purpose, command, tree, passed, exitCode, timedOut, durationMs, logFile, results } = event.gate;
            const outcome = [Number(passed), exitCode, Number(timedOut), durationMs, results ? json(results.counts) : null];
            history
                .sql('INSERT INTO gates VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)')
                .run(runId, position, event.iteration, event.step, purpose, command, tree, ...outcome);
            const kept = purpose === 'repeat' && passed ? SHORT_LOG_BYTES : Infinity;
            files.write(_stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STORED */ .SD.gateLog(position), readLog(logFile, kept));
            break;
        }
        case 'verdict':
            if (event.iteration === null)
                note({ type: 'verdict', step: event.step, verdict: event.verdict });
            else
                set(event.iteration, 'verdict', json(event.verdict));
            break;
        case 'replayed': {
            const candidate = storeCandidate(files, _stored_files_js__WEBPACK_IMPORTED_MODULE_2__/* .STORED */ .SD.replayedDiff, event.candidate);
            history
                .sql('UPDATE run_details SET replayed = ? WHERE run_id = ?')
                .run(json({ position, fromRunId: event.fromRunId, candidate }), runId);
            break;
        }
    }
    updateTotals(history, entry);
}


/***/ }),

/***/ 68963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ StoredFiles),
/* harmony export */   HT: () => (/* binding */ chunksOfText),
/* harmony export */   Kc: () => (/* binding */ deflate),
/* harmony export */   SD: () => (/* binding */ STORED),
/* harmony export */   qy: () => (/* binding */ omission)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91704);
/** Prompts, logs and patches, kept in compressed chunks so that none is ever in memory whole. */


/** The names that a run's files are stored under. */
const STORED = {
    prompt: (iteration) => `prompt/${iteration}`,
    agentLog: (iteration) => `log/agent/${iteration}`,
    gateLog: (position) => `log/gate/${position}`,
    diff: (iteration) => `patch/${iteration}`,
    replayedDiff: 'patch/replayed',
    finalDiff: 'patch/final',
    lfsObject: (oid) => `lfs/${oid}`,
};
function* chunksOfText(text) {
    const bytes = Buffer.from(text);
    for (let offset = 0; offset < bytes.length; offset += _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC)
        yield bytes.subarray(offset, offset + _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC);
}
const omission = (bytes) => Buffer.from(`[untilgreen left out ${bytes} bytes here]\n`);
const deflate = (chunk, strategy = node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_DEFAULT_STRATEGY) => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(chunk, { level: node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_BEST_SPEED, strategy });
/** Data that shrinks less than this, such as a binary patch, has no repeats, and to seek them takes five times as long. */
const DENSE_RATIO = 0.7;
class StoredFiles {
    history;
    runId;
    constructor(history, runId) {
        this.history = history;
        this.runId = runId;
    }
    write(name, chunks) {
        this.history.sql('DELETE FROM chunks WHERE run_id = ? AND name = ?').run(this.runId, name);
        const insert = this.history.sql('INSERT INTO chunks VALUES (?, ?, ?, ?, ?)');
        let number = 0;
        let isDense = false;
        for (const chunk of chunks) {
            const deflated = deflate(chunk, isDense ? node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_HUFFMAN_ONLY : undefined);
            isDense = deflated.length > chunk.length * DENSE_RATIO;
            insert.run(this.runId, name, number++, chunk.length, deflated);
        }
    }
    /** Nothing for a file that was never stored. */
    *read(name, { order = 'ASC' } = {}) {
        const numbers = this.history
            .sql(`SELECT number FROM chunks WHERE run_id = ? AND name = ? ORDER BY number ${order}`)
            .pluck()
            .all(this.runId, name);
        const select = this.history.sql('SELECT deflated FROM chunks WHERE run_id = ? AND name = ? AND number = ?');
        for (const number of numbers) {
            const deflated = select.pluck().get(this.runId, name, number);
            if (deflated)
                yield (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(deflated, { chunkSize: _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC + 1, maxOutputLength: _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC });
        }
    }
    size(name) {
        const select = this.history.sql('SELECT total(bytes) FROM chunks WHERE run_id = ? AND name = ?');
        return select.pluck().get(this.runId, name) ?? 0;
    }
    /** The text of the first `maxBytes`. */
    head(name, maxBytes) {
        return Buffer.concat(take(this.read(name), maxBytes)).toString('utf8', 0, maxBytes);
    }
    /** The text of the last `maxBytes`. */
    tail(name, maxBytes) {
        const chunks = take(this.read(name, { order: 'DESC' }), maxBytes).toReversed();
        return Buffer.concat(chunks).subarray(-maxBytes).toString();
    }
}
function take(chunks, bytes) {
    const taken = [];
    for (const chunk of chunks) {
        taken.push(chunk);
        if ((bytes -= chunk.length) <= 0)
            break;
    }
    return taken;
}


/***/ }),

/***/ 99049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GRACE_MS: () => (/* binding */ GRACE_MS),
/* harmony export */   MARKER_VARIABLE: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   findMembers: () => (/* binding */ findMembers),
/* harmony export */   markerOf: () => (/* binding */ markerOf),
/* harmony export */   sweep: () => (/* binding */ sweep)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9461);


/** Every child carries its run and its number here. Gemini CLI hands its tools only variables with this prefix. */
const MARKER_VARIABLE = 'GEMINI_CLI_UNTILGREEN_CHILD';
function markerOf({ runId, child }) {
    return child === undefined ? `${runId}/` : `${runId}/${child}/`;
}
/** `known` holds earlier finds, which stay members after their parents die. */
function findMembers(family, known = []) {
    const marker = `${MARKER_VARIABLE}=${markerOf(family)}`;
    const all = (0,_process_table_js__WEBPACK_IMPORTED_MODULE_1__/* .listProcesses */ .O3)(family.elders).filter((entry) => entry.pid !== process.pid);
    const members = new Set(all.filter((entry) => family.groups.includes(entry.group) ||
        known.some((found) => found.pid === entry.pid && found.startedAt === entry.startedAt) ||
        entry.environment().includes(marker) ||
        (family.logFile !== undefined && entry.output() === family.logFile)));
    // A set's iterator also visits what is added on the way.
    for (const member of members)
        for (const entry of all)
            if (entry.parent === member.pid)
                members.add(entry);
    return [...members];
}
function signalAll(members, signal) {
    for (const { pid } of members) {
        try {
            process.kill(pid, signal);
        }
        catch {
            // It ended by itself, or it is not ours to end.
        }
    }
}
const GRACE_MS = 2000;
const POLL_MS = 10;
const KILL_ROUNDS = 100;
/** Asks the family to end, then makes it. Resolves to the number of processes that it found. */
async function sweep(family, { signal = 'SIGTERM', graceMs = GRACE_MS } = {}) {
    let members = findMembers(family);
    const found = members.length;
    signalAll(members, signal);
    const deadline = Date.now() + graceMs;
    while (members.length > 0 && Date.now() < deadline) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
        members = findMembers(family, members);
    }
    for (let round = 0; members.length > 0 && round < KILL_ROUNDS; round++) {
        signalAll(members, 'SIGKILL');
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
        members = findMembers(family, members);
    }
    return found;
}


/***/ }),

/***/ 81450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ startWatchdog),
/* harmony export */   N: () => (/* binding */ outwaitWatchdog)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9461);



const ERRANDS_SECONDS = 60;
const RUN_VARIABLE = 'UNTILGREEN_WATCHDOG';
const POLL_MS = 50;
// The pipe closes when the engine dies, even by SIGKILL. Until then this costs one sleeping shell.
const SCRIPT = `trap '' INT TERM HUP; newline='
'
while read -r kind rest; do
  case $kind in groups) groups=$rest ;; errands) errands=$rest ;; dismissed) exit ;; esac
done
[ -n "$errands" ] || exec "$@" $groups
"$@" $groups
(trap - INT TERM HUP; eval "$errands") & worker=$! waited=0
while kill -0 $worker && [ $waited -lt ${ERRANDS_SECONDS} ]; do sleep 1; waited=$((waited + 1)); done
[ $waited -lt ${ERRANDS_SECONDS} ] || kill -KILL $worker
exec "$@"`;
/** One shell word with no line break in it, since each message is a line. */
const word = (text) => `'${text.replaceAll("'", String.raw `'\''`).replaceAll('\n', `'"$newline"'`)}'`;
/** Variables are exported, because as arguments of `env` any user could read them. */
function scriptOf({ command, args, cwd, env }) {
    const variables = Object.entries(env).filter(([name]) => /^[a-z_]\w*$/i.test(name));
    const exports = variables.map(([name, value]) => `export ${name}=${word(value)}; `).join('');
    return `(${exports}cd ${word(cwd)} && exec ${[command, ...args].map(word).join(' ')})`;
}
/** Runs `command`, with the live groups as further arguments, if this process dies before `dismiss`. */
function startWatchdog(runId, command) {
    const shell = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', SCRIPT, 'untilgreen-watchdog', ...command], {
        cwd: '/',
        detached: true,
        env: { [RUN_VARIABLE]: `${runId}/` },
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    shell.unref();
    // Losing the watchdog must not end a healthy run.
    shell.on('error', () => { });
    shell.stdin.on('error', () => { });
    return {
        watch: (groups) => void shell.stdin.write(`groups ${groups.join(' ')}\n`),
        entrust: (errands) => void shell.stdin.write(`errands ${errands.map(scriptOf).join('; ')}\n`),
        dismiss: () => void shell.stdin.end('dismissed\n'),
    };
}
/** Resolves once a dead run's watchdog has finished, or has had its time. */
async function outwaitWatchdog(runId) {
    const deadline = Date.now() + ERRANDS_SECONDS * 1000;
    const isAtWork = () => (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .listProcesses */ .O3)().some((entry) => entry.environment().includes(`${RUN_VARIABLE}=${runId}/`));
    while (isAtWork() && Date.now() < deadline)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
}


/***/ }),

/***/ 71361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZW: () => (/* binding */ listedRunIds),
/* harmony export */   ge: () => (/* binding */ dropHalfListedRuns),
/* harmony export */   ho: () => (/* binding */ deadRuns),
/* harmony export */   jH: () => (/* binding */ registerRun),
/* harmony export */   wd: () => (/* binding */ isBeingCleaned)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83916);
/* harmony import */ var _process_owner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9694);
/* harmony import */ var _process_user_folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94618);
/* harmony import */ var _record_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86562);
/* harmony import */ var _replace_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63481);
/* harmony import */ var _run_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12440);






/** Every run of this user that has not tidied up after itself. Not in the runner's temp, which each job empties. */
function liveRuns(env) {
    return new _record_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .RecordFolder */ .a((0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFolder */ .vY)('state', env, 'live'));
}
/** Call it before the run's folder is made, so that a kill leaves nothing that is on no list. */
function registerRun({ env, ...run }) {
    const owner = (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .thisProcess */ .W)();
    const runs = liveRuns(env);
    let unregister = () => { };
    try {
        runs.write(run.runId, { ...run, runDirectory: (0,_run_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .runFolder */ .kQ)(env, run.runId), owner });
        unregister = () => runs.remove(run.runId);
        // The home may be a repository.
        (0,_replace_file_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)((0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFolder */ .vY)('state', env, '.gitignore'), '*\n');
    }
    catch (error) {
        // A container's user may have no home to write to. The watchdog still ends such a run's processes.
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === undefined)
            throw error;
    }
    return { owner, unregister };
}
/** A cleaner stands in the record's name, because a rename has one winner and needs no room on the disk. */
const adoptedName = (runId, { pid, startedAt }) => [runId, pid, encodeURIComponent(startedAt)].join('@');
function ownerOf(name, { owner }) {
    const [, pid, startedAt] = name.split('@');
    return startedAt === undefined ? owner : { ...owner, pid: Number(pid), startedAt: decodeURIComponent(startedAt) };
}
function deadRuns(env) {
    const runs = liveRuns(env);
    return runs
        .entries()
        .filter(([name, run]) => (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .fateOf */ ._)(ownerOf(name, run)) === 'dead')
        .map(([name, run]) => ({
        ...run,
        adopt() {
            const adopted = adoptedName(run.runId, (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .thisProcess */ .W)());
            return runs.rename(name, adopted) ? () => runs.remove(adopted) : undefined;
        },
    }));
}
function listedRunIds(env) {
    return liveRuns(env)
        .names()
        .map((name) => name.replace(/@.*/, ''));
}
function isBeingCleaned(env, runId) {
    return liveRuns(env)
        .names()
        .some((name) => name.startsWith(`${runId}@`));
}
/** For runs that were killed as they put themselves on the list. */
function dropHalfListedRuns(env) {
    liveRuns(env).dropDrafts();
}


/***/ }),

/***/ 86562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ RecordFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _replace_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63481);




/** Small JSON records that processes share without a lock: each writes only its own, and writes it whole. */
class RecordFolder {
    path;
    constructor(path) {
        this.path = path;
    }
    write(name, record) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.path, { recursive: true });
        (0,_replace_file_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .f)(this.fileOf(name), JSON.stringify(record));
    }
    remove(name) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.fileOf(name), { force: true });
    }
    /** Of several processes that rename one record, this is true for one alone. */
    rename(name, newName) {
        return orNone(() => [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(this.fileOf(name), this.fileOf(newName))]).length > 0;
    }
    /** Removes what killed writers left. */
    dropDrafts() {
        for (const file of orNone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.path)).filter(_replace_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbandonedDraft */ .k))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file), { force: true });
    }
    names() {
        return orNone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.path))
            .filter((file) => file.endsWith('.json'))
            .map((file) => file.slice(0, -'.json'.length));
    }
    /** Names with their records. */
    entries() {
        return this.names().flatMap((name) => orNone(() => [[name, JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.fileOf(name), 'utf8'))]]));
    }
    fileOf(name) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, `${name}.json`);
    }
}
/** A record's owner may remove it at any time, and a power cut can leave it empty. */
function orNone(read) {
    try {
        return read();
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' || error instanceof SyntaxError)
            return [];
        throw error;
    }
}


/***/ }),

/***/ 63481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   k: () => (/* binding */ isAbandonedDraft)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_process_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9461);


/**
 * Readers see the old text or the new, also on a full disk. An existing file keeps its mode, and a link stays a link.
 * write-file-atomic does the same, but needs `__filename`, which the bundle does not have.
 */
function replaceFile(path, text, modeIfNew = 0o666) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path);
    const file = exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
    const draft = `${file}.${process.pid}.draft`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, text, { mode: exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).mode : modeIfNew });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}
function isAbandonedDraft(name) {
    const [, writer] = /\.(\d+)\.draft$/.exec(name) ?? [];
    return writer !== undefined && (0,_process_process_table_js__WEBPACK_IMPORTED_MODULE_1__/* .startTimeOf */ .P2)(Number(writer)) === undefined;
}


/***/ }),

/***/ 80601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isFullyRecorded),
/* harmony export */   Dv: () => (/* binding */ rescueWork),
/* harmony export */   Ew: () => (/* binding */ differIn),
/* harmony export */   OQ: () => (/* binding */ endRescues),
/* harmony export */   so: () => (/* binding */ spareParts),
/* harmony export */   uz: () => (/* binding */ rescuedPatches)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69304);
/* harmony import */ var _process_user_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94618);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3133);
/* harmony import */ var _workspace_patches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14027);
/* harmony import */ var _workspace_ref_keeper_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18407);
/** Saves what a dead run had not yet handed over, before its folder goes. */







const STORE = 'store.git';
const isLane = (name) => /^agent-\d+$/.test(name);
const namesIn = (folder) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : []);
const rescuedFolder = (env) => (0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .ownFolder */ .vY)('state', env, 'rescued');
/** The folders of a run that a rescue does not need. */
function spareParts(runDirectory) {
    return namesIn(runDirectory)
        .filter((name) => name !== STORE && !isLane(name))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDirectory, name));
}
/** False when a fault, such as a full disk, kept the ending or an agent's change out of the history. */
function isFullyRecorded(run) {
    return run.result !== null && run.iterations.every(({ candidate }) => candidate);
}
function storeOf(runDirectory, env) {
    return new _workspace_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU(runDirectory, { ...(0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pickEnvironment */ .$)(env, []), ..._workspace_git_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_USER_CONFIG */ .tn, GIT_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDirectory, STORE) });
}
function differIn(runDirectory, env) {
    return async (from, to) => {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDirectory, STORE)))
            return undefined;
        const [store, file] = [storeOf(runDirectory, env), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDirectory, 'final.patch')];
        try {
            await (0,_workspace_patches_js__WEBPACK_IMPORTED_MODULE_5__/* .writePatch */ .CZ)(store, { from, to, file });
            return { file, changes: await (0,_workspace_patches_js__WEBPACK_IMPORTED_MODULE_5__/* .listChanges */ .Wd)(store, from, to) };
        }
        catch (error) {
            // The store borrows from a repository that may be gone. The iterations' own patches are in the history.
            if (error instanceof _workspace_git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .XS)
                return undefined;
            throw error;
        }
    };
}
/** An in-place run needs no patches, since its work is in the user's own tree. */
async function rescueWork({ run, runDirectory, env }) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDirectory, STORE);
    if (run.start.mode === 'in-place' || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return;
    const [objects = ''] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'objects/info/alternates'), 'utf8').split('\n');
    const store = storeOf(runDirectory, env);
    const keeper = new _workspace_ref_keeper_js__WEBPACK_IMPORTED_MODULE_6__/* .RefKeeper */ .e({ git: new _workspace_git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(objects), (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .pickEnvironment */ .$)(env, [])) }, { path }, run.runId);
    for (const { candidate, number } of run.iterations)
        if (candidate && !candidate.refusal)
            keeper.keepIteration(candidate.commit, number);
    await keeper.settle();
    if (run.iterations.every(({ candidate }) => candidate))
        return;
    const start = run.start.start.tree;
    const recorded = [start, ...run.iterations.map(({ candidate }) => candidate?.tree)];
    const folder = rescuedFolder(env);
    for (const lane of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(runDirectory).filter(isLane)) {
        const tree = await treeOf(store, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDirectory, lane), start);
        if (tree === undefined || recorded.includes(tree))
            continue;
        // A private file and not a commit: only the dead process knew which secrets to look for.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${run.runId}-${lane}.patch`);
        await (0,_workspace_patches_js__WEBPACK_IMPORTED_MODULE_5__/* .writePatch */ .CZ)(store, { from: start, to: tree, file });
    }
}
/** The patches that any cleaner has saved from this run. */
function rescuedPatches(env, runId) {
    const folder = rescuedFolder(env);
    return namesIn(folder)
        .filter((name) => name.startsWith(`${runId}-`) && name.endsWith('.patch'))
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
}
/** To be called before the folder's removal. If that is cut short, the next cleaner must not rescue what is left. */
function endRescues(runDirectory) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runDirectory, STORE);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(path, `${path}.spent`);
}
async function treeOf(store, lane, start) {
    const [checkout] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(lane);
    if (checkout === undefined)
        return undefined;
    const [root, index] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lane, checkout), `${lane}.index`];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(`${index}.lock`, { force: true });
    const git = store.with({ cwd: root, env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: index } });
    await git.text(['read-tree', start]);
    await git.text(['add', '-A']);
    return git.text(['write-tree']);
}


/***/ }),

/***/ 12440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ makeRunFolder),
/* harmony export */   UG: () => (/* binding */ removeRunFolder),
/* harmony export */   Xc: () => (/* binding */ runsFolder),
/* harmony export */   kQ: () => (/* binding */ runFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8431);
/* harmony import */ var _process_user_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94618);
/* harmony import */ var _workspace_remove_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17749);
/** The folder that holds one run's checkouts and logs. */





function canCreate(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(`${(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upFrom */ .c9)(folder).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)}/.`, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        return true;
    }
    catch {
        return false;
    }
}
/** Where the runs' own folders go. */
function runsFolder(env) {
    if (env.RUNNER_TEMP)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.RUNNER_TEMP, 'untilgreen-runs');
    const usual = (0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .usualRunsFolder */ .tL)(env);
    // Some CI systems make the checkout the home, and a container's user may have no home to write to.
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryTop */ .Ky)(usual) === undefined && canCreate(usual))
        return usual;
    const spare = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.TMPDIR || '/tmp', `untilgreen-runs-${process.getuid?.()}`);
    const owner = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(spare, { throwIfNoEntry: false })?.uid;
    return owner === undefined || owner === process.getuid?.() ? spare : usual;
}
const runFolder = (env, runId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsFolder(env), runId);
/** The path is resolved, because tools print resolved paths. */
function makeRunFolder(env, runId) {
    const folder = runFolder(env, runId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
}
/** The last run takes the folder of all runs with it, so that none stays in the user's home. */
async function removeRunFolder(env, folder) {
    await (0,_workspace_remove_js__WEBPACK_IMPORTED_MODULE_4__/* .removeFolder */ .v)(folder);
    (0,_workspace_remove_js__WEBPACK_IMPORTED_MODULE_4__/* .removeIfEmpty */ .V)(runsFolder(env));
}


/***/ }),

/***/ 18407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ RefKeeper)
/* harmony export */ });
/** Copies the run's commits into the user's repository under refs, so that they outlive the run and `git gc`. */
class RefKeeper {
    repository;
    store;
    runId;
    waiting = [];
    copying = Promise.resolve();
    constructor(repository, store, runId) {
        this.repository = repository;
        this.store = store;
        this.runId = runId;
    }
    /** Copies in the background, while the gate runs. */
    keepIteration(commit, iteration) {
        this.waiting.push(`${commit}:refs/untilgreen/${this.runId}/${iteration}`);
        this.settle().catch(() => { });
    }
    keepBranch(commit, branch) {
        this.waiting.push(`${commit}:refs/heads/${branch}`);
        return this.settle();
    }
    /** Copies all that waits, including what an earlier copy failed on. */
    settle() {
        const copy = async () => {
            const refspecs = [...this.waiting];
            if (refspecs.length === 0)
                return;
            const config = [
                'protocol.file.allow=always',
                'protocol.version=2',
                'core.bigFileThreshold=16m',
                'fetch.writeCommitGraph=false',
            ];
            const quietly = ['-q', '--no-tags', '--no-write-fetch-head', '--no-prune', '--no-recurse-submodules'];
            await this.repository.git.text([
                ...config.flatMap((setting) => ['-c', setting]),
                'fetch',
                ...quietly,
                this.store.path,
                ...refspecs,
            ]);
            this.waiting = this.waiting.slice(refspecs.length);
        };
        return (this.copying = this.copying.then(copy, copy));
    }
}


/***/ }),

/***/ 17749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ removeIfEmpty),
/* harmony export */   v: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_4__);





const run = (0,node_util__WEBPACK_IMPORTED_MODULE_4__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile);
/** Removes a run's folder. Its subfolders go at the same time, since each may be a large checkout. */
async function removeFolder(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(folder, { withFileTypes: true }).catch(() => []);
    const checkouts = entries.filter((entry) => entry.isDirectory() && /^(judge|agent-)/.test(entry.name));
    await Promise.allSettled(checkouts.map(({ name }) => run('rm', ['-rf', (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)])));
    // Go's module cache and the sandbox's layers hold read-only folders.
    await run('sh', ['-c', 'rm -rf "$1" 2>/dev/null || { chmod -R u+rwX "$1"; rm -rf "$1"; }', 'sh', folder]);
}
function removeIfEmpty(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)(folder);
        return true;
    }
    catch {
        return false;
    }
}


/***/ })

};
