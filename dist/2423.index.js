export const id = 2423;
export const ids = [2423];
export const modules = {

/***/ 11189:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

const { isexe, sync: isexeSync } = __webpack_require__(45289)
const { join, delimiter, sep, posix } = __webpack_require__(16928)

const isWindows = process.platform === 'win32'

// used to check for slashed in commands passed in. always checks for the posix
// seperator on all platforms, and checks for the current separator when not on
// a posix platform. don't use the isWindows check for this since that is mocked
// in tests but we still need the code to actually work when called. that is also
// why it is ignored from coverage.
/* istanbul ignore next */
const rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? '' : sep}]`.replace(/(\\)/g, '\\$1'))
const rRel = new RegExp(`^\\.${rSlash.source}`)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, {
  path: optPath = process.env.PATH,
  pathExt: optPathExt = process.env.PATHEXT,
  delimiter: optDelimiter = delimiter,
}) => {
  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(rSlash) ? [''] : [
    // windows always checks the cwd first
    ...(isWindows ? [process.cwd()] : []),
    ...(optPath || /* istanbul ignore next: very unusual */ '').split(optDelimiter),
  ]

  if (isWindows) {
    const pathExtExe = optPathExt ||
      ['.EXE', '.CMD', '.BAT', '.COM'].join(optDelimiter)
    const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()])
    if (cmd.includes('.') && pathExt[0] !== '') {
      pathExt.unshift('')
    }
    return { pathEnv, pathExt, pathExtExe }
  }

  return { pathEnv, pathExt: [''] }
}

const getPathPart = (raw, cmd) => {
  const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw
  const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : ''
  return prefix + join(pathPart, cmd)
}

const which = async (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const envPart of pathEnv) {
    const p = getPathPart(envPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

const whichSync = (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const pathEnvPart of pathEnv) {
    const p = getPathPart(pathEnvPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 51988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zv: () => (/* binding */ findCommand),
/* harmony export */   jS: () => (/* binding */ findBinary),
/* harmony export */   mX: () => (/* binding */ notFound),
/* harmony export */   u: () => (/* binding */ missingAgent),
/* harmony export */   we: () => (/* binding */ probeAgent),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69304);
/* harmony import */ var _workflow_allowlist_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83912);
/* harmony import */ var _vendors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37340);
/** Finds agents on this machine. */








const VERSION_TIMEOUT_MS = 20_000;
/** Undefined for a CLI that is not on npm. */
function packageOf(id) {
    const { npm, binaries } = _vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[id];
    return npm && { ...npm, binary: binaries[0] ?? id };
}
function executable(command, env) {
    // Given no PATH, `which` would search this process's own.
    return which__WEBPACK_IMPORTED_MODULE_4___default().sync(command, { path: env.PATH || '/usr/bin:/bin', nothrow: true }) ?? undefined;
}
function findBinary(vendor, env) {
    return vendor.binaries.map((binary) => executable(binary, env)).find(Boolean);
}
/** A command with a slash is looked for in each of `folders` in turn, and any other on PATH. */
function findCommand({ command }, env, folders) {
    const candidates = command.includes('/') ? folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, command)) : [command];
    return candidates.map((candidate) => executable(candidate, env)).find(Boolean);
}
function installation({ npm, install }) {
    if (!npm)
        return install ?? '';
    return `npm install -g ${npm.needsInstallScript ? `--allow-scripts=${npm.name} ` : ''}${npm.name}@${npm.version}`;
}
function notFound(agent) {
    if (agent.kind === 'vendor') {
        const vendor = _vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[agent.use];
        return {
            reason: `${vendor.title} is not installed: there is no \`${vendor.binaries[0]}\` on PATH.`,
            remedy: `Install it: ${installation(vendor)}`,
        };
    }
    const isPath = agent.command.includes('/');
    return {
        reason: `The command of the agent "${agent.name}", \`${agent.command}\`, is ${isPath ? 'not an executable file' : 'not on PATH'}.`,
        remedy: /\s/.test(agent.command)
            ? 'Give only the program as `command`, and put the rest in `args`.'
            : `Correct \`command\`, or ${isPath ? 'make the file executable with chmod +x' : 'install the program'}.`,
    };
}
/** Starts nothing, so that a run can end on a missing CLI before any setup or gate. */
function missingAgent(agent, env, directory) {
    const found = agent.kind === 'vendor' ? findBinary(_vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[agent.use], env) : findCommand(agent, env, [directory]);
    return found ? undefined : notFound(agent);
}
async function versionOf(path, env) {
    const options = { env: (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .pickEnvironment */ .$)(env, _workflow_allowlist_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_ALLOWLIST */ .s), cwd: '/', timeout: VERSION_TIMEOUT_MS };
    const running = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(path, ['--version'], { ...options, killSignal: 'SIGKILL' });
    running.child.stdin?.end();
    const { stdout } = await running.catch(() => ({ stdout: '' }));
    return /\b\d{1,9}\.\d+\.\d+(?:-\w+(?:\.\w+)*)?/.exec(stdout)?.[0];
}
async function probeAgent(id, env) {
    const vendor = _vendors_js__WEBPACK_IMPORTED_MODULE_7__/* .VENDORS */ .c[id];
    const path = findBinary(vendor, env);
    const version = path && (await versionOf(path, env));
    const testedVersion = vendor.npm?.version;
    const credentials = vendor.keys.find((name) => env[name]) ??
        vendor.loginFiles((0,_process_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .pickEnvironment */ .$)(env, 'inherit')).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file));
    let remedy;
    if (!path)
        remedy = `Install it: ${installation(vendor)}`;
    else if (!version)
        remedy = `It does not start. Install it again: ${installation(vendor)}`;
    else if (!credentials)
        remedy = `Unless its login is in the system keychain, ${vendor.login}.`;
    else if (testedVersion && version !== testedVersion)
        remedy = `If it misbehaves, install the tested version: ${installation(vendor)}`;
    return { id, title: vendor.title, path, version, testedVersion, credentials, remedy };
}


