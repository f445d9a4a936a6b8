export const id = 2304;
export const ids = [2304];
export const modules = {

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

/***/ 92304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nc: () => (/* reexport */ bundle_folder.findBundles),
  hk: () => (/* binding */ openBundle),
  writeBundle: () => (/* binding */ writeBundle)
});

// UNUSED EXPORTS: BundleError, checkBundleFolder

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/file-chunks.ts
var file_chunks = __webpack_require__(91704);
// EXTERNAL MODULE: ./src/sha256.ts
var sha256 = __webpack_require__(38868);
// EXTERNAL MODULE: ./src/history/bundle-check.ts
var bundle_check = __webpack_require__(18703);
// EXTERNAL MODULE: ./src/history/bundle-contents.ts
var bundle_contents = __webpack_require__(83613);
// EXTERNAL MODULE: ./src/history/bundle-folder.ts
var bundle_folder = __webpack_require__(85439);
// EXTERNAL MODULE: ./src/history/database.ts
var database = __webpack_require__(98507);
// EXTERNAL MODULE: ./src/history/driver.ts
var history_driver = __webpack_require__(24548);
// EXTERNAL MODULE: ./src/history/schema.ts
var schema = __webpack_require__(43401);
// EXTERNAL MODULE: ./src/history/stored-files.ts
var stored_files = __webpack_require__(68963);
;// CONCATENATED MODULE: ./src/history/export.ts





/** So that a bundle is on disk within the seconds that a cancelled job has left. */
const MAX_BUNDLE_LOG_BYTES = 160 * 2 ** 20;
/** `owners` stays behind: it names this machine. */
const RUN_TABLES = ['run_details', 'iterations', 'gates', 'notes', 'test_counts'];
/** The most bytes that one log may keep: the short ones stay whole, and the long ones share what is left. */
function fairShare(shortestFirst) {
    let left = MAX_BUNDLE_LOG_BYTES;
    for (const [index, { size }] of shortestFirst.entries()) {
        const share = left / (shortestFirst.length - index);
        if (size > share)
            return share;
        left -= size;
    }
    return Infinity;
}
function copyFiles(copy, runId) {
    const chunks = (condition, ...values) => copy.sql(`INSERT INTO chunks SELECT * FROM source.chunks WHERE run_id = ? AND ${condition}`).run(runId, ...values);
    chunks(`name NOT GLOB 'log/*'`);
    const logs = copy
        .sql(`SELECT name, count(*) AS chunks, sum(bytes) AS size FROM source.chunks
       WHERE run_id = ? AND name GLOB 'log/*' GROUP BY name ORDER BY size`)
        .all(runId);
    const eachEnd = Math.max(1, Math.floor(fairShare(logs) / file_chunks/* CHUNK_BYTES */.EC / 2));
    for (const log of logs) {
        const cut = log.chunks - 2 * eachEnd;
        if (cut <= 0) {
            chunks('name = ?', log.name);
            continue;
        }
        chunks('name = ? AND number NOT BETWEEN ? AND ?', log.name, eachEnd, eachEnd + cut - 1);
        const mark = Buffer.concat([Buffer.from('\n'), (0,stored_files/* omission */.qy)(cut * file_chunks/* CHUNK_BYTES */.EC)]);
        copy.sql('INSERT INTO chunks VALUES (?, ?, ?, ?, ?)').run(runId, log.name, eachEnd, mark.length, (0,stored_files/* deflate */.Kc)(mark));
    }
}
/** Writes a database that holds this run alone and needs no file beside it. Returns it open. */
async function exportRun(history, runId, file) {
    const driver = await (0,history_driver/* loadDriver */.L)();
    const copy = new database/* History */.BZ(new driver(file));
    try {
        // A half-written bundle is written again as a whole, so it needs no journal on disk.
        copy.db.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
        (0,schema/* migrate */._r)(copy.db, 0);
        copy.sql('ATTACH ? AS source').run(history.file);
        copy.db.transaction(() => {
            copy.sql('INSERT INTO runs SELECT * FROM source.runs WHERE id = ?').run(runId);
            for (const table of RUN_TABLES) {
                copy.sql(`INSERT INTO ${table} SELECT * FROM source.${table} WHERE run_id = ?`).run(runId);
            }
            copyFiles(copy, runId);
        })();
        copy.db.exec('DETACH source');
        return copy;
    }
    catch (error) {
        copy.close();
        throw error;
    }
}

