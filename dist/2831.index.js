export const id = 2831;
export const ids = [2831];
export const modules = {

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


/***/ }),

/***/ 18269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/engine/derived.ts
var derived = __webpack_require__(8607);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/history/location.ts
var history_location = __webpack_require__(84801);
// EXTERNAL MODULE: ./src/run/execute.ts
var execute = __webpack_require__(15306);
// EXTERNAL MODULE: ./src/run/resolve.ts + 1 modules
var resolve = __webpack_require__(55893);
// EXTERNAL MODULE: ./src/run/signals.ts
var signals = __webpack_require__(36192);
// EXTERNAL MODULE: ./src/workflow/diagnostics.ts
var diagnostics = __webpack_require__(83769);
// EXTERNAL MODULE: ./src/workflow/inputs.ts
var workflow_inputs = __webpack_require__(59624);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
// EXTERNAL MODULE: ./src/workspace/patches.ts
var patches = __webpack_require__(14027);
;// CONCATENATED MODULE: ./src/workspace/apply.ts





/** A file or a link at this very place, and not one that a linked folder leads to. */
function isFileAt(top, path) {
    const end = (0,paths/* upTo */.jB)((0,external_node_path_.join)(top, path), top).findLast((each) => !(0,external_node_fs_.lstatSync)(each, { throwIfNoEntry: false })?.isDirectory());
    return end === (0,external_node_path_.join)(top, path) && (0,external_node_fs_.lstatSync)(end, { throwIfNoEntry: false }) !== undefined;
}
/** Puts a commit's change in the working tree, and leaves the index alone. Changes nothing if it does not fit. */
async function applyCommit({ git, top }, commit) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'untilgreen-apply-'));
    const [file, backup] = [(0,external_node_path_.join)(folder, 'patch'), (0,external_node_path_.join)(folder, 'backup')];
    const copy = (path, from, to) => (0,external_node_fs_.cpSync)((0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path), { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    try {
        await (0,patches/* writePatch */.CZ)(git, { from: `${commit}^`, to: commit, file });
        await git.text(['apply', '--whitespace=nowarn', '--check', file]);
        const paths = (await git.text(['diff-tree', '-r', '-z', '--name-only', `${commit}^`, commit]))
            .split('\0')
            .slice(0, -1);
        const present = () => paths.filter((path) => isFileAt(top, path));
        const saved = present();
        for (const path of saved)
            copy(path, top, backup);
        // Git stops halfway when a write fails, as where a folder that is to become a file holds ignored files.
        await git.text(['apply', '--whitespace=nowarn', file]).catch((error) => {
            for (const path of present())
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(top, path));
            for (const path of saved) {
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(top, path), { recursive: true, force: true });
                copy(path, backup, top);
            }
            throw error;
        });
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true });
    }
}

// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/workspace/tree-entries.ts
var tree_entries = __webpack_require__(63536);
;// CONCATENATED MODULE: ./src/cli/deliver.ts
/** How a run's change reaches the user: `--apply`, or advice. */






/** The result with the advice that fits this command line. */
function advised(result, { apply, publish }) {
    const { status, branch, final, remedy, runId } = result;
    if (branch !== null && (apply || publish))
        return { ...result, remedy: `The change is on the branch ${branch}.` };
    if (!final || status === 'succeeded' || status === 'failed:needs_review')
        return result;
    const work = `See the work so far: untilgreen history ${runId} --diff final`;
    return { ...result, remedy: remedy ? `${remedy}\n${work}` : work };
}
/** False if a green change did not fit. It is then still on its branch. */
async function applyResults(results, workflow, env, terminal) {
    let applied = true;
    for (const { commit, branch, final } of results) {
        if (commit === null) {
            if (final && workflow.workspace.mode === 'isolated')
                terminal.print([{ label: 'note', text: 'Only a green change is applied, so your files are untouched.' }]);
            continue;
        }
        try {
            await applyCommit(await (0,repository/* findRepository */.W1)(workflow.directory, (0,environment/* pickEnvironment */.$)(env, 'inherit')), commit);
            terminal.print([
                { label: 'applied', text: 'It is also in your working tree. Review it, then commit it.', tone: 'good' },
                ...(final?.patch.changes ?? [])
                    .filter(({ newMode }) => newMode === tree_entries/* GITLINK */.Rt)
                    .map(({ path }) => ({
                    label: 'note',
                    text: (0,printable/* printable */.g$)(`Submodule ${path} was not moved. The branch has its new commit.`),
                })),
            ]);
        }
        catch (error) {
            const text = `The change does not fit your files, which are untouched. Commit them, then merge it in: git cherry-pick ${branch}\n${(0,printable/* printable */.g$)((0,errors/* messageOf */.bD)(error))}`;
            terminal.print([{ label: 'error', text, tone: 'bad' }]);
            applied = false;
        }
    }
    return applied;
}

