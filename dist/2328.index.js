export const id = 2328;
export const ids = [2328];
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

/***/ 73393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./src/agents/probe.ts
var probe = __webpack_require__(51988);
// EXTERNAL MODULE: ./src/agents/vendors.ts + 12 modules
var vendors = __webpack_require__(37340);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/package-json.ts
var package_json = __webpack_require__(30650);
// EXTERNAL MODULE: ./src/paths.ts
var paths = __webpack_require__(8431);
;// CONCATENATED MODULE: ./src/init/project-files.ts




/** The files of the folder that `init` runs in. */
class ProjectFiles {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    has(...names) {
        return this.first(...names) !== undefined;
    }
    first(...names) {
        return names.find((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.directory, name)));
    }
    /** A workspace keeps its lock file at its top. */
    hasHereOrAbove(...names) {
        return this.nearest(...names) !== undefined;
    }
    /** The path from here to the nearest of these files, here or above. */
    nearest(...names) {
        const here = this.first(...names);
        const above = here ? undefined : this.parent?.nearest(...names);
        return here ?? (above && (0,external_node_path_.join)('..', above));
    }
    /** Undefined outside a repository. */
    get top() {
        return (0,paths/* repositoryTop */.Ky)(this.directory);
    }
    /** Undefined at the top of the repository, and outside one. */
    get parent() {
        return (this.top ?? this.directory) === this.directory ? undefined : new ProjectFiles((0,external_node_path_.dirname)(this.directory));
    }
    list(folder = '.') {
        return this.has(`${folder}/`) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.directory, folder)) : [];
    }
    /** Empty if there is no such file. */
    text(name) {
        return this.has(name) ? new TextDecoder().decode((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.directory, name))) : '';
    }
    parsed(name, parse) {
        try {
            return this.has(name) ? (parse(this.text(name)) ?? {}) : {};
        }
        catch (error) {
            throw new errors/* UsageError */.eb(`Cannot read ${name}: ${(0,errors/* messageOf */.bD)(error)}. Mend it, or name the gate with --gate.`);
        }
    }
}

;// CONCATENATED MODULE: ./src/init/javascript.ts





