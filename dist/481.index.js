export const id = 481;
export const ids = [481,5439,8635,7820,1016];
export const modules = {

/***/ 90481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditCommand: () => (/* binding */ auditCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var workspace_repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/history/bundle-check.ts
var bundle_check = __webpack_require__(18703);
// EXTERNAL MODULE: ./src/history/manifest.ts
var history_manifest = __webpack_require__(68635);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/sha256.ts
var sha256 = __webpack_require__(38868);
// EXTERNAL MODULE: ./src/history/bundle-contents.ts
var bundle_contents = __webpack_require__(83613);
// EXTERNAL MODULE: ./src/history/database.ts
var database = __webpack_require__(98507);
// EXTERNAL MODULE: ./src/history/runs.ts
var runs = __webpack_require__(27408);
// EXTERNAL MODULE: ./src/history/stored-files.ts
var stored_files = __webpack_require__(68963);
// EXTERNAL MODULE: ./src/history/audit/check.ts
var check = __webpack_require__(26908);
;// CONCATENATED MODULE: ./src/history/audit/agreement.ts










const isObject = (value) => typeof value === 'object' && value !== null;
/** The dotted paths at which two JSON values differ. */
function differingFields(a, b, path = []) {
    if (!isObject(a) || !isObject(b))
        return (0,external_node_util_.isDeepStrictEqual)(a, b) ? [] : [path.join('.')];
    return Object.keys({ ...a, ...b }).flatMap((key) => differingFields(a[key], b[key], [...path, key]));
}
/** Stops soon after the length that is expected, so that a crafted database cannot unpack without end. */
function* upTo(bytes, chunks) {
    for (const chunk of chunks) {
        yield chunk;
        if ((bytes -= chunk.length) < 0)
            return;
    }
}
function fileDisagreements({ directory, manifest }, history, run) {
    const derived = (0,bundle_contents/* derivedFiles */.Rq)(run, new stored_files/* StoredFiles */.Be(history, run.runId));
    const listed = new Map(Object.entries(manifest.files));
    return [...new Set([...derived.keys(), ...listed.keys()])].flatMap((path) => {
        const chunks = derived.get(path);
        if (!chunks)
            return path === history_manifest.HISTORY_FILE || path === history_manifest.REPORT_FILE ? [] : `${path} is not in the history`;
        if (!listed.has(path))
            return `${path} is in the history, but not in the bundle`;
        const hash = (0,sha256/* sha256 */.s)(upTo((0,external_node_fs_.statSync)((0,external_node_path_.join)(directory, path)).size, chunks));
        return hash === listed.get(path) ? [] : `${path} differs from what the history recorded`;
    });
}
function unsupportedGreen(run) {
    if (!run.result?.verified)
        return [];
    const { tree } = run.result.final ?? run.start.start;
    const gates = [...run.gates, ...run.iterations.flatMap((iteration) => iteration.gates)];
    const passed = gates.some((gate) => gate.passed && gate.tree === tree && gate.purpose !== 'focus');
    return passed ? [] : [`the result is called verified, but the history has no passing gate on tree ${(0,check/* short */.h0)(tree)}`];
}
/** Derives the bundle from its database again, and compares. Rejects if the database cannot be read. */
async function compareWithHistory(bundle) {
    const { directory, manifest } = bundle;
    const history = await (0,database/* openHistory */.jC)((0,external_node_path_.join)(directory, history_manifest.HISTORY_FILE), { readonly: true });
    try {
        const run = (0,runs/* readRun */.cI)(history, manifest.runId);
        const fields = differingFields((0,bundle_contents/* deriveManifest */.XI)(run, manifest.files), manifest);
        const listing = differingFields(run, { ...run, ...run.result }).filter((field) => Object.hasOwn(run, field));
        const differences = [
            ...((0,runs/* countRuns */.oo)(history) > 1 ? [`${history_manifest.HISTORY_FILE} holds other runs too`] : []),
            ...fields.map((field) => `${field} in ${history_manifest.MANIFEST_FILE} differs from the history`),
            ...listing.map((field) => `${field} in the history's list of runs differs from the run's result`),
            ...fileDisagreements(bundle, history, run),
            ...unsupportedGreen(run),
        ];
        return { run, differences };
    }
    finally {
        history.close();
    }
}

// EXTERNAL MODULE: ./src/history/trailers.ts
var trailers = __webpack_require__(89750);
;// CONCATENATED MODULE: ./src/history/audit/commits.ts




async function commitsOfRun({ repository }, runId) {
    const trailer = `${trailers/* RUN_TRAILER */.c}: ${runId}`;
    const search = ['--all', '--fixed-strings', `--grep=${trailer}`];
    const found = await repository.git.fields(['log', ...search, '--no-show-signature', '-z', '--format=%H %T %P%n%B']);
    return found.flatMap((text) => {
        const [header = '', ...lines] = text.split(/\r?\n/);
        const [id = '', tree = '', parent] = header.split(' ');
        return lines.includes(trailer) ? { id, tree, parent: parent || undefined, lines } : [];
    });
}
/** GitHub lists the squashed commits' messages like this, with their trailers. */
const isSquash = ({ lines }) => lines.filter((line) => line.startsWith('* ')).length > 1;
/** Compares the commits that name this run with its final tree and its bundle's digest. */
async function checkCommits({ directory, manifest, digest }, clone) {
    const { tree } = manifest.final ?? manifest.start;
    const [differences, confirmed, unchecked] = [[], [], []];
    for (const commit of await commitsOfRun(clone, manifest.runId)) {
        const name = `commit ${(0,check/* short */.h0)(commit.id)}`;
        const digests = commit.lines.filter((line) => line.startsWith(`${trailers/* DIGEST_TRAILER */.p}: `));
        if (digests.length > 0 && !digests.includes(`${trailers/* DIGEST_TRAILER */.p}: ${digest}`)) {
            differences.push(`${name} carries "${digests[0]}", and this bundle's digest is ${digest}`);
        }
        const carries = digests.length > 0 ? "and carries this bundle's digest" : 'and carries no digest';
        const patchFile = (0,external_node_path_.join)(directory, history_manifest.FINAL_PATCH_FILE);
        if (commit.tree === tree)
            confirmed.push(`${name} has the final tree, ${carries}`);
        else if (commit.parent === undefined)
            unchecked.push(`${name} has another tree, and this clone lacks its parent`);
        else if ((await clone.apply(commit.parent, patchFile, { merge: true })) === commit.tree) {
            confirmed.push(`${name} is exactly ${history_manifest.FINAL_PATCH_FILE} on another base, ${carries}`);
        }
        else if (isSquash(commit))
            unchecked.push(`${name} squashes several commits, so its tree was not compared`);
        else
            differences.push(`${name} names this run, but has tree ${(0,check/* short */.h0)(commit.tree)} in place of ${(0,check/* short */.h0)(tree)}`);
    }
    if (differences.length + confirmed.length > 0)
        return (0,check/* checked */.KD)('commits', differences, [...confirmed, ...unchecked]);
    return (0,check/* skipped */.hT)('commits', 'no commit in this clone could be compared; fetch the published branch', ...unchecked);
}

;// CONCATENATED MODULE: ./src/history/audit/diffs.ts





function mismatch(path, made, expected) {
    if (made === undefined)
        return [`${path} does not apply to its recorded parent`];
    return made === expected ? [] : [`${path} gives tree ${(0,check/* short */.h0)(made)}, and the record says ${(0,check/* short */.h0)(expected)}`];
}
async function finalDifferences({ directory, manifest }, clone) {
    const { start, final } = manifest;
    const made = await clone.apply(start.tree, (0,external_node_path_.join)(directory, history_manifest.FINAL_PATCH_FILE));
    if (!final || made !== final.tree)
        return mismatch(history_manifest.FINAL_PATCH_FILE, made, (final ?? start).tree);
    const listed = new Set(final.changes.map(({ path }) => path));
    const unlisted = (await clone.changedPaths(start.tree, final.tree)).filter((path) => !listed.has(path));
    return unlisted.map((path) => `${history_manifest.FINAL_PATCH_FILE} changes ${path}, which the manifest does not list`);
}
/** Applies each diff to its recorded parent, and the final patch to the start. */
async function replayDiffs(bundle, run, clone) {
    const { start, final } = bundle.manifest;
    const recorded = [
        { path: bundle_contents/* REPLAYED_PATCH_FILE */.$z, candidate: run.replayed?.candidate },
        ...run.iterations.map(({ number, candidate }) => ({ path: `${(0,history_manifest.iterationFolder)(number)}/diff.patch`, candidate })),
    ];
    const reached = new Set([start.tree]);
    const differences = [];
    const refused = [];
    let replayed = 0;
    for (const { path, candidate } of recorded) {
        if (!candidate)
            continue;
        if (candidate.refusal) {
            refused.push(`${path} was refused (${candidate.refusal.rule}) and is kept only for reading`);
        }
        else if (reached.has(candidate.parent.tree)) {
            const made = await clone.apply(candidate.parent.tree, (0,external_node_path_.join)(bundle.directory, path));
            differences.push(...mismatch(path, made, candidate.tree));
            if (made === candidate.tree)
                reached.add(made);
            replayed++;
        }
        else {
            differences.push(`${path} starts from tree ${(0,check/* short */.h0)(candidate.parent.tree)}, which no earlier diff gives`);
        }
    }
    // Where the guard put files back, the run may have gone on with a tree that no agent left.
    const restored = run.iterations.some(({ verdict }) => verdict?.findings.some(({ severity }) => severity !== 'note'));
    if (final && !reached.has(final.tree) && !restored) {
        differences.push(`no iteration's diff gives the final tree ${(0,check/* short */.h0)(final.tree)}`);
    }
    differences.push(...(await finalDifferences(bundle, clone)));
    const way = `from ${(0,check/* short */.h0)(start.commit)} to tree ${(0,check/* short */.h0)((final ?? start).tree)}`;
    return (0,check/* checked */.KD)('replay', differences, [
        `${(0,wording/* plural */.LS)(replayed, 'diff')} and ${history_manifest.FINAL_PATCH_FILE} lead ${way}`,
        ...refused,
    ]);
}

;// CONCATENATED MODULE: ./src/history/audit/audit.ts









async function checkInClone(bundle, run, clone) {
    const { start, dirty } = bundle.manifest;
    if (!clone)
        return [(0,check/* skipped */.hT)('replay', 'this folder is not in a clone of the repository')];
    const found = await (0,workspace_repository/* resolveCommit */.WL)(clone.repository, start.commit);
    if (!found) {
        const why = dirty
            ? 'the run started from uncommitted work, which only the clone that it ran in has'
            : `this clone lacks the start commit; get it with: git fetch origin ${start.commit}`;
        return [(0,check/* skipped */.hT)('replay', why)];
    }
    if (found.tree !== start.tree) {
        const difference = `the start commit has tree ${(0,check/* short */.h0)(found.tree)}, and the manifest says ${(0,check/* short */.h0)(start.tree)}`;
        return [(0,check/* checked */.KD)('replay', [difference], [])];
    }
    return [await replayDiffs(bundle, run, clone), await checkCommits(bundle, clone)];
}
async function checkRecord(bundle, clone) {
    const compared = await compareWithHistory(bundle).catch((error) => ({
        run: undefined,
        differences: [`${history_manifest.HISTORY_FILE} cannot be read: ${(0,errors/* messageOf */.bD)(error).slice(0, 500)}`],
    }));
    const agreement = (0,check/* checked */.KD)('history', compared.differences, ['agrees with the manifest and with every file']);
    if (!compared.run || agreement.result === 'differs')
        return [agreement];
    return [agreement, ...(await checkInClone(bundle, compared.run, clone))];
}
/** Runs nothing from the bundle. Each check relies on those before it, so the first that differs ends the audit. */
async function auditBundle(directory, clone) {
    let bundle;
    try {
        bundle = (0,bundle_check/* readManifest */.WI)(directory);
    }
    catch (error) {
        if (error instanceof bundle_check/* BundleError */.rJ)
            return { checks: [(0,check/* checked */.KD)('files', error.differences, [])] };
        throw error;
    }
    const count = (0,wording/* plural */.LS)(Object.keys(bundle.manifest.files).length, 'file');
    const files = (0,check/* checked */.KD)('files', (0,bundle_check/* fileDifferences */.JU)(bundle), [`${count} match their SHA-256, and there is no other`]);
    return { bundle, checks: [files, ...(files.result === 'ok' ? await checkRecord(bundle, clone) : [])] };
}

// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/workspace/git-directory.ts
var git_directory = __webpack_require__(40059);
// EXTERNAL MODULE: ./src/workspace/patches.ts
var patches = __webpack_require__(14027);
;// CONCATENATED MODULE: ./src/history/audit/clone.ts





/** The user's clone, with a git directory of our own that borrows its objects, so that nothing in it changes. */
class Clone {
    repository;
    git;
    constructor(repository, scratch) {
        this.repository = repository;
        (0,external_node_fs_.mkdirSync)(scratch, { recursive: true });
        const gitDirectory = (0,external_node_path_.join)(scratch, 'git');
        (0,git_directory/* writeGitDirectory */.j)(gitDirectory, { alternates: [repository.objects], objectFormat: repository.objectFormat });
        this.git = repository.git.with({
            cwd: gitDirectory,
            env: {
                ...git/* NO_USER_CONFIG */.tn,
                GIT_DIR: gitDirectory,
                GIT_INDEX_FILE: (0,external_node_path_.join)(scratch, 'index'),
            },
        });
    }
    apply(base, patchFile, options) {
        return (0,patches/* patchedTree */.Af)(this.git, base, [patchFile], options);
    }
    changedPaths(from, to) {
        return (0,patches/* changedPaths */.vl)(this.git, from, to);
    }
}

// EXTERNAL MODULE: ./src/history/bundle-folder.ts
var bundle_folder = __webpack_require__(85439);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/cli/print-json.ts
var print_json = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 1 modules
var terminal = __webpack_require__(73767);
;// CONCATENATED MODULE: ./src/cli/audit-command.ts














const MAX_DETAILS = 20;
const RESULTS = {
    ok: ['ok', 'good'],
    differs: ['DIFFERS', 'bad'],
    skipped: ['not checked', 'warning'],
};
async function unpack(zips, scratch) {
    const { unzip } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(9031)]).then(__webpack_require__.bind(__webpack_require__, 49031));
    const folders = [];
    for (const zip of zips) {
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scratch, 'zip-'));
        await unzip(zip, folder);
        folders.push(folder);
    }
    return folders;
}
async function foldersOf(source, scratch, { cwd, env }) {
    if (/^https?:\/\//i.test(source)) {
        const { downloadRunArtifacts } = await Promise.all(/* import() */[__webpack_require__.e(5555), __webpack_require__.e(4119), __webpack_require__.e(4616)]).then(__webpack_require__.bind(__webpack_require__, 4616));
        return unpack(await downloadRunArtifacts(source, env, (0,external_node_path_.join)(scratch, 'downloads')), scratch);
    }
    const path = (0,external_node_path_.resolve)(cwd, source);
    if (!(0,external_node_fs_.existsSync)(path))
        throw new errors/* UsageError */.eb(`There is no ${path}. Name a bundle's folder, its zip, or a run's URL.`);
    return (0,external_node_fs_.statSync)(path).isDirectory() ? [path] : unpack([path], scratch);
}
/** A bundle that has lost its manifest is a bundle that differs. */
function bundlesIn(folder) {
    const found = (0,bundle_folder.findBundles)(folder);
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, history_manifest.HISTORY_FILE)) && !found.includes(folder) ? [folder, ...found] : found;
}
function auditLines({ bundle, checks }) {
    const { manifest, digest } = bundle ?? {};
    const title = manifest && `${manifest.workflow.name}: run ${manifest.runId}, ${(0,wording/* statusText */.qS)(manifest.result)}`;
    return [
        { label: '', text: (0,printable/* oneLine */.TN)(title ?? 'A bundle whose manifest cannot be read'), tone: 'heading' },
        ...(digest ? [{ label: 'digest', text: digest }] : []),
        ...checks.flatMap(({ name, result, details }) => {
            const [word, tone] = RESULTS[result];
            const more = details.length > MAX_DETAILS ? [`and ${details.length - MAX_DETAILS} more; --json lists all`] : [];
            const shown = [...details.slice(0, MAX_DETAILS), ...more];
            return shown.map((detail) => ({ label: name, text: `${word}: ${(0,printable/* oneLine */.TN)(detail, 500)}`, tone }));
        }),
    ];
}
function print(audits, differences, { json }, env) {
    const ok = differences.length === 0;
    if (json) {
        const bundles = audits.map(({ bundle, checks }) => ({
            runId: bundle?.manifest.runId ?? null,
            status: bundle?.manifest.result.status ?? null,
            verified: bundle?.manifest.result.verified ?? false,
            digest: bundle?.digest ?? null,
            checks,
        }));
        return (0,print_json/* printJson */.Q)({ ok, differences, bundles });
    }
    const skips = audits.flatMap(({ checks }) => checks).filter(({ result }) => result === 'skipped').length;
    const passed = `The audit passed${skips > 0 ? `, with ${(0,wording/* plural */.LS)(skips, 'check')} left out` : ''}.`;
    const text = ok ? passed : `The audit failed: ${(0,wording/* plural */.LS)(differences.length, 'difference')}.`;
    new terminal.Terminal(process.stdout, env).print([
        ...audits.flatMap(auditLines),
        { label: '', text, tone: ok ? 'good' : 'bad' },
    ]);
}
async function auditCommand(source, flags, invocation) {
    const { cwd, env } = invocation;
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'untilgreen-audit-'));
    try {
        const folders = (await foldersOf(source, scratch, invocation)).flatMap(bundlesIn);
        if (folders.length === 0)
            throw new errors/* UsageError */.eb(`There is no bundle in ${source}: it has no ${history_manifest.MANIFEST_FILE}.`);
        const repository = await (0,workspace_repository/* findRepository */.W1)(cwd, (0,environment/* pickEnvironment */.$)(env, 'inherit')).catch((error) => {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
        });
        const clone = repository ? new Clone(repository, scratch) : undefined;
        const audits = [];
        for (const folder of folders)
            audits.push(await auditBundle(folder, clone));
        if (flags.regate)
            await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3292), __webpack_require__.e(9547), __webpack_require__.e(1543), __webpack_require__.e(3971), __webpack_require__.e(1023), __webpack_require__.e(5311), __webpack_require__.e(9084), __webpack_require__.e(4764), __webpack_require__.e(8247)]).then(__webpack_require__.bind(__webpack_require__, 58564))).regateAll(audits, clone, invocation);
        const checks = audits.flatMap((audit) => audit.checks);
        const differences = checks.flatMap(({ result, details }) => (result === 'differs' ? details : []));
        print(audits, differences, flags, env);
        return differences.length === 0 ? 0 : 1;
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 72400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ printJson),
/* harmony export */   X: () => (/* binding */ printJsonBytes)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