// EXTERNAL MODULE: ./src/cli/print-json.ts
var print_json = __webpack_require__(72400);
// EXTERNAL MODULE: ./src/cli/terminal.ts + 1 modules
var cli_terminal = __webpack_require__(73767);
;// CONCATENATED MODULE: ./src/cli/run-command.ts













function parseInputs(pairs) {
    return Object.fromEntries(pairs.map((pair) => {
        const split = pair.indexOf('=');
        if (split < 1)
            throw new errors/* UsageError */.eb(`--input needs a name and a value, as in --input task="fix the parser".`);
        return [pair.slice(0, split), pair.slice(split + 1)];
    }));
}
/** The run's files are gone by now, so their paths are left out. */
function summarise({ final, ...result }) {
    return { ...result, tree: final?.tree ?? null, changes: final?.patch.changes ?? [] };
}
async function runCommand(name, flags, { cwd, env, self }) {
    const { gate, agent, setup, config, guardTests } = flags;
    if (setup !== undefined && gate === undefined)
        throw new errors/* UsageError */.eb('--setup goes with --gate. In a workflow file, write "setup:".');
    if (gate !== undefined && name !== undefined)
        throw new errors/* UsageError */.eb(`--gate takes no workflow's name. If "${name}" is part of it, use quotes: --gate "${gate} ${name}"`);
    const adHoc = gate === undefined ? undefined : { gate, setup };
    // A program's path is typed from here, and the agent runs elsewhere.
    const chosenAgent = agent?.includes('/') ? (0,external_node_path_.resolve)(cwd, agent) : agent;
    const { workflow, warnings } = await (0,resolve/* resolveWorkflow */.K)({ cwd, name, config, adHoc, agent: chosenAgent, guardTests });
    for (const warning of warnings)
        console.error((0,printable/* printable */.g$)((0,diagnostics/* formatDiagnostic */.xy)(warning)));
    const inputs = (0,workflow_inputs/* resolveInputs */.e)(workflow, parseInputs(flags.input ?? []));
    const terminal = new cli_terminal.Terminal(process.stderr, env);
    const bundle = flags.bundle && (0,external_node_path_.resolve)(cwd, flags.bundle);
    const signal = (0,signals/* cancelOnSignals */.d)();
    signal.addEventListener('abort', () => terminal.announceStop());
    const publisher = flags.publish
        ? await (await Promise.all(/* import() */[__webpack_require__.e(6284), __webpack_require__.e(5555), __webpack_require__.e(4119), __webpack_require__.e(2304), __webpack_require__.e(8013), __webpack_require__.e(5279), __webpack_require__.e(2458)]).then(__webpack_require__.bind(__webpack_require__, 42458))).preparePublisher(workflow, env, bundle, signal)
        : undefined;
    const results = await (0,execute/* executeRun */.l)({
        workflow,
        inputs,
        env,
        secrets: [],
        historyFile: (0,history_location/* defaultHistoryFile */.Oe)(workflow.directory),
        bundleDirectory: publisher?.bundleDirectory ?? bundle,
        skipFlakyTest: publisher?.skipFlakyTest,
        fresh: flags.fresh,
        self,
        signal,
        onEvent: (event) => terminal.show(event.type === 'run-finished' ? { ...event, result: advised(event.result, flags) } : event),
    }).finally(() => terminal.stop());
    const applied = !flags.apply || (await applyResults(results, workflow, env, terminal));
    const published = signal.aborted ? undefined : await publisher?.publish(terminal);
    if (flags.json) {
        const [first, ...more] = results.map((result) => summarise(advised(result, flags)));
        (0,print_json/* printJson */.Q)({ ...first, published, ...(more.length > 0 && { more }) });
    }
    const delivered = applied && !published?.some(({ refusal }) => refusal !== null);
    return results.every((result) => (0,derived/* isGreen */.gf)(result) || (0,derived/* repairedNothing */.Oj)({ result, final: result.final })) && delivered
        ? 0
        : 1;
}


