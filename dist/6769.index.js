export const id = 6769;
export const ids = [6769];
export const modules = {

/***/ 33566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


function readPayload(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`GITHUB_EVENT_PATH must name the event as a JSON file. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
}
/** The runner's variables fill the gaps of a payload written by hand, as for act. With no event, a person started it. */
function readEvent(env) {
    const payload = env.GITHUB_EVENT_PATH ? readPayload(env.GITHUB_EVENT_PATH) : {};
    return {
        name: env.GITHUB_EVENT_NAME || 'workflow_dispatch',
        payload: {
            sender: { login: env.GITHUB_ACTOR ?? '' },
            ...payload,
            repository: { full_name: env.GITHUB_REPOSITORY, ...payload.repository },
        },
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA ?? '',
    };
}


/***/ }),

/***/ 58592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   fz: () => (/* binding */ annotate),
/* harmony export */   pq: () => (/* binding */ info)
/* harmony export */ });
/* unused harmony export inert */
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48433);
/** The only way into the job's log for text that we did not write. */


/** The runner obeys `::name::` at the start of a line, and `##[name]` anywhere in one. */
function inert(text) {
    return (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(text)
        .split('\n')
        .map((line) => (line.trimStart().startsWith('::') ? line.replace('::', '| ::') : line))
        .join('\n')
        .replaceAll('##[', '## [');
}
function info(text) {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq)(inert(text));
}
const LEVELS = { notice: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm, warning: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, error: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 };
function annotate(level, text, place) {
    const [title, file] = [place?.title, place?.file].map((value) => value && inert(value));
    LEVELS[level](inert(text), place && { ...place, title, file });
}
function warn(text) {
    annotate('warning', text);
}


/***/ }),

/***/ 36769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runAction: () => (/* binding */ runAction)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33838);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83916);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33566);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58592);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33175);









/** The Action's `main` and `post`. Returns the exit code. */
async function runAction(env, self) {
    const saved = (0,_state_js__WEBPACK_IMPORTED_MODULE_7__/* .savedProgress */ .z_)(env);
    if (saved) {
        // Tidying up must not turn a green job red.
        if (saved.owed.length > 0 || saved.runIds.length > 0)
            await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(6284), __webpack_require__.e(5555), __webpack_require__.e(6178), __webpack_require__.e(2304), __webpack_require__.e(1571), __webpack_require__.e(9084), __webpack_require__.e(8013), __webpack_require__.e(5279), __webpack_require__.e(2525), __webpack_require__.e(4673), __webpack_require__.e(71)]).then(__webpack_require__.bind(__webpack_require__, 11762))).postStep(env, saved).catch((error) => (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)((0,_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)));
        return 0;
    }
    const progress = {
        root: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), `untilgreen-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`),
        runIds: [],
        owed: [],
    };
    try {
        // The toolkit writes only to files that exist, and only a runner makes them first.
        for (const file of [env.GITHUB_OUTPUT, env.GITHUB_STATE])
            if (file)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(file, '');
        (0,_state_js__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1)(progress);
        // First, because GitHub's client parses the event as it loads, and does not say what it stumbled on.
        const event = (0,_event_js__WEBPACK_IMPORTED_MODULE_5__/* .readEvent */ .j)(env);
        return await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(5555), __webpack_require__.e(9084), __webpack_require__.e(5279), __webpack_require__.e(4673), __webpack_require__.e(9107)]).then(__webpack_require__.bind(__webpack_require__, 10368))).mainStep({ env, event, self }, progress);
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .annotate */ .fz)('error', (0,_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error));
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__/* .setOutput */ .uH)('status', 'error');
        return 1;
    }
}


/***/ }),

/***/ 33175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   ep: () => (/* binding */ owe),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   z_: () => (/* binding */ savedProgress)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/** What the main step tells the post step. The runner hands it over even when the main step is killed. */

const NAME = 'progress';
/** Undefined in the main step. */
function savedProgress(env) {
    const saved = env[`STATE_${NAME}`];
    return saved ? JSON.parse(saved) : undefined;
}
function record(progress, change = {}) {
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ)(NAME, JSON.stringify(Object.assign(progress, change)));
}
function owe(progress, duty) {
    record(progress, { owed: [...progress.owed, duty] });
}
function settle(progress, duty) {
    record(progress, { owed: progress.owed.filter((owed) => owed !== duty) });
}


/***/ }),

/***/ 48433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   mI: () => (/* binding */ firstBytes)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Text from agents and tests, with nothing left that a terminal would act on. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}
/** The same on one line of at most `width` characters. */
function oneLine(text, width = 160) {
    const line = printable(text.slice(0, width * 8))
        .replace(/\s+/g, ' ')
        .trim();
    return line.length > width ? clip(line, width - 1) : line;
}
/** The first `length` characters, and a mark if there were more. */
function clip(text, length) {
    return text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}
/** As many whole characters as fit in `maxBytes` of UTF-8. */
function firstBytes(text, maxBytes) {
    return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}


/***/ }),

/***/ 83916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/** Bad usage or a bad file. Nothing has run yet; the CLI exits with 2. */
class UsageError extends Error {
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
/** The `code` of a system or SQLite error, such as ENOENT. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}


/***/ })

};