/** JSON leaves these characters as they are, and a terminal would act on them. */
const RAW_CONTROLS = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
function printJsonBytes(json) {
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    process.stdout.write((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(json) && !json.includes(0x7f) ? json : json.toString().replace(RAW_CONTROLS, escape));
    process.stdout.write('\n');
}
function printJson(value) {
    printJsonBytes(Buffer.from(JSON.stringify(value, null, 2)));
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

/***/ 26908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ checked),
/* harmony export */   h0: () => (/* binding */ short),
/* harmony export */   hT: () => (/* binding */ skipped)
/* harmony export */ });
function checked(name, differences, confirmed) {
    return differences.length > 0
        ? { name, result: 'differs', details: differences }
        : { name, result: 'ok', details: confirmed };
}
function skipped(name, ...why) {
    return { name, result: 'skipped', details: why };
}
const short = (objectId) => objectId.slice(0, 12);


/***/ }),

/***/ 18703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ fileDifferences),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   rJ: () => (/* binding */ BundleError)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83916);
/* harmony import */ var _file_chunks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91704);
/* harmony import */ var _sha256_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38868);
/* harmony import */ var _bundle_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85439);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68635);







const MAX_MANIFEST_BYTES = 32 * 2 ** 20;
const digestOf = (manifestBytes) => `sha256:${(0,_sha256_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)([manifestBytes])}`;
/** The bundle is not what its manifest says. */
class BundleError extends Error {
    differences;
    constructor(directory, differences) {
        super(`The bundle in ${directory} cannot be trusted: ${differences.slice(0, 5).join('; ')}.`);
        this.differences = differences;
    }
}
function readManifestFile(directory) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_5__.MANIFEST_FILE);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
        throw new BundleError(directory, [`${_manifest_js__WEBPACK_IMPORTED_MODULE_5__.MANIFEST_FILE} is missing`]);
    if (stats.size > MAX_MANIFEST_BYTES)
        throw new BundleError(directory, [`${_manifest_js__WEBPACK_IMPORTED_MODULE_5__.MANIFEST_FILE} is larger than 32 MiB`]);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    try {
        return { bytes, value: JSON.parse(new TextDecoder().decode(bytes)) };
    }
    catch (error) {
        throw new BundleError(directory, [`${_manifest_js__WEBPACK_IMPORTED_MODULE_5__.MANIFEST_FILE} is not JSON: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`]);
    }
}
/** Validates the manifest, and looks at no other file. */
function readManifest(directory) {
    const { bytes, value } = readManifestFile(directory);
    const format = value?.format;
    if (typeof format === 'number' && format > _manifest_js__WEBPACK_IMPORTED_MODULE_5__.BUNDLE_FORMAT) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The bundle in ${directory} has format ${format}, and this untilgreen knows ${_manifest_js__WEBPACK_IMPORTED_MODULE_5__.BUNDLE_FORMAT}. Upgrade untilgreen.`);
    }
    const parsed = _manifest_js__WEBPACK_IMPORTED_MODULE_5__.manifestSchema.safeParse(value);
    if (parsed.success)
        return { directory, manifest: parsed.data, digest: digestOf(bytes) };
    const issues = parsed.error.issues.slice(0, 10);
    throw new BundleError(directory, issues.map(({ path, message }) => `${_manifest_js__WEBPACK_IMPORTED_MODULE_5__.MANIFEST_FILE} is not valid at ${path.join('.') || 'its top'}: ${message}`));
}
/** Where the folder and its manifest disagree. Only regular files that were found in the folder are ever opened. */
function fileDifferences({ directory, manifest }) {
    const listed = new Map(Object.entries(manifest.files));
    const found = new Map((0,_bundle_folder_js__WEBPACK_IMPORTED_MODULE_4__.bundleEntries)(directory).map(({ path, isFile }) => [path, isFile]));
    const oids = manifest.final?.lfsObjects ?? [];
    const required = [_manifest_js__WEBPACK_IMPORTED_MODULE_5__.HISTORY_FILE, _manifest_js__WEBPACK_IMPORTED_MODULE_5__.FINAL_PATCH_FILE, _manifest_js__WEBPACK_IMPORTED_MODULE_5__.REPORT_FILE, ...oids.map(_manifest_js__WEBPACK_IMPORTED_MODULE_5__.lfsPath)];
    const differences = [...new Set([...required, ...listed.keys(), ...found.keys()])].flatMap((path) => {
        if (!found.has(path))
            return `${path} is missing`;
        if (!listed.has(path))
            return `${path} is not in the manifest`;
        if (!found.get(path))
            return `${path} is not a regular file`;
        return (0,_sha256_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)((0,_file_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .readChunks */ .zO)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path))) === listed.get(path) ? [] : `${path} does not match its SHA-256`;
    });
    const misnamed = oids.filter((oid) => (listed.get((0,_manifest_js__WEBPACK_IMPORTED_MODULE_5__.lfsPath)(oid)) ?? oid) !== oid);
    return [...differences, ...misnamed.map((oid) => `${(0,_manifest_js__WEBPACK_IMPORTED_MODULE_5__.lfsPath)(oid)} is not the LFS object of that name`)];
}


/***/ }),

/***/ 83613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ REPLAYED_PATCH_FILE),
/* harmony export */   JS: () => (/* binding */ START_LOG_FILE),
/* harmony export */   Rq: () => (/* binding */ derivedFiles),
/* harmony export */   XI: () => (/* binding */ deriveManifest)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68635);
/* harmony import */ var _recorded_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11126);
/* harmony import */ var _stored_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68963);
/** A bundle follows from its history. `audit` derives it again, so any change to this output is a new format. */



const REPLAYED_PATCH_FILE = 'replayed/diff.patch';
const START_LOG_FILE = 'start/gate.log';
const MAX_CLAIM_LENGTH = 1000;
function* gateLog(files, gates) {
    for (const { position, step, purpose, command, tree, passed, exitCode, timedOut, durationMs } of gates) {
        const ending = timedOut ? 'timed out' : `exit ${exitCode ?? 'by signal'}`;
        yield Buffer.from(`=== ${step} (${purpose}) on tree ${tree}\n$ ${command}\n`);
        yield* files.read(_stored_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED */ .SD.gateLog(position));
        yield Buffer.from(`\n=== ${passed ? 'passed' : 'failed'}, ${ending}, ${Math.round(durationMs)} ms\n\n`);
    }
}
/** Every file but the manifest, the database and the report, by its path. Each can be read once. */
function derivedFiles(run, files) {
    const contents = new Map([[_manifest_js__WEBPACK_IMPORTED_MODULE_0__.FINAL_PATCH_FILE, files.read(_stored_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED */ .SD.finalDiff)]]);
    if (run.gates.length > 0)
        contents.set(START_LOG_FILE, gateLog(files, run.gates));
    if (run.replayed)
        contents.set(REPLAYED_PATCH_FILE, files.read(_stored_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED */ .SD.replayedDiff));
    for (const { number, gates } of run.iterations) {
        const folder = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__.iterationFolder)(number);
        contents.set(`${folder}/diff.patch`, files.read(_stored_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED */ .SD.diff(number)));
        contents.set(`${folder}/prompt.txt`, files.read(_stored_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED */ .SD.prompt(number)));
        contents.set(`${folder}/agent.log`, files.read(_stored_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED */ .SD.agentLog(number)));
        contents.set(`${folder}/gate.log`, gateLog(files, gates));
    }
    for (const oid of run.result?.final?.lfsObjects ?? [])
        contents.set((0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__.lfsPath)(oid), files.read(_stored_files_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED */ .SD.lfsObject(oid)));
    return contents;
}
/** The schema picks the fields that belong in a manifest, and drops the rest. */
function deriveManifest(run, hashes) {
    const agents = run.iterations.flatMap(({ agent, call }) => (call?.version ? [[agent, call.version]] : []));
    return _manifest_js__WEBPACK_IMPORTED_MODULE_0__.manifestSchema.parse({
        ...run.start,
        format: _manifest_js__WEBPACK_IMPORTED_MODULE_0__.BUNDLE_FORMAT,
        versions: { ...run.start.versions, agents: Object.fromEntries(agents) },
        final: run.result?.final ?? null,
        result: run.result,
        iterations: run.iterations.map((iteration) => ({
            ...iteration,
            claim: iteration.call?.claim.slice(0, MAX_CLAIM_LENGTH) ?? '',
            agentMs: iteration.call?.durationMs ?? 0,
            gateMs: (0,_recorded_run_js__WEBPACK_IMPORTED_MODULE_2__/* .totalMs */ .V)(iteration.gates),
        })),
        files: hashes,
    });
}


/***/ }),

/***/ 85439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bundleEntries: () => (/* binding */ bundleEntries),
/* harmony export */   checkBundleFolder: () => (/* binding */ checkBundleFolder),
/* harmony export */   findBundles: () => (/* binding */ findBundles),
/* harmony export */   refill: () => (/* binding */ refill)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8431);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68635);





/** Lies in a bundle while it is written, so that what a kill leaves can be told from users' files. */
const UNFINISHED = '.untilgreen-unfinished';
/** A file manager leaves these in every folder that it shows. */
const LITTER = '.DS_Store';
function entriesUnder(directory, prefix = '') {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, prefix), { withFileTypes: true }).flatMap((entry) => {
        const path = prefix + entry.name;
        if (entry.isDirectory())
            return entriesUnder(directory, `${path}/`);
        return entry.name === LITTER ? [] : [{ path, isFile: entry.isFile() }];
    });
}
const holdsBundle = (directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE)) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED));
function furtherBundles(directory) {
    const more = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MORE_FOLDER);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(more, { throwIfNoEntry: false })?.isDirectory())
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(more, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && /^\d+$/.test(entry.name) && holdsBundle((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(more, entry.name)))
        .toSorted((a, b) => Number(a.name) - Number(b.name))
        .map((entry) => `${_manifest_js__WEBPACK_IMPORTED_MODULE_3__.MORE_FOLDER}/${entry.name}`);
}
/** Everything in the folder, less the manifest and the further bundles. Links are not followed. */
function bundleEntries(directory) {
    const further = furtherBundles(directory);
    return entriesUnder(directory).filter(({ path }) => path !== _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE && !further.some((folder) => path.startsWith(`${folder}/`)));
}
/**
 * The folders of the bundle in this folder and of those in its `more/`. If it is no bundle itself, those of the
 * bundles that lie in its subfolders, as downloaded artifacts do.
 */
function findBundles(directory, { depth = 2 } = {}) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE))) {
        return [directory, ...furtherBundles(directory).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder))];
    }
    if (depth === 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory))
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name))
        .toSorted()
        .flatMap((folder) => findBundles(folder, { depth: depth - 1 }));
}
function earlierManifest(directory) {
    try {
        return _manifest_js__WEBPACK_IMPORTED_MODULE_3__.manifestSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE), 'utf8')));
    }
    catch {
        return undefined;
    }
}
function foreignFile(directory) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED)))
        return undefined;
    const manifest = earlierManifest(directory);
    if (!manifest && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE)))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MANIFEST_FILE);
    const foreign = bundleEntries(directory).find(({ path }) => !Object.hasOwn(manifest?.files ?? {}, path));
    if (foreign)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, foreign.path);
    return furtherBundles(directory)
        .map((folder) => foreignFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder)))
        .find(Boolean);
}
/** Throws unless a bundle may be written there. Call it before a run, so that a refusal costs nothing. */
function checkBundleFolder(directory) {
    const nearest = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upFrom */ .c9)(directory).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) ?? directory;
    const isFolder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(nearest).isDirectory();
    const foreign = isFolder ? (nearest === directory ? foreignFile(directory) : undefined) : nearest;
    if (foreign === undefined)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot write the bundle to ${directory}: ${foreign} is not part of an earlier bundle. Name a new or empty folder.`);
}
/** Empties the folder of an earlier bundle, and marks it as unfinished until `fill` has ended well. */
async function refill(directory, runId, fill) {
    checkBundleFolder(directory);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
    const isStale = (earlierManifest(directory)?.runId ?? runId) !== runId;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED), '');
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory)) {
        if (name !== UNFINISHED && (name !== _manifest_js__WEBPACK_IMPORTED_MODULE_3__.MORE_FOLDER || isStale))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name), { recursive: true });
    }
    const result = await fill();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, UNFINISHED));
    return result;
}


