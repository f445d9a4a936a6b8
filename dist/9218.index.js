export const id = 9218;
export const ids = [9218];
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

/***/ 99218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runMode: () => (/* binding */ runMode)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/cli/progress-lines.ts
var progress_lines = __webpack_require__(53925);
// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/github/flaky-branches.ts
var flaky_branches = __webpack_require__(42667);
// EXTERNAL MODULE: ./src/github/publish.ts + 2 modules
var publish = __webpack_require__(98013);
// EXTERNAL MODULE: ./src/github/report.ts + 1 modules
var report = __webpack_require__(84159);
// EXTERNAL MODULE: ./src/run/execute.ts
var execute = __webpack_require__(15306);
// EXTERNAL MODULE: ./src/run/regate.ts
var regate = __webpack_require__(52091);
// EXTERNAL MODULE: ./src/run/signals.ts
var signals = __webpack_require__(36192);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/annotations.ts


/** GitHub shows ten errors a step, and the ending needs one. */
const MAX_FAILURES = 9;
function annotateDiagnostics({ directory }, top, diagnostics) {
    for (const { severity, file, line, column, message } of diagnostics) {
        const place = { file: (0,external_node_path_.relative)(top, (0,external_node_path_.resolve)(directory, file)), startLine: line, startColumn: column };
        (0,log/* annotate */.fz)(severity, `${place.file}:${line}:${column}: ${message}`, place);
    }
}
/** `directory` is where the gate ran. */
function annotateFailures(top, directory, { failures }) {
    for (const { name, file, place, message } of failures.slice(0, MAX_FAILURES)) {
        const path = place?.file ?? file;
        const shown = path && (0,external_node_path_.relative)(top, (0,external_node_path_.resolve)(directory, path));
        (0,log/* annotate */.fz)('error', message?.slice(0, 4000) || 'This test failed.', {
            title: name,
            file: shown,
            startLine: place?.line,
        });
    }
}

// EXTERNAL MODULE: ./src/action/artifact.ts
var artifact = __webpack_require__(48338);
// EXTERNAL MODULE: ./src/action/checkout.ts
var action_checkout = __webpack_require__(55128);
// EXTERNAL MODULE: ./src/action/history-cache.ts
var history_cache = __webpack_require__(81117);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
// EXTERNAL MODULE: ./src/agents/probe.ts
var probe = __webpack_require__(51988);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/user-folders.ts
var user_folders = __webpack_require__(94618);
// EXTERNAL MODULE: ./src/workflow/allowlist.ts
var allowlist = __webpack_require__(83912);
// EXTERNAL MODULE: ./src/workflow/model.ts
var model = __webpack_require__(43832);
// EXTERNAL MODULE: ./src/action/cache.ts
var cache = __webpack_require__(68884);
;// CONCATENATED MODULE: ./src/action/install-agents.ts











