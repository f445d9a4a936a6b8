export const id = 6762;
export const ids = [6762];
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
// EXTERNAL MODULE: ./src/runner/disk.ts
var disk = __webpack_require__(93457);
// EXTERNAL MODULE: ./src/runner/ledger.ts
var runner_ledger = __webpack_require__(20409);
// EXTERNAL MODULE: ./src/runner/live-runs.ts
var live_runs = __webpack_require__(71361);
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
    const { length } = (0,live_runs/* deadRuns */.ho)(env);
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

/***/ 4054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wD: () => (/* binding */ callCost),
  y: () => (/* binding */ cost),
  E9: () => (/* binding */ dollars),
  p0: () => (/* binding */ duration),
  iJ: () => (/* binding */ exitText),
  KN: () => (/* binding */ percent),
  LS: () => (/* binding */ plural),
  Y3: () => (/* binding */ ruleText),
  yU: () => (/* binding */ someOf),
  qS: () => (/* binding */ statusText)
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
function callCost(usd) {
    return usd === null ? 'cost unknown' : dollars(usd);
}
function percent(rate) {
    return `${Number((rate * 100).toPrecision(2))}%`;
}
/** A success that no gate judged is never shown as a plain one. */
function statusText({ status, verified }) {
    return status === 'succeeded' && !verified ? `${status} (unverified)` : status;
}
function exitText({ exitCode, timedOut }) {
    return timedOut ? 'timed out' : `exit ${exitCode ?? 'by signal'}`;
}
/** The first few of some names. */
function someOf(names, shown = 8) {
    const more = names.length - shown;
    return names.slice(0, shown).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** A finding as an agent is told it. */
function ruleText({ message, rule }) {
    return `${message.slice(0, 400)} (rule: ${rule})`;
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

/***/ 71361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZW: () => (/* binding */ listedRunIds),
/* harmony export */   ge: () => (/* binding */ dropHalfListedRuns),
/* harmony export */   ho: () => (/* binding */ deadRuns),
/* harmony export */   jH: () => (/* binding */ registerRun),
/* harmony export */   wd: () => (/* binding */ isBeingCleaned)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83916);
/* harmony import */ var _process_owner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9694);
/* harmony import */ var _process_user_folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94618);
/* harmony import */ var _record_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86562);
/* harmony import */ var _replace_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63481);
/* harmony import */ var _run_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12440);






/** Every run of this user that has not tidied up after itself. Not in the runner's temp, which each job empties. */
function liveRuns(env) {
    return new _record_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .RecordFolder */ .a((0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFolder */ .vY)('state', env, 'live'));
}
/** Call it before the run's folder is made, so that a kill leaves nothing that is on no list. */
function registerRun({ env, ...run }) {
    const owner = (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .thisProcess */ .W)();
    const runs = liveRuns(env);
    let unregister = () => { };
    try {
        runs.write(run.runId, { ...run, runDirectory: (0,_run_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .runFolder */ .kQ)(env, run.runId), owner });
        unregister = () => runs.remove(run.runId);
        // The home may be a repository.
        (0,_replace_file_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)((0,_process_user_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFolder */ .vY)('state', env, '.gitignore'), '*\n');
    }
    catch (error) {
        // A container's user may have no home to write to. The watchdog still ends such a run's processes.
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === undefined)
            throw error;
    }
    return { owner, unregister };
}
/** A cleaner stands in the record's name, because a rename has one winner and needs no room on the disk. */
const adoptedName = (runId, { pid, startedAt }) => [runId, pid, encodeURIComponent(startedAt)].join('@');
function ownerOf(name, { owner }) {
    const [, pid, startedAt] = name.split('@');
    return startedAt === undefined ? owner : { ...owner, pid: Number(pid), startedAt: decodeURIComponent(startedAt) };
}
function deadRuns(env) {
    const runs = liveRuns(env);
    return runs
        .entries()
        .filter(([name, run]) => (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .fateOf */ ._)(ownerOf(name, run)) === 'dead')
        .map(([name, run]) => ({
        ...run,
        adopt() {
            const adopted = adoptedName(run.runId, (0,_process_owner_js__WEBPACK_IMPORTED_MODULE_0__/* .thisProcess */ .W)());
            return runs.rename(name, adopted) ? () => runs.remove(adopted) : undefined;
        },
    }));
}
function listedRunIds(env) {
    return liveRuns(env)
        .names()
        .map((name) => name.replace(/@.*/, ''));
}
function isBeingCleaned(env, runId) {
    return liveRuns(env)
        .names()
        .some((name) => name.startsWith(`${runId}@`));
}
/** For runs that were killed as they put themselves on the list. */
function dropHalfListedRuns(env) {
    liveRuns(env).dropDrafts();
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
    remove(name) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.fileOf(name), { force: true });
    }
    /** Of several processes that rename one record, this is true for one alone. */
    rename(name, newName) {
        return orNone(() => [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(this.fileOf(name), this.fileOf(newName))]).length > 0;
    }
    /** Removes what killed writers left. */
    dropDrafts() {
        for (const file of orNone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.path)).filter(_replace_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isAbandonedDraft */ .k))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file), { force: true });
    }
    names() {
        return orNone(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.path))
            .filter((file) => file.endsWith('.json'))
            .map((file) => file.slice(0, -'.json'.length));
    }
    /** Names with their records. */
    entries() {
        return this.names().flatMap((name) => orNone(() => [[name, JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.fileOf(name), 'utf8'))]]));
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
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   k: () => (/* binding */ isAbandonedDraft)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_process_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9461);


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
function isAbandonedDraft(name) {
    const [, writer] = /\.(\d+)\.draft$/.exec(name) ?? [];
    return writer !== undefined && (0,_process_process_table_js__WEBPACK_IMPORTED_MODULE_1__/* .startTimeOf */ .P2)(Number(writer)) === undefined;
}


/***/ }),

/***/ 12440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ makeRunFolder),
/* harmony export */   UG: () => (/* binding */ removeRunFolder),
/* harmony export */   Xc: () => (/* binding */ runsFolder),
/* harmony export */   kQ: () => (/* binding */ runFolder)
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
const runFolder = (env, runId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(runsFolder(env), runId);
/** The path is resolved, because tools print resolved paths. */
function makeRunFolder(env, runId) {
    const folder = runFolder(env, runId);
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