/***/ }),

/***/ 68635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BUNDLE_FORMAT: () => (/* binding */ BUNDLE_FORMAT),
/* harmony export */   FINAL_PATCH_FILE: () => (/* binding */ FINAL_PATCH_FILE),
/* harmony export */   HISTORY_FILE: () => (/* binding */ HISTORY_FILE),
/* harmony export */   MANIFEST_FILE: () => (/* binding */ MANIFEST_FILE),
/* harmony export */   MORE_FOLDER: () => (/* binding */ MORE_FOLDER),
/* harmony export */   REPORT_FILE: () => (/* binding */ REPORT_FILE),
/* harmony export */   iterationFolder: () => (/* binding */ iterationFolder),
/* harmony export */   lfsPath: () => (/* binding */ lfsPath),
/* harmony export */   manifestSchema: () => (/* binding */ manifestSchema),
/* harmony export */   nthBundle: () => (/* binding */ nthBundle)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12311);


const BUNDLE_FORMAT = 1;
const MANIFEST_FILE = 'manifest.json';
const HISTORY_FILE = 'history.sqlite';
const FINAL_PATCH_FILE = 'final.patch';
const REPORT_FILE = 'report.html';
/** Holds further whole bundles, as `more/1/` and so on. */
const MORE_FOLDER = 'more';
const lfsPath = (oid) => `lfs/${oid}`;
/** The folder of a run's bundle, where several runs share one. The first has the folder itself. */
const nthBundle = (directory, index) => index === 0 ? directory : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, MORE_FOLDER, String(index));
const iterationFolder = (number) => `iterations/${String(number).padStart(3, '0')}`;
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative();
const amount = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative();
const sha256 = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/);
/** These reach git's command line, so nothing but an object's name gets through. */
const objectId = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const snapshot = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ commit: objectId, tree: objectId });
const innerPath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => !path.startsWith('/') && !path.split('/').includes('..'), 'must stay inside its folder');
const status = zod__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY((value) => typeof value === 'string' && /^(succeeded|canceled|(aborted|failed):[a-z_]+)$/.test(value), 'is not an ending');
const fileChange = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['added', 'modified', 'deleted']),
    oldMode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    newMode: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    insertions: count,
    deletions: count,
    binary: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});
