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
/* harmony import */ var _vendors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13504);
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
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
// EXTERNAL MODULE: ./src/workspace/remove.ts
var remove = __webpack_require__(17749);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/runner/clean.ts
var clean = __webpack_require__(87547);
// EXTERNAL MODULE: ./src/runner/disk.ts
var disk = __webpack_require__(93457);
// EXTERNAL MODULE: ./src/runner/ledger.ts
var runner_ledger = __webpack_require__(20409);
// EXTERNAL MODULE: ./src/runner/live-runs.ts
var live_runs = __webpack_require__(71361);
// EXTERNAL MODULE: ./src/runner/policy.ts
var policy = __webpack_require__(15098);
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
        check('sandbox', 'Point TMPDIR to a folder that you can write to.', async () => checks_sandbox(env, await policies.catch(() => []))),
        check('disk', freeSpace, () => checks_disk([(0,live_runs/* defaultStateDirectory */._Z)(env), cwd], freeSpace)),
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
    // Beside the real runs if possible, since the file system decides whether overlays work.
    const state = (0,live_runs/* defaultStateDirectory */._Z)(env);
    const runDirectory = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_fs_.existsSync)(state) ? state : (0,external_node_os_.tmpdir)(), 'untilgreen-doctor-'));
    const trial = await (0,sandbox/* trySandbox */.j)({ env, hidden: [], readable: [], runDirectory }).finally(() => (0,remove/* removeFolder */.v)(runDirectory));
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
    const text = (0,printable/* printable */.g)(remedy === undefined ? finding : `${finding}\n${remedy}`);
    return heading + text.replaceAll('\n', `\n${' '.repeat(heading.length)}`);
}
async function doctorCommand({ env, cwd }) {
    const checks = await checkMachine(env, cwd);
    console.log(checks.map(render).join('\n'));
    return checks.some(({ level }) => level === 'fail') ? 1 : 0;
}


/***/ }),

/***/ 4054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ cost),
  E9: () => (/* binding */ dollars),
  p0: () => (/* binding */ duration),
  LS: () => (/* binding */ plural)
});

;// CONCATENATED MODULE: ./node_modules/parse-ms/index.js
const toZeroIfInfinity = value => Number.isFinite(value) ? value : 0;

function parseNumber(milliseconds) {
	return {
		days: Math.trunc(milliseconds / 86_400_000),
		hours: Math.trunc(milliseconds / 3_600_000 % 24),
		minutes: Math.trunc(milliseconds / 60_000 % 60),
		seconds: Math.trunc(milliseconds / 1000 % 60),
		milliseconds: Math.trunc(milliseconds % 1000),
		microseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1000) % 1000),
		nanoseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e6) % 1000),
	};
}

function parseBigint(milliseconds) {
	return {
		days: milliseconds / 86_400_000n,
		hours: milliseconds / 3_600_000n % 24n,
		minutes: milliseconds / 60_000n % 60n,
		seconds: milliseconds / 1000n % 60n,
		milliseconds: milliseconds % 1000n,
		microseconds: 0n,
		nanoseconds: 0n,
	};
}

function parseMilliseconds(milliseconds) {
	switch (typeof milliseconds) {
		case 'number': {
			if (Number.isFinite(milliseconds)) {
				return parseNumber(milliseconds);
			}

			break;
		}

		case 'bigint': {
			return parseBigint(milliseconds);
		}

		// No default
	}

	throw new TypeError('Expected a finite number or bigint');
}

;// CONCATENATED MODULE: ./node_modules/pretty-ms/index.js


const isZero = value => value === 0 || value === 0n;
const pluralize = (word, count) => (count === 1 || count === 1n) ? word : `${word}s`;

const SECOND_ROUNDING_EPSILON = 0.000_000_1;
const ONE_DAY_IN_MILLISECONDS = 24n * 60n * 60n * 1000n;

