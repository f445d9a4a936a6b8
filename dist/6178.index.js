export const id = 6178;
export const ids = [6178];
export const modules = {

/***/ 98507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ History),
/* harmony export */   Oy: () => (/* binding */ explainFault),
/* harmony export */   jC: () => (/* binding */ openHistory),
/* harmony export */   qo: () => (/* binding */ faultAsUsageError)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83916);
/* harmony import */ var _driver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24548);
/* harmony import */ var _location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84801);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43401);






/** Another run may be storing a large log. */
const BUSY_TIMEOUT_MS = 60_000;
/** Checking every page of a larger file at each start would be felt. */
const ALWAYS_CHECKED_BYTES = 4 * 2 ** 20;
class History {
    db;
    file;
    warn;
    statements = new Map();
    constructor(db, { onNotice = () => { } } = {}) {
        this.db = db;
        this.file = db.name;
        this.warn = onNotice;
        // better-sqlite3's own default holds 16 MB of pages for each connection.
        db.pragma('cache_size = -2000');
    }
    /** The statement, prepared once. */
    sql(text) {
        const statement = this.statements.get(text) ?? this.db.prepare(text);
        this.statements.set(text, statement);
        return statement;
    }
    /** All or nothing. It takes the write lock first, since SQLite does not wait for one that a reader asks for. */
    write(change) {
        try {
            return this.db.transaction(change).immediate();
        }
        catch (error) {
            if (isDamage(error))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(suspicionFile(this.file), '');
            throw error;
        }
    }
    close() {
        this.db.close();
    }
}
const isDamage = (error) => /^SQLITE_(CORRUPT|NOTADB)/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) ?? '');
/** Makes the next start check every page, whatever the file's size. */
const suspicionFile = (file) => `${file}-suspect`;
/** Says what went wrong with the history's file, and what to do about it. */
function explainFault(file, error) {
    const reason = `Cannot use the history ${file}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}.`;
    if (isDamage(error))
        return { reason, remedy: 'The next run keeps this file aside and starts a new one.' };
    if (/^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT|EFBIG)/.test((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) ?? '')) {
        return { reason, remedy: 'Free some disk space there, and run again.' };
    }
    if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === 'SQLITE_BUSY')
        return { reason, remedy: 'Close the program that holds it, and run again.' };
    return { reason, remedy: 'Check the permissions of that file and its folder.' };
}
function faultAsUsageError(file, error) {
    const { reason, remedy } = explainFault(file, error);
    return new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${reason} ${remedy}`);
}
function closingOnError(db, use) {
    try {
        return use(db);
    }
    catch (error) {
        db.close();
        throw error;
    }
}
function connectToWrite(driver, file) {
    return closingOnError(new driver(file, { timeout: BUSY_TIMEOUT_MS }), (db) => {
        const version = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .versionOf */ .E4)(db);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size <= ALWAYS_CHECKED_BYTES || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(suspicionFile(file))) {
            const finding = String(db.pragma('quick_check(1)', { simple: true }));
            if (finding !== 'ok')
                throw Object.assign(new Error(finding), { code: 'SQLITE_CORRUPT' });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(suspicionFile(file), { force: true });
        }
        // A commit in write-ahead mode survives a kill without waiting for the disk, and readers never block it.
        db.pragma('synchronous = NORMAL');
        if (version === 0)
            db.pragma('auto_vacuum = INCREMENTAL');
        db.pragma('journal_mode = WAL');
        db.pragma(`journal_size_limit = ${4 * 2 ** 20}`);
        (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .migrate */ ._r)(db, version);
        return db;
    });
}
function keepAside(file) {
    const aside = `${file}.corrupt-${new Date().toISOString().replaceAll(':', '-')}`;
    for (const suffix of ['-wal', '-shm', '-journal', '']) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file + suffix))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(file + suffix, aside + suffix);
    }
    return aside;
}
function openToWrite(driver, file, { onNotice }) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    // One process at a time creates, migrates or replaces the file. The system frees this lock when its holder dies.
    const lock = new driver(`${file}-lock`, { timeout: BUSY_TIMEOUT_MS });
    try {
        lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
        (0,_location_js__WEBPACK_IMPORTED_MODULE_3__/* .hideFromGit */ .vE)(file);
        return connectToWrite(driver, file);
    }
    catch (error) {
        if (!isDamage(error) || !lock.inTransaction)
            throw error;
        const aside = keepAside(file);
        onNotice?.(`The history was damaged. It is kept as ${aside}, and a new one was started.`);
        return connectToWrite(driver, file);
    }
    finally {
        lock.close();
    }
}
function openToRead(driver, file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile())
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`There is no history at ${file}.`);
    return closingOnError(new driver(file, { readonly: true, timeout: BUSY_TIMEOUT_MS }), (db) => {
        db.pragma('trusted_schema = OFF');
        const version = (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .versionOf */ .E4)(db);
        (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseViewsAsTables */ .GW)(db);
        if (version === _schema_js__WEBPACK_IMPORTED_MODULE_4__/* .SCHEMA_VERSION */ .f$)
            return db;
        // An older file is brought up to date in memory, so that it stays as it is.
        const copy = version === 0 ? new driver(':memory:') : new driver(db.serialize());
        db.close();
        (0,_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .migrate */ ._r)(copy, version);
        return copy;
    });
}
async function openHistory(file, options = {}) {
    const driver = await (0,_driver_js__WEBPACK_IMPORTED_MODULE_2__/* .loadDriver */ .L)();
    try {
        return new History(options.readonly ? openToRead(driver, file) : openToWrite(driver, file, options), options);
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === undefined)
            throw error;
        throw faultAsUsageError(file, error);
    }
}


/***/ }),

/***/ 24548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ loadDriver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);



/** Named one by one, because the bundler ships only the binaries that it can see. */
const PREBUILT = {
    'linux-x64': () => Promise.all(/* import() */[__webpack_require__.e(3909), __webpack_require__.e(1815)]).then(__webpack_require__.t.bind(__webpack_require__, 91815, 23)),
    'linux-arm64': () => Promise.all(/* import() */[__webpack_require__.e(3909), __webpack_require__.e(8557)]).then(__webpack_require__.t.bind(__webpack_require__, 8557, 23)),
    'linuxmusl-x64': () => Promise.all(/* import() */[__webpack_require__.e(3909), __webpack_require__.e(4162)]).then(__webpack_require__.t.bind(__webpack_require__, 74162, 23)),
    'linuxmusl-arm64': () => Promise.all(/* import() */[__webpack_require__.e(3909), __webpack_require__.e(7792)]).then(__webpack_require__.t.bind(__webpack_require__, 87792, 23)),
    'darwin-x64': () => Promise.all(/* import() */[__webpack_require__.e(3909), __webpack_require__.e(252)]).then(__webpack_require__.t.bind(__webpack_require__, 90252, 23)),
    'darwin-arm64': () => Promise.all(/* import() */[__webpack_require__.e(3909), __webpack_require__.e(4862)]).then(__webpack_require__.t.bind(__webpack_require__, 64862, 23)),
};
/** The prebuilt binaries crash the process under an older Node-API. */
const PREBUILT_NAPI = 10;
function platform() {
    const musl = process.platform === 'linux' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)('/proc/self/maps', 'latin1').includes('/ld-musl-');
    return `${process.platform}${musl ? 'musl' : ''}-${process.arch}`;
}
/** The package is built for one Node version at install time, so the bundler must not see its name. */
function loadInstalled() {
    return Reflect.apply((0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(import.meta.url), undefined, ['better-sqlite3-12']);
}
/** The binary loads with the first connection. */
function proven(driver) {
    new driver(':memory:').close();
    return driver;
}
/** better-sqlite3 13 where its binaries run, and otherwise version 12, an optional dependency with the same API. */
async function loadDriver() {
    const prebuilt = Number(process.versions.napi) >= PREBUILT_NAPI ? PREBUILT[platform()] : undefined;
    try {
        // A C library older than the binaries need also leads to version 12.
        const shipped = await prebuilt?.()
            .then((module) => proven(module.default))
            .catch(() => undefined);
        return shipped ?? proven(loadInstalled());
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot load SQLite on Node ${process.versions.node} (${platform()}): ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).split(/ Tried:|\n/)[0]}\n` +
            'Use Node 22.14 or later (on Linux, with glibc 2.34 or musl), or install untilgreen again under this Node ' +
            'with optional dependencies and install scripts allowed.');
    }
}