const outcome = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pass', 'fail', 'rejected', 'needs_review', 'rolled_back', 'unverified']);
const verdict = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    outcome,
    summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    feedback: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    signature: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['reject', 'review', 'note']),
        path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    })),
    failures: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['passed', 'failed', 'skipped']),
        message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        place: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }).optional(),
        runner: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('suite').optional(),
    })),
    provisional: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
});
const flaky = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }).optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    ranking: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        failed: count,
        runs: count,
        broken: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        trend: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()),
    })),
});
const iteration = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: count,
    step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    claim: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** Null when the run ended before this call was judged. */
    verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ outcome, summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullable(),
    /** Null when unknown. */
    usd: amount.nullable(),
    agentMs: amount,
    gateMs: amount,
});
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(BUNDLE_FORMAT),
    runId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\w[\w.-]*$/),
    startedAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    workflow: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        guardTests: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['original', 'editable']).optional(),
    }),
    inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['isolated', 'in-place']),
    replayKey: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    versions: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ untilgreen: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), node: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), agents: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }),
    start: snapshot,
    dirty: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    subdirectory: innerPath,
    /** Null when the tree is as it started; final.patch is then empty. */
    final: snapshot.extend({ step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), changes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(fileChange), lfsObjects: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(sha256) }).nullable(),
    result: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        status,
        reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        remedy: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        verified: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        totalUsd: amount,
        costUnknown: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
        totalIterations: count,
        durationMs: amount,
        commit: objectId.nullable(),
        branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
        verdict: verdict.optional(),
        explanation: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        testEdits: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        flaky: flaky.optional(),
    }),
    iterations: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(iteration),
    /** The SHA-256 of every file but this one, by its path in the bundle. */
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(innerPath, sha256),
});


