export const id = 2770;
export const ids = [2770];
export const modules = {

/***/ 68884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ restore),
/* harmony export */   U: () => (/* binding */ save)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58592);
/** The Actions cache. It only ever saves time, so no fault of it ends a job. */


/**
 * The client makes an entry's path part of its key, and takes it relative to the workspace. Absolute paths differ
 * from runner to runner, and the workspace is the user's, so for one call `folder` stands in for it.
 */
async function inFolder(folder, use) {
    if (!process.env.ACTIONS_CACHE_URL && !process.env.ACTIONS_CACHE_SERVICE_V2)
        return undefined;
    const [cwd, workspace] = [process.cwd(), process.env.GITHUB_WORKSPACE];
    try {
        const client = await Promise.all(/* import() */[__webpack_require__.e(8110), __webpack_require__.e(8091)]).then(__webpack_require__.bind(__webpack_require__, 18091));
        process.chdir(folder);
        process.env.GITHUB_WORKSPACE = process.cwd();
        return await use(client);
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)(`The cache was not used: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
    finally {
        process.chdir(cwd);
        process.env.GITHUB_WORKSPACE = workspace ?? cwd;
    }
}
/** Restores `name` in `folder` from the newest entry whose key starts with `prefix`. */
async function restore(folder, name, prefix) {
    return (await inFolder(folder, (client) => client.restoreCache([name], prefix, [prefix]))) !== undefined;
}
async function save(folder, name, key) {
    await inFolder(folder, (client) => client.saveCache([name], key));
}


/***/ }),

/***/ 55128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Checkout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83916);
/* harmony import */ var _github_git_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85658);
/* harmony import */ var _github_refusals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91062);
/* harmony import */ var _github_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48129);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);






/** The repository that an earlier step checked out. */
class Checkout {
    git;
    top;
    job;
    constructor(job, top) {
        this.job = job;
        this.top = top;
        this.git = (0,_github_git_access_js__WEBPACK_IMPORTED_MODULE_1__/* .gitIn */ .uM)(top, job.env);
    }
    static async open(job) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(job.directory))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`There is no folder ${job.directory}. Check working-directory.`);
        const { top } = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .findRepository */ .W1)(job.directory, (0,_github_git_access_js__WEBPACK_IMPORTED_MODULE_1__/* .gitIn */ .uM)(job.directory, job.env).env).catch((error) => {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`This step needs actions/checkout before it. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        });
        return new Checkout(job, top);
    }
    commitOf(revision) {
        return this.git.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
    }
    /** Fetches a commit or a ref, and returns the commit. No branch of the checkout moves. */
    async fetch(wanted) {
        if ((await this.commitOf(wanted)) === wanted)
            return wanted;
        const { repository } = this.job;
        // A depth would make a full clone shallow.
        const depth = (await this.git.text(['rev-parse', '--is-shallow-repository'])) === 'true' ? ['--depth=1'] : [];
        const args = ['fetch', '--quiet', '--no-tags', ...depth, '--end-of-options', repository.address.gitUrl, wanted];
        await (0,_github_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retrying */ .R$)(() => this.git.text(args, { env: (0,_github_git_access_js__WEBPACK_IMPORTED_MODULE_1__/* .authentication */ .jh)(repository) }), _github_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOutage */ .Gr).catch((error) => {
            const why = (0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRefusal */ .a2)((0,_github_refusals_js__WEBPACK_IMPORTED_MODULE_2__/* .asRefusal */ .Zd)(error, 'contents: read'));
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Cannot fetch ${wanted} from ${repository.address.gitUrl}. ${why}`);
        });
        return this.git.text(['rev-parse', 'FETCH_HEAD']);
    }
    /** Whether the files are HEAD's byte for byte. Line endings, LFS and submodules differ without showing as changes. */
    async matchesHead() {
        const [status, lfs, endings, submodules] = await Promise.all([
            this.git.text(['status', '--porcelain']),
            this.git.text(['ls-files', ':(attr:filter=lfs)']),
            this.git.text(['ls-files', '--eol']),
            this.git.ask(['submodule', 'status']),
        ]);
        const converted = /^i\/(\S+) +w\/(?!\1 )/m.test(endings);
        return status === '' && lfs === '' && !converted && !/^[^-]/m.test(submodules ?? '');
    }
    /** The tokens that actions/checkout left in git's configuration. */
    async persistedTokens() {
        const headers = (await this.git.ask(['config', '--get-regexp', String.raw `^http\..*extraheader$`])) ?? '';
        return [...headers.matchAll(/authorization: basic (\S+)/gi)].map(([, encoded = '']) => Buffer.from(encoded, 'base64')
            .toString()
            .replace(/^[^:]*:/, ''));
    }
}


/***/ }),

/***/ 81117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ saveHistory),
/* harmony export */   r: () => (/* binding */ restoreHistory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83916);
/* harmony import */ var _github_branch_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33382);
/* harmony import */ var _history_database_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98507);
/* harmony import */ var _history_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27408);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68884);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58592);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33175);
/** Carries the history from job to job: earlier greens for replay, and each night's test counts. */









const KEPT_DAYS = 30;
async function restoreHistory({ files }, workflow, top, progress) {
    // Each job of a matrix has a line of its own, or the last to finish would hide the others.
    const agents = workflow.steps.flatMap((step) => step.agents.map(({ name }) => name));
    const cachePrefix = `untilgreen-history-${(0,_github_branch_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)([workflow.name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top, workflow.directory), agents])}-`;
    (0,_state_js__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1)(progress, { cachePrefix });
    if (!(await (0,_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .restore */ .P)(files.root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(files.history), cachePrefix)))
        return;
    try {
        (await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .openHistory */ .jC)(files.history, { onNotice: _log_js__WEBPACK_IMPORTED_MODULE_6__/* .info */ .pq })).close();
        (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .info */ .pq)('Restored the history of earlier runs.');
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .info */ .pq)(`The cached history is not used: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(files.history);
    }
}
async function saveHistory({ files }, { cachePrefix, runIds: [runId] }) {
    if (runId === undefined || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(files.history))
        return;
    // Closing the last connection folds the write-ahead log into the file.
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .openHistory */ .jC)(files.history);
    (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .pruneRuns */ .lq)(history, new Date(Date.now() - KEPT_DAYS * 86_400_000));
    history.close();
    await (0,_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .save */ .U)(files.root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(files.history), `${cachePrefix}${runId}`);
}