// EXTERNAL MODULE: ./src/history/manifest.ts
var history_manifest = __webpack_require__(68635);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/history/timeline.ts
var timeline = __webpack_require__(69117);
// EXTERNAL MODULE: ./src/history/recorded-run.ts
var recorded_run = __webpack_require__(11126);
// EXTERNAL MODULE: ./node_modules/escape-html/index.js
var escape_html = __webpack_require__(12759);
var escape_html_default = /*#__PURE__*/__webpack_require__.n(escape_html);
;// CONCATENATED MODULE: ./src/history/report/html.ts


/** Markup that this program wrote. Any other value becomes text when it is put into a template. */
class Html {
    source;
    constructor(source) {
        this.source = source;
    }
}
function render(content) {
    if (content instanceof Html)
        return content.source;
    if (Array.isArray(content))
        return content.map(render).join('');
    return content === false || content === null || content === undefined ? '' : escape_html_default()((0,printable/* printable */.g$)(String(content)));
}
function markup(parts, ...values) {
    return new Html(parts.map((part, index) => part + render(values[index])).join(''));
}

;// CONCATENATED MODULE: ./src/history/report/chart.ts



const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [480, 130, 52, 10, 110];
const MAX_LABELS = 12;
const sum = ({ parts }) => parts.reduce((total, [, value]) => total + value, 0);
const fixed = (value) => value.toFixed(1);
/** The labels of one axis share their decimals. */
const axisDollars = (value, top) => `$${value.toFixed(top < 0.02 ? 4 : top < 0.2 ? 3 : 2)}`;
function barChart(title, bars, format) {
    const top = bars.reduce((most, bar) => Math.max(most, sum(bar)), 0);
    const slot = (WIDTH - LEFT) / bars.length;
    const width = Math.min(36, slot * 0.75);
    const labelEvery = Math.ceil(bars.length / MAX_LABELS);
    const columns = bars.map(({ number, parts, tip }, index) => {
        const middle = LEFT + slot * (index + 0.5);
        let y = BOTTOM;
        const stack = parts.map(([kind, value]) => {
            const height = top > 0 ? (value / top) * (BOTTOM - TOP) : 0;
            y -= height;
            return markup `<rect class="${kind}" x="${fixed(middle - width / 2)}" y="${fixed(y)}" width="${fixed(width)}" height="${fixed(height)}"/>`;
        });
        const label = (text, at) => markup `<text x="${fixed(middle)}" y="${at}" text-anchor="middle">${text}</text>`;
        return markup `<a href="#iteration-${number}"><title>Iteration ${number}: ${tip}</title>${stack}
      ${parts.length === 0 && label('?', BOTTOM - 5)}${index % labelEvery === 0 && label(number, HEIGHT - 5)}</a>`;
    });
    const levels = (top > 0 ? [0, 0.5, 1] : [0]).map((share) => {
        const y = BOTTOM - share * (BOTTOM - TOP);
        return markup `<line x1="${LEFT}" x2="${WIDTH}" y1="${y}" y2="${y}"/>
      ${share > 0 && markup `<text x="${LEFT - 6}" y="${y + 4}" text-anchor="end">${format(top * share, top)}</text>`}`;
    });
    return markup `<figure class="card"><figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}">${levels}${columns}</svg></figure>`;
}
function charts(iterations) {
    const costs = iterations.map(({ number, usd }) => ({
        number,
        parts: usd === null ? [] : [['cost', usd]],
        tip: (0,wording/* callCost */.wD)(usd),
    }));
    const times = iterations.map(({ number, call, gates }) => {
        const [agent, gate] = [call?.durationMs ?? 0, (0,recorded_run/* totalMs */.V)(gates)];
        return { number, parts: Object.entries({ agent, gate }), tip: `agent ${(0,wording/* duration */.p0)(agent)}, gate ${(0,wording/* duration */.p0)(gate)}` };
    });
    const unknown = iterations.some(({ usd }) => usd === null) && markup `<small>? is unknown</small>`;
    const legend = markup `<small><i class="agent"></i>agent <i class="gate"></i>gate</small>`;
    return markup `<div class="charts">${barChart(markup `Cost by iteration ${unknown}`, costs, axisDollars)}
    ${barChart(markup `Time by iteration ${legend}`, times, wording/* duration */.p0)}</div>`;
}