/***/ }),

/***/ 89750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ RUN_TRAILER),
/* harmony export */   p: () => (/* binding */ DIGEST_TRAILER)
/* harmony export */ });
/** Commit trailers that tie a commit to its run, and to that run's bundle. */
const RUN_TRAILER = 'Untilgreen-Run';
const DIGEST_TRAILER = 'Untilgreen-Manifest';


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


/***/ }),

/***/ 38868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** In hexadecimal. */
function sha256(data) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of typeof data === 'string' ? [data] : data)
        hash.update(part);
    return hash.digest('hex');
}


/***/ }),

/***/ 40059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ lfsFile),
/* harmony export */   j: () => (/* binding */ writeGitDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Writes a git directory afresh. Unlike `git init` it brings no template, hook or setting from the machine. */
function writeGitDirectory(path, { alternates, objectFormat, head, refs, config = '' }) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true });
    for (const folder of ['objects/info', 'refs', 'info'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, folder), { recursive: true });
    const format = objectFormat === 'sha1'
        ? 'repositoryformatversion = 0'
        : `repositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'config'), `[core]\n${format}\n${config}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'HEAD'), `${head ?? 'ref: refs/heads/none'}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'objects/info/alternates'), alternates.map((folder) => `${folder}\n`).join(''));
    if (refs)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'packed-refs'), `${refs}\n`);
    // A shallow clone lists the commits whose parents it lacks.
    const shallow = alternates.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), 'shallow')).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    if (shallow)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'shallow'));
}
/** Where Git LFS keeps an object. */
function lfsFile(storage, oid) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(storage, 'objects', oid.slice(0, 2), oid.slice(2, 4), oid);
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   tn: () => (/* binding */ NO_USER_CONFIG),
/* harmony export */   zK: () => (/* binding */ IDENTITY)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4054);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);




class GitError extends Error {
    exitCode;
    stderr;
    constructor(args, exitCode, stderr) {
        super(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim() || (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .exitText */ .iJ)({ exitCode })}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
    }
}
const TIMEOUT_MS = 15 * 60_000;
/** Enough for a push that is under way to land. */
const GRACE_MS = 3000;
const SAFE_CONFIG = [
    'core.hooksPath=/dev/null',
    'core.fsmonitor=false',
    'core.quotePath=false',
    'gc.auto=0',
    'maintenance.auto=false',
    'submodule.recurse=false',
    'fetch.recurseSubmodules=false',
].flatMap((setting) => ['-c', setting]);
/** Ignores the machine's and the user's git configuration. */
const NO_USER_CONFIG = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
const IDENTITY = {
    GIT_AUTHOR_NAME: 'untilgreen',
    GIT_AUTHOR_EMAIL: 'untilgreen@users.noreply.github.com',
    GIT_COMMITTER_NAME: 'untilgreen',
    GIT_COMMITTER_EMAIL: 'untilgreen@users.noreply.github.com',
};
/** Ends git's whole group in time, since its helpers hold its pipes open. Returns what takes that back. */
function limit({ pid }, signal) {
    const kill = () => {
        try {
            if (pid !== undefined)
                process.kill(-pid, 'SIGKILL');
        }
        catch {
            // It has just ended.
        }
    };
    const timers = [setTimeout(kill, TIMEOUT_MS)];
    const hurry = () => void timers.push(setTimeout(kill, GRACE_MS));
    if (signal?.aborted)
        hurry();
    signal?.addEventListener('abort', hurry);
    return () => {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', hurry);
    };
}
/** Runs git with no hooks, no prompts and a time limit. Only `env` reaches it. */
class Git {
    cwd;
    env;
    /** For commands that wait on the network. Once it is aborted, each has only a short grace. */
    signal;
    constructor(cwd, env, signal) {
        this.cwd = cwd;
        this.env = env;
        this.signal = signal;
    }
    with({ cwd = this.cwd, env, signal = this.signal }) {
        return new Git(cwd, { ...this.env, ...env }, signal);
    }
    bytes(args, options = {}) {
        const output = options.outputFile === undefined ? 'pipe' : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(options.outputFile, 'w');
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SAFE_CONFIG, ...args], {
            cwd: this.cwd,
            env: { ...this.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env },
            stdio: [options.input === undefined ? 'ignore' : 'pipe', output, 'pipe'],
            // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
            detached: true,
        });
        if (output !== 'pipe')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(output);
        const dismiss = limit(child, this.signal);
        const stdout = [];
        let stderr = '';
        child.stdout?.on('data', (chunk) => stdout.push(chunk));
        child.stderr?.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-8192)));
        // The exit code tells why git stopped reading.
        child.stdin?.on('error', () => { }).end(options.input);
        return new Promise((resolve, reject) => {
            child.once('error', (error) => reject((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT'
                ? new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot run git in ${this.cwd}. Is git installed, and is the folder there?`)
                : error));
            child.once('close', (code) => code === 0 ? resolve(Buffer.concat(stdout)) : reject(new GitError(args, code, stderr)));
        }).finally(dismiss);
    }
    /** The output without its last newline. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, '');
    }
    /** The fields of output that `-z` separates. */
    async fields(args, options) {
        return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
    }
    /** For questions that git answers by its exit code: undefined means no. */
    async ask(args, options) {
        try {
            return await this.text(args, options);
        }
        catch (error) {
            if (error instanceof GitError && error.exitCode !== null)
                return undefined;
            throw error;
        }
    }
}