const LOCK_FILES = {
    pnpm: ['pnpm-lock.yaml'],
    yarn: ['yarn.lock'],
    bun: ['bun.lock', 'bun.lockb'],
    npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
/** The `packageManager` field, which a workspace keeps at its top. */
function declaredManager(files) {
    for (let folder = files; folder; folder = folder.parent) {
        const name = folder.parsed('package.json', JSON.parse).packageManager;
        if (typeof name === 'string')
            return { name, file: (0,external_node_path_.relative)(files.directory, (0,external_node_path_.join)(folder.directory, 'package.json')) };
    }
    return undefined;
}
/** A lock file further up counts only for the members of its workspace. */
function isLocked(manager, files) {
    const lock = files.nearest(...LOCK_FILES[manager]);
    if (!lock?.startsWith('..'))
        return lock !== undefined;
    const top = new ProjectFiles((0,external_node_path_.join)(files.directory, (0,external_node_path_.dirname)(lock)));
    const workspace = top.has('pnpm-workspace.yaml')
        ? top.parsed('pnpm-workspace.yaml', dist/* parse */.qg)
        : top.parsed('package.json', JSON.parse).workspaces;
    return (0,package_json/* workspaceGlobs */.xG)(workspace).some((glob) => picomatch_default().isMatch((0,external_node_path_.relative)(top.directory, files.directory), glob.replace(/\/$/, ''), { nonegate: true }));
}
function installCommand(manager, files, manifest) {
    if (!isLocked(manager, files)) {
        const needsAny = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length > 0;
        return needsAny || manifest.workspaces ? `${manager} install` : undefined;
    }
    if (manager === 'npm')
        return 'npm ci';
    const isBerry = manager === 'yarn' &&
        (files.hasHereOrAbove('.yarnrc.yml') || /^yarn@[2-9]/.test(declaredManager(files)?.name ?? ''));
    return `${manager} install ${isBerry ? '--immutable' : '--frozen-lockfile'}`;
}
function jobSteps(manager, files) {
    const pinned = files.nearest('.nvmrc', '.node-version');
    const node = {
        uses: 'actions/setup-node@v6',
        with: pinned ? { 'node-version-file': pinned } : { 'node-version': 'lts/*' },
    };
    const declared = declaredManager(files);
    if (manager === 'bun')
        return [node, { uses: 'oven-sh/setup-bun@v2' }];
    if (manager === 'pnpm') {
        const version = declared ? { package_json_file: declared.file } : { version: '10' };
        return [{ uses: 'pnpm/action-setup@v6', with: version }, node];
    }
    return manager === 'yarn' && declared
        ? [node, { run: 'npm install --global --force corepack && corepack enable' }]
        : [node];
}
/** Each with the flag that makes it run once. */
const WATCHERS = [
    [/\bvitest (?:watch|dev)\b/, '--run'],
    [/ --watchAll(?:=true)?(?: |$)/, '--no-watchAll'],
    [/ --watch(?:=true)?(?: |$)|\b(?:mocha|vitest|ava)\b[^&;|]* -w(?: |$)|^ng test$/, '--no-watch'],
];
/** A gate must end, and some test scripts watch for ever. */
function scriptGate(manager, scripts) {
    const { test } = scripts;
    if (test === undefined || test.includes('no test specified'))
        return undefined;
    const gate = `${manager === 'bun' ? 'bun run' : manager} test`;
    if (/\b(react-scripts|craco|react-app-rewired) test\b/.test(test) && !test.includes('--watch'))
        return `CI=true ${gate}`;
    const [watcher, off] = WATCHERS.find(([pattern]) => pattern.test(test)) ?? [];
    if (!watcher)
        return gate;
    const once = ['test:ci', 'test:run', 'test:once'].find((name) => name in scripts);
    if (once)
        return `${manager} run ${once}`;
    // A flag reaches only the script's last command.
    const isLast = watcher.test(test.split(/&&|;|\|/).at(-1) ?? '');
    return isLast ? `${gate}${manager === 'npm' ? ' --' : ''} ${off}` : undefined;
}
function javascript(files) {
    if (!files.has('package.json'))
        return undefined;
    const manifest = files.parsed('package.json', JSON.parse);
    const managers = Object.keys(LOCK_FILES);
    const manager = managers.find((name) => declaredManager(files)?.name.startsWith(`${name}@`)) ??
        managers.find((name) => files.hasHereOrAbove(...LOCK_FILES[name])) ??
        (files.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
    const withoutScript = {
        bun: 'bun test',
        pnpm: files.has('pnpm-workspace.yaml') ? 'pnpm -r test' : undefined,
        npm: manifest.workspaces ? 'npm test --workspaces --if-present' : undefined,
        yarn: undefined,
    };
    const gate = scriptGate(manager, manifest.scripts ?? {}) ?? withoutScript[manager];
    if (gate === undefined)
        return undefined;
    return { gate, setup: installCommand(manager, files, manifest), steps: jobSteps(manager, files) };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/init/python.ts

const TEST_GROUPS = ['test', 'tests', 'testing', 'dev'];
const REQUIREMENTS = /^((dev|tests?)[-_])?requirements([-_](dev|tests?|testing))?\.txt$/;
/** The first of the usual groups that brings pytest. */
function groupWithPytest(groups = {}) {
    return TEST_GROUPS.find((name) => JSON.stringify(groups[name] ?? '').includes('pytest'));
}
function python(files) {
    const requirements = files.list().filter((name) => REQUIREMENTS.test(name));
    const hasTests = ['.', 'tests', 'test'].some((folder) => files.list(folder).some((name) => /^test_.*\.py$|_test\.py$/.test(name)));
    if (!hasTests && requirements.length === 0 && !files.has('pyproject.toml', 'setup.py', 'pytest.ini', 'tox.ini'))
        return undefined;
    const { project, tool, 'dependency-groups': groups } = files.parsed('pyproject.toml', smol_toml_dist.parse);
    const [extra, group] = [groupWithPytest(project?.['optional-dependencies']), groupWithPytest(groups)];
    if (files.hasHereOrAbove('uv.lock') || tool?.uv) {
        const choice = group ? (group === 'dev' ? '' : ` --group ${group}`) : extra ? ` --extra ${extra}` : '';
        const setup = `uv sync${files.hasHereOrAbove('uv.lock') ? ' --locked' : ''}${choice}`;
        const gate = `uv run ${files.text('pyproject.toml').includes('pytest') ? '' : '--with pytest '}pytest`;
        return { gate, setup, steps: [{ uses: 'astral-sh/setup-uv@v7' }] };
    }
    const pinned = files.nearest('.python-version');
    const interpreter = {
        uses: 'actions/setup-python@v6',
        with: pinned ? { 'python-version-file': pinned } : { 'python-version': '3.x' },
    };
    if (files.has('poetry.lock') || tool?.poetry) {
        // Poetry would otherwise leave an environment in the user's cache for every checkout.
        const setup = `POETRY_VIRTUALENVS_IN_PROJECT=true poetry install${extra ? ` --extras ${extra}` : ''}`;
        return { gate: 'poetry run pytest', setup, steps: [interpreter, { run: 'pipx install poetry' }] };
    }
    const wanted = [
        ...(project || files.has('setup.py') ? [extra ? `-e '.[${extra}]'` : '-e .'] : []),
        ...(group && !extra ? [`--group ${group}`] : []),
        ...requirements.map((name) => `-r ${name}`),
        'pytest',
    ];
    return { gate: 'python -m pytest', setup: `pip install ${wanted.join(' ')}`, steps: [interpreter] };
}

;// CONCATENATED MODULE: ./src/init/detect.ts


function java(files) {
    const pinned = files.nearest('.java-version');
    const version = pinned ? { 'java-version-file': pinned } : { 'java-version': '21' };
    return { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version } };
}
function go(files) {
    if (!files.has('go.mod'))
        return undefined;
    const version = /^go \d/m.test(files.text('go.mod'))
        ? { 'go-version-file': 'go.mod' }
        : { 'go-version': 'stable' };
    const steps = [{ uses: 'actions/setup-go@v6', with: version }];
    // Only -v names the tests that pass, which lets the guard miss one that has gone.
    return { gate: 'go test ./... -v', setup: 'go mod download', steps };
}
function cargo(files) {
    if (!files.has('Cargo.toml'))
        return undefined;
    const all = /^\[workspace\]/m.test(files.text('Cargo.toml')) ? ' --workspace' : '';
    return { gate: `cargo test${all} --no-fail-fast`, setup: 'cargo fetch', steps: [] };
}
function maven(files) {
    if (!files.has('pom.xml'))
        return undefined;
    const gate = `${files.has('mvnw') ? './mvnw' : 'mvn'} -B test`;
    return { gate, report: '**/target/surefire-reports/TEST-*.xml', steps: [java(files)] };
}
function gradle(files) {
    if (!files.has(...['build', 'settings'].flatMap((name) => [`${name}.gradle`, `${name}.gradle.kts`])))
        return undefined;
    const gate = `${files.has('gradlew') ? './gradlew' : 'gradle'} test --no-daemon`;
    return { gate, report: '**/build/test-results/**/TEST-*.xml', steps: [java(files)] };
}
function bundler(files) {
    const runner = files.has('.rspec', 'spec')
        ? 'rspec'
        : files.has('bin/rails')
            ? 'rails test'
            : files.has('Rakefile') && 'rake test';
    if (!files.has('Gemfile') || !runner)
        return undefined;
    const version = files.has('.ruby-version')
        ? { 'working-directory': '.' }
        : { 'ruby-version': 'ruby' };
    const steps = [{ uses: 'ruby/setup-ruby@v1', with: version }];
    return {
        gate: `bundle exec ${runner}`,
        setup: 'bundle config set --local path vendor/bundle && bundle install',
        steps,
    };
}
function make(files) {
    const text = files.text(files.first('GNUmakefile', 'Makefile', 'makefile') ?? 'Makefile');
    const target = ['test', 'check'].find((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(text));
    return target === undefined ? undefined : { gate: `make ${target}`, steps: [] };
}
/** The likeliest first. Python comes late, because projects in other languages keep Python files for their tooling. */
function detectToolchains(files) {
    return [javascript, go, cargo, maven, gradle, bundler, python, make].flatMap((detect) => detect(files) ?? []);
}

// EXTERNAL MODULE: ./src/workflow/schema.ts
var schema = __webpack_require__(74470);
;// CONCATENATED MODULE: ./src/workflow/json-schema.ts


const SCHEMA_URL = 'https://raw.githubusercontent.com/untilgreen/action/v1/schema/workflow.json';
function jsonSchema() {
    const schema = z.toJSONSchema(workflowSchema, { io: 'input', target: 'draft-7' });
    return { ...schema, $id: SCHEMA_URL, title: 'untilgreen workflow' };
}

;// CONCATENATED MODULE: ./src/init/workflow-texts.ts


/** A value on one line, quoted where YAML needs it. */
function scalar(value) {
    return (0,dist/* stringify */.As)(value, {
        lineWidth: 0,
        blockQuote: false,
        defaultStringType: value.includes('\n') ? 'QUOTE_DOUBLE' : 'PLAIN',
        doubleQuotedAsJSON: true,
    }).trimEnd();
}
function head({ setup }, agent) {
    return `# yaml-language-server: $schema=${SCHEMA_URL}
version: 1
defaults:
  agent: ${agent}
${setup === undefined ? '' : `# Prepares each fresh checkout.\nsetup: ${scalar(setup)}\n`}`;
}
function gateOf({ gate, report }) {
    return `    gate:
      # Only this command, run by the engine on a clean checkout, says green.
      run: ${scalar(gate)}
${report === undefined ? '' : `      report: ${scalar(report)}\n`}`;
}
function fixTestsText(toolchain, agent) {
    return `${head(toolchain, agent)}inputs:
  task: { description: More for the agent to know }
budget: { max_usd: 5, timeout_minutes: 30 }
# Each call starts fresh, so show it the changes so far.
context: { max_diff_lines: 200 }
steps:
  # With no "prompt", the agent gets the task, the rules and the last failure.
  - id: fix
    # Gate first: a green project costs nothing.
    precheck: true
${gateOf(toolchain)}    max_iterations: 5
`;
}
function flakyText(toolchain, agent) {
    return `${head(toolchain, agent)}budget: { max_usd: 5, timeout_minutes: 120 }
# Run the gate this often, then repair the worst flaky test and prove the repair.
flaky: { runs: 30, confidence: 0.99, max_tests: 1 }
steps:
  - id: repair
${gateOf(toolchain)}`;
}

;// CONCATENATED MODULE: ./src/init/actions-texts.ts


/** The job that runs the agent and the tests cannot write, and the one that can write runs none of the project's code. */
function jobs({ steps, key, subdirectory }, { workflow, run, publish }) {
    const toolchain = steps.length === 0 ? '' : (0,dist/* stringify */.As)(steps, { singleQuote: true }).replace(/^(?=.)/gm, '      ');
    const action = (mode) => `      - uses: untilgreen/action@v1
        with:
          mode: ${mode}
          workflow: ${workflow}
${subdirectory === '' ? '' : `          working-directory: ${scalar(subdirectory)}\n`}`;
    return `jobs:
  # Runs the agent and the tests, and cannot write.
  run:
    runs-on: ubuntu-latest
${run}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${toolchain}${action('run')}        env:
          ${key}: \${{ secrets.${key} }}

  # Can write, and runs none of the repository's code.
  publish:
    needs: run
${publish}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
${action('publish')}`;
}
function labelFixText(setup) {
    const ourLabel = "github.event.label.name == 'untilgreen'";
    return `name: Fix on label

on:
  pull_request:
    types: [labeled]

permissions: {}

# With the label in the group, no other label can displace a waiting run.
concurrency: untilgreen-\${{ github.event.pull_request.number }}-\${{ github.event.label.name }}

${jobs(setup, {
        workflow: 'fix-tests',
        run: `    if: ${ourLabel}\n    permissions:\n      contents: read`,
        publish: `    if: always() && ${ourLabel}`,
    })}`;
}
function nightlyFlakyText(setup) {
    return `name: Repair flaky tests

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency: untilgreen-flaky

${jobs(setup, {
        workflow: 'flaky',
        run: '    permissions:\n      contents: read\n      pull-requests: read # to pay for no fix that is already proposed',
        publish: '    if: ${{ !cancelled() }}',
    })}`;
}

;// CONCATENATED MODULE: ./src/init/plan.ts




const ALLOW_NAMESPACES = {
    name: "Allow the namespaces that Codex's sandbox needs",
    if: "runner.environment == 'github-hosted'",
    run: 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
};
/** Setup actions read their version files from the top of the repository. */
function fromTop(step, subdirectory) {
    if (!('uses' in step) || !step.with)
        return step;
    const inputs = Object.entries(step.with).map(([name, value]) => [
        name,
        /[-_](file|directory)$/.test(name) ? (0,external_node_path_.join)(subdirectory, String(value)) : value,
    ]);
    return { ...step, with: Object.fromEntries(inputs) };
}
function planInit(project, toolchain, { agent, github }) {
    const files = new Map([[(0,external_node_path_.join)(project.directory, '.untilgreen/fix-tests.yaml'), fixTestsText(toolchain, agent)]]);
    if (!github)
        return { files, remaining: [] };
    const top = project.top ?? project.directory;
    const subdirectory = (0,external_node_path_.relative)(top, project.directory);
    const { keys } = vendors/* VENDORS */.c[agent];
    const key = keys.find((name) => name === 'OPENAI_API_KEY' && agent === 'codex') ?? keys[0] ?? '';
    const steps = [...(agent === 'codex' ? [ALLOW_NAMESPACES] : []), ...toolchain.steps];
    const setup = { steps: steps.map((step) => fromTop(step, subdirectory)), key, subdirectory };
    files.set((0,external_node_path_.join)(project.directory, '.untilgreen/flaky.yaml'), flakyText(toolchain, agent));
    files.set((0,external_node_path_.join)(top, '.github/workflows/untilgreen-fix.yml'), labelFixText(setup));
    files.set((0,external_node_path_.join)(top, '.github/workflows/untilgreen-flaky.yml'), nightlyFlakyText(setup));
    const remaining = [
        `Add the agent's key as a secret: gh secret set ${key}`,
        'Create the label: gh label create untilgreen',
        'In Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
        'Commit these files to the default branch, then label a failing pull request "untilgreen".',
    ];
    return { files, remaining };
}

// EXTERNAL MODULE: ./src/workflow/diagnostics.ts
var diagnostics = __webpack_require__(83769);
// EXTERNAL MODULE: ./src/workflow/model.ts
var model = __webpack_require__(43832);
// EXTERNAL MODULE: ./src/workflow/normalise.ts
var normalise = __webpack_require__(24659);
;// CONCATENATED MODULE: ./src/cli/init-command.ts













/** Off a terminal nothing is asked, and the suggestion stands. */
async function ask(question, suggestion = '') {
    if (!process.stdin.isTTY || !process.stderr.isTTY)
        return suggestion;
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    // Ctrl-C and Ctrl-D both close it, which on Node 20 leaves the question waiting for ever.
    const closed = new AbortController();
    terminal.on('close', () => closed.abort());
    try {
        const prompt = `${question}${suggestion && ` [${suggestion}]`}: `;
        return (await terminal.question(prompt, { signal: closed.signal })).trim() || suggestion;
    }
    catch (error) {
        throw new Error('Canceled. Nothing was written.', { cause: error });
    }
    finally {
        terminal.close();
    }
}
async function chooseToolchain(project, flags) {
    const found = flags.gate !== undefined && flags.setup !== undefined ? [] : detectToolchains(project);
    const sure = flags.gate ?? (found.length === 1 ? found[0]?.gate : undefined);
    const others = found.length > 1 ? ` (${found.map(({ gate }) => gate).join(' | ')})` : '';
    const gate = sure ?? (await ask(`The command that runs the tests${others}`, found[0]?.gate));
    if (gate.trim() === '')
        throw new errors/* UsageError */.eb('No test command was found here. Name it: untilgreen init --gate "./run-tests.sh"');
    const known = found.find((toolchain) => toolchain.gate === gate);
    const base = known ?? { steps: [], ...found[0], report: undefined };
    return { ...base, gate, setup: (flags.setup ?? base.setup) || undefined };
}
async function chooseAgent(given, installed) {
    const [first = 'claude-code'] = installed;
    const name = given ?? (installed.length > 1 ? await ask(`The agent (${installed.join(' | ')})`, first) : first);
    const agent = (0,normalise/* builtIn */.wx)(name);
    if (!agent)
        throw new errors/* UsageError */.eb(`Unknown agent "${name}". ${(0,diagnostics/* suggest */.ZA)(name, model/* BUILT_IN_AGENTS */.m)}`);
    return agent;
}
/** The file that already stands for this one, under either ending. */
function existing(path) {
    return ['.yaml', '.yml'].map((ending) => path.replace(/\.ya?ml$/, ending)).find(external_node_fs_.existsSync);
}
function writeUnlessThere(path, text, cwd) {
    const there = existing(path);
    if (there)
        return `Kept ${(0,external_node_path_.relative)(cwd, there)} as it is. To have it written afresh, delete it first.`;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    (0,external_node_fs_.writeFileSync)(path, text, { flag: 'wx' });
    return `Wrote ${(0,external_node_path_.relative)(cwd, path)}`;
}
async function initCommand(flags, { cwd, env }) {
    const project = new ProjectFiles(cwd);
    const installed = model/* BUILT_IN_AGENTS */.m.filter((id) => (0,probe/* findBinary */.jS)(vendors/* VENDORS */.c[id], env));
    const toolchain = await chooseToolchain(project, flags);
    const agent = await chooseAgent(flags.agent, installed);
    const { files, remaining } = planInit(project, toolchain, { agent, github: flags.github === true });
    const choices = [...files.keys()].every(existing)
        ? []
        : [`Gate:  ${toolchain.gate}`, `Setup: ${toolchain.setup ?? 'none'}`, `Agent: ${agent}`, ''];
    const written = [...files].map(([path, text]) => writeUnlessThere(path, text, cwd));
    const missing = installed.includes(agent)
        ? undefined
        : (0,probe/* notFound */.mX)({ kind: 'vendor', use: agent, name: agent, args: [], env: [] });
    const next = [
        ...(project.top ? [] : ['This folder is in no git repository, and a run needs one: git init']),
        ...(missing ? [`${missing.reason} ${missing.remedy}`] : []),
        'Try it: untilgreen run fix-tests',
        ...(flags.github ? remaining : ['Commit .untilgreen/. For pull requests on GitHub: untilgreen init --github']),
    ].map((step, index) => `  ${index + 1}. ${step}`);
    console.log((0,printable/* printable */.g$)([...choices, ...written, '', 'Next:', ...next].join('\n')));
    return 0;
}


/***/ }),

/***/ 91704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ CHUNK_BYTES),
/* harmony export */   a7: () => (/* binding */ writeChunks),
/* harmony export */   zO: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** Files of any size, a part at a time. Synchronous, because the history's transactions and the readers of logs are. */

