export const id = 2681;
export const ids = [2681];
export const modules = {

/***/ 25251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanCommand: () => (/* binding */ cleanCommand)
/* harmony export */ });
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);
/* harmony import */ var _history_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84801);
/* harmony import */ var _runner_clean_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87547);



function describe({ runId, processes, rescued, kept, problem }) {
    return [
        problem === undefined ? `Cleaned up after run ${runId}.` : `Run ${runId} is not cleaned up. ${problem}`,
        ...(processes > 0 ? [`  Ended ${processes} of its processes.`] : []),
        ...rescued.map((patch) => `  Saved the work of an unfinished call, for git apply: ${patch}`),
        ...(kept === undefined ? [] : [`  Kept its checkouts in ${kept}`]),
    ];
}
async function cleanCommand({ env, cwd }) {
    const cleaned = await (0,_runner_clean_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanDeadRuns */ .Kz)({ env });
    const historyFile = (0,_history_location_js__WEBPACK_IMPORTED_MODULE_1__/* .findHistoryFile */ .iY)(cwd);
    if (historyFile !== undefined)
        cleaned.push(...(await (0,_runner_clean_js__WEBPACK_IMPORTED_MODULE_2__/* .closeUnlistedRuns */ .fM)(historyFile, env)));
    console.log((0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(cleaned.flatMap(describe).join('\n')) || 'No dead run has left anything behind.');
    return cleaned.some((run) => run.problem !== undefined) ? 1 : 0;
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

/***/ 66351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ closeDeadRun)
/* harmony export */ });
/* harmony import */ var _lineage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31725);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36395);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27408);



const KILLED = {
    status: 'canceled',
    reason: 'The process was killed before the run ended.',
    remedy: 'Run it again.',
};
async function finalOf(run, diff) {
    const chain = (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .lineage */ .O)(run);
    const [last, step] = [chain.at(-1)?.candidate, (0,_lineage_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .c)(run, chain)];
    if (!last || step === undefined)
        return undefined;
    const patch = await diff?.(run.start.start.tree, last.tree);
    return patch && { commit: last.commit, tree: last.tree, step, patch, lfsObjects: [] };
}
/** Gives an ending to a run whose process died. A run that has one keeps it. */
async function closeDeadRun(history, runId, diff) {
    const run = (0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(history, runId);
    if (run.result)
        return;
    const { totalUsd, costUnknown, totalIterations, durationMs } = run;
    const final = await finalOf(run, diff);
    const last = final && run.iterations.findLast(({ candidate }) => candidate?.tree === final.tree);
    history.write(() => {
        // Another cleaner may have been quicker.
        if ((0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .readRun */ .cI)(history, runId).result)
            return;
        (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .finishRun */ .JH)(history, {
            ...KILLED,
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
    });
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

/***/ 94618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ inHome),
/* harmony export */   q0: () => (/* binding */ accountHomes),
/* harmony export */   tL: () => (/* binding */ usualRunsFolder),
/* harmony export */   vT: () => (/* binding */ inUserFolder),
/* harmony export */   vY: () => (/* binding */ ownFolder)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const USUAL = { state: '.local/state', data: '.local/share', config: '.config', cache: '.cache' };
/** From the user database, because a workflow can set HOME. A container's user may not be in it. */
function accountHomes() {
    try {
        return [(0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir];
    }
    catch {
        return [];
    }
}
function inHome(env, ...path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir, ...path);
}
/** A path in one of the XDG base folders. Their specification calls a relative one invalid. */
function inUserFolder(kind, env, ...path) {
    const named = env[`XDG_${kind.toUpperCase()}_HOME`] ?? '';
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(named) ? named : inHome(env, USUAL[kind]), ...path);
}
function ownFolder(kind, env, ...path) {
    return inUserFolder(kind, env, 'untilgreen', ...path);
}
/** Never beneath a hidden folder, where code can behave differently: Express refuses to send files from there. */
function usualRunsFolder(env) {
    const state = ownFolder('state', env, 'runs');
    return state.includes('/.') ? inHome(env, 'untilgreen-runs') : state;
}


/***/ }),

/***/ 87547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ cleanDeadRuns),
/* harmony export */   fM: () => (/* binding */ closeUnlistedRuns),
/* harmony export */   ie: () => (/* binding */ seeCleaned)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(83916);
/* harmony import */ var _history_database_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98507);
/* harmony import */ var _history_dead_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66351);
/* harmony import */ var _history_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27408);
/* harmony import */ var _process_sweep_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99049);
/* harmony import */ var _process_watchdog_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81450);
/* harmony import */ var _workspace_remove_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17749);
/* harmony import */ var _live_runs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71361);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80601);
/* harmony import */ var _run_folder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(12440);