/***/ }),

/***/ 11126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ totalMs)
/* harmony export */ });
const totalMs = (runs) => runs.reduce((sum, run) => sum + run.durationMs, 0);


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

/***/ 89750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ RUN_TRAILER),
/* harmony export */   p: () => (/* binding */ DIGEST_TRAILER)
/* harmony export */ });
/** Commit trailers that tie a commit to its run, and to that run's bundle. */
const RUN_TRAILER = 'Untilgreen-Run';
const DIGEST_TRAILER = 'Untilgreen-Manifest';


/***/ }),

/***/ 69304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ pickEnvironment),
/* harmony export */   o: () => (/* binding */ ACTION_MARKER)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68948);


/** The Action's entry sets this in its own copy of the environment, since it can also be started by hand. */
const ACTION_MARKER = 'UNTILGREEN_IN_ACTION';
/** No allowlist lets these through: the runner's tokens and command files, and what points git at the user's repository. */
const isWithheld = picomatch__WEBPACK_IMPORTED_MODULE_1___default()([
    '{GITHUB,GH,GH_ENTERPRISE,GITHUB_ENTERPRISE}_TOKEN',
    'ACTIONS_*',
    ACTION_MARKER,
    'GITHUB_{ENV,OUTPUT,PATH,STATE,STEP_SUMMARY,ARTIFACTS,ARTIFACTS_LIST}',
    'GIT_{DIR,WORK_TREE,INDEX_FILE,COMMON_DIR,OBJECT_DIRECTORY,PREFIX}',
]);
/** A step's inputs and state, where one of the signs is set. Elsewhere such names are the user's own. */
const isStepData = picomatch__WEBPACK_IMPORTED_MODULE_1___default()('{INPUT,STATE}_*');
const SIGNS_OF_A_STEP = [ACTION_MARKER, 'GITHUB_ACTIONS', 'GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_STATE'];
/** Nothing runs without the first two, and the runner finds a job's orphans by the last. */
const ALWAYS = ['PATH', 'HOME', 'RUNNER_TRACKING_ID'];
/** The variables of `source` that a child may see. A glob never matches a secret: that takes its exact name. */
function pickEnvironment(source, allowed) {
    const patterns = [...ALWAYS, ...(allowed === 'inherit' ? [] : allowed)];
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(patterns);
    const isAllowed = (name) => allowed === 'inherit' || patterns.includes(name) || (matches(name) && !(0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(name));
    const inStep = SIGNS_OF_A_STEP.some((name) => source[name]);
    const isHidden = (name) => isWithheld(name) || (inStep && isStepData(name));
    return Object.fromEntries(Object.entries(source).filter((entry) => entry[1] !== undefined && isAllowed(entry[0]) && !isHidden(entry[0])));
}


/***/ }),