function prettyMilliseconds(milliseconds, options) {
	const isBigInt = typeof milliseconds === 'bigint';
	if (!isBigInt && !Number.isFinite(milliseconds)) {
		throw new TypeError('Expected a finite number or bigint');
	}

	options = {...options};

	const sign = milliseconds < 0 ? '-' : '';
	milliseconds = milliseconds < 0 ? -milliseconds : milliseconds; // Cannot use `Math.abs()` because of BigInt support.

	if (options.colonNotation) {
		options.compact = false;
		options.formatSubMilliseconds = false;
		options.separateMilliseconds = false;
		options.verbose = false;
	}

	if (options.compact) {
		options.unitCount = 1;
		options.secondsDecimalDigits = 0;
		options.millisecondsDecimalDigits = 0;
	}

	let result = [];

	const floorDecimals = (value, decimalDigits) => {
		const flooredInterimValue = Math.floor((value * (10 ** decimalDigits)) + SECOND_ROUNDING_EPSILON);
		const flooredValue = Math.round(flooredInterimValue) / (10 ** decimalDigits);
		return flooredValue.toFixed(decimalDigits);
	};

	const add = (value, long, short, valueString) => {
		if (
			(result.length === 0 || !options.colonNotation)
			&& isZero(value)
			&& !(options.colonNotation && short === 'm')) {
			return;
		}

		valueString ??= String(value);
		if (options.colonNotation) {
			const wholeDigits = valueString.includes('.') ? valueString.split('.')[0].length : valueString.length;
			const minLength = result.length > 0 ? 2 : 1;
			valueString = '0'.repeat(Math.max(0, minLength - wholeDigits)) + valueString;
		} else {
			valueString += options.verbose ? ' ' + pluralize(long, value) : short;
		}

		result.push(valueString);
	};

	const parsed = parseMilliseconds(milliseconds);
	const days = BigInt(parsed.days);

	if (options.hideYearAndDays) {
		add((BigInt(days) * 24n) + BigInt(parsed.hours), 'hour', 'h');
	} else {
		if (options.hideYear) {
			add(days, 'day', 'd');
		} else {
			add(days / 365n, 'year', 'y');
			add(days % 365n, 'day', 'd');
		}

		add(Number(parsed.hours), 'hour', 'h');
	}

	add(Number(parsed.minutes), 'minute', 'm');

	if (!options.hideSeconds) {
		if (
			options.separateMilliseconds
			|| options.formatSubMilliseconds
			|| (!options.colonNotation && milliseconds < 1000 && !options.subSecondsAsDecimals)
		) {
			const seconds = Number(parsed.seconds);
			const milliseconds = Number(parsed.milliseconds);
			const microseconds = Number(parsed.microseconds);
			const nanoseconds = Number(parsed.nanoseconds);

			add(seconds, 'second', 's');

			if (options.formatSubMilliseconds) {
				add(milliseconds, 'millisecond', 'ms');
				add(microseconds, 'microsecond', 'µs');
				add(nanoseconds, 'nanosecond', 'ns');
			} else {
				const millisecondsAndBelow
					= milliseconds
					+ (microseconds / 1000)
					+ (nanoseconds / 1e6);

				const millisecondsDecimalDigits
					= typeof options.millisecondsDecimalDigits === 'number'
						? options.millisecondsDecimalDigits
						: 0;

				const roundedMilliseconds = millisecondsAndBelow >= 1
					? Math.round(millisecondsAndBelow)
					: Math.ceil(millisecondsAndBelow);
				const maximumMilliseconds = 1000 - (10 ** -millisecondsDecimalDigits);

				const millisecondsString = millisecondsDecimalDigits
					? Math.min(millisecondsAndBelow, maximumMilliseconds).toFixed(millisecondsDecimalDigits)
					: Math.min(roundedMilliseconds, maximumMilliseconds);

				add(
					Number.parseFloat(millisecondsString),
					'millisecond',
					'ms',
					millisecondsString,
				);
			}
		} else {
			const seconds = (
				(isBigInt ? Number(milliseconds % ONE_DAY_IN_MILLISECONDS) : milliseconds)
				/ 1000
			) % 60;
			const secondsDecimalDigits
				= typeof options.secondsDecimalDigits === 'number'
					? options.secondsDecimalDigits
					: 1;
			const secondsFixed = floorDecimals(seconds, secondsDecimalDigits);
			const secondsString = options.keepDecimalsOnWholeSeconds
				? secondsFixed
				: secondsFixed.replace(/\.0+$/, '');
			add(Number.parseFloat(secondsString), 'second', 's', secondsString);
		}
	}

	if (result.length === 0) {
		return sign + '0' + (options.verbose ? ' milliseconds' : 'ms');
	}

	const separator = options.colonNotation ? ':' : ' ';
	if (typeof options.unitCount === 'number') {
		result = result.slice(0, Math.max(options.unitCount, 1));
	}

	return sign + result.join(separator);
}

;// CONCATENATED MODULE: ./src/engine/wording.ts

