export const id = 8096;
export const ids = [8096];
export const modules = {

/***/ 48096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listLines: () => (/* binding */ listLines),
/* harmony export */   timelineLines: () => (/* binding */ timelineLines)
/* harmony export */ });
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48433);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4054);
/* harmony import */ var _history_recorded_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11126);
/* harmony import */ var _history_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27408);
/* harmony import */ var _history_timeline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69117);
/* harmony import */ var _progress_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53925);
/** The history as a terminal shows it. A timeline reads like the progress that the run printed. */






const LISTED_RUNS = 30;
const HEADINGS = ['RUN', 'WORKFLOW', 'STATUS', 'ITERATIONS', 'COST', 'TIME', 'STARTED (UTC)'];
const plain = (text, tone) => ({ label: '', text, tone });
function listLines(history) {
    const runs = (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .listRuns */ .v)(history, { limit: LISTED_RUNS });
    const cells = runs.map((run) => [
        run.runId,
        run.workflow,
        (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .statusText */ .qS)(run),
        String(run.totalIterations),
        (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .cost */ .y)(run),
        (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(run.durationMs),
        run.startedAt.slice(0, 16).replace('T', ' '),
    ]);
    const rows = [HEADINGS, ...cells].map((row) => row.map((cell) => (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(cell, 40)));
    const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    const table = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
    const older = (0,_history_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .countRuns */ .oo)(history) - runs.length;
    return [
        ...table.map((row, index) => plain(row.trimEnd(), index === 0 ? 'heading' : undefined)),
        ...(older > 0 ? [plain(`${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(older, 'older run')} not shown; --json lists all.`, 'quiet')] : []),
        plain(''),
    ];
}
function asCandidate({ changes, ...candidate }) {
    return { ...candidate, patch: { file: '', changes } };
}
function gateLines({ runs, failed, shown }) {
    if (runs.length === 1 && shown.purpose !== 'repeat') {
        return (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)({ ...shown, type: 'gate-finished', gate: { ...shown, logFile: '' } });
    }
    const figures = `failed ${failed} of ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(runs.length, 'run')} (${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)((0,_history_recorded_run_js__WEBPACK_IMPORTED_MODULE_4__/* .totalMs */ .V)(runs))})`;
    return [{ label: 'gate', text: `${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(shown.command, 80)} -> ${figures}` }];
}
function iterationLines(recorded) {
    const { number: iteration, step, call, candidate, gates, verdict } = recorded;
    const heading = (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)({ ...recorded, type: 'iteration-started', iteration, prompt: '' });
    return [
        ...heading.map((line) => ({ ...line, text: `#${iteration} ${line.text}` })),
        ...(call ? (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)({ type: 'agent-finished', iteration, result: { ...call, logFile: '' } }) : []),
        ...(candidate ? (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)({ type: 'snapshot', iteration, candidate: asCandidate(candidate) }) : []),
        ...(0,_history_timeline_js__WEBPACK_IMPORTED_MODULE_5__/* .inSeries */ .L)(gates).flatMap(gateLines),
        ...(verdict
            ? (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)({ type: 'verdict', iteration, step, verdict })
            : [{ label: 'engine', text: 'not judged', tone: 'quiet' }]),
    ];
}
function momentLines(moment) {
    switch (moment.type) {
        case 'notice':
            return (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)(moment);
        case 'verdict':
            return (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)({ ...moment, iteration: null });
        case 'gates':
            return gateLines(moment.series);
        case 'replayed':
            return (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .progressLines */ .Ld)({ ...moment, candidate: asCandidate(moment.candidate) });
        case 'iteration':
            return iterationLines(moment.iteration);
    }
}
function timelineLines(run) {
    const { start, result } = run;
    const lines = [
        plain(`${(0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(run.workflow)}: run ${run.runId}, from ${start.start.commit.slice(0, 7)}`, 'heading'),
        ...(0,_history_timeline_js__WEBPACK_IMPORTED_MODULE_5__/* .timeline */ .I)(run).flatMap(momentLines),
        ...(result
            ? (0,_progress_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .endingLines */ .Dh)({ ...result, final: undefined })
            : [plain(`${run.status}: ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(run.totalIterations, 'iteration')}, cost ${(0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .cost */ .y)(run)}`, 'warning')]),
        ...(run.iterations.some(({ candidate }) => candidate)
            ? [plain(`To see a diff: untilgreen history ${run.runId} --diff N`, 'quiet')]
            : []),
    ];
    // In a downloaded history even ids and statuses are a stranger's text.
    return lines.map((line) => ({ ...line, text: (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(line.text) }));
}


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


/***/ }),

/***/ 24668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 11126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ totalMs)
/* harmony export */ });
const totalMs = (runs) => runs.reduce((sum, run) => sum + run.durationMs, 0);


/***/ }),

/***/ 69117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ timeline),
/* harmony export */   L: () => (/* binding */ inSeries)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24668);

function inSeries(gates) {
    const byKind = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(gates, ({ step, purpose, command, tree }) => JSON.stringify([step, purpose, command, tree]));
    return [...byKind.values()].map((runs) => {
        const failures = runs.filter(({ passed }) => !passed);
        return { runs, failed: failures.length, shown: (failures.at(-1) ?? runs.at(-1)) };
    });
}
function timeline(run) {
    const moments = [
        ...run.notes,
        ...inSeries(run.gates).map((series) => ({ type: 'gates', series, position: series.shown.position })),
        ...(run.replayed ? [{ type: 'replayed', ...run.replayed }] : []),
        ...run.iterations.map((iteration) => ({ type: 'iteration', iteration, position: iteration.position })),
    ];
    return moments.toSorted((a, b) => a.position - b.position);
}


/***/ })

};
