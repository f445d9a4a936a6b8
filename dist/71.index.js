export const id = 71;
export const ids = [71];
export const modules = {

/***/ 48338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ readBundles),
/* harmony export */   CP: () => (/* binding */ downloadBundles),
/* harmony export */   Zo: () => (/* binding */ uploadBundles),
/* harmony export */   hC: () => (/* binding */ keepRedMerge)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12311);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _history_bundle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92304);
/** Carries bundles from the jobs that ran to the job that publishes, and to whoever audits them. */





/** Lies beside the bundle, since it is about a commit that the run never saw. */
const MERGE_FILE = 'merge.json';
const mergeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), summary: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
async function loadClient({ env }) {
    if (!env.ACTIONS_RUNTIME_TOKEN || !env.ACTIONS_RESULTS_URL)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('This runner has no artifact service: ACTIONS_RESULTS_URL or ACTIONS_RUNTIME_TOKEN is not set.');
    return (await Promise.all(/* import() */[__webpack_require__.e(8110), __webpack_require__.e(2566)]).then(__webpack_require__.bind(__webpack_require__, 2566))).default;
}
function linkTo({ runUrl }, id) {
    return { id, url: `${runUrl}/artifacts/${id}` };
}
function keepRedMerge({ files }, redMerge) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(files.artifact, MERGE_FILE), JSON.stringify(redMerge));
}
async function readBundles(folder) {
    const mergeFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, MERGE_FILE);
    return {
        attempts: await Promise.all((0,_history_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .findBundles */ .nc)(folder).map(_history_bundle_js__WEBPACK_IMPORTED_MODULE_2__/* .openBundle */ .hk)),
        redMerge: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(mergeFile) ? mergeSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(mergeFile, 'utf8'))) : undefined,
    };
}
async function upload(job, root, runId) {
    const { inputs } = job;
    const client = await loadClient(job);
    const paths = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(entry.parentPath, entry.name));
    const send = async (name) => (await client.uploadArtifact(name, paths, root, { retentionDays: inputs.retentionDays })).id;
    // Another job of a matrix, or an earlier attempt, may have the name.
    return send(inputs.artifactName).catch((error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).includes('(409)') ? send(`${inputs.artifactName}-${runId}`) : Promise.reject(error));
}
/** Uploads what this step's runs left. A failed upload is a warning. */
async function uploadBundles(job) {
    const { files } = job;
    const found = await readBundles(files.artifact);
    const runId = found.attempts[0]?.manifest.runId;
    if (runId === undefined)
        return { ...found, warnings: [] };
    try {
        const id = await upload(job, found.redMerge ? files.artifact : files.bundle, runId);
        for (const attempt of found.attempts)
            attempt.artifact = id === undefined ? undefined : linkTo(job, id);
        return { ...found, warnings: [] };
    }
    catch (error) {
        return {
            ...found,
            warnings: [`The audit bundle was not uploaded, and stays in ${files.bundle}. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`],
        };
    }
}
/** The bundles that this workflow run's other jobs uploaded. One that is damaged is a warning. */
async function downloadBundles(job) {
    const client = await loadClient(job);
    const { artifacts } = await client.listArtifacts({ latest: true });
    const findings = { attempts: [], warnings: [] };
    for (const { id, name } of artifacts.filter((artifact) => `${artifact.name}-`.startsWith(`${job.inputs.artifactName}-`))) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(job.files.artifact, `${id}`);
        try {
            await client.downloadArtifact(id, { path });
            const { attempts, redMerge } = await readBundles(path);
            findings.attempts.push(...attempts.map((attempt) => ({ ...attempt, artifact: linkTo(job, id) })));
            findings.redMerge ??= redMerge;
        }
        catch (error) {
            findings.warnings.push(`The artifact "${name}" was left out. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
    return findings;
}


/***/ }),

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
// EXTERNAL MODULE: ./src/github/report.ts + 1 modules
var report = __webpack_require__(84159);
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
// EXTERNAL MODULE: ./src/file-chunks.ts
var file_chunks = __webpack_require__(91704);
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
// EXTERNAL MODULE: ./src/process/redactor.ts + 1 modules
var redactor = __webpack_require__(63245);
// EXTERNAL MODULE: ./src/runner/clean.ts
var clean = __webpack_require__(87547);
// EXTERNAL MODULE: ./src/runner/rescue.ts
var rescue = __webpack_require__(80601);
// EXTERNAL MODULE: ./src/action/checkout.ts
var action_checkout = __webpack_require__(55128);
// EXTERNAL MODULE: ./src/action/job-secrets.ts
var job_secrets = __webpack_require__(45193);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/rescue.ts
/** Makes the bundles that a killed main step could not. */















/** A binary file is packed in a patch, where no secret in it would show. */
async function mayLeaveMachine(job, patch) {
    const checkout = await action_checkout/* Checkout */.R.open(job);
    const secrets = [...(0,job_secrets/* secretsOf */.F)(job), ...(await checkout.persistedTokens())];
    const hasBinary = /^-\t/m.test(await checkout.git.text(['apply', '--numstat', patch]));
    return !hasBinary && !(await new redactor/* Redactor */.p(secrets).foundIn((0,external_node_fs_.createReadStream)(patch)));
}
/** Each patch becomes the diff of a call that was cut short. */
async function keepRescued(job, history, runId, patches) {
    const unfinished = (0,runs/* readRun */.cI)(history, runId).iterations.filter(({ candidate }) => !candidate);
    for (const [index, patch] of patches.entries()) {
        const number = unfinished.length === patches.length ? unfinished[index]?.number : undefined;
        if (number !== undefined && (await mayLeaveMachine(job, patch).catch(() => false)))
            history.write(() => new stored_files/* StoredFiles */.Be(history, runId).write(stored_files/* STORED */.SD.diff(number), (0,file_chunks/* readChunks */.zO)(patch)));
        else
            (0,log/* info */.pq)(`The work of a call that was cut short is not in the bundle. It stays in ${patch}.`);
    }
}
async function rescueBundles(job, runIds) {
    const { env, files } = job;
    for (const runId of runIds) {
        const problem = await (0,clean/* seeCleaned */.ie)(env, runId);
        if (problem !== undefined)
            (0,log/* warn */.R8)(problem);
    }
    const history = await (0,database/* openHistory */.jC)(files.history);
    try {
        const recorded = runIds.filter((id) => (0,runs/* listRuns */.v)(history).some(({ runId }) => runId === id));
        for (const [index, runId] of recorded.entries()) {
            const directory = (0,manifest.nthBundle)(files.bundle, index);
            // Still open if the job's user has no home in which to list it.
            const open = (0,runs/* unfinishedRuns */.CD)(history).find((run) => run.runId === runId);
            if (open)
                await (0,dead_runs/* closeDeadRun */.q)(history, runId, (0,rescue/* differIn */.Ew)(open.runDirectory, env));
            await keepRescued(job, history, runId, (0,rescue/* rescuedPatches */.uz)(env, runId));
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
    if (progress.isPublishing)
        return (0,conclusion/* announce */.iP)(job, (0,report/* interruptedPage */.AI)(job.runUrl), progress);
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



const KILLED = {
    status: 'canceled',
    reason: 'The process was killed before the run ended.',
    remedy: 'Run it again.',
};
async function finalOf(run, diff) {
    const chain = (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .lineage */ .O)(run);
    const [last, step] = [chain.at(-1)?.candidate, (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .c)(run, chain)];
    if (!last || step === undefined)
        return undefined;
    const patch = await diff?.(run.start.start.tree, last.tree);
    return patch && { commit: last.commit, tree: last.tree, step, patch, lfsObjects: [] };
}
/** Gives an ending to a run whose process died. A run that has one keeps it. */
async function closeDeadRun(history, runId, diff) {
    const run = (0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(history, runId);
    if (run.result)
        return;
    const { totalUsd, costUnknown, totalIterations, durationMs } = run;
    const final = await finalOf(run, diff);
    const last = final && run.iterations.findLast(({ candidate }) => candidate?.tree === final.tree);
    history.write(() => {
        // Another cleaner may have been quicker.
        if ((0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(history, runId).result)
            return;
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .finishRun */ .JH)(history, {
            ...KILLED,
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
    });
}


/***/ }),

/***/ 25411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   S: () => (/* binding */ changedTests),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   ku: () => (/* binding */ reject)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24668);

const MAX_PER_RULE = 20;
function reject(rule, path, message) {
    return { rule, severity: 'reject', path, message };
}
function note(rule, path, message) {
    return { rule, severity: 'note', path, message };
}
/** The green may rest on a change to the tests in this file, so a person must weigh it. */
function changedTests(path, message) {
    return { rule: 'original-tests', severity: 'review', path, message };
}
/** Gravest first, and short enough for a prompt or a pull request. */
function summarize(findings) {
    const ordered = ['reject', 'review', 'note'].flatMap((level) => findings.filter(({ severity }) => severity === level));
    const groups = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(ordered, ({ severity, rule }) => `${severity} ${rule}`);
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
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25411);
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
        matches: picomatch__WEBPACK_IMPORTED_MODULE_1___default()(withContents(glob), { dot: true, ignore }),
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
            return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)('protected-path', path, `${path} is listed in guard.protect. Leave it as it was.`)];
        if (OWN.test(path) || context.ownFiles.includes(path))
            return [(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)('gate-definition', path, `${path} is part of this workflow. Leave it as it was.`)];
        if (/^\.github(?:\/|$)/i.test(path))
            return [
                (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .reject */ .ku)('gate-definition', path, `${path} is under .github/, which defines the checks. Leave it as it was.`),
            ];
        return [];
    });
}


/***/ }),

/***/ 94618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ inHome),
/* harmony export */   q0: () => (/* binding */ accountHomes),
/* harmony export */   tL: () => (/* binding */ usualRunsFolder),
/* harmony export */   vT: () => (/* binding */ inUserFolder),
/* harmony export */   vY: () => (/* binding */ ownFolder)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const USUAL = { state: '.local/state', data: '.local/share', config: '.config', cache: '.cache' };
/** From the user database, because a workflow can set HOME. A container's user may not be in it. */
function accountHomes() {
    try {
        return [(0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir];
    }
    catch {
        return [];
    }
}
function inHome(env, ...path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir, ...path);
}
/** A path in one of the XDG base folders. Their specification calls a relative one invalid. */
function inUserFolder(kind, env, ...path) {
    const named = env[`XDG_${kind.toUpperCase()}_HOME`] ?? '';
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(named) ? named : inHome(env, USUAL[kind]), ...path);
}
function ownFolder(kind, env, ...path) {
    return inUserFolder(kind, env, 'untilgreen', ...path);
}
/** Never beneath a hidden folder, where code can behave differently: Express refuses to send files from there. */
function usualRunsFolder(env) {
    const state = ownFolder('state', env, 'runs');
    return state.includes('/.') ? inHome(env, 'untilgreen-runs') : state;
}


/***/ }),

/***/ 87547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ cleanDeadRuns),
/* harmony export */   fM: () => (/* binding */ closeUnlistedRuns),
/* harmony export */   ie: () => (/* binding */ seeCleaned)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(83916);
/* harmony import */ var _history_database_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98507);
/* harmony import */ var _history_dead_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66351);
/* harmony import */ var _history_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27408);
/* harmony import */ var _process_sweep_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99049);
/* harmony import */ var _process_watchdog_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81450);
/* harmony import */ var _workspace_remove_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17749);
/* harmony import */ var _live_runs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71361);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80601);
/* harmony import */ var _run_folder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(12440);












const RIVAL_MS = 120_000;
const POLL_MS = 100;
/** Tidies up after this user's dead runs, in any repository. Trouble with one run is reported, and stops no other. */
async function cleanDeadRuns({ env, runId }) {
    (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .dropHalfListedRuns */ .ge)(env);
    const cleaned = [];
    for (const run of (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .deadRuns */ .ho)(env)) {
        if (runId !== undefined && run.runId !== runId)
            continue;
        const report = { runId: run.runId, historyFile: run.historyFile, processes: 0, rescued: [] };
        try {
            const strikeOff = run.adopt();
            if (!strikeOff)
                continue;
            // It may still be stopping services, from the judge's checkout.
            await (0,_process_watchdog_js__WEBPACK_IMPORTED_MODULE_6__/* .outwaitWatchdog */ .N)(run.runId);
            // By its marker alone: the pids and groups that it had may be another job's by now.
            report.processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_5__.sweep)({ runId: run.runId, groups: [] });
            // First what holds no work, since all that follows needs room on the disk.
            if (!run.keep)
                await Promise.all((0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .spareParts */ .so)(run.runDirectory).map(_workspace_remove_js__WEBPACK_IMPORTED_MODULE_7__/* .removeFolder */ .v));
            await tidy(run, report, env);
            strikeOff();
        }
        catch (error) {
            report.problem = (0,_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error);
        }
        cleaned.push(report);
    }
    return cleaned;
}
/** Resolves once this dead run is tidied up, here or by another job's hook. Returns the problem, if there is one. */
async function seeCleaned(env, runId) {
    for (const deadline = Date.now() + RIVAL_MS; Date.now() < deadline; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS)) {
        const [cleaned] = await cleanDeadRuns({ env, runId });
        if (cleaned || !(0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .isBeingCleaned */ .wd)(env, runId))
            return cleaned?.problem;
    }
    return `Another process is still cleaning up after run ${runId}.`;
}
/**
 * For runs that are on no list, because they had another home or none.
 * A history can come from anywhere, so no folder that it names is read or removed.
 */
async function closeUnlistedRuns(historyFile, env) {
    const listed = (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .listedRunIds */ .ZW)(env);
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_2__/* .openHistory */ .jC)(historyFile, { readonly: true });
    const unfinished = (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .unfinishedRuns */ .CD)(history);
    history.close();
    const cleaned = [];
    for (const { runId, runDirectory } of unfinished.filter((run) => (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .hasDied */ .$$)(run) && !listed.includes(run.runId))) {
        const processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_5__.sweep)({ runId, groups: [] });
        await closeRow(historyFile, runId);
        cleaned.push({
            runId,
            historyFile,
            processes,
            rescued: [],
            kept: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(runDirectory) ? runDirectory : undefined,
        });
    }
    return cleaned;
}
async function tidy(run, report, env) {
    const { runDirectory } = run;
    const recorded = await closeRow(run.historyFile, run.runId, (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .differIn */ .Ew)(runDirectory, env));
    if (recorded) {
        await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .rescueWork */ .Dv)({ run: recorded, runDirectory, env }).catch((error) => {
            throw new Error(`Its work is still in ${runDirectory}; delete that to give it up. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error)}`);
        });
    }
    report.rescued = (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .rescuedPatches */ .uz)(env, run.runId);
    if (!run.keep) {
        (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .endRescues */ .OQ)(runDirectory);
        await (0,_run_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .removeRunFolder */ .UG)(env, runDirectory);
    }
    else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(runDirectory))
        report.kept = runDirectory;
}
/** Undefined for a run that died before it had a row, or whose history is gone. */
async function closeRow(historyFile, runId, diff) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(historyFile))
        return undefined;
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_2__/* .openHistory */ .jC)(historyFile);
    try {
        if (!(0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .listRuns */ .v)(history).some((listed) => listed.runId === runId))
            return undefined;
        await (0,_history_dead_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .closeDeadRun */ .q)(history, runId, diff);
        return (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .readRun */ .cI)(history, runId);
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
/* harmony export */   cn: () => (/* binding */ workingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);




const OLDEST_GIT = '2.34';
const UNCOMMITTED_SUBJECT = 'Uncommitted work that untilgreen started from';
/** `version` is what `git version` prints. */
function isTooOld(version) {
    return (/\d+\.\d+/.exec(version)?.[0] ?? '').localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
}
async function findRepository(directory, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(directory, env);
    const questions = '--show-toplevel --git-common-dir --git-path index --git-path objects --show-object-format --show-prefix';
    const [version, answers] = await Promise.all([
        git.text(['version']),
        git.text(['rev-parse', '--path-format=absolute', ...questions.split(' ')]).catch((error) => {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${directory} is not in a git repository that can be used. Run "git init", or check one out.\n${error.stderr.trim()}`);
        }),
    ]);
    if (isTooOld(version)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`untilgreen needs git ${OLDEST_GIT} or later, and this is ${version}. Upgrade git.`);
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
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS) ||
            /^(error|fatal): (?!.*(does not have a commit|unable to index file '.*\/'))/m.test(error.stderr))
            throw error;
    });
    const inside = without.filter((path) => path !== repository.top && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, repository.top));
    if (inside.some(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)) {
        await git.text(['--literal-pathspecs', 'rm', '-rqf', '--cached', '--sparse', '--ignore-unmatch', '--', ...inside]);
    }
    return git.text(['write-tree']);
}
async function commitUncommitted({ git }, tree, head) {
    const parent = head ? ['-p', head.commit] : [];
    return {
        tree,
        commit: await git.text(['commit-tree', '--no-gpg-sign', ...parent, '-m', UNCOMMITTED_SUBJECT, tree], {
            env: _git_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTITY */ .zK,
        }),
    };
}


/***/ })

};
