export const id = 3767;
export const ids = [3767];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 53925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ endingLines),
/* harmony export */   IL: () => (/* binding */ formatLine),
/* harmony export */   Ld: () => (/* binding */ progressLines),
/* harmony export */   _o: () => (/* binding */ GATE_PURPOSES)
/* harmony export */ });
/* harmony import */ var _engine_derived_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8607);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4054);



const GATE_PURPOSES = {
    start: ' (at the start)',
    full: '',
    originals: ' (with the original tests)',
    focus: ' (only what failed)',
    repeat: ' (again)',
};
const VERDICTS = {
    pass: ['PASS', 'good'],
    fail: ['REJECTED', 'bad'],
    rejected: ['REJECTED by the guard', 'bad'],
    needs_review: ['NEEDS REVIEW', 'warning'],
    rolled_back: ['ROLLED BACK', 'bad'],
    unverified: ['UNVERIFIED', 'warning'],
};
const MAX_FINDINGS = 10;
function claimOf({ outcome, claim, usd, durationMs, problem }) {
    const said = claim.trim() === '' ? 'said nothing' : `"${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(claim)}"`;
    const what = {
        finished: said,
        timeout: 'timed out',
        stopped: 'was stopped',
        unavailable: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(problem?.reason ?? 'is unavailable'),
    };
    return `${what[outcome]} (${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(durationMs)}, ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .callCost */ .wD)(usd)})`;
}
function sizeOf({ patch: { changes } }) {
    if (changes.length === 0)
        return 'no change';
    const { insertions, deletions } = (0,_engine_derived_js__WEBPACK_IMPORTED_MODULE_2__/* .changedLines */ .MA)(changes);
    const names = changes.length <= 3 ? changes.map(({ path }) => path).join(', ') : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(changes.length, 'file');
    return `${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(names)} (+${insertions} -${deletions})`;
}
function verdictLines(verdict, iteration) {
    const [word, tone] = iteration === null && verdict.outcome === 'fail' ? ['RED', 'bad'] : VERDICTS[verdict.outcome];
    const findings = verdict.findings.filter(({ severity }) => severity !== 'note' || verdict.outcome === 'pass');
    const toldByGuard = findings.slice(0, MAX_FINDINGS).some(({ message }) => message === verdict.summary);
    return [
        { label: 'engine', text: toldByGuard ? word : `${word}: ${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(verdict.summary, 300)}`, tone },
        ...findings.slice(0, MAX_FINDINGS).map(({ message, rule }) => ({
            label: 'guard',
            text: `${rule}: ${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(message, 300)}`,
            tone: 'warning',
        })),
    ];
}
/** The lasting record of an event, as the terminal and the Actions log show it. The ending has `endingLines`. */
function progressLines(event) {
    switch (event.type) {
        case 'run-started': {
            const { workflow, runId, dirty, start, mode } = event.run;
            const from = mode === 'in-place' ? 'in place' : `from ${dirty ? 'uncommitted work' : start.commit.slice(0, 7)}`;
            return [{ label: '', text: `${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(workflow.name)}: run ${runId}, ${from}`, tone: 'heading' }];
        }
        case 'notice':
            return [
                {
                    label: event.level === 'warning' ? 'warning' : 'note',
                    text: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(event.text),
                    tone: event.level === 'warning' ? 'warning' : 'quiet',
                },
            ];
        case 'replayed':
            return [{ label: 'replay', text: `${sizeOf(event.candidate)}, from run ${event.fromRunId}` }];
        case 'iteration-started':
            return [
                {
                    label: '',
                    text: `${event.step}: iteration ${event.attempt}/${event.maxAttempts}, ${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(event.agent)}`,
                    tone: 'heading',
                },
            ];
        case 'agent-finished':
            return [{ label: 'agent', text: claimOf(event.result) }];
        case 'snapshot':
            return [sizeOf(event.candidate), ...event.candidate.notes.map(_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)].map((text) => ({
                label: 'diff',
                text,
                tone: 'quiet',
            }));
        case 'gate-finished': {
            const { command, purpose, timedOut, durationMs } = event.gate;
            // A focused run is dropped once it saves no time, which says nothing about the tests.
            const ended = purpose === 'focus' && timedOut ? 'dropped as no quicker' : (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .exitText */ .iJ)(event.gate);
            // A narrowed command is mostly wrapping. The history has it.
            const focused = event.iteration === null ? 'what failed, alone and unchanged' : 'only what failed';
            const what = purpose === 'focus' ? focused : (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(command, 80) + GATE_PURPOSES[purpose];
            return purpose === 'repeat' ? [] : [{ label: 'gate', text: `${what} -> ${ended} (${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(durationMs)})` }];
        }
        case 'verdict':
            return verdictLines(event.verdict, event.iteration);
        case 'agent-activity':
        case 'spend':
        case 'gate-started':
        case 'run-finished':
            return [];
    }
}
/** What happened, and what to do next. */
function endingLines(result) {
    const { status, verdict, explanation, flaky } = result;
    const green = status === 'succeeded';
    // The feedback says that the test edits are put back, which is untrue of a candidate kept for review.
    const showsFailure = !green && status !== 'canceled' && status !== 'failed:needs_review';
    const totals = `${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(result.totalIterations, 'iteration')}, ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(result.durationMs)}, cost ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .cost */ .y)(result)}`;
    const lines = [
        ['edits', result.testEdits],
        ['failure', showsFailure ? verdict?.feedback : undefined],
        ['agent', green ? undefined : explanation?.slice(-2000)],
        ...(flaky?.ranking ?? [])
            .slice(0, 20)
            .map(({ name, file, failed, runs, broken }) => [
            broken ? 'broken' : 'flaky',
            `${name}${file && file !== name ? ` (${file})` : ''}: failed ${failed} of ${runs}`,
        ]),
        ['proof', flaky?.proof],
    ];
    const say = ([label, text]) => text?.trim() ? [{ label, text: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).trim() }] : [];
    return [
        ...lines.flatMap(say),
        {
            label: '',
            text: `${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .statusText */ .qS)(result)}: ${totals}`,
            tone: green ? (result.verified ? 'good' : 'warning') : 'bad',
        },
        ...say(['why', result.reason]),
        ...say(['next', result.remedy]),
    ];
}
function formatLine({ label, text }) {
    const gutter = label === '' ? '' : `  ${label}:`.padEnd(11);
    return gutter + text.replace(/\n(?!\n)/g, `\n${' '.repeat(gutter.length)}`);
}