/***/ 68948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   a_: () => (/* binding */ encodingsOf),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/** Which values are secrets, and the forms in which they turn up. */

/** Shorter values, such as `true` or `1`, would match ordinary text everywhere. */
const MIN_SECRET_LENGTH = 6;
const SECRET_NAME = /(^|[_-])(KEY|PASS|PAT|AUTH)$|((API|ACCESS|PRIVATE|SECRET)KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS)$|BEARER_TOKEN/i;
/** The user may be an email address, and the password lasts to the last `@` before the host. */
const URL_PASSWORD = /:\/\/[^\s/:]*:([^\s/@]+(?:@[^\s/@?,]*)*)@/g;
const NOT_SECRET = /^(true|false|enabled|disabled|required|optional|\/(home|Users|root|etc|run|var|tmp|opt|private)\/\S*)$/i;
function isSecretName(name) {
    return SECRET_NAME.test(name);
}
function secretsIn(variables) {
    return Object.entries(variables).flatMap(([name, value = '']) => [
        ...(isSecretName(name) && !NOT_SECRET.test(value) ? [value] : []),
        ...[...value.matchAll(URL_PASSWORD)].flatMap(([, password = '']) => [password, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)]),
    ]);
}
/** The base64 characters that depend on the value alone, at each of the three offsets that it can have in a text. */
function base64Cores(bytes) {
    return [0, 1, 2].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes])
        .toString('base64')
        .slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6)));
}
const XML_ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
/** The forms that tools wrap into lines. */
function encodingsOf(secret) {
    const bytes = Buffer.from(secret.trim());
    const cores = base64Cores(bytes);
    return [
        bytes.toString('hex'),
        bytes.toString('hex').toUpperCase(),
        bytes.toString('base64'),
        ...cores,
        ...cores.map((core) => core.replaceAll('+', '-').replaceAll('/', '_')),
    ];
}
function formsOf(given) {
    const secret = given.trim();
    if (secret.length < MIN_SECRET_LENGTH)
        return [];
    const bytes = Buffer.from(secret);
    const json = JSON.stringify(secret).slice(1, -1);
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
        ...encodingsOf(secret),
    ];
}