const CHUNK_BYTES = 256 * 1024;
/** At most `size` bytes from `start`, of what the file holds now. Each chunk is valid only until the next is asked for. */
function* readChunks(file, { start = 0, size = Infinity } = {}) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        const end = Math.min((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).size, start + size);
        const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(CHUNK_BYTES, end - start)));
        for (let offset = start; offset < end;) {
            const count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, Math.min(buffer.length, end - offset), offset);
            if (count === 0)
                return;
            offset += count;
            yield buffer.subarray(0, count);
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Returns the number of bytes that it wrote. */
function writeChunks(file, chunks, { flag = 'w', mode = 0o666 } = {}) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, flag, mode);
    try {
        let written = 0;
        for (const chunk of chunks) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, chunk);
            written += chunk.length;
        }
        return written;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 30650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ parseManifest),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   xG: () => (/* binding */ workspaceGlobs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Empty when the text is not valid. */
function parseManifest(text) {
    try {
        return Object(JSON.parse(text.trimStart()));
    }
    catch {
        return {};
    }
}
/** Empty when the directory has no valid package.json. */
function readManifest(directory) {
    try {
        return parseManifest((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'package.json'), 'utf8'));
    }
    catch {
        return {};
    }
}
/** The globs of a workspace's packages, from pnpm-workspace.yaml's data or the `workspaces` of package.json. */
function workspaceGlobs(declared) {
    const globs = Object(declared).packages ?? declared;
    return Array.isArray(globs) ? globs.map(String) : [];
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

/***/ 12835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ defaultPrompt)
/* harmony export */ });
const TEST_RULES = {
    original: 'Fix the code, not the check. The command is run again on a clean checkout with the original tests, so ' +
        'editing, skipping or deleting tests, or changing how they run, cannot help. You may add tests. ' +
        'If the test is what is wrong, change nothing and explain why: a person will read your last message.',
    editable: 'You may change tests where they are what is wrong, and a person will review those changes. ' +
        'Do not remove, skip or weaken tests, and do not change how they run. ' +
        'If there is no honest fix, change nothing and explain why: a person will read your last message.',
};
/** The prompt of a step that has none. A way to give up is offered because it makes cheating rarer. */
function defaultPrompt({ task, command, tests }) {
    if (command === undefined)
        return task;
    return [
        ...task,
        task.length > 0 ? '\n\n' : '',
        `Make this command pass:\n\n${command.trim()}\n\n${TEST_RULES[tests]}\n\nIts last failure, if any:\n\n`,
        { kind: 'gate-output' },
    ];
}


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

