export const id = 5311;
export const ids = [5311];
export const modules = {

/***/ 9436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ openSandbox),
  j: () => (/* binding */ trySandbox)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/process/user-folders.ts
var user_folders = __webpack_require__(94618);
;// CONCATENATED MODULE: ./src/process/sandbox-places.ts
/** Where machines keep credentials and caches. */



const words = (text) => text.trim().split(/\s+/);
const TOOL_HOMES = words(`XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME CARGO_HOME RUSTUP_HOME GOPATH
  GRADLE_USER_HOME GEM_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL UV_PYTHON_INSTALL_DIR PLAYWRIGHT_BROWSERS_PATH`);
const CACHE_VARIABLES = words(`npm_config_cache YARN_CACHE_FOLDER DENO_DIR PIP_CACHE_DIR UV_CACHE_DIR POETRY_CACHE_DIR
  GOCACHE GOMODCACHE`);
const RUNNER_CREDENTIALS = words('.credentials .credentials_rsaparams .credentials_migrated .runner .env _diag');
/** CI jobs often put a token into git's settings. Without one the file stays, for its other settings. */
function holdsToken(gitConfig) {
    try {
        return /extraheader|https?:\/\/[^\s/]+@/i.test((0,external_node_fs_.readFileSync)(gitConfig, 'utf8'));
    }
    catch {
        return false;
    }
}
/** Java and ssh take the home from `accounts`, whatever HOME says. */
function placesOf(env, accounts = (0,user_folders/* accountHomes */.q0)()) {
    const home = (0,user_folders/* inHome */.Lf)(env);
    const named = (names) => names.map((name) => env[name] ?? '').filter(external_node_path_.isAbsolute);
    const folder = (name, usual) => named([name])[0] ?? usual;
    const within = (parent, paths) => words(paths).map((path) => (0,external_node_path_.join)(parent, path));
    const inAccounts = (paths) => accounts.flatMap((account) => (account === home ? [] : within(account, paths)));
    /** The logins lie in the first folder. */
    const agent = (folders, ...logins) => ({
        folders,
        logins: logins.map((name) => (0,external_node_path_.join)(folders[0], name)),
    });
    const state = (0,user_folders/* inUserFolder */.vT)('state', env);
    const config = (0,user_folders/* inUserFolder */.vT)('config', env);
    const data = (0,user_folders/* inUserFolder */.vT)('data', env);
    const cargo = folder('CARGO_HOME', (0,external_node_path_.join)(home, '.cargo'));
    return {
        home,
        credentials: [
            ...within(home, '.git-credentials .git-credential-cache .cache/git/credential .netrc .ssh .gnupg'),
            ...inAccounts('.ssh'),
            ...within(config, 'git/credentials gh hub glab-cli'),
            ...[(0,external_node_path_.join)(home, '.gitconfig'), (0,external_node_path_.join)(config, 'git/config')].filter(holdsToken),
            ...within(data, 'keyrings'),
            (0,user_folders/* ownFolder */.vY)('state', env),
            (0,user_folders/* usualRunsFolder */.tL)(env),
            ...named(['GH_CONFIG_DIR', 'SSH_AUTH_SOCK']),
            ...named(words('GITHUB_ENV GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY')),
            // The session bus opens the keyring, and systemd starts processes outside the sandbox.
            ...within(folder('XDG_RUNTIME_DIR', `/run/user/${process.getuid?.()}`), 'bus systemd keyring gcr gnupg'),
            // A runner's temp folder is <runner>/_work/_temp.
            ...named(['RUNNER_TEMP']).flatMap((temp) => RUNNER_CREDENTIALS.map((name) => (0,external_node_path_.join)(temp, '../..', name))),
        ],
        agents: {
            'claude-code': agent([folder('CLAUDE_CONFIG_DIR', (0,external_node_path_.join)(home, '.claude')), (0,external_node_path_.join)(home, '.claude.json')], '.credentials.json'),
            codex: agent([folder('CODEX_HOME', (0,external_node_path_.join)(home, '.codex'))], 'auth.json'),
            gemini: agent([(0,external_node_path_.join)(folder('GEMINI_CLI_HOME', home), '.gemini')], 'oauth_creds.json', 'gemini-credentials.json'),
            opencode: agent([(0,external_node_path_.join)(data, 'opencode'), (0,external_node_path_.join)(state, 'opencode'), (0,external_node_path_.join)(config, 'opencode')], 'auth.json'),
            copilot: agent([folder('COPILOT_HOME', (0,external_node_path_.join)(home, '.copilot'))]),
            cursor: agent([(0,external_node_path_.join)(config, 'cursor'), (0,external_node_path_.join)(home, '.cursor')], 'auth.json'),
        },
        relocated: [
            ...named([...TOOL_HOMES, ...CACHE_VARIABLES]).filter((path) => !path.includes(':')),
            ...inAccounts('.gradle .m2').filter(external_node_fs_.existsSync),
        ],
        caches: [
            ...named(CACHE_VARIABLES),
            ...within(home, '.npm .yarn/berry .bun/install/cache .m2/repository .nuget/packages .bundle/cache .node-gyp'),
            ...within((0,user_folders/* inUserFolder */.vT)('cache', env), 'go-build pip uv pypoetry yarn pnpm node node-gyp deno composer ccache sccache copilot opencode'),
            ...within(folder('PNPM_HOME', (0,external_node_path_.join)(data, 'pnpm')), 'store'),
            ...within(folder('GOPATH', (0,external_node_path_.join)(home, 'go')), 'pkg'),
            ...[folder('GRADLE_USER_HOME', (0,external_node_path_.join)(home, '.gradle')), ...inAccounts('.gradle')].flatMap((gradle) => within(gradle, 'caches daemon native wrapper .tmp')),
            ...inAccounts('.m2/repository'),
            ...within(cargo, 'registry git .package-cache .package-cache-mutate .global-cache'),
        ],
    };
}

// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
;// CONCATENATED MODULE: ./src/process/sandbox-mirror.ts



const SETTINGS = /\.(jsonc?|toml|md|env)$/;
/**
 * For kernels that refuse an overlay: `copy` is mounted on `root`, and these mounts put the real entries back,
 * read-only. Caches are left out, so that tools fill their own, and so is all but the settings in an agent's folder.
 */
function mirror(root, copy, { caches, agents }) {
    const agentFolders = Object.values(agents).flatMap((agent) => agent.folders);
    const opened = [root, ...caches, ...agentFolders];
    const visit = (folder) => {
        if (caches.includes(folder))
            return [];
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(copy, (0,external_node_path_.relative)(root, folder)), { recursive: true });
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
            const path = (0,external_node_path_.join)(folder, entry.name);
            if (caches.includes(path) || (agentFolders.includes(folder) && !SETTINGS.test(entry.name)))
                return [];
            if (entry.isDirectory() && opened.some((open) => (0,paths/* isWithin */.UO)(open, path)))
                return visit(path);
            if (!entry.isSymbolicLink())
                return [['--ro-bind-try', path, path]];
            // A mount would follow the link, and so show what is hidden at its other end.
            const link = (0,external_node_path_.join)(copy, (0,external_node_path_.relative)(root, path));
            if (!(0,external_node_fs_.lstatSync)(link, { throwIfNoEntry: false }))
                (0,external_node_fs_.symlinkSync)((0,external_node_fs_.readlinkSync)(path), link);
            return [];
        });
    };
    return visit(root);
}

;// CONCATENATED MODULE: ./src/process/sandbox-view.ts
/** The file system as one sandboxed child sees it. All paths are resolved first, since a mount cannot lie on a link. */