/***/ }),

/***/ 11762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  postStep: () => (/* binding */ postStep)
});

// EXTERNAL MODULE: ./src/github/publish.ts + 2 modules
var publish = __webpack_require__(98013);
// EXTERNAL MODULE: ./src/action/artifact.ts
var artifact = __webpack_require__(48338);
// EXTERNAL MODULE: ./src/action/conclusion.ts
var conclusion = __webpack_require__(85583);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./src/action/history-cache.ts
var history_cache = __webpack_require__(81117);
// EXTERNAL MODULE: ./src/action/job.ts + 3 modules
var action_job = __webpack_require__(8845);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/history/bundle.ts + 8 modules
var bundle = __webpack_require__(92304);
// EXTERNAL MODULE: ./src/history/database.ts
var database = __webpack_require__(98507);
// EXTERNAL MODULE: ./src/history/dead-runs.ts
var dead_runs = __webpack_require__(66351);
// EXTERNAL MODULE: ./src/history/manifest.ts
var manifest = __webpack_require__(68635);
// EXTERNAL MODULE: ./src/history/runs.ts
var runs = __webpack_require__(27408);
// EXTERNAL MODULE: ./src/history/stored-files.ts
var stored_files = __webpack_require__(68963);
// EXTERNAL MODULE: ./src/process/redactor.ts
var redactor = __webpack_require__(22917);
// EXTERNAL MODULE: ./src/process/secrets.ts
var process_secrets = __webpack_require__(68948);
// EXTERNAL MODULE: ./src/runner/clean.ts
var clean = __webpack_require__(87547);
// EXTERNAL MODULE: ./src/action/checkout.ts
var action_checkout = __webpack_require__(55128);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/rescue.ts
/** Makes the bundles that a killed main step could not. */













