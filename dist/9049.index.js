export const id = 9049;
export const ids = [9049];
export const modules = {

/***/ 32111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ procLink),
/* harmony export */   OA: () => (/* binding */ descriptorsOf),
/* harmony export */   uR: () => (/* binding */ procText),
/* harmony export */   yb: () => (/* binding */ filesWrittenBy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** Linux's files about a process. It can end, or turn out to be another user's, between any two reads. */

function orElse(fallback, read) {
    try {
        return read();
    }
    catch {
        return fallback;
    }
}
const procText = (pid, name) => orElse('', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${name}`, 'latin1'));
const procLink = (pid, name) => orElse('', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/${name}`));
const descriptorsOf = (pid) => orElse([], () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(`/proc/${pid}/fd`));
/** The files that it has open for writing. A link's own mode says how its file was opened. */
function filesWrittenBy(pid) {
    return descriptorsOf(pid)
        .filter((name) => orElse(0, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(`/proc/${pid}/fd/${name}`).mode) & node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IWUSR)
        .map((name) => ({ descriptor: Number(name), file: procLink(pid, `fd/${name}`) }));
}


/***/ }),

/***/ 9461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ listPids),
/* harmony export */   O3: () => (/* binding */ listProcesses),
/* harmony export */   P2: () => (/* binding */ startTimeOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _proc_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32111);



const HAS_PROC = process.platform === 'linux';
function fromProc(pid) {
    const stat = (0,_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .procText */ .uR)(pid, 'stat');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (stat === '' || fields[0] === 'Z')
        return [];
    return [
        {
            pid,
            parent: Number(fields[1]),
            group: Number(fields[2]),
            startedAt: fields[19] ?? '',
            environment: () => (0,_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .procText */ .uR)(pid, 'environ'),
            output: () => (0,_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .procLink */ .H9)(pid, 'fd/1'),
        },
    ];
}
function fromPs() {
    const listing = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,pgid=,state=,lstart=,command='], {
        encoding: 'latin1',
        env: { LC_ALL: 'C' },
        maxBuffer: 256 * 2 ** 20,
    });
    return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(.{24})(.*)$/gm)].map((row) => ({
        pid: Number(row[1]),
        parent: Number(row[2]),
        group: Number(row[3]),
        startedAt: row[4] ?? '',
        environment: () => row[5] ?? '',
        output: () => '',
    }));
}
function listPids() {
    return HAS_PROC ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').map(Number).filter(Boolean) : fromPs().map((entry) => entry.pid);
}
/** The living processes, less those in `except`. */
function listProcesses(except = new Set()) {
    if (!HAS_PROC)
        return fromPs().filter((entry) => !except.has(entry.pid));
    return listPids()
        .filter((pid) => !except.has(pid))
        .flatMap(fromProc);
}
/** Undefined when no such process lives. */
function startTimeOf(pid) {
    return (HAS_PROC ? fromProc(pid) : fromPs()).find((entry) => entry.pid === pid)?.startedAt;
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


/***/ })

};
