export const id = 8247;
export const ids = [8247];
export const modules = {

/***/ 58564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   regateAll: () => (/* binding */ regateAll)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40246);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48433);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83916);
/* harmony import */ var _history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26908);
/* harmony import */ var _history_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68635);
/* harmony import */ var _run_regate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52091);
/* harmony import */ var _run_signals_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36192);
/* harmony import */ var _workspace_commit_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94954);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73767);
/** `audit --regate`. */










const MAX_FLAKY_TRIES = 10;
const MASKED = 'its commands hold ***, which may be a secret that the record masks and the gate needs';
/** A repair mends one test, and the run's other flaky tests go on failing now and then. */
function isBadLuck({ result: { flaky, verified } }, { outcome, failures }) {
    const others = flaky?.ranking.filter(({ name, broken }) => !broken && name !== flaky.test?.name) ?? [];
    const isKnown = ({ name }) => others.some((other) => other.name === name);
    return verified && outcome === 'fail' && failures.length > 0 && failures.every(isKnown);
}
function compare(manifest, verdict) {
    if (isBadLuck(manifest, verdict))
        return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('gate', `other flaky tests failed all ${MAX_FLAKY_TRIES} tries`);
    const { result } = manifest;
    const { outcome, summary } = verdict;
    const passes = outcome === 'pass';
    const now = passes ? `the gate passes on the final tree (${summary})` : `the final tree is not green (${summary})`;
    if (result.verified)
        return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checked */ .KD)('gate', passes ? [] : [`the run says green, but ${now}`], [now]);
    const wasRed = result.verdict?.outcome === 'fail' && !result.flaky;
    return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checked */ .KD)('gate', wasRed && passes ? [`the run says red, but ${now}`] : [], [`${now}; the run claims no green`]);
}
async function regateBundle({ directory, manifest }, { git, top }, { env, self }, signal) {
    const { start, final, inputs, subdirectory } = manifest;
    const files = (0,_workspace_commit_files_js__WEBPACK_IMPORTED_MODULE_5__/* .filesOfCommit */ .o)(git, start.commit, top);
    const workflow = await (0,_run_regate_js__WEBPACK_IMPORTED_MODULE_4__/* .reloadWorkflow */ .j)({ ...manifest.workflow, directory: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, subdirectory), files });
    if (!workflow.steps.some(({ gate }) => gate))
        return manifest.result.verified
            ? (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checked */ .KD)('gate', ['the run says green, but its workflow has no gate'], [])
            : (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('gate', 'the workflow has no gate');
    const terminal = new _terminal_js__WEBPACK_IMPORTED_MODULE_6__.Terminal(process.stderr, env);
    const gate = () => (0,_run_regate_js__WEBPACK_IMPORTED_MODULE_4__/* .regate */ .n)({
        workflow,
        inputs,
        startCommit: start.commit,
        patchFile: final ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, _history_manifest_js__WEBPACK_IMPORTED_MODULE_3__.FINAL_PATCH_FILE) : undefined,
        step: final?.step,
        env,
        self,
        signal,
        onEvent: (event) => terminal.show(event),
    });
    try {
        let verdict = await gate();
        for (let tries = 1; tries < MAX_FLAKY_TRIES && isBadLuck(manifest, verdict); tries++)
            verdict = await gate();
        if (verdict.outcome !== 'pass')
            terminal.print([{ label: 'failure', text: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(verdict.feedback).trim() }]);
        return compare(manifest, verdict);
    }
    catch (error) {
        if (signal.aborted)
            throw new Error('The audit was interrupted.', { cause: error });
        if (error instanceof _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__/* .RunEnded */ .Q)
            return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checked */ .KD)('gate', [`the gate could not run: ${error.message}`], []);
        throw error;
    }
}
/** Adds a `gate` check to each audit. Nothing is run from a bundle that differs. */
async function regateAll(audits, clone, invocation) {
    const signal = (0,_run_signals_js__WEBPACK_IMPORTED_MODULE_8__/* .cancelOnSignals */ .d)();
    for (const { bundle, checks } of audits) {
        if (!bundle || checks.some(({ result }) => result === 'differs'))
            continue;
        const replay = checks.find(({ name }) => name === 'replay');
        if (!clone || replay?.result !== 'ok')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`Cannot run the gate again: ${replay?.details[0]}.`);
        const check = await regateBundle(bundle, clone.repository, invocation, signal);
        if (check.result === 'differs' && bundle.manifest.workflow.text.includes('***'))
            check.details.push(MASKED);
        checks.push(check);
    }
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