/***/ }),

/***/ 84801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oe: () => (/* binding */ defaultHistoryFile),
/* harmony export */   iY: () => (/* binding */ findHistoryFile),
/* harmony export */   vE: () => (/* binding */ hideFromGit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8431);



const FOLDER = '.untilgreen';
const NAME = 'runs.sqlite';
const OWN_IGNORE_FILE = `# Written by untilgreen, to keep its history out of git.\n/${NAME}*\n/.gitignore\n`;
const EXCLUDE_RULE = `**/${FOLDER}/${NAME}*`;
function defaultHistoryFile(directory) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, FOLDER, NAME);
}
/** The nearest history at or above this folder, within its repository. */
function findHistoryFile(directory) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upTo */ .jB)(directory, (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryTop */ .Ky)(directory)).map(defaultHistoryFile).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
const textOf = (file) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '');
/** In a linked worktree or a submodule, `.git` is a file that points elsewhere. */
function excludeFile(folder) {
    const top = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryTop */ .Ky)(folder);
    if (top === undefined)
        return undefined;
    const dotGit = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, '.git');
    const gitDirectory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dotGit).isFile() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top, textOf(dotGit).slice('gitdir:'.length).trim()) : dotGit;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDirectory, textOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDirectory, 'commondir')).trim(), 'info', 'exclude');
}
/**
 * Hides the history and its side files from git, with an ignore file that also ignores itself. Where users keep
 * an ignore file of their own there, it stays as it is and the rule goes into the repository's private list.
 */