/***/ }),

/***/ 38868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** In hexadecimal. */
function sha256(data) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of typeof data === 'string' ? [data] : data)
        hash.update(part);
    return hash.digest('hex');
}


/***/ }),

/***/ 40059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ lfsFile),
/* harmony export */   j: () => (/* binding */ writeGitDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Writes a git directory afresh. Unlike `git init` it brings no template, hook or setting from the machine. */
function writeGitDirectory(path, { alternates, objectFormat, head, refs, config = '' }) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    for (const folder of ['objects/info', 'refs', 'info'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, folder), { recursive: true });
    const format = objectFormat === 'sha1'
        ? 'repositoryformatversion = 0'
        : `repositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'config'), `[core]\n${format}\n${config}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'HEAD'), `${head ?? 'ref: refs/heads/none'}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'objects/info/alternates'), alternates.map((folder) => `${folder}\n`).join(''));
    if (refs)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'packed-refs'), `${refs}\n`);
    // A shallow clone lists the commits whose parents it lacks.
    const shallow = alternates.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), 'shallow')).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    if (shallow)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'shallow'));
}
/** Where Git LFS keeps an object. */
function lfsFile(storage, oid) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'objects', oid.slice(0, 2), oid.slice(2, 4), oid);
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
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4054);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);




class GitError extends Error {
    exitCode;
    stderr;
    constructor(args, exitCode, stderr) {
        super(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim() || (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .exitText */ .iJ)({ exitCode })}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
    }
}
const TIMEOUT_MS = 15 * 60_000;
/** Enough for a push that is under way to land. */
const GRACE_MS = 3000;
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
/** Ends git's whole group in time, since its helpers hold its pipes open. Returns what takes that back. */
function limit({ pid }, signal) {
    const kill = () => {
        try {
            if (pid !== undefined)
                process.kill(-pid, 'SIGKILL');
        }
        catch {
            // It has just ended.
        }
    };
    const timers = [setTimeout(kill, TIMEOUT_MS)];
    const hurry = () => void timers.push(setTimeout(kill, GRACE_MS));
    if (signal?.aborted)
        hurry();
    signal?.addEventListener('abort', hurry);
    return () => {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', hurry);
    };
}
/** Runs git with no hooks, no prompts and a time limit. Only `env` reaches it. */
class Git {
    cwd;
    env;
    /** For commands that wait on the network. Once it is aborted, each has only a short grace. */
    signal;
    constructor(cwd, env, signal) {
        this.cwd = cwd;
        this.env = env;
        this.signal = signal;
    }
    with({ cwd = this.cwd, env, signal = this.signal }) {
        return new Git(cwd, { ...this.env, ...env }, signal);
    }
    bytes(args, options = {}) {
        const output = options.outputFile === undefined ? 'pipe' : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(options.outputFile, 'w');
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SAFE_CONFIG, ...args], {
            cwd: this.cwd,
            env: { ...this.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env },
            stdio: [options.input === undefined ? 'ignore' : 'pipe', output, 'pipe'],
            // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
            detached: true,
        });
        if (output !== 'pipe')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(output);
        const dismiss = limit(child, this.signal);
        const stdout = [];
        let stderr = '';
        child.stdout?.on('data', (chunk) => stdout.push(chunk));
        child.stderr?.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-8192)));
        // The exit code tells why git stopped reading.
        child.stdin?.on('error', () => { }).end(options.input);
        return new Promise((resolve, reject) => {
            child.once('error', (error) => reject((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT'
                ? new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot run git in ${this.cwd}. Is git installed, and is the folder there?`)
                : error));
            child.once('close', (code) => code === 0 ? resolve(Buffer.concat(stdout)) : reject(new GitError(args, code, stderr)));
        }).finally(dismiss);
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


