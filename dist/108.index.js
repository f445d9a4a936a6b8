export const id = 108;
export const ids = [108];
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

/***/ 58564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   regateAll: () => (/* binding */ regateAll)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40246);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48433);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83916);
/* harmony import */ var _history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26908);
/* harmony import */ var _history_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68635);
/* harmony import */ var _run_regate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52091);
/* harmony import */ var _run_signals_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36192);
/* harmony import */ var _workspace_commit_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94954);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73767);
/** `audit --regate`. */










const MAX_FLAKY_TRIES = 10;
/** A repair mends one test, and the run's other flaky tests go on failing now and then. */
function isBadLuck({ result: { flaky, verified } }, { outcome, failures }) {
    const others = flaky?.ranking.filter(({ name, broken }) => !broken && name !== flaky.test?.name) ?? [];
    const isKnown = ({ name }) => others.some((other) => other.name === name);
    return verified && outcome === 'fail' && failures.length > 0 && failures.every(isKnown);
}
function compare(manifest, verdict) {
    if (isBadLuck(manifest, verdict))
        return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('gate', `other flaky tests failed all ${MAX_FLAKY_TRIES} tries`);
    const { result } = manifest;
    const { outcome, summary } = verdict;
    const passes = outcome === 'pass';
    const now = passes ? `the gate passes on the final tree (${summary})` : `the final tree is not green (${summary})`;
    if (result.verified)
        return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checked */ .KD)('gate', passes ? [] : [`the run says green, but ${now}`], [now]);
    const wasRed = result.verdict?.outcome === 'fail' && !result.flaky;
    return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checked */ .KD)('gate', wasRed && passes ? [`the run says red, but ${now}`] : [], [`${now}; the run claims no green`]);
}
async function regateBundle({ directory, manifest }, { git, top }, { env, self }, signal) {
    const { start, final, inputs, subdirectory } = manifest;
    const files = (0,_workspace_commit_files_js__WEBPACK_IMPORTED_MODULE_5__/* .filesOfCommit */ .o)(git, start.commit, top);
    const workflow = await (0,_run_regate_js__WEBPACK_IMPORTED_MODULE_4__/* .reloadWorkflow */ .j)({ ...manifest.workflow, directory: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, subdirectory), files });
    if (!workflow.steps.some(({ gate }) => gate))
        return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('gate', 'the workflow has no gate');
    if (manifest.workflow.file === undefined && manifest.workflow.text.includes('***'))
        return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .skipped */ .hT)('gate', 'its commands held a secret, which the record masks');
    const terminal = new _terminal_js__WEBPACK_IMPORTED_MODULE_6__.Terminal(process.stderr, env);
    const gate = () => (0,_run_regate_js__WEBPACK_IMPORTED_MODULE_4__/* .regate */ .n)({
        workflow,
        inputs,
        startCommit: start.commit,
        patchFile: final ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, _history_manifest_js__WEBPACK_IMPORTED_MODULE_3__.FINAL_PATCH_FILE) : undefined,
        step: final?.step,
        env,
        self,
        signal,
        onEvent: (event) => terminal.show(event),
    });
    try {
        let verdict = await gate();
        for (let tries = 1; tries < MAX_FLAKY_TRIES && isBadLuck(manifest, verdict); tries++)
            verdict = await gate();
        if (verdict.outcome !== 'pass')
            terminal.print([{ label: 'failure', text: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(verdict.feedback).trim() }]);
        return compare(manifest, verdict);
    }
    catch (error) {
        if (signal.aborted)
            throw new Error('The audit was interrupted.', { cause: error });
        if (error instanceof _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__/* .RunEnded */ .Q)
            return (0,_history_audit_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checked */ .KD)('gate', [`the gate could not run: ${error.message}`], []);
        throw error;
    }
}
/** Adds a `gate` check to each audit. Nothing is run from a bundle that differs. */
async function regateAll(audits, clone, invocation) {
    const signal = (0,_run_signals_js__WEBPACK_IMPORTED_MODULE_8__/* .cancelOnSignals */ .d)();
    for (const { bundle, checks } of audits) {
        if (!bundle || checks.some(({ result }) => result === 'differs'))
            continue;
        const replay = checks.find(({ name }) => name === 'replay');
        if (!clone || replay?.result !== 'ok')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`Cannot run the gate again: ${replay?.details[0]}.`);
        checks.push(await regateBundle(bundle, clone.repository, invocation, signal));
    }
}