/***/ 52091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ reloadWorkflow),
/* harmony export */   n: () => (/* binding */ regate)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _agents_capabilities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66338);
/* harmony import */ var _engine_budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27977);
/* harmony import */ var _engine_loop_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21867);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(83916);
/* harmony import */ var _runner_admission_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24499);
/* harmony import */ var _runner_live_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71361);
/* harmony import */ var _runner_run_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12440);
/* harmony import */ var _workflow_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76154);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2054);
/* harmony import */ var _workbench_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(19911);












function decidingStep(steps, id) {
    const passed = new Set();
    for (let step = steps[0]; step && !passed.has(step); step = (0,_engine_loop_js__WEBPACK_IMPORTED_MODULE_4__/* .follow */ .e)(steps, step, step.onPass))
        passed.add(step);
    const likeliestLast = [...steps, ...passed, ...steps.filter((step) => step.id === id)];
    return likeliestLast.findLast(({ gate }) => gate);
}
/** Guards and gates one change on a clean checkout, with no agent and no history. A failed setup throws RunEnded. */
async function regate(request) {
    const { env, inputs, patchFile, onEvent: emit = () => { } } = request;
    const runId = `regate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const workspace = { ...request.workflow.workspace, mode: 'isolated', baseRef: request.startCommit };
    const onNotice = (text) => emit({ type: 'notice', level: 'info', text });
    const admission = await (0,_runner_admission_js__WEBPACK_IMPORTED_MODULE_5__/* .admitRun */ .R)({
        workflow: { ...request.workflow, workspace },
        env,
        runId,
        signal: request.signal,
        onNotice,
    });
    const { workflow } = admission;
    const limit = (0,_engine_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .deadline */ .n)(workflow.budget, request.signal);
    const { signal } = limit;
    const registration = (0,_runner_live_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .registerRun */ .jH)({ runId, historyFile: '', keep: false, env });
    const runDirectory = (0,_runner_run_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .makeRunFolder */ .GU)(env, runId);
    try {
        const step = decidingStep(workflow.steps, request.step);
        if (!step)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(`Workflow "${workflow.name}" has no gate to run.`);
        const redactor = (0,_workbench_js__WEBPACK_IMPORTED_MODULE_10__/* .redactorFor */ .sD)({ ...request, secrets: request.secrets ?? [] });
        const bench = await (0,_workbench_js__WEBPACK_IMPORTED_MODULE_10__/* .openWorkbench */ .eF)({
            workflow,
            inputs,
            env,
            self: request.self,
            runId,
            runDirectory,
            redactor,
            ownPaths: [],
            emit,
            signal,
        });
        try {
            const { store, start } = bench.origin;
            const snapshot = patchFile === undefined ? start : await store.applyPatches(start, [patchFile]);
            if (!snapshot)
                throw new Error(`The patch does not apply to ${start.commit}.`);
            return (await bench.judge.judge({ step, snapshot, iteration: null, quick: false, signal })).verdict;
        }
        finally {
            await bench.stop();
        }
    }
    finally {
        limit.clear();
        admission.release();
        await (0,_runner_run_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .removeRunFolder */ .UG)(env, runDirectory);
        registration.unregister();
    }
}
/** The workflow of an earlier run, with its prompt files as the start commit has them. */
async function reloadWorkflow({ name, file, text, directory, files, guardTests, }) {
    const path = file && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file);
    // The record has its secrets masked, and the gate needs them.
    const original = path && text.includes('***') ? await (0,_workflow_files_js__WEBPACK_IMPORTED_MODULE_8__/* .readText */ .yR)(files, path) : undefined;
    const { workflow } = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_9__/* .loadWorkflow */ .G2)({
        text: original ?? text,
        path,
        cwd: directory,
        files,
        unenforceable: _agents_capabilities_js__WEBPACK_IMPORTED_MODULE_2__/* .unenforceable */ .g3,
        guardTests,
    });
    return { ...workflow, name };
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

/***/ 94954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ filesOfCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);


/** The files of one commit, as if it were checked out at `top`. */
function filesOfCommit(git, commit, top) {
    /** Names the object at a path, following links that stay inside the tree. */
    async function objectAt(path, type) {
        const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, path);
        if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, top) || inside.includes('\n'))
            return undefined;
        const found = await git.text(['cat-file', '--batch-check', '--follow-symlinks'], {
            input: `${commit}:${inside}\n`,
        });
        const [id, foundType] = found.split(' ');
        return foundType === type ? id : undefined;
    }
    return {
        async read(path) {
            const id = await objectAt(path, 'blob');
            return id === undefined ? undefined : git.bytes(['cat-file', 'blob', id]);
        },
        async list(folder) {
            const id = await objectAt(folder, 'tree');
            return id === undefined ? [] : git.fields(['ls-tree', '-z', '--full-tree', '--name-only', id]);
        },
    };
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
