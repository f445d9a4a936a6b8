export const id = 8512;
export const ids = [8512];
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
    console.log((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(cleaned.flatMap(describe).join('\n')) || 'No dead run has left anything behind.');
    return cleaned.some((run) => run.problem !== undefined) ? 1 : 0;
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


/***/ })

};
