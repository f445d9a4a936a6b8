export const id = 9084;
export const ids = [9084];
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

/***/ 36988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   tl: () => (/* binding */ parseScript)
/* harmony export */ });
/** Just enough of the shell's grammar to find simple commands, and to write them back as they were spelled. */
const PART = String.raw `[^\s'"\\\x60$;&|()<>]|\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*"|\$\([^()]*\)|\x60[^\x60]*\x60|\$`;
const WORD = `(?:${PART})+`;
const TOKEN = new RegExp(String.raw `(?:[^\S\n]|\\\r?\n)+|#.*|(?<redirection>(?:\d?[<>]&|&?>>?|\d>>?|<)[ \t]*${WORD})|(?<operator>&&|\|[|&]?|[;&()\n])|(?<word>${WORD})`, 'y');
const KEYWORD = /^(?:if|then|elif|else|fi|for|while|until|do|done|case|esac|function|[{}!])$/;
function unquote(raw) {
    return raw.replace(/\\([^])|'([^']*)'|"((?:[^"\\]|\\[^])*)"/g, (_, escaped, single, double) => escaped ?? single ?? (double ?? '').replace(/\\([$`"\\])/g, '$1'));
}
function parseScript(source) {
    const script = { commands: [], plain: true };
    let current = { assignments: [], words: [], redirections: [], operator: '' };
    const finish = (operator) => {
        if (current.words.length + current.assignments.length > 0)
            script.commands.push({ ...current, operator });
        current = { assignments: [], words: [], redirections: [], operator: '' };
    };
    for (let offset = 0; offset < source.length;) {
        TOKEN.lastIndex = offset;
        const match = TOKEN.exec(source);
        offset += match?.[0].length ?? 1;
        const { redirection, operator, word } = match?.groups ?? {};
        if (!match || /^(?:\|\||[&()])$/.test(operator ?? ''))
            script.plain = false;
        if (redirection)
            current.redirections.push(redirection);
        else if (operator)
            finish(operator === '\n' ? ';' : operator);
        else if (word && current.words.length === 0 && KEYWORD.test(word))
            script.plain = false;
        else if (word) {
            const isAssignment = current.words.length === 0 && /^[A-Za-z_]\w*=/.test(word);
            (isAssignment ? current.assignments : current.words).push({ raw: word, text: unquote(word) });
        }
    }
    finish('');
    return script;
}
/** A word that the shell reads as exactly this text. */
function literal(text) {
    return { text, raw: /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw `'\''`)}'` };
}
function spell({ assignments, words, redirections }) {
    return [...[...assignments, ...words].map((word) => word.raw), ...redirections].join(' ');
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
    /(:\/\/[^\s/:]{0,128}:)[^\s/@${<%*"'\\][^\s/@"'\\]{0,255}(?:@[^\s/@?,"'\\]{0,64}){0,3}(?=@)/g,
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

/***/ 17236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ secretsInCommand)
/* harmony export */ });
/* harmony import */ var _judge_commands_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36988);
/* harmony import */ var _process_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68948);
/** Secrets that are written into a command, as `${{ secrets.X }}` leaves them in the form with no file. */


/** Also as an argument of `export`, `env`, `make` or `docker run --env=`. */
const ASSIGNMENT = /^(?:--[\w-]+=(?=\w+=))?([A-Za-z_]\w*)=([^]*)$/;
const QUOTED = /\\[^]|'[^']*'|("(?:[^"\\]|\\[^])*")/g;
/** A path, or a URL whose password is also its scheme or user, as in postgres://postgres:postgres@host. */
const HIDES_NOTHING = /^(?:\.\.?|~)\/|^(\w+):\/\/(\w*):(?:\1|\2)@/;
function expands({ raw }) {
    return /[$`]/.test(raw.replace(QUOTED, (_, double = '') => double.replace(/\\[^]/g, '')));
}
function secretsInWord(word) {
    // The script of `sh -c` and its like.
    if (/^['"]/.test(word.raw) && /\s/.test(word.text))
        return secretsInCommand(word.text);
    const [, name = '', value = word.text] = ASSIGNMENT.exec(word.text) ?? [];
    if (expands(word) || HIDES_NOTHING.test(value))
        return [];
    const secrets = (0,_process_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsIn */ .VY)({ [name]: value });
    // Wherever the command is shown, the value has its escapes.
    const isEscaped = secrets.includes(value) && !word.raw.includes(value);
    return isEscaped ? [...secrets, word.raw.slice(word.raw.indexOf('=') + 1)] : secrets;
}
function secretsInCommand(command) {
    return (0,_judge_commands_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .tl)(command)
        .commands.flatMap(({ assignments, words }) => [...assignments, ...words])
        .flatMap(secretsInWord);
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
