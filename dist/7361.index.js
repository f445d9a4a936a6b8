export const id = 7361;
export const ids = [7361];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 46117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lintCommand: () => (/* binding */ lintCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48433);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83916);
/* harmony import */ var _run_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55893);
/* harmony import */ var _workflow_diagnostics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83769);
/* harmony import */ var _workflow_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76154);
/* harmony import */ var _workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14351);







/** Checks the named workflow, or all of them. */
async function lintCommand(name, cwd) {
    const paths = name === undefined ? await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .findWorkflows */ .mI)(cwd, _workflow_files_js__WEBPACK_IMPORTED_MODULE_4__/* .disk */ .E9) : [await (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .locateWorkflow */ .KD)(cwd, name, _workflow_files_js__WEBPACK_IMPORTED_MODULE_4__/* .disk */ .E9)];
    if (paths.length === 0)
        throw (0,_workflow_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .noWorkflowError */ .V3)(cwd);
    let exitCode = 0;
    for (const config of paths) {
        try {
            const { warnings } = await (0,_run_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveWorkflow */ .K)({ cwd, config });
            for (const warning of warnings)
                console.error((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)((0,_workflow_diagnostics_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDiagnostic */ .xy)(warning)));
            console.log(`${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, config))}: ok`);
        }
        catch (error) {
            if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb))
                throw error;
            console.error((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(error.message));
            exitCode = 2;
        }
    }
    return exitCode;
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

/***/ 8431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ky: () => (/* binding */ repositoryTop),
/* harmony export */   U5: () => (/* binding */ isWithinAny),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   c9: () => (/* binding */ upFrom),
/* harmony export */   jB: () => (/* binding */ upTo),
/* harmony export */   x: () => (/* binding */ real)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Both are normalised, and absolute. A folder lies within itself. */
const isWithin = (path, folder) => path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
const isWithinAny = (path, folders) => folders.some((folder) => isWithin(path, folder));
/** The path itself, then each folder above it. The last is `/`, or `.` for a relative path. */
function upFrom(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    return parent === path ? [path] : [path, ...upFrom(parent)];
}
/** Undefined outside a repository. It asks no git, and so also answers for a folder that does not exist yet. */
function repositoryTop(folder) {
    return upFrom(folder).find((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(each, '.git')));
}
/** The folder and those above it, as far as `top`. */
function upTo(folder, top = '/') {
    return upFrom(folder).filter((each) => isWithin(each, top));
}
/** Those of the paths that exist and can be reached, with their links resolved. The root is left out. */
function real(paths) {
    const resolved = paths.flatMap((path) => {
        try {
            return [node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path)];
        }
        catch {
            return [];
        }
    });
    return [...new Set(resolved)].filter((path) => path !== '/');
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

/***/ 83912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ PROXY_VARIABLES),
/* harmony export */   s: () => (/* binding */ DEFAULT_ALLOWLIST)
/* harmony export */ });
const PROXY_VARIABLES = '{HTTP,HTTPS,ALL,NO}_PROXY {http,https,all,no}_proxy SSL_CERT_{FILE,DIR} NODE_EXTRA_CA_CERTS'.split(' ');
/** Locale, temp, proxy, CI and toolchain locations: what builds need, and no credential. */
const DEFAULT_ALLOWLIST = [
    'PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE LC_* TMPDIR TMP TEMP CI XDG_{CACHE,CONFIG,DATA,STATE}_HOME',
    ...PROXY_VARIABLES,
    '{REQUESTS,CURL}_CA_BUNDLE GIT_SSL_CAINFO PIP_CERT',
    'LD_LIBRARY_PATH PKG_CONFIG_PATH DEVELOPER_DIR SDKROOT RUNNER_TOOL_CACHE {ASDF,MISE}_DATA_DIR',
    'NVM_DIR {VOLTA,PNPM,COREPACK}_HOME BUN_INSTALL DENO_DIR PLAYWRIGHT_BROWSERS_PATH npm_config_cache YARN_CACHE_FOLDER',
    'PYTHONPATH PYENV_{ROOT,VERSION} CONDA_PREFIX {PIP,UV,POETRY}_CACHE_DIR UV_PYTHON UV_PYTHON_INSTALL_DIR',
    'GO{ROOT,PATH,CACHE,MODCACHE,PROXY,TOOLCHAIN,PRIVATE} {CARGO,RUSTUP}_HOME RUSTUP_TOOLCHAIN',
    '{JAVA,MAVEN,M2,GRADLE_USER,ANDROID}_HOME GEM_{HOME,PATH} RBENV_{ROOT,VERSION} DOTNET_ROOT',
].flatMap((line) => line.split(' '));


/***/ }),

/***/ 83769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   s8: () => (/* binding */ WorkflowError),
/* harmony export */   xy: () => (/* binding */ formatDiagnostic)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


function formatDiagnostic({ file, line, column, severity, message }) {
    return `${file}:${line}:${column}: ${severity}: ${message}`;
}
class WorkflowError extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb {
    diagnostics;
    constructor(diagnostics) {
        super(diagnostics.map(formatDiagnostic).join('\n'));
        this.diagnostics = diagnostics;
    }
}
/** The remedy for a name that is not among the valid ones. */
function suggest(given, valid) {
    if (valid.length === 0)
        return 'None is declared.';
    const name = given.slice(0, 100).toLowerCase();
    // People shorten names: "claude" is nearer to "codex" by its letters.
    const nearest = valid.find((whole) => name.length > 2 && whole.startsWith(name)) ?? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name, valid);
    const guess = `Did you mean "${nearest}"?`;
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name, nearest) <= 2 || valid.length === 1 ? guess : `${guess} Valid here: ${valid.join(', ')}.`;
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