const SHARED_TEMP = ['/tmp', '/var/tmp'];
function tryToCreate(folder) {
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    }
    catch {
        // A tool could not have made it outside the sandbox either.
    }
}
class Views {
    options;
    emptyFile;
    shared;
    privateTemp;
    /** The home, and the tools' folders that it does not cover. */
    layered;
    sides = new Map();
    children = 0;
    constructor(options) {
        this.options = options;
        const { places, folder, temp } = options;
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        this.emptyFile = (0,external_node_path_.join)(folder, 'empty');
        (0,external_node_fs_.writeFileSync)(this.emptyFile, '');
        const hidden = (0,paths/* real */.x)(options.hidden);
        this.shared = (0,paths/* real */.x)([...SHARED_TEMP, temp]).filter((path) => !(0,paths/* isWithinAny */.U5)(path, hidden));
        // Only a mount point. Its path is short because sockets are made in it.
        this.privateTemp = (0,external_node_path_.join)(this.shared[0] ?? temp, `untilgreen-${process.getuid?.()}`);
        places.relocated.forEach(tryToCreate);
        const [home] = (0,paths/* real */.x)([places.home]);
        const isCovered = (path) => home !== undefined && (0,paths/* isWithin */.UO)(path, home) && !(0,paths/* isWithinAny */.U5)(path, hidden);
        this.layered = (0,paths/* real */.x)([places.home, ...(0,paths/* real */.x)(places.relocated).filter((path) => !isCovered(path))]).filter((path) => !this.shared.includes(path));
    }
    /** `programs` are the folders and files that the child finds its programs in. */
    of(confinement, programs) {
        const writable = (0,paths/* real */.x)(confinement.writable);
        const side = this.sideOf(writable[0] ?? '');
        const layers = this.layered.map((root, index) => ({ root, folder: (0,external_node_path_.join)(side, String(index)) }));
        const { logins, foreign } = this.agentPlaces(confinement.agent);
        const hidden = (0,paths/* real */.x)([...this.options.hidden, ...this.options.places.credentials, ...foreign]);
        (0,external_node_fs_.mkdirSync)(this.privateTemp, { recursive: true });
        const installed = installationsIn([...this.options.hidden, ...hidden], programs);
        const exposed = [...(0,paths/* real */.x)(this.options.readable), ...installed.filter((path) => !(0,paths/* isWithinAny */.U5)(path, writable))];
        const isUndecided = (mount) => !(0,paths/* isWithinAny */.U5)(targetOf(mount), [...hidden, ...writable]);
        // On one path, the later of these wins.
        const mounts = [
            ...exposed.map((path) => ['--ro-bind', path, path]),
            ...layers.flatMap(({ root, folder }) => this.options.home === 'overlay'
                ? [['--bind', (0,external_node_path_.join)(folder, 'view'), root]]
                : [
                    ['--bind', (0,external_node_path_.join)(folder, 'upper'), root],
                    ...mirror(root, (0,external_node_path_.join)(folder, 'upper'), this.options.places).filter(isUndecided),
                ]),
            ...hidden.map((path) => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory()
                ? ['--tmpfs', path]
                : ['--ro-bind', this.emptyFile, path]),
            ...[...(0,paths/* real */.x)(logins), ...writable].map((path) => ['--bind', path, path]),
            ['--bind', (0,external_node_path_.join)(side, 'tmp'), this.privateTemp],
        ];
        const open = [...this.shared, ...this.pins(mounts.map(targetOf))].map((path) => ['--bind', path, path]);
        const overlays = this.options.home === 'overlay' ? layers.map((layer) => layer.folder) : [];
        const work = `work-${++this.children}`;
        for (const folder of overlays)
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(folder, work));
        return {
            mounts: [...open, ...mounts].toSorted((a, b) => targetOf(a).length - targetOf(b).length).flat(),
            overlays,
            work,
            temp: this.privateTemp,
        };
    }
    /** All children of one checkout share a home and a temp folder, and no other checkout sees them. */
    sideOf(checkout) {
        const known = this.sides.get(checkout);
        if (known !== undefined)
            return known;
        const side = (0,external_node_path_.join)(this.options.folder, String(this.sides.size));
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(side, 'tmp'), { recursive: true });
        for (const [index, root] of this.layered.entries()) {
            for (const name of ['upper', 'view'])
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(side, String(index), name), { recursive: true });
            (0,external_node_fs_.symlinkSync)(root, (0,external_node_path_.join)(side, String(index), 'lower'));
        }
        this.sides.set(checkout, side);
        return side;
    }
    /** A login stays the real file, because a refreshed token replaces the old one for good. */
    agentPlaces(agent) {
        const { agents } = this.options.places;
        const all = Object.values(agents);
        // A command may wrap any of the CLIs.
        const own = agent === undefined ? [] : agent === 'command' ? all : [agents[agent]];
        return {
            logins: own.flatMap((place) => place.logins),
            foreign: all.filter((place) => !own.includes(place)).flatMap((place) => place.folders),
        };
    }
    /** A mount point cannot be renamed. Without these, a child could move a protected folder's parent in shared temp. */
    pins(targets) {
        return [...new Set(targets.flatMap(paths/* upFrom */.c9))].filter((path) => this.shared.some((temp) => path !== temp && (0,paths/* isWithin */.UO)(path, temp)) && !(0,paths/* isWithinAny */.U5)(path, targets));
    }
}
const targetOf = (mount) => mount.at(-1) ?? '';
/** Setup actions and installers put programs into folders that are otherwise hidden. */
function installationsIn(hidden, programs) {
    return programs.flatMap((named) => {
        const namedParent = hidden.find((folder) => (0,paths/* isWithin */.UO)(named, folder));
        const [parent] = (0,paths/* real */.x)(namedParent === undefined ? [] : [namedParent]);
        if (namedParent === undefined || parent === undefined)
            return [];
        const path = (0,external_node_path_.join)(parent, (0,external_node_path_.relative)(namedParent, named));
        // No link is followed: a child could point one at anything that is hidden.
        if ((0,paths/* real */.x)([path])[0] !== path)
            return [];
        const bin = (0,paths/* upFrom */.c9)(path).find((folder) => ['bin', '.bin'].includes((0,external_node_path_.basename)(folder)));
        return [bin !== undefined && (0,external_node_path_.dirname)(bin).length > parent.length ? (0,external_node_path_.dirname)(bin) : path];
    });
}