// EXTERNAL MODULE: ./node_modules/diff2html/lib/diff2html.js
var diff2html = __webpack_require__(14572);
// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
;// CONCATENATED MODULE: ./src/history/report/diff.ts





const SCANNED_BYTES = 2 ** 20;
const MAX_LINE_LENGTH = 300;
const MAX_LISTED_FILES = 100;
/** At most `maxLines` of the patch, shared so that one huge file does not hide those after it. */
function excerpt(text, maxLines) {
    const sections = text.split(/(?<=\n)(?=diff --git )/);
    const share = Math.max(30, Math.floor(maxLines / sections.length));
    const kept = [];
    let cut = false;
    for (const section of sections) {
        const [readable = ''] = section.split(/(?<=\nGIT binary patch\n)/, 1);
        const lines = readable.replace(/\n$/, '').split('\n', share + 1);
        cut ||= kept.length >= maxLines || lines.length > share;
        if (kept.length >= maxLines)
            break;
        for (const line of lines.slice(0, share)) {
            // The parser would take a lone carriage return for the end of a line.
            kept.push((0,printable/* clip */.$Q)(line.replace(/\r$/, ''), MAX_LINE_LENGTH).replaceAll('\r', '␍'));
        }
    }
    return { patch: `${kept.join('\n')}\n`, cut };
}
function row({ type, oldNumber, newNumber, content }) {
    return markup `<tr class="${type}"><td>${oldNumber}<td>${newNumber}<td>${content}`;
}
function fileTable({ isDeleted, isNew, isBinary, oldName, newName, oldMode, newMode, blocks }) {
    const traits = [isNew && 'added', isDeleted && 'deleted', isBinary && 'binary', oldMode && `mode ${newMode}`];
    const hunks = blocks.map(({ header, lines }) => [
        !isBinary && markup `<tr class="hunk"><td><td><td>${header}`,
        lines.map(row),
    ]);
    return markup `<div class="file"><p>${isDeleted ? oldName : newName} <small>${traits.filter(Boolean).join(', ')}</small></p>
    <table>${hunks}</table></div>`;
}
function size(changes) {
    const { insertions, deletions } = (0,derived/* changedLines */.MA)(changes);
    return markup `<span class="good">+${insertions}</span> <span class="bad">−${deletions}</span>`;
}
function fileList(changes) {
    const items = changes.slice(0, MAX_LISTED_FILES).map((change) => markup `<li>${change.path} ${size([change])}`);
    const more = changes.length - items.length;
    return markup `<ul class="mono">${items}${more > 0 && markup `<li>and ${more} more`}</ul>`;
}
function diffView(files, { name, path, changes }, { maxLines, open }) {
    if (changes.length === 0)
        return markup `<p class="quiet">No change.</p>`;
    const { patch, cut } = excerpt(files.head(name, SCANNED_BYTES), maxLines);
    const whole = markup `<p class="quiet">This is a part. All of it is in <a href="${path}">${path}</a>:</p>`;
    return markup `<details${open && ' open'}><summary>Diff: ${(0,wording/* plural */.LS)(changes.length, 'file')}, ${size(changes)}</summary>
    ${(0,diff2html.parse)(patch).map(fileTable)}${(cut || files.size(name) > SCANNED_BYTES) && [whole, fileList(changes)]}</details>`;
}

;// CONCATENATED MODULE: ./src/history/report/verdict.ts