/***/ 24659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Im: () => (/* binding */ constraintsOf),
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   XC: () => (/* binding */ agentNamed),
/* harmony export */   hd: () => (/* binding */ agentNamesOf),
/* harmony export */   j7: () => (/* binding */ normalise),
/* harmony export */   wx: () => (/* binding */ builtIn)
/* harmony export */ });
/* harmony import */ var _allowlist_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83912);
/* harmony import */ var _default_prompt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12835);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43832);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54135);




function idOf(step, index) {
    return step.id ?? `step-${index + 1}`;
}
function agentNamesOf(file, { agent = file.defaults.agent }) {
    if (typeof agent === 'string')
        return [agent];
    return 'race' in agent ? agent.race : agent.ladder;
}
function builtIn(name) {
    return _model_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN_AGENTS */ .m.find((id) => id === name);
}
/** Undefined for a name that is neither declared nor built in. */
function agentNamed(file, name) {
    const declared = Object.hasOwn(file.agents, name) ? file.agents[name] : undefined;
    const base = { name, args: declared?.args ?? [], env: declared?.env ?? [], timeoutMs: declared?.timeout };
    if (declared?.command !== undefined) {
        return { ...base, kind: 'command', command: declared.command, prompt: declared.prompt ?? 'argument' };
    }
    const use = declared?.use ?? builtIn(name);
    return use && { ...base, kind: 'vendor', use, model: declared?.model, price: declared?.price };
}
function constraintsOf(file, step) {
    const merged = { ...file.defaults.constraints, ...step.constraints };
    return { maxTurns: merged.max_turns, allowedTools: merged.allowed_tools, network: merged.network };
}
function routeOf(text) {
    return text.startsWith('goto:') ? { to: 'step', id: text.slice(5).trim() } : { to: text };
}
function gateOf(gate) {
    const { exit_code: exitCode, output_matches: outputMatches } = gate.pass_when ?? {};
    return {
        run: gate.run,
        timeoutMs: gate.timeout_seconds * 1000,
        passWhen: outputMatches === undefined ? { exitCode: exitCode ?? 0 } : { exitCode, outputMatches },
        report: gate.report,
        repeat: gate.repeat,
        focus: gate.focus === 'false' ? 'off' : gate.focus,
    };
}
function stepOf(file, guard, step, index) {
    const task = 'task' in file.inputs ? (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTemplate */ .Q)('{{ inputs.task }}') : [];
    return {
        id: idOf(step, index),
        strategy: typeof step.agent === 'object' && 'race' in step.agent ? 'race' : 'ladder',
        agents: agentNamesOf(file, step).flatMap((name) => agentNamed(file, name) ?? []),
        prompt: step.prompt === undefined
            ? (0,_default_prompt_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPrompt */ .U)({ task, command: step.gate?.run, tests: guard.tests })
            : (0,_template_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTemplate */ .Q)(step.prompt),
        precheck: step.precheck,
        constraints: constraintsOf(file, step),
        gate: step.gate && gateOf(step.gate),
        onPass: routeOf(step.on_pass),
        onFail: routeOf(step.on_fail),
        maxIterations: step.max_iterations,
    };
}
function serviceOf({ work_dir: workDir, liveness, ...rest }) {
    return {
        ...rest,
        workDir,
        liveness: liveness && { url: liveness.url, timeoutMs: liveness.timeout, intervalMs: liveness.interval },
    };
}
/** Turns a file that passed lint, with its prompt files read in, into the model. */
function normalise(file, origin) {
    const guard = { ...file.guard, tests: file.guard.tests ?? (file.flaky ? 'editable' : 'original') };
    const { budget, brake, context, flaky } = file;
    const { base_ref: baseRef, ...workspace } = file.workspace;
    return {
        ...origin,
        name: file.name ?? origin.name,
        inputs: file.inputs,
        budget: {
            maxUsd: budget.max_usd,
            maxIterations: budget.max_iterations_total,
            timeoutMs: budget.timeout_minutes * 60_000,
        },
        brake: {
            identicalGateFailures: brake.identical_gate_failures,
            identicalDiffs: brake.identical_diffs,
            emptyDiffs: brake.empty_diffs,
        },
        workspace: { ...workspace, baseRef },
        setup: file.setup,
        environment: file.env_allowlist ?? _allowlist_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_ALLOWLIST */ .s,
        sandbox: file.sandbox,
        guard,
        context: { maxDiffLines: context.max_diff_lines, maxTestOutputLines: context.max_test_output_lines },
        services: file.services.map(serviceOf),
        flaky: flaky && { runs: flaky.runs, confidence: flaky.confidence, maxTests: flaky.max_tests },
        steps: file.steps.map((step, index) => stepOf(file, guard, step, index)),
    };
}


