export const id = 9563;
export const ids = [9563];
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

/***/ 79329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publishMode: () => (/* binding */ publishMode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83916);
/* harmony import */ var _github_best_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42209);
/* harmony import */ var _github_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98013);
/* harmony import */ var _run_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55893);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2054);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14351);
/* harmony import */ var _artifact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48338);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8845);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33175);










/** Which workflow holds is this job's to say. Only where it does not say is the bundle asked. */
function trustedWorkflow({ inputs }) {
    return async ({ manifest: { workflow, subdirectory } }, files, top) => {
        const own = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, inputs.workingDirectory);
        const isPlaced = inputs.workflow !== undefined && (await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .locateWorkflow */ .KD)(own, inputs.workflow, files).catch(() => undefined));
        const choice = inputs.workflow === undefined ? { config: workflow.file } : { name: inputs.workflow };
        if ((choice.name ?? choice.config) === undefined)
            return undefined;
        return (await (0,_run_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveWorkflow */ .K)({ ...choice, cwd: isPlaced ? own : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, subdirectory), files })).workflow;
    };
}
/** Another pair of jobs may leave artifacts whose names begin like ours. */
function attemptsAt(name, attempts) {
    const isNamed = ({ manifest: { workflow } }) => name !== undefined && (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_4__/* .workflowNameOf */ .M2)(workflow.file ?? '') === (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_4__/* .workflowNameOf */ .M2)(name);
    const own = (0,_github_best_js__WEBPACK_IMPORTED_MODULE_1__/* .rivalries */ .I0)(attempts).filter((rivals) => rivals.some(isNamed));
    return own.length > 0 ? own.flat() : attempts;
}
async function publishMode(job, progress) {
    const findings = await (0,_artifact_js__WEBPACK_IMPORTED_MODULE_6__/* .downloadBundles */ .CP)(job).catch((error) => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`"mode: publish" cannot get the bundles. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}\nWithout artifacts, use "mode: all".`);
    });
    if (findings.attempts.length === 0) {
        const missing = `No job left a usable bundle under the name "${job.inputs.artifactName}".`;
        const remedy = 'See the log of the job with "mode: run". This job must list it under "needs", and use the same artifact-name.';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb([missing, ...findings.warnings, remedy].join('\n'));
    }
    const attempts = attemptsAt(job.inputs.workflow, findings.attempts);
    // A self-hosted runner's workspace can hold an earlier job's checkout, so it counts only where the event cannot.
    const isElsewhere = attempts.every(({ manifest }) => manifest.start.commit !== job.env.GITHUB_SHA);
    const placed = isElsewhere ? await (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .onBranchOf */ .l0)(job, 'HEAD') : job;
    const request = job.inputs.publish === 'none' ? undefined : { ...(0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .publishRequest */ .lG)(placed), trustedWorkflow: trustedWorkflow(job) };
    (0,_state_js__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1)(progress, { isPublishing: request !== undefined });
    return { ...findings, attempts, publications: await (0,_github_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .publishAttempts */ .S)(attempts, request), runUrl: job.runUrl };
}


/***/ }),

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

/***/ 55893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ resolveWorkflow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/capabilities.ts
var capabilities = __webpack_require__(66338);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/workflow/ad-hoc.ts


/** The workflow file that the form with no file stands for. */
function adHocText({ gate, setup }) {
    if (gate.trim() === '')
        throw new errors/* UsageError */.eb('The gate is empty. Give the command that must pass, such as "npm test".');
    const file = {
        version: 1,
        inputs: { task: { description: 'More for the agent to know' } },
        setup: setup || undefined,
        context: { max_diff_lines: 200 },
        steps: [{ id: 'fix', precheck: true, gate: { run: gate }, max_iterations: 5 }],
    };
    // A secret that was folded at a space would escape redaction.
    return (0,dist/* stringify */.As)(file, { lineWidth: 0 });
}

// EXTERNAL MODULE: ./src/workflow/files.ts
var workflow_files = __webpack_require__(76154);
// EXTERNAL MODULE: ./src/workflow/load.ts + 5 modules
var load = __webpack_require__(2054);
// EXTERNAL MODULE: ./src/workflow/locate.ts
var locate = __webpack_require__(14351);
;// CONCATENATED MODULE: ./src/run/resolve.ts







/** Finds, reads and lints the workflow. Throws a UsageError, which is a WorkflowError for a bad file. */
async function resolveWorkflow({ cwd, name, config, adHoc, agent, guardTests, files = workflow_files/* disk */.E9, }) {
    if ([name, config, adHoc].filter((given) => given !== undefined).length > 1) {
        throw new errors/* UsageError */.eb("Give only one of a workflow's name, a config file and a gate.");
    }
    const request = { cwd, files, unenforceable: capabilities/* unenforceable */.g3, guardTests, agent };
    if (adHoc)
        return (0,load/* loadWorkflow */.G2)({ ...request, agent: adHoc.agent ?? agent, text: adHocText(adHoc) });
    const path = config === undefined ? await (0,locate/* locateWorkflow */.KD)(cwd, name, files) : (0,external_node_path_.resolve)(cwd, config);
    const text = await (0,workflow_files/* readText */.yR)(files, path);
    if (text === undefined)
        throw new errors/* UsageError */.eb(`There is no file ${path}. Check the path.`);
    return (0,load/* loadWorkflow */.G2)({ ...request, path, text });
}


/***/ }),

/***/ 14351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ locateWorkflow),
/* harmony export */   V3: () => (/* binding */ noWorkflowError),
/* harmony export */   mI: () => (/* binding */ findWorkflows)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83769);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2054);