function dollars(usd) {
    return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
}
/** Unknown cost is never shown as zero. */
function cost({ totalUsd, costUnknown }) {
    if (!costUnknown)
        return dollars(totalUsd);
    return totalUsd > 0 ? `at least ${dollars(totalUsd)}` : 'unknown';
}
function duration(ms) {
    return prettyMilliseconds(Math.round(ms), { secondsDecimalDigits: ms < 10_000 ? 1 : 0 });
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}


/***/ }),

/***/ 66351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ closeDeadRun)
/* harmony export */ });
/* harmony import */ var _lineage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31725);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36395);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27408);
/* harmony import */ var _stored_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68963);




/** Undefined when a file is changed and later deleted: given both in one patch, `git apply` keeps the file. */
function combinedChanges(chain) {
    const byPath = new Map();
    for (const change of chain.flatMap((link) => link.candidate.changes)) {
        const first = byPath.get(change.path);
        if (first && change.status === 'deleted')
            return undefined;
        byPath.set(change.path, first
            ? {
                ...change,
                status: first.status === 'added' ? 'added' : 'modified',
                oldMode: first.oldMode,
                insertions: first.insertions + change.insertions,
                deletions: first.deletions + change.deletions,
            }
            : change);
    }
    return [...byPath.values()];
}
/** With no repository at hand, the final patch can only be the iterations' patches, one after the other. */
function storeFinal(history, run) {
    const chain = (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .lineage */ .O)(run);
    const [last, step, changes] = [chain.at(-1), (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .c)(run, chain), combinedChanges(chain)];
    if (!last || step === undefined || !changes)
        return undefined;
    const files = new _stored_files_js__WEBPACK_IMPORTED_MODULE_3__/* .StoredFiles */ .Be(history, run.runId);
    function* joined() {
        for (const link of chain)
            yield* files.read(link.patch);
    }
    files.write(_stored_files_js__WEBPACK_IMPORTED_MODULE_3__/* .STORED */ .SD.finalDiff, joined());
    return { commit: last.candidate.commit, tree: last.candidate.tree, step, changes, lfsObjects: [] };
}
/** Gives an ending to a run whose process died. A run that has one keeps it, and then this returns false. */
function closeDeadRun(history, runId, ending) {
    return history.write(() => {
        const run = (0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(history, runId);
        if (run.result)
            return false;
        const { totalUsd, costUnknown, totalIterations, durationMs } = run;
        const final = storeFinal(history, run);
        const last = final && run.iterations.findLast(({ candidate }) => candidate?.tree === final.tree);
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .closeRun */ .Ql)(history, {
            ...ending,
            runId: run.runId,
            totalUsd,
            costUnknown,
            totalIterations,
            durationMs,
            verified: false,
            commit: null,
            branch: null,
            final,
            verdict: last?.verdict ?? undefined,
            explanation: last?.call?.claim,
        });
        return true;
    });
}


/***/ }),

/***/ 69304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ pickEnvironment)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68948);


/** No allowlist lets these through: the runner's tokens and command files, and what points git at the user's repository. */
const isWithheld = picomatch__WEBPACK_IMPORTED_MODULE_1___default()([
    '{GITHUB,GH,GH_ENTERPRISE,GITHUB_ENTERPRISE}_TOKEN',
    '{INPUT,STATE,ACTIONS}_*',
    'GITHUB_{ENV,OUTPUT,PATH,STATE,STEP_SUMMARY,ARTIFACTS,ARTIFACTS_LIST}',
    'GIT_{DIR,WORK_TREE,INDEX_FILE,COMMON_DIR,OBJECT_DIRECTORY,PREFIX}',
]);
/** Nothing runs without the first two, and the runner finds a job's orphans by the last. */
const ALWAYS = ['PATH', 'HOME', 'RUNNER_TRACKING_ID'];
/** The variables of `source` that a child may see. A glob never matches a secret: that takes its exact name. */
function pickEnvironment(source, allowed) {
    const patterns = [...ALWAYS, ...(allowed === 'inherit' ? [] : allowed)];
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(patterns);
    const isAllowed = (name) => allowed === 'inherit' || patterns.includes(name) || (matches(name) && !(0,_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(name));
    return Object.fromEntries(Object.entries(source).filter((entry) => entry[1] !== undefined && isAllowed(entry[0]) && !isWithheld(entry[0])));
}


/***/ }),

