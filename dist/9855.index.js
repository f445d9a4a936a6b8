export const id = 9855;
export const ids = [9855];
export const modules = {

/***/ 25251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanCommand: () => (/* binding */ cleanCommand)
/* harmony export */ });
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);
/* harmony import */ var _history_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84801);
/* harmony import */ var _runner_clean_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87547);



function describe({ runId, processes, rescued, kept, problem }) {
    return [
        problem === undefined ? `Cleaned up after run ${runId}.` : `Run ${runId} is not cleaned up. ${problem}`,
        ...(processes > 0 ? [`  Ended ${processes} of its processes.`] : []),
        ...rescued.map((patch) => `  Saved the work of an unfinished call, for git apply: ${patch}`),
        ...(kept === undefined ? [] : [`  Kept its checkouts in ${kept}`]),
    ];
}
async function cleanCommand({ env, cwd }) {
    const cleaned = await (0,_runner_clean_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanDeadRuns */ .Kz)({ env });
    const historyFile = (0,_history_location_js__WEBPACK_IMPORTED_MODULE_1__/* .findHistoryFile */ .iY)(cwd);
    if (historyFile !== undefined)
        cleaned.push(...(await (0,_runner_clean_js__WEBPACK_IMPORTED_MODULE_2__/* .closeUnlistedRuns */ .fM)(historyFile, env)));
    console.log((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g)(cleaned.flatMap(describe).join('\n')) || 'No dead run has left anything behind.');
    return cleaned.some((run) => run.problem !== undefined) ? 1 : 0;
}


/***/ }),

/***/ 66351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ closeDeadRun)
/* harmony export */ });
/* harmony import */ var _lineage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31725);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36395);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27408);
/* harmony import */ var _stored_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68963);




/** Undefined when a file is changed and later deleted: given both in one patch, `git apply` keeps the file. */
function combinedChanges(chain) {
    const byPath = new Map();
    for (const change of chain.flatMap((link) => link.candidate.changes)) {
        const first = byPath.get(change.path);
        if (first && change.status === 'deleted')
            return undefined;
        byPath.set(change.path, first
            ? {
                ...change,
                status: first.status === 'added' ? 'added' : 'modified',
                oldMode: first.oldMode,
                insertions: first.insertions + change.insertions,
                deletions: first.deletions + change.deletions,
            }
            : change);
    }
    return [...byPath.values()];
}
/** With no repository at hand, the final patch can only be the iterations' patches, one after the other. */
function storeFinal(history, run) {
    const chain = (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .lineage */ .O)(run);
    const [last, step, changes] = [chain.at(-1), (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .c)(run, chain), combinedChanges(chain)];
    if (!last || step === undefined || !changes)
        return undefined;
    const files = new _stored_files_js__WEBPACK_IMPORTED_MODULE_3__/* .StoredFiles */ .Be(history, run.runId);
    function* joined() {
        for (const link of chain)
            yield* files.read(link.patch);
    }
    files.write(_stored_files_js__WEBPACK_IMPORTED_MODULE_3__/* .STORED */ .SD.finalDiff, joined());
    return { commit: last.candidate.commit, tree: last.candidate.tree, step, changes, lfsObjects: [] };
}
/** Gives an ending to a run whose process died. A run that has one keeps it, and then this returns false. */
function closeDeadRun(history, runId, ending) {
    return history.write(() => {
        const run = (0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(history, runId);
        if (run.result)
            return false;
        const { totalUsd, costUnknown, totalIterations, durationMs } = run;
        const final = storeFinal(history, run);
        const last = final && run.iterations.findLast(({ candidate }) => candidate?.tree === final.tree);
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .closeRun */ .Ql)(history, {
            ...ending,
            runId: run.runId,
            totalUsd,
            costUnknown,
            totalIterations,
            durationMs,
            verified: false,
            commit: null,
            branch: null,
            final,
            verdict: last?.verdict ?? undefined,
            explanation: last?.call?.claim,
        });
        return true;
    });
}