const RIVAL_MS = 120_000;
const POLL_MS = 100;
/** Tidies up after this user's dead runs, in any repository. Trouble with one run is reported, and stops no other. */
async function cleanDeadRuns({ env, runId }) {
    (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .dropHalfListedRuns */ .ge)(env);
    const cleaned = [];
    for (const run of (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .deadRuns */ .ho)(env)) {
        if (runId !== undefined && run.runId !== runId)
            continue;
        const report = { runId: run.runId, historyFile: run.historyFile, processes: 0, rescued: [] };
        try {
            const strikeOff = run.adopt();
            if (!strikeOff)
                continue;
            // It may still be stopping services, from the judge's checkout.
            await (0,_process_watchdog_js__WEBPACK_IMPORTED_MODULE_6__/* .outwaitWatchdog */ .N)(run.runId);
            // By its marker alone: the pids and groups that it had may be another job's by now.
            report.processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_5__.sweep)({ runId: run.runId, groups: [] });
            // First what holds no work, since all that follows needs room on the disk.
            if (!run.keep)
                await Promise.all((0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .spareParts */ .so)(run.runDirectory).map(_workspace_remove_js__WEBPACK_IMPORTED_MODULE_7__/* .removeFolder */ .v));
            await tidy(run, report, env);
            strikeOff();
        }
        catch (error) {
            report.problem = (0,_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error);
        }
        cleaned.push(report);
    }
    return cleaned;
}
/** Resolves once this dead run is tidied up, here or by another job's hook. Returns the problem, if there is one. */
async function seeCleaned(env, runId) {
    for (const deadline = Date.now() + RIVAL_MS; Date.now() < deadline; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS)) {
        const [cleaned] = await cleanDeadRuns({ env, runId });
        if (cleaned || !(0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .isBeingCleaned */ .wd)(env, runId))
            return cleaned?.problem;
    }
    return `Another process is still cleaning up after run ${runId}.`;
}
/**
 * For runs that are on no list, because they had another home or none.
 * A history can come from anywhere, so no folder that it names is read or removed.
 */
async function closeUnlistedRuns(historyFile, env) {
    const listed = (0,_live_runs_js__WEBPACK_IMPORTED_MODULE_8__/* .listedRunIds */ .ZW)(env);
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_2__/* .openHistory */ .jC)(historyFile, { readonly: true });
    const unfinished = (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .unfinishedRuns */ .CD)(history);
    history.close();
    const cleaned = [];
    for (const { runId, runDirectory } of unfinished.filter((run) => (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .hasDied */ .$$)(run) && !listed.includes(run.runId))) {
        const processes = await (0,_process_sweep_js__WEBPACK_IMPORTED_MODULE_5__.sweep)({ runId, groups: [] });
        await closeRow(historyFile, runId);
        cleaned.push({
            runId,
            historyFile,
            processes,
            rescued: [],
            kept: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(runDirectory) ? runDirectory : undefined,
        });
    }
    return cleaned;
}
async function tidy(run, report, env) {
    const { runDirectory } = run;
    const recorded = await closeRow(run.historyFile, run.runId, (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .differIn */ .Ew)(runDirectory, env));
    if (recorded) {
        await (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .rescueWork */ .Dv)({ run: recorded, runDirectory, env }).catch((error) => {
            throw new Error(`Its work is still in ${runDirectory}; delete that to give it up. ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error)}`);
        });
    }
    report.rescued = (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .rescuedPatches */ .uz)(env, run.runId);
    if (!run.keep) {
        (0,_rescue_js__WEBPACK_IMPORTED_MODULE_9__/* .endRescues */ .OQ)(runDirectory);
        await (0,_run_folder_js__WEBPACK_IMPORTED_MODULE_10__/* .removeRunFolder */ .UG)(env, runDirectory);
    }
    else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(runDirectory))
        report.kept = runDirectory;
}
/** Undefined for a run that died before it had a row, or whose history is gone. */
async function closeRow(historyFile, runId, diff) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(historyFile))
        return undefined;
    const history = await (0,_history_database_js__WEBPACK_IMPORTED_MODULE_2__/* .openHistory */ .jC)(historyFile);
    try {
        if (!(0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .listRuns */ .v)(history).some((listed) => listed.runId === runId))
            return undefined;
        await (0,_history_dead_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .closeDeadRun */ .q)(history, runId, diff);
        return (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .readRun */ .cI)(history, runId);
    }
    finally {
        history.close();
    }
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