/***/ }),

/***/ 24668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 13867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ isCollected),
/* harmony export */   K3: () => (/* binding */ possibleCheck),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   hy: () => (/* binding */ testFolder),
/* harmony export */   kS: () => (/* binding */ mayBeSupport),
/* harmony export */   r: () => (/* binding */ isSupportName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/** What a path alone says about a file's part in the tests. */

const TEST_NAME = /[._-](?:test|spec|cy|e2e|test-d)\.\w+$|^tests?\.\w+$|^test[_-].*\.(?:py|[cm]?[jt]s|rb|sh|c|cpp)$|_tests\.(?:py|rs)$|(?:Tests?|Spec|IT)\.(?:java|kt|scala|cs|php|swift)$|\.(?:bats|feature)$/;
const SUPPORT_NAME = /^conftest\.py$|\.(?:snap|snapshot|ambr|golden|expected)$|\.(?:approved|verified|golden|expected|fixtures?)\.\w+$|[_-](?:expected|golden)\.(?:json|txt|out|csv)$|^(?:expected|golden|want(?:ed)?|(?:test[_-]?)?vectors|(?:test[_-]?)?cases|fixtures?)(?:[._-][\w.-]*)?\.(?:json|txt|out|csv|ya?ml|html|xml)$/;
const TEST_FOLDER = /^(?:tests?|__tests?__|__snapshots__|__mocks__|__fixtures__|test[_-]?data|e2e|cypress|\w+[_-]tests)$/i;
/** These are as often a product's own folders. */
const POSSIBLE_TEST_FOLDER = /^(?:specs?|fixtures?|snapshots|goldens?|expected|mocks|test[_-]?(?:utils?|helpers?|support))$/i;
const POSSIBLE_SUPPORT = /^_?(?:test(?:ing)?[_-]?(?:utils?|helpers?|support|data|cases|fixtures?)|fixtures?|expected)\.\w+$|\.(?:mocks?|stubs?|cases|testdata)\.\w+$|\.(?:out|ans|stdout|stderr)$/i;
/** These are tests' own only when they hold assertions. */
const POSSIBLE_CHECK = /^(?:(?:checks?|support|(?:[^/]+\/){0,20}testing)(?=\/)|(?:assert(?:s|ions?)|matchers)\.\w+$)/;
const DATA_FOLDER = /(?:^|\/)(?:_*fixtures?_*|test[_-]?data|examples?|templates?|samples?)\//;
function isTestName(path) {
    return TEST_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
function isSupportName(path) {
    return SUPPORT_NAME.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** Such as `testutils.py` or `fixtures.js`. */
function mayBeSupport(path) {
    return POSSIBLE_SUPPORT.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** The start of a path, if it is named like `checks/`, `src/testing/` or `assertions.js`. */
function possibleCheck(path) {
    return POSSIBLE_CHECK.exec(path)?.[0];
}
/** The outermost folder of a path that is named like one for tests, and whether its name leaves any doubt. */
function testFolder(path) {
    const folders = path.split('/').slice(0, -1);
    const certain = folders.findIndex((name) => TEST_FOLDER.test(name));
    const index = certain >= 0 ? certain : folders.findIndex((name) => POSSIBLE_TEST_FOLDER.test(name));
    return index < 0 ? undefined : { folder: folders.slice(0, index + 1).join('/'), certain: certain >= 0 };
}
/** Sample projects hold manifests, configuration and tests that are only data. */
function isSample(path) {
    return DATA_FOLDER.test(path);
}
/** Whether a runner with its default settings would look for tests in this file. */
function isCollected(path) {
    if (path.endsWith('.go'))
        return path.endsWith('_test.go') && !/(?:^|\/)(?:[_.]|testdata\/)/.test(path);
    if (/(?:^|\/)(?:node_modules|\.[^/]+)\//.test(path))
        return false;
    if (path.endsWith('.py'))
        return /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/.test(path);
    return path.endsWith('.rs') || isTestName(path) || /(?:^|\/)(?:test|__tests__)\//.test(path);
}


/***/ }),

/***/ 63245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ MAX_SPREAD),
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(48764);
;// CONCATENATED MODULE: ./src/process/gaps.ts
/** What a tool can put in the middle of a secret without hiding it. All text here is bytes, spelt as latin1. */
/** The byte itself, and as JSON events, string literals and XML reports spell it. */
const ESCAPE = String.raw `(?:\x1b|\\{1,4}(?:u001[bB]|x1[bB]|033|e)|&#(?:27|x1[bB]);|#x1B)`;
const CONTROL = [
    String.raw `${ESCAPE}(?:\[[0-?]{0,64}[@-~]|\([0-B]|\][^\x07\x1b\\\n]{0,256}(?:\x07|\\{1,4}u0007|${ESCAPE}\\{1,4}))`,
    String.raw `\xc2\x9b\[?[0-?]{0,64}[@-~]|\x1b[0-~]?`,
    String.raw `[\0-\x08\x0b-\x1a\x1c-\x1f\x7f]+|\xc2[\x80-\x9f]|\xe2\x80[\xaa-\xae]|\xe2\x81[\xa6-\xa9]`,
].join('|');
/** Colours, links, and the other characters that are dropped before text is shown. The lookahead is for speed. */
const CONTROLS = new RegExp(String.raw `(?=[\0-\x08\x0b-\x1f\x7f\\&#\xc2\xe2])(?:${CONTROL})`, 'g');
const BREAK = String.raw `(?:\n|(?:\\{1,4}r)?\\{1,4}n)`;
const TAB = String.raw `\t|\\{1,4}t`;
const MARGIN = String.raw `(?:${TAB}|[^A-Za-z0-9\t\n\\]){0,128}`;
/** The end of a full line of base64 or hex, with the next line's indent, number, and diff or comment marks. */
const WRAPS = new RegExp(String.raw `${BREAK}(?<=[\w+/-]{16}${BREAK})${MARGIN}(?:\d{1,7}(?:${TAB}|:)${MARGIN})?`, 'g');
/** Room for one gap, with the text before it that marks it as one. */
const LONGEST_GAP = 512;
/** Where ordered spans of `text.replace(gaps, '')` lie in `text`. */
function widen(spans, text, gaps) {
    if (spans.length === 0)
        return spans;
    const found = text.matchAll(gaps);
    let gap = found.next().value;
    let removed = 0;
    const place = (offset) => {
        for (; gap && gap.index <= offset + removed; gap = found.next().value)
            removed += gap[0].length;
        return offset + removed;
    };
    return spans.map(({ start, end }) => ({ start: place(start), end: place(end - 1) + 1 }));
}

// EXTERNAL MODULE: ./src/process/secrets.ts
var process_secrets = __webpack_require__(68948);
;// CONCATENATED MODULE: ./src/process/redactor.ts



const MASK = '***';
/** Shapes that are secrets whoever holds them: a password in a URL, and GitHub's and the model vendors' tokens. */
const SHAPES = [
    /(:\/\/[^\s/:@]{0,128}:)[^\s/@${<%*"'\\][^\s/@"'\\]{0,255}(?=@)/g,
    /\b(?:gh[pousr]_|github_pat_|sk-ant-|sk-proj-)[\w.-]{20,1000}/g,
];
const LONGEST_SHAPE = 1024;
/** How far gaps may spread one secret. It bounds what a stream holds back. */
const MAX_SPREAD = 64 * 1024;
/** Patterns work on bytes, spelt as latin1, so that output which is not UTF-8 passes through unharmed. */
const spell = (text) => Buffer.from(text).toString('latin1');
const longestFirst = (forms) => [...new Set(forms)].map(spell).toSorted((a, b) => b.length - a.length);
const anyOf = (parts) => (parts.length > 0 ? [new RegExp(parts.join('|'), 'g')] : []);
function spansOf(pattern, text) {
    return Array.from(text.matchAll(pattern), ({ index, 0: whole, 1: kept = '' }) => ({
        start: index + kept.length,
        end: index + whole.length,
    }));
}
/** Masks `text` from `from` on, up to the spans that start at `limit` or later: they may go on in the next chunk. */
function mask(text, spans, from = 0, limit = text.length) {
    let done = '';
    let position = from;
    for (const { start, end } of spans) {
        if (start >= limit)
            break;
        if (start >= position)
            done += text.slice(position, start) + MASK;
        position = Math.max(position, end);
    }
    const cut = Math.max(position, limit);
    return { done: done + text.slice(position, cut), cut };
}
class Redactor {
    secrets;
    /** Searched one by one, which is faster than as one pattern. */
    patterns;
    encodings;
    longest;
    constructor(secrets, { shapes } = { shapes: true }) {
        this.secrets = [...new Set(secrets)].filter((secret) => (0,process_secrets/* formsOf */.XP)(secret).length > 0);
        const forms = longestFirst(this.secrets.flatMap(process_secrets/* formsOf */.XP));
        this.patterns = [...anyOf(forms.map((form) => (0,escape_string_regexp/* default */.A)(form))), ...(shapes ? SHAPES : [])];
        // A `+` that starts a line may be base64's or a diff's, and goes with the wrap either way.
        this.encodings = anyOf(longestFirst(this.secrets.flatMap(process_secrets/* encodingsOf */.a_)).map((form) => form.replace(/[+/=_-]/g, '[$&]?')));
        this.longest = Math.max(forms[0]?.length ?? 0, LONGEST_SHAPE);
    }
    text(text) {
        const bytes = spell(text);
        return Buffer.from(mask(bytes, this.find(bytes)).done, 'latin1').toString();
    }
    /** Redacts every text in plain data. */
    data(data) {
        return JSON.parse(JSON.stringify(data, (_key, value) => (typeof value === 'string' ? this.text(value) : value)));
    }
    /** Redacts a stream, wherever its chunks are split. */
    async *stream(chunks) {
        let held = '';
        // What was already given out stays a while, since a gap is known by what comes before it.
        let given = 0;
        for await (const chunk of chunks) {
            const text = held + chunk.toString('latin1');
            const { done, cut } = mask(text, this.find(text), given, text.length - this.unsettled(text));
            given = Math.min(cut, LONGEST_GAP);
            held = text.slice(cut - given);
            yield Buffer.from(done, 'latin1');
        }
        yield Buffer.from(mask(held, this.find(held), given).done, 'latin1');
    }
    async foundIn(chunks) {
        if (this.patterns.length === 0)
            return false;
        let held = '';
        for await (const chunk of chunks) {
            const text = held + chunk.toString('latin1');
            if (this.find(text).length > 0)
                return true;
            held = text.slice(-this.unsettled(text) - LONGEST_GAP);
        }
        return false;
    }
    /** Searches the text as it is, then without its controls, then with its wrapped lines joined. Spans may overlap. */
    find(text) {
        const plain = text.replace(CONTROLS, '');
        const joined = this.encodings.length > 0 ? plain.replace(WRAPS, '') : plain;
        const coloured = plain.length < text.length ? this.patterns.map((pattern) => spansOf(pattern, plain)) : [];
        const wrapped = joined.length < plain.length ? this.encodings.map((pattern) => spansOf(pattern, joined)) : [];
        const inPlain = [...coloured, ...wrapped.map((spans) => widen(spans, plain, WRAPS))];
        return [
            ...this.patterns.flatMap((pattern) => spansOf(pattern, text)),
            ...inPlain.flatMap((spans) => widen(spans, text, CONTROLS)),
        ].toSorted((a, b) => a.start - b.start);
    }
    /** The length of the text's end in which a secret may have begun that is not yet whole. */
    unsettled(text) {
        const needed = this.longest + 2 * LONGEST_GAP;
        for (let length = needed + LONGEST_GAP; length < MAX_SPREAD; length *= 2)
            if (text.slice(-length).replace(CONTROLS, '').replace(WRAPS, '').length >= needed)
                return length;
        return Math.max(MAX_SPREAD, needed);
    }
}


/***/ }),

/***/ 99049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GRACE_MS: () => (/* binding */ GRACE_MS),
/* harmony export */   MARKER_VARIABLE: () => (/* binding */ MARKER_VARIABLE),
/* harmony export */   findMembers: () => (/* binding */ findMembers),
/* harmony export */   markerOf: () => (/* binding */ markerOf),
/* harmony export */   sweep: () => (/* binding */ sweep)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9461);


/** Every child carries its run and its number here. Gemini CLI hands its tools only variables with this prefix. */
const MARKER_VARIABLE = 'GEMINI_CLI_UNTILGREEN_CHILD';
function markerOf({ runId, child }) {
    return child === undefined ? `${runId}/` : `${runId}/${child}/`;
}
/** `known` holds earlier finds, which stay members after their parents die. */
function findMembers(family, known = []) {
    const marker = `${MARKER_VARIABLE}=${markerOf(family)}`;
    const all = (0,_process_table_js__WEBPACK_IMPORTED_MODULE_1__/* .listProcesses */ .O3)(family.elders).filter((entry) => entry.pid !== process.pid);
    const members = new Set(all.filter((entry) => family.groups.includes(entry.group) ||
        known.some((found) => found.pid === entry.pid && found.startedAt === entry.startedAt) ||
        entry.environment().includes(marker) ||
        (family.logFile !== undefined && entry.output() === family.logFile)));
    // A set's iterator also visits what is added on the way.
    for (const member of members)
        for (const entry of all)
            if (entry.parent === member.pid)
                members.add(entry);
    return [...members];
}
function signalAll(members, signal) {
    for (const { pid } of members) {
        try {
            process.kill(pid, signal);
        }
        catch {
            // It ended by itself, or it is not ours to end.
        }
    }
}
const GRACE_MS = 2000;
const POLL_MS = 10;
const KILL_ROUNDS = 100;
/** Asks the family to end, then makes it. Resolves to the number of processes that it found. */
async function sweep(family, { signal = 'SIGTERM', graceMs = GRACE_MS } = {}) {
    let members = findMembers(family);
    const found = members.length;
    signalAll(members, signal);
    const deadline = Date.now() + graceMs;
    while (members.length > 0 && Date.now() < deadline) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
        members = findMembers(family, members);
    }
    for (let round = 0; members.length > 0 && round < KILL_ROUNDS; round++) {
        signalAll(members, 'SIGKILL');
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
        members = findMembers(family, members);
    }
    return found;
}