const MAX_ITEMS = 30;
const OUTCOMES = {
    pass: ['Pass', 'good'],
    fail: ['Fail', 'bad'],
    rejected: ['Rejected by the guard', 'bad'],
    needs_review: ['Needs review', 'warning'],
    rolled_back: ['Rolled back', 'bad'],
    unverified: ['Unverified', 'warning'],
};
const SEVERITIES = { reject: 'bad', review: 'warning', note: 'quiet' };
const toneOf = (verdict) => (verdict ? OUTCOMES[verdict.outcome][1] : 'quiet');
function badge(verdict) {
    return markup `<span class="badge ${toneOf(verdict)}">${verdict ? OUTCOMES[verdict.outcome][0] : 'Not judged'}</span>`;
}
function list(title, items, show) {
    const more = items.length > MAX_ITEMS && markup `<li>and ${items.length - MAX_ITEMS} more`;
    const rows = items.slice(0, MAX_ITEMS).map((item) => markup `<li>${show(item)}`);
    return items.length > 0 && markup `<h4>${title}</h4><ul>${rows}${more}</ul>`;
}
function failure({ name, file, place, message }) {
    const where = place ? `${place.file}:${place.line}` : file;
    return markup `<b>${(0,printable/* clip */.$Q)(name, 300)}</b> <small>${where}</small>${message && markup `<pre>${(0,printable/* clip */.$Q)(message.trim(), 1000)}</pre>`}`;
}
function finding({ rule, severity, message }) {
    return markup `<span class="badge ${SEVERITIES[severity]}">${rule}</span> ${(0,printable/* clip */.$Q)(message, 1000)}`;
}
function evidence(verdict) {
    return (verdict && [list('Guard findings', verdict.findings, finding), list('Failing tests', verdict.failures, failure)]);
}

;// CONCATENATED MODULE: ./src/history/report/moments.ts
/** The entries of the report's timeline. */