/***/ }),

/***/ 32423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctorCommand: () => (/* binding */ doctorCommand)
});

// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/agents/probe.ts
var probe = __webpack_require__(51988);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/history/driver.ts
var driver = __webpack_require__(24548);
// EXTERNAL MODULE: ./src/process/environment.ts
var environment = __webpack_require__(69304);
// EXTERNAL MODULE: ./src/process/sandbox.ts + 3 modules
var sandbox = __webpack_require__(9436);
// EXTERNAL MODULE: ./src/workflow/model.ts
var model = __webpack_require__(43832);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/runner/clean.ts
var clean = __webpack_require__(87547);
// EXTERNAL MODULE: ./src/runner/disk.ts
var disk = __webpack_require__(93457);
// EXTERNAL MODULE: ./src/runner/ledger.ts
var runner_ledger = __webpack_require__(20409);
// EXTERNAL MODULE: ./src/runner/policy.ts
var policy = __webpack_require__(15098);
// EXTERNAL MODULE: ./src/runner/run-folder.ts
var run_folder = __webpack_require__(12440);
;// CONCATENATED MODULE: ./src/runner/checks.ts
/** What `doctor` looks at. */














const GIB = 2 ** 30;
const DISK = { warnBelow: 2 * GIB, failBelow: 0.1 * GIB };
async function check(subject, remedy, look) {
    try {
        return { subject, ...(await look()) };
    }
    catch (error) {
        return { subject, level: 'fail', finding: (0,errors/* messageOf */.bD)(error), remedy };
    }
}
async function checkMachine(env, cwd) {
    const policies = (0,policy/* loadPolicies */.h)(env);
    const installGit = `Install git ${repository/* OLDEST_GIT */.b7} or later.`;
    const freeSpace = 'Free some space there. Each run makes two checkouts, with their dependencies.';
    return Promise.all([
        check('git', installGit, () => checks_git(env, installGit)),
        check('sqlite', 'Install untilgreen again, with its install scripts allowed, or use Node 22.14 or later.', sqlite),
        ...model/* BUILT_IN_AGENTS */.m.map((id) => check(id, 'Install it again.', () => agent(id, env))),
        check('sandbox', 'Point XDG_STATE_HOME to a folder that you can write to.', async () => checks_sandbox(env, await policies.catch(() => []))),
        check('disk', freeSpace, () => checks_disk([(0,run_folder/* runsFolder */.Xc)(env), cwd], freeSpace)),
        check('policy', 'Correct the file, and make its ledger readable.', async () => checks_policy(await policies)),
        check('dead runs', 'Make the folder readable.', () => leftovers(env)),
    ]);
}
async function checks_git(env, remedy) {
    const finding = await new git/* Git */.TU('/', (0,environment/* pickEnvironment */.$)(env, [])).text(['version']);
    return (0,repository/* isTooOld */.Um)(finding) ? { level: 'fail', finding, remedy } : { level: 'ok', finding };
}
async function sqlite() {
    const Driver = await (0,driver/* loadDriver */.L)();
    new Driver(':memory:').close();
    return { level: 'ok', finding: `loads on Node ${process.versions.node}` };
}
async function agent(id, env) {
    const { path, version, testedVersion, credentials, remedy } = await (0,probe/* probeAgent */.we)(id, env);
    if (path === undefined)
        return { level: 'absent', finding: 'not installed', remedy };
    const tested = testedVersion === undefined ? 'never tested' : `tested with ${testedVersion}`;
    const login = credentials === undefined ? 'no key or login found' : `signs in with ${credentials}`;
    const finding = `${version ?? 'does not start'} (${tested}), ${login}`;
    return { level: remedy === undefined ? 'ok' : 'warn', finding, remedy };
}
async function checks_sandbox(env, policies) {
    // Beside the real runs, since the file system decides whether overlays work.
    const runDirectory = (0,run_folder/* makeRunFolder */.GU)(env, `doctor-${process.pid}`);
    const trial = await (0,sandbox/* trySandbox */.j)({ env, hidden: [], readable: [], runDirectory }).finally(() => (0,run_folder/* removeRunFolder */.UG)(env, runDirectory));
    if ('problem' in trial) {
        const isRequired = policies.some(({ sandboxRequired }) => sandboxRequired);
        const finding = isRequired ? `the policy requires one, but ${trial.problem}` : trial.problem;
        return { level: isRequired ? 'fail' : 'warn', finding, remedy: trial.remedy };
    }
    if (trial.home === 'overlay')
        return { level: 'ok', finding: 'bubblewrap works' };
    return {
        level: 'warn',
        finding: 'bubblewrap works, but overlays do not, so each checkout starts with empty caches',
        remedy: 'Use Linux 5.11 or later, with the home on a local disk and nothing mounted inside it.',
    };
}
function checks_disk(folders, remedy) {
    const { folder, free } = (0,disk/* fullest */.C)(folders);
    const finding = `${(free / GIB).toFixed(1)} GiB free for ${folder}`;
    if (free >= DISK.warnBelow)
        return { level: 'ok', finding };
    return { level: free < DISK.failBelow ? 'fail' : 'warn', finding, remedy };
}
function checks_policy(policies) {
    const spent = ({ ledger }) => new runner_ledger/* Ledger */.O(ledger).spentToday();
    const describe = (one) => [
        one.maxUsdPerRun !== undefined && `${(0,wording/* dollars */.E9)(one.maxUsdPerRun)} a run`,
        one.maxUsdPerDay !== undefined && `${(0,wording/* dollars */.E9)(spent(one))} of ${(0,wording/* dollars */.E9)(one.maxUsdPerDay)} spent today`,
        one.allowedAgents && `agents: ${one.allowedAgents.join(', ') || 'none'}`,
        one.sandboxRequired && 'sandbox required',
        one.maxConcurrentRuns !== undefined && `${(0,wording/* plural */.LS)(one.maxConcurrentRuns, 'run')} at a time`,
        one.keepHistoryMs !== undefined && `history kept for ${(0,wording/* duration */.p0)(one.keepHistoryMs)}`,
    ]
        .filter(Boolean)
        .join('; ');
    const finding = policies.map((one) => `${one.file}: ${describe(one) || 'no limits'}`).join('\n') || 'none';
    return policies.some((one) => spent(one) >= (one.maxUsdPerDay ?? Infinity))
        ? { level: 'warn', finding, remedy: 'Wait until 00:00 UTC, or raise max_usd_per_day.' }
        : { level: 'ok', finding };
}
function leftovers(env) {
    const { length } = (0,clean/* deadRuns */.ho)(env);
    return length === 0
        ? { level: 'ok', finding: 'none' }
        : { level: 'warn', finding: `${length} not cleaned up`, remedy: 'Run `untilgreen clean`.' };
}