/***/ }),

/***/ 74470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ services),
/* harmony export */   Bq: () => (/* binding */ filled),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   R9: () => (/* binding */ workflowSchema),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   pc: () => (/* binding */ durationMs)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12311);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43832);



/** Timers overflow at 24.8 days. */
const MAX_DAYS = 20;
const DURATION_REMEDY = 'Write a duration with a unit, such as 500ms, 90s, 10m or 1h30m.';
function isRegex(source) {
    try {
        return new RegExp(source) instanceof RegExp;
    }
    catch {
        return false;
    }
}
const named = (pattern, remedy) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(pattern, remedy);
/** A number or a boolean here is read as the text that was typed. */
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().meta({ type: ['string', 'number', 'boolean'] });
const filled = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/\S/, 'This is empty. Give it a value or remove it.');
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1);
const identifier = named(/^\w[\w-]*$/, 'Use only letters, digits, "-" and "_".');
const variableName = named(/^[^=\s]+$/, 'Give the name of a variable, with no value.');
const durationMs = named(/^(\d+(\.\d+)? ?(ms|s|m|h) ?)+$/, DURATION_REMEDY)
    .transform((value) => (0,parse_duration__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(value) ?? 0)
    .refine((ms) => ms > 0 && ms <= MAX_DAYS * 86_400_000, `A duration must be above zero and at most ${MAX_DAYS} days.`);
const constraints = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    max_turns: count.optional().describe('The most model turns in one call.'),
    allowed_tools: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).optional().describe("The only tools that the agent may use, by its CLI's names."),
    network: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional().describe("false keeps the agent's commands off the network."),
})
    .describe('Limits on each agent call. One that the agent cannot enforce is an error.');