const COMMANDS = 'node_modules/.bin';
async function npmInstall({ name, version, needsInstallScript }, folder, env) {
    const manifest = { private: true, dependencies: { [name]: version }, allowScripts: { [name]: needsInstallScript } };
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'package.json'), JSON.stringify(manifest));
    const args = ['install', '--no-audit', '--no-fund', '--no-package-lock', `--ignore-scripts=${!needsInstallScript}`];
    // Outside the checkout, whose .npmrc could name another registry, and without the job's keys.
    const allowed = [...allowlist/* DEFAULT_ALLOWLIST */.s, '{npm_config,NPM_CONFIG}_*', 'NODE_AUTH_TOKEN'];
    const options = {
        cwd: folder,
        env: (0,environment/* pickEnvironment */.$)(env, allowed),
        input: Buffer.alloc(0),
        silent: true,
        ignoreReturnCode: true,
    };
    const { exitCode, stderr } = await (0,exec/* getExecOutput */.H)('npm', args, options).catch((error) => ({
        exitCode: 1,
        stderr: (0,errors/* messageOf */.bD)(error),
    }));
    if (exitCode === 0)
        return;
    throw new errors/* UsageError */.eb(`Could not install ${name}@${version} with npm. Add actions/setup-node before this step, ` +
        `or install the agent yourself.\n${stderr.slice(-2000)}`);
}
async function fill(staging, wanted, env) {
    const { name, version, binary } = wanted;
    const key = `untilgreen-agent-${binary}-${version}-${process.platform}-${process.arch}-${env.ImageOS ?? 'own'}-`;
    if ((await (0,cache/* restore */.P)(staging, 'node_modules', key)) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(staging, COMMANDS, binary))) {
        return (0,log/* info */.pq)(`Restored ${name}@${version} from the cache.`);
    }
    (0,log/* info */.pq)(`Installing ${name}@${version}.`);
    await npmInstall(wanted, staging, env);
    // Saved now, before any of the repository's code has had the chance to change it.
    await (0,cache/* save */.U)(staging, 'node_modules', key);
}
/** Returns the folder that holds its command. Not in the runner's temp, which the sandbox hides. */
async function install(wanted, env) {
    const root = env.RUNNER_TOOL_CACHE ? (0,external_node_path_.join)(env.RUNNER_TOOL_CACHE, 'untilgreen') : (0,user_folders/* ownFolder */.vY)('data', env, 'agents');
    const folder = (0,external_node_path_.join)(root, `${wanted.binary}-${wanted.version}-${process.arch}`);
    if ((0,external_node_fs_.existsSync)(folder))
        return (0,external_node_path_.join)(folder, COMMANDS);
    (0,external_node_fs_.mkdirSync)(root, { recursive: true });
    // Jobs can share this folder, so an installation appears in it whole or not at all.
    const staging = (0,external_node_fs_.mkdtempSync)(`${folder}-`);
    try {
        await fill(staging, wanted, env);
        (0,external_node_fs_.renameSync)(staging, folder);
    }
    catch (error) {
        (0,external_node_fs_.rmSync)(staging, { recursive: true, force: true });
        if (!(0,external_node_fs_.existsSync)(folder))
            throw error;
    }
    return (0,external_node_path_.join)(folder, COMMANDS);
}
/** A command counts only by its bare name: an installation would not put a program at a path. */
function builtInOf(agent) {
    return agent.kind === 'vendor' ? agent.use : model/* BUILT_IN_AGENTS */.m.find((id) => (0,probe/* packageOf */.wg)(id)?.binary === agent.command);
}
/** Installs the workflow's missing agent CLIs, and returns the environment that finds them. */
async function installAgents(workflow, env) {
    const agents = workflow.steps.flatMap((step) => step.agents);
    const missing = agents.flatMap((agent) => (0,probe/* missingAgent */.u)(agent, env, workflow.directory) ? (builtInOf(agent) ?? []) : []);
    const folders = [];
    for (const id of new Set(missing)) {
        const wanted = (0,probe/* packageOf */.wg)(id);
        if (wanted)
            folders.push(await install(wanted, env));
    }
    return { ...env, PATH: [env.PATH, ...folders].join(':') };
}

// EXTERNAL MODULE: ./src/action/job.ts + 3 modules
var action_job = __webpack_require__(8845);
// EXTERNAL MODULE: ./src/github/mirror.ts
var mirror = __webpack_require__(18076);
// EXTERNAL MODULE: ./src/github/vetting.ts
var vetting = __webpack_require__(34436);
// EXTERNAL MODULE: ./src/run/resolve.ts + 1 modules
var resolve = __webpack_require__(55893);
// EXTERNAL MODULE: ./src/workflow/diagnostics.ts
var diagnostics = __webpack_require__(83769);
// EXTERNAL MODULE: ./src/workflow/inputs.ts
var workflow_inputs = __webpack_require__(59624);
// EXTERNAL MODULE: ./src/workspace/commit-files.ts
var commit_files = __webpack_require__(94954);
;// CONCATENATED MODULE: ./src/action/plan.ts
/** Settles what to run, and on which commit. */










