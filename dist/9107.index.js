export const id = 9107;
export const ids = [9107];
export const modules = {

/***/ 10368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mainStep: () => (/* binding */ mainStep)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/github/refusals.ts
var refusals = __webpack_require__(91062);
// EXTERNAL MODULE: ./src/github/report.ts + 1 modules
var report = __webpack_require__(84159);
// EXTERNAL MODULE: ./src/github/commit.ts + 1 modules
var commit = __webpack_require__(36566);
// EXTERNAL MODULE: ./src/github/mirror.ts
var mirror = __webpack_require__(18076);
// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
;// CONCATENATED MODULE: ./src/github/trust.ts




const WRITERS = ['owner', 'admin', 'maintain', 'write'];
async function mayWrite({ api, name, token }, username) {
    if (username === '')
        return false;
    try {
        const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...name, username });
        return WRITERS.includes(data.permission);
    }
    catch (error) {
        if (token === '')
            throw new refusals/* Refusal */.P_(`GitHub tells only a token whether ${username} may write.`, 'Give one as github-token.');
        if ((0,retry/* statusOf */.c2)(error) === 404)
            return false;
        throw error;
    }
}
/** Why nothing may run for this trigger, if so. Rejects when GitHub does not tell: doubt is never trust. */
async function distrust(repository, { fork, asker }) {
    if (fork) {
        return new refusals/* Refusal */.P_("This code comes from a fork, and untilgreen never runs a fork's code beside this repository's keys.", 'Review it, push it to a branch of this repository, and ask there.');
    }
    if (asker === undefined || (await mayWrite(repository, asker)))
        return undefined;
    return new refusals/* Refusal */.P_(`${asker || 'The sender'} may not write to this repository, so nothing was run.`, 'Someone with write access can ask by applying the label.');
}
/** With a token that starts workflows, our own push would otherwise start the next run. */
async function isOwnPush(repository, { head, label }, env) {
    if (head === undefined || label !== undefined)
        return false;
    return mirror/* Mirror */.Y.use(repository, env, async (mirror) => {
        await mirror.fetch(head);
        return (0,commit/* isUntouched */.O2)(await mirror.read(head));
    });
}

// EXTERNAL MODULE: ./src/process/redactor.ts + 1 modules
var redactor = __webpack_require__(63245);
// EXTERNAL MODULE: ./src/action/conclusion.ts
var conclusion = __webpack_require__(85583);
// EXTERNAL MODULE: ./src/action/job-secrets.ts
var job_secrets = __webpack_require__(45193);
// EXTERNAL MODULE: ./src/action/job.ts + 3 modules
var action_job = __webpack_require__(8845);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
// EXTERNAL MODULE: ./src/action/state.ts
var state = __webpack_require__(33175);
;// CONCATENATED MODULE: ./src/action/main-step.ts












async function work(job, self, progress) {
    (0,external_node_fs_.mkdirSync)(job.files.root, { recursive: true, mode: 0o700 });
    if (job.inputs.mode === 'publish')
        return (await Promise.all(/* import() */[__webpack_require__.e(6284), __webpack_require__.e(6178), __webpack_require__.e(3971), __webpack_require__.e(1023), __webpack_require__.e(2304), __webpack_require__.e(8013), __webpack_require__.e(9563)]).then(__webpack_require__.bind(__webpack_require__, 79329))).publishMode(job);
    await (0,conclusion/* tryToWrite */.oo)(job.thread?.say((0,report/* workingPage */.jy)(job.runUrl)));
    return (await Promise.all(/* import() */[__webpack_require__.e(6284), __webpack_require__.e(3292), __webpack_require__.e(9547), __webpack_require__.e(173), __webpack_require__.e(6178), __webpack_require__.e(3971), __webpack_require__.e(1023), __webpack_require__.e(2304), __webpack_require__.e(1571), __webpack_require__.e(5311), __webpack_require__.e(8013), __webpack_require__.e(1190), __webpack_require__.e(6098), __webpack_require__.e(9218)]).then(__webpack_require__.bind(__webpack_require__, 99218))).runMode(job, self, progress);
}
function skip() {
    (0,core/* setOutput */.uH)('status', 'skipped');
    return 0;
}
async function mainStep({ env, event, self }, progress) {
    const job = await (0,action_job/* readJob */.cd)(env, event, progress.root);
    if ('ignored' in job) {
        (0,log/* info */.pq)(`Nothing to do. ${job.ignored}`);
        return skip();
    }
    if (job.inputs.token !== '')
        (0,core/* setSecret */.Pq)(job.inputs.token);
    try {
        const refusal = await (0,refusals/* needing */.hB)('metadata: read', distrust(job.repository, job.trigger));
        if (refusal) {
            (0,log/* annotate */.fz)('warning', (0,refusals/* describeRefusal */.a2)(refusal));
            // Only someone who asked by label is waiting for an answer.
            await (0,conclusion/* concludeEarly */.zc)(job.trigger.label === undefined ? { ...job, thread: undefined } : job, (0,refusals/* describeRefusal */.a2)(refusal), progress);
            return skip();
        }
        if (await isOwnPush(job.repository, job.trigger, env)) {
            (0,log/* info */.pq)("Nothing to do. The head commit is untilgreen's own fix.");
            return skip();
        }
        (0,state/* owe */.ep)(progress, 'verdict');
        return await (0,conclusion/* conclude */.Ep)(job, await work(job, self, progress), progress);
    }
    catch (error) {
        // The runner masks secrets in the log, and not in a comment.
        const why = new redactor/* Redactor */.p((0,job_secrets/* secretsOf */.F)(job)).text(error instanceof refusals/* Refusal */.P_ ? (0,refusals/* describeRefusal */.a2)(error) : (0,errors/* messageOf */.bD)(error));
        (0,log/* annotate */.fz)('error', why);
        (0,core/* setOutput */.uH)('status', 'error');
        await (0,conclusion/* concludeEarly */.zc)(job, why, progress);
        return 1;
    }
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
/* harmony export */   a_: () => (/* binding */ encodingsOf),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/** Which values are secrets, and the forms in which they turn up. */

/** Shorter values, such as `true` or `1`, would match ordinary text everywhere. */
const MIN_SECRET_LENGTH = 6;
const SECRET_NAME = /(^|[_-])((API_?)?KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|CREDENTIALS|PAT|AUTH)$|PASSWORD$|BEARER_TOKEN/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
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
            child.once('error', (error) => reject((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT'
                ? new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Cannot run git in ${this.cwd}. Is git installed, and is the folder there?`)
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