/***/ }),

/***/ 81450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ startWatchdog),
/* harmony export */   N: () => (/* binding */ outwaitWatchdog)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9461);



const ERRANDS_SECONDS = 60;
const RUN_VARIABLE = 'UNTILGREEN_WATCHDOG';
const POLL_MS = 50;
// The pipe closes when the engine dies, even by SIGKILL. Until then this costs one sleeping shell.
const SCRIPT = `trap '' INT TERM HUP; newline='
'
while read -r kind rest; do
  case $kind in groups) groups=$rest ;; errands) errands=$rest ;; dismissed) exit ;; esac
done
[ -n "$errands" ] || exec "$@" $groups
"$@" $groups
(trap - INT TERM HUP; eval "$errands") & worker=$! waited=0
while kill -0 $worker && [ $waited -lt ${ERRANDS_SECONDS} ]; do sleep 1; waited=$((waited + 1)); done
[ $waited -lt ${ERRANDS_SECONDS} ] || kill -KILL $worker
exec "$@"`;
/** One shell word with no line break in it, since each message is a line. */
const word = (text) => `'${text.replaceAll("'", String.raw `'\''`).replaceAll('\n', `'"$newline"'`)}'`;
/** Variables are exported, because as arguments of `env` any user could read them. */
function scriptOf({ command, args, cwd, env }) {
    const variables = Object.entries(env).filter(([name]) => /^[a-z_]\w*$/i.test(name));
    const exports = variables.map(([name, value]) => `export ${name}=${word(value)}; `).join('');
    return `(${exports}cd ${word(cwd)} && exec ${[command, ...args].map(word).join(' ')})`;
}
/** Runs `command`, with the live groups as further arguments, if this process dies before `dismiss`. */
function startWatchdog(runId, command) {
    const shell = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', SCRIPT, 'untilgreen-watchdog', ...command], {
        cwd: '/',
        detached: true,
        env: { [RUN_VARIABLE]: `${runId}/` },
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    shell.unref();
    // Losing the watchdog must not end a healthy run.
    shell.on('error', () => { });
    shell.stdin.on('error', () => { });
    return {
        watch: (groups) => void shell.stdin.write(`groups ${groups.join(' ')}\n`),
        entrust: (errands) => void shell.stdin.write(`errands ${errands.map(scriptOf).join('; ')}\n`),
        dismiss: () => void shell.stdin.end('dismissed\n'),
    };
}
/** Resolves once a dead run's watchdog has finished, or has had its time. */
async function outwaitWatchdog(runId) {
    const deadline = Date.now() + ERRANDS_SECONDS * 1000;
    const isAtWork = () => (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .listProcesses */ .O3)().some((entry) => entry.environment().includes(`${RUN_VARIABLE}=${runId}/`));
    while (isAtWork() && Date.now() < deadline)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83916);