const PURPOSES = {
    start: 'Gate at the start',
    full: 'Gate',
    originals: 'Gate with the original tests',
    focus: 'Only what had failed',
    repeat: 'Gate, repeated',
};
const CALL_ENDINGS = { timeout: 'It timed out.', stopped: 'It was stopped.', unavailable: 'It was unavailable.' };
function moments_excerpt({ files, logBytes }, title, name, path, part) {
    const whole = markup `<p class="quiet">This is a part. All of it is in <a href="${path}">${path}</a>.</p>`;
    return markup `<details><summary>${title}</summary><pre>${files[part](name, logBytes).trimEnd() || '(empty)'}</pre>
    ${files.size(name) > logBytes && whole}</details>`;
}
function gateView(room, { runs, failed, shown }, path) {
    const { purpose, command, counts, position } = shown;
    const tests = counts && `, ${counts.passed} passed, ${counts.failed} failed`;
    const outcome = runs.length > 1 ? `failed ${failed} of ${(0,wording/* plural */.LS)(runs.length, 'run')}` : (0,wording/* exitText */.iJ)(shown) + (tests ?? '');
    // A focused command is made up by the engine, and long. The log has it.
    const typed = purpose !== 'focus' && markup `<code>${(0,printable/* clip */.$Q)(command, 120)}</code>`;
    const title = markup `${PURPOSES[purpose]}: ${typed}
    <span class="${failed > 0 ? 'bad' : 'good'}">${outcome}</span> <small>${(0,wording/* duration */.p0)((0,recorded_run/* totalMs */.V)(runs))}</small>`;
    return moments_excerpt(room, title, stored_files/* STORED */.SD.gateLog(position), path, 'tail');
}
function iterationView(room, iteration) {
    const { number, step, attempt, maxAttempts, agent, usd, call, candidate, gates, verdict } = iteration;
    const folder = (0,history_manifest.iterationFolder)(number);
    const facts = [
        `${step} ${attempt}/${maxAttempts}`,
        call?.model ? `${agent} (${call.model})` : agent,
        (0,wording/* duration */.p0)((call?.durationMs ?? 0) + (0,recorded_run/* totalMs */.V)(gates)),
        (0,wording/* callCost */.wD)(usd),
    ];
    const ending = !call ? 'The call never ended.' : call.outcome !== 'finished' && CALL_ENDINGS[call.outcome];
    const claim = (0,printable/* clip */.$Q)(call?.problem?.reason ?? call?.claim.trim() ?? '', 2000);
    const diff = { name: stored_files/* STORED */.SD.diff(number), path: `${folder}/diff.patch`, changes: candidate?.changes ?? [] };
    return markup `<li id="iteration-${number}" class="card ${toneOf(verdict)}-edge">
    <h3>Iteration ${number} <small>${facts.join(' · ')}</small></h3>
    <div class="pair">
      <div class="claim"><h4>The agent said</h4><p>${claim} <small>${ending || (!claim && 'Nothing.')}</small></p></div>
      <div class="verdict"><h4>The gate said</h4><p>${badge(verdict)} ${(0,printable/* clip */.$Q)(verdict?.summary ?? '', 1000)}</p></div>
    </div>
    ${evidence(verdict)}${candidate?.notes.map((note) => markup `<p class="quiet">${(0,printable/* clip */.$Q)(note, 1000)}</p>`)}
    ${candidate && diffView(room.files, diff, { maxLines: room.diffLines, open: false })}
    ${(0,timeline/* inSeries */.L)(gates).map((series) => gateView(room, series, `${folder}/gate.log`))}
    ${moments_excerpt(room, 'Prompt', stored_files/* STORED */.SD.prompt(number), `${folder}/prompt.txt`, 'head')}
    ${call && moments_excerpt(room, 'Agent log', stored_files/* STORED */.SD.agentLog(number), `${folder}/agent.log`, 'tail')}`;
}
function momentView(room, moment) {
    switch (moment.type) {
        case 'notice':
            return markup `<li class="aside ${moment.level === 'warning' ? 'warning' : 'quiet'}">${(0,printable/* clip */.$Q)(moment.text, 1000)}`;
        case 'gates':
            return markup `<li class="aside">${gateView(room, moment.series, bundle_contents/* START_LOG_FILE */.JS)}`;
        case 'verdict':
            return markup `<li class="aside">${badge(moment.verdict)} ${moment.step}: ${(0,printable/* clip */.$Q)(moment.verdict.summary, 1000)}
        ${evidence({ ...moment.verdict, failures: [] })}`;
        case 'replayed': {
            const diff = { name: stored_files/* STORED */.SD.replayedDiff, path: bundle_contents/* REPLAYED_PATCH_FILE */.$z, changes: moment.candidate.changes };
            return markup `<li class="card"><h3>Taken over from run ${moment.fromRunId} <small>no agent call</small></h3>
        ${diffView(room.files, diff, { maxLines: room.diffLines, open: false })}`;
        }
        case 'iteration':
            return iterationView(room, moment.iteration);
    }
}