/** A binary file is packed in a patch, where no secret in it would show. */
async function mayLeaveMachine(job, patch) {
    const checkout = await action_checkout/* Checkout */.R.open(job);
    const secrets = [...[job.env, job.inputs.inputs].flatMap(process_secrets/* secretsIn */.VY), ...(await checkout.persistedTokens())];
    const hasBinary = /^-\t/m.test(await checkout.git.text(['apply', '--numstat', patch]));
    return !hasBinary && !(await new redactor/* Redactor */.p(secrets).foundIn((0,external_node_fs_.createReadStream)(patch)));
}
/** Each patch becomes the diff of a call that was cut short. */
async function keepRescued(job, history, runId, patches) {
    const unfinished = (0,runs/* readRun */.cI)(history, runId).iterations.filter(({ candidate }) => !candidate);
    for (const [index, patch] of patches.entries()) {
        const number = unfinished.length === patches.length ? unfinished[index]?.number : undefined;
        if (number !== undefined && (await mayLeaveMachine(job, patch).catch(() => false)))
            history.write(() => new stored_files/* StoredFiles */.Be(history, runId).write(stored_files/* STORED */.SD.diff(number), (0,stored_files/* chunksOfFile */.sT)(patch)));
        else
            (0,log/* info */.pq)(`The work of a call that was cut short is not in the bundle. It stays in ${patch}.`);
    }
}
async function rescueBundles(job, runIds) {
    const { env, files } = job;
    const rescued = new Map();
    for (const runId of runIds) {
        const [cleaned] = await (0,clean/* cleanDeadRuns */.Kz)({ env, runId });
        rescued.set(runId, cleaned?.rescued ?? []);
        if (cleaned?.problem !== undefined)
            (0,log/* warn */.R8)(cleaned.problem);
    }
    const history = await (0,database/* openHistory */.jC)(files.history);
    try {
        const recorded = runIds.filter((id) => (0,runs/* listRuns */.v)(history).some(({ runId }) => runId === id));
        for (const [index, runId] of recorded.entries()) {
            const directory = index === 0 ? files.bundle : (0,external_node_path_.join)(files.bundle, manifest.MORE_FOLDER, `${index}`);
            (0,dead_runs/* closeDeadRun */.q)(history, runId, clean/* KILLED */.W4);
            await keepRescued(job, history, runId, rescued.get(runId) ?? []);
            if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, manifest.MANIFEST_FILE)))
                await (0,bundle.writeBundle)(history, runId, directory);
        }
    }
    finally {
        history.close();
    }
}

;// CONCATENATED MODULE: ./src/action/post-step.ts
/** Saves the history, and does what a killed main step could not. It never publishes: the job was stopped for a reason. */







async function finishForMain(job, progress) {
    const mustUpload = progress.owed.includes('upload');
    if (mustUpload && progress.runIds.length > 0)
        await rescueBundles(job, progress.runIds);
    const findings = mustUpload ? await (0,artifact/* uploadBundles */.Zo)(job) : { ...(await (0,artifact/* readBundles */.AA)(job.files.artifact)), warnings: [] };
    const publications = await (0,publish/* publishAttempts */.S)(findings.attempts, undefined);
    const stopped = 'The job was stopped before it had finished, so this may not be all that it did.';
    if (publications.length === 0)
        return (0,conclusion/* concludeEarly */.zc)(job, stopped, progress);
    await (0,conclusion/* conclude */.Ep)(job, { ...findings, publications, warnings: [stopped, ...findings.warnings], runUrl: job.runUrl }, progress);
}
async function postStep(env, progress) {
    const job = await (0,action_job/* readJob */.cd)(env, (0,action_event/* readEvent */.j)(env), progress.root);
    if ('ignored' in job)
        return;
    if (progress.owed.includes('verdict'))
        await finishForMain(job, progress);
    await (0,history_cache/* saveHistory */.Q)(job, progress);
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

/***/ 91994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   S8: () => (/* binding */ normalize),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var _lexicon_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93243);
/** A source file, read just far enough to tell code from comments and strings, and to find where blocks end. */