;// CONCATENATED MODULE: ./src/process/sandbox.ts






const STOP_SIGNALS = 'INT,TERM,HUP';
const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin';
const TRIAL_TIMEOUT_MS = 20_000;
// Older bwraps have no overlays, and the newer ones cannot say `volatile`, without which each exit syncs the disk.
const MOUNT_OVERLAYS = `mount=$1 work=$2; shift 2
while [ "$1" != -- ]; do
  (cd "$1" && exec "$mount" -n -t overlay -o "lowerdir=lower,upperdir=upper,workdir=$work,userxattr,volatile,index=off" overlay view) || exit
  shift
done
shift; exec "$@"`;
async function openSandbox(options) {
    if (options.mode === 'off')
        return {};
    const trial = await trySandbox(options);
    if ('wrap' in trial)
        return { wrap: trial.wrap };
    if (options.mode === 'required')
        throw new errors/* UsageError */.eb(`A sandbox is required, but ${trial.problem}. ${trial.remedy}`);
    return { notice: `No sandbox: ${trial.problem}. Agents and gates have all your access; see untilgreen doctor.` };
}
/** Starts one real child, since bubblewrap is often installed where the kernel forbids it. */
async function trySandbox(options) {
    if (process.platform !== 'linux')
        return { problem: 'bubblewrap runs only on Linux', remedy: 'Use a Linux machine, or a Linux VM on this one.' };
    const { env, runDirectory } = options;
    const bwrap = lib_default().sync('bwrap', { path: env.PATH, nothrow: true });
    if (bwrap === null)
        return {
            problem: 'bubblewrap is not installed',
            remedy: 'Install it, for example with `sudo apt-get install bubblewrap`.',
        };
    let failure = '';
    for (const home of ['overlay', 'mirror']) {
        const folder = (0,external_node_path_.join)(runDirectory, `sandbox-${home}`);
        const views = new Views({
            places: placesOf(env),
            hidden: [...options.hidden, runDirectory],
            readable: options.readable,
            folder,
            temp: env.TMPDIR ?? '/tmp',
            home,
        });
        const wrap = wrapper(bwrap, views);
        const args = ['-c', 'test ! -e "$0" || { echo it hides nothing >&2; exit 1; }', folder];
        const spec = { command: 'sh', args, cwd: '/', env: { PATH: SYSTEM_PATH }, logFile: '' };
        failure = await failureOf(wrap(spec, { writable: [], network: true }));
        if (failure === '')
            return { wrap, home };
    }
    return {
        problem: `bubblewrap does not work here (${failure})`,
        remedy: 'Allow unprivileged user namespaces: on Ubuntu 24.04, `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; in a container, a seccomp profile that permits them.',
    };
}
function failureOf({ command, args, env }) {
    return new Promise((done) => (0,external_node_child_process_.execFile)(command, args, { env, timeout: TRIAL_TIMEOUT_MS, killSignal: 'SIGKILL' }, (error, _output, stderr) => done(error ? stderr.trim().split('\n')[0] || `exit ${error.code ?? error.signal}` : '')));
}
function wrapper(bwrap, views) {
    const [envProgram, unshare, bash, mount] = ['env', 'unshare', 'bash', 'mount'].map((name) => lib_default().sync(name, { path: SYSTEM_PATH, nothrow: true }) ?? name);
    return (spec, confinement) => {
        const searched = (spec.env.PATH ?? SYSTEM_PATH).split(':').map((folder) => (0,external_node_path_.resolve)(spec.cwd, folder));
        const wanted = spec.command.includes('/') ? (0,external_node_path_.resolve)(spec.cwd, spec.command) : spec.command;
        const program = lib_default().sync(wanted, { path: searched.join(':'), nothrow: true });
        // Starting it bare fails with the ENOENT or EACCES that callers know.
        if (program === null)
            return { ...spec, env: { PATH: searched.join(':') } };
        const view = views.of(confinement, [...searched, program]);
        const overlays = [
            unshare,
            '-Urm',
            bash,
            '-pc',
            MOUNT_OVERLAYS,
            'sandbox',
            mount,
            view.work,
            ...view.overlays,
            '--',
        ];
        return {
            ...spec,
            command: envProgram,
            env: { ...spec.env, TMPDIR: view.temp },
            // The sweep signals bwrap too. It must outlast the child's answer to that, or the child is killed at once.
            args: [
                `--ignore-signal=${STOP_SIGNALS}`,
                ...(view.overlays.length > 0 ? overlays : []),
                bwrap,
                ...isolation(confinement),
                ...view.mounts,
                '--chdir',
                spec.cwd,
                '--',
                envProgram,
                `--default-signal=${STOP_SIGNALS}`,
                // env would take a path that holds `=` for a variable.
                ...(spec.command.includes('=') ? [bash, '-pc', 'exec "$0" "$@"'] : []),
                spec.command,
                ...spec.args,
            ],
        };
    };
}
function isolation({ network, detaches }) {
    const { uid, gid } = { uid: process.getuid?.(), gid: process.getgid?.() };
    return [
        `--unshare-user --uid ${uid} --gid ${gid} --cap-drop ALL --ro-bind / / --dev /dev`,
        // Without it root cannot nest a sandbox, as Codex and browsers do.
        ...(uid === 0 ? ['--cap-add CAP_SETFCAP'] : []),
        // The user namespace alone already closes other processes' environments and files in /proc.
        ...(detaches ? [] : ['--unshare-pid --unshare-ipc --proc /proc --die-with-parent']),
        ...(network ? [] : ['--unshare-net']),
    ].flatMap((flags) => flags.split(' '));
}