function hideFromGit(file) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file));
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder) !== FOLDER || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file) !== NAME)
        return;
    const ignoreFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.gitignore');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(ignoreFile, { throwIfNoEntry: false }))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(ignoreFile, OWN_IGNORE_FILE);
    if (textOf(ignoreFile) === OWN_IGNORE_FILE)
        return;
    const excludes = excludeFile(folder);
    if (excludes === undefined || textOf(excludes).includes(EXCLUDE_RULE))
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(excludes), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(excludes, `\n${EXCLUDE_RULE}\n`);
}


/***/ }),

/***/ 27408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ hasDied),
/* harmony export */   $1: () => (/* binding */ listRunsAsJson),
/* harmony export */   CD: () => (/* binding */ unfinishedRuns),
/* harmony export */   cI: () => (/* binding */ readRun),
/* harmony export */   gu: () => (/* binding */ runsWithKey),
/* harmony export */   lq: () => (/* binding */ pruneRuns),
/* harmony export */   oo: () => (/* binding */ countRuns),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _process_owner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9694);


const flag = (column) => `iif(${column}, json('true'), json('false'))`;
// SQLite builds these as JSON, so that a long list can be printed without a value being made for each row.
const STATUS = `iif(status = 'running' AND id IN (SELECT value FROM json_each(?)), 'interrupted', status)`;
const SUMMARY = `json_object('runId', id, 'status', ${STATUS}, 'workflow', workflow, 'startedAt', started_at,
  'verified', ${flag('verified')}, 'totalUsd', total_usd, 'costUnknown', ${flag('cost_unknown')},
  'totalIterations', total_iterations, 'durationMs', duration_ms, 'commit', commit_id, 'branch', branch)`;
const ITERATION = `json_object('number', number, 'position', position, 'step', step, 'attempt', attempt,
  'maxAttempts', max_attempts, 'agent', agent, 'startedAt', started_at, 'usd', usd,
  'call', json(call), 'candidate', json(candidate), 'verdict', json(verdict), 'gates', json_array())`;
const GATE = `json_object('position', position, 'iteration', iteration, 'step', step, 'purpose', purpose,
  'command', command, 'tree', tree, 'passed', ${flag('passed')}, 'exitCode', exit_code,
  'timedOut', ${flag('timed_out')}, 'durationMs', duration_ms, 'counts', json(counts))`;