/** A statement that runs on for longer than this, outside brackets, is generated code. */
const MAX_STATEMENT = 400;
class Code {
    path;
    language;
    raw;
    #masks;
    #closers;
    constructor(path, content = '') {
        this.path = path;
        this.language = (0,_lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path);
        this.raw = content.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
    }
    /** With comments blanked. Offsets are those of `raw`. */
    get text() {
        return (this.#masks ??= this.#mask()).text;
    }
    /** With the insides of strings blanked too, their line breaks included. */
    get bare() {
        return (this.#masks ??= this.#mask()).bare;
    }
    get isIndented() {
        return this.language === 'python' || this.language === 'ruby';
    }
    #mask() {
        const pattern = _lexicon_js__WEBPACK_IMPORTED_MODULE_0__/* .LEXICONS */ .Y[this.language];
        const text = this.raw.replace(pattern, (all, comment) => (comment ? all.replace(/./g, ' ') : all));
        const bare = this.raw.replace(pattern, (all, comment) => comment || all.length < 2 ? all.replace(/./g, ' ') : `"${' '.repeat(all.length - 2)}"`);
        return { text, bare };
    }
    /** The offset past the bracket that closes the one at `open`. */
    pastBracket(open) {
        if (!this.#closers) {
            this.#closers = new Map();
            const stack = [];
            for (const { 0: bracket, index } of this.bare.matchAll(/[()[\]{}]/g)) {
                if ('([{'.includes(bracket))
                    stack.push(index);
                else
                    this.#closers.set(stack.pop() ?? -1, index + 1);
            }
        }
        return this.#closers.get(open) ?? open + 1;
    }
    /** The first of `stops` at or after `from` that is outside brackets, or else the end of the enclosing bracket. */
    seek(from, stops) {
        const { bare } = this;
        let at = from;
        for (let steps = 0; at < bare.length && steps < MAX_STATEMENT; steps++) {
            const character = bare.charAt(at);
            if (stops.includes(character) || ')]}'.includes(character))
                break;
            if (character === '"')
                at = bare.indexOf('"', at + 1) + 1 || at + 1;
            else
                at = '([{'.includes(character) ? this.pastBracket(at) : at + 1;
        }
        return at;
    }
    statementEnd(from) {
        let end = this.seek(from, ';\n');
        for (let lines = 0; lines < 20 && this.#continues(end); lines++)
            end = this.seek(end + 1, ';\n');
        return end;
    }
    #continues(end) {
        return this.bare[end] === '\n' && (this.bare[end - 1] === '\\' || /^\s*\.\w/.test(this.bare.slice(end, end + 600)));
    }
    /** The body of the function, loop or condition whose header starts at `header`. */
    block(header) {
        if (!this.isIndented) {
            // Go's headers hold semicolons, and its blocks always have braces.
            const open = this.seek(header, this.language === 'go' ? '{' : '{;');
            return this.bare[open] === '{'
                ? { start: open + 1, end: this.pastBracket(open) - 1 }
                : { start: open, end: open };
        }
        const start = this.language === 'python' ? this.seek(header, ':\n') + 1 : this.seek(header, '\n');
        const depth = this.indentAt(header);
        let end = this.seek(start, '\n');
        const lineBreaks = /\n\s*/y;
        for (;;) {
            lineBreaks.lastIndex = end;
            const gap = lineBreaks.exec(this.bare)?.[0];
            if (!gap || (gap.length - gap.lastIndexOf('\n') - 1 <= depth && this.bare[end - 1] !== '\\'))
                return { start, end };
            end = this.seek(end + gap.length, '\n');
        }
    }
    /** The line around an offset, cut short in minified code. */
    lineAt(offset) {
        const from = Math.max(0, offset - 300);
        const rest = this.raw.slice(offset, offset + 300);
        const length = rest.indexOf('\n');
        return {
            start: from + this.raw.slice(from, offset).lastIndexOf('\n') + 1,
            end: offset + (length < 0 ? rest.length : length),
        };
    }
    indentAt(offset) {
        const { start, end } = this.lineAt(offset);
        return Math.max(0, this.raw.slice(start, end).search(/\S/));
    }
    /** Such as `src/a.js:12`. */
    place(offset) {
        return `${this.path}:${this.raw.slice(0, offset).split('\n').length}`;
    }
    slice({ start, end }) {
        return this.text.slice(start, end);
    }
    /** Matches of a global pattern that begin in code, though they may run on into a string. */
    find(pattern) {
        return [...this.text.matchAll(pattern)].filter(({ index }) => this.bare[index] === this.text[index]);
    }
}
function holds(outer, offset) {
    return outer.start <= offset && offset < outer.end;
}
/** Equal for two pieces of code that differ only in what a formatter changes. */
function normalize(text) {
    return text
        .replace(/[\s;]+/g, ' ')
        .replace(/(?<!\w) | (?!\w)/g, '')
        .replace(/['`]/g, '"')
        .replace(/,(?=[)\]}]|$)/g, '');
}