/***/ }),

/***/ 20409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _record_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86562);


/** What each run has spent on each UTC day, shared by all jobs under one policy. */
class Ledger {
    folder;
    day = today();
    total = 0;
    /** The part of `total` that earlier days carry. */
    carried = 0;
    constructor(folder) {
        this.folder = folder;
    }
    record(runId, totalUsd) {
        if (today() !== this.day)
            [this.day, this.carried] = [today(), this.total];
        this.total = Math.max(this.total, totalUsd);
        this.page(this.day).write(runId, this.total - this.carried);
    }
    spentToday() {
        return this.page(today())
            .entries()
            .reduce((sum, [, usd]) => sum + usd, 0);
    }
    page(day) {
        return new _record_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .RecordFolder */ .a((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.folder, day));
    }
}
function today() {
    return new Date().toISOString().slice(0, 10);
}


/***/ }),

/***/ 15098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ loadPolicies)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _process_user_folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94618);




const MACHINE_POLICY = '/etc/untilgreen/policy.yaml';
const USER_POLICY = '.config/untilgreen/policy.yaml';
async function loadPolicies(env) {
    const homes = [...(0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .accountHomes */ .q0)(), ...(env.HOME ? [env.HOME] : [])];
    const found = [MACHINE_POLICY, ...homes.map((home) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, USER_POLICY))].filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    const files = [...new Set([...found, ...(env.UNTILGREEN_POLICY ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(env.UNTILGREEN_POLICY)] : [])])];
    if (files.length === 0)
        return [];
    const { parsePolicy } = await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(8815), __webpack_require__.e(3101)]).then(__webpack_require__.bind(__webpack_require__, 13101));
    return files.map((file) => {
        try {
            const { ledger, ...limits } = parsePolicy((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
            const usual = file === MACHINE_POLICY ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(homes[0] ?? '/', '.local/state/untilgreen/ledger') : 'ledger';
            return {
                ...limits,
                file,
                ledger: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), ledger?.replace(/^~(?=\/|$)/, () => homes[0] ?? '~') ?? usual),
            };
        }
        catch (error) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot use the policy ${file}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}\nNothing runs until its owner fixes it.`);
        }
    });
}


/***/ })

};