/***/ 68948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* unused harmony export MIN_SECRET_LENGTH */
/** Which values are secrets, and the forms in which they turn up. */
/** Shorter values, such as `true` or `1`, would match ordinary text everywhere. */
const MIN_SECRET_LENGTH = 6;
const SECRET_NAME = /(^|[_-])((API_?)?KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|CREDENTIALS|PAT|AUTH)$|PASSWORD$|BEARER_TOKEN/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const NOT_SECRET = /^(true|false|enabled|disabled|required|optional|\/(home|Users|root|etc|run|var|tmp|opt|private)\/\S*)$/i;
function isSecretName(name) {
    return SECRET_NAME.test(name);
}
function percentDecoded(text) {
    return new URLSearchParams(`v=${text.replaceAll('+', '%2B').replaceAll('&', '%26')}`).get('v') ?? text;
}
function secretsIn(variables) {
    return Object.entries(variables).flatMap(([name, value = '']) => [
        ...(isSecretName(name) && !NOT_SECRET.test(value) ? [value] : []),
        ...[...value.matchAll(URL_PASSWORD)].flatMap(([, password = '']) => [password, percentDecoded(password)]),
    ]);
}
/** The base64 characters that depend on the value alone, at each of the three offsets that it can have in a text. */
function base64Cores(bytes) {
    return [0, 1, 2].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes])
        .toString('base64')
        .slice(Math.ceil((offset * 8) / 6), Math.floor(((offset + bytes.length) * 8) / 6)));
}
const XML_ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
function formsOf(given) {
    const secret = given.trim();
    if (secret.length < MIN_SECRET_LENGTH)
        return [];
    const bytes = Buffer.from(secret);
    const json = JSON.stringify(secret).slice(1, -1);
    const cores = base64Cores(bytes);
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
        bytes.toString('hex'),
        bytes.toString('hex').toUpperCase(),
        bytes.toString('base64'),
        ...cores,
        ...cores.map((core) => core.replaceAll('+', '-').replaceAll('/', '_')),
    ];
}


/***/ }),

/***/ 87547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ cleanDeadRuns),
/* harmony export */   W4: () => (/* binding */ KILLED),
/* harmony export */   fM: () => (/* binding */ closeUnlistedRuns),
/* harmony export */   ho: () => (/* binding */ deadRuns)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(83916);
/* harmony import */ var _history_database_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98507);
/* harmony import */ var _history_dead_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66351);
/* harmony import */ var _history_runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27408);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69304);
/* harmony import */ var _process_sweep_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99049);
/* harmony import */ var _process_watchdog_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81450);
/* harmony import */ var _workspace_remove_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17749);
/* harmony import */ var _live_runs_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71361);
/* harmony import */ var _process_owner_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9694);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(80601);
/* harmony import */ var _user_folders_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(38559);















const KILLED = {
    status: 'canceled',
    reason: 'The process was killed before the run ended.',
    remedy: 'Run it again.',
};
function deadRuns(env) {
    return (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_10__/* .liveRuns */ .B8)(env)
        .entries()
        .filter(([, run]) => (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_11__/* .fateOf */ ._)(run.owner) === 'dead');
}
/** Tidies up after this user's dead runs, in any repository. Trouble with one run is reported, and stops no other. */
async function cleanDeadRuns({ env, runId }) {
    const runs = (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_10__/* .liveRuns */ .B8)(env);
    const cleaned = [];
    for (const [name, run] of deadRuns(env)) {
        if (runId !== undefined && run.runId !== runId)
            continue;
        const report = { runId: run.runId, historyFile: run.historyFile, processes: 0, rescued: [] };
        try {
            // It may still be stopping services, from the judge's checkout.
            await (0,_process_watchdog_js__WEBPACK_IMPORTED_MODULE_8__/* .outwaitWatchdog */ .N)(run.runId);
            // By its marker alone: the pids and groups that it had may be another job's by now.
            report.processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_7__.sweep)({ runId: run.runId, groups: [] });
            // First what holds no work, since all that follows needs room on the disk.
            if (!run.keep)
                await Promise.all((0,_rescue_js__WEBPACK_IMPORTED_MODULE_12__/* .spareParts */ .so)(run.runDirectory).map(_workspace_remove_js__WEBPACK_IMPORTED_MODULE_9__/* .removeFolder */ .v));
            // Adopting the run keeps a second cleaner away, and hands it on if this one fails.
            const adopted = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
            runs.write(adopted, { ...run, owner: (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_11__/* .thisProcess */ .W)() });
            const isOurs = runs.remove(name);
            if (isOurs)
                await tidy(run, report, env);
            runs.remove(adopted);
            if (!isOurs)
                continue;
        }
        catch (error) {
            report.problem = (0,_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error);
        }
        cleaned.push(report);
    }
    return cleaned;
}
/**
 * For runs that are on no list, because they had another home or none.
 * A history can come from anywhere, so no folder that it names is removed.
 */