;// CONCATENATED MODULE: ./src/history/report/style.ts
const STYLE = `
:root { color-scheme: light dark; --page: #f5f6f4; --card: #fff; --well: #f2f4f1; --line: #d8dcd6; --text: #1c211d;
  --quiet: #59625a; --good: #14672f; --bad: #b02420; --warning: #7d5200; --link: #1a58b8;
  --good-wash: #e0f5e4; --bad-wash: #fde9e7; --warning-wash: #fcf0d0; --agent: #4577cf; --gate: #d9932b; --cost: #3c9a78 }
@media (prefers-color-scheme: dark) {
  :root { --page: #121513; --card: #1b1f1c; --well: #141815; --line: #363d37; --text: #e3e8e3; --quiet: #a0aba1;
    --good: #72d98d; --bad: #ff958d; --warning: #e8bf5e; --link: #8db8ff;
    --good-wash: #16321e; --bad-wash: #3d1d1b; --warning-wash: #372c10; --agent: #6d9bea; --gate: #e3a84d; --cost: #55b894 }
}
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 1080px; margin: auto; padding: 20px 20px 48px }
h1 { font-size: 26px; margin: 0 0 4px } h2 { font-size: 18px; margin: 24px 0 8px } h3 { font-size: 16px; margin: 0 0 8px }
h4, dt, th { font-size: 12px; font-weight: 600; color: var(--quiet); margin: 8px 0 2px; text-align: left }
p { margin: 0 0 4px } a { color: var(--link) } ul { margin: 0 0 8px; padding-left: 20px } footer { margin-top: 16px }
small { color: var(--quiet); font-size: 13px; font-weight: 400 }
code, pre, .mono, .file { font: 12.5px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
pre { background: var(--well); border-radius: 6px; padding: 8px 10px; margin: 4px 0 8px; max-height: 420px; overflow: auto }
pre, .prose, .claim p { white-space: pre-wrap }
.good { color: var(--good) } .bad { color: var(--bad) } .warning { color: var(--warning) } .quiet { color: var(--quiet) }
.badge { display: inline-block; padding: 0 9px; border-radius: 12px; font-size: 13px; font-weight: 600; background: var(--well);
  text-decoration: none }
h1 .badge { font-size: 15px; vertical-align: middle } nav { margin-bottom: 10px } nav .badge { margin-bottom: 4px }
.badge.good { background: var(--good-wash) } .badge.bad { background: var(--bad-wash) }
.badge.warning { background: var(--warning-wash) }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 12px 16px; margin: 0; min-width: 0 }
dl, .charts, .pair { display: grid; gap: 10px; margin: 10px 0; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)) }
dl { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)) } dt { margin: 0 } dd { margin: 0; font-size: 19px; font-weight: 600 }
figcaption { font-weight: 600; display: flex; justify-content: space-between }
figcaption i { display: inline-block; width: 9px; height: 9px; border-radius: 2px; margin: 0 4px 0 8px }
svg { display: block; width: 100% } svg text { fill: var(--quiet); font-size: 11px } svg line { stroke: var(--line) }
.agent { fill: var(--agent); background: var(--agent) } .gate { fill: var(--gate); background: var(--gate) } .cost { fill: var(--cost) }
ol { list-style: none; margin: 0; padding: 0; display: grid; gap: 8px; grid-template-columns: minmax(0, 1fr) }
ol > .card { border-left-width: 4px } .aside { padding: 0 20px }
.good-edge { border-left-color: var(--good) } .bad-edge { border-left-color: var(--bad) } .warning-edge { border-left-color: var(--warning) }
.pair { margin: 0 0 8px } .pair > div { background: var(--well); border-radius: 6px; padding: 0 12px 6px; max-height: 240px; overflow: auto }
summary { cursor: pointer; font-size: 14px; padding: 1px 0 }
table { border-collapse: collapse; width: 100% } .ranking td { border-top: 1px solid var(--line); padding: 4px 12px 4px 0 }
.file { border: 1px solid var(--line); border-radius: 6px; margin: 6px 0; overflow: hidden }
.file p { background: var(--well); padding: 4px 10px; margin: 0; font-weight: 600 } .file table { table-layout: fixed }
.file td { padding: 0 8px; vertical-align: top; white-space: pre-wrap; tab-size: 4 }
.file td:not(:last-child) { width: 56px; padding: 0 4px; text-align: right; color: var(--quiet); user-select: none }
.insert { background: var(--good-wash) } .delete { background: var(--bad-wash) } .hunk { color: var(--link) }
`;

;// CONCATENATED MODULE: ./src/history/report/page.ts