const YAML = /\.ya?ml$/i;
async function workflowsIn(folder, files) {
    const own = (await files.list((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _load_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOW_FOLDER */ .xi))).filter((name) => YAML.test(name) && !name.startsWith('.'));
    const verity = (await files.list(folder)).filter((name) => /^verity\.ya?ml$/.test(name));
    return [
        ...own.toSorted().map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, _load_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOW_FOLDER */ .xi, name)),
        ...verity.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)),
    ];
}
/** The workflow files of the nearest folder that has any, from `cwd` up to the top of its repository. */
async function findWorkflows(cwd, files) {
    for (const folder of (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upTo */ .jB)(cwd, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryTop */ .Ky)(cwd))) {
        const found = await workflowsIn(folder, files);
        if (found.length > 0)
            return found;
    }
    return [];
}
function noWorkflowError(cwd) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There is no workflow in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, _load_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKFLOW_FOLDER */ .xi)} and no verity.yaml. ` +
        'Write one with "untilgreen init", or give a gate: untilgreen run --gate "npm test"');
}
/** The path of the workflow with this name or path, or of the only one there is. */
async function locateWorkflow(cwd, name, files) {
    if (name !== undefined && (YAML.test(name) || name.includes('/')) && (await files.read((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, name)))) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, name);
    }
    const found = await findWorkflows(cwd, files);
    const names = found.map(_load_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowNameOf */ .M2);
    const matches = found.filter((path) => name === undefined || (0,_load_js__WEBPACK_IMPORTED_MODULE_3__/* .workflowNameOf */ .M2)(path) === name.replace(YAML, ''));
    const [only] = matches;
    if (only !== undefined && matches.length === 1)
        return only;
    if (found.length === 0 && name === undefined)
        throw noWorkflowError(cwd);
    if (matches.length === 0) {
        const remedy = names.length > 0 ? (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_2__/* .suggest */ .ZA)(name ?? '', names) : 'Write one with "untilgreen init".';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There is no workflow "${name}". ${remedy}`);
    }
    if (name === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`There are several workflows: ${names.join(', ')}. Name the one to run.`);
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Several files are called "${name}": ${matches.join(', ')}. Rename one, or give its path.`);
}


/***/ }),

/***/ 97595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ parse)
});

;// CONCATENATED MODULE: ./node_modules/parse-duration/locale/en.js
const unit = Object.create(null)
const m = 60000, h = m * 60, d = h * 24, y = d * 365.25

unit.year = unit.yr = unit.y = y
unit.month = unit.mo = unit.mth = y / 12
unit.week = unit.wk = unit.w = d * 7
unit.day = unit.d = d
unit.hour = unit.hr = unit.h = h
unit.minute = unit.min = unit.m = m
unit.second = unit.sec = unit.s = 1000
unit.millisecond = unit.millisec = unit.ms = 1
unit.microsecond = unit.microsec =  unit.us = unit.µs = 1e-3
unit.nanosecond = unit.nanosec = unit.ns = 1e-6

unit.group = ','
unit.decimal = '.'
unit.placeholder = ' _'

/* harmony default export */ const en = (unit);

;// CONCATENATED MODULE: ./node_modules/parse-duration/index.js


const durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu

parse.unit = en

// group/placeholder cleanup regex — rebuilt only when the locale strings change
let groupRE, placeholder = null, group

/**
 * look up a unit name, ignoring case and a trailing plural `s`
 *
 * @param {object} unit
 * @param {string} name
 * @return {number|undefined}
 */
const lookupUnit = (unit, name) => {
  name = String(name).toLowerCase()
  return unit[name] ?? (name.endsWith('s') ? unit[name.slice(0, -1)] : undefined)
}

/**
 * next smaller unit than `v`, eg. h -> m
 *
 * @param {object} unit
 * @param {number} v
 * @return {number|undefined}
 */
const smaller = (unit, v) => { for (const u in unit) if (unit[u] < v) return unit[u] }

/**
 * convert `str` to ms
 *
 * @param {string} str
 * @param {string} format
 * @return {number|null}
 */
function parse(str = '', format = 'ms') {
  let result = null, prev, unit = parse.unit

  if (unit.placeholder !== placeholder || unit.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit.placeholder) ?? ''}${(group = unit.group) ?? ''}](?=\\d)`, 'g')

  str = String(str)
  let s = str.replace(groupRE, '$1') // clean up group separators / placeholders
  if (unit.decimal !== '.') s = s.replaceAll(unit.decimal, '.') // normalize decimal separator

  durationRE.lastIndex = 0
  for (let m; (m = durationRE.exec(s));) {
    const segs = m[1].split(':')
    // if no units: clock ends in seconds, else find next smallest units or fall back to format value
    // eg. 1:30:00 -> 1h30m0s, 1:30 -> 1m30s, 1h30 -> 1h30m
    let v = m[2] ? lookupUnit(unit, m[2])
      : segs.length > 1 ? 1000 * 60 ** (segs.length - 1)
      : prev ? smaller(unit, prev) : lookupUnit(unit, format)

    // clock segments descend through units, eg. 1:30 h -> 1h30m
    for (const seg of segs) {
      if (typeof v == 'number') result = (result || 0) + seg * v
      prev = v, v = smaller(unit, v)
    }
  }

  return result && ((result / (lookupUnit(unit, format) || 1)) * (str.trimStart()[0] === '-' ? -1 : 1))
}


/***/ })

};