/***/ }),

/***/ 14027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ patchedTree),
/* harmony export */   CZ: () => (/* binding */ writePatch),
/* harmony export */   Wd: () => (/* binding */ listChanges),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** From two trees to their difference, and back. */

/** A binary patch is stored and uploaded, so it is worth a quick compression. */
const DIFF = ['-c', 'core.compression=1', 'diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv'];
const STATUS = { A: 'added', D: 'deleted' };
/** Reads no file's content, which a partial clone would have to fetch. */
function changedPaths(git, from, to) {
    return git.fields([...DIFF, '-z', '--name-only', from, to]);
}
async function listChanges(git, from, to) {
    // Two fields for each file, then one more for each.
    const fields = await git.fields([...DIFF, '-z', '--raw', '--numstat', from, to]);
    const count = fields.length / 3;
    return Array.from({ length: count }, (_, index) => {
        const [oldMode = '', newMode = '', , , status = ''] = (fields[2 * index] ?? '').slice(1).split(' ');
        const [insertions, deletions] = (fields[2 * count + index] ?? '').split('\t');
        return {
            path: fields[2 * index + 1] ?? '',
            status: STATUS[status] ?? 'modified',
            oldMode,
            newMode,
            insertions: Number(insertions) || 0,
            deletions: Number(deletions) || 0,
            binary: insertions === '-',
        };
    });
}
async function writePatch(git, { from, to, file, form = 'exact' }) {
    await git.text([...DIFF, '-p', ...(form === 'exact' ? ['--binary'] : []), from, to], { outputFile: file });
}
/** The tree that the patches make of `base`, in git's index; undefined if one does not apply. `merge` allows for another base. */
async function patchedTree(git, base, patchFiles, { merge = false } = {}) {
    await git.text(['read-tree', '--end-of-options', base]);
    for (const file of patchFiles.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(each).size > 0)) {
        const applied = await git.ask(['apply', '--cached', '--whitespace=nowarn', ...(merge ? ['--3way'] : []), file]);
        if (applied === undefined)
            return undefined;
    }
    return git.text(['write-tree', '--missing-ok']);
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