/***/ }),

/***/ 69304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ pickEnvironment)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68948);


/** No allowlist lets these through: the runner's tokens and command files, and what points git at the user's repository. */
const isWithheld = picomatch__WEBPACK_IMPORTED_MODULE_1___default()([
    '{GITHUB,GH,GH_ENTERPRISE,GITHUB_ENTERPRISE}_TOKEN',
    '{INPUT,STATE,ACTIONS}_*',
    'GITHUB_{ENV,OUTPUT,PATH,STATE,STEP_SUMMARY,ARTIFACTS,ARTIFACTS_LIST}',
    'GIT_{DIR,WORK_TREE,INDEX_FILE,COMMON_DIR,OBJECT_DIRECTORY,PREFIX}',
]);
/** Nothing runs without the first two, and the runner finds a job's orphans by the last. */
const ALWAYS = ['PATH', 'HOME', 'RUNNER_TRACKING_ID'];
/** The variables of `source` that a child may see. A glob never matches a secret: that takes its exact name. */
function pickEnvironment(source, allowed) {
    const patterns = [...ALWAYS, ...(allowed === 'inherit' ? [] : allowed)];
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(patterns);
    const isAllowed = (name) => allowed === 'inherit' || patterns.includes(name) || (matches(name) && !(0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(name));
    return Object.fromEntries(Object.entries(source).filter((entry) => entry[1] !== undefined && isAllowed(entry[0]) && !isWithheld(entry[0])));
}


/***/ }),