async function closeUnlistedRuns(historyFile, env) {
    const listed = (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_10__/* .liveRuns */ .B8)(env)
        .entries()
        .map(([, run]) => run.runId);
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .openHistory */ .jC)(historyFile, { readonly: true });
    const unfinished = (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .unfinishedRuns */ .CD)(history);
    history.close();
    const cleaned = [];
    for (const { runId, runDirectory } of unfinished.filter((run) => (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .hasDied */ .$$)(run) && !listed.includes(run.runId))) {
        const processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_7__.sweep)({ runId, groups: [] });
        await closeRow(historyFile, runId);
        cleaned.push({
            runId,
            historyFile,
            processes,
            rescued: [],
            kept: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(runDirectory) ? runDirectory : undefined,
        });
    }
    return cleaned;
}
async function tidy(run, report, env) {
    const { runDirectory } = run;
    const recorded = await closeRow(run.historyFile, run.runId);
    if (recorded) {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_user_folders_js__WEBPACK_IMPORTED_MODULE_13__/* .userFolder */ .Y)('state', env), 'rescued');
        const request = { run: recorded, runDirectory, folder, env: (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .pickEnvironment */ .$)(env, []) };
        report.rescued = await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_12__/* .rescueWork */ .Dv)(request).catch((error) => {
            throw new Error(`Its work is still in ${runDirectory}; delete that to give it up. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error)}`);
        });
    }
    if (!run.keep)
        await (0,_workspace_remove_js__WEBPACK_IMPORTED_MODULE_9__/* .removeFolder */ .v)(runDirectory);
    else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(runDirectory))
        report.kept = runDirectory;
}
/** Undefined for a run that died before it had a row, or whose history is gone. */
async function closeRow(historyFile, runId) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(historyFile))
        return undefined;
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_3__/* .openHistory */ .jC)(historyFile);
    try {
        if (!(0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .listRuns */ .v)(history).some((listed) => listed.runId === runId))
            return undefined;
        (0,_history_dead_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .closeDeadRun */ .q)(history, runId, KILLED);
        return (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .readRun */ .cI)(history, runId);
    }
    finally {
        history.close();
    }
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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const FULL_BELOW_BYTES = 2 ** 20;
const nearestExisting = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : nearestExisting((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)));
/** Of folders that need not exist yet, the one with the least room, and that room in bytes. */
function fullest(folders) {
    return folders
        .map((folder) => {
        const { bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(nearestExisting(folder));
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
/* harmony export */   s: () => (/* binding */ DEFAULT_ALLOWLIST)
/* harmony export */ });
/** Locale, temp, proxy, CI and toolchain locations: what builds need, and no credential. */
const DEFAULT_ALLOWLIST = [
    'PATH HOME USER LOGNAME SHELL TERM TZ LANG LANGUAGE LC_* TMPDIR TMP TEMP CI XDG_{CACHE,CONFIG,DATA,STATE}_HOME',
    '{HTTP,HTTPS,ALL,NO}_PROXY {http,https,all,no}_proxy',
    'SSL_CERT_{FILE,DIR} NODE_EXTRA_CA_CERTS {REQUESTS,CURL}_CA_BUNDLE GIT_SSL_CAINFO PIP_CERT',
    'LD_LIBRARY_PATH PKG_CONFIG_PATH DEVELOPER_DIR SDKROOT RUNNER_TOOL_CACHE {ASDF,MISE}_DATA_DIR',
    'NVM_DIR {VOLTA,PNPM,COREPACK}_HOME BUN_INSTALL DENO_DIR PLAYWRIGHT_BROWSERS_PATH npm_config_cache YARN_CACHE_FOLDER',
    'PYENV_{ROOT,VERSION} CONDA_PREFIX {PIP,UV,POETRY}_CACHE_DIR UV_PYTHON UV_PYTHON_INSTALL_DIR',
    'GO{ROOT,PATH,CACHE,MODCACHE,PROXY,TOOLCHAIN,PRIVATE} {CARGO,RUSTUP}_HOME RUSTUP_TOOLCHAIN',
    '{JAVA,MAVEN,M2,GRADLE_USER,ANDROID}_HOME GEM_{HOME,PATH} RBENV_{ROOT,VERSION} DOTNET_ROOT',
].flatMap((line) => line.split(' '));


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
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);



class GitError extends Error {
    exitCode;
    stderr;
    constructor(args, exitCode, stderr) {
        super(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim() || `exit ${exitCode ?? 'by signal'}`}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
    }
}
const TIMEOUT_MS = 15 * 60_000;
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
/** Runs git with no hooks, no prompts and a time limit. Only `env` reaches it. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    with({ cwd = this.cwd, env }) {
        return new Git(cwd, { ...this.env, ...env });
    }
    bytes(args, options = {}) {
        const output = options.outputFile === undefined ? 'pipe' : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(options.outputFile, 'w');
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SAFE_CONFIG, ...args], {
            cwd: this.cwd,
            env: { ...this.env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env },
            stdio: [options.input === undefined ? 'ignore' : 'pipe', output, 'pipe'],
            signal: options.signal,
            // In a group of its own, so that Ctrl-C does not cut short the snapshot that saves the work.
            detached: true,
        });
        if (output !== 'pipe')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(output);
        const timer = setTimeout(() => child.kill('SIGKILL'), TIMEOUT_MS);
        const stdout = [];
        let stderr = '';
        child.stdout?.on('data', (chunk) => stdout.push(chunk));
        child.stderr?.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-8192)));
        // The exit code tells why git stopped reading.
        child.stdin?.on('error', () => { }).end(options.input);
        return new Promise((resolve, reject) => {
            child.once('error', (error) => reject((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOENT'
                ? new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Cannot run git in ${this.cwd}. Is git installed, and is the folder there?`)
                : error));
            child.once('close', (code) => code === 0 ? resolve(Buffer.concat(stdout)) : reject(new GitError(args, code, stderr)));
        }).finally(() => clearTimeout(timer));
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
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   k6: () => (/* binding */ applyCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3133);