;// CONCATENATED MODULE: ./src/cli/doctor-command.ts


const LABELS = { ok: 'ok', absent: '-', warn: 'warn', fail: 'FAIL' };
function render({ subject, level, finding, remedy }) {
    const heading = LABELS[level].padEnd(6) + subject.padEnd(13);
    const text = (0,printable/* printable */.g$)(remedy === undefined ? finding : `${finding}\n${remedy}`);
    return heading + text.replaceAll('\n', `\n${' '.repeat(heading.length)}`);
}
async function doctorCommand({ env, cwd }) {
    const checks = await checkMachine(env, cwd);
    console.log(checks.map(render).join('\n'));
    return checks.some(({ level }) => level === 'fail') ? 1 : 0;
}


/***/ }),

/***/ 93457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ fullest),
/* harmony export */   D: () => (/* binding */ fullDiskAdvice)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);


const FULL_BELOW_BYTES = 2 ** 20;
/** Of folders that need not exist yet, the one with the least room, and that room in bytes. */
function fullest(folders) {
    return folders
        .map((folder) => {
        const { bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upFrom */ .c9)(folder).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) ?? '/');
        return { folder, free: bavail * bsize };
    })
        .reduce((least, next) => (next.free < least.free ? next : least));
}
/** For after a fault, because git reports a full disk in many ways, and some of them do not name it. */
function fullDiskAdvice(folders) {
    const { folder, free } = fullest(folders);
    return free < FULL_BELOW_BYTES ? `The disk of ${folder} is full. Free some space, then run it again.` : undefined;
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

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ UNCOMMITTED_SUBJECT),
/* harmony export */   UZ: () => (/* binding */ copyIndex),
/* harmony export */   Um: () => (/* binding */ isTooOld),
/* harmony export */   VP: () => (/* binding */ commitUncommitted),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   b7: () => (/* binding */ OLDEST_GIT),
/* harmony export */   cn: () => (/* binding */ workingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8431);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);