/***/ 68948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* unused harmony export MIN_SECRET_LENGTH */
/** Which values are secrets, and the forms in which they turn up. */
/** Shorter values, such as `true` or `1`, would match ordinary text everywhere. */
const MIN_SECRET_LENGTH = 6;
const SECRET_NAME = /(^|[_-])((API_?)?KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|CREDENTIALS|PAT|AUTH)$|PASSWORD$|BEARER_TOKEN/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const NOT_SECRET = /^(true|false|enabled|disabled|required|optional|\/(home|Users|root|etc|run|var|tmp|opt|private)\/\S*)$/i;
function isSecretName(name) {
    return SECRET_NAME.test(name);
}
function percentDecoded(text) {
    return new URLSearchParams(`v=${text.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('v') ?? text;
}
function secretsIn(variables) {
    return Object.entries(variables).flatMap(([name, value = '']) => [
        ...(isSecretName(name) && !NOT_SECRET.test(value) ? [value] : []),
        ...[...value.matchAll(URL_PASSWORD)].flatMap(([, password = '']) => [password, percentDecoded(password)]),
    ]);
}
/** The base64 characters that depend on the value alone, at each of the three offsets that it can have in a text. */
function base64Cores(bytes) {
    return [0, 1, 2].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes])
        .toString('base64')
        .slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6)));
}
const XML_ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
function formsOf(given) {
    const secret = given.trim();
    if (secret.length < MIN_SECRET_LENGTH)
        return [];
    const bytes = Buffer.from(secret);
    const json = JSON.stringify(secret).slice(1, -1);
    const cores = base64Cores(bytes);
    // A diff or a logger puts a prefix on each line of a key file.
    const lines = secret.split('\n').map((line) => line.trim());
    return [
        secret,
        ...lines.filter((line) => line.length >= 16 && !line.startsWith('-----')),
        json,
        JSON.stringify(json).slice(1, -1),
        encodeURIComponent(bytes.toString()),
        new URLSearchParams({ v: secret }).toString().slice(2),
        secret.replace(/[&<>"']/g, (character) => XML_ESCAPES[character] ?? character),
        bytes.toString('hex'),
        bytes.toString('hex').toUpperCase(),
        bytes.toString('base64'),
        ...cores,
        ...cores.map((core) => core.replaceAll('+', '-').replaceAll('/', '_')),
    ];
}


/***/ }),

/***/ 87547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ cleanDeadRuns),
/* harmony export */   W4: () => (/* binding */ KILLED),
/* harmony export */   fM: () => (/* binding */ closeUnlistedRuns),
/* harmony export */   ho: () => (/* binding */ deadRuns)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(83916);
/* harmony import */ var _history_database_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98507);
/* harmony import */ var _history_dead_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66351);
/* harmony import */ var _history_runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27408);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69304);
/* harmony import */ var _process_sweep_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99049);
/* harmony import */ var _process_watchdog_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81450);
/* harmony import */ var _workspace_remove_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17749);
/* harmony import */ var _live_runs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71361);
/* harmony import */ var _process_owner_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9694);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(80601);
/* harmony import */ var _user_folders_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38559);















const KILLED = {
    status: 'canceled',
    reason: 'The process was killed before the run ended.',
    remedy: 'Run it again.',
};
function deadRuns(env) {
    return (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_10__/* .liveRuns */ .B8)(env)
        .entries()
        .filter(([, run]) => (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_11__/* .fateOf */ ._)(run.owner) === 'dead');
}
/** Tidies up after this user's dead runs, in any repository. Trouble with one run is reported, and stops no other. */
async function cleanDeadRuns({ env, runId }) {
    const runs = (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_10__/* .liveRuns */ .B8)(env);
    const cleaned = [];
    for (const [name, run] of deadRuns(env)) {
        if (runId !== undefined && run.runId !== runId)
            continue;
        const report = { runId: run.runId, historyFile: run.historyFile, processes: 0, rescued: [] };
        try {
            // It may still be stopping services, from the judge's checkout.
            await (0,_process_watchdog_js__WEBPACK_IMPORTED_MODULE_8__/* .outwaitWatchdog */ .N)(run.runId);
            // By its marker alone: the pids and groups that it had may be another job's by now.
            report.processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_7__.sweep)({ runId: run.runId, groups: [] });
            // First what holds no work, since all that follows needs room on the disk.
            if (!run.keep)
                await Promise.all((0,_rescue_js__WEBPACK_IMPORTED_MODULE_12__/* .spareParts */ .so)(run.runDirectory).map(_workspace_remove_js__WEBPACK_IMPORTED_MODULE_9__/* .removeFolder */ .v));
            // Adopting the run keeps a second cleaner away, and hands it on if this one fails.
            const adopted = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
            runs.write(adopted, { ...run, owner: (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_11__/* .thisProcess */ .W)() });
            const isOurs = runs.remove(name);
            if (isOurs)
                await tidy(run, report, env);
            runs.remove(adopted);
            if (!isOurs)
                continue;
        }
        catch (error) {
            report.problem = (0,_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error);
        }
        cleaned.push(report);
    }
    return cleaned;
}
/**
 * For runs that are on no list, because they had another home or none.
 * A history can come from anywhere, so no folder that it names is removed.
 */
async function closeUnlistedRuns(historyFile, env) {
    const listed = (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_10__/* .liveRuns */ .B8)(env)
        .entries()
        .map(([, run]) => run.runId);
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .openHistory */ .jC)(historyFile, { readonly: true });
    const unfinished = (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .unfinishedRuns */ .CD)(history);
    history.close();
    const cleaned = [];
    for (const { runId, runDirectory } of unfinished.filter((run) => (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .hasDied */ .$$)(run) && !listed.includes(run.runId))) {
        const processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_7__.sweep)({ runId, groups: [] });
        await closeRow(historyFile, runId);
        cleaned.push({
            runId,
            historyFile,
            processes,
            rescued: [],
            kept: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(runDirectory) ? runDirectory : undefined,
        });
    }
    return cleaned;
}
async function tidy(run, report, env) {
    const { runDirectory } = run;
    const recorded = await closeRow(run.historyFile, run.runId);
    if (recorded) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_user_folders_js__WEBPACK_IMPORTED_MODULE_13__/* .userFolder */ .Y)('state', env), 'rescued');
        const request = { run: recorded, runDirectory, folder, env: (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .pickEnvironment */ .$)(env, []) };
        report.rescued = await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_12__/* .rescueWork */ .Dv)(request).catch((error) => {
            throw new Error(`Its work is still in ${runDirectory}; delete that to give it up. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error)}`);
        });
    }
    if (!run.keep)
        await (0,_workspace_remove_js__WEBPACK_IMPORTED_MODULE_9__/* .removeFolder */ .v)(runDirectory);
    else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(runDirectory))
        report.kept = runDirectory;
}
/** Undefined for a run that died before it had a row, or whose history is gone. */
async function closeRow(historyFile, runId) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(historyFile))
        return undefined;
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .openHistory */ .jC)(historyFile);
    try {
        if (!(0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .listRuns */ .v)(history).some((listed) => listed.runId === runId))
            return undefined;
        (0,_history_dead_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .closeDeadRun */ .q)(history, runId, KILLED);
        return (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .readRun */ .cI)(history, runId);
    }
    finally {
        history.close();
    }
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   tn: () => (/* binding */ NO_USER_CONFIG),
/* harmony export */   zK: () => (/* binding */ IDENTITY)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);



class GitError extends Error {
    exitCode;
    stderr;
    constructor(args, exitCode, stderr) {
        super(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim() || `exit ${exitCode ?? 'by signal'}`}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
    }
}
const TIMEOUT_MS = 15 * 60_000;
const SAFE_CONFIG = [
    'core.hooksPath=/dev/null',
    'core.fsmonitor=false',
    'core.quotePath=false',
    'gc.auto=0',
    'maintenance.auto=false',
    'submodule.recurse=false',
    'fetch.recurseSubmodules=false',
].flatMap((setting) => ['-c', setting]);
/** Ignores the machine's and the user's git configuration. */
const NO_USER_CONFIG = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
const IDENTITY = {
    GIT_AUTHOR_NAME: 'untilgreen',
    GIT_AUTHOR_EMAIL: 'untilgreen@users.noreply.github.com',
    GIT_COMMITTER_NAME: 'untilgreen',
    GIT_COMMITTER_EMAIL: 'untilgreen@users.noreply.github.com',
};
/** Runs git with no hooks, no prompts and a time limit. Only `env` reaches it. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    with({ cwd = this.cwd, env }) {
        return new Git(cwd, { ...this.env, ...env });
    }
    bytes(args, options = {}) {
        const output = options.outputFile === undefined ? 'pipe' : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(options.outputFile, 'w');
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SAFE_CONFIG, ...args], {
            cwd: this.cwd,
            env: { ...this.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env },
            stdio: [options.input === undefined ? 'ignore' : 'pipe', output, 'pipe'],
            signal: options.signal,
            // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
            detached: true,
        });
        if (output !== 'pipe')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(output);
        const timer = setTimeout(() => child.kill('SIGKILL'), TIMEOUT_MS);
        const stdout = [];
        let stderr = '';
        child.stdout?.on('data', (chunk) => stdout.push(chunk));
        child.stderr?.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-8192)));
        // The exit code tells why git stopped reading.
        child.stdin?.on('error', () => { }).end(options.input);
        return new Promise((resolve, reject) => {
            child.once('error', (error) => reject((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT'
                ? new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot run git in ${this.cwd}. Is git installed, and is the folder there?`)
                : error));
            child.once('close', (code) => code === 0 ? resolve(Buffer.concat(stdout)) : reject(new GitError(args, code, stderr)));
        }).finally(() => clearTimeout(timer));
    }
    /** The output without its last newline. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, '');
    }
    /** The fields of output that `-z` separates. */
    async fields(args, options) {
        return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
    }
    /** For questions that git answers by its exit code: undefined means no. */
    async ask(args, options) {
        try {
            return await this.text(args, options);
        }
        catch (error) {
            if (error instanceof GitError && error.exitCode !== null)
                return undefined;
            throw error;
        }
    }
}


/***/ })

};