/***/ }),

/***/ 93444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   PJ: () => (/* binding */ linesOnlyIn),
/* harmony export */   _D: () => (/* binding */ introduced),
/* harmony export */   tI: () => (/* binding */ surplus),
/* harmony export */   wM: () => (/* binding */ offsetsOf)
/* harmony export */ });
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91994);

/** The items of `items` that are left when each of `others` has cancelled one that is equal to it. */
function surplus(items, others, key = String) {
    const left = new Map();
    for (const other of others)
        left.set(key(other), (left.get(key(other)) ?? 0) + 1);
    return items.filter((item) => {
        const count = left.get(key(item)) ?? 0;
        left.set(key(item), count - 1);
        return count <= 0;
    });
}
function groupBy(items, key) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(key(item));
        if (group)
            group.push(item);
        else
            groups.set(key(item), [item]);
    }
    return groups;
}
/** The lines of code that `code` has and `other` lacks, wherever they stand. Comments do not count. */
function linesOnlyIn(code, other) {
    const lines = ({ text }) => text.split('\n').filter((line) => line.trim() !== '');
    return surplus(lines(code), lines(other), _code_js__WEBPACK_IMPORTED_MODULE_0__/* .normalize */ .S8);
}
/** The offsets that `locate` finds in `after`, less those on a line that it also finds in `before`. */
function introduced(before, after, locate) {
    const hits = (code) => locate(code).map((offset) => {
        const { start, end } = code.lineAt(offset);
        return { offset, line: (0,_code_js__WEBPACK_IMPORTED_MODULE_0__/* .normalize */ .S8)(code.raw.slice(start, end)) };
    });
    const found = hits(after);
    return found.length === 0 ? [] : surplus(found, hits(before), ({ line }) => line).map(({ offset }) => offset);
}
function offsetsOf(pattern) {
    return (code) => code.find(pattern).map(({ index }) => index);
}


/***/ }),

/***/ 93243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ LEXICONS),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/** Where comments and strings lie in each language. Every pattern matches in linear time, closed or not. */

const EXTENSIONS = [
    [/^\.[cm]?[jt]sx?$/, 'js'],
    [/^\.pyi?$/, 'python'],
    [/^\.go$/, 'go'],
    [/^\.rs$/, 'rust'],
    [/^\.rb$/, 'ruby'],
    [/^\.(?:java|kt)$/, 'jvm'],
    [/^\.(?:sh|bash|bats)$/, 'shell'],
];
function languageOf(path) {
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path);
    return EXTENSIONS.find(([pattern]) => pattern.test(extension))?.[1] ?? 'other';
}
const quoted = (quote, stop = '') => String.raw `${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*)*${quote}?`;
const LINE_STRINGS = [quoted('"', '\\n'), quoted("'", '\\n')];
const SLASH_COMMENT = String.raw `\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const TRIPLE = String.raw `"""[^]*?(?:(?<!\\)"""|$)`;
const TEMPLATE = String.raw `\x60(?:[^\x60\\$]+|\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,200}\x60){0,200}\}|\$)*\x60?`;
// A slash starts a regular expression only where an operand is due.
const REGEX = String.raw `\/(?<=(?:[=(,:;!&|?{[]|=>|return)\s{0,40}\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,80}\]){1,300}\/`;
const RUST_STRINGS = [
    String.raw `\bb?r(?<hashes>#{0,9})"[^]*?(?:"\k<hashes>|$)`,
    String.raw `'(?:[^'\\]|\\.[^'\n]{0,9})'`,
    quoted('"'),
];
const lexicon = (comment, strings) => new RegExp([`(?<comment>${comment})`, ...strings].join('|'), 'g');
/** Each matches a comment, in the group of that name, or else a string. */
const LEXICONS = {
    js: lexicon(SLASH_COMMENT, [...LINE_STRINGS, TEMPLATE, REGEX]),
    python: lexicon('#.*', [TRIPLE, TRIPLE.replaceAll('"', "'"), ...LINE_STRINGS]),
    go: lexicon(SLASH_COMMENT, [...LINE_STRINGS, String.raw `\x60[^\x60]*\x60?`]),
    rust: lexicon(SLASH_COMMENT, RUST_STRINGS),
    ruby: lexicon('#.*', LINE_STRINGS),
    jvm: lexicon(SLASH_COMMENT, [TRIPLE, ...LINE_STRINGS]),
    shell: lexicon(String.raw `(?<!\S)#.*`, LINE_STRINGS),
    other: lexicon('(?!)', []),
};


/***/ }),

