export const id = 6394;
export const ids = [6394];
export const modules = {

/***/ 86394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   historyCommand: () => (/* binding */ historyCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83916);
/* harmony import */ var _history_database_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98507);
/* harmony import */ var _history_location_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84801);
/* harmony import */ var _history_runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27408);
/* harmony import */ var _print_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72400);








const NO_RUNS = 'No runs yet. Start one with "untilgreen run", or name another history with --db.';
/** The database that `--db` means. A zip is unpacked into `scratch()`. */
async function databaseIn(path, scratch) {
    let folder = path;
    if (path.toLowerCase().endsWith('.zip')) {
        folder = scratch();
        await (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(9031)]).then(__webpack_require__.bind(__webpack_require__, 49031))).unzip(path, folder);
    }
    else if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return path;
    const [{ findBundles }, { HISTORY_FILE }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(7820)]).then(__webpack_require__.bind(__webpack_require__, 85439)),
        Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(1016)]).then(__webpack_require__.bind(__webpack_require__, 68635)),
    ]);
    const [bundle] = findBundles(folder);
    if (bundle === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`There is no bundle in ${path}. Name a bundle or a database file.`);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(bundle, HISTORY_FILE);
}
async function show(history, id, flags, env) {
    const isListing = id === undefined && flags.diff === undefined;
    if (isListing && flags.json)
        return (0,_print_json_js__WEBPACK_IMPORTED_MODULE_6__/* .printJsonBytes */ .X)((0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .listRunsAsJson */ .$1)(history));
    const wanted = id === undefined || id === 'latest' ? (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .listRuns */ .v)(history, { limit: 1 })[0]?.runId : id;
    if (wanted === undefined)
        return showNothing(id, flags);
    const run = (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .readRun */ .cI)(history, wanted);
    if (flags.json)
        return (0,_print_json_js__WEBPACK_IMPORTED_MODULE_6__/* .printJson */ .Q)(run);
    if (flags.diff !== undefined)
        return (await __webpack_require__.e(/* import() */ 8720).then(__webpack_require__.bind(__webpack_require__, 18720))).printDiff(history, run, flags.diff, env);
    const [{ listLines, timelineLines }, { Terminal }] = await Promise.all([
        __webpack_require__.e(/* import() */ 8096).then(__webpack_require__.bind(__webpack_require__, 48096)),
        __webpack_require__.e(/* import() */ 3767).then(__webpack_require__.bind(__webpack_require__, 73767)),
    ]);
    new Terminal(process.stdout, env).print([...(isListing ? listLines(history) : []), ...timelineLines(run)]);
}
function showNothing(id, { json, diff }) {
    if (id !== undefined || diff !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(NO_RUNS);
    console.log(json ? '[]' : NO_RUNS);
}
async function historyCommand(id, flags, { cwd, env }) {
    let unpacked;
    let history;
    const scratch = () => (unpacked = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'untilgreen-history-')));
    try {
        const file = flags.db === undefined ? (0,_history_location_js__WEBPACK_IMPORTED_MODULE_4__/* .findHistoryFile */ .iY)(cwd) : await databaseIn((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(cwd, flags.db), scratch);
        if (file === undefined)
            showNothing(id, flags);
        else
            await show((history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .openHistory */ .jC)(file, { readonly: true })), id, flags, env);
        return 0;
    }
    catch (error) {
        if (!history || !(0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error)?.startsWith('SQLITE_'))
            throw error;
        throw (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .faultAsUsageError */ .qo)(history.file, error);
    }
    finally {
        history?.close();
        if (unpacked !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(unpacked, { recursive: true });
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


/***/ })

};
