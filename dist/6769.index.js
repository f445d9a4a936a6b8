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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83916);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69304);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33566);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58592);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33175);










/** The Action's `main` and `post`. Returns the exit code. */
async function runAction(given, self) {
    const env = { ...given, [_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTION_MARKER */ .o]: 'true' };
    const saved = (0,_state_js__WEBPACK_IMPORTED_MODULE_8__/* .savedProgress */ .z_)(env);
    if (saved) {
        // Tidying up must not turn a green job red.
        if (saved.owed.length > 0 || saved.runIds.length > 0)
            await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(6284), __webpack_require__.e(5555), __webpack_require__.e(6178), __webpack_require__.e(2304), __webpack_require__.e(7014), __webpack_require__.e(9084), __webpack_require__.e(8013), __webpack_require__.e(5279), __webpack_require__.e(5903), __webpack_require__.e(71)]).then(__webpack_require__.bind(__webpack_require__, 11762))).postStep(env, saved).catch((error) => (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R8)((0,_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)));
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
        (0,_state_js__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1)(progress);
        // First, because GitHub's client parses the event as it loads, and does not say what it stumbled on.
        const event = (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .readEvent */ .j)(env);
        return await (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(5555), __webpack_require__.e(9084), __webpack_require__.e(5279), __webpack_require__.e(5903), __webpack_require__.e(368)]).then(__webpack_require__.bind(__webpack_require__, 10368))).mainStep({ env, event, self }, progress);
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .annotate */ .fz)('error', (0,_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error));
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


/***/ })

};