/***/ }),

/***/ 73767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Terminal: () => (/* binding */ Terminal)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/engine/printable.ts
var printable = __webpack_require__(48433);
// EXTERNAL MODULE: ./src/engine/wording.ts + 2 modules
var wording = __webpack_require__(4054);
// EXTERNAL MODULE: ./src/cli/progress-lines.ts
var progress_lines = __webpack_require__(53925);
;// CONCATENATED MODULE: ./src/cli/live-line.ts



/** Below this many columns the figures are abridged, to leave room for what is being done. */
const ROOMY = 80;
/** Where one run stands: the step, time and money against the budget, and who is doing what. */
class LiveLine {
    run;
    costs = new Map();
    /** The agent calls under way. */
    calls = new Map();
    gate;
    position;
    constructor(run) {
        this.run = run;
    }
    track(event) {
        switch (event.type) {
            case 'iteration-started':
                this.position = `${event.step} ${event.attempt}/${event.maxAttempts}`;
                this.calls.set(event.iteration, { agent: event.agent, doing: 'working' });
                break;
            case 'agent-activity':
                Object.assign(this.calls.get(event.iteration) ?? {}, { doing: event.text });
                break;
            case 'spend':
                this.costs.set(event.iteration, event.usd);
                break;
            case 'agent-finished':
                this.costs.set(event.iteration, event.result.usd);
                this.calls.delete(event.iteration);
                break;
            case 'gate-started':
                if (event.iteration === null && this.calls.size === 0)
                    this.position = event.step;
                this.gate = `gate${progress_lines/* GATE_PURPOSES */._o[event.purpose]}: ${event.command}`;
                break;
            case 'gate-finished':
                this.gate = undefined;
                break;
            default:
        }
    }
    text(width) {
        const { budget, startedAt } = this.run;
        const costs = [...this.costs.values()];
        const totalUsd = costs.reduce((sum, usd) => sum + (usd ?? 0), 0);
        // A call that has reported nothing yet is not free.
        const spent = (0,wording/* cost */.y)({ totalUsd, costUnknown: costs.includes(null) || (totalUsd === 0 && this.calls.size > 0) });
        const seconds = Math.max(1, Math.round((Date.now() - Date.parse(startedAt)) / 1000));
        const [of, gap] = width < ROOMY - 1 ? ['/', ' '] : [' of ', ' | '];
        const figures = [
            (0,printable/* oneLine */.TN)(this.position ?? 'setting up', 24),
            (0,wording/* duration */.p0)(seconds * 1000) + of + (0,wording/* duration */.p0)(budget.timeoutMs),
            (spent === 'unknown' ? '$?' : spent) + of + (0,wording/* dollars */.E9)(budget.maxUsd),
        ].join(gap);
        const doing = [...this.calls.values()].map(({ agent, doing: text }) => `${agent}: ${text}`).concat(this.gate ?? []);
        // One talkative agent must not push the others off the line.
        const share = Math.max(12, Math.floor((width - figures.length) / doing.length) - 3);
        return (0,printable/* oneLine */.TN)([figures, ...doing.map((text) => (0,printable/* oneLine */.TN)(text, share))].join(' | '), width);
    }
}