async function readWorkflow(job, checkout) {
    const { workflow: name, gate, agent, setup, guardTests } = job.inputs;
    const branch = gate === undefined ? job.trigger.trustedBranch : undefined;
    if (branch !== undefined)
        (0,log/* info */.pq)(`The workflow is read from ${branch}, so that the code under repair cannot change its own gate.`);
    const files = branch === undefined
        ? undefined
        : (0,commit_files/* filesOfCommit */.o)(checkout.git, await checkout.fetch(`refs/heads/${branch}`), checkout.top);
    try {
        const choice = gate === undefined ? { name, agent } : { adHoc: { gate, agent, setup } };
        const { workflow, warnings } = await (0,resolve/* resolveWorkflow */.K)({ ...choice, cwd: job.directory, guardTests, files });
        annotateDiagnostics(job, checkout.top, warnings);
        return workflow;
    }
    catch (error) {
        if (error instanceof diagnostics/* WorkflowError */.s8)
            annotateDiagnostics(job, checkout.top, error.diagnostics);
        if (branch === undefined || !(error instanceof errors/* UsageError */.eb))
            throw error;
        throw new errors/* UsageError */.eb(`${error.message}\nThe workflow was looked for on ${branch}, and not on this branch.`);
    }
}
/** An issue must reach the agent, also where the workflow has no place for a task. */
function withTask(workflow) {
    // With no file, `precheck` was nobody's choice, and it would end the run before the agent had read the issue.
    const steps = workflow.steps.map((step) => ({
        ...step,
        precheck: step.precheck && workflow.source.file !== undefined,
    }));
    if ('task' in workflow.inputs)
        return { ...workflow, steps };
    const told = (step) => ({
        ...step,
        prompt: [...step.prompt, '\n\nThe task:\n\n', { kind: 'input', name: 'task' }],
    });
    return { ...workflow, inputs: { ...workflow.inputs, task: { required: true } }, steps: steps.map(told) };
}
/** The run starts from a commit, whatever earlier steps left in the checkout. */
async function startingAt(workflow, checkout, head) {
    const baseRef = head ?? workflow.workspace.baseRef ?? 'HEAD';
    if (workflow.workspace.mode === 'in-place') {
        if (baseRef !== 'HEAD' && (await checkout.matchesHead()))
            await checkout.git.text(['checkout', '--quiet', '--detach', baseRef]);
        if (await checkout.matchesHead())
            return workflow;
        (0,log/* annotate */.fz)('notice', "The checkout's files differ from its commit, so this run works in a fresh checkout and not in place.");
    }
    return { ...workflow, workspace: { ...workflow.workspace, mode: 'isolated', baseRef } };
}
/** An earlier step may have committed, or checked out what no branch has. That must show before any spend. */
async function checkPublishable({ inputs, trigger, repository, env }, start) {
    if (inputs.publish === 'none' || trigger.head !== undefined || start === undefined)
        return;
    if (start === env.GITHUB_SHA && trigger.branch !== undefined)
        return;
    await mirror/* Mirror */.Y.use(repository, env, (mirror) => (0,vetting/* checkedBase */.f)(mirror, trigger.branch, start));
}
async function plan(asked, checkout) {
    if (asked.inputs.inputsFault !== undefined)
        throw new errors/* UsageError */.eb(asked.inputs.inputsFault);
    const { task, head } = asked.trigger;
    const read = await readWorkflow(asked, checkout);
    const workflow = task === undefined ? read : withTask(read);
    const inputs = (0,workflow_inputs/* resolveInputs */.e)(workflow, { ...(task !== undefined && { task }), ...asked.inputs.inputs });
    const start = head === undefined ? (workflow.workspace.baseRef ?? 'HEAD') : await checkout.fetch(head);
    const job = await (0,action_job/* onBranchOf */.l0)(asked, start);
    await checkPublishable(job, await checkout.commitOf(start));
    return { job, workflow: await startingAt(workflow, checkout, start), inputs };
}

// EXTERNAL MODULE: ./src/action/state.ts
var state = __webpack_require__(33175);
;// CONCATENATED MODULE: ./src/action/run-mode.ts
/** `mode: run`, and `mode: all`, which goes on to publish. */



