const DETAILS = `json_object('start', json(start), 'replayed', json(replayed), 'result', json(result))`;
const NEWEST_FIRST = 'ORDER BY started_at DESC, rowid DESC';
/** The query's rows as the bytes of a JSON array. SQLite keeps a subquery's order for `group_concat`. */
function selectJson(history, query, ...values) {
    const array = `CAST('[' || coalesce(group_concat(item, ',\n'), '') || ']' AS BLOB)`;
    return history
        .sql(`WITH items (item) AS (${query}) SELECT ${array} FROM items`)
        .pluck()
        .get(...values);
}
function select(history, query, ...values) {
    return JSON.parse(selectJson(history, query, ...values).toString());
}
function unfinishedRuns(history) {
    return select(history, `SELECT json_object('runId', run_id, 'runDirectory', run_directory, 'owner', json(owner)) FROM owners`);
}
const hasDied = ({ owner }) => (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .fateOf */ ._)(owner) === 'dead';
function summariesJson(history, clause, ...values) {
    const dead = unfinishedRuns(history).flatMap((run) => (hasDied(run) ? [run.runId] : []));
    return selectJson(history, `SELECT ${SUMMARY} FROM runs ${clause}`, JSON.stringify(dead), ...values);
}
function summaries(history, clause, ...values) {
    return JSON.parse(summariesJson(history, clause, ...values).toString());
}
/** What `listRuns` gives, as JSON with one run a line. */
function listRunsAsJson(history) {
    return summariesJson(history, NEWEST_FIRST);
}
/** Newest first. */
function listRuns(history, { limit = -1 } = {}) {
    return summaries(history, `${NEWEST_FIRST} LIMIT ?`, limit);
}
function runsWithKey(history, replayKey) {
    return summaries(history, `WHERE replay_key = ? ${NEWEST_FIRST}`, replayKey);
}
function countRuns(history) {
    return history.sql('SELECT count(*) FROM runs').pluck().get() ?? 0;
}
function findRun(history, prefix) {
    const found = summaries(history, 'WHERE id >= ? AND id < ? ORDER BY id LIMIT 4', prefix, `${prefix}\u{10ffff}`);
    const [first] = found;
    if (!first)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`There is no run ${prefix} in ${history.file}. \`untilgreen history\` lists the runs.`);
    if (first.runId === prefix || found.length === 1)
        return first;
    const ids = found.map((run) => run.runId).join(', ');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`Several runs start with ${prefix}, such as ${ids}. Give more of the id.`);
}
/** By its id, or by a start of it that no other run has. */
function readRun(history, idOrPrefix) {
    // One transaction, so that a run that is still going is seen at one moment.
    return history.db.transaction(() => {
        const summary = findRun(history, idOrPrefix);
        const rows = (columns, table, order) => select(history, `SELECT ${columns} FROM ${table} WHERE run_id = ? ORDER BY ${order}`, summary.runId);
        const [details] = rows(DETAILS, 'run_details', 'run_id');
        if (!details)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The record of run ${summary.runId} in ${history.file} is incomplete.`);
        const iterations = rows(ITERATION, 'iterations', 'number');
        const gatesOf = new Map(iterations.map(({ number, gates }) => [number, gates]));
        const gates = [];
        for (const gate of rows(GATE, 'gates', 'position'))
            (gatesOf.get(gate.iteration) ?? gates).push(gate);
        const notes = rows(`json_set(note, '$.position', position)`, 'notes', 'position');
        return { ...summary, ...details, iterations, gates, notes };
    })();
}
/** Deletes finished runs and test counts from before that time, and returns the ids of the runs that went. */
function pruneRuns(history, olderThan) {
    const limit = olderThan.toISOString();
    const runIds = history.write(() => {
        history.sql('DELETE FROM test_counts WHERE date < ?').run(limit);
        return history
            .sql(`DELETE FROM runs WHERE started_at < ? AND status <> 'running' RETURNING id`)
            .pluck()
            .all(limit);
    });
    if (runIds.length > 0)
        history.db.exec('PRAGMA incremental_vacuum');
    return runIds;
}


/***/ }),

/***/ 43401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   GW: () => (/* binding */ refuseViewsAsTables),
/* harmony export */   _r: () => (/* binding */ migrate),
/* harmony export */   f$: () => (/* binding */ SCHEMA_VERSION)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

/** "untg", in the file's header. */
const APPLICATION_ID = 0x756e7467;
/** Entry n takes a database from version n to n + 1. A released entry never changes. */
const MIGRATIONS = [
    `CREATE TABLE runs (
     id TEXT PRIMARY KEY, started_at TEXT NOT NULL, workflow TEXT NOT NULL, replay_key TEXT NOT NULL,
     status TEXT NOT NULL DEFAULT 'running', verified INTEGER NOT NULL DEFAULT 0,
     total_usd REAL NOT NULL DEFAULT 0, cost_unknown INTEGER NOT NULL DEFAULT 0,
     total_iterations INTEGER NOT NULL DEFAULT 0, duration_ms REAL NOT NULL DEFAULT 0,
     commit_id TEXT, branch TEXT
   );
   CREATE INDEX runs_by_time ON runs (started_at);
   CREATE INDEX runs_by_replay_key ON runs (replay_key);

   CREATE TABLE run_details (
     run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE, start TEXT NOT NULL, replayed TEXT, result TEXT
   );
   CREATE TABLE owners (
     run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
     owner TEXT NOT NULL, run_directory TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE iterations (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, number INTEGER NOT NULL, position INTEGER NOT NULL,
     step TEXT NOT NULL, attempt INTEGER NOT NULL, max_attempts INTEGER NOT NULL, agent TEXT NOT NULL,
     started_at TEXT NOT NULL, usd REAL, call TEXT, candidate TEXT, verdict TEXT,
     PRIMARY KEY (run_id, number)
   );
   CREATE TABLE gates (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, position INTEGER NOT NULL, iteration INTEGER,
     step TEXT NOT NULL, purpose TEXT NOT NULL, command TEXT NOT NULL, tree TEXT NOT NULL, passed INTEGER NOT NULL,
     exit_code INTEGER, timed_out INTEGER NOT NULL, duration_ms REAL NOT NULL, counts TEXT,
     PRIMARY KEY (run_id, position)
   ) WITHOUT ROWID;
   CREATE TABLE notes (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, position INTEGER NOT NULL, note TEXT NOT NULL,
     PRIMARY KEY (run_id, position)
   );
   CREATE TABLE chunks (
     run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, name TEXT NOT NULL, number INTEGER NOT NULL,
     bytes INTEGER NOT NULL, deflated BLOB NOT NULL,
     PRIMARY KEY (run_id, name, number)
   );
   CREATE TABLE test_counts (
     workflow TEXT NOT NULL, test_id TEXT NOT NULL, run_id TEXT NOT NULL, name TEXT NOT NULL, file TEXT,
     date TEXT NOT NULL, failed INTEGER NOT NULL, runs INTEGER NOT NULL,
     PRIMARY KEY (workflow, test_id, run_id)
   ) WITHOUT ROWID;`,
];
const SCHEMA_VERSION = MIGRATIONS.length;
/** Zero for an empty file. Refuses what this version must neither read nor change. */
function versionOf(db) {
    const version = db.pragma('user_version', { simple: true });
    if (version === 0 && !db.prepare('SELECT 1 FROM sqlite_schema').get())
        return 0;
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${db.name} is a SQLite database, but not an untilgreen history. It was left as it is.`);
    }
    if (version > SCHEMA_VERSION) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${db.name} was written by a newer untilgreen (history format ${version}; this version knows ` +
            `${SCHEMA_VERSION}). It was left as it is. Upgrade untilgreen, or move that file away.`);
    }
    return version;
}
/** A downloaded file could put a query that never ends in a table's place. Users' own views are no concern. */
function refuseViewsAsTables(db) {
    const views = db.prepare("SELECT lower(name) FROM sqlite_schema WHERE type = 'view'").pluck().all();
    const view = views.find((name) => MIGRATIONS.some((statements) => statements.includes(`CREATE TABLE ${name} (`)));
    if (view)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${db.name} holds a view where an untilgreen history has the table ${view}.`);
}
function migrate(db, from) {
    if (from === SCHEMA_VERSION)
        return;
    db.transaction(() => {
        for (const statements of MIGRATIONS.slice(from))
            db.exec(statements);
        db.pragma(`application_id = ${APPLICATION_ID}`);
        db.pragma(`user_version = ${SCHEMA_VERSION}`);
    }).immediate();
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

/***/ 9694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ thisProcess),
/* harmony export */   _: () => (/* binding */ fateOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _proc_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32111);
/* harmony import */ var _process_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9461);



function thisProcess() {
    return {
        pid: process.pid,
        startedAt: (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .startTimeOf */ .P2)(process.pid) ?? '',
        host: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)(),
        namespace: (0,_proc_files_js__WEBPACK_IMPORTED_MODULE_1__/* .procLink */ .H9)('self', 'ns/pid') || undefined,
    };
}
function fateOf(owner) {
    const { host, namespace } = thisProcess();
    if (owner.host !== host || owner.namespace !== namespace)
        return 'unknown';
    return (0,_process_table_js__WEBPACK_IMPORTED_MODULE_2__/* .startTimeOf */ .P2)(owner.pid) === owner.startedAt ? 'alive' : 'dead';
}


/***/ }),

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


/***/ })

};