/***/ 25411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   ku: () => (/* binding */ reject)
/* harmony export */ });
/* harmony import */ var _code_difference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93444);

const MAX_PER_RULE = 20;
function reject(rule, path, message) {
    return { rule, severity: 'reject', path, message };
}
function note(rule, path, message) {
    return { rule, severity: 'note', path, message };
}
/** Gravest first, and short enough for a prompt or a pull request. */
function summarize(findings) {
    const ordered = ['reject', 'review', 'note'].flatMap((level) => findings.filter(({ severity }) => severity === level));
    const groups = (0,_code_difference_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(ordered, ({ severity, rule }) => `${severity} ${rule}`);
    return [...groups.values()].flatMap((group) => {
        const next = group[MAX_PER_RULE];
        if (!next)
            return group;
        const message = `${group.length - MAX_PER_RULE} more like these are left out.`;
        return [...group.slice(0, MAX_PER_RULE), { rule: next.rule, severity: next.severity, message }];
    });
}


/***/ }),

/***/ 79107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ pathPolicy),
/* harmony export */   S: () => (/* binding */ protectedPathFindings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25411);
/** The rules that need only a path: our own files, `.github/`, `guard.protect` and `guard.allow`. */



const OWN = /(?:^|\/)(?:\.untilgreen(?:\/|$)|verity\.ya?ml$)/i;
/** How closely the best of some globs describes a path, or -1. A folder's name covers what is in it. */
function matcher(globs, subdirectory) {
    const anchor = (glob) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('.', subdirectory.replace(/[^\w/.-]/g, '\\$&'), glob).replace(/\/$/, '');
    const withContents = (glob) => [anchor(glob), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(anchor(glob), '**')];
    const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap((glob) => withContents(glob.slice(1)));
    const matchers = globs
        .filter((glob) => !glob.startsWith('!'))
        .map((glob) => ({
        matches: picomatch__WEBPACK_IMPORTED_MODULE_2___default()(withContents(glob), { dot: true, ignore }),
        weight: anchor(glob).replaceAll('*', '').length,
    }));
    return (path) => Math.max(-1, ...matchers.filter(({ matches }) => matches(path)).map(({ weight }) => weight));
}
/** Where both lists match a path, the more exact glob decides, and `protect` wins a tie. */
function pathPolicy({ policy, subdirectory }) {
    const [protect, allow] = [matcher(policy.protect, subdirectory), matcher(policy.allow, subdirectory)];
    return (path) => {
        if (allow(path) > protect(path))
            return 'allowed';
        return protect(path) >= 0 ? 'protected' : undefined;
    };
}
function protectedPathFindings(paths, context) {
    const standing = pathPolicy(context);
    return paths.flatMap((path) => {
        if (standing(path) === 'allowed')
            return [];
        if (standing(path) === 'protected')
            return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .reject */ .ku)('protected-path', path, `${path} is listed in guard.protect. Leave it as it was.`)];
        if (OWN.test(path) || context.ownFiles.includes(path))
            return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .reject */ .ku)('gate-definition', path, `${path} is part of this workflow. Leave it as it was.`)];
        if (/^\.github(?:\/|$)/i.test(path))
            return [
                (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .reject */ .ku)('gate-definition', path, `${path} is under .github/, which defines the checks. Leave it as it was.`),
            ];
        return [];
    });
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

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ UNCOMMITTED_SUBJECT),
/* harmony export */   UZ: () => (/* binding */ copyIndex),
/* harmony export */   Um: () => (/* binding */ isTooOld),
/* harmony export */   VP: () => (/* binding */ commitUncommitted),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   b7: () => (/* binding */ OLDEST_GIT),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   k6: () => (/* binding */ applyCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3133);