const OLDEST_GIT = '2.34';
const UNCOMMITTED_SUBJECT = 'Uncommitted work that untilgreen started from';
/** `version` is what `git version` prints. */
function isTooOld(version) {
    return (/\d+\.\d+/.exec(version)?.[0] ?? '').localeCompare(OLDEST_GIT, 'en', { numeric: true }) < 0;
}
async function findRepository(directory, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(directory, env);
    const questions = '--show-toplevel --git-common-dir --git-path index --git-path objects --show-object-format --show-prefix';
    const [version, answers] = await Promise.all([
        git.text(['version']),
        git.text(['rev-parse', '--path-format=absolute', ...questions.split(' ')]).catch((error) => {
            if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${directory} is not in a git repository that can be used. Run "git init", or check one out.\n${error.stderr.trim()}`);
        }),
    ]);
    if (isTooOld(version)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`untilgreen needs git ${OLDEST_GIT} or later, and this is ${version}. Upgrade git.`);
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
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS) ||
            /^(error|fatal): (?!.*(does not have a commit|unable to index file '.*\/'))/m.test(error.stderr))
            throw error;
    });
    const inside = without
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(repository.top, path))
        .filter((path) => path !== '' && !path.startsWith('..'));
    if (inside.some((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.top, path)))) {
        await git.text(['--literal-pathspecs', 'rm', '-rqf', '--cached', '--sparse', '--ignore-unmatch', '--', ...inside]);
    }
    return git.text(['write-tree']);
}
async function commitUncommitted({ git }, tree, head) {
    const parent = head ? ['-p', head.commit] : [];
    return {
        tree,
        commit: await git.text(['commit-tree', '--no-gpg-sign', ...parent, '-m', UNCOMMITTED_SUBJECT, tree], {
            env: _git_js__WEBPACK_IMPORTED_MODULE_3__/* .IDENTITY */ .zK,
        }),
    };
}
/** Puts a commit's change in the working tree, and leaves the index alone. Changes nothing if it does not fit. */
async function applyCommit({ git }, commit) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'untilgreen-apply-'));
    try {
        const patchFile = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'patch');
        await git.text(['diff-tree', '-p', '--binary', '--no-commit-id', commit], { outputFile: patchFile });
        await git.text(['apply', '--whitespace=nowarn', patchFile]);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true });
    }
}


/***/ }),

/***/ 45289:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

};