/** The page has no script, and a browser would refuse one, or any request, that got into it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const FINAL_DIFF_LINES = 2000;
const MAX_RANKED = 100;
const clamp = (value, least, most) => Math.round(Math.min(most, Math.max(least, value)));
/** A longer run shows less of each iteration, so that the page stays quick. */
function roomFor({ iterations }, files) {
    const count = iterations.length;
    return { files, diffLines: clamp(15_000 / count, 40, 1500), logBytes: clamp(400_000 / count, 1000, 32_000) };
}
function header(run) {
    const { start, result, status, verified } = run;
    const tone = status === 'succeeded' ? (verified ? 'good' : 'warning') : 'bad';
    const figures = [
        ['Iterations', String(run.totalIterations), `of ${start.budget.maxIterations}`],
        ['Cost', (0,wording/* cost */.y)(run), `of ${(0,wording/* dollars */.E9)(start.budget.maxUsd)}`],
        ['Time', (0,wording/* duration */.p0)(run.durationMs), `of ${(0,wording/* duration */.p0)(start.budget.timeoutMs)}`],
        ['Start', start.start.commit.slice(0, 7), start.dirty ? 'uncommitted work' : undefined],
        ['Final tree', result?.final?.tree.slice(0, 7) ?? 'none'],
    ];
    return markup `<header>
    <p class="quiet">untilgreen · run ${run.runId} · ${run.startedAt.slice(0, 16).replace('T', ' ')} UTC</p>
    <h1>${(0,printable/* clip */.$Q)(run.workflow, 200)} <span class="badge ${tone}">${(0,wording/* statusText */.qS)(run)}</span></h1>
    <p class="prose">${(0,printable/* clip */.$Q)(result?.reason ?? '', 4000)}</p>
    ${result?.remedy && markup `<p class="prose quiet">${(0,printable/* clip */.$Q)(result.remedy, 2000)}</p>`}
    <dl>${figures.map(([name, value, note]) => markup `<div class="card"><dt>${name}<dd>${value} <small>${note}</small></div>`)}</dl>
  </header>`;
}
function flakyView({ test, proof, ranking }) {
    const rows = ranking.slice(0, MAX_RANKED).map(({ name, file, failed, runs, broken, trend }) => markup `<tr><td>${(0,printable/* clip */.$Q)(name, 300)} <small>${file}</small>
      <td>${failed} of ${runs}<td>${broken ? 'broken' : 'flaky'}<td>${trend.slice(-10).map(wording/* percent */.KN).join(' → ')}`);
    return markup `<h2>Flaky tests</h2><div class="card">
    ${test && markup `<h3>${(0,printable/* clip */.$Q)(test.name, 300)}</h3>`}${proof && markup `<p class="prose">${proof}</p>`}
    ${rows.length > 0 && markup `<table class="ranking"><tr><th>Test<th>Failed<th>Kind<th>Trend${rows}</table>`}</div>`;
}
function testEditsView({ result }) {
    return (result?.testEdits && markup `<h2>Test edits to review</h2><div class="card"><pre>${result.testEdits}</pre></div>`);
}
function finalView({ result }, files) {
    if (!result?.final)
        return undefined;
    const diff = { name: stored_files/* STORED */.SD.finalDiff, path: history_manifest.FINAL_PATCH_FILE, changes: result.final.changes };
    return markup `<h2>Final change</h2><div class="card">${evidence(result.verdict)}
    ${diffView(files, diff, { maxLines: FINAL_DIFF_LINES, open: true })}</div>`;
}
function workflowView({ start: { workflow, inputs, versions } }) {
    const given = Object.entries(inputs).map(([name, value]) => markup `<h4>Input: ${name}</h4><pre>${(0,printable/* clip */.$Q)(value, 4000)}</pre>`);
    return markup `<h2>Workflow</h2><div class="card">${given}
    <details><summary>${workflow.file ?? 'Given on the command line'}</summary><pre>${(0,printable/* clip */.$Q)(workflow.text, 64_000)}</pre></details></div>
    <footer class="quiet">untilgreen ${versions.untilgreen} on Node ${versions.node}. This page is for reading:
    <code>untilgreen audit</code> checks the bundle that it came with.</footer>`;
}
/** One offline page. All that agents, tests and users wrote stays text in it. */
function renderReport(run, files) {
    const room = roomFor(run, files);
    const links = run.iterations.map(({ number, verdict }) => markup `<a class="badge ${toneOf(verdict)}" href="#iteration-${number}">${number}</a> `);
    return markup `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${(0,printable/* clip */.$Q)(run.workflow, 200)}: ${run.status}</title><style>${new Html(STYLE)}</style>
<main>${header(run)}${testEditsView(run)}${run.iterations.length > 0 && charts(run.iterations)}
${run.result?.flaky && flakyView(run.result.flaky)}
<h2>Timeline</h2>${links.length > 3 && markup `<nav>${links}</nav>`}
<ol>${(0,timeline/* timeline */.I)(run).map((moment) => momentView(room, moment))}</ol>
${finalView(run, files)}${workflowView(run)}</main>
`.source;
}