const OLDEST_GIT = '2.34';
const UNCOMMITTED_SUBJECT = 'Uncommitted work that untilgreen started from';
/** `version` is what `git version` prints. */
function isTooOld(version) {
    return (/\d+\.\d+/.exec(version)?.[0] ?? '').localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
}
async function findRepository(directory, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(directory, env);
    const questions = '--show-toplevel --git-common-dir --git-path index --git-path objects --show-object-format --show-prefix';
    const [version, answers] = await Promise.all([
        git.text(['version']),
        git.text(['rev-parse', '--path-format=absolute', ...questions.split(' ')]).catch((error) => {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${directory} is not in a git repository that can be used. Run "git init", or check one out.\n${error.stderr.trim()}`);
        }),
    ]);
    if (isTooOld(version)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`untilgreen needs git ${OLDEST_GIT} or later, and this is ${version}. Upgrade git.`);
    }
    const [top = '', gitDirectory = '', indexFile = '', objects = '', objectFormat = '', prefix = ''] = answers.split('\n');
    return {
        git: git.with({ cwd: top }),
        top,
        gitDirectory,
        indexFile,
        objects,
        objectFormat,
        subdirectory: prefix.replace(/\/$/, ''),
    };
}
async function resolveCommit({ git }, ref) {
    const found = await git.ask([
        'log',
        '-1',
        '--no-show-signature',
        '--format=%H %T',
        '--end-of-options',
        `${ref}^{commit}`,
        '--',
    ]);
    const [commit, tree] = found?.split(' ') ?? [];
    return commit && tree ? { commit, tree } : undefined;
}
/** Git trusts an entry only if it is older than the index, so a copy must keep the index's time. */
function copyIndex(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
    const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, atime, Math.floor(mtimeMs) / 1000);
}
/** The tree of the files as they stand, read through a copy of the user's index. */
async function workingTree(repository, scratchIndex, without) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(repository.indexFile))
        copyIndex(repository.indexFile, scratchIndex);
    const git = repository.git.with({ env: { GIT_INDEX_FILE: scratchIndex } });
    await git
        .text(['-c', 'core.splitIndex=false', '-c', 'core.safecrlf=false', 'add', '-A', '--sparse', '--ignore-errors'])
        .catch((error) => {
        // A repository inside this one that has no commit yet cannot be recorded, and is no reason to stop.
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS) ||
            /^(error|fatal): (?!.*(does not have a commit|unable to index file '.*\/'))/m.test(error.stderr))
            throw error;
    });
    const inside = without.filter((path) => path !== repository.top && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(path, repository.top));
    if (inside.some(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)) {
        await git.text(['--literal-pathspecs', 'rm', '-rqf', '--cached', '--sparse', '--ignore-unmatch', '--', ...inside]);
    }
    return git.text(['write-tree']);
}
async function commitUncommitted({ git }, tree, head) {
    const parent = head ? ['-p', head.commit] : [];
    return {
        tree,
        commit: await git.text(['commit-tree', '--no-gpg-sign', ...parent, '-m', UNCOMMITTED_SUBJECT, tree], {
            env: _git_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTITY */ .zK,
        }),
    };
}


/***/ }),

/***/ 45289:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

};