/***/ }),

/***/ 14027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ patchedTree),
/* harmony export */   CZ: () => (/* binding */ writePatch),
/* harmony export */   Wd: () => (/* binding */ listChanges),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** From two trees to their difference, and back. */

/** A binary patch is stored and uploaded, so it is worth a quick compression. */
const DIFF = ['-c', 'core.compression=1', 'diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv'];
const STATUS = { A: 'added', D: 'deleted' };
/** Reads no file's content, which a partial clone would have to fetch. */
function changedPaths(git, from, to) {
    return git.fields([...DIFF, '-z', '--name-only', from, to]);
}
async function listChanges(git, from, to) {
    // Two fields for each file, then one more for each.
    const fields = await git.fields([...DIFF, '-z', '--raw', '--numstat', from, to]);
    const count = fields.length / 3;
    return Array.from({ length: count }, (_, index) => {
        const [oldMode = '', newMode = '', , , status = ''] = (fields[2 * index] ?? '').slice(1).split(' ');
        const [insertions, deletions] = (fields[2 * count + index] ?? '').split('\t');
        return {
            path: fields[2 * index + 1] ?? '',
            status: STATUS[status] ?? 'modified',
            oldMode,
            newMode,
            insertions: Number(insertions) || 0,
            deletions: Number(deletions) || 0,
            binary: insertions === '-',
        };
    });
}
async function writePatch(git, { from, to, file, form = 'exact' }) {
    await git.text([...DIFF, '-p', ...(form === 'exact' ? ['--binary'] : []), from, to], { outputFile: file });
}
/** The tree that the patches make of `base`, in git's index; undefined if one does not apply. `merge` allows for another base. */
async function patchedTree(git, base, patchFiles, { merge = false } = {}) {
    await git.text(['read-tree', '--end-of-options', base]);
    for (const file of patchFiles.filter((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(each).size > 0)) {
        const applied = await git.ask(['apply', '--cached', '--whitespace=nowarn', ...(merge ? ['--3way'] : []), file]);
        if (applied === undefined)
            return undefined;
    }
    return git.text(['write-tree', '--missing-ok']);
}


/***/ })

};