const price = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);
const agent = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    use: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_model_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN_AGENTS */ .m).optional().describe('The built-in agent that this one configures.'),
    model: filled.optional().describe("The model, by its CLI's name for it."),
    price: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ input: price, cached: price.optional(), output: price })
        .optional()
        .describe('USD per million tokens.'),
    command: filled.optional().describe('Any program, in place of a built-in agent.'),
    prompt: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['argument', 'stdin']).optional().describe('How a command gets its prompt.'),
    args: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).default([]).describe('Further arguments.'),
    env: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(variableName).default([]).describe('Variables that this agent alone receives.'),
    timeout: durationMs.optional().describe('The time limit of one call.'),
});
const services = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    name: filled,
    start: filled.describe('Starts the service. It may return at once or stay in the foreground.'),
    stop: filled.optional().describe('Stops it. Whatever is left is then ended by signal.'),
    restart: filled.optional().describe('Restarts it on new code. Without this it is stopped and started.'),
    work_dir: filled.default('.').describe('Where its commands run.'),
    env: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(variableName, text).default({}).describe('Variables for its commands.'),
    liveness: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        url: zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5({ protocol: /^https?$/, error: 'Write a URL such as http://localhost:8080/health.' }),
        timeout: durationMs.prefault('30s'),
        interval: durationMs.prefault('1s'),
    })
        .optional()
        .describe('A URL that answers once the service is up.'),
}))
    .default([])
    .describe('Programs that the gate needs, started in order and restarted after each agent turn.');