// EXTERNAL MODULE: ./src/history/runs.ts
var runs = __webpack_require__(27408);
;// CONCATENATED MODULE: ./src/history/bundle.ts














/** Returns the paths of all that it wrote. */
async function writeFiles(history, run, directory) {
    const copy = await exportRun(history, run.runId, (0,external_node_path_.join)(directory, history_manifest.HISTORY_FILE));
    try {
        const stored = new stored_files/* StoredFiles */.Be(copy, run.runId);
        const contents = (0,bundle_contents/* derivedFiles */.Rq)(run, stored).set(history_manifest.REPORT_FILE, [Buffer.from(renderReport(run, stored))]);
        for (const [path, chunks] of contents) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(directory, path)), { recursive: true });
            (0,file_chunks/* writeChunks */.a7)((0,external_node_path_.join)(directory, path), chunks);
        }
        return [history_manifest.HISTORY_FILE, ...contents.keys()];
    }
    finally {
        copy.close();
    }
}
/** Needs nothing but the history, so it also works after the run was killed, once `closeDeadRun` has ended it. */
async function writeBundle(history, runId, directory) {
    const run = (0,runs/* readRun */.cI)(history, runId);
    if (!run.result)
        throw new Error(`Run ${run.runId} has no ending in ${history.file}, so it has no bundle.`);
    return (0,bundle_folder.refill)(directory, run.runId, async () => {
        const paths = await writeFiles(history, run, directory);
        const hashes = paths.toSorted().map((path) => [path, (0,sha256/* sha256 */.s)((0,file_chunks/* readChunks */.zO)((0,external_node_path_.join)(directory, path)))]);
        const manifest = (0,bundle_contents/* deriveManifest */.XI)(run, Object.fromEntries(hashes));
        const bytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, history_manifest.MANIFEST_FILE), bytes);
        return { directory, manifest, digest: (0,bundle_check/* digestOf */.ol)(bytes) };
    });
}
/** Throws a `BundleError` unless the manifest is valid and the folder holds exactly the files that it lists. */
async function openBundle(directory) {
    const bundle = (0,bundle_check/* readManifest */.WI)(directory);
    const differences = (0,bundle_check/* fileDifferences */.JU)(bundle);
    if (differences.length > 0)
        throw new bundle_check/* BundleError */.rJ(directory, differences);
    return bundle;
}


/***/ }),

/***/ 11126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ totalMs)
/* harmony export */ });
const totalMs = (runs) => runs.reduce((sum, run) => sum + run.durationMs, 0);


/***/ }),

/***/ 69117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ timeline),
/* harmony export */   L: () => (/* binding */ inSeries)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24668);

function inSeries(gates) {
    const byKind = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(gates, ({ step, purpose, command, tree }) => JSON.stringify([step, purpose, command, tree]));
    return [...byKind.values()].map((runs) => {
        const failures = runs.filter(({ passed }) => !passed);
        return { runs, failed: failures.length, shown: (failures.at(-1) ?? runs.at(-1)) };
    });
}
function timeline(run) {
    const moments = [
        ...run.notes,
        ...inSeries(run.gates).map((series) => ({ type: 'gates', series, position: series.shown.position })),
        ...(run.replayed ? [{ type: 'replayed', ...run.replayed }] : []),
        ...run.iterations.map((iteration) => ({ type: 'iteration', iteration, position: iteration.position })),
    ];
    return moments.toSorted((a, b) => a.position - b.position);
}


/***/ })

};