function print(lines) {
    for (const line of lines)
        (0,log/* info */.pq)((0,progress_lines/* formatLine */.IL)(line));
}
function follow(event, progress) {
    if (event.type === 'run-started')
        (0,state/* record */.g1)(progress, { runIds: [...progress.runIds, event.run.runId] });
    if (event.type === 'notice' && event.level === 'warning')
        (0,log/* warn */.R8)(event.text);
    else if (event.type === 'run-finished')
        print((0,progress_lines/* endingLines */.Dh)({ ...event.result, remedy: (0,report/* remedyOf */.SM)(event.result) }));
    else
        print((0,progress_lines/* progressLines */.Ld)(event));
}
async function prepare(job, checkout, planned, self, progress) {
    const { inputs, files, repository, trigger } = job;
    const { workflow } = planned;
    const persisted = await checkout.persistedTokens();
    if (persisted.length > 0)
        (0,log/* warn */.R8)('The checkout keeps a token on disk. Give actions/checkout "persist-credentials: false".');
    const env = inputs.installAgents ? await installAgents(workflow, job.env) : job.env;
    await (0,history_cache/* restoreHistory */.r)(job, workflow, checkout.top, progress);
    const base = inputs.publish === 'none' ? undefined : trigger.branch;
    const subdirectory = (0,external_node_path_.relative)(checkout.top, workflow.directory);
    return {
        ...planned,
        env,
        self,
        secrets: [inputs.token, ...persisted],
        historyFile: files.history,
        bundleDirectory: files.bundle,
        skipFlakyTest: base === undefined ? undefined : (testId) => (0,flaky_branches/* reasonToSkip */.b)({ repository, base, subdirectory }, testId),
        signal: (0,signals/* cancelOnSignals */.d)(),
        onEvent: (event) => follow(event, progress),
    };
}
async function gate(checkout, options, commit, change = {}) {
    return (0,regate/* regate */.n)({ ...options, ...change, startCommit: await checkout.fetch(commit) });
}
/** CI tests the merge, so someone may have asked for a fix that the head does not need. */
async function checkMerge(job, checkout, options, commit) {
    (0,log/* info */.pq)('The head is green. Gating its merge with the base branch.');
    try {
        const { outcome, summary, feedback } = await gate(checkout, options, commit);
        if (outcome === 'pass')
            return;
        // In place the gate had what earlier steps installed, and the merge's fresh checkout has not.
        if (options.workflow.workspace.mode === 'in-place' &&
            (await gate(checkout, options, job.trigger.head ?? commit)).outcome !== 'pass')
            throw new Error('the gate passes only in the checkout itself.');
        (0,artifact/* keepRedMerge */.hC)(job, { commit, summary, feedback });
    }
    catch (error) {
        (0,log/* warn */.R8)(`The merge with the base branch could not be gated: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
async function runMode(asked, self, progress) {
    const checkout = await action_checkout/* Checkout */.R.open(asked);
    const { job, ...planned } = await plan(asked, checkout);
    const options = await prepare(job, checkout, planned, self, progress);
    const { merge } = job.trigger;
    (0,state/* owe */.ep)(progress, 'upload');
    const results = await (0,execute/* executeRun */.l)(options);
    for (const { status, verdict, verified, final, flaky } of results) {
        if (status !== 'succeeded' && verdict)
            annotateFailures(checkout.top, options.workflow.directory, verdict);
        if ((0,derived/* isGreen */.gf)({ status, verified }) && !final && !flaky && merge)
            await checkMerge(job, checkout, options, merge);
    }
    const findings = await (0,artifact/* uploadBundles */.Zo)(job);
    (0,state/* settle */.G9)(progress, 'upload');
    if (findings.attempts.length === 0) {
        throw new Error(['The run left no bundle.', ...results.flatMap(({ reason, remedy = [] }) => [reason, remedy].flat())].join(' '));
    }
    const isPublishing = (0,action_job/* writesToGitHub */.f2)(job.inputs) && !options.signal.aborted;
    (0,state/* record */.g1)(progress, { isPublishing });
    const publications = await (0,publish/* publishAttempts */.S)(findings.attempts, isPublishing
        ? {
            ...(0,action_job/* publishRequest */.lG)(job),
            signal: options.signal,
            regate: (start, patchFile, { manifest }) => gate(checkout, options, start, { patchFile, step: manifest.final?.step }),
        }
        : undefined);
    return { ...findings, publications, runUrl: job.runUrl };
}


/***/ }),

/***/ 53925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ endingLines),
/* harmony export */   IL: () => (/* binding */ formatLine),
/* harmony export */   Ld: () => (/* binding */ progressLines),
/* harmony export */   _o: () => (/* binding */ GATE_PURPOSES)
/* harmony export */ });
/* harmony import */ var _engine_derived_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8607);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4054);



const GATE_PURPOSES = {
    start: ' (at the start)',
    full: '',
    originals: ' (with the original tests)',
    focus: ' (only what failed)',
    repeat: ' (again)',
};
const VERDICTS = {
    pass: ['PASS', 'good'],
    fail: ['REJECTED', 'bad'],
    rejected: ['REJECTED by the guard', 'bad'],
    needs_review: ['NEEDS REVIEW', 'warning'],
    rolled_back: ['ROLLED BACK', 'bad'],
    unverified: ['UNVERIFIED', 'warning'],
};
const MAX_FINDINGS = 10;
function claimOf({ outcome, claim, usd, durationMs, problem }) {
    const said = claim.trim() === '' ? 'said nothing' : `"${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(claim)}"`;
    const what = {
        finished: said,
        timeout: 'timed out',
        stopped: 'was stopped',
        unavailable: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(problem?.reason ?? 'is unavailable'),
    };
    return `${what[outcome]} (${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(durationMs)}, ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .callCost */ .wD)(usd)})`;
}
function sizeOf({ patch: { changes } }) {
    if (changes.length === 0)
        return 'no change';
    const { insertions, deletions } = (0,_engine_derived_js__WEBPACK_IMPORTED_MODULE_2__/* .changedLines */ .MA)(changes);
    const names = changes.length <= 3 ? changes.map(({ path }) => path).join(', ') : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(changes.length, 'file');
    return `${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(names)} (+${insertions} -${deletions})`;
}
function verdictLines(verdict, iteration) {
    const [word, tone] = iteration === null && verdict.outcome === 'fail' ? ['RED', 'bad'] : VERDICTS[verdict.outcome];
    const findings = verdict.findings.filter(({ severity }) => severity !== 'note' || verdict.outcome === 'pass');
    const toldByGuard = findings.slice(0, MAX_FINDINGS).some(({ message }) => message === verdict.summary);
    return [
        { label: 'engine', text: toldByGuard ? word : `${word}: ${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(verdict.summary, 300)}`, tone },
        ...findings.slice(0, MAX_FINDINGS).map(({ message, rule }) => ({
            label: 'guard',
            text: `${rule}: ${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(message, 300)}`,
            tone: 'warning',
        })),
    ];
}
/** The lasting record of an event, as the terminal and the Actions log show it. The ending has `endingLines`. */
function progressLines(event) {
    switch (event.type) {
        case 'run-started': {
            const { workflow, runId, dirty, start, mode } = event.run;
            const from = mode === 'in-place' ? 'in place' : `from ${dirty ? 'uncommitted work' : start.commit.slice(0, 7)}`;
            return [{ label: '', text: `${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(workflow.name)}: run ${runId}, ${from}`, tone: 'heading' }];
        }
        case 'notice':
            return [
                {
                    label: event.level === 'warning' ? 'warning' : 'note',
                    text: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(event.text),
                    tone: event.level === 'warning' ? 'warning' : 'quiet',
                },
            ];
        case 'replayed':
            return [{ label: 'replay', text: `${sizeOf(event.candidate)}, from run ${event.fromRunId}` }];
        case 'iteration-started':
            return [
                {
                    label: '',
                    text: `${event.step}: iteration ${event.attempt}/${event.maxAttempts}, ${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.agent)}`,
                    tone: 'heading',
                },
            ];
        case 'agent-finished':
            return [{ label: 'agent', text: claimOf(event.result) }];
        case 'snapshot':
            return [sizeOf(event.candidate), ...event.candidate.notes.map(_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)].map((text) => ({
                label: 'diff',
                text,
                tone: 'quiet',
            }));
        case 'gate-finished': {
            const { command, purpose, timedOut, durationMs } = event.gate;
            // A focused run is dropped once it saves no time, which says nothing about the tests.
            const ended = purpose === 'focus' && timedOut ? 'dropped as no quicker' : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .exitText */ .iJ)(event.gate);
            // A narrowed command is mostly wrapping. The history has it.
            const focused = event.iteration === null ? 'what failed, alone and unchanged' : 'only what failed';
            const what = purpose === 'focus' ? focused : (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(command, 80) + GATE_PURPOSES[purpose];
            return purpose === 'repeat' ? [] : [{ label: 'gate', text: `${what} -> ${ended} (${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(durationMs)})` }];
        }
        case 'verdict':
            return verdictLines(event.verdict, event.iteration);
        case 'agent-activity':
        case 'spend':
        case 'gate-started':
        case 'run-finished':
            return [];
    }
}
/** What happened, and what to do next. */
function endingLines(result) {
    const { status, verdict, explanation, flaky } = result;
    const green = status === 'succeeded';
    // The feedback says that the test edits are put back, which is untrue of a candidate kept for review.
    const showsFailure = !green && status !== 'canceled' && status !== 'failed:needs_review';
    const totals = `${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(result.totalIterations, 'iteration')}, ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(result.durationMs)}, cost ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .cost */ .y)(result)}`;
    const lines = [
        ['edits', result.testEdits],
        ['failure', showsFailure ? verdict?.feedback : undefined],
        ['agent', green ? undefined : explanation?.slice(-2000)],
        ...(flaky?.ranking ?? [])
            .slice(0, 20)
            .map(({ name, file, failed, runs, broken }) => [
            broken ? 'broken' : 'flaky',
            `${name}${file && file !== name ? ` (${file})` : ''}: failed ${failed} of ${runs}`,
        ]),
        ['proof', flaky?.proof],
    ];
    const say = ([label, text]) => text?.trim() ? [{ label, text: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).trim() }] : [];
    return [
        ...lines.flatMap(say),
        {
            label: '',
            text: `${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .statusText */ .qS)(result)}: ${totals}`,
            tone: green ? (result.verified ? 'good' : 'warning') : 'bad',
        },
        ...say(['why', result.reason]),
        ...say(['next', result.remedy]),
    ];
}
function formatLine({ label, text }) {
    const gutter = label === '' ? '' : `  ${label}:`.padEnd(11);
    return gutter + text.replace(/\n(?!\n)/g, `\n${' '.repeat(gutter.length)}`);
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


/***/ })

};