/* harmony import */ var _runner_admission_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24499);
/* harmony import */ var _runner_run_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12440);
/* harmony import */ var _workflow_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76154);
/* harmony import */ var _workflow_load_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2054);
/* harmony import */ var _workbench_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69311);










/** Guards and gates one change on a clean checkout, with no agent and no history. A failed setup throws RunEnded. */
async function regate(request) {
    const { env, inputs, patchFile, onEvent: emit = () => { } } = request;
    const runId = `regate-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const workspace = { ...request.workflow.workspace, mode: 'isolated', baseRef: request.startCommit };
    const onNotice = (text) => emit({ type: 'notice', level: 'info', text });
    const admission = await (0,_runner_admission_js__WEBPACK_IMPORTED_MODULE_4__/* .admitRun */ .R)({
        workflow: { ...request.workflow, workspace },
        env,
        runId,
        signal: request.signal,
        onNotice,
    });
    const { workflow } = admission;
    const limit = (0,_engine_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .deadline */ .n)(workflow.budget, request.signal);
    const { signal } = limit;
    const runDirectory = (0,_runner_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .makeRunFolder */ .GU)(env, runId);
    try {
        const gated = workflow.steps.filter(({ gate }) => gate);
        const step = gated.find(({ id }) => id === request.step) ?? gated.at(-1);
        if (!step)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`Workflow "${workflow.name}" has no gate to run.`);
        const redactor = (0,_workbench_js__WEBPACK_IMPORTED_MODULE_8__/* .redactorFor */ .sD)({ ...request, secrets: request.secrets ?? [] });
        const bench = await (0,_workbench_js__WEBPACK_IMPORTED_MODULE_8__/* .openWorkbench */ .eF)({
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
        await (0,_runner_run_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .removeRunFolder */ .UG)(env, runDirectory);
    }
}
/** The workflow of an earlier run, with its prompt files as the start commit has them. */
async function reloadWorkflow({ name, file, text, directory, files, guardTests, }) {
    const path = file && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file);
    // The record has its secrets masked, and the gate needs them.
    const original = path && text.includes('***') ? await (0,_workflow_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(files, path) : undefined;
    const { workflow } = await (0,_workflow_load_js__WEBPACK_IMPORTED_MODULE_7__/* .loadWorkflow */ .G2)({
        text: original ?? text,
        path,
        cwd: directory,
        files,
        unenforceable: _agents_capabilities_js__WEBPACK_IMPORTED_MODULE_2__/* .unenforceable */ .g3,
        guardTests,
    });
    return { ...workflow, name };
}


/***/ }),

/***/ 86562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ RecordFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _replace_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63481);




/** Small JSON records that processes share without a lock: each writes only its own, and writes it whole. */
class RecordFolder {
    path;
    constructor(path) {
        this.path = path;
    }
    write(name, record) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.path, { recursive: true });
        (0,_replace_file_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .f)(this.fileOf(name), JSON.stringify(record));
    }
    /** Of several processes that remove one record, this is true for one alone. */
    remove(name) {
        return orNone(() => [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync)(this.fileOf(name))]).length > 0;
    }
    /** Names with their records. */
    entries() {
        return orNone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.path))
            .filter((file) => file.endsWith('.json'))
            .map((file) => file.slice(0, -'.json'.length))
            .flatMap((name) => orNone(() => [[name, JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.fileOf(name), 'utf8'))]]));
    }
    fileOf(name) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, `${name}.json`);
    }
}
/** A record's owner may remove it at any time, and a power cut can leave it empty. */
function orNone(read) {
    try {
        return read();
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' || error instanceof SyntaxError)
            return [];
        throw error;
    }
}


/***/ }),

/***/ 63481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Readers see the old text or the new, also on a full disk. An existing file keeps its mode, and a link stays a link.
 * write-file-atomic does the same, but needs `__filename`, which the bundle does not have.
 */
function replaceFile(path, text, modeIfNew = 0o666) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path);
    const file = exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
    const draft = `${file}.${process.pid}.draft`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, text, { mode: exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).mode : modeIfNew });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}


/***/ }),

/***/ 12440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ makeRunFolder),
/* harmony export */   UG: () => (/* binding */ removeRunFolder),
/* harmony export */   Xc: () => (/* binding */ runsFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8431);
/* harmony import */ var _process_user_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94618);
/* harmony import */ var _workspace_remove_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17749);
/** The folder that holds one run's checkouts and logs. */





function canCreate(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(`${(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upFrom */ .c9)(folder).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)}/.`, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        return true;
    }
    catch {
        return false;
    }
}
/** Where the runs' own folders go. */
function runsFolder(env) {
    if (env.RUNNER_TEMP)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.RUNNER_TEMP, 'untilgreen-runs');
    const usual = (0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .usualRunsFolder */ .tL)(env);
    // Some CI systems make the checkout the home, and a container's user may have no home to write to.
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryTop */ .Ky)(usual) === undefined && canCreate(usual))
        return usual;
    const spare = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.TMPDIR || '/tmp', `untilgreen-runs-${process.getuid?.()}`);
    const owner = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(spare, { throwIfNoEntry: false })?.uid;
    return owner === undefined || owner === process.getuid?.() ? spare : usual;
}
/** The path is resolved, because tools print resolved paths. */
function makeRunFolder(env, runId) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsFolder(env), runId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
}
/** The last run takes the folder of all runs with it, so that none stays in the user's home. */
async function removeRunFolder(env, folder) {
    await (0,_workspace_remove_js__WEBPACK_IMPORTED_MODULE_4__/* .removeFolder */ .v)(folder);
    (0,_workspace_remove_js__WEBPACK_IMPORTED_MODULE_4__/* .removeIfEmpty */ .V)(runsFolder(env));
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

/***/ 94954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ filesOfCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);


/** The files of one commit, as if it were checked out at `top`. */
function filesOfCommit(git, commit, top) {
    /** Names the object at a path, following links that stay inside the tree. */
    async function objectAt(path, type) {
        const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, path);
        if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, top) || inside.includes('\n'))
            return undefined;
        const found = await git.text(['cat-file', '--batch-check', '--follow-symlinks'], {
            input: `${commit}:${inside}\n`,
        });
        const [id, foundType] = found.split(' ');
        return foundType === type ? id : undefined;
    }
    return {
        async read(path) {
            const id = await objectAt(path, 'blob');
            return id === undefined ? undefined : git.bytes(['cat-file', 'blob', id]);
        },
        async list(folder) {
            const id = await objectAt(folder, 'tree');
            return id === undefined ? [] : git.fields(['ls-tree', '-z', '--full-tree', '--name-only', id]);
        },
    };
}


/***/ }),

/***/ 18407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ RefKeeper)
/* harmony export */ });
/** Copies the run's commits into the user's repository under refs, so that they outlive the run and `git gc`. */
class RefKeeper {
    repository;
    store;
    runId;
    waiting = [];
    copying = Promise.resolve();
    constructor(repository, store, runId) {
        this.repository = repository;
        this.store = store;
        this.runId = runId;
    }
    /** Copies in the background, while the gate runs. */
    keepIteration(commit, iteration) {
        this.waiting.push(`${commit}:refs/untilgreen/${this.runId}/${iteration}`);
        this.settle().catch(() => { });
    }
    keepBranch(commit, branch) {
        this.waiting.push(`${commit}:refs/heads/${branch}`);
        return this.settle();
    }
    /** Copies all that waits, including what an earlier copy failed on. */
    settle() {
        const copy = async () => {
            const refspecs = [...this.waiting];
            if (refspecs.length === 0)
                return;
            const config = [
                'protocol.file.allow=always',
                'protocol.version=2',
                'core.bigFileThreshold=16m',
                'fetch.writeCommitGraph=false',
            ];
            const quietly = ['-q', '--no-tags', '--no-write-fetch-head', '--no-prune', '--no-recurse-submodules'];
            await this.repository.git.text([
                ...config.flatMap((setting) => ['-c', setting]),
                'fetch',
                ...quietly,
                this.store.path,
                ...refspecs,
            ]);
            this.waiting = this.waiting.slice(refspecs.length);
        };
        return (this.copying = this.copying.then(copy, copy));
    }
}


/***/ }),

/***/ 17749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ removeIfEmpty),
/* harmony export */   v: () => (/* binding */ removeFolder)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_4__);





const run = (0,node_util__WEBPACK_IMPORTED_MODULE_4__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile);
/** Removes a run's folder. Its subfolders go at the same time, since each may be a large checkout. */
async function removeFolder(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(folder, { withFileTypes: true }).catch(() => []);
    const checkouts = entries.filter((entry) => entry.isDirectory() && /^(judge|agent-)/.test(entry.name));
    await Promise.allSettled(checkouts.map(({ name }) => run('rm', ['-rf', (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)])));
    // Go's module cache and the sandbox's layers hold read-only folders.
    await run('sh', ['-c', 'rm -rf "$1" 2>/dev/null || { chmod -R u+rwX "$1"; rm -rf "$1"; }', 'sh', folder]);
}
function removeIfEmpty(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)(folder);
        return true;
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 48764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ escapeStringRegexp)
/* harmony export */ });
function escapeStringRegexp(string) {
	if (typeof string !== 'string') {
		throw new TypeError('Expected a string');
	}

	// Escape characters with special meaning either inside or outside character sets.
	// Use a simple backslash escape when it’s always valid, and a `\xnn` escape when the simpler form would be disallowed by Unicode patterns’ stricter grammar.
	return string
		.replace(/[|\\{}()[\]^$+*?.]/g, '\\$&')
		.replace(/-/g, '\\x2d');
}


/***/ })

};