const gate = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    run: filled.describe('The command, run by bash on a clean checkout.'),
    timeout_seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
        .positive()
        .max(MAX_DAYS * 86_400)
        .default(600)
        .describe('A gate that times out has failed.'),
    pass_when: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        exit_code: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).max(255).optional(),
        output_matches: filled
            .refine(isRegex, 'This is not a JavaScript regular expression. Escape any literal ( [ * + or ?.')
            .optional(),
    })
        .optional()
        .describe('All that are given must hold. The default is exit code 0.'),
    report: filled.optional().describe('A glob of the JUnit XML files that the gate writes.'),
    repeat: count.default(1).describe('How many runs must all pass.'),
    focus: filled.default('auto').describe('auto, off or a command: a quick run that can only say red.'),
});
const contenders = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).min(1);
const step = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    id: identifier.optional().describe('The name that goto and templates use.'),
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([filled, zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ ladder: contenders }), zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ race: contenders })], {
        error: 'Write an agent\'s name, "{ ladder: [a, b] }" or "{ race: [a, b] }".',
    })
        .optional()
        .describe('An agent, a ladder of ever stronger agents, or a race.'),
    prompt: filled.optional().describe('What the agent is told. The default asks it to make the gate pass.'),
    prompt_file: filled.optional().describe('A file that holds the prompt.'),
    precheck: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Run the gate first; a pass takes on_pass with no agent call.'),
    constraints: constraints.optional(),
    gate: gate.optional().describe('The check that decides whether the step passed.'),
    on_pass: named(/^(next|success|goto: ?\S+)$/, 'Write next, success or goto:<step id>.').default('next'),
    on_fail: named(/^(retry|fail|goto: ?\S+)$/, 'Write retry, fail or goto:<step id>.').default('retry'),
    max_iterations: count.default(3).describe('The most entries to this step, by retry or by goto.'),
});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz([1, '1'], { error: 'Write "version: 1", the only version that this release reads.' }),
    name: filled.optional().describe("Defaults to the file's name."),
    inputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(identifier, zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ required: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false), default: text.optional(), description: text.optional() }))
        .default({})
        .describe('Values given with --input. Commands read them as UNTILGREEN_INPUT_<NAME>.'),
    defaults: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ agent: filled.default('claude-code'), constraints: constraints.optional() })
        .prefault({})
        .describe('What a step uses unless it says otherwise.'),
    agents: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(filled, agent).default({}).describe('Agents of your own, and settings for built-in ones.'),
    budget: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        max_usd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().default(10),
        max_iterations_total: count.default(50),
        timeout_minutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
            .positive()
            .max(MAX_DAYS * 1440)
            .default(60),
    })
        .prefault({})
        .describe('Limits on the whole run.'),
    brake: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        identical_gate_failures: count.default(3),
        identical_diffs: count.default(2),
        empty_diffs: count.default(2),
    })
        .prefault({})
        .describe('When a run that makes no progress is stopped.'),
    workspace: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        mode: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['isolated', 'in-place']).default('isolated'),
        base_ref: filled.optional().describe('Start from this commit instead of the working tree.'),
        keep: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Leave the checkouts on disk.'),
        caches: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).default([]).describe('Folders that last from one gate to the next.'),
    })
        .prefault({}),
    setup: filled.optional().describe('A command that prepares a fresh checkout, such as npm ci.'),
    env_allowlist: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(variableName).optional().describe('The variables that agents and commands receive.'),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['auto', 'required', 'off']).default('auto'),
    guard: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        tests: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['original', 'editable'])
            .optional()
            .describe('Whether the gate must pass with the original tests.'),
        protect: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).default([]).describe('Globs of further files that the agent may not change.'),
        allow: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(filled).default([]).describe('Globs of files that the guard leaves alone.'),
    })
        .prefault({}),
    context: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        max_diff_lines: count.optional().describe('Append the changes so far to the prompt, up to this many lines.'),
        max_test_output_lines: count.optional().describe('The most lines in gate.output.'),
    })
        .prefault({}),
    services,
    flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
        runs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(2).default(30).describe('How often the gate runs to find flaky tests.'),
        confidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0.5).lt(1).default(0.99).describe('How sure the proof of a fix must be.'),
        max_tests: count.default(1).describe('How many tests one run repairs.'),
    })
        .optional()
        .describe('Makes this workflow a flaky-test repair.'),
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(step).min(1, 'Add at least one step.').max(200),
});