;// CONCATENATED MODULE: ./src/cli/terminal.ts



const CLEAR_LINE = '\r\u001b[2K';
/** Wide characters take two columns, and a line that wrapped could not be cleared. */
const unwrapped = (text) => `\u001b[?7l${text}\u001b[?7h`;
const REDRAW_MS = 250;
/** Prints a run's progress. On a terminal it keeps one live line below; in a pipe it is plain text. */
class Terminal {
    stream;
    interactive;
    paint;
    headings = new Map();
    /** The iteration that the lines last printed were about. */
    subject;
    live;
    constructor(stream, env) {
        this.stream = stream;
        this.interactive = stream.isTTY && env.TERM !== 'dumb';
        const { green, red, yellow, dim, bold } = picocolors_default().createColors(this.interactive && !env.NO_COLOR);
        this.paint = { good: green, bad: red, warning: yellow, quiet: dim, heading: bold };
    }
    print(lines) {
        if (lines.length === 0)
            return;
        const text = lines
            .map((line) => `${line.tone ? this.paint[line.tone]((0,progress_lines/* formatLine */.IL)(line)) : (0,progress_lines/* formatLine */.IL)(line)}\n`)
            .join('');
        this.stream.write(this.live ? CLEAR_LINE + text : text);
        this.redraw();
    }
    show(event) {
        if (event.type === 'run-finished') {
            this.stop();
            this.print((0,progress_lines/* endingLines */.Dh)(event.result));
            return;
        }
        if (event.type === 'run-started' && this.interactive)
            this.live = { line: new LiveLine(event.run), timer: setInterval(() => this.redraw(), REDRAW_MS).unref() };
        this.live?.line.track(event);
        const lines = (0,progress_lines/* progressLines */.Ld)(event);
        if (lines.length > 0)
            this.print([...this.headingFor(event), ...lines]);
    }
    announceStop() {
        this.print([{ label: 'note', text: 'Stopping, and saving the work so far.', tone: 'quiet' }]);
    }
    /** Takes the live line away. */
    stop() {
        if (!this.live)
            return;
        clearInterval(this.live.timer);
        this.live = undefined;
        this.stream.write(CLEAR_LINE);
    }
    /** In a race, and when earlier work is gated again, the lines turn back to another iteration. */
    headingFor(event) {
        if (!('iteration' in event) || event.iteration === null)
            return [];
        const earlier = event.iteration === this.subject ? undefined : this.headings.get(event.iteration);
        this.subject = event.iteration;
        if (event.type !== 'iteration-started')
            return (earlier ?? []).map((line) => ({ ...line, text: `${line.text} (continued)` }));
        this.headings.set(event.iteration, (0,progress_lines/* progressLines */.Ld)(event));
        return [];
    }
    redraw() {
        if (!this.live)
            return;
        const text = this.live.line.text((this.stream.columns || 80) - 1);
        this.stream.write(CLEAR_LINE + unwrapped(this.paint.quiet(text)));
    }
}


/***/ }),

/***/ 8607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Oj: () => (/* binding */ repairedNothing),
/* harmony export */   T9: () => (/* binding */ failedTests),
/* harmony export */   gf: () => (/* binding */ isGreen)
/* harmony export */ });
function isGreen({ status, verified }) {
    return status === 'succeeded' && verified;
}
function failedTests(results) {
    return results?.tests.filter(({ outcome }) => outcome === 'failed') ?? [];
}
function changedLines(changes) {
    const sum = (key) => changes.reduce((total, change) => total + change[key], 0);
    return { insertions: sum('insertions'), deletions: sum('deletions') };
}
/** A search for flaky tests that ended well and had nothing to change. */
function repairedNothing({ result, final, }) {
    return result.status === 'succeeded' && result.flaky !== undefined && !final;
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


/***/ })

};