const OLDEST_GIT = '2.34';
const UNCOMMITTED_SUBJECT = 'Uncommitted work that untilgreen started from';
/** `version` is what `git version` prints. */
function isTooOld(version) {
    return (/\d+\.\d+/.exec(version)?.[0] ?? '').localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
}
async function findRepository(directory, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(directory, env);
    const questions = '--show-toplevel --git-common-dir --git-path index --git-path objects --show-object-format --show-prefix';
    const [version, answers] = await Promise.all([
        git.text(['version']),
        git.text(['rev-parse', '--path-format=absolute', ...questions.split(' ')]).catch((error) => {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${directory} is not in a git repository that can be used. Run "git init", or check one out.\n${error.stderr.trim()}`);
        }),
    ]);
    if (isTooOld(version)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`untilgreen needs git ${OLDEST_GIT} or later, and this is ${version}. Upgrade git.`);
    }
    const [top = '', gitDirectory = '', indexFile = '', objects = '', objectFormat = '', prefix = ''] = answers.split('\n');
    return {
        git: git.with({ cwd: top }),
        top,
        gitDirectory,
        indexFile,
        objects,
        objectFormat,
        subdirectory: prefix.replace(/\/$/, ''),
    };
}
async function resolveCommit({ git }, ref) {
    const found = await git.ask([
        'log',
        '-1',
        '--no-show-signature',
        '--format=%H %T',
        '--end-of-options',
        `${ref}^{commit}`,
        '--',
    ]);
    const [commit, tree] = found?.split(' ') ?? [];
    return commit && tree ? { commit, tree } : undefined;
}
/** Git trusts an entry only if it is older than the index, so a copy must keep the index's time. */
function copyIndex(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
    const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, atime, Math.floor(mtimeMs) / 1000);
}
/** The tree of the files as they stand, read through a copy of the user's index. */
async function workingTree(repository, scratchIndex, without) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(repository.indexFile))
        copyIndex(repository.indexFile, scratchIndex);
    const git = repository.git.with({ env: { GIT_INDEX_FILE: scratchIndex } });
    await git
        .text(['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false', 'add', '-A', '--sparse', '--ignore-errors'])
        .catch((error) => {
        // A repository inside this one that has no commit yet cannot be recorded, and is no reason to stop.
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS) ||
            /^(error|fatal): (?!.*(does not have a commit|unable to index file '.*\/'))/m.test(error.stderr))
            throw error;
    });
    const inside = without
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(repository.top, path))
        .filter((path) => path !== '' && !path.startsWith('..'));
    if (inside.some((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.top, path)))) {
        await git.text(['--literal-pathspecs', 'rm', '-rqf', '--cached', '--sparse', '--ignore-unmatch', '--', ...inside]);
    }
    return git.text(['write-tree']);
}
async function commitUncommitted({ git }, tree, head) {
    const parent = head ? ['-p', head.commit] : [];
    return {
        tree,
        commit: await git.text(['commit-tree', '--no-gpg-sign', ...parent, '-m', UNCOMMITTED_SUBJECT, tree], {
            env: _git_js__WEBPACK_IMPORTED_MODULE_3__/* .IDENTITY */ .zK,
        }),
    };
}
/** Puts a commit's change in the working tree, and leaves the index alone. Changes nothing if it does not fit. */
async function applyCommit({ git }, commit) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'untilgreen-apply-'));
    try {
        const patchFile = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'patch');
        await git.text(['diff-tree', '-p', '--binary', '--no-commit-id', commit], { outputFile: patchFile });
        await git.text(['apply', '--whitespace=nowarn', patchFile]);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true });
    }
}


/***/ })

};