/***/ }),

/***/ 54135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseTemplate),
/* harmony export */   W: () => (/* binding */ scanTemplate)
/* harmony export */ });
/** A name, or an attempt at logic. Other double braces, as in JSX, are the user's own text. */
const MEANT_AS_VARIABLE = /^([a-z_][\w.-]*$|[#/]\w|(inputs|gate|steps|iteration|workspace)\b)/i;
function variableNamed(name) {
    if (name === 'gate.output')
        return { kind: 'gate-output' };
    if (name === 'iteration')
        return { kind: 'iteration' };
    if (name === 'workspace.path')
        return { kind: 'workspace-path' };
    const input = /^inputs\.([\w-]+)$/.exec(name)?.[1];
    if (input !== undefined)
        return { kind: 'input', name: input };
    const step = /^steps\.([\w-]+)\.gate\.output$/.exec(name)?.[1];
    return step === undefined ? undefined : { kind: 'gate-output', step };
}
function scanTemplate(text) {
    return text.split(/(\{\{[^{}]{0,200}\}\})/).map((source, index) => {
        const name = source.slice(2, -2).trim();
        return index % 2 === 1 && MEANT_AS_VARIABLE.test(name) ? { source, name, variable: variableNamed(name) } : source;
    });
}
function parseTemplate(text) {
    return scanTemplate(text).map((part) => (typeof part === 'string' ? part : (part.variable ?? part.source)));
}


/***/ }),

/***/ 45289:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ }),

/***/ 97595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ parse)
});

;// CONCATENATED MODULE: ./node_modules/parse-duration/locale/en.js
const unit = Object.create(null)
const m = 60000, h = m * 60, d = h * 24, y = d * 365.25

unit.year = unit.yr = unit.y = y
unit.month = unit.mo = unit.mth = y / 12
unit.week = unit.wk = unit.w = d * 7
unit.day = unit.d = d
unit.hour = unit.hr = unit.h = h
unit.minute = unit.min = unit.m = m
unit.second = unit.sec = unit.s = 1000
unit.millisecond = unit.millisec = unit.ms = 1
unit.microsecond = unit.microsec =  unit.us = unit.µs = 1e-3
unit.nanosecond = unit.nanosec = unit.ns = 1e-6

unit.group = ','
unit.decimal = '.'
unit.placeholder = ' _'

/* harmony default export */ const en = (unit);

;// CONCATENATED MODULE: ./node_modules/parse-duration/index.js


const durationRE = /(\d+(?::\d+){1,2}(?:\.\d*)?|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*([\p{L}]{0,14})/gu

parse.unit = en

// group/placeholder cleanup regex — rebuilt only when the locale strings change
let groupRE, placeholder = null, group

/**
 * look up a unit name, ignoring case and a trailing plural `s`
 *
 * @param {object} unit
 * @param {string} name
 * @return {number|undefined}
 */
const lookupUnit = (unit, name) => {
  name = String(name).toLowerCase()
  return unit[name] ?? (name.endsWith('s') ? unit[name.slice(0, -1)] : undefined)
}

/**
 * next smaller unit than `v`, eg. h -> m
 *
 * @param {object} unit
 * @param {number} v
 * @return {number|undefined}
 */
const smaller = (unit, v) => { for (const u in unit) if (unit[u] < v) return unit[u] }

/**
 * convert `str` to ms
 *
 * @param {string} str
 * @param {string} format
 * @return {number|null}
 */
function parse(str = '', format = 'ms') {
  let result = null, prev, unit = parse.unit

  if (unit.placeholder !== placeholder || unit.group !== group)
    groupRE = new RegExp(`(\\d)[${(placeholder = unit.placeholder) ?? ''}${(group = unit.group) ?? ''}](?=\\d)`, 'g')

  str = String(str)
  let s = str.replace(groupRE, '$1') // clean up group separators / placeholders
  if (unit.decimal !== '.') s = s.replaceAll(unit.decimal, '.') // normalize decimal separator

  durationRE.lastIndex = 0
  for (let m; (m = durationRE.exec(s));) {
    const segs = m[1].split(':')
    // if no units: clock ends in seconds, else find next smallest units or fall back to format value
    // eg. 1:30:00 -> 1h30m0s, 1:30 -> 1m30s, 1h30 -> 1h30m
    let v = m[2] ? lookupUnit(unit, m[2])
      : segs.length > 1 ? 1000 * 60 ** (segs.length - 1)
      : prev ? smaller(unit, prev) : lookupUnit(unit, format)

    // clock segments descend through units, eg. 1:30 h -> 1h30m
    for (const seg of segs) {
      if (typeof v == 'number') result = (result || 0) + seg * v
      prev = v, v = smaller(unit, v)
    }
  }

  return result && ((result / (lookupUnit(unit, format) || 1)) * (str.trimStart()[0] === '-' ? -1 : 1))
}


/***/ })

};
